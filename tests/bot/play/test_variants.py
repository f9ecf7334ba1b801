"""Two and four words at once, and the adversary, on a player's own board."""

import io
import itertools
import json
import re

import pytest
from PIL import Image, ImageColor

import locales
from bot.core.render import palette
from bot.play.render import variants
from engine.scoring import Mark
from engine.variants import Several
from tests.support.company import delete_data
from tests.support.variants import FOUR, MORE_MISSES, answers, finish
from wordlists import languages
from wordlists.library import Library


@pytest.fixture
async def world(new_world):
    async with new_world().running(FOUR) as running:
        yield running


async def picture(seen):
    (file,) = seen.message.attachments
    return Image.open(io.BytesIO(await file.read())).convert("RGB"), file.description


def has(image, paint):
    return ImageColor.getrgb(paint.fill) in {colour for _, colour in image.getcolors()}


async def test_a_quad_is_a_picture_with_alt_text_that_the_form_edits(world):
    board = await world.alice.slash("wordle", variant="quad")
    assert board.private
    assert "Wordle Quad #1\nGuess 1 of 9 · 0 of 4 found\nEach word has 5 letters" in board
    first, *others = await answers(world, world.alice)
    assert (await world.alice.type(board, "sleet", first)).id == board.id
    assert "Guess 3 of 9 · 1 of 4 found" in board
    image, alt = await picture(board)
    assert f"Played: SLEET, {first.upper()}. Word 1: {first.upper()}, found on guess 2." in alt
    assert all(has(image, paint) for paint in palette.CLASSIC.values())
    form = (await world.alice.click(board, "Guess")).form["text"]
    assert "Word 4: " in form
    assert ("E (≠3,4" in form) == (first != "stone")
    assert "Unused: " in form
    sent = repr(world.env.http_requests).lower()
    assert [word for word in others if word in sent] == []


async def test_each_theme_draws_its_own_and_text_needs_no_picture(world):
    await world.alice.slash("settings", theme="contrast")
    image, _ = await picture(await world.alice.slash("wordle", variant="quad", guess="sleet"))
    assert has(image, palette.CONTRAST[Mark.ELSEWHERE])
    assert not has(image, palette.CLASSIC[Mark.ELSEWHERE])
    await world.alice.slash("settings", theme="text")
    board = await world.alice.slash("wordle")
    assert not board.message.attachments
    assert "**SLEET**\nIn place: 1st S.\nElsewhere: 3rd E, 5th T.\nAbsent: L." in board
    assert board.text.count("Absent: ") + board.text.count("is absent") >= 4


def test_the_keyboard_differs_with_what_each_word_knows():
    english = languages.load("en")

    def keys(answer):
        png = variants.picture(Several(answer).play("crane", ["crane"]), "classic", english)
        image = Image.open(io.BytesIO(png))
        return image.crop((0, image.height - 220, image.width, image.height)).tobytes()

    orders = list(map(" ".join, itertools.permutations(["stone", "plant", "audio", "brick"])))
    assert len(set(map(keys, orders))) == len(orders)


@pytest.mark.parametrize("code", languages.FOLDERS)
def test_the_most_colourful_game_fits_a_message_in_words(code):
    language = languages.load("en")
    words = ["".join(each) for each in itertools.permutations("abcdefgh")][::2500]
    game = Several(" ".join(words[:4]))
    for word in words[4:13]:
        game = game.play(word, words)
    with locales.using(code):
        assert len("\n".join(variants.in_words(game, language))) < 4096 - 300
        assert len(variants.alt_text(game)) <= 1024


async def test_a_picture_that_discord_refuses_becomes_words(world):
    world.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    board = await world.alice.slash("wordle", variant="double", guess="sleet")
    assert not board.message.attachments
    assert "Word 2" in board


@pytest.mark.parametrize(("variant", "turns"), [("double", 7), ("quad", 9)])
async def test_a_win_on_the_last_guess_keeps_its_own_streak(world, variant, turns):
    await finish(world, world.alice, variant, 5)
    await world.tick("2026-01-02 12:00")
    won = await finish(world, world.alice, variant, 5)
    assert f"Just in time! You won in {turns} guesses.**\n🔥 Streak: **2 days**" in won
    assert "Streak: **1 day**" in await finish(world, world.alice, None)
    await world.tick("2026-01-03 12:00")
    assert "Out of guesses. The words were " in await finish(world, world.alice, variant, 6)
    stats = await world.alice.slash("stats", game=variant)
    assert "Played **3** · won **67%**\nBest streak **2**" in stats
    assert f"{turns}/{turns} × 2, X/{turns} × 1" in (await picture(stats))[1]


async def test_everyone_gets_the_same_words_and_none_repeats_until_the_list_is_used(world):
    days = []
    for day in ("2026-01-01 12:00", "2026-01-02 12:00", "2026-01-03 12:00"):
        await world.tick(day)
        await world.alice.slash("wordle", variant="double")
        await world.restart(FOUR)
        await world.bob.slash("wordle", variant="double")
        days.append(await answers(world, world.alice))
        assert days[-1] == await answers(world, world.bob)
    assert [len(set(words)) for words in (days[0] + days[1], days[2])] == [4, 2]


async def test_a_share_has_turns_and_squares_but_no_letters(world):
    shared = await world.alice.click(await finish(world, world.alice, "quad", 6), "Share")
    assert not shared.private
    assert shared.text == "Wordle Quad #1 X/9\n7️⃣8️⃣\n9️⃣🟥\n-# Played by Alice"
    image, _ = await picture(shared)
    assert ImageColor.getrgb(palette.LIGHT) not in {colour for _, colour in image.getcolors()}
    assert "Wordle Quad #1" in await world.bob.click(shared, "Play")
    assert "Counted" not in await world.bob.count(await world.bob.say(shared.text))


@pytest.mark.parametrize("variant", ["double", "quad", "adversarial"])
async def test_what_a_variant_lacks_is_not_offered_and_is_refused_in_a_sentence(world, variant):
    alice = world.alice
    await alice.slash("settings", hard=True)
    hinted = await alice.slash("wordle", mode="practice")
    board = await alice.slash("wordle", variant=variant, mode="practice", hard=True, guess="crane")
    assert "This kind of puzzle has no hard mode. Your guess was not played." in board
    assert list(board.buttons) == ["Guess", "Give up"]
    assert "hard mode" not in board.message.embeds[0].title
    stored = world.env.backend.get_message(world.channel.id, hinted.id)
    game_id = board.buttons["Guess"]["custom_id"].split(":")[1]
    stored.components[0]["components"][1]["custom_id"] = f"hint:{game_id}:0"
    assert "This kind of puzzle has no hints." in await alice.click(hinted, "Hint")
    ended = await alice.guess("QUIT")
    assert "Analysis" not in ended.buttons
    assert (await alice.slash("analysis")).text == "This kind of puzzle has no review."
    again = await alice.click(ended, "Practice")
    assert again.message.embeds[0].title == board.message.embeds[0].title


async def test_practice_and_past_puzzles_stay_apart_by_kind_language_and_length(world):
    alice = world.alice
    await world.tick("2026-01-02 12:00")
    for title, options in {
        "Practice": {"mode": "practice"},
        "Practice · Double": {"mode": "practice", "variant": "double"},
        "Practice · Quad · 6 letters": {"length": 6, "variant": "quad"},
        "Practice · Adversary · Español": {"variant": "adversarial", "language": "es"},
        "Wordle Double #1 · unranked": {"puzzle": 1, "variant": "double"},
        "Wordle Quad RU #2": {"variant": "quad", "language": "ru"},
    }.items():
        for _again in range(2):
            assert (await alice.slash("wordle", **options)).message.embeds[0].title == title
    assert await world.scalar("SELECT COUNT(*) FROM games") == 6
    await finish(world, alice, "double", 5, mode="practice")
    assert "Practice and past puzzles\nPlayed **1** · won **100%**" in await alice.slash("stats")


@pytest.mark.parametrize("code", languages.FOLDERS)
async def test_every_language_has_each_variant(world, code):
    for variant, words in (("double", 2), ("quad", 4)):
        await world.alice.slash("wordle", variant=variant, language=code)
        won = await world.alice.guess(*await answers(world, world.alice))
        assert f"You won in {words} guesses." in won


async def test_lists_with_too_few_answers_say_so(world):
    await world.restart("stone plant")
    for options in ({}, {"mode": "practice"}):
        assert "too few answers" in await world.alice.slash("wordle", variant="quad", **options)
    assert "Guess 1 of 7" in await world.alice.slash("wordle", variant="double")


async def test_a_daily_begun_before_midnight_is_offered_and_then_lost(world):
    await world.alice.slash("wordle", variant="quad", guess="crane")
    await world.tick("2026-01-02 00:10")
    assert "`/wordle puzzle:1 variant:quad`" in await world.alice.slash("wordle", variant="quad")
    await world.tick("2026-01-02 01:10")
    assert "Time ran out" in await world.alice.slash("wordle", variant="quad", puzzle=1)
    assert await world.scalar("SELECT score FROM results WHERE series = 'en-quad'") == 10


async def test_a_note_names_options_as_the_players_discord_does(world):
    await world.alice.slash("wordle", variant="quad", guess="crane")
    await world.tick("2026-01-02 00:10")
    world.locale = "de"
    assert "`/wordle rätsel:1 variante:vierer`" in await world.alice.slash("wordle", variant="quad")


async def test_deleting_buys_no_second_try_at_a_variant_and_costs_no_other_daily(world):
    await world.alice.slash("wordle", variant="double", guess="crane")
    exported = await world.alice.click(await world.alice.slash("privacy"), "Export")
    (game,) = json.loads(await exported.message.attachments[0].read())["games"]
    assert (game["word_list"], game["answer"]) == ("en-double", None)
    await delete_data(world.alice)
    assert "unranked" in await world.alice.slash("wordle", variant="double")
    assert "unranked" not in await world.alice.slash("wordle", mode="daily")


async def test_a_bare_word_asks_which_daily_after_a_variant(world):
    await finish(world, world.alice, "double")
    await world.tick("2026-01-02 12:00")
    asked = await world.alice.guess("crane")
    assert list(asked.buttons) == ["Daily #2", "Daily Double #2"]
    assert "Guess 2 of 7" in await world.alice.click(asked, "Daily Double #2")


async def test_the_adversary_outlasts_ten_turns_a_restart_and_new_lists(new_world):
    dull = [w for w in Library().words(5).guesses if len(set(w)) < 4 and not set(w) & set("aeio")]
    async with new_world(tiles=True).running(None) as world:
        alice = world.alice
        for options in ({"mode": "daily"}, {"puzzle": 1}):
            assert "practice only" in await alice.slash("wordle", variant="adversarial", **options)
        board = await alice.slash("wordle", variant="adversarial")
        assert re.search(r"Guess 1 · 2,\d+ words left", board.text)
        board = await alice.guess(*dull[:25])
        assert "(14 earlier guesses)" in board
        assert re.search(r"\(14 earlier guesses\) (In place|Elsewhere|No letter)", board.text)
        assert board.text.count("<:") < 100
        await world.restart("crane")
        assert (await alice.slash("wordle")).text.split("Guess 26 · ")[1] in board
        stored = await world.scalar("SELECT word FROM guesses WHERE turn = 25")
        assert (await alice.click(board, "Guess")).form["text"].split("\n")[-2][
            -5:
        ] == stored.upper()
        turns = 25
        while "Cornered" not in board:
            board, turns = await alice.guess((await answers(world, alice))[0]), turns + 1
        assert f"Cornered in {turns} guesses!" in board
        shared = await alice.click(board, "Share")
        assert "earlier guesses)\n" in shared
        assert shared.text.startswith(f"Wordle Adversary practice {turns}/∞")
        assert "Practice · Adversary" in await world.bob.click(shared, "Play")


async def test_stats_have_the_best_win_against_the_adversary_and_nothing_else_of_it(world):
    alice = world.alice
    await alice.slash("wordle", variant="adversarial", guess="QUIT")
    assert "adversary" not in await alice.slash("stats")
    taken = []
    for misses in (0, 8):
        await alice.slash("wordle", variant="adversarial")
        for turn in itertools.count(1):
            word = MORE_MISSES[turn] if turn <= misses else (await answers(world, alice))[0]
            if "Cornered" in await alice.guess(word):
                break
        taken.append(turn)
    stats = await alice.slash("stats")
    assert taken[0] < taken[1]
    assert f"Best against the adversary: **{taken[0]} guesses**" in stats
    assert "Played" not in stats
    assert await world.scalar("SELECT COUNT(*) FROM results") == 0
