"""/wordle-admin."""

import discord
from discord import app_commands

from bot.commands.options import suggest_zones
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of, manages_server
from bot.interactions.replies import reply, update
from bot.interactions.routes import route
from bot.render.settings import server_settings
from bot.services import admin
from engine.words import Refusal

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
}


@app_commands.command(name="wordle-admin", description="This server's time zone, recap and ranking")
@app_commands.describe(
    timezone="For the recap, and for new players: type a city",
    recap_channel="Where to post yesterday's results each day",
    recap_time="When to post them: 09:00, 9am, or off",
    hide="Leave a player out of rankings and recaps",
    unhide="Put a player back",
)
@app_commands.autocomplete(timezone=suggest_zones)
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@guarded
async def wordle_admin(
    interaction: Interaction,
    timezone: str | None = None,
    recap_channel: discord.TextChannel | None = None,
    recap_time: str | None = None,
    hide: discord.User | None = None,
    unhide: discord.User | None = None,
) -> None:
    _require_admin(interaction)
    if recap_channel:
        _require_access(recap_channel)
    view = await admin.change(
        caller_of(interaction),
        timezone=timezone,
        recap_channel=recap_channel.id if recap_channel else None,
        recap_time=recap_time,
        hide=hide.id if hide else None,
        unhide=unhide.id if unhide else None,
    )
    await reply(interaction, server_settings(view))


@route("recap-off")
async def turn_recap_off(interaction: Interaction) -> None:
    _require_admin(interaction)
    view = await admin.change(caller_of(interaction), recap_time="off")
    await update(interaction, server_settings(view))


def _require_admin(interaction: Interaction) -> None:
    if not (interaction.guild_id and caller_of(interaction).installed):
        raise Refusal("This works only in a server that the bot has been added to.")
    if not manages_server(interaction):
        raise Refusal("You need the Manage Server permission for that.")


def _require_access(channel: discord.TextChannel) -> None:
    granted = channel.permissions_for(channel.guild.me)
    if missing := [label for name, label in _NEEDED.items() if not getattr(granted, name)]:
        raise Refusal(
            f"The bot cannot post in {channel.mention}. It needs {' and '.join(missing)} there. "
            "Nothing was changed."
        )
