"""Turning a language's unpacked packages and labels into its shipped files."""

from pathlib import Path

from engine.language import Language
from wordlists.languages import ENGLISH
from wordlists.recipe import corpora, english, lists, others
from wordlists.recipe.labelled import Labels
from wordlists.recipe.packages import Package
from wordlists.recipe.sources import ENGLISH_PACKAGES, SOURCES

COMMON_LICENCES = Path("/usr/share/common-licenses")


def packages(code: str) -> tuple[Package, ...]:
    """The packages that a language is built from."""
    return ENGLISH_PACKAGES if code == ENGLISH else SOURCES[code].packages


def build(root: Path, language: Language, labels: Labels) -> dict[str, bytes]:
    """The content of each shipped file, by its path within the language's folder."""
    notices = {package.name: package.notice(root) for package in packages(language.code)}
    if language.code == ENGLISH:
        candidates = english.candidates(root, language)
    else:
        sources = SOURCES[language.code]
        candidates = others.candidates(root, language, sources)
        notices |= corpora.notices()
        if sources.licence:
            notices[sources.licence] = (COMMON_LICENCES / sources.licence).read_bytes()
    licences = {f"licenses/{name}.txt": text for name, text in notices.items()}
    return lists.files(language, candidates, labels) | licences
