"""/wordle-admin."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.account.commands.settings import suggest_zones
from bot.admin.commands import access, strikes
from bot.admin.render import panel as pages
from bot.admin.service import panel as service
from bot.admin.service.panel import Topic
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import Channel, choose_game, choose_language
from bot.interactions.routes import Routes
from bot.outbox.permissions import TO_POST
from engine.text import later

_PREFIXES = {Topic.CARD: "live", Topic.RECAP: "recap", Topic.PLAY: "play"}


@app_commands.command(name="wordle-admin", description=later("Set the bot up for this server"))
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
    play_channel=later("Keep what members post through the bot to one channel"),
    discussion=later("A private thread for those who have finished the day's puzzle"),
)
@app_commands.autocomplete(timezone=suggest_zones)
@choose_game()
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
@choose_language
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
    play_channel: Channel | None = None,
    discussion: bool | None = None,
) -> None:
    access.require_admin(x)
    chosen = {"recap": recap_channel, "live": live_channel, "play": play_channel}
    settings = await _channels(x, **{name: each.id for name, each in chosen.items() if each})
    if champion_role:
        settings |= await _role(x, champion_role.id)
    others = {
        "language": language,
        "game": game,
        "discussion": discussion,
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


async def open_topic(x: Exchange, chosen: Topic) -> None:
    access.require_admin(x)
    view = await service.change(x.caller)
    await x.show(pages.page(view, await access.inspect(x, view.server), chosen))


async def open_apart(x: Exchange) -> None:
    """The settings get a message of their own, as an import redraws its report."""
    access.require_admin(x)
    view = await service.change(x.caller)
    await x.reply(pages.overview(view, await access.inspect(x, view.server)))


async def use_this_channel(x: Exchange) -> None:
    await _change(x, **await _channels(x, recap=x.caller.channel_id, live=x.caller.channel_id))


async def choose_channel(x: Exchange, topic: Topic, chosen: int) -> None:
    await _change(x, **await _channels(x, **{_PREFIXES[topic]: chosen}))


async def choose_role(x: Exchange, chosen: int) -> None:
    await _change(x, **await _role(x, chosen))


async def make_role(x: Exchange) -> None:
    access.require_admin(x)
    role_id = await access.make_role(x, await x.kit.installation.server(x.caller.server_id))
    await _change(x, champion_role=role_id, champion_problem=None, made_role=role_id)


async def make_main(x: Exchange, chosen: str) -> None:
    await _change(x, game=chosen)


async def choose_voice(x: Exchange, chosen: str) -> None:
    await _change(x, language=x.kit.installation.shelf[chosen].language.code)


async def hide(x: Exchange, chosen: int) -> None:
    await _change(x, hide=(chosen, x.picked(chosen).name))


async def unhide(x: Exchange, chosen: int) -> None:
    await _change(x, unhide=chosen)


async def ask_time(x: Exchange) -> None:
    await x.ask(pages.time_form())


async def set_time(x: Exchange, typed: str) -> None:
    await _change(x, recap_time=typed)


async def ask_zone(x: Exchange) -> None:
    await x.ask(pages.zone_form())


async def set_zone(x: Exchange, typed: str) -> None:
    await _change(x, timezone=typed)


def _setting(**changes: Any) -> Callable[[Exchange], Awaitable[None]]:
    """The handler of a button that always makes the same changes."""

    async def press(x: Exchange) -> None:
        await _change(x, **changes)

    return press


async def _channels(x: Exchange, **chosen: int) -> dict[str, Any]:
    """The settings that point features at channels where the bot can post, and restart them."""
    access.require_admin(x)
    for channel_id in {each for feature, each in chosen.items() if feature != "play"}:
        await access.require_channel(x, channel_id, TO_POST)
    channels = {f"{feature}_channel": channel_id for feature, channel_id in chosen.items()}
    return channels | {f"{feature}_problem": None for feature in chosen}


async def _role(x: Exchange, role_id: int) -> dict[str, Any]:
    access.require_admin(x)
    await access.require_role(x, role_id)
    return {"champion_role": role_id, "champion_problem": None}


async def _change(x: Exchange, **changes: Any) -> None:
    access.require_admin(x)
    view = await service.change(x.caller, **changes)
    seen = await access.inspect(x, view.server)
    await x.show(pages.overview(view, seen, service.topics_of(changes)))


ROUTES: Routes = {
    "admin": _setting(),
    "admin-settings": open_apart,
    "admin-topic": open_topic,
    "admin-here": use_this_channel,
    "admin-channel": choose_channel,
    "admin-role": choose_role,
    "admin-language": choose_voice,
    "admin-hide": hide,
    "admin-unhide": unhide,
    "admin-time": ask_time,
    "admin-timed": set_time,
    "admin-zone": ask_zone,
    "admin-zoned": set_zone,
    "main-game": make_main,
    "champion-make": make_role,
    "champion-off": _setting(champion_role=None, champion_problem=None),
    "recap-off": _setting(recap_time="off"),
    "live-off": _setting(live_channel=None, live_problem=None),
    "play-off": _setting(play_channel=None, play_problem=None),
    "discussion-on": _setting(discussion=True),
    "discussion-off": _setting(discussion=False),
}
