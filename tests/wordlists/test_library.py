import json
import logging
import subprocess
import sys
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from engine.words import Refusal
from wordlists import languages, packed
from wordlists.custom import read_words
from wordlists.library import LENGTHS, Library
from wordlists.textfile import FileError, read_text

ENGLISH = languages.load("en")
GERMAN = replace(ENGLISH, code="de", alphabet=f"{ascii_lowercase}äöü", folds={"ß": "ss"})
RUSSIAN = replace(ENGLISH, code="ru", alphabet="".join(map(chr, range(0x430, 0x450))))


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="words.txt"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save


def spellings(path, language=ENGLISH):
    return [word for words in read_words(path, LENGTHS, language).values() for word in words]


def test_a_system_dictionary_keeps_only_ordinary_words(saved, caplog):
    caplog.set_level(logging.INFO)
    path = saved("Paris\nNASA\nstone\ncan't\ncafés\nox\ncrane\nextraordinary\nMcCoy\nplanet\n")
    library = Library(answers=path)
    assert library.for_new_game().answers == ("cafes", "crane", "stone")
    assert library.lengths == [5, 6]
    assert "Kept 4 of the 10 words" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "STONE\nCRANE",
        "Stone\r\nCrane\r\n",
        "\n stone \t\n\ncrane\xa0\nthé",
        "stone\rcrane\rstone",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(saved, text, encoding):
    assert Library(answers=saved(text, encoding)).words(5).answers == ("crane", "stone")


def test_each_file_replaces_only_its_own_list(saved):
    own_answers = Library(answers=saved("zzyzx")).words(5)
    assert own_answers.answers == ("zzyzx",)
    assert {"zzyzx", "crane"} <= own_answers.guesses
    own_guesses = Library(guesses=saved("zzyzx")).words(5)
    assert own_guesses.guesses == {"zzyzx", *Library().words(5).answers}


def test_a_length_that_the_lists_lack_is_refused(saved):
    library = Library(answers=saved("planet"))
    assert library.default_length == 6
    with pytest.raises(Refusal, match=r"no 5-letter words.*6"):
        library.for_new_game(5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no usable"), ("ox\n1234", "no usable"), ("PK\3\4\0\0", "not a text"), (None, "16 MB")],
)
def test_an_unusable_file_is_named(saved, text, cause):
    with pytest.raises(FileError, match=rf"words\.txt.*{cause}"):
        Library(guesses=saved("stone\n" * 3_000_000 if text is None else text))


def test_a_dictionary_of_mostly_long_words_names_and_possessives_is_read(saved):
    text = "stone\nstone's\nParis\nParis's\nParisian's\n" + "extraordinary\nextraordinary's\n" * 20
    assert spellings(saved(text)) == ["stone"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["señor\nniño\n", "élève\ncœur", "größe;1\n", 'a\xa0=\xa0"b"'])
def test_small_files_keep_their_accents(saved, text, encoding):
    assert read_text(saved(text, encoding), max_megabytes=1) == text


def test_accented_words_fold_and_keep_their_spelling(saved):
    guesses = saved("résumé\ncôtes\nnai\u0308ve", name="guesses.txt")
    library = Library(answers=saved("ÉCLAT\nŒUVRE\nCOTES"), guesses=guesses, exclude=["Cotes"])
    five = library.words(5)
    assert (five.answers, five.guesses) == (("eclat",), {"eclat", "cotes", "naive"})
    assert list(map(five.spelling, sorted(five.guesses))) == ["cotes", "éclat", "naïve"]
    assert dict(library.words(6).spellings) == {"oeuvre": "œuvre", "resume": "résumé"}


def test_the_letters_and_capitals_follow_the_language(saved):
    german = saved("Stein\nweiß\nÄpfel\nNATO\nGmbH\nessen\nEssen")
    assert spellings(german, GERMAN) == ["essen", "Stein", "weiß", "Äpfel"]
    assert spellings(saved("STEIN\nÄPFEL"), GERMAN) == ["stein", "äpfel"]
    assert spellings(saved("ёжики\nМосква\nstone\nво\u0301дка"), RUSSIAN) == ["водка", "ёжики"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en.dic", "4\n\tlicence\ncrane/MDSG\nParis/M\nstone po:noun\n0th/pt"),
        ("words.txt", "2\ncrane/MDSG\tpo:noun\nstone/M"),
        ("words.csv", "word\ncrane\nstone"),
        ("words.csv", "word,count\ncrane,12\nstone,7"),
        ("words.csv", "list,figures\nword,count\ncrane,12\nstone,7"),
        ("words.csv", "id,animal\n1,crane\n2,stone"),
        ("words.csv", 'Our words;;\n\nnº;Mot;note\n1;"CRANE";"a bird; tall"\n;;\n2;STONE;a rock\n'),
        ("words.csv", 'sep=,\nword,clue\ncrane,"a\nheron"\n "stone" , a rock'),
        ("words.csv", "word,kind\ncrane,noun\nstone,noun\nox,noun\ncat,noun"),
        ("words.tsv", "exported\nword\tzipf\ncrane\t3,5\nstone\t4,7"),
        ("words.txt", "| word | n |\n|---|---|\n| crane | 1 |\n| stone | 2 |"),
        ("words.txt", "crane 1,200\nstone   700"),
        ("words.txt", "   12 crane\n    7 stone"),
        ("words.txt", "1. crane\n2. stone"),
        ("words.txt", "crane\nstone\nhand made"),
        ("words.txt", "crane, stone\n"),
        ("words.txt", "'crane',\n'stone',\n"),
        ("words.json", '["crane", "st\\u006fne"]'),
        ("words.txt", json.dumps(["crane", "stone"], indent=2)),
        ("words.json", '{"language": "english", "words": ["crane", "stone", "cat", "ox"]}'),
        ("words.json", '[{"word": "crane", "rank": 1}, {"rank": 2, "word": "stone"}]'),
        ("words.json", '[["crane", 12], ["stone", 7]]'),
        ("words.json", '{"crane": 1, "stone": 1}'),
    ],
)
def test_a_list_is_read_as_it_is_published(saved, name, text):
    assert spellings(saved(text, name=name)) == ["crane", "stone"]


def test_a_header_alone_is_no_list(saved):
    with pytest.raises(FileError, match="no usable words"):
        spellings(saved("word,count,clue\n", name="words.csv"))


def test_a_first_word_is_not_taken_for_a_heading(saved):
    assert spellings(saved("word\nwork")) == ["word", "work"]
    assert spellings(saved("note 5\nword 3\nwork 1")) == ["note", "word", "work"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("english,french\nstone,pierre\ncrane,grue", "several columns.*'crane'.*'grue'"),
        ('{"answers": ["stone"], "guesses": ["crane", "aahed"]}', "several.*'stone'.*'crane'"),
        ('[["stone", "pierre"], ["crane", "grue"]]', "several columns"),
        ('["stone", "cra', "not valid JSON"),
        ('stone,"a rock\ncrane,a bird\n', "line 2.*quot"),
        ("stone\ncrane1\nplant2", "2 of the 3 .*digits.*'crane1'"),
        ("stone\ncrane/M\nplant/S", "2 of the 3 .*symbols.*'crane/M'"),
        ("stone\nслово\nкнига", "2 of the 3 .*alphabet of English.*'слово'"),
        ("stone\nCRANE\nPLANT\nHOUSE\nMOUSE", "4 of the 5 .*capitals.*'CRANE'"),
        ("extraordinary\nox", "no usable.*2 of the 2 .*4 to 8 letters.*'extraordinary'"),
    ],
)
def test_a_list_that_would_be_misread_is_refused_with_the_cause(saved, text, told):
    with pytest.raises(FileError, match=told):
        spellings(saved(text))


def test_a_list_of_many_runs_is_sorted_without_repeats(saved, monkeypatch):
    monkeypatch.setattr(packed, "RUN", 2)
    text = "stone\néclat\ncrane\nstone\neclat\nzebra\nabbey"
    assert spellings(saved(text)) == ["abbey", "crane", "éclat", "stone", "zebra"]


MEASURE = """
import sys, pathlib
from wordlists.library import Library
peak = lambda: int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
before = peak()
print(len(Library(answers=pathlib.Path(sys.argv[1])).for_new_game().answers), peak() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.slow
def test_a_large_list_is_read_in_little_memory(saved):
    """A quarter of the largest file, in a quarter of the 140 MB that the process has to spare."""
    count = 4 * 2**20 // 9
    words = islice(product(ascii_lowercase, repeat=8), count)
    path = saved("".join("".join(word[::-1]) + "\n" for word in words))
    root = Path(__file__).parents[2]
    kept, growth = subprocess.check_output([sys.executable, "-c", MEASURE, path], cwd=root).split()
    assert int(kept) == count
    assert int(growth) < 35_000
