"""The model-labelled words that correct the sources and the filters."""

import re
import unicodedata
from collections.abc import Container, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from engine.language import Language
from model.events import LENGTHS
from wordlists.recipe.packages import RecipeError

FOLDER = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Labels:
    """Removals as folded words, and additions as spellings by their folded form."""

    slurs: Set[str]
    refused: Set[str]
    not_answers: Set[str]
    extra_guesses: Mapping[str, str]
    extra_answers: Mapping[str, str]


def read_labels(language: Language, folder: Path = FOLDER) -> Labels:
    """A language's label files. One that is absent has no words."""

    def read(name: str, lengths: Container[int]) -> dict[str, str]:
        return _read(folder / language.code / f"{name}.txt", language, lengths)

    return Labels(
        slurs=set(read("slurs", LENGTHS)),
        refused=set(read("refused", LENGTHS)),
        not_answers=set(read("not-answers", language.lengths)),
        extra_guesses=read("extra-guesses", language.lengths),
        extra_answers=read("extra-answers", language.lengths),
    )


def _read(path: Path, language: Language, lengths: Container[int]) -> dict[str, str]:
    text = unicodedata.normalize("NFC", path.read_text("utf-8")) if path.exists() else ""
    words = {language.fold(word): word for word in re.sub("#.*", "", text).split()}
    wrong = [words[word] for word in words if language.foreign(word) or len(word) not in lengths]
    if wrong:
        raise RecipeError(
            f"{language.code}/{path.name} has words of the wrong length or alphabet: "
            + " ".join(wrong)
        )
    return words
