import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.words import Refusal
from wordlists import packs
from wordlists.library import Library
from wordlists.packs import Cause
from wordlists.shelf import Shelf

SHELF = Shelf(Library(exclude=["Ditto"]), ["Ditto"])
PLAIN = {"mew": None, "pikachu": None, "flabebe": None}
CLUED = {"mew": "A rare cat", "pikachu": "Yellow, and a mouse", "flabebe": "Tiny"}


def read(text, code="en", titles=()):
    return packs.read(text, SHELF, code, titles)


def words(text, **options):
    return {word.letters: word.clue for word in read(text, **options).words}


def dropped(text):
    return {each.cause: (each.entries, list(each.examples)) for each in read(text).dropped}


@pytest.mark.parametrize(
    "text",
    [
        "Mew\nPIKACHU\nFlabébé",
        "\n mew \n\n\npikachu\xa0\nflabe\u0301be\u0301\n",
        "Mew, Pikachu, Flabébé",
        "Mew,Pikachu,Flabébé,",
        "Mew; Pikachu; Flabébé.",
        "Mew Pikachu Flabébé",
        "1. Mew 2. Pikachu 3. Flabébé",
        "1. Mew, 2. Pikachu, 3. Flabébé",
        "Mew,\nPikachu,\nFlabébé",
        "'Mew',\n'Pikachu',\n'Flabébé',",
        "1. Mew\n2. Pikachu\n3. Flabébé",
        "1) Mew\n2)Pikachu\n3 - Flabébé",
        "#151 Mew\n#025 Pikachu\n#669 Flabébé",
        "- Mew\n- **Pikachu**\n• Flabébé",
        "Word\nMew\nPikachu\nFlabébé",
        "Name\nMew\nPikachu\nFlabébé",
        "Pokémon:\nMew\nPikachu\nFlabébé",
        "Our Pokémon week\nWords\nMew\nPikachu\nFlabébé",
        "Pokémon\n1. Mew\n2. Pikachu\n3. Flabébé",
        "# my list\nMew\nPikachu\nFlabébé",
        "id,pokemon\n151,Mew\n25,Pikachu\n669,Flabébé",
        "No;Name\n151;Mew\n;\n25;Pikachu\n669;Flabébé",
        "151\tMew\n25\tPikachu\n669\tFlabébé",
        "#,Name,Type,Colour\n151,Mew,Psychic,Pink\n25,Pikachu,Electric,Yellow\n6,Flabébé,Fairy,Red",
        "Word,Clue\nMew,\nPikachu,\nFlabébé,",
        '["Mew", "Pikachu", "Flabébé"]',
        "['Mew', 'Pikachu', 'Flabébé']",
        "Words: Mew, Pikachu, Flabébé",
        "Psychic:\nMew\n**Others:**\nPikachu\nFlabébé",
        "Monday: Mew\nTuesday - Pikachu\nFriday: Flabébé",
        "Day 1: Mew\nRound 2 - Pikachu\nTag 3. Flabébé",
        "a) Mew\n⚡ Pikachu\n> Flabébé",
        "Alice — Today at 3:14 PM\nMew\nPikachu\nBob — 12/30/2026 15:20\nFlabébé",
        "```csv\nMew\nPikachu\nFlabébé\n```",
        "sep=,\nWord\nMew\nPikachu\nFlabébé",
        "Word,Status\nMew,checked\nPikachu,checked\nFlabébé,checked",
    ],
)
def test_a_list_is_read_as_people_have_it(text):
    assert words(text) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "Mew, A rare cat\nPikachu, Yellow, and a mouse\nFlabébé, Tiny",
        'Mew,A rare cat\nPikachu,"Yellow, and a mouse"\nFlabébé,Tiny',
        'Word,Clue\nMew,A rare cat\nPikachu,"Yellow,\nand a mouse"\nFlabébé,Tiny',
        "Word,Clue\nMew,A rare cat\nPikachu,Yellow, and a mouse\nFlabébé,Tiny",
        "Pokémon;Hint\nMew;A rare cat\nPikachu;Yellow, and a mouse\nFlabébé;Tiny",
        "Answer;What\nMew;A rare cat\nPikachu;Yellow, and a mouse\nFlabébé;Tiny",
        "Week 1;;\n;;\nNo.;Clue;WORD\n"
        "1;A rare cat;Mew\n2;Yellow, and a mouse;Pikachu\n3;Tiny;Flabébé",
        "Pokémon\t\nMew\tA rare cat\nPikachu\tYellow, and a mouse\nFlabébé\tTiny",
        "A rare cat\tMew\nYellow, and a mouse\tPikachu\nTiny\tFlabébé",
        "1. Mew - A rare cat\n2. Pikachu – Yellow, and a mouse\n3. Flabébé: Tiny",
        "Mew\xa0-\xa0A rare cat\nPikachu - Yellow, and a mouse\nFlabébé - Tiny",
        "**Mew:** A rare cat\nPikachu- Yellow, and a mouse\nFlabébé -> Tiny",
        "Day;Pokemon;Hint\nMonday;Mew;A rare cat\nTuesday;Pikachu;Yellow, and a mouse\n"
        "Friday;Flabébé;Tiny",
        "Time;Name;Your word;Your clue\n9:00;Alice;Mew;A rare cat\n9:05;Bob;;rock\n"
        "9:10;Bob;Pikachu;Yellow, and a mouse\n9:20;Cara;Flabébé;Tiny",
        "Pokemon;Type\nMew;A rare cat\nPikachu;Yellow, and a mouse\nFlabébé;Tiny",
        "Mew (A rare cat)\nPikachu (Yellow, and a mouse)\nFlabébé = Tiny",
        "1,Mew,A rare cat\n2,Pikachu,Yellow, and a mouse\n3,Flabébé,Tiny",
        "| Word | Clue |\n|---|---|\n| Mew | A rare cat |\n| Pikachu | Yellow, and a mouse |\n"
        "| Flabébé | Tiny |",
        "sep=;\nWord;Clue;By\nMew;A rare cat;Al\nPikachu;Yellow, and a mouse;Bo\nFlabébé;Tiny;Cy",
    ],
)
def test_clues_are_read_beside_their_words(text):
    assert words(text) == CLUED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    data = "Word;Clue\r\nFlabébé;Très petit\r\n".encode(encoding)
    (word,) = read(packs.text_of(data)).words
    assert (word.letters, word.spelling, word.clue) == ("flabebe", "Flabébé", "Très petit")


def test_a_list_can_run_over_several_lines_but_a_table_of_labels_is_no_list():
    assert list(words("Mew, Pichu, Eevee,\nOnix, Abra")) == [
        "mew",
        "pichu",
        "eevee",
        "onix",
        "abra",
    ]
    table = "Oddish,Grass,Poison\nGloom,Grass,Poison\nIvysaur,Grass,Poison\nAbra,Psychic,"
    assert words(table) == dict.fromkeys(["oddish", "gloom", "ivysaur"], "Grass, Poison") | {
        "abra": "Psychic"
    }


def test_a_clue_keeps_its_quotation_marks_and_some_words_have_none():
    text = 'Mew\nPichu\nPikachu, says "pika" a lot\nEevee'
    assert words(text) == {
        "mew": None,
        "pichu": None,
        "pikachu": 'says "pika" a lot',
        "eevee": None,
    }


def test_one_line_can_be_a_word_and_its_clue():
    assert words("Mew, a rare cat") == words("Mew - a rare cat") == {"mew": "a rare cat"}
    assert words("No,Word,Clue") == {}
    assert words("Mew, Onix") == {"mew": None, "onix": None}


def test_a_label_before_a_list_is_no_word_but_a_weekday_can_be_one():
    assert list(words("Fire: Vulpix, Ponyta\nWater: Psyduck, Staryu")) == [
        "vulpix", "ponyta", "psyduck", "staryu",
    ]  # fmt: skip
    assert words("Monday: the first day\nFriday") == {"monday": "the first day", "friday": None}


def test_a_spelling_is_never_longer_than_its_word():
    assert [word.spelling for word in read(f"me{chr(0x301) * 1100}w\nOnix").words] == [
        "mew",
        "Onix",
    ]


def test_a_heading_further_down_is_a_word():
    assert list(words("apple\nname\nword\nhint")) == ["apple", "name", "word", "hint"]
    assert list(words("apple, a fruit\nword, a unit of speech")) == ["apple", "word"]


def test_a_first_line_that_is_the_events_name_is_its_title():
    assert list(words("Pokémon\nMew", titles=["POKÉMON"])) == ["mew"]
    assert list(words("Pokémon\nMew")) == ["pokemon", "mew"]


def test_each_entry_that_is_left_out_has_its_cause():
    text = "Word\nMew\nTapu Koko\nHo-Oh\nPorygon2\nOx\nCrabominable\nПикачу\nNazi\nDitto\nMEW\nméw"
    assert words(text) == {"mew": None}
    assert dropped(text) == {
        Cause.TITLE: (1, ["Word"]),
        Cause.SYMBOLS: (3, ["Tapu Koko", "Ho-Oh", "Porygon2"]),
        Cause.ALPHABET: (1, ["Пикачу"]),
        Cause.LENGTH: (2, ["Ox", "Crabominable"]),
        Cause.REFUSED: (2, ["Nazi", "Ditto"]),
        Cause.REPEAT: (2, []),
    }


def test_no_example_gives_away_a_word_that_is_kept():
    assert dropped("Porygon\nPorygon2\nPorygon-Z\nHo-Oh") == {Cause.SYMBOLS: (3, ["Ho-Oh"])}


@pytest.mark.parametrize(
    ("code", "word"), [("en", "KKK"), ("en", "swastikas"), ("de", "Hakenkreuz"), ("fr", "lynching")]
)
def test_refused_words_are_refused_at_every_length_and_englishs_in_every_language(code, word):
    assert read(f"{word}\nPikachu", code).dropped[0][:2] == (Cause.REFUSED, 1)


def test_a_word_outlives_a_clue_that_cannot_be_shown():
    text = f"Mew, it says mew\nOnix, a nazi\nAbra, {'very ' * 30}"
    assert words(text) == {"mew": None, "onix": None, "abra": ("very " * 20)[:99] + "…"}
    assert dropped(text) == dict.fromkeys(
        [Cause.CLUE_TELLS, Cause.CLUE_REFUSED, Cause.CLUE_LONG], (1, [])
    )


def test_letters_follow_the_language():
    assert list(words("Größe\nBär", code="de")) == ["grösse", "bär"]
    assert list(words("Пикачу\nPikachu", code="ru")) == ["пикачу"]


def many(count):
    return ["".join("abcdefghij"[int(digit)] for digit in f"{n:05}") + "x" for n in range(count)]


@pytest.mark.parametrize("joint", ["\n", ", ", " "])
def test_five_thousand_words_are_the_limit(joint):
    assert len(read(joint.join(many(5000))).words) == 5000
    with pytest.raises(Refusal, match="more than 5,000 words"):
        read(joint.join(many(5001)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"mew\n" * 270_000, "larger than 1 MB"),
        (b"PK\3\4\x14\0\6\0\x08\0\0\0!\0b\xee\x9dh^\1\0\0\x90\4\0\0", "not plain text"),
        (b'Mew,a cat\nPichu,"small\nEevee,a fox', "quotation mark in row 3"),
        (b'["Mew", "Pic', "JSON is broken"),
        (b"By,Pokemon,Hint\nAlice,Mew,a cat\nBob,Onix,a rock", "Several columns"),
    ],
    ids=["large", "xlsx", "quote", "json", "columns"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(packs.text_of(data))


@settings(max_examples=300)
@given(st.text(alphabet='ab é1.,;:-"#|(\t\n\n', max_size=60))
def test_whatever_is_sent_only_playable_words_come_of_it(text):
    try:
        pack = read(text)
    except Refusal:
        return
    letters = [word.letters for word in pack.words]
    assert len(set(letters)) == len(letters)
    assert all(3 <= len(each) <= 10 and set(each) <= set("abe") for each in letters)
