"""`wordle check --channel`, and the invite link."""

import discord
import pytest

from bot.outbox.permissions import EVERYTHING
from cli import trial
from engine.words import Refusal

ASKED_FOR = [name for name, wanted in EVERYTHING if wanted]


def grant(world, permissions):
    """Leave the bot only these, in the whole server."""
    backend = world.env.backend
    guild = backend.guilds[world.guild.id]
    (own,) = guild.members[backend.bot_user.id].role_ids
    guild.roles[guild.id].permissions, guild.roles[own].permissions = 0, permissions.value


async def try_in(world, channel):
    said, roles = [], set(world.guild.roles)
    worked = await trial.run(world.bot, channel.id, said.append)
    world.env.errors.clear()
    # simcord announces even a private thread, which Discord does not.
    assert [message for message in channel.history() if not message.is_system()] == []
    assert set(world.guild.roles) == roles
    return worked, "\n".join(said)


async def test_the_invite_link_is_enough_and_only_an_archived_thread_is_left(world):
    grant(world, EVERYTHING)
    worked, said = await try_in(world, world.channel)
    assert (worked, said.count("  ok "), "FAILED" in said) == (True, 7, False)
    for method, path in (("PATCH", "/messages/"), ("PUT", "/reactions/"), ("PUT", "/roles/")):
        assert world.requests(method, path)
    (thread,) = world.channel.threads
    assert world.env.backend.get_channel(thread.id).thread_metadata.archived
    assert "is archived" in said


async def test_a_bot_that_may_delete_its_thread_leaves_nothing(world):
    grant(world, discord.Permissions(administrator=True))
    assert (await try_in(world, world.channel))[0]
    assert list(world.channel.threads) == []


@pytest.mark.parametrize("name", [name for name in ASKED_FOR if name != "read_messages"])
async def test_each_permission_of_the_link_is_needed_and_is_named(world, name):
    grant(world, EVERYTHING & ~discord.Permissions(**{name: True}))
    worked, said = await try_in(world, world.channel)
    label = name.replace("_", " ").title().replace(" In ", " in ")
    assert not worked
    assert f"Give the bot {label} in" in said
    assert f"permissions={EVERYTHING.value}" in said


async def test_a_refusal_that_no_permission_explains_is_given_in_discords_words(world):
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=20016, message="Slow")
    worked, said = await try_in(world, world.channel)
    assert not worked
    assert "20016): Slow" in said
    assert (said.count("FAILED"), said.count("skipped")) == (1, 3)


async def test_the_link_is_not_offered_for_what_only_the_channel_denies(world):
    grant(world, EVERYTHING)
    world.forbid(world.channel, add_reactions=True)
    worked, said = await try_in(world, world.channel)
    assert (worked, "Give the bot Add Reactions in #" in said) == (False, True)
    assert "oauth2" not in said
    assert said.endswith("6 of 7 worked.")


async def test_message_content_is_only_mentioned(world):
    world.show_message_content(False)
    worked, said = await try_in(world, world.channel)
    assert (worked, "Message Content Intent" in said) == (True, True)


async def test_a_channel_that_cannot_be_tried_is_refused_with_the_cause(world):
    world.forbid(world.channel, view_channel=True)
    for channel_id, cause in {
        world.channel.id: "View Channel",
        world.guild.id: "has no channel",
        world.guild.create_voice_channel("talk").id: "not a text channel",
    }.items():
        with pytest.raises(Refusal, match=cause):
            await trial.run(world.bot, channel_id, print)
    world.env.errors.clear()
