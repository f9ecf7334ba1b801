"""What must hold of every language that ships."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

from wordlists import languages
from wordlists.recipe.build import packages
from wordlists.recipe.labelled import read_labels
from wordlists.recipe.sources import SOURCES

MANUAL = (Path(__file__).parents[2] / "docs/word-lists.md").read_text("utf-8")
OTHERS = ("es", "fr", "de", "pt", "it", "nl", "pl", "ru")
every_language = pytest.mark.parametrize("code", ["en", *OTHERS])


def lines(code, name):
    *words, rest = (languages.FOLDERS[code] / name).read_bytes().decode().split("\n")
    assert rest == ""
    return words


@cache
def shipped(code, kind):
    language = languages.load(code)
    words = [word for length in language.lengths for word in lines(code, f"{kind}-{length}.txt")]
    return {language.fold(word): word for word in words}


@every_language
def test_the_keyboard_has_each_letter_once_and_fits_a_phone(code):
    language = languages.load(code)
    assert sorted("".join(language.keyboard)) == sorted(set(language.alphabet))
    assert max(map(len, language.keyboard)) <= 12
    assert language.dictionary.startswith(f"https://{code}.wiktionary.org/wiki/{{word}}")


@every_language
@pytest.mark.parametrize("kind", ["answers", "guesses"])
def test_a_list_has_one_spelling_of_each_word_in_order(code, kind):
    language = languages.load(code)
    for length in language.lengths:
        spellings = lines(code, f"{kind}-{length}.txt")
        words = list(map(language.fold, spellings))
        assert words == sorted(set(words))
        assert [word for word in words if len(word) != length or language.foreign(word)] == []
        assert [word for word in spellings if not unicodedata.is_normalized("NFC", word)] == []
        assert code in ("de", "nl") or all(map(str.islower, spellings))  # Apfel, Duits


@every_language
def test_every_answer_is_a_guess_with_the_same_spelling(code):
    assert shipped(code, "answers").items() - shipped(code, "guesses").items() == set()


@every_language
def test_the_lists_agree_with_the_labels(code):
    labels = read_labels(languages.load(code))
    answers, guesses = shipped(code, "answers"), shipped(code, "guesses")
    assert labels.extra_guesses.keys() - guesses.keys() == set()
    assert labels.extra_answers.items() - answers.items() == set()
    assert labels.not_answers - guesses.keys() == set()
    assert (labels.not_answers | labels.refused) & answers.keys() == set()
    assert labels.slurs & guesses.keys() == set()
    assert lines(code, "refused.txt") == sorted(labels.slurs | labels.refused)


@every_language
def test_each_source_ships_with_its_licence(code):
    names = {package.name for package in packages(code)}
    if code in SOURCES:
        names |= {"wordfreq", SOURCES[code].licence} - {None}
    files = list((languages.FOLDERS[code] / "licenses").iterdir())
    assert {file.stem for file in files} == names
    for file in files:
        assert re.search("copyright|licen[cs]e", file.read_text("utf-8"), re.IGNORECASE)
    assert [package.name for package in packages(code) if f"`{package.name}`" not in MANUAL] == []


@pytest.mark.parametrize("code", OTHERS)
def test_the_manual_has_the_current_counts_and_they_are_enough(code):
    answers, guesses = len(shipped(code, "answers")), len(shipped(code, "guesses"))
    assert answers >= 800
    assert guesses >= 4500
    assert f"| `{code}` | {languages.load(code).name} | {answers:,} | {guesses:,} |" in MANUAL


@pytest.mark.parametrize(
    ("code", "answers", "only_guesses"),
    [
        ("es", "señor árbol", "senos están matar"),
        ("fr", "élève cœur", "aimes décès"),
        ("de", "weiß Apfel", "Äpfel Fritz Krebs"),
        ("pt", "irmão força", "jogos morte"),
        ("it", "città pizza", "siamo morto"),
        ("nl", "ijzer ruïne", "heeft moord"),
        ("pl", "łóżko", "kwasy zabić"),
        ("ru", "слово актёр берег", "ёжики убить"),
    ],
)
def test_words_are_in_the_right_list_in_their_real_spelling(code, answers, only_guesses):
    picked, accepted = (set(shipped(code, kind).values()) for kind in ("answers", "guesses"))
    assert set(answers.split()) <= picked
    assert set(only_guesses.split()) <= accepted - picked


@pytest.mark.parametrize(
    ("code", "refused", "innocent"),
    [
        ("en", "rape raped rapists nazi nazis hitler kike", "grape zelda jews nancy noose"),
        ("es", "violar sudaca", "viola negro"),
        ("fr", "viol negre", "violon raton"),
        ("de", "neger nsdap", "nager"),
        ("pt", "estupro viado", "negro"),
        ("it", "stupro frocio", "viola"),
        ("nl", "nikker pedofiel", "negen"),
        ("pl", "gwałt ciota", "żydzi"),
        ("ru", "гитлер пидор", "еврей"),
    ],
)
def test_what_the_bot_never_publishes(code, refused, innocent):
    words = set(lines(code, "refused.txt"))
    assert set(refused.split()) <= words
    assert set(innocent.split()) & words == set()
