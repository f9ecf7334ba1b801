"""The menus of `/wordle-admin strike`."""

from bot.admin.commands import access
from bot.admin.render import strikes as pages
from bot.admin.service import strikes
from bot.admin.service.strikes import Entry
from bot.core.render.screen import Screen
from bot.interactions.exchange import Exchange
from bot.interactions.routes import Routes


async def listing(
    x: Exchange, player_id: int, page: int = 1, changed: Entry | None = None
) -> Screen:
    """A page of a member's results."""
    return pages.results(await strikes.latest(x.caller, player_id, page), changed)


async def choose_player(x: Exchange, chosen: int) -> None:
    await turn_page(x, chosen, 1)


async def turn_page(x: Exchange, player_id: int, page: int) -> None:
    access.require_admin(x)
    await x.show(await listing(x, player_id, page))


async def strike(x: Exchange, player_id: int, page: int, chosen: str) -> None:
    await _mark(x, player_id, page, chosen, struck=True)


async def restore(x: Exchange, player_id: int, page: int, chosen: str) -> None:
    await _mark(x, player_id, page, chosen, struck=False)


async def _mark(x: Exchange, player_id: int, page: int, chosen: str, *, struck: bool) -> None:
    access.require_admin(x)
    series, _colon, puzzle = chosen.rpartition(":")
    changed = await strikes.mark(x.caller, player_id, series, int(puzzle), struck=struck)
    await x.show(await listing(x, player_id, page, changed))


ROUTES: Routes = {
    "admin-strike": choose_player,
    "strikes": turn_page,
    "strike": strike,
    "restore": restore,
}
