"""Every language through the handlers, and one that is added as a folder alone."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import pytest

import locales
from cli import terminal
from engine.calendar import DAY
from storage.queries import meta
from tests.support.company import challenge, every_figure, race
from wordlists import languages
from wordlists.library import Library

GAMES = {
    "es": ("señor", "senos", "🟩🟩⬛🟩⬛ SENOS"),
    "fr": ("élève", "ÉCOLE", "🟩⬛⬛🟨🟩 ECOLE"),
    "de": ("spaß", "weiß", "⬛⬛⬛🟩🟩 WEISS"),
    "pt": ("irmão", "maçãs", "🟨⬛⬛🟩⬛ MACAS"),
    "it": ("città", "caffè", "🟩🟨⬛⬛⬛ CAFFE"),
    "nl": ("rijst", "prijs", "⬛🟨🟨🟨🟨 PRIJS"),
    "pl": ("żółty", "złoty", "⬛🟨⬛🟩🟩 ZŁOTY"),
    "ru": ("актёр", "ёжики", "🟨⬛⬛🟨⬛ ЕЖИКИ"),
}
"""An answer, a guess, and its row."""


async def pin(world, code, word):
    await world.db.write(meta.pin(code, 1, languages.load(code).fold(word), 1))


@pytest.mark.parametrize("code", GAMES)
async def test_a_whole_daily(world, code):
    answer, guess, row = GAMES[code]
    await pin(world, code, answer)
    world.locale = code
    board = await world.alice.slash("wordle", language=code)
    assert f"{code.upper()} #1" in board
    assert " ".join(languages.load(code).keyboard[0]).upper() in board
    assert row in await world.alice.type(board, guess)
    await world.alice.guess(unicodedata.normalize("NFD", answer).upper())
    world.locale = "en-US"
    board = await world.alice.slash("wordle", language=code)
    assert "You won in 2" in board
    link = unquote(board.buttons["Wiktionary"]["url"])
    assert link.lower() == f"https://{code}.wiktionary.org/wiki/{answer}"
    assert answer.replace("ß", "ẞ").upper() in board
    assert f"Wordle {code.upper()} #1 2/6\n" in await world.alice.click(board, "Share")
    for command in ("today", "leaderboard"):
        assert "2/6" in await world.bob.slash(command, language=code)
        assert "2/6" not in await world.bob.slash(command)


@pytest.mark.slow
async def test_every_language_has_reviews_hints_and_group_games(world):
    for code, (answer, guess, row) in GAMES.items():
        await pin(world, code, answer)
        await world.alice.slash("wordle", language=code, guess=guess)
        review = await world.alice.click(await world.alice.guess(answer), "Analysis")
        assert f"{row}\nSkill" in review
        practice = await world.alice.slash("wordle", mode="practice", language=code)
        for _hint in range(2):
            await world.alice.click(practice, "Hint")
        assert (
            re.search(r"letter is (\w)", practice.text)[1].lower() in languages.load(code).alphabet
        )
        form = await world.cara.slash("challenge", language=code)
        card = await world.cara.submit(form, answer)
        await world.bob.click(card, "Play")
        assert row in await world.bob.guess(guess)
        await world.cara.click((await world.cara.click(card, "Close")).aside, "Close")
        await world.bob.guess(answer)
        assert answer.replace("ß", "ẞ").upper() in card


async def test_marks_fold_as_each_language_says(world):
    await pin(world, "fr", "table")
    await world.alice.slash("wordle", language="fr", guess="élève")
    for again in ("eleve", "ÉLÈVE"):
        assert "already played" in await world.alice.guess(again)
    await pin(world, "pt", "pular")
    await world.alice.slash("wordle", language="pt", hard=True, guess="sinas")
    assert "Guess 3 of 6" in await world.alice.guess("botão")
    german = await world.alice.slash("wordle", language="de")
    assert (await world.alice.click(german, "Guess")).form["min_length"] == 4
    await world.alice.slash("wordle", language="ru")
    assert "The letter C, in position 1, is from another" in await world.alice.guess("cлово")


async def test_english_takes_what_people_really_type(world):
    for typed, word in {"İdeal": "IDEAL", "pıano": "PIANO", "ÉCLAT": "ECLAT"}.items():
        assert f" {word}\n" in await world.alice.guess(typed)
    assert " NAIVE\n" in await world.alice.guess("naïve")
    for word in ["koran", "quran", "inspo", "noose", "prick", "muslim", "gunman", "tuesday"]:
        person = world.person(word)
        assert "Guess 2 of 6" in await person.slash("wordle", length=len(word), guess=word)


async def test_excluded_answers_are_never_picked_but_can_be_guessed(new_world):
    async with new_world(exclude=["CRANE", "Build"]).running("crane build stone") as world:
        for _day in range(3):
            assert "won in 2" in await world.alice.guess("crane", "stone")
            world.wait(DAY)
        await race(world.alice, world.bob)
        assert "Solved in 2" in await world.bob.guess("build", "stone")


async def test_each_language_has_its_own_streak(world):
    await world.alice.daily(1)
    await world.alice.slash("wordle", language="es", guess="QUIT")
    assert "won **100%**\nStreak **1**" in await world.alice.slash("stats")
    assert "won **0%**\nStreak **0**" in await every_figure(world.alice, language="es")


async def test_a_game_takes_the_option_the_player_or_the_server_and_never_the_locale(world):
    world.locale = "de"
    assert "DE" not in (await world.alice.slash("wordle")).text.splitlines()[0]
    world.locale = "en-US"
    assert list(world.bot.kit.installation.shelf) == ["en"]
    await world.admin.slash("wordle-admin", language="fr")
    await world.bob.slash("settings", language="es")
    assert "FR #1" in await world.cara.slash("wordle")
    assert "ES #1" in await world.bob.slash("wordle")
    assert "IT #1" in await world.bob.slash("wordle", language="it")
    assert "IT #1" in await world.bob.guess("pasta")
    assert "FR #1" in await world.cara.slash("today")
    for card in (await world.bob.slash("race"), await challenge(world.bob, "table")):
        assert "Français" in card


async def test_each_message_speaks_its_readers_language(world, monkeypatch):
    monkeypatch.setattr(
        locales.GNUTranslations,
        "gettext",
        lambda self, message: (
            f"{message} [{self.info()['language']}]" * (message == "Play") or message
        ),
    )
    await world.admin.slash("wordle-admin", language="fr", recap_channel=world.channel)
    await world.alice.slash("settings", language="it", reminder="20:00")
    for locale, label in (("pt", "Play [pt]"), ("ja", "Play")):
        world.locale = locale
        assert label in (await world.bob.slash("help")).buttons
    world.locale = "de"
    await world.bob.slash("wordle", mode="daily", guess="QUIT")
    assert "Play [fr]" in (await world.bob.slash("today")).buttons
    await world.tick("2026-01-01 20:00")
    assert "Play [it]" in world.posts(world.alice.user.dm_channel)[0].buttons
    await world.tick("2026-01-02 09:00")
    assert ["Play [fr]" in post.buttons for post in world.posts()] == [True, True]


async def test_further_letters_get_tiles_when_first_played_and_english_never_waits(new_world):
    async with new_world(tiles=True).running() as world:
        await pin(world, "es", "señor")
        english = len(world.requests("POST", "/emojis"))
        world.env.inject_error("POST", "/applications/*/emojis")
        assert "SUEÑO" in await world.alice.slash("wordle", language="es", guess="sueño")
        assert "<:g_s:" in await world.bob.guess("sleet")
        await world.tick()
        assert "<:y_00f1:" in await world.alice.slash("wordle")
        further = {request.json["name"] for request in world.requests("POST", "/emojis")[english:]}
        assert further == {f"{prefix}_00f1" for prefix in "gyakob"}


@pytest.fixture
def greek(monkeypatch):
    monkeypatch.setitem(languages.FOLDERS, "grc", Path(__file__).parents[2] / "support" / "grc")
    yield
    languages.load.cache_clear()


async def test_a_folder_is_enough_to_add_a_language(new_world, greek):
    async with new_world(language="grc").running(None) as world:
        board = await world.alice.guess("ΚΉΠΟΣ")
        assert "Wordle GRC #1\n⬛⬛⬛🟩🟩 ΚΗΠΟΣ" in board
        assert "another alphabet" in await world.alice.type(board, "stone")
        await world.alice.type(board, "λοφοσ", "λογος")
        assert "You won in 3" in board
        assert unquote(board.buttons["Wiktionary"]["url"]).endswith("/λόγος")
        assert "Guess 2: ΛΟΦΟΣ" in await world.alice.click(board, "Analysis")
        card = await world.bob.slash("coop", guess="νύχτα")
        assert "Solved by Cara in 2 guesses! The word was ΛΌΓΟΣ" in await world.cara.type(
            card, "λόγος"
        )
        assert "Ελληνικά" in await world.admin.setting("Language")  # A menu has room for only 25.


def test_an_added_language_plays_in_the_terminal(greek, monkeypatch, capsys):
    typed, library = iter(["κήπος", "ΛΟΓΟΣ"]), Library(language="grc")
    monkeypatch.setattr("builtins.input", lambda _prompt: next(typed))
    terminal.play(library.words(5), library.language, hard=True)
    output = capsys.readouterr().out
    assert "- - - Ο Σ\n" in output
    assert "You won in 2" in output


async def test_bare_stats_open_on_the_only_language_played(world):
    await world.db.write(meta.pin("es", 1, "fruta", 1))
    await world.alice.slash("wordle", language="es", guess="fruta")
    assert "Español\nPlayed **1**" in await world.alice.slash("stats")
    assert "Played **1**" in await world.bob.slash("stats", player=world.alice.user)
    assert "No finished games" in await world.alice.slash("stats", language="en")
    await world.alice.daily(3)
    assert "Español" not in await world.alice.slash("stats")


async def test_a_letter_that_counts_as_two_is_named(world):
    said = await world.alice.slash("wordle", language="de", guess="GRÖßE")
    assert "not 6. ß counts as two letters: SS." in said
    assert "two letters" not in await world.alice.guess("groesse")


@pytest.mark.parametrize("code", languages.FOLDERS)
def test_each_languages_example_is_two_of_its_words_and_shows_a_repeated_letter(code):
    answer, guess = languages.load(code).example
    twice = max(guess, key=guess.count)
    assert (answer.count(twice), guess.count(twice)) == (1, 2)
    words = Library(None, None, code).words(5)
    assert (answer in words.answers, guess in words.guesses) == (True, True)


async def test_help_has_an_example_in_the_readers_words(world):
    world.locale = "de"
    page = await world.alice.slash("help")
    assert "STERN ist:\n🟨🟨⬛⬛🟩 REGEN\nSTERN hat ein E" in page
    assert "de" not in world.bot.kit.pens.languages
