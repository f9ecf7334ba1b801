"""Which words are guesses, and which are answers."""

from collections.abc import Set

from wordlists.recipe.inflections import Lexicon
from wordlists.recipe.labelled import Labels

GUESS_LEVEL = 80
# Only five letters needs level 40 to reach its size. Elsewhere it adds mostly slang and compounds.
ANSWER_LEVELS = {4: 35, 5: 40, 6: 35, 7: 35, 8: 35}


def guesses(dictionary: Set[str], labels: Labels, length: int) -> list[str]:
    """The valid guesses of a length, sorted."""
    words = {*dictionary, *labels.extra_guesses, *labels.extra_answers}
    return _of_length(words - labels.slurs, length)


def answers(common: Set[str], lexicon: Lexicon, labels: Labels, length: int) -> list[str]:
    """The answers of a length, sorted."""
    words = {word for word in common if not lexicon.is_inflection(word)} | labels.extra_answers
    return _of_length(words - labels.not_answers - labels.slurs, length)


def _of_length(words: Set[str], length: int) -> list[str]:
    return sorted(word for word in words if len(word) == length)
