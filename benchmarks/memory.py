"""Resident memory, and its growth over 100,000 interactions."""

import asyncio
from pathlib import Path

from benchmarks.load import IN_FLIGHT, WORDS, megabytes, new_players, play_games, warm_bot
from tests.support.loopback import Loopback

_PER_PLAYER = 10


async def measure(folder: Path) -> None:
    async with warm_bot(folder) as (discord, bot):
        await play_games(discord, 2000)
        print(f"after 13,200 guesses: {megabytes(bot.pid):.1f} MB")
        await _mixed(discord, 20_000)
        before = megabytes(bot.pid)
        print(f"after 20,000 mixed interactions more: {before:.1f} MB")
        await _mixed(discord, 100_000)
        after = megabytes(bot.pid)
        print(f"after a further 100,000: {after:.1f} MB ({after - before:+.1f})")
        for _ in range(50):
            player = next(new_players)
            for word in WORDS:
                await discord.slash(player, "guess", word=word)
            await discord.slash(player, "stats")
        print(f"after 50 stats pictures: {megabytes(bot.pid):.1f} MB")


async def _mixed(discord: Loopback, interactions: int) -> None:
    """Each player guesses both ways, dismisses two modals, and abandons two games."""
    left = iter(range(interactions // _PER_PLAYER))

    async def play() -> None:
        for _ in left:
            player = next(new_players)
            board = await discord.slash(player, "wordle")
            await discord.click(player, board, "Guess")
            await discord.submit(
                player, board, await discord.click(player, board, "Guess"), "soare"
            )
            await discord.slash(player, "guess", word="zzzzz")
            await discord.slash(player, "guess", word="roate")
            await discord.click(player, board, "Give up")
            board = await discord.slash(player, "wordle", mode="practice", guess="salet")
            await discord.click(player, board, "Guess")
            await discord.slash(player, "help")

    await asyncio.gather(*(play() for _ in range(IN_FLIGHT)))
