"""The word lists of one language, each length loaded on first use."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from engine.text import _, plural
from engine.words import Refusal, WordList
from wordlists import languages
from wordlists.custom import read_words
from wordlists.packed import PackedList, PackedSpellings, PackedWords

LENGTHS = range(4, 9)
CLASSIC_LENGTH = 5
_MAX_UNPACKED = 50_000


class Library:
    """The shipped lists, each replaced by the admin's own file if there is one.

    Lists hold real spellings, and games the folded ones. `exclude` names words never to pick.
    """

    def __init__(
        self,
        answers: Path | None = None,
        guesses: Path | None = None,
        language: str = languages.ENGLISH,
        exclude: Iterable[str] = (),
    ) -> None:
        self.language = languages.load(language)
        self.excluded = frozenset(map(self.language.fold, exclude))
        self._folder = languages.FOLDERS[language]
        self._own = {
            kind: read_words(path, LENGTHS, self.language)
            for kind, path in (("answers", answers), ("guesses", guesses))
            if path
        }
        self._loaded: dict[int, WordList] = {}
        own = self._own.get("answers") or self._own.get("guesses") or {}
        self.lengths = sorted(own or self.language.lengths)
        self.default_length = (
            CLASSIC_LENGTH
            if CLASSIC_LENGTH in self.lengths
            else max(self.lengths, key=lambda length: len(own.get(length, ())))
        )

    def for_new_game(self, length: int | None = None) -> WordList:
        """The words for a new game, or a refusal if this installation lacks the length."""
        if length is None:
            length = self.default_length
        if length in self.lengths and self.words(length).answers:
            return self.words(length)
        lacking = plural(
            "The word lists here have no {n}-letter words.",
            "The word lists here have no {n}-letter words.",
            length,
        )
        offered = ", ".join(str(other) for other in self.lengths if other != length)
        raise Refusal(f"{lacking} {_('Lengths on offer: {lengths}.', lengths=offered or '-')}")

    def words(self, length: int) -> WordList:
        """The words of a length. A game begun under other lists may find few, or none."""
        if length not in self._loaded:
            self._loaded[length] = self._load(length)
        return self._loaded[length]

    def has_words(self, length: int) -> bool:
        """Whether there is a dictionary at a length, without loading it."""
        return any(next(iter(self._read(kind, length)), None) for kind in ("answers", "guesses"))

    def refused(self) -> set[str]:
        """The folded words that the bot must never publish."""
        return set(_shipped(self._folder / "refused.txt"))

    def _load(self, length: int) -> WordList:
        fold, room = self.language.fold, self.language.most_keys(length)
        answers = PackedList(self._read("answers", length), room, fold)

        def known() -> Iterator[str]:
            return chain(answers, self._read("guesses", length))

        # Only an admin's lists can spell a word in two ways. Finding that out is slow.
        spelt = PackedList(known(), room, fold) if self._own else known()
        picked = PackedList((w for w in map(fold, answers) if w not in self.excluded), length)
        return WordList(
            # A tuple is quicker, but one of two million answers would take 140 MB.
            tuple(picked) if len(picked) <= _MAX_UNPACKED else picked,
            PackedWords(map(fold, known()), length),
            PackedSpellings((word for word in spelt if word != fold(word)), room, fold),
        )

    def _read(self, kind: str, length: int) -> Iterable[str]:
        if kind in self._own:
            return self._own[kind].get(length, ())
        return _shipped(self._folder / f"{kind}-{length}.txt")


def _shipped(file: Path) -> Iterator[str]:
    if file.exists():
        with file.open(encoding="utf-8") as lines:
            yield from filter(None, map(str.strip, lines))
