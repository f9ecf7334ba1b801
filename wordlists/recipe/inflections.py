"""Spotting regular inflections, which make poor answers."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Lexicon:
    """Headwords by part of speech."""

    nouns: Set[str]
    verbs: Set[str]
    adjectives: Set[str]

    def is_inflection(self, word: str) -> bool:
        """Whether a word looks like a form in -s, -ed, -ing, -er or -est of another."""
        if word.endswith("s"):
            return self._is_s_form(word)
        if word.endswith("ed"):
            return not word.endswith("eed") or word[:-1] in self.verbs
        if word.endswith("ing"):
            return _has_stem(word, "ing", self.verbs)
        if word in self.nouns or word in self.verbs:
            return False
        return any(_has_stem(word, suffix, self.adjectives) for suffix in ("er", "est"))

    def _is_s_form(self, word: str) -> bool:
        # WordNet lacks the stems of many plurals, so any other final -s counts as one.
        if word.endswith(("us", "is")):
            return word[:-1] in self.nouns or word[:-1] in self.verbs
        return not word.endswith("ss")


def _has_stem(word: str, suffix: str, headwords: Set[str]) -> bool:
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return False
    stems = {stem, stem + "e"}
    if stem[-1] == stem[-2] or stem.endswith("ck"):
        stems.add(stem[:-1])
    if stem[-1] == "i":
        stems.add(stem[:-1] + "y")
    if stem[-1] == "y":
        stems.add(stem[:-1] + "ie")
    return any(candidate in headwords for candidate in stems)
