"""The command that rewrites `wordlists/en`."""

import sys
import tempfile
from pathlib import Path

from wordlists.recipe.build import build
from wordlists.recipe.labelled import read_labels
from wordlists.recipe.packages import PACKAGES, RecipeError, fetch, require_tools

OUTPUT = Path(__file__).parent.parent / "en"


def rebuild(output: Path) -> None:
    """Write the lists and their licences. Nothing is written unless every package is sound."""
    labels = read_labels()
    require_tools()
    with tempfile.TemporaryDirectory() as folder:
        for package in PACKAGES:
            fetch(package, Path(folder))
        files = build(Path(folder), labels)
    for name, content in files.items():
        path = output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"{name}: {len(content.splitlines()):,} lines")


if __name__ == "__main__":
    try:
        rebuild(OUTPUT)
    except RecipeError as error:
        sys.exit(str(error))
