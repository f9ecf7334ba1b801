"""/settings and /privacy."""

from typing import Literal

from discord import app_commands

from bot.commands.options import suggest_zones
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import reply, update
from bot.interactions.routes import route
from bot.jobs.scheduler import attempt
from bot.render import settings as pages
from bot.render.screen import Screen, Upload, notice
from bot.services import privacy as personal_data
from bot.services import reminders
from bot.services.settings import change
from storage.queries.players import Theme


@app_commands.command(description="Your time zone, theme, hard mode, reminder and visibility")
@app_commands.describe(
    timezone="Where your day turns: type a city",
    theme="contrast suits colour blindness, and text suits screen readers",
    hard="Start new games in hard mode",
    reminder="A DM if you have not played by this time: 20:00, 8pm or off",
    public="Appear in rankings, recaps and others' /stats",
)
@app_commands.autocomplete(timezone=suggest_zones)
@guarded
async def settings(
    interaction: Interaction,
    timezone: str | None = None,
    theme: Literal["classic", "contrast", "text"] | None = None,
    hard: bool | None = None,
    reminder: str | None = None,
    public: bool | None = None,
) -> None:
    view = await change(
        caller_of(interaction),
        timezone=timezone,
        theme=Theme(theme) if theme else None,
        hard=hard,
        reminder=reminder,
        public=public,
    )
    await reply(interaction, pages.settings(view))


@route("stop-reminders")
async def stop_reminders(interaction: Interaction) -> None:
    await reminders.stop(interaction.client.installation, interaction.user.id)
    await update(interaction, notice("Reminders are off. `/settings reminder` turns them on."))


@app_commands.command(description="See what is stored about you, and export or delete it")
@guarded
async def privacy(interaction: Interaction) -> None:
    await show_privacy(interaction)


@route("privacy")
async def show_privacy(interaction: Interaction) -> None:
    await update(interaction, pages.PRIVACY)


@route("export")
async def export(interaction: Interaction) -> None:
    name, data = await personal_data.export(caller_of(interaction), interaction.filesize_limit)
    upload = Upload(name, data, "Everything that this bot stores about you")
    await reply(interaction, Screen(text="Here is all of your data.", upload=upload))


@route("ask-delete")
async def ask_to_delete(interaction: Interaction) -> None:
    await update(interaction, pages.ASK_DELETE)


@route("delete")
async def delete(interaction: Interaction) -> None:
    await personal_data.delete(caller_of(interaction))
    await update(interaction, pages.DELETED)
    await attempt("cards", interaction.client.cards.catch_up)
