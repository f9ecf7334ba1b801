"""A set of words in a tenth of the memory that a frozenset takes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set


class PackedWords(Set[str]):
    """Words of one length, sorted into one string and found by bisection."""

    def __init__(self, words: Iterable[str], length: int) -> None:
        self._text = "".join(sorted(set(words)))
        self._length = length
        self._starts = range(0, len(self._text), length)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) != self._length:
            return False
        return self._at(bisect_left(self._starts, word, key=self._at) * self._length) == word

    def __iter__(self) -> Iterator[str]:
        return map(self._at, self._starts)

    def __len__(self) -> int:
        return len(self._starts)

    @classmethod
    def _from_iterable(cls, words: Iterable[str]) -> frozenset[str]:  # type: ignore[override]
        return frozenset(words)

    def _at(self, start: int) -> str:
        return self._text[start : start + self._length]
