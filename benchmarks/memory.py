"""Resident memory: over 100,000 interactions, in many servers, by language, and for an export."""

import asyncio
from pathlib import Path

from benchmarks.load import IN_FLIGHT, WORDS, megabytes, new_players, play_games, warm_bot
from tests.support import seeds
from tests.support.loopback import Loopback
from tests.support.payloads import ADMIN
from wordlists.library import Library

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
    async with warm_bot(folder, 5000, WORDLE_DATABASE="many.db") as (discord, bot):
        for server in discord.gateway.servers:
            await discord.slash(next(new_players), "guess", word="soare", server=server)
        await _mixed(discord, 20_000)
        await discord.slash(next(new_players), "today")
        print(f"in 5,000 servers of 40 channels, each played in: {megabytes(bot.pid):.1f} MB")
        for code in ("pl", "ru", "de", "hu", "pt"):
            before, player = megabytes(bot.pid), next(new_players)
            await discord.slash(player, "wordle-admin", language=code, may=ADMIN)
            library = Library(language=code)
            for word in library.words(5).answers[:6]:
                await discord.slash(player, "guess", word=word)
            for length in library.lengths:
                await discord.slash(next(new_players), "wordle", length=length)
            await discord.click(
                player, await discord.slash(player, "leaderboard", period="month"), "Post"
            )
            await asyncio.sleep(8)  # For its tiles.
            print(f"with {code} played at every length: {megabytes(bot.pid) - before:+.1f} MB")
    await _export(folder)


async def _export(folder: Path) -> None:
    await seeds.write(folder / "export.db", seeds.practice_games(20_000, player=9))
    async with warm_bot(folder, WORDLE_DATABASE="export.db") as (discord, bot):
        before, page = megabytes(bot.pid, "VmHWM"), await discord.slash(9, "privacy")
        files = await asyncio.gather(*(discord.click(9, page, "Export") for _ in range(5)))
        assert all("all of your data" in each for each in files)
        print(f"five exports of 20,000 games: peak {megabytes(bot.pid, 'VmHWM') - before:+.1f} MB")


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
