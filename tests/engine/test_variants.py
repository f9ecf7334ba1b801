from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import layout
from engine.board import MAX_GUESSES, Board, State
from engine.measures import guesses
from engine.scoring import fitting, score
from engine.variants import MAX_POOL, Adversary, Several, Variant
from engine.words import Refusal
from wordlists.library import Library

MISSES = ["crane", "build", "fight", "jumpy", "vodka", "whelp", "sleet", "about", "candy"]

# Few letters make repeats, ties and lucky hits common.
word = st.text("abc", min_size=4, max_size=4)
some_guesses = st.lists(word, unique=True, max_size=14)


def played(game, *words):
    for each in words:
        game = game.enter(each, MISSES)
    return game


@given(st.sampled_from([2, 4]), st.data(), some_guesses)
def test_each_of_several_boards_is_the_single_board_with_the_same_guesses(count, data, words):
    likely = st.sampled_from(words) | word if words else word
    answers = data.draw(st.lists(likely, unique=True, min_size=count, max_size=count))
    game, singles = Several(" ".join(answers)), [Board(answer) for answer in answers]
    for turn, guess in enumerate(words, 1):
        game = game.play(guess, words)
        # A single board would end at six, so it is reopened to go on.
        singles = [
            each if each.won else Board(each.answer, False, each.guesses).play(guess, words)
            for each in singles
        ]
        assert [(b.rows, b.won) for b in game.boards] == [(b.rows, b.won) for b in singles]
        assert game.won == all(each.won for each in singles)
        assert game.is_open == (not game.won and turn < MAX_GUESSES + count - 1)
        if not game.is_open:
            assert game.score == (turn if game.won else turn + 1)
            break


@given(st.lists(word, unique=True, min_size=1, max_size=40), some_guesses, st.booleans())
def test_the_adversary_never_contradicts_itself(pool, words, gives_up):
    game, shown, left = Adversary(" ".join(pool)), [], pool
    for guess in dict.fromkeys([*words, *([] if gives_up else pool)]):
        if not game.is_open:
            break
        largest = max(Counter(score(each, guess) for each in left).values())
        game = game.play(guess, [guess])
        shown.append(game.boards[0].rows[-1])
        assert game.won == (left == [guess])
        left = fitting(pool, shown)
        assert game.answer.split() == left
        assert game.left == len(left) == largest
    game = game.stop(State.GAVE_UP) if game.is_open and gives_up else game
    if not game.is_open:
        assert game.answer in pool
        assert [score(game.answer, row.word) for row in shown] == [row.marks for row in shown]


@pytest.mark.parametrize(
    ("answer", "misses", "said"),
    [
        ("stone plant", 0, "Incredible! You won in 2 guesses."),
        ("stone plant", 5, "Just in time! You won in 7 guesses."),
        ("stone plant audio brick", 3, "Well done! You won in 7 guesses."),
        ("stone plant audio brick", 5, "Just in time! You won in 9 guesses."),
    ],
)
def test_a_win_in_seven_or_more_is_a_win(answer, misses, said):
    game = played(Several(answer), *MISSES[:misses], *answer.split())
    assert (game.status(), game.score) == (said, len(game.guesses))
    assert guesses(len(answer.split()), "").points(game.score) == 6 - misses


def test_a_loss_names_every_word_and_earns_nothing():
    game = played(Several("stone plant"), "plant", *MISSES[:6])
    assert game.status() == "Out of guesses. The words were STONE and PLANT."
    assert (guesses(2, "").show(game.score), guesses(2, "").points(game.score)) == ("X/7", 0)
    assert game.status(reveal=False) == "Out of guesses."


@pytest.mark.parametrize("game", [Several("stone plant"), Adversary("stone plant")])
def test_a_variant_refuses_as_the_ordinary_game_does(game):
    for text, cause in (("cran", "Too short"), ("zzzzz", "not in the"), ("crane", "already")):
        with pytest.raises(Refusal, match=cause):
            played(game, "crane", text)
    with pytest.raises(Refusal, match="no hard mode"):
        game.with_hard(True)
    with pytest.raises(Refusal, match="is over"):
        played(game, "QUIT", "crane")
    assert "stone" not in repr(game)


def test_the_adversary_has_no_limit_on_the_shipped_list():
    words = Library().words(5)
    game = Variant.ADVERSARIAL.deal(words.answers, Random(1))
    assert game.status() == f"Guess 1 · {len(words.answers):,} words left"
    for guess in ["fuzzy", "buzzy", "muzzy", "dizzy", "fizzy", "tizzy", "jazzy", "mummy"]:
        game = game.play(guess, [guess])
    while game.is_open:
        game = game.play(game.boards[0].answer, words.guesses)
    assert game.status() == f"Cornered in {game.score} guesses!"
    assert game.score == len(game.guesses) > 9


def test_a_deal_needs_enough_answers_and_takes_only_so_many():
    many = [f"{number:05}" for number in range(3 * MAX_POOL)]
    assert Variant.ADVERSARIAL.deal(many, Random(1)).left == MAX_POOL
    assert sorted(Variant.QUAD.deal(MISSES[:4], Random(1)).answer.split()) == sorted(MISSES[:4])
    with pytest.raises(Refusal, match="too few answers"):
        Variant.QUAD.deal(MISSES[:3], Random(1))


def test_squares_stand_two_by_two():
    game = played(Several("stone plant audio brick"), "plant", "stone")
    assert layout.squares(game) == [
        "00021-22222", "22222------", "-", "00100-00000", "00100-00000",
    ]  # fmt: skip
    assert layout.squares(played(Board("stone"), "sleet", "stone")) == ["20101", "22222"]
