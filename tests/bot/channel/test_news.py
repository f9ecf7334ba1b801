"""The recap's news: each kind, which are chosen, and who is never named."""

import random
import re
from collections import Counter

import pytest

from bot.channel.service.news.choosing import KINDS, MAX_LINES, choose
from bot.channel.service.news.facts import Facts, Form
from bot.play.service.analysis import Analyst
from engine.calendar import DAY
from engine.dailies.games import GAMES
from engine.measures import GUESSES
from engine.stats import rank
from engine.words import Refusal
from model.rankings import Standing, Turnout, month_of
from tests.support.claims import Truth
from tests.support.company import play, recaps, titled, vanish
from tests.support.dailies import timed
from tests.support.pasting import paste, start_import
from tests.support.plainly import run_ending


def facts_of(scores, puzzle, measure=GUESSES):
    """What the database would give for some players' scores, by name and puzzle."""
    ids = {name: number for number, name in enumerate(scores)}

    def season(until):
        days = range(month_of(puzzle).start, until)
        own = {p: [measure.points(s[n]) for n in days if n in s] for p, s in scores.items()}
        ranked = rank([p for p in own if own[p]], key=lambda p: -sum(own[p]))
        return [Standing(ids[p], p, sum(own[p]), place) for place, p in ranked[:2]]

    by_day = {n: [own[n] for own in scores.values() if n in own] for n in range(1, puzzle + 1)}
    won = {n for n, day in by_day.items() if any(map(measure.points, day))}
    players = [
        Form(
            ids[p],
            p,
            own[puzzle],
            {n: s for n, s in own.items() if n < puzzle},
            run_ending({n for n, s in own.items() if measure.points(s)}, puzzle - 1),
        )
        for p, own in scores.items()
        if puzzle in own
    ]
    return Facts(
        puzzle,
        measure,
        Counter(by_day[puzzle]),
        sorted(players, key=lambda player: player.score),
        {n: Turnout(len(day), sum(day)) for n, day in by_day.items() if day and n < puzzle},
        season(puzzle + 1),
        season(puzzle),
        run_ending(won, puzzle),
        run_ending(won, puzzle - 1),
        lists_scores=False,
    )


def said(story):
    return story.text.format(*(f"**{player.name}**" for player in story.players))


def history(rng, size, among, days=70):
    scores = {}
    for name in (f"P{letter}" for letter in "abcdefghijkl"[:size]):
        away = range(
            start := max(rng.randrange(-days // 2, 2 * days), 0), start + rng.randrange(20)
        )
        keen = rng.choice([0.6, 0.9, 1])
        scores[name] = {
            n: rng.choice(among) for n in range(1, days) if n not in away and rng.random() < keen
        }
    return scores


def test_every_kind_is_true_whenever_it_is_found():
    rng, found = random.Random(1), set()
    for size, losses in ((2, 1), (3, 9), (4, 3), (5, 0), (12, 1), (12, 1), (12, 2)):
        scores = history(rng, size, [2, *[3, 4, 4, 5] * 4, *[7] * losses])
        reviews = {(name, n): (0, 0) for name, own in scores.items() for n in own}
        for puzzle in {n for own in scores.values() for n in own}:
            facts, truth = facts_of(scores, puzzle), Truth(scores, reviews, puzzle)
            for kind in KINDS:
                if story := kind(facts):
                    assert truth.kind_of(said(story)) == kind.__name__
                    found.add(kind.__name__)
    assert {kind.__name__ for kind in KINDS} - found == {"luckiest", "most_skilful"}


@pytest.mark.parametrize("game", ["official", "connections", "strands", "waffle", "queens"])
@pytest.mark.parametrize("size", [4, 12])
def test_every_day_of_any_game_has_news_and_no_kind_leads_too_often(game, size):
    rng, measure, editions, lengths = random.Random(size), GAMES[game].measure, {}, Counter()
    possible = range(measure.best, (measure.loss or measure.limits[-1] + 1) + 1)
    scores = history(rng, size, possible)
    for puzzle in sorted({n for own in scores.values() for n in own}):
        stories, editions[puzzle] = choose(facts_of(scores, puzzle, measure), editions)
        lengths[len(list(map(said, stories)))] += 1
    assert {1, 2} <= set(lengths) <= set(range(1, MAX_LINES + 1))
    assert max(Counter(day.headline for day in editions.values()).values()) <= len(editions) / 4


def test_what_is_news_in_one_group_is_none_in_another():
    def told_on_the_last_day(usual_worst):
        scores = {name: dict.fromkeys(range(1, 21), 4) for name in ("Pa", "Pb")}
        scores["Pc"] = dict.fromkeys(range(1, 20), usual_worst) | {20: 4}
        editions = {}
        for puzzle in range(1, 21):
            stories, editions[puzzle] = choose(facts_of(scores, puzzle), editions)
        return " ".join(map(said, stories))

    assert "clean sweep" in told_on_the_last_day(7)
    assert "clean sweep" not in told_on_the_last_day(4)


@pytest.fixture
async def world(world):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    return world


async def days_of(world, first, **scores):
    """Play from a day of January on, where 0 is a day off, and wait for the last one's recap."""
    for day, own in enumerate(zip(*scores.values(), strict=True), start=first):
        await world.tick(f"2026-01-{day:02} 14:00")
        for name, score in zip(scores, own, strict=True):
            if score:
                await play(world, getattr(world, name), score)
        await world.tick()
    await world.tick(f"2026-01-{day + 1:02} 09:00")
    return recaps(world)[-1]


async def test_beside_its_card_a_recap_has_only_news_and_the_card_gains_the_word(world):
    recap = await days_of(world, 1, alice=[3], bob=[4])
    (card,) = titled(world, "Wordle #1")
    assert recap.text.startswith(
        "Recap · Thursday 1 January\n⭐ Best of the day: **Alice**, with 3/6.\nW"
    )
    assert recap.buttons["Scores"]["url"].endswith(f"/{world.channel.id}/{card.id}")
    assert recap.message.embeds[0].colour != card.message.embeds[0].colour
    await world.tick("2026-01-02 12:58")
    assert "STONE" not in card
    await world.tick("2026-01-02 13:00")
    assert ("The word was ||STONE||" in card, "STONE" in recap) == (True, False)


@pytest.mark.parametrize("how", ["hidden", "private", "deleted", "left"])
async def test_news_and_standings_drop_one_who_is_no_longer_shown(world, how):
    recap = await days_of(world, 2, alice=[4, 4, 1], bob=[3, 4, 4], cara=[5, 5, 0])
    assert "**Alice** takes the lead in the season, by 2 points" in recap
    assert "Last week\n**1\\.** Alice · 12 points\n**2\\.** Bob · 10 points" in recap
    await vanish(world, world.alice, how)
    await world.tick("2026-01-05 13:00")
    await world.tick("2026-01-06 23:00")
    assert "Last week\n**1\\.** Bob" in recap
    assert not any("Alice" in post for post in world.posts()[2:])
    assert how != "deleted" or str(world.alice.id) not in repr(await world.contents())


async def test_a_group_that_rests_at_weekends_gets_the_week_with_its_next_recap(world):
    await days_of(world, 1, alice=[2, 2, 0, 0, 5, 5], bob=[3, 3, 0, 0, 1, 1])
    assert ["Last week" in recap for recap in recaps(world)] == [False, False, True, False]
    assert "Alice · 10 points" in recaps(world)[2]


async def test_a_name_in_the_news_stays_text(world):
    world.alice = world.person("{1} @everyone **")
    recap = await days_of(world, 1, alice=[3], bob=[4])
    assert "**{1} \\@everyone \\*\\***" in recap


async def test_a_timed_game_has_news_of_its_own(world):
    await world.admin.slash("wordle-admin", game="queens")
    world.show_message_content()
    for day in range(1, 10):
        world.wait(DAY * (day > 1))
        paste(world, world.alice.id, timed("queens", day, "0:25" if day == 9 else "1:10"))
    await start_import(world)
    await world.tick("2026-01-10 09:00")
    assert "A personal best here for **Alice**: 0:25!" in recaps(world)[-1]


async def test_a_recap_goes_out_without_reviews_that_cannot_be_had(new_world, monkeypatch):
    async def refuse(_analyst, _game):
        raise Refusal("full")

    monkeypatch.setattr(Analyst, "review", refuse)
    async with new_world().running() as world:
        await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
        for person in (world.alice, world.bob, world.cara):
            await person.daily(3)
        await world.tick("2026-01-02 09:00")
        await world.env.advance_time(120)
        assert ["clean sweep" in recap for recap in recaps(world)] == [True]


async def test_a_streak_in_the_news_is_the_players_own(world):
    for day in range(1, 4):
        world.set_clock(f"2026-01-0{day} 14:00")
        await world.alice.in_dm.daily(3)
    await days_of(world, 4, alice=[3] * 7)
    told = [re.findall(r"milestone for \*\*Alice\*\*: (\d+)", each.text) for each in recaps(world)]
    assert told == [[], [], [], ["7"], [], [], ["10"]]


async def test_a_recap_has_the_scores_of_a_card_that_was_deleted(world):
    await world.admin.slash("wordle-admin", recap_time="14:00")
    await world.alice.daily(3)
    await world.tick("2026-01-02 13:00")
    world.env.backend.delete_message(world.channel.id, world.posts()[0].id)
    await world.tick("2026-01-02 14:00")
    (recap,) = world.posts()
    assert ("**3/6** 👑 Alice" in recap, "STONE" in recap, list(recap.buttons)) == (
        True,
        True,
        ["Play"],
    )


async def test_a_recap_does_not_repeat_the_card_of_the_last_main_game(world):
    await world.alice.daily(3)
    await world.tick("2026-01-02 07:00")
    await world.admin.slash("wordle-admin", game="connections")
    await world.tick("2026-01-02 09:00")
    assert "👑" not in recaps(world)[0]


async def test_a_recap_whose_only_winner_is_hidden_still_says_something(world):
    recap = await days_of(world, 1, alice=[3], bob=[7])
    await vanish(world, world.alice, "hidden")
    assert "solved by someone who is no longer listed" in recap
