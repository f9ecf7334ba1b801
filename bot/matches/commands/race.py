"""/race, and the buttons of its card."""

from discord import ButtonStyle, app_commands

from bot.core.render.screen import Button, Screen, notice, question
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import LANGUAGE_HELP, LENGTH_HELP, Length, choose_language
from bot.interactions.routes import Routes
from bot.matches.commands.cards import click, post_card
from bot.matches.service import races
from bot.matches.service.cards import can_edit
from bot.matches.service.races import Leaving
from engine.text import _, later


@app_commands.command(description=later("Race others to the same word"))
@app_commands.describe(length=LENGTH_HELP, language=LANGUAGE_HELP)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@handler
@choose_language
async def race(x: Exchange, length: Length | None = None, language: str | None = None) -> None:
    await x.require_play_channel()
    await post_card(x, await races.open_lobby(x.caller, length, language))


async def join(x: Exchange, match_id: int) -> None:
    await click(x, match_id, races.join(x.caller, match_id))


async def leave(x: Exchange, match_id: int, confirmed: int = 0) -> None:
    async def act() -> Screen | None:
        leaving = await races.leave(x.caller, match_id, confirmed=bool(confirmed))
        if leaving is Leaving.DONE:
            return None
        asked = _("You opened this lobby, so leaving closes it for everyone. Leave?")
        screen = question(asked, _("Leave"), f"race-leave:{match_id}:1")
        instead = Button(_("Host without playing"), f"race-sit-out:{match_id}", ButtonStyle.primary)
        return screen._replace(
            buttons=[*[instead] * (leaving is Leaving.HOST_AND_RACER), *screen.buttons]
        )

    await click(x, match_id, act())


async def sit_out(x: Exchange, match_id: int) -> None:
    await click(x, match_id, races.sit_out(x.caller, match_id))


async def start(x: Exchange, match_id: int) -> None:
    await click(x, match_id, races.start(x.caller, match_id))


async def open_board(x: Exchange, match_id: int) -> None:
    await click(x, match_id, races.open_board(x.caller, match_id))


async def ask_to_end(x: Exchange, match_id: int) -> None:
    await races.end(x.caller, match_id, confirmed=False)
    asked = _("End the race now? Those who have not finished will lose it.")
    await x.reply(question(asked, _("End race"), f"race-end:{match_id}"))


async def end(x: Exchange, match_id: int) -> None:
    await races.end(x.caller, match_id, confirmed=True)
    await x.show(notice(_("This race is over.")))


async def rematch(x: Exchange, match_id: int) -> None:
    await x.require_play_channel()
    lobby_id, is_new = await races.rematch(x.caller, match_id)
    if is_new or not await can_edit(x.caller, lobby_id):
        await post_card(x, lobby_id)
    else:
        await x.reply(notice(_("You are in the rematch. Its lobby is further down.")))


ROUTES: Routes = {
    "race-join": join,
    "race-leave": leave,
    "race-sit-out": sit_out,
    "race-start": start,
    "race-board": open_board,
    "race-ask-end": ask_to_end,
    "race-end": end,
    "race-rematch": rematch,
}
