import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.board import Board
from engine.clues import ignored_clue, missing
from engine.scoring import Mark, Row, fitting, keyboard, score

words = st.text("abcd", min_size=5, max_size=5)


def pattern(answer, guess):
    return "".join("BYG"[mark] for mark in score(answer, guess))


def table(path):
    return [line.split("\t") for line in path.read_text().splitlines()[1:]]


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("stone", "sleet", "GBYBY"),
        ("dread", "added", "YYBYG"),
        ("mania", "india", "BYBGG"),
        ("float", "balsa", "BYYBB"),
    ],
)
def test_repeated_letters(answer, guess, expected):
    assert pattern(answer, guess) == expected


def test_scoring_matches_the_reference(reference):
    rows = table(reference / "scoring.tsv")
    assert len(rows) > 70_000
    assert [row for row in rows if pattern(row[0], row[1]) != row[2]] == []


def test_hard_mode_matches_the_reference(reference):
    rows = table(reference / "hard-mode.tsv")
    assert rows
    for guess, marks, following, legal in rows:
        row = Row(guess, tuple(Mark("BYG".index(mark)) for mark in marks))
        assert (not missing([row], following)) == (legal == "1"), (guess, marks, following)


@given(words, words)
def test_each_letter_of_the_answer_is_matched_once(answer, guess):
    tiles = list(Row(guess, score(answer, guess)).tiles())
    for letter in set(guess):
        lit = sum(mark > Mark.ABSENT for shown, mark in tiles if shown == letter)
        assert lit == min(answer.count(letter), guess.count(letter))
    assert [mark is Mark.IN_PLACE for _, mark in tiles] == [
        a == g for a, g in zip(answer, guess, strict=True)
    ]


def test_a_key_shows_its_best_mark():
    assert keyboard(Board("those", guesses=("geese",)).rows)["e"] is Mark.IN_PLACE


@given(words, st.lists(words, min_size=2, max_size=6))
def test_a_key_never_falls_to_a_worse_mark(answer, guesses):
    rows = Board(answer, guesses=tuple(guesses)).rows
    before, after = keyboard(rows[:-1]), keyboard(rows)
    assert all(after[letter] >= mark for letter, mark in before.items())


@given(words, st.lists(words, max_size=5))
def test_hard_mode_always_allows_the_answer(answer, guesses):
    assert missing(Board(answer, guesses=tuple(guesses)).rows, answer) == []


@given(words, st.lists(words, max_size=3), words)
def test_a_clue_is_ignored_exactly_when_the_guess_cannot_be_the_answer(answer, guesses, guess):
    rows = Board(answer, guesses=tuple(guesses)).rows
    assert (ignored_clue(rows, guess) is None) == bool(fitting([guess], rows))


@pytest.mark.parametrize(
    ("guess", "sentence"),
    [
        ("crane", "The word was known to have S as the 1st letter."),
        ("stale", "L was already ruled out."),
        ("steam", "E was already ruled out as the 3rd letter."),
        ("setae", "The word was known to have only one of the letter E."),
    ],
)
def test_an_ignored_clue_is_put_into_words(guess, sentence):
    assert ignored_clue(Board("stone", guesses=("sleet",)).rows, guess) == sentence
