"""`wordle play`, as a process."""

import os
import pty
import signal
import subprocess
import time
from functools import partial
from pathlib import Path

import pytest

from tests.support.process import WORDLE, environment, wordle
from tests.support.world import MISSES


@pytest.fixture
def answers(tmp_path):
    (tmp_path / "answers.txt").write_text("stone\ntree\n")
    return tmp_path / "answers.txt"


@pytest.fixture
def play(answers):
    def run(typed, *options):
        done = wordle("play", "--answers", answers, *options, cwd=answers.parent, stdin=typed)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


def test_a_win_with_mistakes_that_cost_nothing(play):
    output = play("sleet\ncran\nzzzzz\n\nStone\nignored\n")
    assert "\nS - e - t\n" in output
    assert "Too short" in output
    assert "ZZZZZ is not in the word list" in output
    assert output.endswith("S T O N E\nBrilliant! You won in 2 guesses.\n")
    assert output.isascii()
    assert "\x1b" not in output


def test_a_loss(play):
    assert play("\n".join(MISSES)).endswith("Out of guesses. The word was STONE.\n")


@pytest.mark.parametrize("typed", ["crane\nQUIT\nstone\n", ""])
def test_quit_and_the_end_of_input_give_up(play, typed):
    assert play(typed).endswith("You gave up. The word was STONE.\n")


def test_quit_is_a_word_in_a_four_letter_game(play):
    output = play("QUIT\n", "--length", "4")
    assert "\n- - - t\n" in output
    assert output.endswith("The word was TREE.\n")


def test_hard_mode(play):
    assert "needs S as the 1st letter" in play("sleet\ncrane\n", "--hard")


def test_two_words_at_once_have_a_column_each(play, answers):
    answers.write_text("stone\nplant\n")
    output = play("sleet\nstone\n" + "\n".join(MISSES[:4]) + "\nplant\n", "--variant", "Double")
    assert "\nS - e - t  |  - L - - T\n" in output or "\n- L - - T  |  S - e - t\n" in output
    assert "Guess 3 of 7 · 1 of 2 found" in output
    assert output.count("S T O N E") == 1
    assert output.endswith("Just in time! You won in 7 guesses.\n")


def test_the_adversary_counts_what_is_left(play, answers):
    answers.write_text("stone\nplant\n")
    output = play("stone\nplant\n", "--variant", "adversarial")
    assert "Guess 1 · 2 words left: \n- t - N -\nGuess 2 · 1 word left" in output
    assert output.endswith("Cornered in 2 guesses!\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["quad", "--hard"], "no hard mode"), (["triple"], "'double', 'quad', 'adversarial'")],
)
def test_what_a_variant_lacks_is_refused(tmp_path, options, cause):
    done = wordle("play", "--variant", *options, cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_ctrl_c_leaves_cleanly(answers):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background would otherwise pass on its shell's order to ignore Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([WORDLE, "play", "--answers", answers], preexec_fn=heed, **pipes) as game:
        seen = b""
        while b"Guess 1 of 6" not in seen:
            seen += game.stdout.read1()
        while ") S " not in Path(f"/proc/{game.pid}/stat").read_text():
            time.sleep(0.01)  # Until it is waiting for input.
        game.send_signal(signal.SIGINT)
        assert game.wait(30) == 0
        assert game.stderr.read() == b""


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_it_asks_for_none(answers, no_color):
    ours, theirs = pty.openpty()
    settings = {"NO_COLOR": no_color, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    command = [WORDLE, "play", "--answers", answers]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment(settings)):
        os.write(ours, b"sleet\nQUIT\n")
        seen = b""
        while b"The word was" not in seen:
            seen += os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    assert b"S - e - t" in seen
    assert (b"48;2;46;133;64m S " in seen) == (b"\x1b[" in seen) == (not no_color)


def test_the_games_never_load_discord(answers):
    done = wordle("play", cwd=answers.parent, PYTHONPROFILEIMPORTTIME="1")
    assert "engine.board" in done.stderr
    assert not any(name in done.stderr for name in (" discord", " numpy", " aiosqlite"))


def test_another_language_is_played_and_spoken(tmp_path):
    (tmp_path / "answers.txt").write_text("élève\n", "utf-8")
    done = wordle(
        "play", "--language", "FR", "--answers", "answers.txt", cwd=tmp_path, stdin="eleve\n"
    )
    assert "E L E V E" in done.stdout
    assert "ÉLÈVE" in done.stdout
    assert "Guess" not in done.stdout
