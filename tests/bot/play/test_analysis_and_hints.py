import asyncio
import multiprocessing
import os
import signal

import pytest

from bot.play.service import analysis
from bot.play.service.analysis import MAX_WAITING, Analyst
from engine.board import Board, State
from engine.words import Refusal
from model.games import Game
from model.modes import Mode
from wordlists.library import Library
from wordlists.shelf import Shelf

FEW = "stone store stove stoke stole crane build"
WON = Game(1, 1, Mode.PRACTICE, "en", Board("stone", False, ("stone",), State.WON), 0, 0)


@pytest.fixture
async def world(new_world):
    async with new_world().running(FEW) as running:
        await running.db.write(("INSERT INTO puzzles VALUES ('en', 1, 'stone', 1)", (), False))
        yield running


async def test_a_review_of_each_guess(world):
    board = await world.alice.guess("build", "store", "stork", "stone")
    seen = await world.alice.click(board, "Analysis")
    assert seen.private
    assert seen.text.startswith("Analysis · Wordle #1\n**Skill ")
    assert "Guess 1: BUILD\n⬛⬛⬛⬛⬛ BUILD\nSkill **" in seen
    assert "7 possible answers → **5**\nLeft: CRANE, STOKE, STONE, STORE, STOVE\n" in seen
    assert "E as the 5th letter" in seen
    assert "You took 4 guesses. The solver took" in seen.text.split("Guess 1: ")[0]
    assert (await world.alice.slash("analysis")).text == seen.text


async def test_only_finished_games_are_reviewed(world):
    assert "for finished games" in await world.alice.slash("analysis")
    await world.alice.guess("crane")
    assert "for finished games" in await world.alice.slash("analysis")
    await world.alice.slash("wordle", mode="practice", guess="QUIT")
    await world.alice.slash("wordle", mode="daily")
    assert (await world.alice.slash("analysis")).text.startswith("Analysis · Practice\nYou gave up")


async def test_an_answer_that_the_list_has_lost_is_still_reviewed(world):
    board = await world.alice.guess("crane", "stone")
    await world.restart("planet")
    assert "not on the answers list" in await world.alice.click(board, "Analysis")


async def test_a_full_queue_says_so_and_a_dead_worker_is_replaced():
    analyst, board = Analyst(Shelf(Library())), WON
    others = set(multiprocessing.active_children())
    try:
        reviews = [analyst.review(board) for _ in range(MAX_WAITING + 1)]
        *served, refused = await asyncio.gather(*reviews, return_exceptions=True)
        assert [review.luck for review in served] == [99] * MAX_WAITING
        assert isinstance(refused, Refusal)
        assert "queue is full" in str(refused)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        assert await analyst.review(board) == served[0]
    finally:
        analyst.close()


async def test_a_stuck_worker_is_replaced_and_holds_up_no_shutdown(monkeypatch):
    analyst = Analyst(Shelf(Library()))

    async def freeze():
        await analyst.review(WON)
        worker = analyst._worker[0]
        os.kill(worker.pid, signal.SIGSTOP)
        return worker

    try:
        stuck = await freeze()
        monkeypatch.setattr(analysis, "TIME_LIMIT", 0.01)
        with pytest.raises(Refusal, match="could not be finished"):
            await analyst.review(WON)
        await asyncio.to_thread(stuck.join)
        monkeypatch.setattr(analysis, "TIME_LIMIT", 600)
        await freeze()
        waiting = asyncio.create_task(analyst.review(WON))
        await asyncio.sleep(0.01)
    finally:
        analyst.close()
    with pytest.raises(Refusal, match="could not be finished"):
        await waiting


async def test_hints_give_a_count_and_then_a_letter(world):
    assert "Hint" not in (await world.alice.slash("wordle")).buttons
    board = await world.alice.slash("wordle", mode="practice")
    answer = await world.scalar("SELECT answer FROM games WHERE mode = 'practice'")
    stale = await world.alice.slash("wordle")
    assert "Hint: 7 answers to choose from." in await world.alice.click(board, "Hint")
    assert "letter is" not in await world.alice.click(stale, "Hint")
    await world.restart(FEW)
    assert f"The 1st letter is {answer[0].upper()}." in await world.alice.click(board, "Hint")
    assert "Hint" not in board.buttons
    await world.alice.type(board, answer)
    assert "Wordle practice 1/6 (2 hints)" in await world.alice.click(board, "Share")


async def test_a_hinted_win_is_left_out_of_the_average_and_a_hinted_loss_is_not(new_world):
    async with new_world().running() as world:
        for hinted, words in (
            (False, ["crane", "build", "stone"]),
            (True, ["stone"]),
            (True, ["QUIT"]),
        ):
            board = await world.alice.slash("wordle", mode="practice")
            if hinted:
                await world.alice.click(board, "Hint")
            await world.alice.guess(*words)
        seen = await world.alice.slash("stats")
        assert "Played **3** · won **67%**\nAverage **5.00**" in seen
        assert "leaves out 1 hinted win" in seen


async def test_a_coop_hint_is_for_everyone(world):
    card = await world.alice.slash("coop")
    await world.bob.click(card, "Hint")
    assert "Hint: 7 answers" in card
