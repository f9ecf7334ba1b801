"""What a review costs: its time for each length, its memory, and its effect on other players."""

import asyncio
import random
import statistics
import time
from pathlib import Path

from benchmarks.load import median, megabytes, new_players, play_games, warm_bot
from engine.analysis.review import Reviewer
from engine.board import Board
from engine.clues import missing
from engine.scoring import fitting
from engine.words import WordList
from tests.support.loopback import Loopback
from wordlists.library import LENGTHS, Library

RUNS = 5


async def measure(folder: Path) -> None:
    library = Library()
    for length in LENGTHS:
        _time_reviews(library.words(length))
    async with warm_bot(folder) as (discord, bot):
        quiet, busy, done, peak = [], [], 0, 0.0

        async def review_for_ever(rng: random.Random) -> None:
            nonlocal done, peak
            while True:
                await _review(discord, library.words(rng.choice(LENGTHS)), rng)
                done, peak = done + 1, max(peak, megabytes(bot.pid))

        for run in range(RUNS):
            quiet.append(await play_games(discord, 1000))
            reviewers = [review_for_ever(random.Random(4 * run + seed)) for seed in range(4)]
            reviewing = asyncio.gather(*reviewers)
            await asyncio.sleep(5)
            busy.append(await play_games(discord, 1000))
            assert not reviewing.done(), reviewing.exception()
            reviewing.cancel()
            await asyncio.gather(reviewing, return_exceptions=True)
            await _review(discord, library.words(5), random.Random(0))
    print(f"no reviews: {median(quiet)}\nbeside {done} reviews: {median(busy)}")
    print(f"p99 x{median(busy).p99 / median(quiet).p99:.2f}; all processes, at most {peak:.0f} MB")


def _time_reviews(words: WordList) -> None:
    rng, began = random.Random(1), time.perf_counter()
    reviewer = Reviewer(words)
    reviewer.review(_game(words, rng, poor=False))
    first = 1000 * (time.perf_counter() - began)
    times: dict[bool, list[float]] = {False: [], True: []}
    for poor in [False] * 100 + [True] * 40:
        board, began = _game(words, rng, poor), time.perf_counter()
        reviewer.review(board)
        times[poor].append(1000 * (time.perf_counter() - began))
    print(
        f"{len(words.answers[0])} letters: first {first:.0f} ms; ordinary games, median "
        f"{statistics.median(times[False]):.0f} ms, worst {max(times[False]):.0f} ms; "
        f"poor games, median {statistics.median(times[True]):.0f} ms, "
        f"worst {max(times[True]):.0f} ms"
    )


def _game(words: WordList, rng: random.Random, poor: bool) -> Board:
    """An ordinary player guesses any answer that fits. A poor one learns as little as they can."""
    dull = sorted(words.guesses, key=lambda word: (len(set(word)), word))[:200] if poor else []
    pool = sorted(words.guesses) if poor and rng.random() < 0.5 else words.answers
    board = Board(rng.choice(pool), hard=rng.random() < 0.25)
    while board.is_open:
        useless = [w for w in dull if w not in board.guesses and not missing(board.rows, w)]
        useless = useless if board.hard else [w for w in dull if w not in board.guesses]
        choices = useless or fitting((*words.answers, board.answer), board.rows)
        board = board.play(rng.choice(choices), words.guesses)
    return board


async def _review(discord: Loopback, words: WordList, rng: random.Random) -> None:
    player, length = next(new_players), len(words.answers[0])
    board = await discord.slash(player, "wordle", length=length)
    for word in rng.sample(words.answers, 6):
        board = await discord.slash(player, "guess", word=word)
    assert "The solver" in str((await discord.click(player, board, "Analysis")).data)
