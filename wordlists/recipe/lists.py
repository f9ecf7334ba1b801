"""Turning a language's candidates and labels into its list files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.language import Language
from wordlists.recipe.labelled import Labels


@dataclass(frozen=True)
class Candidates:
    """What the sources offer: the real spelling of each word, by its folded form."""

    guesses: Mapping[str, str]
    answers: Mapping[str, str]


def files(language: Language, candidates: Candidates, labels: Labels) -> dict[str, bytes]:
    """The content of each list file, by its name. A removal wins over an addition."""
    barred = {*labels.not_answers, *labels.slurs, *labels.refused}
    answers = _without({**candidates.answers, **labels.extra_answers}, barred)
    guesses = {**candidates.guesses, **labels.extra_guesses, **labels.extra_answers, **answers}
    lists = {"answers": answers, "guesses": _without(guesses, labels.slurs)}
    return {"refused.txt": _lines(sorted({*labels.slurs, *labels.refused}))} | {
        f"{kind}-{length}.txt": _lines(words[word] for word in sorted(words) if len(word) == length)
        for kind, words in lists.items()
        for length in language.lengths
    }


def _without(words: Mapping[str, str], removed: Iterable[str]) -> dict[str, str]:
    return {word: words[word] for word in words.keys() - removed}


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()
