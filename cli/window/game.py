"""What the window shows, and what each key does to it."""

import secrets

from engine.board import Board
from engine.language import Language
from engine.text import later
from engine.words import Refusal, WordList, writing

ENTER, DELETE, NEW_GAME = later("Enter"), later("Delete"), later("New game")


class Game:
    """A board, the letters typed on its next row, and the latest warning."""

    typed: str
    warning: str

    def __init__(self, words: WordList, language: Language, hard: bool) -> None:
        self._language = language
        self._words = words
        self._hard = hard
        self._begin()

    @property
    def message(self) -> str:
        with writing(self._language):
            return self.warning or self.board.status(
                spelling=self._words.spelling(self.board.answer)
            )

    def press(self, key: str) -> None:
        """Act on a letter, ENTER, DELETE or NEW_GAME."""
        if not self.board.is_open:
            if key == NEW_GAME:
                self._begin()
        elif key == ENTER:
            self._submit()
        elif key == DELETE:
            self.typed, self.warning = self.typed[:-1], ""
        elif key != NEW_GAME and not self._language.foreign(letters := self._language.fold(key)):
            self.typed, self.warning = (self.typed + letters)[: self.board.length], ""

    def _begin(self) -> None:
        self.board = Board(secrets.choice(self._words.answers), self._hard)
        self.typed = self.warning = ""

    def _submit(self) -> None:
        try:
            self.board = self.board.play(self.typed, self._words.guesses, self._language)
        except Refusal as refusal:
            self.warning = str(refusal)
        else:
            self.typed = self.warning = ""
