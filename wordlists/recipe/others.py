"""The candidates of every language but English: any attested form, and the frequent base forms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.language import Language
from wordlists import languages
from wordlists.languages import ENGLISH
from wordlists.recipe import corpora, hunspell
from wordlists.recipe.labelled import read_labels
from wordlists.recipe.lists import Candidates
from wordlists.recipe.sources import Sources

FREQUENT = 1e-6
"""Once in a million words, which is 3 on the Zipf scale."""
IN_USE = 2e-7
MOST_ANSWERS = 2200
_QUOTED = 50
"""A word that is this many times commoner in English is quoted from it, and is no loanword."""
_NOISE = re.compile(r"(.)\1\1|^[b-df-hj-np-tv-xz]+$")


@dataclass(frozen=True)
class Evidence:
    """What the sources say of a language's playable words."""

    stems: Set[str]
    """The spelling dictionary's entries, and those of its forms that others come from."""
    forms: Set[str]
    """Every spelling that some dictionary lists."""
    seen: Set[str]
    """Words that no dictionary lists as ordinary: loanwords, compounds, peoples and names."""
    shares: Mapping[str, float]
    base_forms: Mapping[str, str]


def candidates(root: Path, language: Language, sources: Sources) -> Candidates:
    """The guesses and answers before the labels."""
    wanted = partial(playable, language, sources)
    shares, base_forms = corpora.shares(language.code), corpora.base_forms(language.code)
    # Case folding has turned each final sigma into the other one.
    written = set(filter(wanted, (re.sub("σ$", "ς", word) for word in shares)))
    seen = in_use(written, shares, corpora.shares(ENGLISH))
    stems = forms = set(filter(wanted, base_forms))
    if sources.hunspell:
        path = root / sources.hunspell.name / "usr/share/hunspell" / sources.dictionary
        entries, listed = hunspell.read(path, language.most_keys(max(language.lengths)))
        stems = set(filter(wanted, entries | listed.intersection(base_forms.values())))
        forms = forms | set(filter(wanted, listed))
        tried = filter(wanted, written | compounds(entries, shares))
        # With a capital, the checker passes nouns and peoples as well as any other word.
        passed = hunspell.accepted(path, {language.upper(word[0]) + word[1:] for word in tried})
        named = filter(str.istitle, entries)
        seen.update(filter(wanted, map(language.lower, {*passed, *named})))
    if sources.word_list:
        folder = root / sources.word_list.name / "usr/share/dict"
        (path,) = (path for path in folder.iterdir() if not path.is_symlink())
        forms.update(filter(wanted, path.read_text("utf-8").splitlines()))
    seen.difference_update(read_labels(languages.load(ENGLISH)).slurs)
    return choose(language, sources, Evidence(stems, forms, seen, shares, base_forms))


def compounds(stems: Set[str], shares: Mapping[str, float]) -> set[str]:
    """Each pair of short, common words. Some are compounds too rare to have been seen."""
    parts = [stem for stem in stems if 2 <= len(stem) <= 3 and shares.get(stem, 0) >= 5 * FREQUENT]
    return {first + last for first in parts for last in parts if len(first + last) <= 5}


def playable(language: Language, sources: Sources, spelling: str) -> bool:
    """Whether an entry fits the board, and is not a name or an abbreviation by its capitals."""
    if len(spelling) > language.most_keys(max(language.lengths)) or "." in spelling:
        return False
    word = language.fold(spelling)
    ordinary = spelling.islower() or (sources.capital_nouns and spelling.istitle())
    whole = spelling[:1].isalpha() and spelling[-1:].isalpha()
    return ordinary and whole and len(word) in language.lengths and not language.foreign(word)


def in_use(words: Set[str], shares: Mapping[str, float], english: Mapping[str, float]) -> set[str]:
    """The words that people write often enough to count without a dictionary, such as loanwords."""
    return {
        word
        for word in words
        if (share := shares[word.casefold()]) >= IN_USE
        and english.get(word, 0) < _QUOTED * share
        and not _NOISE.search(word)
    }


def choose(language: Language, sources: Sources, found: Evidence) -> Candidates:
    """One spelling for each folded word. The commonest base forms are the answers."""

    def rank(spelling: str) -> tuple[bool, bool, float, bool, str]:
        marked = bool(sources.optional_mark and sources.optional_mark in spelling)
        share = found.shares.get(spelling.casefold(), 0)
        return spelling in found.forms, marked, share, spelling in found.stems, spelling

    def best(spellings: Iterable[str]) -> dict[str, str]:
        return {language.fold(spelling): spelling for spelling in sorted(spellings, key=rank)}

    # A noun such as porta is listed as a form of a verb, but has forms of its own.
    inflected = {stem for stem in found.stems if stem in found.base_forms}
    inflected.difference_update(found.base_forms.values())
    uses = _uses(language, found)
    bases = best(found.stems - inflected)
    common = sorted((word for word in bases if uses[word] >= FREQUENT), key=lambda w: (-uses[w], w))
    answers = {
        word: bases[word]
        for length in language.lengths
        for word in [word for word in common if len(word) == length][:MOST_ANSWERS]
    }
    return Candidates(best({*found.forms, *found.seen}), answers)


def _uses(language: Language, found: Evidence) -> Mapping[str, float]:
    """How often each folded base form is written, in all its forms."""
    uses: dict[str, float] = defaultdict(float)
    for word, share in found.shares.items():
        for base in {word, language.lower(found.base_forms.get(word, word))}:
            uses[language.fold(base)] += share
    return uses
