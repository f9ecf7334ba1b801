"""The solver, and what skill and luck mean."""

import random
import subprocess
import sys
import tracemalloc
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.analysis.patterns import count_distinct, encode, obeys, pattern_of, promise, score_all
from engine.analysis.review import Reviewer, luck
from engine.analysis.solver import UNLIMITED, Solver, familiar
from engine.board import Board
from engine.clues import missing
from engine.scoring import Row, fitting, score
from engine.words import WordList
from wordlists.library import LENGTHS, Library

LIBRARY = Library()
FIVE = LIBRARY.words(5)
word_lists = st.integers(4, 8).flatmap(
    lambda n: st.lists(st.text("abcñ", min_size=n, max_size=n), min_size=1, max_size=10)
)


@cache
def reviewer(length):
    return Reviewer(LIBRARY.words(length))


def review(answer, *guesses, hard=False):
    board = Board(answer, hard)
    for guess in guesses:
        board = board.play(guess, LIBRARY.words(len(answer)).guesses)
    return reviewer(len(answer)).review(board)


@given(word_lists)
def test_patterns_agree_with_scoring(words):
    table = score_all(encode(words), encode(words[::-1]))
    assert table.tolist() == [[pattern_of(score(a, g)) for g in words[::-1]] for a in words]


@given(word_lists)
def test_the_solvers_hard_mode_agrees_with_the_rule(words):
    row = Row(words[-1], score(words[0], words[-1]))
    allowed = obeys(encode(words), encode([row.word])[:, 0], pattern_of(row.marks))
    assert allowed.tolist() == [not missing([row], word) for word in words]


@pytest.mark.parametrize("answers", [1, 7, 119, 120, 400])
def test_distinct_patterns_are_counted(answers):
    table = score_all(encode(FIVE.answers[:answers]), encode(FIVE.answers[::50]))
    assert count_distinct(table).tolist() == [len(set(column)) for column in table.T.tolist()]


def test_letter_tables_do_not_grow_with_code_points():
    words = FIVE.answers[:50]
    far = encode(["".join(chr(ord(letter) + 0x100000) for letter in word) for word in words])
    expected = promise(encode(words), encode(words)).tolist()
    tracemalloc.start()
    scores = promise(far, far).tolist()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scores == expected
    assert peak < 500_000


def test_an_effort_is_spent_on_every_legal_word():
    start = Solver(WordList(FIVE.answers[:300], frozenset(FIVE.answers[:400]))).start(hard=False)
    assert start.best().cost is None
    searched = start.best(UNLIMITED)
    assert searched.cost is not None
    assert start.best_at_any_cost() == searched.word


def test_the_search_knows_which_guess_loses_more():
    atch = ("batch", "catch", "hatch", "latch", "match", "patch", "watch")
    start = familiar(atch).start(hard=False)
    assert [start.loses_more(word) for word in ("clamp", "watch", "fuzzy")] == [False, False, True]


@pytest.mark.parametrize("seed", range(6))
def test_the_search_finds_the_optimum_of_a_small_list(seed):
    similar = [word for word in FIVE.answers if word[0] == "s" and word[-1] == "e"]
    guesses = random.Random(seed).sample(similar, 14)

    @cache
    def optimum(answers):
        costs = []
        for guess in guesses:
            groups = defaultdict(list)
            for answer in set(answers) - {guess}:
                groups[score(answer, guess)].append(answer)
            if all(len(group) < len(answers) for group in groups.values()):
                costs.append(sum(optimum(frozenset(group)) for group in groups.values()))
        return len(answers) + min(costs)

    solver = Solver(WordList(tuple(guesses[:11]), frozenset(guesses)))
    assert solver.start(hard=False).best().cost == optimum(frozenset(guesses[:11]))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", LENGTHS)
def test_the_best_guess_is_legal_and_scores_99(length, hard):
    words, rng = LIBRARY.words(length), random.Random(length)
    answer, opener = rng.sample(words.answers, 2)
    solver = [row.word for row in review(answer, opener, hard=hard).solver]
    # Four letters in hard mode hold traps that no play escapes.
    assert solver[-1] == answer or (length, hard, len(solver)) == (4, True, 6)
    assert {step.skill for step in review(answer, *solver, hard=hard).steps} == {99}

    first = Row(opener, score(answer, opener))
    second = fitting(words.answers, [first])[0]
    best = review(answer, opener, second, hard=hard).steps[1].best
    assert review(answer, opener, best, hard=hard).steps[1].skill == 99


def test_skill_does_not_depend_on_the_answer():
    answers = fitting(FIVE.answers, [Row("crane", score("stone", "crane"))])
    steps = [review(answer, "crane", "shone").steps for answer in answers]
    assert len(answers) > 5
    assert len({(first.skill, second.skill) for first, second in steps}) == 1
    assert len({second.luck for _, second in steps}) > 1


@pytest.mark.parametrize("guess", ["crane", "mummy"])
def test_luck_averages_fifty(guess):
    start = Solver(FIVE).start(hard=False)
    lucks = [luck(start, Row(guess, score(answer, guess))) for answer in FIVE.answers]
    assert fmean(lucks) == pytest.approx(49.5, abs=0.5)


def test_the_only_word_left_is_full_skill_and_any_other_is_none():
    judged = review("stone", "crane", "those", "sleet", "stone")
    assert [(step.before, step.skill) for step in judged.steps[2:]] == [(1, 0), (1, 99)]
    assert judged.skill == round(fmean(step.skill for step in judged.steps[1:]))
    assert judged.luck == round(fmean(step.luck for step in judged.steps[:2]))


def test_a_poor_opener_scores_below_a_good_one():
    good, fair, poor = (
        review("stone", word).steps[0].skill for word in ("slate", "adieu", "mummy")
    )
    assert good > 90 > fair > 50 > poor


def test_with_two_turns_left_a_guess_that_separates_beats_a_gamble():
    opening = ["light", "soare", "dumpy", "quack"]
    gamble = review("night", *opening, "fight").steps[-1]
    assert gamble.before > 1
    assert review("night", *opening, gamble.best).steps[-1].after == 1


def test_an_answer_off_the_list_and_a_list_of_one():
    assert review("spots", "crane", "spots").off_list
    alone = Reviewer(WordList(("stone",), frozenset(["stone"])))
    judged = alone.review(Board("stone").play("crane", {"crane"}).play("stone", ()))
    assert [step.skill for step in judged.steps] == [0, 99]


@pytest.mark.parametrize(
    ("options", "limit"), [([], 7920), (["--opener", "SALET", "--hard"], 8130)]
)
def test_the_benchmark_matches_the_proven_optimum(reference, options, limit):
    lists = {
        kind: (reference / f"original-{kind}.txt").resolve() for kind in ("answers", "guesses")
    }
    command = [sys.executable, "-m", "benchmarks.solver", "--games", *options]
    command += ["--answers", lists["answers"], "--guesses", lists["guesses"]]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    *games, summary = (line.split() for line in output.splitlines())
    valid, plays = set(lists["guesses"].read_text().split()), {}
    for game in games:
        board = Board(game[-1], hard="--hard" in options)
        for guess in game:
            assert plays.setdefault(tuple(board.rows), guess) == guess, "it must not peek"
            board = board.play(guess, valid)
    assert sorted(game[-1] for game in games) == sorted(lists["answers"].read_text().split())
    assert sum(map(len, games)) == int(summary[1]) <= limit
