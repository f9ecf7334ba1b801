"""The languages that can be played: each is a folder with a `language.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from engine.language import Language
from engine.words import Refusal

ENGLISH = "en"
FOLDERS = {
    file.parent.name: file.parent for file in sorted(Path(__file__).parent.glob("*/language.toml"))
}


@cache
def load(code: str) -> Language:
    """The language with a code. Its words are not read."""
    if code not in FOLDERS:
        raise Refusal(f"There is no language {code[:20]!r}. Choose from {', '.join(FOLDERS)}.")
    table = tomllib.loads((FOLDERS[code] / "language.toml").read_text("utf-8"))
    table = {
        key: tuple(value) if isinstance(value, list) else value for key, value in table.items()
    }
    return Language(code, **table)
