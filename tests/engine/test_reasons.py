"""A review's advice and its sentences, against plain recounts of seeded games."""

import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import pytest

from engine.analysis.reasons import advice, aside, turning_point, what_lost_it
from engine.analysis.review import Reviewer
from engine.board import Board, State
from engine.clues import missing
from engine.hints import Hints, next_hint
from engine.scoring import Row, fitting, score
from engine.text import Voice, speaking
from engine.words import WordList
from wordlists.library import LENGTHS, Library

LIBRARY = Library()
ATCH = ("batch", "catch", "hatch", "latch", "match", "patch", "watch")
NO_HINTS = Hints()


@cache
def reviewer(answers):
    return Reviewer(WordList(answers, LIBRARY.words(len(answers[0])).guesses))


def played(answer, guesses, hard=False):
    board = Board(answer, hard)
    for guess in guesses.split():
        board = board.play(guess, LIBRARY.words(len(answer)).guesses)
    return board


def review(answer, guesses, hard=False, hints=NO_HINTS, answers=None):
    answers = answers or LIBRARY.words(len(answer)).answers
    return reviewer(answers).review(played(answer, guesses, hard), hints)


@cache
def games():
    """Games of every kind: the answers list, the board, its hints and its review.

    Whichever test asks first pays for them, so every test that uses them is `slow`.
    """
    rng, made = random.Random(1), []
    for length in LENGTHS:
        words = LIBRARY.words(length)
        valid = sorted(words.guesses)
        small = [tuple(sorted(rng.sample(words.answers, size))) for size in (1, 2, 9, 60)]
        for answers in [words.answers] * (40 if length < 6 else 8) + small * 2:
            board = Board(rng.choice(answers if rng.random() < 0.85 else valid), rng.random() < 0.4)
            hints = Hints()
            while board.is_open:
                if hints.taken < 2 and rng.random() < 0.2:
                    hints = next_hint(board, hints, answers)
                pool = fitting((*answers, board.answer), board.rows)
                if rng.random() < 0.35:
                    others = set(rng.sample(valid, 100)) - set(board.guesses)
                    pool = sorted(w for w in others if is_legal(board, board.rows, w)) or pool
                board = board.play(rng.choice(pool), words.guesses)
                if board.is_open and rng.random() < 0.03:
                    board = board.stop(rng.choice([State.GAVE_UP, State.TIMED_OUT]))
            made.append((answers, board, hints, reviewer(answers).review(board, hints)))
    return made


def is_legal(board, rows, word):
    return not (board.hard and missing(rows, word))


def possible(answers, board, hints, turn):
    left = fitting(sorted({*answers, board.answer}), board.rows[:turn])
    if hints.position is None or turn < hints.letter_turn:
        return left
    return [word for word in left if word[hints.position] == board.answer[hints.position]]


@cache
def turns():
    """Every guess of those games: its review, its index and the answers possible before it."""
    return [
        (judged, index, possible(answers, board, hints, index))
        for answers, board, hints, judged in games()
        for index in range(len(judged.steps))
    ]


class Count:
    """What a word could leave, by playing it against each answer."""

    def __init__(self, answers, word):
        shown = [score(answer, word) for answer in answers]
        rows = Counter(shown)
        del rows[score(word, word)]
        self.mean = f"{sum(size**2 for size in rows.values()) / len(answers):,.1f}"
        self.most = max(rows.values(), default=0)
        self.groups = len(rows) + (word in answers)
        columns = zip(word.upper(), zip(*shown, strict=True), strict=True)
        self.tests = {letter for letter, marks in columns if len(set(marks)) > 1}


def shaped(answers, shape):
    return [word for word in answers if re.fullmatch(shape.lower().replace("-", "."), word)]


@pytest.mark.slow
def test_advice_is_a_familiar_word_that_is_legal():
    for answers, board, hints, judged in games():
        for index, step in enumerate(judged.steps):
            word = step.advised.word
            assert word in answers or possible(answers, board, hints, index) == [word]
            assert is_legal(board, board.rows[:index], word)
            assert word not in board.guesses[:index]
            assert step.best == (step.row.word if step.skill == 99 else word)
        for index, row in enumerate(judged.solver):
            assert row.word in answers or not fitting(answers, judged.solver[:index])
            assert is_legal(board, judged.solver[:index], row.word)


@pytest.mark.slow
def test_every_figure_in_the_advice_equals_a_recount():
    kinds = Counter()
    for judged, index, left in turns():
        step = judged.steps[index]
        said = advice(step)
        figures = re.findall(r"\d(?:[\d,.]*\d)?", said)
        letters = set(re.findall(r"(?<![\w-])[A-Z](?![\w-])", said))
        shape = re.search(r"[A-Z]*-[A-Z]*", said)
        ours, theirs = Count(left, step.advised.word), Count(left, step.row.word)
        assert step.before == len(left)
        if "test the missing letters" in said:
            kind, family = "trap", shaped(left, shape[0])
            assert figures == [str(len(family)), ours.mean, theirs.mean]
            assert letters == Count(family, step.best).tests
            assert letters <= {word[shape[0].index("-")].upper() for word in family}
        elif "risked a trap" in said:
            kind = "trap ahead"
            rows = Counter(score(answer, step.row.word) for answer in shaped(left, shape[0]))
            assert figures == [str(max(rows.values()))]
            assert max(rows.values()) > 5 - index
        elif "two guesses left" in said:
            kind = "two left"
            assert index == 4
            assert figures == [str(ours.groups), f"{len(left):,}", str(theirs.groups)]
        elif "at most" in said:
            kind = "at most"
            assert figures == [str(ours.most), str(theirs.most)]
            assert ours.most < theirs.most
        elif "against" in said:
            kind = "average"
            assert figures == [ours.mean, theirs.mean]
            assert float(ours.mean.replace(",", "")) < float(theirs.mean.replace(",", ""))
            assert letters <= ours.tests - set(step.row.word.upper())
        else:
            kind = "no figures"
            assert not figures
            assert "easier to tell" not in said or float(ours.mean) >= float(theirs.mean)
            assert "could have won" not in said or (step.best in left and step.row.word not in left)
            assert "only answer" not in said or left == [step.best]
        kinds[kind] += 1
    assert len(kinds) == 6, kinds


def test_once_the_list_is_used_up_only_a_word_that_fits_was_worth_a_try():
    misfit, fit = review("natch", "catch fuzzy natch", answers=("catch",)).steps[1:]
    assert misfit.skill == 0
    assert advice(misfit).endswith("any word that fitted every clue, and FUZZY did not.")
    assert advice(fit).endswith("any that fitted was worth a try.")


@pytest.mark.slow
def test_an_aside_is_only_on_a_weak_guess_that_could_not_win():
    notes = 0
    for judged, index, left in turns():
        step, note = judged.steps[index], aside(judged, index)
        if note:
            notes += 1
            assert step.skill < 75 and step.row.word not in left and step.best in left
            assert "answers list" not in note or not (step.played.familiar or step.ignored)
        elif step.skill < 25 and not step.advised.familiar:
            assert index == 0, "the advice gives no cause here"
    assert notes > 20


@pytest.mark.slow
def test_the_verdict_has_true_figures_and_explains_every_loss():
    endings = Counter()
    for answers, board, hints, judged in games():
        lost, point = what_lost_it(judged, board), turning_point(judged) or ""
        assert (lost is None) == board.won
        endings[board.state] += 1
        if found := re.search(r"Guess (\d).* from ([\d,]+) to ([\d,]+)", point):
            turn, before, after = (int(figure.replace(",", "")) for figure in found.groups())
            left = possible(answers, board, hints, turn - 1)
            assert (before, after) == (len(left), len(fitting(left, [board.rows[turn - 1]])))
        if found := re.search(r"at guess (\d), (\d+) answers still fitted (\S+)\.", lost or ""):
            left = possible(answers, board, hints, int(found[1]) - 1)
            assert int(found[2]) == len(shaped(left, found[3]))
        if found := re.search(r"([\d,]+) answers? \w+ still possible", lost or ""):
            left = possible(answers, board, hints, min(len(board.rows), 5))
            assert found[1] == f"{len(left):,}"
    assert len(endings) == 4


@pytest.mark.slow
def test_a_review_is_plain_values_that_are_put_into_words_without_numpy():
    code = """
import pickle, sys
from engine.analysis import reasons
said = [reasons.advice(step) for game in pickle.load(sys.stdin.buffer) for step in game.steps]
assert said and "numpy" not in sys.modules
"""
    reviews = pickle.dumps([judged for *_, judged in games()])
    subprocess.run(
        [sys.executable, "-c", code], input=reviews, cwd=Path(__file__).parents[2], check=True
    )


@pytest.mark.slow
def test_every_sentence_is_looked_up_when_it_is_shown():
    class Capitals(NullTranslations):
        def gettext(self, message):
            return re.sub(r"\{\w+\}|[a-z]", lambda m: m[0] if m[0][1:] else "X", message)

        def ngettext(self, one, many, count):
            return self.gettext(many)

    reviewed = games()
    with speaking(Voice(Capitals())):
        for _, board, _, judged in reviewed:
            said = [turning_point(judged), what_lost_it(judged, board), *map(advice, judged.steps)]
            said += [aside(judged, index) for index in range(len(judged.steps))]
            assert not re.search(r"[a-z*_`]", " ".join(filter(None, said)))


@pytest.mark.parametrize(
    "alphabet",
    ["абвгдежзийклмнопрстуфхцчшщ", "aąbcćdeęfghijklłmnńoóprsśt", "αάβγδεέζηθικλμνξοπρστυφχψω"],
)
@pytest.mark.parametrize("hard", [False, True])
def test_another_alphabet_gets_the_same_review(alphabet, hard):
    table = str.maketrans("abcdefghijklmnopqrstuvwxyz", alphabet)
    answers = tuple(word.translate(table) for word in LIBRARY.words(5).answers)
    guesses, hints = "crane match patch batch watch", Hints(3, 4, 0, 4)
    board = Board("watch".translate(table), hard, tuple(guesses.translate(table).split()))
    ours = Reviewer(WordList(answers, frozenset(answers))).review(board, hints)
    for step, english in zip(ours.steps, review("watch", guesses, hard, hints).steps, strict=True):
        assert (step.before, step.skill, step.luck) == (english.before, english.skill, english.luck)
        assert step.best == english.best.translate(table)
        assert step.tested == english.tested.translate(table)


def test_a_trap_is_named_in_the_advice_and_in_the_loss():
    board = played("watch", "slate patch match batch catch hatch")
    judged = review("watch", " ".join(board.guesses))
    assert advice(judged.steps[2]).startswith("5 answers fitted -ATCH, so test the missing letters")
    assert turning_point(judged).startswith("Guess 3 mattered most")
    assert "at guess 3, 5 answers still fitted -ATCH" in what_lost_it(judged, board)


def test_a_low_skill_that_the_averages_do_not_explain_is_put_down_to_risk():
    step = review("joker", "audio voter power", hard=True).steps[2]
    assert step.skill < 50
    assert "runs out of guesses more often" in advice(step)


def test_a_rarer_word_that_does_as_well_gets_full_marks_and_is_told_so():
    step = review("pound", "salet courd whump").steps[2]
    assert (step.skill, step.best) == (99, "whump")
    assert advice(step).startswith(
        f"Good find: WHUMP is at least as good as {step.advised.word.upper()}"
    )


def test_a_good_probe_gets_no_note_on_the_clues_that_it_sets_aside():
    judged = review("watch", "slate patch climb")
    assert judged.steps[2].ignored
    assert aside(judged, 2) is None


@pytest.mark.parametrize("hints", [Hints(1, 50, 0, 2), Hints(2, 5, 0)])
def test_a_hinted_letter_narrows_the_answers_from_its_turn(hints):
    plain = review("watch", "slate patch watch")
    told = review("watch", "slate patch watch", hints=hints)
    assert told.steps[:2] == plain.steps[:2]
    assert told.solver == plain.solver
    assert (plain.steps[2].before, told.steps[2].before) == (5, 1)
    assert plain.steps[2].skill < told.steps[2].skill == 99
    ignoring = review("watch", "slate patch match", hints=hints)
    assert aside(ignoring, 2).endswith("The hint gave W as the 1st letter.")


def test_a_hint_after_the_last_guess_counts_for_a_game_given_up():
    board = played("watch", "slate patch").stop(State.GAVE_UP)
    judged = review("watch", "slate patch", hints=Hints(2, 5, 0, 2))
    assert what_lost_it(judged, board) == "You gave up. 1 answer was still possible."


def test_an_answer_off_the_list_changes_no_advice_and_marks_no_fitting_word_down():
    guesses = "raise moles codes hopes tones yokes"
    judged = review("boxes", guesses)
    twin = fitting(LIBRARY.words(5).answers, [Row("raise", score("boxes", "raise"))])[0]
    for step, listed in zip(judged.steps, review(twin, "raise moles").steps, strict=False):
        assert step.best == listed.best
    assert [step.skill for step in judged.steps[2:]] == [99] * 4
    assert "not on the answers list" in what_lost_it(judged, played("boxes", guesses))


def test_a_list_of_one_family_gets_no_advice_that_it_cannot_back():
    judged = review("watch", "fuzzy clamp batch watch", answers=ATCH)
    wasted, probe, *tries = judged.steps
    assert wasted.skill == 0 and wasted.best in ATCH
    assert "together" not in advice(wasted)
    assert advice(probe).startswith("Good find")
    assert [step.skill for step in tries] == [99, 99]


def test_a_game_without_guesses_and_a_list_without_answers():
    board = Board("stone").stop(State.TIMED_OUT)
    judged = Reviewer(WordList((), frozenset())).review(board)
    assert turning_point(judged) is None
    assert what_lost_it(judged, board) == "Time ran out. 1 answer was still possible."
    assert what_lost_it(judged, replace(board, state=State.OPEN)) is None
