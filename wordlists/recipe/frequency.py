"""How often words are written, from wordfreq, and how many of the frequent ones a list has."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import dataclass
from importlib import import_module, metadata

from engine.language import Language

FREQUENT = 1e-6
"""Once in a million words, which is 3 on the Zipf scale."""
TOP = 1000


@dataclass(frozen=True)
class Coverage:
    """Shares of the `TOP` words, of all uses of frequent words, and of the frequent words."""

    top: float
    uses: float
    words: float


def read(code: str) -> Mapping[str, float]:
    """Each word's share of running text, by its case-folded spelling."""
    shares: Mapping[str, float] = import_module("wordfreq").get_frequency_dict(code)
    return shares


def notice() -> bytes:
    """wordfreq's own statement of its licence and sources."""
    readme = metadata.distribution("wordfreq").read_text("METADATA") or ""
    return readme[readme.index("## License") :].encode()


def coverage(language: Language, shares: Mapping[str, float], guesses: Set[str]) -> Coverage:
    """How many frequent words are among the folded guesses. Names and foreign words count too."""
    frequent: Counter[str] = Counter()
    for spelling, share in shares.items():
        word = language.fold(spelling)
        if share >= FREQUENT and len(word) in language.lengths and not language.foreign(word):
            frequent[word] += round(share * 1e9)
    top = sorted(frequent, key=lambda word: (-frequent[word], word))[:TOP]
    known = frequent.keys() & guesses
    return Coverage(
        top=len(known.intersection(top)) / len(top),
        uses=sum(frequent[word] for word in known) / frequent.total(),
        words=len(known) / len(frequent),
    )
