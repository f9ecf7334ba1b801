"""The letters that each language gets right in its own way, on every screen that shows them."""

import re
import unicodedata
from urllib.parse import unquote

import pytest

from bot.config import Config
from bot.core.render import tiles
from cli import terminal
from engine.calendar import DAY
from engine.words import WordList, spell, writing, written_out
from storage.queries import meta
from tests.support.company import challenge
from wordlists import languages, packs
from wordlists.library import Library
from wordlists.shelf import Shelf

TURKISH = languages.load("tr")


@pytest.mark.parametrize(
    ("code", "word", "ways"),
    [
        ("tr", "kadın", "KADIN Kadın"),
        ("tr", "kitap", "KİTAP Kitap"),
        ("tr", "kağıt", "kâğıt KÂĞIT"),
        ("el", "λογοσ", "λόγος ΛΟΓΟΣ ΛΌΓΟΣ λογος"),
        ("el", "μαιοσ", "Μάιος μαΐος ΜΑΪΟΣ"),
        ("ro", "șanțu", "şanţu ŞANŢU ȘANȚU"),
        ("uk", "пятий", "п'ятий п’ятий пʼятий П'ЯТИЙ п`ятий"),
        ("uk", "їжаки", "ЇЖАКИ"),
        ("uk", "ґанок", "ҐАНОК"),
        ("ca", "allot", "al·lot AL·LOT aŀlot al.lot al•lot"),
        ("ca", "caçar", "CAÇAR"),
        ("ca", "avio", "avió"),
        ("hu", "szőlő", "SZŐLŐ szõlõ"),
        ("cs", "růžič", "RŮŽIČ"),
        ("sv", "löjta", "LÖJTA løjta"),
        ("nb", "blåøæ", "BLÅØÆ blåöä"),
        ("bg", "чайка", "ЧАЙКА ча́йка"),
    ],
)
def test_the_ways_to_type_a_word_are_one_guess(code, word, ways):
    typed = [unicodedata.normalize(form, way) for way in ways.split() for form in ("NFC", "NFD")]
    assert {spell(way, languages.load(code)) for way in typed} == {word}


@pytest.mark.parametrize("code", languages.FOLDERS)
def test_each_letter_has_a_capital_and_a_tile_of_its_own(code):
    language = languages.load(code)
    assert language.fold(language.upper(language.alphabet)) == language.alphabet
    names = {tiles.name("g_", letter, language) for letter in language.alphabet}
    assert len(names) == len(language.alphabet)


def test_turkish_tiles_show_turkish_capitals():
    english = languages.load("en")
    dotted, dotless = (tiles.draw(tiles.name("g_", letter, TURKISH)) for letter in "iı")
    assert dotless == tiles.draw(tiles.name("g_", "i", english)) != dotted


def test_all_tiles_fit_in_an_application():
    assert len(tiles.every(map(languages.load, languages.FOLDERS))) < 2000


def misspelt(text):
    """Capitals of these Turkish words that have lost their dots."""
    return re.findall(r"KITAP|RESIM|DENIZ|(?:th|nd|rd|letter) I\b", str(text))


@pytest.mark.parametrize("theme", ["classic", "text"])
async def test_turkish_i_keeps_its_dot_in_a_daily(world, theme):
    await world.db.write(meta.pin("tr", 1, "kitap", 1))
    await world.alice.slash("settings", language="tr", theme=theme)
    board = await world.alice.slash("wordle", hard=True, guess="RESİM")
    seen = [board.text, str((await world.alice.click(board, "Guess")).result.modal)]
    for word, said in {
        "resim": "RESİM was already played",
        "iiiii": "İİİİİ is not in the word list",
        "KITAP": "KITAP is not in the word list",
        "kalem": "needs the letter İ",
    }.items():
        assert said in await world.alice.guess(word)
    seen.append((await world.alice.guess("deniz")).text)
    lost = await world.alice.guess("QUIT")
    assert "The word was KİTAP." in lost
    seen += [lost.text, (await world.alice.click(lost, "Analysis")).text]
    await world.bob.slash("wordle", language="tr", guess="kitap")
    seen.append(
        (await world.bob.click(await world.bob.slash("wordle", language="tr"), "Boards")).text
    )
    assert [text for text in seen if "RESİM" not in text] == []
    assert [misspelt(text) for text in seen if misspelt(text)] == []


async def test_turkish_i_keeps_its_dot_on_cards_and_in_variants(world):
    await world.admin.slash("wordle-admin", language="tr")
    card = await challenge(world.cara, "kitap")
    await world.cara.click((await world.cara.click(card, "Close")).aside, "Close")
    assert "KİTAP" in card
    await world.db.write(meta.pin("tr-double", 1, "kitap deniz", 1))
    await world.alice.slash("settings", theme="text")
    assert "KİTAP, found on" in await world.alice.slash("wordle", variant="double", guess="kitap")
    pictured = await world.bob.slash("wordle", variant="double", guess="kitap")
    assert "Played: KİTAP" in str(pictured.message.attachments[0].description)
    asked = await world.cara.write("KADIN")
    assert "KADIN" in asked


async def test_a_word_that_waits_on_a_button_keeps_its_turkish_letters(world):
    await world.db.write(meta.pin("tr", 1, "kadın", 1))
    await world.alice.slash("settings", language="tr")
    await world.alice.slash("wordle", language="es", guess="fruta")
    world.wait(DAY / 8)
    asked = await world.alice.guess("KADIN")
    assert "You won in 1" in await world.alice.click(asked, "Daily TR #1")


def test_turkish_in_the_terminal(monkeypatch, capsys):
    typed = iter(["KİLİM", "QUIT"])
    monkeypatch.setattr("builtins.input", lambda _prompt: next(typed))
    terminal.play(WordList(["kitap"], {"kilim"}), TURKISH, hard=False)
    output = capsys.readouterr().out
    assert "K İ - - -\n" in output
    assert "The word was KİTAP." in output


@pytest.mark.parametrize(
    ("code", "spelling", "shown"),
    [("el", "λόγος", "ΛΟΓΟΣ (λόγος)"), ("uk", "п'ятий", "П'ЯТИЙ"), ("ca", "al·lot", "AL·LOT")],
)
async def test_a_game_ends_on_the_real_spelling(world, code, spelling, shown):
    await world.db.write(meta.pin(code, 1, languages.load(code).fold(spelling), 1))
    board = await world.alice.slash("wordle", language=code, guess=spelling)
    assert f"You won in 1 guess. The word was {shown}." in board
    assert unquote(board.buttons["Wiktionary"]["url"]).endswith(f"/{spelling}")


@pytest.mark.parametrize(("code", "word"), [("uk", "п’ятий"), ("ca", "al·lot"), ("ca", "al.lot")])
async def test_a_word_with_a_mark_inside_can_be_typed_in_a_dm(world, code, word):
    await world.alice.slash("settings", language=code)
    assert languages.load(code).fold(word).upper() in await world.alice.write(word)


def test_a_clue_cannot_tell_a_word_that_has_a_mark_inside():
    ukrainian = languages.load("uk")
    assert "пятий" in packs.words_in("це п’ятий", ukrainian)
    assert packs.without("це п'ятий!", {"пятий"}, ukrainian) == "це •••!"


def test_an_admins_list_in_turkish_capitals(tmp_path):
    (tmp_path / "own.txt").write_text("KADIN\nKİTAP\n", "utf-8")
    assert list(Library(tmp_path / "own.txt", language="tr").words(5).answers) == ["kadın", "kitap"]


@pytest.mark.parametrize(
    ("code", "text", "spellings"),
    [
        ("uk", "м'ясо, їжа\nсім'я, родина\nкнига, читання", ["м'ясо", "сім'я", "книга"]),
        ("ca", "col·legi, escola\ncel·la, presó\nporta, entrada", ["col·legi", "cel·la", "porta"]),
        ("ca", "porta\nwww.cat\ntard", ["porta", "tard"]),
        ("da", "fag\ngips\nsquaw", ["fag", "gips"]),
        ("de", "Abo\nHitler", ["Abo"]),
    ],
)
def test_a_pack_keeps_marks_inside_words_and_words_that_are_innocent_here(code, text, spellings):
    pack = packs.read(text, Shelf(Library()), code, ())
    assert [word.spelling for word in pack.words] == spellings


def test_an_answer_with_a_mark_inside_can_be_excluded():
    excluded = Config(token="x", exclude_answers=["п'ятий", "al·lot"]).exclude_answers
    assert "пятий" not in Library(language="uk", exclude=excluded).words(5).answers
    assert "пятий" in Library(language="uk").words(5).answers


def test_a_greek_name_that_no_list_spells_is_shown_only_in_capitals():
    with writing(languages.load("el")):
        assert written_out("μπλοσ") == "ΜΠΛΟΣ"


async def test_the_question_of_which_game_keeps_a_turkish_word(world):
    await world.db.write(meta.pin("tr", 1, "kadın", 1))
    await world.alice.slash("wordle", language="tr", guess="kalem")
    world.wait(DAY / 8)
    assert "**KİTAP**" in await world.alice.guess("kitap")


async def test_an_address_in_a_dm_is_no_guess(world):
    assert "send me one word" in await world.alice.write("example.com")
