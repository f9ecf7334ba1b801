"""A server's own words for an event: which of them can be played, and why the rest cannot."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.language import Language
from engine.text import _, later, number
from engine.words import JOINED, Refusal
from model.events import LENGTHS, Word
from wordlists import formats, layouts
from wordlists.cells import Entry
from wordlists.layouts import Layout, SeveralColumns
from wordlists.shelf import Shelf
from wordlists.tables import StrayQuote
from wordlists.textfile import MEGABYTE, FileError, decode

MAX_WORDS = 5000
MAX_CLUE = 100
NO_WORDS = later(
    "The pack has no word that can be played. Send one word a line, with any clue after a comma."
)
UNPRINTABLE = later("The bot would have to publish that, so please choose other words.")
_EXAMPLES, _LONGEST_EXAMPLE = 8, 30
_WORD = re.compile(r"[^\W_]+")


class Cause(Enum):
    """Why an entry is left out, or loses its clue or the end of it."""

    TITLE = auto()
    SYMBOLS = auto()
    ALPHABET = auto()
    LENGTH = auto()
    REFUSED = auto()
    REPEAT = auto()
    CLUE_TELLS = auto()
    CLUE_REFUSED = auto()
    CLUE_LONG = auto()


class Dropped(NamedTuple):
    """How many entries have a cause, and the first few that give away no word of the pack."""

    cause: Cause
    entries: int
    examples: Sequence[str]


class Pack(NamedTuple):
    """What was understood of a pack."""

    words: Sequence[Word]
    dropped: Sequence[Dropped]
    layout: Layout


def require_small(size: int) -> None:
    """Refuse a file by its size in bytes."""
    if size > MEGABYTE:
        raise Refusal(_("That file is larger than 1 MB, which is the most that a pack can be."))


def text_of(data: bytes) -> str:
    """The text of a pack's file."""
    require_small(len(data))
    if (text := decode(data)) is None:
        raise Refusal(_("That file is not plain text. Save it as CSV or as text, in UTF-8."))
    return text


def read(text: str, shelf: Shelf, code: str, titles: Collection[str] = ()) -> Pack:
    """A pack in a language. `titles` are what its first line may say, if that is no word."""
    language = shelf[code].language
    barred, unprintable = shelf.refused(code) | shelf[code].excluded, shelf[code].refused()
    kept: dict[str, Word] = {}
    dropped: dict[Cause, list[str]] = defaultdict(list)
    layout, entries = _within_limit(text, {title.casefold() for title in titles})
    for entry in entries:
        word = language.fold(entry.word)
        cause = _fault(entry, word, language) or (Cause.REFUSED if word in barred else None)
        if not cause and word in kept:
            cause = Cause.REPEAT
        elif not cause:
            clue, cause = _clue(entry.clue, word, language, unprintable)
            fits = len(entry.word) <= language.most_keys(len(word))
            kept[word] = Word(word, entry.word if fits else word, clue)
        if cause:
            dropped[cause].append(entry.word)
    return Pack(
        list(kept.values()),
        [
            Dropped(cause, len(dropped[cause]), _examples(dropped[cause], kept, language))
            for cause in Cause
            if cause in dropped
        ],
        layout,
    )


def words_in(text: str, language: Language) -> set[str]:
    """The folded words of a clue or a name."""
    text = unicodedata.normalize("NFC", text)
    return set(map(language.fold, (*_WORD.findall(text), *JOINED.findall(text))))


def without(clue: str, words: Container[str], language: Language) -> str:
    """A clue with a blank in place of each of some folded words."""
    for word in (JOINED, _WORD):
        clue = word.sub(lambda said: "•••" if language.fold(said[0]) in words else said[0], clue)
    return clue


def _within_limit(text: str, titles: Collection[str]) -> tuple[Layout, list[Entry]]:
    try:
        layout, entries = _entries(text, titles)
        found = list(islice(entries, 2 * MAX_WORDS + 1))
    except SeveralColumns:
        raise Refusal(
            _("Several columns could be the words. Give the right one the heading `Word`.")
        ) from None
    except StrayQuote as stray:
        raise Refusal(
            _(
                "The pack cannot be read as a table. Look for a stray quotation mark in row {row} "
                "or above it.",
                row=number(stray.line),
            )
        ) from None
    except FileError:
        raise Refusal(
            _("That JSON is broken, or has more than one list of words. Send one word a line.")
        ) from None
    if sum(not entry.is_title for entry in found) > MAX_WORDS or len(found) > 2 * MAX_WORDS:
        raise Refusal(
            _("The pack has more than {most} words, which is the limit.", most=number(MAX_WORDS))
        )
    return layout, found


def _entries(text: str, titles: Collection[str]) -> tuple[Layout, Iterator[Entry]]:
    if formats.is_json(text):
        return Layout(), map(Entry, formats.entries(text, Path()))
    return layouts.read(text, titles)


def _fault(entry: Entry, word: str, language: Language) -> Cause | None:
    if entry.is_title:
        return Cause.TITLE
    if not word.isalpha():
        return Cause.SYMBOLS
    if language.foreign(word):
        return Cause.ALPHABET
    return None if len(word) in LENGTHS else Cause.LENGTH


def _clue(
    text: str, word: str, language: Language, unprintable: set[str]
) -> tuple[str | None, Cause | None]:
    clue, cause = " ".join(text.split()), None
    if len(clue) > MAX_CLUE:
        clue, cause = f"{clue[: MAX_CLUE - 1]}…", Cause.CLUE_LONG
    if word in (said := words_in(clue, language)):
        return None, Cause.CLUE_TELLS
    return (None, Cause.CLUE_REFUSED) if said & unprintable else (clue or None, cause)


def _examples(entries: list[str], kept: Collection[str], language: Language) -> list[str]:
    def tells(entry: str) -> bool:
        folded = "".join(filter(str.isalpha, language.fold(entry)))
        parts = (folded[at : at + size] for size in LENGTHS for at in range(len(folded)))
        return any(part in kept for part in parts)

    first = (" ".join(entry[:_LONGEST_EXAMPLE].split()) for entry in entries[: 10 * _EXAMPLES])
    fit = (entry for entry in dict.fromkeys(first) if entry and entry.isprintable())
    return [entry for entry in fit if not tells(entry)][:_EXAMPLES]
