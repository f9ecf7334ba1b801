"""What earlier rows have shown, in words: the rule of hard mode, and clues that a guess ignores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.scoring import Mark, Row

_NUMBERS = {2: "two", 3: "three", 4: "four"}


def ordinal(position: int) -> str:
    """A place in a word, counted from 0, as players say it: 1st, 2nd, 3rd."""
    return f"{position + 1}{('st', 'nd', 'rd')[position] if position < 3 else 'th'}"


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
    moved = {at: letter for at, letter in sorted(placed(rows).items()) if guess[at] != letter}
    lacks = [f"{letter.upper()} as the {ordinal(at)} letter" for at, letter in moved.items()]
    for letter, times in revealed(rows).items():
        if guess.count(letter) + list(moved.values()).count(letter) < times:
            lacks.append(_copies(letter, times))
    return lacks


def ignored_clue(rows: Sequence[Row], guess: str) -> str | None:
    """One sentence on a clue that rules the guess out as the answer, if there is one."""
    if lacks := missing(rows, guess):
        return f"The word was known to have {lacks[0]}."
    known = revealed(rows)
    for row in rows:
        for position, (letter, mark) in enumerate(row.tiles()):
            if mark is Mark.ABSENT and guess.count(letter) > known[letter]:
                if not known[letter]:
                    return f"{letter.upper()} was already ruled out."
                times = _NUMBERS.get(known[letter], "one")
                return f"The word was known to have only {times} of the letter {letter.upper()}."
            if mark is not Mark.IN_PLACE and guess[position] == letter:
                return f"{letter.upper()} was already ruled out as the {ordinal(position)} letter."
    return None


def _copies(letter: str, times: int) -> str:
    if times == 1:
        return f"the letter {letter.upper()}"
    return f"{_NUMBERS.get(times, times)} {letter.upper()}s"
