"""Words of one length, in a tenth of the memory that separate strings take."""

import heapq
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import groupby, islice, pairwise
from typing import Any

RUN = 2000
"""How many words are held as separate strings while a list is sorted."""

Fold = Callable[[str], str]


class PackedWords(Set[str]):
    """Words of one length, sorted into one string and found by bisection."""

    def __init__(self, words: Iterable[str], length: int) -> None:
        self._text = _pack(words, length, str)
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


class PackedList(Sequence[str]):
    """One spelling of each folded word, the first given, in the order of the folded words.

    `length` is the room for each. A longer spelling is kept folded.
    """

    def __init__(self, spellings: Iterable[str], length: int, fold: Fold = str) -> None:
        self._text = _pack(spellings, length, fold)
        self._length = length

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        start = range(len(self))[index] * self._length
        return self._text[start : start + self._length].rstrip()

    def __iter__(self) -> Iterator[str]:
        return _unpack(self._text, self._length)

    def __len__(self) -> int:
        return len(self._text) // self._length


class PackedSpellings(Mapping[str, str]):
    """Real spellings under their folded words."""

    def __init__(self, spellings: Iterable[str], length: int, fold: Fold) -> None:
        self._spellings: Sequence[str] = PackedList(spellings, length, fold)
        self._fold = fold

    def __getitem__(self, word: str) -> str:
        index = bisect_left(self._spellings, word, key=self._fold)
        if index == len(self) or self._fold(self._spellings[index]) != word:
            raise KeyError(word)
        return self._spellings[index]

    def __iter__(self) -> Iterator[str]:
        return map(self._fold, self._spellings)

    def __len__(self) -> int:
        return len(self._spellings)


def _pack(words: Iterable[str], length: int, fold: Fold) -> str:
    """Sort words into one string, a run at a time. A spelling such as "weiß" is padded."""

    def joined(run: Iterable[str]) -> str:
        return "".join(
            [(word if len(word) <= length else fold(word)).ljust(length) for word in run]
        )

    def distinct(ordered: Iterable[str]) -> Iterator[str]:
        return (next(same) for _, same in groupby(ordered, fold))

    runs = [joined(distinct(sorted(run, key=fold))) for run in _runs(words)]
    if any(fold(a[-length:].rstrip()) >= fold(b[:length].rstrip()) for a, b in pairwise(runs)):
        merged = heapq.merge(*(_unpack(run, length) for run in runs), key=fold)
        runs = list(map(joined, _runs(distinct(merged))))
    return "".join(runs)


def _runs(words: Iterable[str]) -> Iterator[list[str]]:
    remaining = iter(words)
    while run := list(islice(remaining, RUN)):
        yield run


def _unpack(text: str, length: int) -> Iterator[str]:
    return (text[start : start + length].rstrip() for start in range(0, len(text), length))
