import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.service import presence
from bot.events.service import playing, words
from bot.play.service import entering
from engine.calendar import DAY
from model.events import Word
from tests.bot.account.test_privacy import export
from tests.support.company import caller, delete_data, vanish
from tests.support.events import POKEMON, answer, begin, finales, next_round, sent, solve
from wordlists import languages


async def test_a_live_evening_from_start_to_podium(world):
    alice, bob, cara = world.alice, world.bob, world.cara
    card = await begin(world, POKEMON, every="3")
    assert "**Round 1 of 3**" in card
    assert "No one has played yet" in card
    drawn = []
    for number, scores in enumerate([(3, 2), (2, 3), (4, 4, 1)], start=1):
        drawn.append(word := await answer(world))
        for person, score in zip((alice, bob, cara), scores, strict=False):
            board = await solve(world, person, card, score)
        assert f"Cup · Round {number} of 3" in board
        assert f"That earns **{7 - score} points**" in board
        assert f"**{len(scores)} of {len(scores)} solved it**" in card
        assert word.upper() not in card
        await next_round(world)
        assert f"{number}\\.\xa0{word.upper()}" in card
    assert sorted(drawn) == ["charmander", "mew", "pichu"]
    assert "**This event is over.**" in card
    assert list(card.buttons) == ["Standings"]
    _, finale = world.posts()
    podium = [line.split(" · ")[:2] for line in finale.text.splitlines()[1:4]]
    assert podium == [
        ["🥇 Alice", "**12 points**"], ["🥈 Bob", "**12 points**"], ["🥉 Cara", "**6 points**"],
    ]  # fmt: skip
    assert "Your place: **2** of 3 · **12 points** · 0:" in await bob.slash("event")
    assert "**1 event won:** Cup" in await bob.slash("stats", player=alice.user)
    assert "event won" not in await bob.slash("stats")
    past = await bob.click(await bob.slash("leaderboard", period="seasons"), "Events")
    assert past.text.endswith("🥇 Alice")
    await world.restart()
    await world.tick()
    assert len(world.posts()) == 2


async def test_a_themed_week_shares_ties_and_leaves_the_daily_alone(world):
    await world.admin.slash("wordle-admin", live_channel=world.channel, recap_channel=world.channel)
    card = await begin(world, rounds=2)
    for _round in range(2):
        for person in (world.alice, world.bob):
            await solve(world, person, card, 3)
        world.wait(DAY)
        await world.tick()
    assert "🥇 Alice, Bob · **8 points**\n" in finales(world)[0]
    await world.tick("2026-02-01 14:00")
    assert len(world.posts()) == 2
    for game in ("bot", "all"):
        assert "No one is ranked" in await world.alice.slash("leaderboard", period="all", game=game)
    assert "Played" not in await world.alice.slash("stats")
    assert "Streak: **1 day**" in await world.alice.daily(2)


async def test_words_drawn_from_the_list_do_not_repeat(new_world):
    async with new_world().running("stone crane build") as world:
        card = await begin(world, rounds=4, every="2")
        for _round in range(4):
            await next_round(world)
        drawn = [word for (word,) in await world.db.read("SELECT word FROM rounds ORDER BY number")]
        assert sorted(drawn[:3]) == ["build", "crane", "stone"]
        assert "This event is over" in card
        assert "No one scored" in finales(world)[0]


async def test_guesses_are_the_packs_words_and_the_dictionarys(world):
    card = await begin(world, "Pichu\nZubat\nEkans", rounds=1)
    other = "zubat" if await answer(world) == "pichu" else "pichu"
    await world.alice.click(card, "Play")
    assert "Guess 3 of 6" in await world.alice.guess(other.title(), "crane")
    assert "ABCDE is not in the word list" in await world.alice.guess("abcde")
    assert "not in the word list" in await world.bob.slash("wordle", mode="daily", guess=other)


@pytest.mark.parametrize(("word", "refused"), [("Mew", "kkk"), ("Charmander", "paedophile")])
async def test_a_length_with_no_dictionary_takes_any_letters(world, word, refused):
    board = await world.alice.click(await begin(world, word), "Play")
    assert (await world.alice.click(board, "Guess")).form["min_length"] == len(word)
    assert "Guess 2 of 6" in await world.alice.type(board, "z" * len(word))
    assert f"⬛{' ' if word == 'Mew' else chr(10)}ZZZ" in board
    assert "not in the word list" in await world.alice.guess(refused)
    assert "Letters only" in await world.alice.guess("1" * len(word))
    await world.alice.slash("settings", theme="text")
    assert "You won in 2" in await world.alice.guess(word)


async def test_no_one_is_shown_a_word_until_its_round_has_closed(world):
    card = await begin(world, POKEMON, every="3")
    word = await answer(world)
    lost = await solve(world, world.alice, card, 7)
    assert "Out of guesses.**\nClue: " in lost
    assert "The word is shown when the round closes" in lost
    await world.bob.click(card, "Play")
    await world.bob.guess("QUIT")
    assert "**Cup** · Round 1 of 3 · X/6\n" in await world.alice.click(lost, "Share")
    assert "has not opened yet" in await world.alice.click(lost, "Next round")
    await world.alice.slash("event")
    exports = [json.dumps(await export(each)) for each in (world.alice, world.admin)]
    assert not any(w in sent(world) + str(exports) for w in ("mew", "pichu", "charmander"))
    await next_round(world)
    assert "Round 2 of 3" in await world.alice.click(lost, "Next round")
    assert word in json.dumps(await export(world.alice))
    assert await answer(world) not in sent(world)


async def test_only_a_closed_round_from_the_bots_list_has_a_review(world):
    card = await begin(world, rounds=1, every="3")
    board = await solve(world, world.alice, card, 7)
    assert "when the round has closed" in await world.alice.click(board, "Analysis")
    await next_round(world)
    assert "Skill" in await world.alice.slash("analysis")
    board = await solve(world, world.alice, await begin(world, "Pichu"), 2)
    assert "Analysis" not in board.buttons
    assert "own pack" in await world.alice.slash("analysis")


async def test_whoever_supplied_the_pack_plays_unranked_even_after_a_delete(world):
    card = await begin(world, POKEMON, every="3")
    for _round in range(2):
        assert "you play unranked" in await solve(world, world.admin, card, 1)
        assert "you play unranked" in await world.admin.slash("event")
        assert "Admin" not in card
        await delete_data(world.admin)
        await next_round(world)


async def test_the_host_of_an_event_with_no_pack_is_ranked(world):
    card = await begin(world)
    await solve(world, world.admin, card, 1)
    assert "**1\\.** Admin · **6 points**" in card


async def test_a_delete_buys_no_second_try_at_a_round(world):
    card = await begin(world, POKEMON, every="3")
    await solve(world, world.alice, card, 5)
    await delete_data(world.alice)
    assert "have had your game" in await world.alice.click(card, "Play")
    await next_round(world)
    await solve(world, world.alice, card, 4)
    assert "Alice · **3 points**" in card


@pytest.mark.parametrize("how", ["hidden", "private", "deleted", "left"])
async def test_one_who_is_not_shown_leaves_the_standings_and_takes_no_place(world, how):
    card = await begin(world, rounds=4)
    await solve(world, world.alice, card, 1)
    await solve(world, world.bob, card, 2)
    await vanish(world, world.alice, how)
    if how == "left":
        world.wait(3 * DAY)
        await world.tick()
    assert "Alice" not in card
    assert "**1\\.** Bob" in card
    if how in ("hidden", "private"):
        assert "You are not ranked" in await world.alice.slash("event")
    await world.admin.click(
        await world.admin.click(await world.admin.slash("wordle-event"), "End"), "End"
    )
    assert "🥇 Bob · **5 points**\n" in finales(world)[0]


@pytest.mark.parametrize("how", ["hidden", "private", "deleted", "left"])
async def test_a_winner_who_goes_later_keeps_their_place_as_someone(world, how):
    card = await begin(world, rounds=1, every="3")
    await solve(world, world.alice, card, 1)
    await solve(world, world.bob, card, 2)
    await next_round(world)
    await vanish(world, world.alice, how)
    if how == "left":
        world.wait(3 * DAY)
        await world.tick()
    page = await world.bob.slash("event")
    for seen in (card, page, *finales(world)):
        assert "🥇 someone · **6 points**" in seen
        assert "🥈 Bob" in seen
    assert "🥇 someone" in await world.bob.click(page, "Past winners")


async def test_a_delete_after_the_end_leaves_no_gap(world):
    card = await begin(world, rounds=1, every="3")
    people = [world.person(f"P{number}") for number in range(5)]
    for score, person in enumerate(people, start=1):
        await solve(world, person, card, score)
    await next_round(world)
    await delete_data(people[3])
    assert "**4\\.** someone" in card
    assert "Your place: **5** of 5" in await people[4].slash("event")


async def test_a_clue_does_not_give_away_a_round_to_come(world):
    card = await begin(world, "Pichu, Evolves into Pikachu\nPikachu, Evolves from PICHU", every="3")
    assert "•••" in card
    assert not any(word in sent(world) for word in ("pichu", "pikachu"))
    await next_round(world)
    assert "•••" not in card


@given(st.data())
def test_no_clue_names_a_later_word_and_a_pack_never_runs_out(data):
    letters = ["mew", "onix", "abra", "eevee", "zubat", "ekans"]
    left = [
        Word(each, each, " ".join(data.draw(st.sets(st.sampled_from(letters))) - {each}) or None)
        for each in letters
    ]
    shown, language = [], languages.load("en")
    for to_come in reversed(range(data.draw(st.integers(1, 6)))):
        drawn = words.from_pack(left, shown, to_come, language)
        assert not any(drawn.letters in (each.clue or "") for each in shown)
        shown.append(drawn)
        left = [each for each in left if each.letters != drawn.letters]


async def test_standings_have_pages_and_the_card_only_the_first(world):
    card = await begin(world)
    people = [world.person(f"P{number:02}") for number in range(12)]
    for number, person in enumerate(people):
        await solve(world, person, card, 1 + number // 10)
    assert "P09 · **6 points**\nand 2 more" in card
    page = await people[-1].click(card, "Standings")
    assert "Your place: **11** of 12" in page
    assert "**11\\.** P10 · **5 points**\n**11\\.** P11" in await people[-1].click(page, "Next")


async def test_a_game_does_not_slip_into_a_round_that_is_closing(world, monkeypatch):
    await begin(world, POKEMON, every="3")
    event_id, in_round = await world.scalar("SELECT id FROM events"), entering.games.in_round
    late = caller(world, world.alice)

    async def overtaken(*arguments):
        monkeypatch.setattr(entering.games, "in_round", in_round)
        await next_round(world)
        return await in_round(*arguments)

    monkeypatch.setattr(entering.games, "in_round", overtaken)
    assert (await playing.play(late, event_id, 0)).round.number == 2


async def test_a_crowd_at_the_turn_opens_one_round(world):
    card = await begin(world, POKEMON, every="3")
    await solve(world, world.alice, card, 1)
    event_id = await world.scalar("SELECT id FROM events")
    people = [world.person(f"P{number}") for number in range(60)]
    world.wait(180)
    views = await asyncio.gather(*(playing.play(caller(world, p), event_id, 1) for p in people))
    assert len({(view.round.id, view.game.board.answer) for view in views}) == 1
    assert await world.scalar("SELECT COUNT(*) FROM rounds") == 2


async def test_a_pack_goes_with_its_servers_data(world):
    card = await begin(world, POKEMON)
    await solve(world, world.alice, card, 2)
    await world.admin.slash("wordle-event")

    async def never(_server_id):
        return False

    now = world.env.now().timestamp()
    for days in (0, 31):
        await presence.sweep(world.db, (), never, now + days * DAY)
    left = repr(await world.contents()).lower()
    assert not any(word in left for word in ("mew", "pichu", "charmander", "cup", "rare cat"))
    assert "Wordle #1" in await world.alice.in_dm.slash("wordle")
