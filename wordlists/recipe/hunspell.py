"""Listing the short words of a Hunspell dictionary, which only stores stems and affix rules."""

import os
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator, Set
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

# A form can be shorter than its stem, as Italian "mangi" is than "mangiare".
_SLACK = 5


def read(path: Path, length: int) -> tuple[set[str], set[str]]:
    """The stems, and all forms, of at most `length` letters. `path` has no suffix."""
    dictionary = import_module("spylls.hunspell").Dictionary.from_files(str(path))
    aff = dictionary.aff
    unusable = {aff.ONLYINCOMPOUND, aff.FORBIDDENWORD}
    entries = [
        entry
        for entry in dictionary.dic.words
        if len(entry.stem) <= length + _SLACK and not unusable & entry.flags
    ]
    affixes = _Affixes(aff, length)
    forms = {_plain(word) for entry in entries for word in affixes.forms(entry)}
    # Affixes are applied loosely, so the spelling checker has the last word.
    forms = accepted(path, {word for word in forms if len(word) <= length})
    return forms & {_plain(entry.stem) for entry in entries}, forms


def accepted(path: Path, words: Set[str]) -> set[str]:
    """The words that the spelling checker passes, with the compounds that it has rules for."""
    checked = subprocess.run(
        ("hunspell", "-i", "utf-8", "-G", "-d", path),
        input="\n".join(words).encode(),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        check=True,
    )
    return set(checked.stdout.decode().split()) & words


def _plain(word: str) -> str:
    # The Dutch dictionary stores ij as one character.
    return unicodedata.normalize("NFKC", word)


class _Affixes:
    """A dictionary's rules, tried only where the form would be short enough."""

    def __init__(self, aff: Any, length: int) -> None:
        self._aff, self._length = aff, length
        self._suffixes = cache(self._within)

    def forms(self, entry: Any) -> Iterator[str]:
        words = {entry.stem}
        for word, further in self._suffixed(entry.stem, entry.flags):
            words.add(word)
            words.update(twice for twice, _ in self._suffixed(word, further))
        yield from words
        for flag in entry.flags:
            for rule in self._aff.PFX.get(flag, ()):
                for word in words:
                    short = len(word) + _growth(rule) <= self._length
                    if short and word.startswith(rule.strip) and rule.cond_regexp.search(word):
                        yield rule.add + word.removeprefix(rule.strip)

    def _suffixed(self, word: str, flags: Iterable[str]) -> Iterator[tuple[str, set[str]]]:
        for flag in flags:
            for rule in self._suffixes(flag, self._length - len(word)):
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    yield word.removesuffix(rule.strip) + rule.add, rule.flags

    def _within(self, flag: str, room: int) -> list[Any]:
        return [rule for rule in self._aff.SFX.get(flag, ()) if _growth(rule) <= room]


def _growth(rule: Any) -> int:
    return len(rule.add) - len(rule.strip)
