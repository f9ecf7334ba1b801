"""What must hold of the English lists that ship."""

import re
from pathlib import Path

import pytest

from wordlists import languages
from wordlists.recipe.labelled import read_labels

REPO = Path(__file__).parents[2]
FOLDER = REPO / "wordlists/en"
LENGTHS = range(4, 9)
LABELS = read_labels(languages.load("en"))


def shipped(kind, length):
    return set((FOLDER / f"{kind}-{length}.txt").read_text("ascii").split())


ANSWERS = {word for length in LENGTHS for word in shipped("answers", length)}
GUESSES = {word for length in LENGTHS for word in shipped("guesses", length)}


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("kind", ["answers", "guesses"])
def test_a_list_is_sorted_lower_case_words_one_a_line(kind, length):
    *words, rest = (FOLDER / f"{kind}-{length}.txt").read_bytes().decode("ascii").split("\n")
    assert rest == ""
    assert [word for word in words if not re.fullmatch(f"[a-z]{{{length}}}", word)] == []
    assert words == sorted(set(words))


@pytest.mark.parametrize("length", LENGTHS)
def test_there_are_enough_words(length):
    assert len(shipped("answers", length)) >= (2000 if length == 5 else 1000)
    assert len(shipped("guesses", length)) >= (5000 if length == 4 else 12000)


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("adieu soare roate salet tarse", id="openers"),
        pytest.param("spots bangs cats boxes carries animals", id="forms in -s"),
        pytest.param("used baked walked stopped finished", id="forms in -ed"),
        pytest.param("awing eking doling yessing saunaing", id="forms in -ing"),
        pytest.param("haler dimer balder gooiest motliest", id="comparatives"),
        pytest.param("gipsy gypsy bimbo pygmy spook chink midget", id="offensive"),
        pytest.param("shit fuck bitch whore bastard", id="profanity"),
        pytest.param("gonna dunno gotta kinda betcha", id="slang"),
        pytest.param("grey fibre colour theatre lorry", id="British"),
        pytest.param("harry peter french thatcher", id="names"),
        pytest.param("noose overdose massacre gunman prick", id="painful"),
        pytest.param("cancer tumor widow funeral abuse murder", id="more painful"),
        pytest.param("koran quran torah talmud muslim hindu jews sikhism", id="religions"),
        pytest.param("tuesday fridays april january", id="days and months"),
        pytest.param("irish zulu swahili korean italians", id="peoples and languages"),
        pytest.param("inspo mixtape deepfake", id="current words"),
        pytest.param("eclat outre soiree", id="accented"),
    ],
)
def test_valid_guesses_that_are_never_answers(words):
    assert set(words.split()) - GUESSES == set()
    assert set(words.split()) & ANSWERS == set()


def test_everyday_words_are_answers():
    words = "stone crane planet tree naive batch catch hatch latch match patch watch"
    assert set(words.split()) - ANSWERS == set()


def test_names_are_not_guesses():
    assert {"zelda", "london", "tolstoy"} & GUESSES == set()


def test_words_that_only_look_inflected_are_answers():
    words = {"bleed", "chess", "thing", "chaos", "shred", "wrote", "hundred", "morning", "ceiling"}
    assert words - ANSWERS == set()


def test_an_answer_that_ends_like_an_inflection_was_chosen_on_purpose():
    suspects = {word for word in ANSWERS if re.search("([^isu]s|[^e]ed)$", word)}
    assert suspects - LABELS.extra_answers.keys() == set()


def test_no_slur_is_a_guess():
    assert {"kike", "kikes", "darkie", "wetback", "wetbacks"} <= LABELS.slurs
    assert LABELS.slurs & GUESSES == set()


@pytest.mark.parametrize(
    ("name", "share"), [("original-answers.txt", 1), ("original-guesses.txt", 0.97)]
)
def test_the_original_games_words_are_valid_guesses(reference, name, share):
    original = set((reference / name).read_text("ascii").lower().split())
    assert len(original & GUESSES) / len(original) >= share
