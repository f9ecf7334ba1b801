"""/wordle-admin."""

from typing import Any

import discord
from discord import app_commands

from bot.account.commands.settings import suggest_zones
from bot.admin.commands import access, strikes
from bot.admin.render.panel import server_settings
from bot.admin.service import panel as service
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import Channel, choose_game, choose_language
from bot.interactions.routes import Routes
from bot.outbox.permissions import TO_POST
from engine.text import later


@app_commands.command(
    name="wordle-admin", description=later("This server's card, recap, language and rankings")
)
@app_commands.describe(
    timezone=later("For the recap, and for new players: type a city"),
    recap_channel=later("Where to post yesterday's results each day"),
    recap_time=later("When to post them: 09:00, 9am, or off"),
    hide=later("Leave a player out of rankings and recaps"),
    unhide=later("Put a player back"),
    live_channel=later("Where to post today's card when the first member begins"),
    champion_role=later("A role with no permissions, for each season's winners"),
    language=later("For public messages, and for players who choose none"),
    strike=later("Take one of a member's results out of the rankings, or put it back"),
    game=later("The main game, which the card, recap, seasons and champion follow"),
)
@app_commands.autocomplete(timezone=suggest_zones)
@choose_game()
@choose_language
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def wordle_admin(
    x: Exchange,
    timezone: str | None = None,
    recap_channel: Channel | None = None,
    recap_time: str | None = None,
    hide: discord.User | None = None,
    unhide: discord.User | None = None,
    live_channel: Channel | None = None,
    champion_role: discord.Role | None = None,
    language: str | None = None,
    strike: discord.User | None = None,
    game: str | None = None,
) -> None:
    access.require_admin(x)
    chosen = {"recap": recap_channel, "live": live_channel}
    settings = await _channels(x, **{name: each.id for name, each in chosen.items() if each})
    if champion_role:
        await access.require_role(x, champion_role.id)
        settings |= {"champion_role": champion_role.id, "champion_problem": None}
    others = {
        "language": language,
        "game": game,
        "timezone": timezone,
        "recap_time": recap_time,
        "hide": (hide.id, hide.display_name) if hide else None,
        "unhide": unhide.id if unhide else None,
    }
    settings |= {name: value for name, value in others.items() if value is not None}
    if settings or not strike:
        await _change(x, **settings)
    if strike:
        await x.reply(await strikes.listing(x, strike.id))


async def use_this_channel(x: Exchange) -> None:
    access.require_admin(x)
    await _change(x, **await _channels(x, recap=x.caller.channel_id, live=x.caller.channel_id))


async def make_main(x: Exchange, game: str) -> None:
    await _change(x, game=game)


async def make_role(x: Exchange) -> None:
    access.require_admin(x)
    role_id = await access.make_role(x, await x.kit.installation.server(x.caller.server_id))
    await _change(x, champion_role=role_id, champion_problem=None, made_role=role_id)


async def turn_recap_off(x: Exchange) -> None:
    await _change(x, recap_time="off")


async def turn_card_off(x: Exchange) -> None:
    await _change(x, live_channel=None, live_problem=None)


async def turn_role_off(x: Exchange) -> None:
    await _change(x, champion_role=None, champion_problem=None)


async def _channels(x: Exchange, **chosen: int) -> dict[str, Any]:
    """The settings that point features at channels where the bot can post, and restart them."""
    settings: dict[str, Any] = {}
    for feature, channel_id in chosen.items():
        if channel_id not in settings.values():
            await access.require_channel(x, channel_id, TO_POST)
        settings |= {f"{feature}_channel": channel_id, f"{feature}_problem": None}
    return settings


async def _change(x: Exchange, **changes: Any) -> None:
    access.require_admin(x)
    view = await service.change(x.caller, **changes)
    await x.show(server_settings(view, await access.inspect(x, view.server)))


ROUTES: Routes = {
    "admin-here": use_this_channel,
    "main-game": make_main,
    "recap-off": turn_recap_off,
    "live-off": turn_card_off,
    "champion-make": make_role,
    "champion-off": turn_role_off,
}
