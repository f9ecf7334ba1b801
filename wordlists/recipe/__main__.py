"""The command that rewrites the lists and licences in the languages' folders."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.language import Language
from wordlists import languages
from wordlists.recipe import frequency
from wordlists.recipe.build import build, packages
from wordlists.recipe.labelled import read_labels
from wordlists.recipe.packages import RecipeError, fetch, require_tools
from wordlists.recipe.sources import SOURCES

OUTPUT = Path(__file__).parent.parent
CODES = (languages.ENGLISH, *SOURCES)


def rebuild(output: Path, codes: Sequence[str]) -> None:
    """Write the lists and their licences. Nothing is written unless every package is sound."""
    if unknown := [code for code in codes if code not in CODES]:
        raise RecipeError(f"There is no recipe for {unknown[0]!r}. Choose from {', '.join(CODES)}.")
    labels = {language: read_labels(language) for language in map(languages.load, codes)}
    require_tools()
    with tempfile.TemporaryDirectory() as folder:
        for language in labels:
            for package in packages(language.code):
                fetch(package, Path(folder))
        built = {language: build(Path(folder), language, labels[language]) for language in labels}
    for language, files in built.items():
        for name, content in files.items():
            path = output / language.code / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        for length in language.lengths:
            print(_row(language, length, files))


def _row(language: Language, length: int, files: Mapping[str, bytes]) -> str:
    """A row of the tables in docs/word-lists.md."""
    answers, guesses = (
        files[f"{kind}-{length}.txt"].decode().split() for kind in ("answers", "guesses")
    )
    counts = f"{len(answers):,} | {len(guesses):,}"
    if language.code == languages.ENGLISH:
        return f"| {length} | {counts} |"
    folded = set(map(language.fold, guesses))
    found = frequency.coverage(language, frequency.read(language.code), folded)
    shares = f"{found.uses:.1%} | {found.top:.1%} | {found.words:.1%}"
    return f"| `{language.code}` | {language.name} | {counts} | {shares} |"


if __name__ == "__main__":
    try:
        rebuild(OUTPUT, sys.argv[1:] or CODES)
    except RecipeError as error:
        sys.exit(str(error))
