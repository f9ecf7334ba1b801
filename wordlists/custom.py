"""Reading an admin's own list, which may be a whole system dictionary."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from io import BytesIO
from pathlib import Path

from engine.language import Language
from wordlists.formats import entries
from wordlists.packed import PackedList
from wordlists.textfile import FileError, read_text

log = logging.getLogger(__name__)

MAX_MEGABYTES = 16
_CAPITALISES_NOUNS = ("de",)


class Cause(Enum):
    """Why an entry is left out."""

    LENGTH = "are not of {shortest} to {longest} letters"
    APOSTROPHE = "have an apostrophe"
    CAPITALS = "have capitals, which beside lower-case words mark a name or an abbreviation"
    SYMBOLS = "have digits, spaces or symbols"
    ALPHABET = "have letters outside the alphabet of {language}"


def read_words(path: Path, lengths: range, language: Language) -> dict[int, Sequence[str]]:
    """The real spellings of a file's playable words, sorted, by their length when folded."""
    sieve = _Sieve(lengths, language)
    sieve.sift(read_text(path, max_megabytes=MAX_MEGABYTES), path)
    sieve.require_enough(path)
    words: dict[int, Sequence[str]] = {
        length: PackedList(
            _lines(sieve.kept.pop(length)), language.most_keys(length), language.fold
        )
        for length in sorted(sieve.kept)
    }
    counts = ", ".join(f"{len(words[length])} of {length} letters" for length in words)
    kept = sum(map(len, words.values()))
    log.info("Kept %d of the %d words in %s (%s)", kept, sieve.total, path, counts)
    for cause, count in sieve.left_out.most_common():
        log.info("Left out %d that %s, such as %s", count, sieve.say(cause), sieve.examples[cause])
    return words


class _Sieve:
    """Sorts a file's entries into the words that are kept and a count of the rest."""

    def __init__(self, lengths: range, language: Language) -> None:
        self._lengths, self._language = lengths, language
        self.total = 0
        self.kept: dict[int, BytesIO] = defaultdict(BytesIO)
        self.left_out: Counter[Cause] = Counter()
        self.examples: dict[Cause, str] = {}

    def sift(self, text: str, path: Path) -> None:
        # Capitals mark names and abbreviations only in a list that also has ordinary words.
        mixed = any(self._is_ordinary(entry) and entry.isalpha() for entry in entries(text, path))
        for entry in entries(text, path):
            self.total += 1
            word, ordinary = self._language.fold(entry[:100]), self._is_ordinary(entry)
            if cause := self._cause(word) or (Cause.CAPITALS if mixed and not ordinary else None):
                self.left_out[cause] += 1
                self.examples.setdefault(cause, entry[:40])
            else:
                spelling = entry if ordinary else self._language.lower(entry)
                self.kept[len(word)].write(f"{spelling}\n".encode())

    def require_enough(self, path: Path) -> None:
        """Refuse a misread file. Any dictionary has long words, possessives and some names."""
        left_out, kept = self.left_out, self.total - self.left_out.total()
        if 2 * (left_out[Cause.SYMBOLS] + left_out[Cause.ALPHABET]) > self.total:
            cause = max(Cause.SYMBOLS, Cause.ALPHABET, key=left_out.__getitem__)
        elif left_out[Cause.CAPITALS] > 3 * kept:
            cause = Cause.CAPITALS
        elif kept:
            return
        elif left_out:
            cause = max(left_out, key=left_out.__getitem__)
        else:
            raise FileError(f"{path} has no usable words. It needs one word a line.")
        raise FileError(
            f"{path} has {'too few' if kept else 'no'} usable words: {left_out[cause]:,} of the "
            f"{self.total:,} entries {self.say(cause)}, such as {self.examples[cause]!r}. "
            "It needs one word a line, in lower case."
        )

    def say(self, cause: Cause) -> str:
        return cause.value.format(
            shortest=self._lengths[0], longest=self._lengths[-1], language=self._language.name
        )

    def _cause(self, word: str) -> Cause | None:
        if not self._language.foreign(word):
            return None if len(word) in self._lengths else Cause.LENGTH
        if word.isalpha():
            return Cause.ALPHABET
        return (
            Cause.APOSTROPHE if word.replace("'", "").replace("’", "").isalpha() else Cause.SYMBOLS
        )

    def _is_ordinary(self, entry: str) -> bool:
        return entry.islower() or (self._language.code in _CAPITALISES_NOUNS and entry.istitle())


def _lines(file: BytesIO) -> Iterator[str]:
    with file:
        file.seek(0)
        yield from (line[:-1].decode() for line in file)
