"""The demo's server, and what its simulated members have played and pasted."""

import itertools
import random
import time
from dataclasses import replace
from datetime import UTC

import discord
import simcord

from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import solo
from bot.play.service.choosing import Request
from cli import lessons
from cli.demo import event
from engine.calendar import DAY, puzzle_at
from engine.dailies.games import GAMES
from engine.official import ACTIVITY_ID
from engine.scoring import fitting
from engine.variants import WORDS, Variant
from model.modes import Mode

SIMULATED = ("Sam", "Noor", "Kenji", "Lucía")
DAYS, CROWD = 35, 32
_ids = itertools.count(1)


async def populate(
    env: simcord.Env, installation: Installation
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """A followed channel with an event and the day's posts in it, and two people to play as.

    Another channel has the weeks before, to import.
    """
    guild = env.create_guild("Wordle demo")
    channel = guild.create_text_channel("wordle")
    admin = guild.create_role(
        "Admin", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    players = [
        guild.add_member(env.create_user("Alice"), roles=[admin]),
        guild.add_member(env.create_user("Bob")),
    ]
    members = [
        guild.add_member(env.create_user(f"{name} (simulated)"), roles=[admin])
        for name in SIMULATED
    ]
    lessons.add_activity(env, guild.id)
    history = guild.create_text_channel("history")
    _fill_history(env, history, members)
    await event.begin(env, installation, channel, members)
    set_clock(env)
    _gather_a_crowd(env, guild, history)
    await members[0].slash(channel, "wordle-admin", recap_channel=channel, recap_time="00:00")
    for skill, member in enumerate(members):
        caller = Caller(installation, member.id, member.name, guild.id, channel.id, 0, 0)
        await _play_in(caller, env.now().timestamp(), skill, finish=member is not members[-1])
        await _play_several(replace(caller, at=env.now().timestamp()), list(WORDS)[skill % 2])
    await members[0].slash(channel, "wordle-import", channel=channel)
    for member, text in zip(members, shares(random.Random(1), today(env)), strict=False):
        env.backend.advance_clock(1)
        await member.send(channel, text)
    await members[0].slash(channel, "wordle-admin", live_channel=channel, discussion=True)
    return channel, players


def today(env: simcord.Env) -> int:
    """The puzzle of simcord's clock."""
    return puzzle_at(env.now().timestamp(), UTC)


def shares(rng: random.Random, puzzle: int) -> list[str]:
    """A day's shares of the official Wordle, Connections and Queens, with made-up scores."""
    wordle, connections, queens = (
        puzzle + GAMES[key].offset for key in ("official", "connections", "queens")
    )
    misses = ["⬛" + "".join(rng.choices("⬛🟨🟩", k=4)) for _ in range(rng.randint(2, 4))]
    mistakes = ["🟦🟪" + "".join(rng.choices("🟦🟪", k=2)) for _ in range(rng.randint(0, 3))]
    groups = ["🟨" * 4, "🟩" * 4, *mistakes, "🟦" * 4, "🟪" * 4]
    return [
        "\n".join([f"Wordle {wordle:,} {len(misses) + 1}/6", *misses, "🟩" * 5]),
        "\n".join(["Connections", f"Puzzle #{connections}", *groups]),
        f"Queens #{queens} | {rng.randint(0, 2)}:{rng.randint(20, 59)} 👑",
    ]


async def _play_in(caller: Caller, now: float, skill: int, *, finish: bool) -> None:
    """Give a simulated player some weeks of dailies. The more skill, the more clues they heed."""
    rng, answers = random.Random(skill), caller.installation.shelf.home.words(5).answers
    for days_ago in reversed(range(min(DAYS, puzzle_at(now, UTC)))):
        word = rng.choice(answers)
        while True:  # A word that is drawn twice is refused, and costs no turn.
            moved = replace(caller, at=now - days_ago * DAY, interaction_id=next(_ids))
            view = await solo.open_game(moved, Request(word, Mode.DAILY))
            board = view.game.single
            if not board.is_open or (len(board.rows) == 2 and not (days_ago or finish)):
                break
            heeded = board.rows[-(skill + 2) :]
            word = rng.choice(fitting([*rng.sample(answers, 900), board.answer], heeded))


async def _play_several(caller: Caller, variant: Variant) -> None:
    """Have a simulated player finish today's daily of a variant, one word after another."""
    rng, answers = random.Random(caller.name), caller.installation.shelf.home.words(5).answers
    word = None
    while True:
        moved = replace(caller, interaction_id=next(_ids))
        game = (await solo.open_game(moved, Request(word, Mode.DAILY, variant=variant))).game.board
        if not game.is_open:
            return
        left = [fitting(answers, board.rows) for board in game.boards if not board.won]
        word = rng.choice(min(left, key=len))


def _fill_history(
    env: simcord.Env, channel: simcord.ChannelHandle, members: list[simcord.MemberActor]
) -> None:
    """Some weeks of pastes, and of the Activity's recaps with a name that no one has."""
    rng = random.Random(0)
    for day in range(DAYS):
        set_clock(env, days_ago=DAYS - day + 0.001)
        for member in members:
            wordle, connections, queens = shares(rng, today(env))
            for text in (wordle, connections, queens) if member is members[0] else (connections,):
                env.backend.create_message(channel.id, member.id, text, broadcast=False)
        scores = sorted(f"{rng.randint(2, 6)}/6: {who}" for who in (members[1].mention, "@Captain"))
        lead = f"**Your group is on a {day + 1} day streak!** Here are yesterday's results:"
        env.backend.create_message(
            channel.id, ACTIVITY_ID, "\n".join([lead, *scores]), broadcast=False
        )


def _gather_a_crowd(
    env: simcord.Env, guild: simcord.GuildHandle, channel: simcord.ChannelHandle
) -> None:
    """Enough of today's Tango results for a large group's card."""
    rng, puzzle = random.Random(0), today(env) + GAMES["tango"].offset
    for number in range(1, CROWD + 1):
        member = guild.add_member(env.create_user(f"Guest {number} (simulated)"))
        share = f"Tango #{puzzle} | {rng.choice('000112')}:{rng.randint(15, 59)}"
        env.backend.create_message(channel.id, member.id, share, broadcast=False)


def set_clock(env: simcord.Env, days_ago: float = 0) -> None:
    """simcord's clock stands still unless it is moved."""
    env.backend.advance_clock(max(0.0, time.time() - days_ago * DAY - env.now().timestamp()))
