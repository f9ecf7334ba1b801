"""/analysis, and sharing a finished game or its review."""

from functools import partial

from discord import app_commands

from bot.core.render.phrases import name_of
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.posting import publish_claimed
from bot.interactions.routes import Routes
from bot.play.render import share as shares
from bot.play.render.review import review
from bot.play.service import sharing
from engine.text import _, later
from engine.words import Refusal


@app_commands.command(
    description=later("Review your last finished game: skill, luck and best guesses")
)
@handler
async def analysis(x: Exchange) -> None:
    await analyse(x, 0)


async def analyse(x: Exchange, game_id: int) -> None:
    view = await sharing.finished_game(x.caller, game_id, review=True)
    await x.think()
    judged = await x.kit.review(view.game)
    average = await sharing.server_average(x.caller, view.game)
    await x.reply(review(view, judged, average, x.kit.pens))


async def share(x: Exchange, game_id: int, reviewed: int = 0) -> None:
    view = await sharing.finished_game(x.caller, game_id, review=bool(reviewed))
    judged = await x.kit.review(view.game) if reviewed else None
    if not (x.can_write or await x.play_channel()):
        await x.reply(shares.to_copy(shares.share(view, x.caller.name, judged)))
        return
    try:
        await sharing.claim(x.caller, view.game, review=bool(reviewed))
    except sharing.SharedBefore as first:
        who = name_of(first.player_id, first.names)
        raise Refusal(
            _("This game has already been shared here, by {player}.", player=who)
        ) from None
    release = partial(sharing.release, x.caller, view.game.id, review=bool(reviewed))
    await publish_claimed(x, release, partial(shares.share, view, x.caller.name, judged))


ROUTES: Routes = {"analysis": analyse, "share": share}
