"""The command that rewrites the lists and licences in the languages' folders."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.language import Language
from wordlists import languages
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
        print(language.code, counts(language, files))


def counts(language: Language, files: Mapping[str, bytes]) -> str:
    """Its cells in the table of docs/languages.md: the answers of each length, and all guesses."""
    answers, guesses = (
        [len(files[f"{kind}-{length}.txt"].split()) for length in language.lengths]
        for kind in ("answers", "guesses")
    )
    return f"| {' / '.join(f'{count:,}' for count in answers)} | {sum(guesses):,} |"


if __name__ == "__main__":
    try:
        rebuild(OUTPUT, sys.argv[1:] or CODES)
    except RecipeError as error:
        sys.exit(str(error))
