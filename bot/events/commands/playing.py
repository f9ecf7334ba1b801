"""/event, and the buttons of an event's card."""

from discord import app_commands

from bot.events.render import standings as pages
from bot.events.service import playing, standings
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.routes import Routes
from bot.play.commands.solo import show
from bot.play.render.board import board
from engine.text import later


@app_commands.command(description=later("Play this server's event, and see its standings"))
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def event(x: Exchange) -> None:
    await open_page(x, 0)


async def open_page(x: Exchange, event_id: int, page: int = 0) -> None:
    await (x.show if page else x.reply)(pages.page(await standings.page(x.caller, event_id, page)))


async def play(x: Exchange, event_id: int, after: int = 0) -> None:
    """A click does not redraw the card, so that a crowd cannot edit it faster than its job does."""
    await x.reply(board(await playing.play(x.caller, event_id, after), x.kit.pens))


async def guess(x: Exchange, round_id: int, word: str) -> None:
    await show(x, await playing.guess(x.caller, round_id, word))


async def past_winners(x: Exchange, page: int = 0) -> None:
    past = await standings.titles(x.kit.installation.db, x.caller.server_id, page)
    await (x.show if page else x.reply)(pages.past_winners(past))


ROUTES: Routes = {
    "event": open_page,
    "event-play": play,
    "event-guess": guess,
    "event-winners": past_winners,
}
