"""Two months of 25 players in five time zones, on the real words. With `-s` it prints the posts."""

import json
import random
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.channel.render import today_picture
from bot.play.service import solo
from bot.play.service.choosing import Request
from engine.analysis.review import Reviewer
from engine.calendar import closed_everywhere, puzzle_at
from engine.scoring import fitting
from storage.queries import meta
from tests.support.claims import Truth, date_of, mean
from tests.support.company import caller
from tests.support.plainly import run_ending
from tests.support.world import World

NAMES = """Ada Ben Cleo Dev Elif Femi Gus Hana Ivo Juno Kai Lena Milo Nia Omar Pia Quinn Rosa Sven
    Tess Uma Vik Wren Hidden Private"""
LONDON = ZoneInfo("Europe/London")
ZONES = ["Pacific/Auckland", "Asia/Kolkata", *[LONDON.key] * 4, "America/New_York", "US/Pacific"]
START, FIRST, DAYS = datetime(2026, 3, 1, tzinfo=UTC), 60, 61


class Regular:
    """Plays on most days of some stretch, heeding the last few rows."""

    def __init__(self, person, zone, rng):
        self.person, self.name, self.zone, self._rng = person, person.user.name, zone, rng
        self._heeds = 6 if self.name in ("Hidden", "Private") else rng.choice([2, 3, 3, 4, 6])
        joins, leaves = FIRST + rng.choice([0] * 8 + [12, 33]), FIRST + rng.randrange(5, 150)
        keen, away = rng.choice([0.6, 0.8, 0.95, 1]), range(leaves, leaves + rng.randrange(5, 20))
        days = [n for n in range(joins, FIRST + DAYS) if n not in away and rng.random() < keen]
        self.hours = {n: rng.choice([0, 6, 9, 12, 18, 20]) for n in days}

    async def play(self, world, answers):
        now = world.env.now()
        puzzle = puzzle_at(now.timestamp(), self.zone)
        if self.hours.get(puzzle, 24) > now.astimezone(self.zone).hour:
            return None
        del self.hours[puzzle]
        word = self._rng.choice(answers)
        while True:
            view = await solo.open_game(caller(world, self.person), Request(word, puzzle=puzzle))
            if not (board := view.game.board).is_open:
                return view.game
            known = [*self._rng.sample(answers, 1500), board.answer]
            word = self._rng.choice(fitting(known, board.rows[-self._heeds :]))


def part(post, title):
    return next((embed for embed in post.message.embeds if embed.title.startswith(title)), None)


def puzzle_of(recap):
    return int(re.search(r"#(\d+)", recap.footer.text)[1])


def check_recap(recap, scores, reviews):
    """Return the kinds of its lines."""
    truth = Truth(scores, reviews, puzzle := puzzle_of(recap))
    assert recap.title == f"Recap · {date_of(puzzle):%A %-d %B}"
    assert f" · {len(truth.today)} player" in recap.footer.text
    assert len(recap.fields) == (date_of(puzzle).weekday() == 6 and puzzle != FIRST)
    for field in recap.fields:
        truth.check_week(field.value)
    kinds = list(map(truth.kind_of, recap.description.splitlines()))
    assert 1 <= len(kinds) <= 3
    return kinds


def check_awards(text, scores, month):
    def days(month):
        return [n for n in range(FIRST, FIRST + DAYS) if date_of(n).month == month]

    best = {n: min(own.get(n, 7) for own in scores.values()) for n in days(month)}
    figures = {"Most often best": {}, "Longest streak": {}, "Most improved": {}}
    for name, own in scores.items():
        won = {n for n in days(month) if own.get(n, 7) < 7}
        figures["Most often best"][name] = sum(own[n] == best[n] for n in won)
        figures["Longest streak"][name] = max((run_ending(won, n) for n in won), default=0)
        old, new = ([own[n] for n in days(m) if n in own] for m in (month - 1, month))
        if min(len(old), len(new)) >= 10:
            figures["Most improved"][name] = round(float(mean(old) - mean(new)), 2)
    given = re.findall(r"\*\*(.+):\*\* (.+), \w+ ([\d.]+) ", text)
    for award, names, figure in given:
        assert float(figure) == max(figures[award].values())
        assert set(names.split(", ")) == {
            p for p, n in figures[award].items() if n == float(figure)
        }
    return {award for award, _, _ in given}


@pytest.mark.slow
async def test_two_months(tmp_path, errors, monkeypatch):
    monkeypatch.setattr(today_picture, "draw", lambda *_: None)  # Thousands would take minutes.
    async with World(str(tmp_path / "db")).running(answers=None) as world:
        rng, words = random.Random(24), world.bot.kit.installation.shelf.home.words(5)
        answers, reviewer = list(words.answers), Reviewer(words)
        secret = dict(zip(count(FIRST), rng.sample(answers, DAYS)))
        await world.db.write(*(meta.pin("en", n, word, 1) for n, word in secret.items()))
        world.set_clock(START)
        panel = await world.admin.slash("wordle-admin", timezone="London")
        await world.admin.click(panel, "Use this channel")
        group = [Regular(world.person(n), ZoneInfo(rng.choice(ZONES)), rng) for n in NAMES.split()]
        for each in group:
            await each.person.slash("settings", timezone=each.zone.key)
        await world.admin.slash("wordle-admin", hide=group[-2].person.user)
        await group[-1].person.slash("settings", public=False)

        scores, reviews, told, sent = {each.name: {} for each in group[:-2]}, {}, {}, 0
        for step in range((DAYS + 1) * 8):
            await world.tick(START + timedelta(hours=3 * step, minutes=30))
            if step % 97 == 96:
                await world.restart(answers=None)
            for post in world.posts()[-3:]:
                if (recap := part(post, "Recap")) and puzzle_of(recap) not in told:
                    told[puzzle_of(recap)] = check_recap(recap, scores, reviews)
                    print(post.text, end="\n\n")
            for each in group:
                if (game := await each.play(world, answers)) and each.name in scores:
                    scores[each.name][game.puzzle] = game.board.score
                    review = reviewer.review(game.board)
                    reviews[each.name, game.puzzle] = review.skill, review.luck
            await world.tick()
            now = world.env.now().timestamp()
            live = [word.upper() for n, word in secret.items() if now < closed_everywhere(n)]
            requests, sent = world.env.http_requests[sent:], len(world.env.http_requests)
            said = json.dumps([each.json for each in requests if "/channels/" in each.path])
            assert not re.search("|".join(["Hidden", "Private", *live]), said)

        posts = world.posts()
        assert list(told) == list(secret)
        headlines = Counter(kinds[0] for kinds in told.values())
        print(headlines, Counter(map(len, told.values())))
        assert max(headlines.values()) <= DAYS / 4
        for recap in filter(None, (part(post, "Recap") for post in posts)):
            check_recap(recap, scores, reviews)  # Now with the late results.

        dates = [discord.utils.snowflake_time(post.id).astimezone(LONDON).date() for post in posts]
        assert max(Counter(dates).values()) == 2
        cards = {int(re.search(r"#(\d+)", p.text)[1]): p for p in posts if part(p, "Wordle")}
        recaps = {puzzle_of(part(post, "Recap")): post for post in posts if part(post, "Recap")}
        for puzzle, word in secret.items():
            assert f"||{word.upper()}||" in cards[puzzle]
            assert cards[puzzle].id < recaps[puzzle].id
            if puzzle + 1 in cards and not part(recaps[puzzle], "Season"):
                assert recaps[puzzle].id < cards[puzzle + 1].id
        march, april = (recaps[n].text for n in (90, 120))
        assert len(check_awards(march, scores, 3) | check_awards(april, scores, 4)) == 3
