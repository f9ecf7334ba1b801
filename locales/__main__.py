"""`make locales`: bring each catalogue up to date with the source, and compile it.

Name a language's code to begin a catalogue for it.
"""

import ast
import io
import re
import sys
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from locales import COMPILED, FOLDER

_PACKAGES = ("bot", "cli", "engine", "model", "wordlists")
_MESSAGES = {"_": 1, "later": 1, "plural": 2}
"""The functions that take messages, and how many."""

_NOTE = re.compile(r"# Translators: (.*)\n(?: *later\(.*\n)*\Z")


def template() -> Catalog:
    """Every message in the source. Babel's own extractor misses calls in f-strings before 3.12."""
    found, root = Catalog(), FOLDER.parent
    for file in sorted(file for package in _PACKAGES for file in (root / package).rglob("*.py")):
        source = file.read_text("utf-8")
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            arguments = call.args[: _MESSAGES.get(ast.unparse(call.func), 0)]
            if texts := [str(each.value) for each in arguments if isinstance(each, ast.Constant)]:
                above = "".join(source.splitlines(keepends=True)[: call.lineno - 1])
                found.add(
                    tuple(texts) if texts[1:] else texts[0],
                    locations=[(file.relative_to(root).as_posix(), 0)],
                    auto_comments=_NOTE.findall(above),
                )
    return found


def source_of(code: str) -> Path:
    """The file that a translator edits."""
    return FOLDER / code / "LC_MESSAGES" / "messages.po"


def read(code: str) -> Catalog:
    """A language's catalogue, or an empty one."""
    if not source_of(code).exists():
        return Catalog(code, project="wordle-bot", fuzzy=False, header_comment="")
    with source_of(code).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """A catalogue as the bot reads it."""
    binary = io.BytesIO()
    mofile.write_mo(binary, catalogue)
    return binary.getvalue()


def main(new: list[str]) -> None:
    messages = template()
    for code in dict.fromkeys([*COMPILED, *new]):
        catalogue = read(code)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        source_of(code).parent.mkdir(parents=True, exist_ok=True)
        with source_of(code).open("wb") as file:
            pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        source_of(code).with_suffix(".mo").write_bytes(compiled(read(code)))
        missing = sum(not all(m.string or [""]) for m in catalogue if m.id)
        print(f"{code}: {len(catalogue) - missing} of {len(catalogue)} messages translated")


if __name__ == "__main__":
    main(sys.argv[1:])
