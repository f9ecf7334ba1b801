"""The words of one game, and how typed text becomes a word."""

import unicodedata
from collections.abc import Set
from dataclasses import dataclass

_MARKUP = frozenset("|*_~`")
_PUNCTUATION = ".,!?\"'‘’“”。"


class Refusal(Exception):
    """Something that a person asked for cannot be done. The message tells them why."""


@dataclass(frozen=True)
class WordList:
    """The words of one length. Every answer is among the guesses."""

    answers: tuple[str, ...]
    guesses: Set[str]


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


def spell(text: str) -> str:
    """The lower-case letters that were typed, or a refusal if there is anything else."""
    word = tidy(text).lower()
    if word and not word.isalpha():
        raise Refusal("Letters only, please: no digits, symbols or emoji.")
    return word


def not_a_word(word: str) -> Refusal:
    """The refusal of a word that the list lacks."""
    return Refusal(f"{word.upper()} is not in the word list.")
