"""The recipe's filters and guards, on small inputs and without the network."""

import hashlib
import tarfile
from dataclasses import replace

import pytest

from wordlists import languages
from wordlists.recipe import __main__ as command
from wordlists.recipe import hunspell, lists, others
from wordlists.recipe.build import build
from wordlists.recipe.inflections import Lexicon
from wordlists.recipe.labelled import Labels, read_labels
from wordlists.recipe.lists import Candidates
from wordlists.recipe.others import Evidence
from wordlists.recipe.packages import Package, RecipeError, fetch
from wordlists.recipe.sources import ENGLISH_PACKAGES, SOURCES

EN, FR, DE = map(languages.load, ("en", "fr", "de"))
LEXICON = Lexicon(
    nouns={"spot", "menu", "ski", "owner"},
    verbs={"bake", "stop", "free", "die", "panic", "walk"},
    adjectives={"hale", "big", "happy", "own"},
)
NO_LABELS = Labels(set(), set(), set(), {}, {})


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


def spelled(words):
    return {FR.fold(word): word for word in words.split()}


def built(guesses, answers, **labels):
    candidates = Candidates(spelled(guesses), spelled(answers))
    files = lists.files(replace(FR, lengths=(5,)), candidates, replace(NO_LABELS, **labels))
    return {name.removesuffix(".txt"): text.decode().split() for name, text in files.items()}


def test_each_label_reaches_its_own_lists():
    files = built(
        "arbre xxxxx yyyyy tombe",
        "arbre xxxxx yyyyy tombe",
        slurs={"xxxxx"},
        refused={"yyyyy", "zzzzzzz"},
        not_answers={"tombe"},
        extra_guesses=spelled("covid"),
        extra_answers=spelled("nacre"),
    )
    assert files == {
        "answers-5": ["arbre", "nacre"],
        "guesses-5": ["arbre", "covid", "nacre", "tombe", "yyyyy"],
        "refused": ["xxxxx", "yyyyy", "zzzzzzz"],
    }


def test_an_exclusion_beats_an_addition():
    extra = spelled("xxxxx tombe")
    files = built("", "", slurs={"xxxxx"}, not_answers={"tombe"}, extra_answers=extra)
    assert (files["answers-5"], files["guesses-5"]) == ([], ["tombe"])


def test_a_guess_takes_the_answers_spelling_and_sorts_by_its_letters():
    files = built("fable élevé passe", "élève passe", extra_answers=spelled("passé"))
    assert files["guesses-5"] == ["élève", "fable", "passé"]
    assert files["answers-5"] == ["élève", "passé"]


def test_label_files_take_comments_real_spellings_and_several_words_a_line(tmp_path):
    files = {"not-answers.txt": "# Names\nHeuß Bernd # why\n", "extra-answers.txt": "Mo\u0308hre"}
    write(tmp_path / "de", files)
    assert read_labels(DE, tmp_path) == replace(
        NO_LABELS, not_answers={"heuss", "bernd"}, extra_answers={"möhre": "Möhre"}
    )


@pytest.mark.parametrize("word", ["слово", "ox", "crane,", "elevenchars"])
def test_a_mistyped_label_is_named(tmp_path, word):
    write(tmp_path, {"en/slurs.txt": f"crane {word}"})
    with pytest.raises(RecipeError, match=f"en/slurs.txt has .*: {word}$"):
        read_labels(EN, tmp_path)


@pytest.fixture
def english(tmp_path):
    write(tmp_path, {f"{each.name}/{each.licence}": each.name for each in ENGLISH_PACKAGES})
    write(
        tmp_path / "scowl/usr/share/dict/scowl",
        {
            "english-words.10": "crane\nspots\nhaler\ncat's\néclat\nParis\n",
            "american-words.40": "fiber\n",
            "british-words.10": "fibre\n",
            "english-words.80": "aahed\n",
            "english-words.95": "aalii\n",
            "english-abbreviations.10": "assoc\n",
            "english-upper.50": "Muslim\nMuslims\nEuclid\nTalmud\nDanish\nLondon\n",
        },
    )
    nouns = [
        "1 18 n 01 person 0 002 ~ 2 n 0000 ~i 3 n 0000 | gloss",
        "2 18 n 02 Muslim 0 Mussul 0 000 | gloss",
        "3 18 n 01 Euclid 0 000 | gloss",
        "4 10 n 01 sacred_text 0 001 ~i 5 n 0000 | gloss",
        "5 10 n 01 Talmud 0 000 | gloss",
        "6 15 n 01 London 0 000 | gloss",
    ]
    write(
        tmp_path / "wordnet-base/usr/share/wordnet",
        {
            "index.noun": "  1 licence\nspot n 1\n",
            "index.verb": "",
            "index.adj": "hale a 1\n",
            "data.noun": "\n".join(nouns),
            "data.adj": "1 01 a 01 Danish(a) 0 000 | gloss",
        },
    )
    write(tmp_path, {"word-list/package/words.txt": "crane\nzoeae"})
    return build(tmp_path, EN, NO_LABELS)


def test_english_is_read_by_level_and_spelling_and_loses_its_accents(english):
    assert english["answers-5.txt"] == b"crane\nfiber\n"
    assert english["guesses-5.txt"] == b"aahed\ncrane\neclat\nfiber\nfibre\nhaler\nspots\nzoeae\n"
    assert english["licenses/scowl.txt"] == b"scowl"


def test_capitalised_words_are_guesses_unless_they_are_names(english):
    assert english["guesses-6.txt"] == b"danish\nmuslim\ntalmud\n"
    assert english["guesses-7.txt"] == b"muslims\n"
    assert english["answers-6.txt"] == b""


@pytest.mark.parametrize(
    ("code", "yes", "no"),
    [
        ("de", "Apfel weiß Maß", "NSDAP Ei Größenwahn"),
        ("fr", "cœur élève", "Paris c'est lit"),
        ("uk", "п'ятий", "п'ять 'книга"),
        ("ca", "al·lot", "etc.a col·le·"),
    ],
)
def test_which_entries_are_playable(code, yes, no):
    language, entries = languages.load(code), f"{yes} {no}".split()
    assert [w for w in entries if others.playable(language, SOURCES[code], w)] == yes.split()


def chosen(code, stems, shares, forms="", seen="", base_forms=None):
    stems = set(stems.split())
    found = Evidence(stems, {*stems, *forms.split()}, set(seen.split()), shares, base_forms or {})
    return others.choose(languages.load(code), SOURCES[code], found)


def test_frequent_stems_are_answers_and_guesses_take_the_commonest_spelling():
    shares = {"élève": 1e-5, "élevé": 1e-4, "abaca": 1e-8, "aimes": 1e-4}
    found = chosen("fr", "élève abaca", shares, "élevé aimes")
    assert found == Candidates(spelled("élevé abaca aimes"), spelled("élève"))


def test_a_word_that_is_only_seen_is_a_guess_but_spells_no_listed_one():
    found = chosen("es", "pádel", {"padel": 1e-5, "emoji": 1e-5}, seen="padel emoji")
    assert (found.guesses, found.answers) == (spelled("pádel emoji"), spelled("pádel"))


def test_an_inflection_is_no_answer_and_counts_towards_its_base_form():
    base_forms = {"brota": "brotar", "porta": "portar", "portas": "porta"}
    shares = {"brota": 1e-4, "portas": 1e-4}
    found = chosen("es", "brota brotar porta", shares, base_forms=base_forms)
    assert found.answers == spelled("brotar porta")


def test_a_mark_that_writers_leave_out_is_kept():
    found = chosen("ru", "актер актёр", {"актер": 1e-4})
    assert found.answers == found.guesses == {"актер": "актёр"}


def test_loanwords_are_in_use_but_not_quoted_english_or_noise():
    shares = dict.fromkeys(["emoji", "which", "ahhhh", "pfrst"], 1e-6) | {"wuort": 1e-8}
    assert others.in_use(set(shares), shares, {"emoji": 3e-6, "which": 2e-3}) == {"emoji"}


def test_compounds_are_tried_only_of_common_words():
    shares = {"kő": 1e-4, "vas": 1e-4, "zug": 1e-7}
    assert others.compounds(set(shares), shares) == {"kőkő", "kővas", "vaskő"}


def test_a_hunspell_dictionary_is_expanded(tmp_path):
    pytest.importorskip("spylls", reason="only `make wordlists` installs it")
    rules = "SET UTF-8\nNEEDAFFIX n\nSFX S Y 1\nSFX S 0 s .\nSFX V Y 1\nSFX V er e er\n"
    rules += "PFX R Y 1\nPFX R 0 re .\n"
    write(tmp_path, {"x.aff": rules, "x.dic": "5\narbre/S\nchat/S\nparler/V\nlit/R\nvenir/nS\n"})
    stems, forms = hunspell.read(tmp_path / "x", 5)
    assert (stems, forms - stems) == ({"arbre", "chat", "lit"}, {"chats", "parle", "relit"})


def test_a_licence_for_many_dictionaries_is_cut_to_the_one_used(tmp_path):
    text = "Files: a/*\nLicense: A\n\nFiles: b/*\nLicense: B\n .\n More.\nFiles: c/*\n"
    write(tmp_path, {"tiny/copyright": text})
    package = Package("tiny", (), "", "copyright", "b/*")
    assert package.notice(tmp_path) == b"Files: b/*\nLicense: B\n .\n More.\n"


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
    assert (tmp_path / "tiny/package/words.txt").read_text() == "crane\n"


def test_a_package_with_another_sum_is_not_unpacked(package, tmp_path):
    with pytest.raises(RecipeError, match="tiny does not have the SHA-256 sum"):
        fetch(replace(package, sha256="0" * 64), tmp_path)
    assert not (tmp_path / "tiny").exists()


def test_a_failed_download_is_named(package, tmp_path):
    with pytest.raises(RecipeError, match=r"`cp absent \.` failed"):
        fetch(replace(package, download=("cp", "absent", ".")), tmp_path)


def test_missing_tools_are_named_and_nothing_is_written(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RecipeError, match="Not installed: apt-get, dpkg-deb, hunspell, npm, tar"):
        command.rebuild(tmp_path, ["en"])
    assert not (tmp_path / "en").exists()


def test_an_unknown_language_is_named(tmp_path):
    with pytest.raises(RecipeError, match="no recipe for 'xx'"):
        command.rebuild(tmp_path, ["xx"])
