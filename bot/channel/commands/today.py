"""/today, the buttons of its card, and friends' boards."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from bot.channel.jobs.today import card
from bot.channel.render import today as pages
from bot.channel.service import card_place, friends
from bot.channel.service import today as service
from bot.core.render.screen import Screen, pointer
from bot.core.service import catalogue
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import GAME_HELP, LANGUAGE_HELP, choose_game, choose_language
from bot.interactions.routes import Routes
from bot.outbox import cards
from bot.play.render.board import board
from bot.play.service import solo
from bot.play.service.choosing import Request
from engine.text import later
from model.modes import Mode
from model.servers import Day


@app_commands.command(description=later("Post this server's card for today's puzzle"))
@app_commands.describe(language=LANGUAGE_HELP, game=GAME_HELP)
@choose_game()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
@choose_language
async def today(x: Exchange, language: str | None = None, game: str | None = None) -> None:
    await post(x, await catalogue.key_of(x.caller, game, language))


async def post(x: Exchange, series: str, puzzle: int = 0) -> None:
    day = await service.find(x.caller, series, puzzle or None)
    place = await card_place.place_of(x.kit.installation, day, x.caller.at)
    home, here, play_channel = place.channel_id, x.caller.channel_id, await x.play_channel()
    if not play_channel and (home in (None, here) or (x.is_admin and x.caller.reachable)):
        await cards.post(x, card(x.kit, day), moved=place.live_channel not in (None, here))
        return
    note = pointer(play_channel) if play_channel and not home else pages.copy_note(place, here)
    await cards.copy(x, card(x.kit, day), note)
    await card_place.look_for(x.kit.installation, day, x.caller.at)


async def play(x: Exchange, series: str, puzzle: int) -> None:
    async def own_board() -> Screen:
        view = await solo.open_game(x.caller, Request.of(series, mode=Mode.DAILY))
        return board(view, x.kit.pens)

    await _click(x, await service.find(x.caller, series, puzzle), own_board)


async def boards_from_card(x: Exchange, series: str, puzzle: int) -> None:
    day = await service.find(x.caller, series, puzzle)
    await _click(x, day, partial(_boards, x, series, puzzle, 1))


async def _click(x: Exchange, day: Day, answer: Callable[[], Awaitable[Screen]]) -> None:
    async def once_open() -> Screen:
        opens_at = await service.opens_at(x.caller, day)
        return pages.not_yet(day, opens_at) if opens_at else await answer()

    place, here = (
        await card_place.place_of(x.kit.installation, day, x.caller.at),
        x.caller.channel_id,
    )
    if place.channel_id in (None, here):
        await cards.click(x, card(x.kit, day), once_open())
    else:
        await cards.copy(x, card(x.kit, day), pages.copy_note(place, here), once_open())


async def boards(x: Exchange, series: str, puzzle: int, page: int = 0) -> None:
    await (x.show if page else x.reply)(await _boards(x, series, puzzle, page))


async def board_of(x: Exchange, series: str, puzzle: int, chosen: int) -> None:
    await x.show(await _boards(x, series, puzzle, 1, chosen))


async def _boards(x: Exchange, series: str, puzzle: int, page: int, of: int = 0) -> Screen:
    return pages.boards(await friends.boards(x.caller, series, puzzle, page, of), x.kit.pens)


ROUTES: Routes = {
    "today": post,
    "today-play": play,
    "today-boards": boards_from_card,
    "boards": boards,
    "boards-of": board_of,
}
