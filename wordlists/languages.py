"""The languages that can be played: each is a folder with a `language.toml`."""

import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from engine.language import Language
from engine.text import _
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


def label(code: str) -> str:
    """A language's own name, and its English one."""
    language = load(code)
    return " · ".join(filter(None, (language.name, language.english_name)))


def matching(typed: str) -> list[str]:
    """The languages whose code or name has some text. One that is called exactly so comes first."""
    wanted = _plain(typed)
    found = [code for code in FOLDERS if any(wanted in name for name in _names(code))]
    return sorted(found, key=lambda code: wanted not in _names(code))


def find(typed: str) -> str:
    """The code of the language that was chosen, or typed by its name or enough of that."""
    if typed in FOLDERS:
        return typed
    found = matching(typed)
    if found and (len(found) == 1 or _plain(typed) in _names(found[0])):
        return found[0]
    codes = ", ".join(f"`{code}`" for code in FOLDERS)
    raise Refusal(_("The bot has no such language. Choose one of these: {codes}.", codes=codes))


def _names(code: str) -> list[str]:
    return [code, *map(_plain, (label(code), *label(code).split(" · ")))]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
