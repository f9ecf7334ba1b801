"""Turning the unpacked packages into the shipped files."""

from pathlib import Path

from wordlists.recipe import rules, sources
from wordlists.recipe.inflections import Lexicon
from wordlists.recipe.labelled import Labels
from wordlists.recipe.packages import PACKAGES


def build(root: Path, labels: Labels) -> dict[str, bytes]:
    """The content of each shipped file, by its path within the language's folder."""
    dictionary = sources.scowl(root, rules.GUESS_LEVEL, sources.ALL_SPELLINGS)
    dictionary |= sources.word_list(root)
    lexicon = Lexicon(*(sources.wordnet(root, part) for part in ("noun", "verb", "adj")))
    files = {}
    for length, level in rules.ANSWER_LEVELS.items():
        common = sources.scowl(root, level, sources.AMERICAN)
        files[f"answers-{length}.txt"] = _lines(rules.answers(common, lexicon, labels, length))
        files[f"guesses-{length}.txt"] = _lines(rules.guesses(dictionary, labels, length))
    for package in PACKAGES:
        files[f"licenses/{package.name}.txt"] = (root / package.licence).read_bytes()
    return files


def _lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode("ascii")
