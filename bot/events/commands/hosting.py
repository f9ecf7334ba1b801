"""/wordle-event."""

import logging
from pathlib import PurePath

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.admin.commands import access
from bot.core.render.screen import notice, question
from bot.events import jobs
from bot.events.render import hosting as pages
from bot.events.service import clock, hosting
from bot.events.service.hosting import Request
from bot.interactions import wire
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange, in_time
from bot.interactions.options import choose_language
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.outbox import cards
from bot.outbox.permissions import TO_POST
from engine.text import _, later
from engine.words import Refusal
from locales import using
from model.events import MAX_ROUNDS
from model.jobs import Kind
from wordlists import packs

log = logging.getLogger(__name__)

_USUAL_MINUTES = (3, 5, 10)


async def suggest_paces(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    typed = typed.strip()
    is_minutes = typed.isdecimal() and 0 < int(typed[:5]) < 24 * 60
    with using(interaction.locale.value):
        live = [
            Choice(name=pages.pace(minutes), value=str(minutes))
            for minutes in ([int(typed[:5])] if is_minutes else _USUAL_MINUTES)
        ]
        return live if is_minutes else [Choice(name=_("Each day"), value="day"), *live]


@app_commands.command(
    name="wordle-event", description=later("Run a themed week or a tournament in this server")
)
@app_commands.describe(
    name=later("What it is called"),
    rounds=later("How many words are played, up to 31"),
    every=later("How often a round comes: day, or a number of minutes"),
    pack=later("Your own words: a text or CSV file, with clues if you like"),
    language=later("The language of the words"),
)
@app_commands.autocomplete(every=suggest_paces)
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
@choose_language
async def wordle_event(
    x: Exchange,
    name: app_commands.Range[str, 1, hosting.MAX_NAME] | None = None,
    rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
    every: str | None = None,
    pack: discord.Attachment | None = None,
    language: str | None = None,
) -> None:
    access.require_admin(x)
    request = Request(name, rounds, every, language)
    if last := await hosting.under_way(x.caller):
        with paced():
            await cards.check(x.kit, last.event.job(Kind.EVENT))
        running = await hosting.look_after(x.caller, last)
        wants_another = bool(pack) or request != Request()
        said = _(hosting.ONE_AT_A_TIME) if wants_another else None
        await x.reply(pages.controls(running)._replace(text=said))
        return
    packs.require_small(pack.size if pack else 0)
    await _require_place(x)
    file = (PurePath(pack.filename).stem, await _download(pack)) if pack else None
    await x.reply(pages.preview(await hosting.draft(x.caller, request, file)))


async def open_form(x: Exchange, event_id: int) -> None:
    access.require_admin(x)
    text = await in_time(hosting.refused_paste(x.caller, event_id))
    await x.ask(pages.paste_form(event_id, text or ""))


async def pasted(x: Exchange, event_id: int, words: str) -> None:
    access.require_admin(x)
    draft = await hosting.paste(x.caller, event_id, words)
    await (x.show if draft.event.words else x.reply)(pages.preview(draft))


async def start(x: Exchange, event_id: int) -> None:
    access.require_admin(x)
    await _require_place(x)
    await x.show(pages.begun(await hosting.start(x.caller, event_id)))


async def end(x: Exchange, event_id: int, confirmed: int = 0) -> None:
    access.require_admin(x)
    await hosting.end(x.caller, event_id, confirmed=bool(confirmed))
    asked = _("End the event now? The open round closes, and the standings so far are final.")
    await x.show(
        notice(_(clock.OVER)) if confirmed else question(asked, _("End"), f"event-end:{event_id}:1")
    )


async def move(x: Exchange, event_id: int) -> None:
    access.require_admin(x)
    await _require_place(x)
    await cards.post(x, jobs.card(x.kit, await hosting.move(x.caller, event_id)))


async def _require_place(x: Exchange) -> None:
    """An event's card outlives any interaction, so the bot must be able to post it unasked."""
    await x.require_play_channel()
    await access.require_channel(x, x.caller.channel_id, TO_POST)


async def _download(pack: discord.Attachment) -> bytes:
    try:
        return await pack.read()
    except wire.FAILURES as error:
        log.warning("Could not download a pack: %s", type(error).__name__)
        raise Refusal(_("Discord did not hand over that file. Try again.")) from None


ROUTES: Routes = {
    "event-paste": open_form,
    "event-pasted": pasted,
    "event-start": start,
    "event-end": end,
    "event-move": move,
}
