"""The recipe's filters and guards, on small inputs and without the network."""

import hashlib
import tarfile
from dataclasses import replace

import pytest

from wordlists.recipe import __main__ as command
from wordlists.recipe import rules
from wordlists.recipe.build import build
from wordlists.recipe.inflections import Lexicon
from wordlists.recipe.labelled import Labels, read_labels
from wordlists.recipe.packages import PACKAGES, Package, RecipeError, fetch

LEXICON = Lexicon(
    nouns={"spot", "menu", "ski", "owner"},
    verbs={"bake", "stop", "free", "die", "panic", "walk"},
    adjectives={"hale", "big", "happy", "own"},
)
NO_LABELS = Labels(set(), set(), set(), set())


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


@pytest.mark.parametrize(
    "words",
    [
        "spots menus skis typos",
        "baked stopped freed",
        "walking baking stopping dying panicking",
        "haler bigger happiest",
    ],
)
def test_inflections_are_spotted(words):
    assert [word for word in words.split() if not LEXICON.is_inflection(word)] == []


@pytest.mark.parametrize("word", ["chess", "focus", "basis", "bleed", "thing", "owner", "chest"])
def test_lookalikes_are_not_inflections(word):
    assert not LEXICON.is_inflection(word)


def test_guesses_gain_additions_and_lose_slurs_only():
    labels = Labels(
        slurs={"xxxxx"}, extra_guesses={"soare"}, not_answers={"gonna"}, extra_answers={"emoji"}
    )
    dictionary = {"spots", "xxxxx", "gonna", "spot"}
    assert rules.guesses(dictionary, labels, 5) == ["emoji", "gonna", "soare", "spots"]


def test_answers_gain_rescues_and_lose_inflections_and_exclusions():
    labels = Labels(
        slurs={"xxxxx"}, extra_guesses={"soare"}, not_answers={"gonna"}, extra_answers={"chaos"}
    )
    common = {"crane", "spots", "chaos", "xxxxx", "gonna", "spot"}
    assert rules.answers(common, LEXICON, labels, 5) == ["chaos", "crane"]


def test_an_exclusion_beats_an_addition():
    labels = Labels({"xxxxx"}, {"xxxxx"}, {"gonna"}, {"xxxxx", "gonna"})
    assert rules.answers(set(), LEXICON, labels, 5) == []
    assert rules.guesses(set(), labels, 5) == ["gonna"]


def test_label_files_take_comments_and_several_words_a_line(tmp_path):
    write(tmp_path, dict.fromkeys(["slurs.txt", "extra-guesses.txt", "extra-answers.txt"], ""))
    write(tmp_path, {"not-answers.txt": "# Slang\ngonna dunno # why\n\nbetcha\n"})
    assert read_labels(tmp_path) == replace(NO_LABELS, not_answers={"gonna", "dunno", "betcha"})


@pytest.mark.parametrize("word", ["Crane", "cat", "crane,", "ninechars"])
def test_a_mistyped_label_is_named(tmp_path, word):
    write(tmp_path, {"slurs.txt": word})
    with pytest.raises(RecipeError, match=f"slurs.txt has '{word}'"):
        read_labels(tmp_path)


def test_the_sources_are_read_by_level_and_spelling(tmp_path):
    write(tmp_path, {package.licence: package.name for package in PACKAGES})
    write(
        tmp_path / "usr/share",
        {
            "dict/scowl/english-words.10": "crane\nspots\nhaler\ncat's\néclat\nParis\n",
            "dict/scowl/american-words.40": "fiber\n",
            "dict/scowl/british-words.10": "fibre\n",
            "dict/scowl/english-words.80": "aahed\n",
            "dict/scowl/english-words.95": "aalii\n",
            "dict/scowl/english-abbreviations.10": "assoc\n",
            "wordnet/index.noun": "  1 licence\nspot n 1\n",
            "wordnet/index.verb": "",
            "wordnet/index.adj": "hale a 1\n",
        },
    )
    write(tmp_path, {"package/words.txt": "crane\nzoeae"})
    files = build(tmp_path, NO_LABELS)
    assert files["answers-5.txt"] == b"crane\nfiber\n"
    assert files["guesses-5.txt"] == b"aahed\ncrane\nfiber\nfibre\nhaler\nspots\nzoeae\n"
    assert files["licenses/scowl.txt"] == b"scowl"


@pytest.fixture
def package(tmp_path):
    write(tmp_path, {"words.txt": "crane\n"})
    archive = tmp_path / "tiny.tgz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(tmp_path / "words.txt", "package/words.txt")
    sha256 = hashlib.sha256(archive.read_bytes()).hexdigest()
    return Package("tiny", ("cp", str(archive), "."), sha256, "package/license")


def test_a_package_with_the_pinned_sum_is_unpacked(package, tmp_path):
    fetch(package, tmp_path)
    assert (tmp_path / "package/words.txt").read_text() == "crane\n"


def test_a_package_with_another_sum_is_not_unpacked(package, tmp_path):
    with pytest.raises(RecipeError, match="tiny does not have the SHA-256 sum"):
        fetch(replace(package, sha256="0" * 64), tmp_path)
    assert not (tmp_path / "package").exists()


def test_a_failed_download_is_named(package, tmp_path):
    with pytest.raises(RecipeError, match=r"`cp absent \.` failed"):
        fetch(replace(package, download=("cp", "absent", ".")), tmp_path)


def test_missing_tools_are_named_and_nothing_is_written(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RecipeError, match="Not installed: apt-get, dpkg-deb, npm, tar"):
        command.rebuild(tmp_path / "en")
    assert not (tmp_path / "en").exists()
