"""Choosing a language, being told of one, and lists that change under a game."""

import pytest

from engine.calendar import DAY
from storage.queries import meta
from tests.support.company import challenge
from wordlists import languages

OFFER = "Auf Deutsch spielen"


async def suggested(world, typed, command="wordle"):
    choices = await world.admin.member.autocomplete(world.channel, command, "language", typed)
    return [choice["value"] for choice in choices]


async def test_every_language_option_is_completed(world):
    commands = [c for c in world.bot.tree.get_commands() if hasattr(c, "parameters")]
    names = [c.name for c in commands if c.get_parameter("language")]
    assert len(names) == 10
    for name in names:
        assert await suggested(world, "", name) == list(languages.FOLDERS)
        said = await world.admin.slash(name, language="**Klingon** @everyone")
        assert "no such language" in said
        assert "everyone" not in said
    assert await suggested(world, "TURK") == ["tr"]
    assert await suggested(world, "ΕΛΛΗΝΙΚΑ") == ["el"]
    assert await suggested(world, "slov") == ["sk", "sl"]
    assert (await suggested(world, "es"))[0] == "es"


@pytest.mark.parametrize(
    "typed", ["es", " ES ", "espanol", "Español", "spanish", "span", "es-419", "Español · Spanish"]
)
async def test_a_language_can_be_typed_by_name(world, typed):
    assert "ES #1" in await world.alice.slash("wordle", language=typed)


async def test_a_board_in_another_language_says_so_and_offers_the_players_own_once(world):
    world.locale = "de"
    board = await world.alice.slash("wordle")
    assert "Sprache des Wortes: **English**." in board
    assert OFFER in board.buttons
    await world.restart()
    world.wait(DAY)
    board = await world.alice.slash("wordle", guess="crane")
    assert "**English**" in board
    assert OFFER not in board.buttons


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({}, "Wordle DE #3"),
        ({"puzzle": 2}, "DE #2"),
        ({"variant": "double"}, "Doppel DE #3"),
        ({"length": 7}, "Deutsch · 7"),
    ],
)
async def test_taking_the_offer_opens_the_same_kind_of_game_and_lasts(new_world, options, title):
    async with new_world().running(None) as world:
        world.wait(2 * DAY)
        world.locale = "de"
        board = await world.alice.click(await world.alice.slash("wordle", **options), OFFER)
        assert title in board
        assert "/settings sprache" in board
        assert "Sprache des Wortes" not in board
        world.wait(DAY)
        assert "DE #4" in await world.alice.slash("wordle")


@pytest.mark.parametrize(
    ("locale", "offer"), [("nb", "Play in Norsk"), ("sv", "Play in Svenska"), ("ja", None)]
)
async def test_a_language_that_the_bot_does_not_speak_is_offered_too(world, locale, offer):
    world.locale = locale
    board = await world.alice.slash("wordle")
    assert next((label for label in board.buttons if "Play in" in label), None) == offer
    assert "word's language" not in board


async def test_one_who_chose_a_language_is_told_of_it_but_offered_no_other(world):
    board = await world.alice.slash("wordle", language="tr")
    await world.bob.slash("settings", language="tr")
    for seen in (board, await world.bob.slash("wordle")):
        assert "The word's language: **Türkçe**." in seen
        assert "Play in English" not in seen.buttons
    await world.admin.slash("wordle-admin", language="tr")
    assert "Play in English" in (await world.alice.slash("wordle")).buttons


async def test_a_card_names_english_where_it_is_not_spoken(world):
    assert "English" not in await world.alice.slash("race")
    await world.admin.slash("wordle-admin", language="fr")
    assert "English" in await world.bob.slash("coop", language="en")
    form = await world.cara.slash("challenge", language="en")
    card = await world.cara.submit(form, "crane")
    assert "· English" in card


@pytest.mark.parametrize(
    ("setting", "server", "meant"),
    [("de", "fr", "de"), ("de", None, "de"), (None, "fr", "fr"), (None, None, "es")],
)
async def test_today_leaderboard_and_stats_mean_one_language(world, setting, server, meant):
    await world.alice.slash("wordle", language="es", guess="QUIT")
    if server:
        await world.admin.slash("wordle-admin", language=server)
    if setting:
        await world.alice.slash("settings", language=setting)
    for command in ("today", "leaderboard", "stats"):
        text = (await world.alice.slash(command)).text
        heading = "".join(text.splitlines()[:2])
        assert f"{meant.upper()} #1" in text or languages.load(meant).name in heading, command


@pytest.mark.parametrize("code", ["es", "fr", "de", "pt"])
async def test_longer_words_are_played_in_four_more_languages(world, code):
    words = world.bot.kit.installation.shelf[code].words(8)
    await world.alice.slash("wordle", language=code, length=8)
    guess = next(word for word in words.guesses if word not in words.answers)
    assert "Guess 2 of 6" in await world.alice.guess(words.spelling(guess))
    await world.admin.slash("wordle-admin", language=code)
    assert "8" in await challenge(world.bob, words.answers[0])


async def test_an_answer_that_the_lists_have_dropped_stays_the_daily_and_can_be_won(world):
    assert "чудес" not in world.bot.kit.installation.shelf["ru"].words(5).answers
    await world.db.write(meta.pin("ru", 1, "чудес", 1))
    await world.alice.slash("wordle", language="ru", guess="слово")
    await world.restart()
    won = await world.alice.guess("чудес")
    assert "You won in 2" in won
    assert "not on the answers list" in await world.alice.click(won, "Analysis")
    assert "You won in 1" in await world.bob.slash("wordle", language="ru", guess="чудес")


async def test_a_language_that_was_only_tried_does_not_take_over_the_card(world):
    await world.alice.slash("wordle", language="fi", mode="practice", guess="QUIT")
    assert "FI" not in await world.alice.slash("today")
    await world.bob.slash("wordle", language="fi", guess="QUIT")
    await world.bob.slash("wordle", mode="daily", guess="crane")
    assert "FI" not in await world.bob.slash("leaderboard")


async def test_the_offer_keeps_hard_mode_and_no_second_language_follows_it(world):
    world.locale = "de"
    board = await world.alice.click(await world.alice.slash("wordle", hard=True), OFFER)
    assert board.text.splitlines()[0].startswith("Wordle DE #1 · ")
    await world.bob.slash("wordle")
    world.locale = "sv"
    assert "Play in Svenska" not in (await world.bob.slash("wordle")).buttons
