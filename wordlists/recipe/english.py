"""The English candidates: SCOWL says how common a word is, and WordNet what kind it is."""

from collections.abc import Iterable
from pathlib import Path

from engine.language import Language
from wordlists.recipe import scowl, wordnet
from wordlists.recipe.inflections import Lexicon
from wordlists.recipe.lists import Candidates
from wordlists.recipe.sources import SCOWL, WORD_LIST, WORDNET

GUESS_LEVEL = 80
# Only five letters needs level 40 to reach its size. Elsewhere it adds mostly slang and compounds.
ANSWER_LEVELS = {4: 35, 5: 40, 6: 35, 7: 35, 8: 35}


def candidates(root: Path, language: Language) -> Candidates:
    """The guesses and answers before the labels, in plain lower-case letters."""
    words = scowl.read(root / SCOWL.name, GUESS_LEVEL, scowl.ALL_SPELLINGS, scowl.ORDINARY)
    words |= set((root / WORD_LIST.name / "package/words.txt").read_text("utf-8").split())
    words = set(filter(str.islower, words)) | _capitalised(root)
    return Candidates(_plain(map(language.fold, words)), _plain(_common(root)))


def _capitalised(root: Path) -> set[str]:
    # SCOWL has the plurals, and vouches for the word; WordNet tells Tuesday from Zelda.
    listed = scowl.read(root / SCOWL.name, GUESS_LEVEL, scowl.ALL_SPELLINGS, scowl.CAPITALISED)
    words = wordnet.capitalised(root / WORDNET.name) & listed
    return words | ({f"{word}s" for word in words} & listed)


def _common(root: Path) -> set[str]:
    parts = ("noun", "verb", "adj")
    lexicon = Lexicon(*(wordnet.headwords(root / WORDNET.name, part) for part in parts))
    return {
        word
        for length, level in ANSWER_LEVELS.items()
        for word in scowl.read(root / SCOWL.name, level, scowl.AMERICAN, scowl.ORDINARY)
        if len(word) == length and not lexicon.is_inflection(word)
    }


def _plain(words: Iterable[str]) -> dict[str, str]:
    return {word: word for word in words if word.isascii() and word.isalpha() and word.islower()}
