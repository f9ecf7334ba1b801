import logging

import pytest

from engine.words import Refusal
from wordlists.library import Library
from wordlists.textfile import FileError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "words.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def test_a_system_dictionary_keeps_only_ordinary_words(saved, caplog):
    caplog.set_level(logging.INFO)
    path = saved("Paris\nNASA\nstone\ncan't\ncafés\nox\ncrane\nextraordinary\nMcCoy\nplanet\n")
    library = Library(answers=path)
    assert library.for_new_game().answers == ("crane", "stone")
    assert library.lengths == [5, 6]
    assert "Kept 3 of the 10 words" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "STONE\nCRANE",
        "Stone\r\nCrane\r\n",
        "\n stone \t\n\ncrane\xa0\ncafés",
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
