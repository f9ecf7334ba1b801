"""Messages of the official game and its Activity, and what a server makes of them."""

from engine.official import ACTIVITY_ID, OFFSET
from tests.support.tables import UNTRUE

TODAY = 1657
"""The official number of 2026-01-01."""

MISS, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩"


def paste(world, author_id, text, channel=None, **parts):
    """A message that no one needs to see arrive."""
    world.wait(1)
    channel_id = (channel or world.channel).id
    return world.env.backend.create_message(channel_id, author_id, text, broadcast=False, **parts)


def share(puzzle, score):
    rows = ([MISS] * (score - 1) + [WIN])[:6]
    return "\n".join([f"Wordle {puzzle:,} {'123456X'[score - 1]}/6", "", *rows])


def recap_text(streak, *lines):
    lead = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"
    return "\n".join([lead, *lines])


def recap(world, when, streak, *lines, channel=None):
    world.set_clock(when)
    return paste(world, ACTIVITY_ID, recap_text(streak, *lines), channel)


def on_behalf_of(user_id, name="someone"):
    user = {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}
    return {"interaction_metadata": {"id": "1", "type": 2, "user": user}}


def was_playing(world, when, person, name):
    world.set_clock(when)
    paste(world, ACTIVITY_ID, f"{name} was playing", **on_behalf_of(person.id, person.user.name))


def rename(world, person, nick):
    world.env.backend.guilds[world.guild.id].members[person.id].nick = nick


async def count(world, person, author_id, text, **parts):
    paste(world, author_id, text, **parts)
    return await person.count(world.channel.last_message)


async def count_own(person, score, puzzle=TODAY):
    return await person.count(await person.say(f"Wordle {puzzle:,} {score}/6"))


async def start_import(world, channel=None):
    return await world.admin.slash("wordle-import", channel=channel or world.channel)


async def official(person, period="today"):
    return await person.slash("leaderboard", game="official", period=period)


async def stored(world):
    """Each official result as (name, puzzle, score), having checked all that follows from them."""
    assert [fault for fault, sql in UNTRUE.items() if await world.db.read(sql)] == []
    rows = await world.db.read(
        "SELECT player_id, puzzle, score FROM results WHERE series = 'official'"
    )
    users = world.env.backend.users
    return sorted((users[player].name, puzzle + OFFSET, score) for player, puzzle, score in rows)
