"""The word lists of an installation, each length loaded on first use."""

from importlib import resources
from pathlib import Path

from engine.words import Refusal, WordList
from wordlists.custom import read_words
from wordlists.packed import PackedWords

LANGUAGE = "en"
LENGTHS = range(4, 9)
CLASSIC_LENGTH = 5
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


class Library:
    """The shipped lists, each replaced by the admin's own file if there is one."""

    def __init__(self, answers: Path | None = None, guesses: Path | None = None) -> None:
        self._own = {
            kind: read_words(path, LENGTHS)
            for kind, path in (("answers", answers), ("guesses", guesses))
            if path
        }
        self._loaded: dict[int, WordList] = {}
        own = self._own.get("answers") or self._own.get("guesses") or {}
        self.lengths = sorted(own or LENGTHS)
        self.default_length = (
            CLASSIC_LENGTH
            if CLASSIC_LENGTH in self.lengths
            else max(self.lengths, key=lambda length: len(own[length]))
        )

    def for_new_game(self, length: int | None = None) -> WordList:
        """The words for a new game, or a refusal if this installation lacks the length."""
        if length is None:
            length = self.default_length
        if length not in self.lengths:
            offered = ", ".join(map(str, self.lengths))
            raise Refusal(
                f"The word lists here have no {length}-letter words. Lengths on offer: {offered}."
            )
        return self.words(length)

    def words(self, length: int) -> WordList:
        """The words of a length. A game begun under other lists may find few, or none."""
        if length not in self._loaded:
            answers = self._read("answers", length)
            guesses = PackedWords((*answers, *self._read("guesses", length)), length)
            self._loaded[length] = WordList(tuple(answers), guesses)
        return self._loaded[length]

    def _read(self, kind: str, length: int) -> list[str]:
        if kind in self._own:
            return self._own[kind].get(length, [])
        shipped = resources.files("wordlists") / LANGUAGE / f"{kind}-{length}.txt"
        return shipped.read_text("ascii").split()
