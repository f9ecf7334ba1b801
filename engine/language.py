"""A language's letters, and how typed text becomes them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

_UNDECOMPOSED = {
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d",
}  # fmt: skip
"""Letters of other keyboards that Unicode does not split into a plain letter and a mark."""


@dataclass(frozen=True)
class Language:
    """The contents of a `language.toml`. `dictionary` is a URL with a place for `{word}`.

    `example` is an answer, and a guess that has one of its letters twice.
    """

    code: str
    name: str
    alphabet: str
    keyboard: tuple[str, ...]
    lengths: tuple[int, ...]
    dictionary: str
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    example: tuple[str, ...] = ()

    def fold(self, text: str) -> str:
        """The text in lower case, with only the marks that make a letter of the alphabet."""
        word = text.lower()
        if not word.strip(self.alphabet):
            return word
        return "".join(map(self._fold, unicodedata.normalize("NFC", word)))

    def foreign(self, word: str) -> str | None:
        """The first letter of a folded word that the alphabet lacks."""
        return word.lstrip(self.alphabet)[:1] or None

    def fewest_keys(self, length: int) -> int:
        """How short a word can be as typed: German's WEISS is also weiß."""
        return length - any(len(letters) > 1 for letters in self.folds.values())

    def _fold(self, letter: str) -> str:
        if letter in self.alphabet:
            return letter
        if letter in self.folds:
            return self.folds[letter]
        plain = "".join(
            _UNDECOMPOSED.get(part, part)
            for part in unicodedata.normalize("NFD", letter)
            if not unicodedata.combining(part)
        )
        return letter if self.foreign(plain) else plain
