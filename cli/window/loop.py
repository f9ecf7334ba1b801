"""The window's event loop."""

import os

import pygame

from cli.window.game import DELETE, ENTER, Game
from cli.window.view import SIZE, View
from engine.language import Language
from engine.text import _
from engine.words import Refusal, WordList

_NAMED_KEYS = {pygame.K_RETURN: ENTER, pygame.K_KP_ENTER: ENTER, pygame.K_BACKSPACE: DELETE}
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


def play(words: WordList, language: Language, hard: bool, contrast: bool) -> None:
    """Play until the window is closed."""
    try:
        view, game = View(_open(hard), language, contrast), Game(words, language, hard)
        view.draw(game)
        while True:
            pygame.display.flip()
            event = pygame.event.wait(500)  # Waking now and then lets Ctrl-C through.
            if event.type == pygame.QUIT:
                return
            if key := _key(event, view):
                game.press(key)
                view.draw(game)
    except KeyboardInterrupt:
        return
    finally:
        pygame.quit()


def _open(hard: bool) -> pygame.Surface:
    try:
        pygame.display.init()
        # With no screen, SDL falls back to a window that no one can see or close.
        if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        pygame.font.init()
        pygame.display.set_caption(f"Wordle ({_('hard mode')})" if hard else "Wordle")
        return pygame.display.set_mode(SIZE)
    except pygame.error as error:
        raise Refusal(f"Cannot open a window: {error}. `wordle play` needs none.") from None


def _key(event: pygame.Event, view: View) -> str:
    """The key that an event presses, real or drawn, or nothing."""
    if event.type == pygame.KEYDOWN and not event.dict.get("mod", 0) & _SHORTCUTS:
        return _NAMED_KEYS.get(event.key) or str(event.dict.get("unicode", ""))
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return next((key for key, place in view.keys.items() if place.collidepoint(event.pos)), "")
    return ""
