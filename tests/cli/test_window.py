"""`wordle window`, driven through pygame's event queue."""

import sys

import pygame
import pytest

from bot.core.render.palette import BACKGROUND, CLASSIC, CONTRAST, UNUSED
from cli.main import main
from cli.window import loop
from cli.window.game import DELETE, ENTER, NEW_GAME, Game
from cli.window.view import MESSAGE, SIZE, box, lay_out_keys
from engine.scoring import Mark
from engine.words import WordList
from tests.support.world import MISSES
from wordlists import languages

WORDS = WordList(("stone",), frozenset(["stone", "sleet", *MISSES]))
ENGLISH = languages.load("en")
KEYS = lay_out_keys(ENGLISH)
GREEN, YELLOW, GREY = (CLASSIC[mark].fill for mark in reversed(Mark))


def typed(text):
    named = {"\n": pygame.K_RETURN, "\b": pygame.K_BACKSPACE}
    return [pygame.Event(pygame.KEYDOWN, key=named.get(c, ord(c)), unicode=c, mod=0) for c in text]


def clicked(*keys):
    return [pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=KEYS[key].center) for key in keys]


class Window:
    """The last frame that was shown, and the game behind it."""

    def colour(self, place):
        return "#{:02x}{:02x}{:02x}".format(*self.frame.get_at((place.left + 5, place.centery)))

    def row(self, number):
        return [self.colour(box(5, number, column)) for column in range(5)]

    def message(self):
        return pygame.image.tobytes(self.frame.subsurface(MESSAGE), "RGB")


@pytest.fixture
def play(monkeypatch, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def run(events, contrast=False, hard=False, words=WORDS, language=ENGLISH):
        window, waiting = Window(), [*events, pygame.Event(pygame.QUIT)]

        def flip():
            window.frame = pygame.display.get_surface().copy()
            while waiting:
                pygame.event.post(waiting.pop(0))

        window.game = Game(words, language, hard)
        monkeypatch.setattr(loop, "Game", lambda *_: window.game)
        monkeypatch.setattr(pygame.display, "flip", flip)
        loop.play(words, language, hard, contrast)
        assert capfd.readouterr() == ("", "")
        return window

    return run


def test_rows_and_keys_take_their_colours(play):
    window = play(typed("sLeEt\ncr"))
    assert window.row(0) == [GREEN, GREY, YELLOW, GREY, YELLOW]
    assert window.row(1) == [UNUSED.fill] * 2 + [BACKGROUND] * 3
    assert [window.colour(KEYS[key]) for key in "selc"] == [GREEN, YELLOW, GREY, UNUSED.fill]


def test_the_contrast_palette(play):
    orange, blue, grey = (CONTRAST[mark].fill for mark in reversed(Mark))
    assert play(typed("sleet\n"), contrast=True).row(0) == [orange, grey, blue, grey, blue]


def test_extra_letters_are_ignored_and_backspace_stays_in_its_row(play):
    window = play(typed("sl3жéetxyz\n\b\b\bcrx\b"))
    assert (window.game.board.guesses, window.game.typed) == (("sleet",), "cr")


def test_the_drawn_keyboard_can_be_clicked(play):
    assert play(clicked(*"stonx", DELETE, "e", ENTER)).row(0) == [GREEN] * 5


@pytest.mark.parametrize(
    ("code", "word", "keys"), [("de", "weiss", "weiß"), ("ru", "ежики", "Ёжики")]
)
def test_other_alphabets_can_be_typed(play, code, word, keys):
    words = WordList((word,), {word})
    assert (
        play(typed(keys + "\n"), words=words, language=languages.load(code)).row(0) == [GREEN] * 5
    )


@pytest.mark.parametrize("code", languages.FOLDERS)
def test_every_keyboard_fits_the_window(code):
    places = list(lay_out_keys(languages.load(code)).values())
    assert all(pygame.Rect((0, 0), SIZE).contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_every_message_is_drawn_in_the_window(play):
    drawn = set()
    for text, message in {
        "": "Guess 1 of 6",
        "cra\n": "Too short",
        "zzzzz\n": "not in the word list",
        "sleet\ncrane\n": "Hard mode",
        "stone\n": "You won in 1 guess",
    }.items():
        window = play(typed(text), hard=True)
        assert message in window.game.message
        drawn.add(window.message())
    assert len(drawn) == 5


def test_after_the_end_only_new_game_works(play):
    loss = typed("\n".join(MISSES) + "\nstone\n")
    window = play(loss)
    assert window.game.message == "Out of guesses. The word was STONE."
    assert (window.game.typed, window.colour(KEYS[NEW_GAME])) == ("", GREEN)
    assert play(loss + clicked(NEW_GAME)).row(0) == [BACKGROUND] * 5
    assert play(typed("crane\n") + clicked(NEW_GAME)).game.board.guesses == ("crane",)


@pytest.mark.parametrize("paint", [UNUSED, *CLASSIC.values(), *CONTRAST.values()])
def test_letters_are_readable_on_every_colour(paint):
    def luminance(colour):
        linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in pygame.Color(colour)[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, paint))
    assert lighter / darker >= 4.5  # WCAG AA


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygame", None)
    monkeypatch.setattr(sys, "argv", ["wordle", "window"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert 'pip install ".[window]"' in capsys.readouterr().err
