"""The candidates of every language but English: a dictionary's forms, and its frequent stems."""

from collections.abc import Iterable, Mapping, Set
from functools import partial
from pathlib import Path

from engine.language import Language
from wordlists.recipe import hunspell
from wordlists.recipe.frequency import FREQUENT
from wordlists.recipe.lists import Candidates
from wordlists.recipe.sources import Sources


def candidates(
    root: Path, language: Language, sources: Sources, shares: Mapping[str, float]
) -> Candidates:
    """The guesses and answers before the labels."""
    wanted = partial(playable, language, sources)
    path = _only_file(root / sources.hunspell.name / "usr/share/hunspell", "*.dic")
    stems, forms = hunspell.read(path.with_suffix(""), max(language.lengths), wanted)
    if sources.word_list:
        path = _only_file(root / sources.word_list.name / "usr/share/dict", "*")
        forms.update(filter(wanted, path.read_text("utf-8").splitlines()))
    return choose(language, sources, stems, forms, shares)


def playable(language: Language, sources: Sources, spelling: str) -> bool:
    """Whether an entry fits the board, and is not a name or an abbreviation by its capitals."""
    if len(spelling) > max(language.lengths):
        return False
    word = language.fold(spelling)
    ordinary = spelling.islower() or (sources.capital_nouns and spelling.istitle())
    return ordinary and len(word) in language.lengths and not language.foreign(word)


def choose(
    language: Language,
    sources: Sources,
    stems: Set[str],
    forms: Set[str],
    shares: Mapping[str, float],
) -> Candidates:
    """One spelling for each folded word. Frequent stems are the answers."""

    def share(spelling: str) -> float:
        return shares.get(spelling.casefold(), 0)

    def rank(spelling: str) -> tuple[bool, float, bool, str]:
        marked = bool(sources.optional_mark and sources.optional_mark in spelling)
        return marked, share(spelling), spelling in stems, spelling

    def best(spellings: Iterable[str]) -> dict[str, str]:
        return {language.fold(spelling): spelling for spelling in sorted(spellings, key=rank)}

    common = {language.fold(stem) for stem in stems if share(stem) >= FREQUENT}
    return Candidates(best(forms), best(stem for stem in stems if language.fold(stem) in common))


def _only_file(folder: Path, pattern: str) -> Path:
    # Debian links each region's name to the one real file.
    (path,) = (path for path in folder.glob(pattern) if not path.is_symlink())
    return path
