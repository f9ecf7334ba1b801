"""The words of one game, and how typed text becomes a word."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from engine.language import Language
from engine.text import _

JOINED = re.compile(r"[^\W\d_]+(?:(?:['‘’·]|(?<=[lL])[.•](?=[lL]))[^\W\d_]+)*")
"""Letters, with the marks that stand inside words such as п'ятий and col·la."""

_MARKUP = frozenset("|*_~`")
_PUNCTUATION = ".,!?\"'‘’“”。"
_NO_LANGUAGE = Language("", "", "", (), (), "")
_writing = ContextVar("writing", default=_NO_LANGUAGE)


class Refusal(Exception):
    """Something that a person asked for cannot be done. The message tells them why."""


class TooSoon(Refusal):
    """A refusal that holds only until a moment."""

    def __init__(self, reason: str, until: float) -> None:
        super().__init__(reason)
        self.until = until


@dataclass(frozen=True)
class WordList:
    """The words of one length, folded. Every answer is among the guesses."""

    answers: Sequence[str]
    guesses: Set[str]
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def spelling(self, word: str) -> str:
        """A word, or several with a space between them, as the dictionary writes it."""
        return " ".join([self.spellings.get(each, each) for each in word.split(" ")])


def tidy(text: str) -> str:
    """Drop what keyboards and chat add around a word: spaces, markup, a full stop."""
    if text.isascii() and text.isalpha():
        return text
    visible = (
        character
        for character in unicodedata.normalize("NFKC", text)
        if not character.isspace()
        and character not in _MARKUP
        and unicodedata.category(character) != "Cf"
    )
    return "".join(visible).strip(_PUNCTUATION)


def spell(text: str, language: Language | None = None) -> str:
    """The lower-case letters that were typed, or a refusal if there is anything else."""
    word = language.fold(tidy(text)) if language else tidy(text).lower()
    if word and not word.isalpha():
        raise Refusal(_("Letters only, please: no digits, symbols or emoji."))
    if language and (letter := language.foreign(word)):
        raise Refusal(
            _(
                "The letter {letter}, in position {position}, is from another alphabet than this "
                "game's ({language}). Check your keyboard.",
                letter=language.upper(letter),
                position=word.index(letter) + 1,
                language=language.name,
            )
        )
    return word


def expansions(text: str, language: Language | None) -> list[str]:
    """A sentence for each typed letter that is played as two, which may explain a wrong length."""
    folded = {letter: language.fold(letter) for letter in tidy(text).lower()} if language else {}
    return [
        _("{letter} counts as two letters: {letters}.", letter=letter, letters=letters.upper())
        for letter, letters in folded.items()
        if len(letters) == 2
    ]


def not_a_word(word: str) -> Refusal:
    """The refusal of a word that the list lacks."""
    return Refusal(_("{word} is not in the word list.", word=capitals(word)))


@contextmanager
def writing(language: Language | None) -> Iterator[None]:
    """For a while, the words and letters in sentences are a language's, whoever reads them."""
    token = _writing.set(language or _writing.get())
    try:
        yield
    finally:
        _writing.reset(token)


def capitals(spelling: str) -> str:
    """A real spelling in upper case, by the rules of the language that is being written."""
    return _writing.get().upper(spelling)


def written_out(spelling: str) -> str:
    """The same, and after it the spelling if capitals drop a mark of it, as Greek ones do."""
    upper, lower = capitals(spelling), _writing.get().lower
    return (
        upper if lower(upper).casefold() == lower(spelling).casefold() else f"{upper} ({spelling})"
    )
