"""Reading WordNet, for parts of speech and for capitalised words that are not mere names."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The first word of each synset whose kinds count. An instance is a name, as Einstein is of person.
_KINDS = {
    "person", "people", "ethnic_group", "natural_language", "artificial_language", "religion",
    "sacred_text", "calendar_day", "calendar_month", "day",
}  # fmt: skip
_KINDS_WITH_INSTANCES = {"sacred_text"}


@dataclass(frozen=True)
class _Synset:
    offset: str
    words: list[str]
    kinds: list[str]
    instances: list[str]


def headwords(folder: Path, part_of_speech: str) -> set[str]:
    """The headwords for `noun`, `verb` or `adj`."""
    return {fields[0] for fields in _rows(folder, f"index.{part_of_speech}")}


def capitalised(folder: Path) -> set[str]:
    """Days, months, peoples, languages, religions, their books, and adjectives like Arabian."""
    nouns = {synset.offset: synset for synset in _synsets(folder, "noun")}
    found = list(_synsets(folder, "adj"))
    for synset in nouns.values():
        if synset.words[0] in _KINDS:
            found += _below(synset, nouns, synset.words[0] in _KINDS_WITH_INSTANCES)
    return {word for synset in found for word in synset.words if word.istitle()}


def _below(synset: _Synset, nouns: dict[str, _Synset], instances: bool) -> Iterator[_Synset]:
    yield synset
    for offset in synset.kinds + (synset.instances if instances else []):
        yield from _below(nouns[offset], nouns, instances)


def _synsets(folder: Path, part_of_speech: str) -> Iterator[_Synset]:
    for offset, _, _, count, *rest in _rows(folder, f"data.{part_of_speech}"):
        end = 2 * int(count, 16)
        links = rest[end + 1 : end + 1 + 4 * int(rest[end])]
        pointers = list(zip(links[::4], links[1::4], strict=True))
        yield _Synset(
            offset,
            [word.partition("(")[0] for word in rest[:end:2]],
            [target for symbol, target in pointers if symbol == "~"],
            [target for symbol, target in pointers if symbol == "~i"],
        )


def _rows(folder: Path, name: str) -> list[list[str]]:
    lines = (folder / "usr/share/wordnet" / name).read_text("utf-8").splitlines()
    # The licence heads each file, indented.
    return [line.split() for line in lines if not line.startswith(" ")]
