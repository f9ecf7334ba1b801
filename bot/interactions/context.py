"""An interaction, as the services see it."""

from typing import TYPE_CHECKING, TypeAlias

import discord

from bot.services.visit import Caller
from storage.queries.players import NO_SERVER

if TYPE_CHECKING:
    from bot.client import WordleBot

    Interaction: TypeAlias = discord.Interaction[WordleBot]
else:
    Interaction = discord.Interaction


_MODERATOR = discord.Permissions(manage_messages=True, manage_guild=True, administrator=True).value


def now() -> float:
    """The bot's one clock."""
    return discord.utils.utcnow().timestamp()


def caller_of(interaction: Interaction) -> Caller:
    """Who an interaction is from. Every call for one interaction gives the same Caller."""
    caller: Caller | None = interaction.extras.get("caller")
    if not caller:
        user_install = interaction.is_user_integration() and not interaction.is_guild_integration()
        caller = interaction.extras["caller"] = Caller(
            installation=interaction.client.installation,
            id=interaction.user.id,
            name=interaction.user.display_name,
            server_id=interaction.guild_id or NO_SERVER,
            channel_id=interaction.channel_id or 0,
            interaction_id=interaction.id,
            at=now(),
            installed=not user_install or interaction.context.dm_channel,
            moderator=bool(interaction.permissions.value & _MODERATOR),
        )
    return caller


def manages_server(interaction: Interaction) -> bool:
    """Whether the user has Manage Server where they are."""
    permissions = interaction.permissions
    return permissions.manage_guild or permissions.administrator
