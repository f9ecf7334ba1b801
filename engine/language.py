"""A language's letters, and how typed text becomes them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

_UNDECOMPOSED = {
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d",
}  # fmt: skip
"""Letters of other keyboards that Unicode does not split into a plain letter and a mark."""


@dataclass(frozen=True)
class Language:
    """The contents of a `language.toml`. `dictionary` is a URL with a place for `{word}`.

    `example` is an answer, and a guess that has one of its letters twice. `capitals` has the
    letters whose upper case is not Unicode's default, such as Turkish i. `innocent` has the words
    that English refuses, but that are ordinary ones here.
    """

    code: str
    name: str
    alphabet: str
    keyboard: tuple[str, ...]
    lengths: tuple[int, ...]
    dictionary: str
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    example: tuple[str, ...] = ()
    capitals: Mapping[str, str] = field(default_factory=dict, hash=False)
    english_name: str = ""
    innocent: tuple[str, ...] = ()

    def upper(self, text: str) -> str:
        """The text in the language's upper case, in which ß stays one letter."""
        for letter, capital in self.capitals.items():
            text = text.replace(letter, capital)
        return text.replace("ß", "ẞ").upper()

    def lower(self, text: str) -> str:
        """The text in the language's lower case."""
        for letter, capital in self.capitals.items():
            if letter in self.alphabet:
                text = unicodedata.normalize("NFC", text).replace(capital, letter)
        return text.lower()

    def fold(self, text: str) -> str:
        """The text in lower case, with only the marks that make a letter of the alphabet."""
        if not text.strip(self.alphabet):
            return text
        if not (word := text.translate(self._common)).strip(self.alphabet):
            return word
        return self._fold_any(text)

    def foreign(self, word: str) -> str | None:
        """The first letter of a folded word that the alphabet lacks."""
        return word.lstrip(self.alphabet)[:1] or None

    def fewest_keys(self, length: int) -> int:
        """How short a word can be as typed: German's WEISS is also weiß."""
        return length - any(len(new) > len(old) for old, new in self.folds.items())

    def most_keys(self, length: int) -> int:
        """How long a word can be as typed: Catalan's COLLA is also col·la."""
        return length + ("" in self.folds.values())

    @cached_property
    def _common(self) -> list[str]:
        """What each letter up to the end of Cyrillic becomes. A long list loads far faster so."""
        letters = map(chr, range(0x460))
        return [self._fold_any(letter) if letter.isalpha() else letter for letter in letters]

    def _fold_any(self, text: str) -> str:
        word = unicodedata.normalize("NFC", self.lower(text))
        for old, new in self.folds.items():
            word = word.replace(old, new)
        return "".join(map(self._fold, word))

    def _fold(self, letter: str) -> str:
        if letter in self.alphabet:
            return letter
        plain = "".join(
            _UNDECOMPOSED.get(part, part)
            for part in unicodedata.normalize("NFD", letter)
            if not unicodedata.combining(part)
        )
        return letter if self.foreign(plain) else plain
