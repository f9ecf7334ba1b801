"""`wordle demo`: the real bot and a real database, behind simcord's stand-in for Discord."""

import asyncio
import itertools
import random
import signal
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC
from pathlib import Path

import discord
import simcord

from bot.client import WordleBot
from bot.core.render import tiles
from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import solo
from bot.play.service.choosing import Request
from cli import lessons
from cli.operate import start_logging
from engine.board import MAX_GUESSES
from engine.calendar import DAY, puzzle_at
from engine.official import ACTIVITY_ID
from engine.scoring import fitting
from engine.words import Refusal
from model.modes import Mode
from storage.connect import connect
from wordlists.library import Library
from wordlists.shelf import Shelf

SIMULATED = ("Sam", "Noor", "Kenji", "Lucía")
DAYS = 35
_ids = itertools.count(1)


def run(port: int | None) -> None:
    """Serve the demo on loopback until Ctrl-C."""
    start_logging("warning")
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(port))


@asynccontextmanager
async def simulated(library: Library) -> AsyncIterator[tuple[simcord.Env, Installation]]:
    """A running bot with its tiles uploaded, on a database that lasts as long as it does."""
    with tempfile.TemporaryDirectory() as folder:
        db = await connect(str(Path(folder) / "demo.db"))
        bot = WordleBot(await Installation.load(db, Shelf(library), "UTC"), shard_count=1)
        bot.outbox.pausing = False
        # A preview's pictures are fixed when it opens, so other languages keep to squares.
        bot.kit.pens.on_new_language = lambda: None
        try:
            async with simcord.run(bot, settle_timeout=60) as env:
                await env.settle()
                lessons.show_message_content(bot)
                yield env, bot.kit.installation
        finally:
            await bot.wind_down()
            await db.close()


def tile_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The tiles' pictures for a preview, since simcord keeps only their names."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": ("tile.png", tiles.draw(emoji.name))
        for emoji in env.backend.application_emojis.values()
    }


async def populate(
    env: simcord.Env, installation: Installation
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """A channel with today's card in it, and two people to play as."""
    guild = env.create_guild("Wordle demo")
    channel = guild.create_text_channel("wordle")
    admin = guild.create_role(
        "Admin", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    players = [
        guild.add_member(env.create_user("Alice"), roles=[admin]),
        guild.add_member(env.create_user("Bob")),
    ]
    members = [guild.add_member(env.create_user(f"{name} (simulated)")) for name in SIMULATED]
    lessons.add_activity(env, guild.id)
    _paste_in(env, guild.create_text_channel("official"), members)
    _set_clock(env)
    for skill, member in enumerate(members):
        caller = Caller(installation, member.id, member.name, guild.id, channel.id, 0, 0)
        await _play_in(caller, env.now().timestamp(), skill, finish=member is not members[-1])
    await players[0].slash(channel, "wordle-admin", live_channel=channel)
    return channel, players


async def _serve(port: int | None) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with simulated(Library()) as (env, installation):
        channel, players = await populate(env, installation)
        preview = env.preview(
            channel, viewers=players, layout="channel", assets=tile_assets(env), port=port
        )
        try:
            async with preview:
                print(f"Open {preview.url}")
                print("Press Play or type /wordle, as Alice or Bob, and scroll for each reply.")
                print("Alice is an admin: try /wordle-admin, or /wordle-import channel:#official.")
                print("Ctrl-C ends the demo, and its games.", flush=True)
                closed = asyncio.create_task(preview.wait_closed())
                while not (await asyncio.wait([closed], timeout=1))[0]:
                    _set_clock(env)
                    preview.capture_time = env.now()  # Or countdowns would run from the launch.
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo: {error}") from None


async def _play_in(caller: Caller, now: float, skill: int, *, finish: bool) -> None:
    """Give a simulated player some weeks of dailies. The more skill, the more clues they heed."""
    rng, answers = random.Random(skill), caller.installation.shelf.home.words(5).answers
    for days_ago in reversed(range(min(DAYS, puzzle_at(now, UTC)))):
        word = rng.choice(answers)
        for _turn in range(MAX_GUESSES if days_ago or finish else 2):
            moved = replace(caller, at=now - days_ago * DAY, interaction_id=next(_ids))
            view = await solo.open_game(moved, Request(word, Mode.DAILY))
            board = view.game.board
            if not board.is_open:
                break
            heeded = board.rows[-(skill + 2) :]
            word = rng.choice(fitting([*rng.sample(answers, 900), board.answer], heeded))


def _paste_in(
    env: simcord.Env, channel: simcord.ChannelHandle, members: list[simcord.MemberActor]
) -> None:
    """Give a channel some weeks of the Activity's recaps to import, with a name that no one has."""
    rng, players = random.Random(0), [*(member.mention for member in members[1:]), "@Captain"]
    for streak in range(1, DAYS + 1):
        _set_clock(env, days_ago=DAYS - streak)
        scores = sorted(f"{rng.randint(2, 6)}/6: {player}" for player in players)
        lead = f"**Your group is on a {streak} day streak!** Here are yesterday's results:"
        env.backend.create_message(
            channel.id, ACTIVITY_ID, "\n".join([lead, *scores]), broadcast=False
        )


def _set_clock(env: simcord.Env, days_ago: int = 0) -> None:
    """simcord's clock stands still unless it is moved."""
    env.backend.advance_clock(max(0.0, time.time() - days_ago * DAY - env.now().timestamp()))
