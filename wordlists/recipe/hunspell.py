"""Listing the short words of a Hunspell dictionary, which only stores stems and affix rules."""

import unicodedata
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

# A form can be shorter than its stem, as Italian "mangi" is than "mangiare".
_SLACK = 5


def read(path: Path, length: int, wanted: Callable[[str], bool]) -> tuple[set[str], set[str]]:
    """The wanted stems, and all wanted forms, of at most `length` letters. `path` has no suffix."""
    dictionary = import_module("spylls.hunspell").Dictionary.from_files(str(path))
    aff = dictionary.aff
    unusable = {aff.ONLYINCOMPOUND, aff.FORBIDDENWORD}
    entries = [
        entry
        for entry in dictionary.dic.words
        if len(entry.stem) <= length + _SLACK and not unusable & entry.flags
    ]
    forms = {_plain(word) for entry in entries for word in _forms(entry, aff, length)}
    # Affixes are applied loosely, so the spelling checker has the last word.
    forms = {word for word in forms if wanted(word) and dictionary.lookup(word)}
    return forms & {_plain(entry.stem) for entry in entries}, forms


def _plain(word: str) -> str:
    # The Dutch dictionary stores ij as one character.
    return unicodedata.normalize("NFKC", word)


def _forms(entry: Any, aff: Any, length: int) -> Iterator[str]:
    words = {entry.stem}
    for word, further in _suffixed(entry.stem, entry.flags, aff, length):
        words.add(word)
        words.update(twice for twice, _ in _suffixed(word, further, aff, length))
    yield from words
    for flag in entry.flags:
        for rule in aff.PFX.get(flag, ()):
            for word in words:
                if word.startswith(rule.strip) and rule.cond_regexp.search(word):
                    yield rule.add + word.removeprefix(rule.strip)


def _suffixed(word: str, flags: set[str], aff: Any, length: int) -> Iterator[tuple[str, set[str]]]:
    for flag in flags:
        for rule in aff.SFX.get(flag, ()):
            short = len(word) - len(rule.strip) + len(rule.add) <= length
            if short and word.endswith(rule.strip) and rule.cond_regexp.search(word):
                yield word.removesuffix(rule.strip) + rule.add, rule.flags
