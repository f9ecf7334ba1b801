"""The model-labelled words that correct the sources and the filters."""

import re
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

from wordlists.recipe.packages import RecipeError

FOLDER = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Labels:
    """Words to take out of, and put into, the guesses and the answers."""

    slurs: Set[str]
    extra_guesses: Set[str]
    not_answers: Set[str]
    extra_answers: Set[str]


def read_labels(folder: Path = FOLDER) -> Labels:
    """The four label files of a folder."""
    return Labels(
        slurs=_read(folder / "slurs.txt"),
        extra_guesses=_read(folder / "extra-guesses.txt"),
        not_answers=_read(folder / "not-answers.txt"),
        extra_answers=_read(folder / "extra-answers.txt"),
    )


def _read(path: Path) -> set[str]:
    words = re.sub("#.*", "", path.read_text("utf-8")).split()
    for word in words:
        if not re.fullmatch("[a-z]{4,8}", word):
            raise RecipeError(f"{path.name} has {word!r}, which is not 4 to 8 letters from a to z.")
    return set(words)
