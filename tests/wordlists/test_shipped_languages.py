"""What must hold of every language that ships."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

import locales
from wordlists import languages
from wordlists.recipe.__main__ import counts
from wordlists.recipe.build import packages
from wordlists.recipe.labelled import read_labels
from wordlists.recipe.sources import SOURCES

MANUAL = (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8")
OTHERS = "es fr de pt it nl pl ru sv da nb fi cs sk sl hr ro hu tr uk bg el ca id".split()  # noqa: SIM905
every_language = pytest.mark.parametrize("code", ["en", *OTHERS])


def lines(code, name):
    *words, rest = (languages.FOLDERS[code] / name).read_bytes().decode().split("\n")
    assert rest == ""
    return words


def row(code):
    return re.search(f"^\\| `{code}` .*", MANUAL, re.MULTILINE)[0]


@cache
def shipped(code, kind):
    language = languages.load(code)
    words = [word for length in language.lengths for word in lines(code, f"{kind}-{length}.txt")]
    return {language.fold(word): word for word in words}


@every_language
def test_the_keyboard_has_each_letter_once_and_fits_a_phone(code):
    language = languages.load(code)
    assert sorted("".join(language.keyboard)) == sorted(set(language.alphabet))
    assert max(map(len, language.keyboard)) <= 11
    site = "no" if code == "nb" else code
    assert language.dictionary.startswith(f"https://{site}.wiktionary.org/wiki/{{word}}")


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
        names |= {"wordfreq", "simplemma", SOURCES[code].licence} - {None}
    files = list((languages.FOLDERS[code] / "licenses").iterdir())
    assert {file.stem for file in files} == names
    for file in files:
        assert re.search("copyright|licen[cs]e", file.read_text("utf-8"), re.IGNORECASE)
    assert [
        package.name for package in packages(code) if f"`{package.name}`" not in row(code)
    ] == []


@every_language
def test_there_are_enough_words_of_each_length_and_the_manual_has_the_counts(code):
    language, folder = languages.load(code), languages.FOLDERS[code]
    for length in language.lengths:
        assert len(lines(code, f"answers-{length}.txt")) >= 700
        assert len(lines(code, f"guesses-{length}.txt")) >= 4500
    assert len(list(folder.glob("*-?.txt"))) == 2 * len(language.lengths)
    assert counts(language, {f.name: f.read_bytes() for f in folder.glob("*.txt")}) in row(code)
    assert (f"{language.name} ✓" in row(code)) == (code in ("en", *locales.COMPILED))


@pytest.mark.parametrize("code", OTHERS)
def test_the_manual_has_the_share_of_another_games_answers_that_pass(reference, code):
    if not (file := reference / "answers" / f"{code}.txt").exists():
        pytest.skip("the reference folder has no sample of another game's answers")
    language = languages.load("en" if code == "ro" else code)  # That game has no marks.
    sample = re.sub("#.*", "", unicodedata.normalize("NFKC", file.read_text("utf-8"))).split()
    words = {w for w in map(language.fold, sample) if len(w) == 5 and not language.foreign(w)}
    passed = words.intersection(map(language.fold, shipped(code, "guesses")))
    assert f"{len(passed) / len(words):.1%}" in row(code)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "rasur echse sakko gülle amöbe polka eisbär kühlbox"),
        ("es", "samba koala kayak pádel cupiera"),
        ("it", "siedi bidet kebab emoji"),
        ("nl", "zeeuw"),
        ("ru", "чипсы смузи"),
        ("fi", "kädet talon menin"),
        ("cs", "polák lidmi"),
        ("hu", "vaskő házak"),
        ("hr", "pizza ljudi"),
        ("tr", "evler geldi"),
        ("uk", "м'ячем їдемо"),
    ],
)
def test_loanwords_compounds_peoples_and_irregular_forms_are_guesses(code, words):
    fold = languages.load(code).fold
    assert [word for word in words.split() if fold(word) not in shipped(code, "guesses")] == []


@pytest.mark.parametrize(
    ("code", "wrong"),
    [("el", "σ$|ς."), ("ro", "[şţ]"), ("tr", "\u0307"), ("uk", "[’ʼ]"), ("ca", "[.•ŀ]")],
)
def test_a_letter_with_two_forms_is_spelt_in_the_right_one(code, wrong):
    assert [word for word in shipped(code, "guesses").values() if re.search(wrong, word)] == []


@pytest.mark.parametrize(
    ("code", "answers", "only_guesses"),
    [
        ("es", "señor árbol", "senos están matar brota"),
        ("fr", "élève cœur", "aimes décès glass"),
        ("de", "weiß Apfel", "Äpfel Fritz Krebs"),
        ("pt", "irmão força", "jogos morte"),
        ("it", "città pizza", "siamo morto minor"),
        ("nl", "ijzer ruïne", "heeft moord lazer"),
        ("pl", "łóżko", "kwasy zabić"),
        ("ru", "слово актёр берег", "ёжики убить чудес минут"),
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
        ("sv", "neger våldtäkt", "jude"),
        ("tr", "tecavüz ibne", "yahudi"),
        ("el", "χιτλερ βιασμοσ", "εβραιοσ"),
    ],
)
def test_what_the_bot_never_publishes(code, refused, innocent):
    words = set(lines(code, "refused.txt"))
    assert set(refused.split()) <= words
    assert set(innocent.split()) & words == set()
