"""What earlier rows have shown, in words: the rule of hard mode, and clues that a guess ignores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.scoring import Mark, Row
from engine.text import _, later
from engine.words import capitals

_ORDINALS = (
    # Translators: an ordinal is only ever used of a letter in a word.
    later("1st"),
    later("2nd"),
    later("3rd"),
    later("4th"),
    later("5th"),
    later("6th"),
    later("7th"),
    later("8th"),
    later("9th"),
    later("10th"),
)


def ordinal(position: int) -> str:
    """A place in a word, counted from 0, as players say it: 1st, 2nd, 3rd."""
    return _(_ORDINALS[position]) if position < len(_ORDINALS) else f"{position + 1}th"


def placed(rows: Iterable[Row]) -> dict[int, str]:
    """The letters known to be in place, by position."""
    return {
        position: letter
        for row in rows
        for position, (letter, mark) in enumerate(row.tiles())
        if mark is Mark.IN_PLACE
    }


def revealed(rows: Iterable[Row]) -> Counter[str]:
    """How many times, at least, each letter is known to be in the answer."""
    known: Counter[str] = Counter()
    for row in rows:
        known |= Counter(letter for letter, mark in row.tiles() if mark is not Mark.ABSENT)
    return known


def missing(rows: Sequence[Row], guess: str) -> list[str]:
    """What hard mode demands and the guess lacks, such as "C as the 1st letter" or "two Ls"."""
    moved, too_few = _lacking(rows, guess)
    lacks = [
        # Translators: an item in the list of what a guess needs in hard mode.
        _("{letter} as the {nth} letter", letter=capitals(letter), nth=ordinal(at))
        for at, letter in moved.items()
    ]
    return lacks + [_copies(capitals(letter), times) for letter, times in too_few.items()]


def ignored_clue(rows: Sequence[Row], guess: str) -> str | None:
    """One sentence on a clue that rules the guess out as the answer, if there is one."""
    if lacks := missing(rows, guess):
        return _("The word was known to have {letters}.", letters=lacks[0])
    known = revealed(rows)
    for row in rows:
        for at, (letter, mark) in enumerate(row.tiles()):
            if mark is Mark.ABSENT and guess.count(letter) > known[letter]:
                return _no_more(capitals(letter), known[letter])
            if mark is not Mark.IN_PLACE and guess[at] == letter:
                return _(
                    "{letter} was already ruled out as the {nth} letter.",
                    letter=capitals(letter),
                    nth=ordinal(at),
                )
    return None


def _lacking(rows: Sequence[Row], guess: str) -> tuple[dict[int, str], dict[str, int]]:
    moved = {at: letter for at, letter in sorted(placed(rows).items()) if guess[at] != letter}
    return moved, {
        letter: times
        for letter, times in revealed(rows).items()
        if guess.count(letter) + list(moved.values()).count(letter) < times
    }


def _copies(letter: str, times: int) -> str:
    spelt = (
        # Translators: an item in the list of what a guess needs in hard mode.
        later("the letter {letter}"),
        later("two {letter}s"),
        later("three {letter}s"),
        later("four {letter}s"),
    )
    return _(spelt[times - 1], letter=letter) if times <= len(spelt) else f"{times} {letter}s"


def _no_more(letter: str, times: int) -> str:
    if not times:
        return _("{letter} was already ruled out.", letter=letter)
    if times == 1:
        return _("The word was known to have only one of the letter {letter}.", letter=letter)
    return _("The word was known to have only {letters}.", letters=_copies(letter, times))
