"""/settings, and the reminder's button."""

from typing import Literal

import discord
from discord import app_commands

from bot.account.render import settings as page
from bot.account.service import zones
from bot.account.service.settings import Changes, Unconfirmed, change
from bot.clock import now
from bot.core.render.phrases import local_time, zone_name
from bot.core.render.screen import notice
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import choose_language
from bot.interactions.routes import Routes
from engine.text import _, later
from model.players import Theme


async def suggest_zones(
    _interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Autocomplete a time zone, with the time there."""
    return [
        app_commands.Choice(
            name=f"{zone_name(place.name)} · {local_time(place.zone, now())}", value=place.zone
        )
        for place in zones.search_zones(typed, now())
    ]


@app_commands.command(description=later("Your time zone, language, theme, reminder and visibility"))
@app_commands.describe(
    timezone=later("Where your day turns: type a city, a country or an offset"),
    theme=later("contrast suits colour blindness, and text suits screen readers"),
    hard=later("Start new games in hard mode"),
    reminder=later("A DM if you have not played by this time: 20:00, 8pm or off"),
    public=later("Appear in rankings, recaps and others' /stats"),
    boards=later("Let friends who have finished a daily see the words that you guessed"),
    language=later("The language of your new games"),
)
@app_commands.autocomplete(timezone=suggest_zones)
@handler
@choose_language
async def settings(
    x: Exchange,
    timezone: str | None = None,
    theme: Literal["classic", "contrast", "text"] | None = None,
    hard: bool | None = None,
    reminder: str | None = None,
    public: bool | None = None,
    boards: bool | None = None,
    language: str | None = None,
) -> None:
    chosen = Theme(theme) if theme else None
    await _change(x, Changes(timezone, reminder, chosen, language, hard, public, boards))


async def confirm_zone(
    x: Exchange,
    zone: str,
    reminder: str = "",
    theme: str = "",
    language: str = "",
    hard: str = "",
    public: str = "",
    boards: str = "",
) -> None:
    flags = (each == "1" if each else None for each in (hard, public, boards))
    changes = Changes(
        zone, reminder or None, Theme(theme) if theme else None, language or None, *flags
    )
    await _change(x, changes, confirmed=True)


async def _change(x: Exchange, changes: Changes, *, confirmed: bool = False) -> None:
    view = await change(x.caller, changes, confirmed=confirmed)
    await x.show(page.warning(view) if isinstance(view, Unconfirmed) else page.settings(view))


async def stop_reminders(x: Exchange) -> None:
    await change(x.caller, Changes(reminder="off"))
    await x.update(notice(_("Reminders are off. `/settings reminder` turns them on.")))


ROUTES: Routes = {"zone": confirm_zone, "stop-reminders": stop_reminders}
