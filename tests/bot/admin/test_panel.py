"""/wordle-admin."""

import discord
import pytest


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    return world


async def test_a_channel_where_the_bot_cannot_post_is_refused(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    plain = world.guild.create_text_channel("plain", overwrites=denied)
    assert "It needs Embed Links there" in await world.admin.slash(
        "wordle-admin", recap_channel=plain
    )


async def test_turning_the_recap_off(world):
    await world.alice.daily(3)
    seen = await world.admin.slash("wordle-admin")
    assert "**Recap:** off" in await world.admin.click(seen, "Turn recap off")
    await world.tick("2026-01-02 09:00")
    assert world.posts() == []


async def test_the_handler_itself_requires_manage_server(world):
    (command,) = [c for c in world.env.backend.commands[None].values() if "admin" in c["name"]]
    command["default_member_permissions"] = None
    assert "Manage Server" in await world.alice.slash("wordle-admin", recap_time="off")
    assert "daily at" in await world.admin.slash("wordle-admin")
