import pytest

from engine.board import Board, State
from engine.hints import Hints, describe, next_hint
from engine.words import Refusal

MISSES = ["crane", "sleet", "about", "shame", "candy", "alley"]
WORDS = {*MISSES, "cecum", "slows", "quit"}


def played(answer, *guesses, hard=False):
    board = Board(answer, hard)
    for guess in guesses:
        board = board.enter(guess, WORDS)
    return board


@pytest.mark.parametrize(
    "text", [" Crane ", "CRANE", "c r a n e", "||crane||", "crane.", "ｃｒａｎｅ", "cra\u200bne"]
)
def test_typing_is_forgiven(text):
    assert played("stone", text).guesses == ("crane",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cran", "Too short"),
        ("", "Too short"),
        ("quit", "Too short"),
        ("cranes", "Too long"),
        ("crxne", "CRXNE is not in the word list"),
        ("cr4ne", "Letters only"),
        ("🙂", "Letters only"),
        ("sleet", "SLEET was already played"),
    ],
)
def test_a_bad_guess_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        played("stone", "sleet", text)


@pytest.mark.parametrize(
    ("answer", "first", "second", "needs"),
    [
        ("cynic", "cecum", "candy", "needs two Cs."),
        ("knoll", "alley", "slows", "needs two Ls."),
        ("stone", "sleet", "crane", "needs S as the 1st letter and the letter T."),
    ],
)
def test_hard_mode_names_what_is_missing(answer, first, second, needs):
    with pytest.raises(Refusal, match=needs):
        played(answer, first, second, hard=True)


def test_hard_mode_allows_grey_letters_and_a_yellow_left_in_place():
    assert played("about", "crane", "shame", hard=True).guesses == ("crane", "shame")


def test_hard_mode_is_chosen_before_the_first_guess():
    assert Board("stone").with_hard(True).hard
    with pytest.raises(Refusal, match="before the first guess"):
        played("stone", "crane").with_hard(True)


def test_a_win_on_the_last_guess_with_an_answer_that_left_the_list():
    board = played("stone", *MISSES[:5], "stone")
    assert (board.score, board.status()) == (6, "Just in time! You won in 6 guesses.")


def test_six_misses_lose_and_end_the_game():
    board = played("stone", *MISSES)
    assert (board.score, board.status()) == (7, "Out of guesses. The word was STONE.")
    with pytest.raises(Refusal, match="over"):
        board.enter("stone", WORDS)


def test_quit_gives_up_except_in_a_four_letter_game():
    assert played("stone", "QUIT").state is State.GAVE_UP
    assert played("tone", "QUIT").guesses == ("quit",)


def test_the_answer_stays_out_of_tracebacks():
    assert "stone" not in repr(Board("stone"))


def test_hints_give_a_count_then_a_new_letter_then_stop():
    board = played("stone", "sleet")
    hints = next_hint(board, Hints(), ["stove", "crane"])
    hints = next_hint(board, hints, [])
    assert describe(board, hints) == ["2 answers left after guess 1.", "The 2nd letter is T."]
    with pytest.raises(Refusal, match="both"):
        next_hint(board, hints, [])
