"""Thirty players for sixty days, checked against a plain recomputation from what they did."""

import json
import random
import re
from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from bot.channel.render import today_picture
from bot.play.service import solo
from bot.play.service.choosing import Request
from tests.support.company import caller, every_figure, titled
from tests.support.plainly import places, run_ending

ZONES = [
    "Pacific/Auckland",
    "Asia/Kolkata",
    "Europe/London",
    "America/New_York",
    "Pacific/Honolulu",
]
START = datetime(2026, 2, 15, tzinfo=UTC)  # Three of the zones change their clocks by mid-April.


def number(day):
    return (day - date(2026, 1, 1)).days + 1


def hour_after(puzzle, zone):
    """When a puzzle can no longer be finished in a zone."""
    return datetime.combine(date(2026, 1, 1) + timedelta(days=puzzle), time(1), zone)


def is_closed(world, puzzle):
    return world.env.now() >= hour_after(puzzle, ZoneInfo("Etc/GMT+12"))


def by_puzzle(posts):
    found = {int(re.search(r"#(\d+)", post.text)[1]): post for post in posts}
    assert len(found) == len(posts)
    return found


def listed_in(text):
    return {
        name: 7 if score == "X" else int(score)
        for score, names in re.findall(r"\*\*(.)/6\*\* (.*)", text)
        for name in re.findall(r"P\d+", names)
    }


def check_scores(text, finished):
    """Everyone's or, from 30 on, a few of them and how many had each."""
    if len(finished) < 30:
        assert listed_in(text) == finished
        return
    spread = {7 if s == "X" else int(s): int(n) for s, n in re.findall(r"`(.)/6` ▇+ (\d+)", text)}
    assert spread == Counter(finished.values())
    assert listed_in(text).items() <= finished.items()


def check_card(world, text, puzzle, people, scores):
    """A loss here is a game left after one guess, so it is under way until its hour is up."""
    begun = {p: own[puzzle] for p, own in scores.items() if puzzle in own}
    now = world.env.now()
    playing = {p for p in begun if begun[p] == 7 and now < hour_after(puzzle, people[p])}
    assert f" · {len(begun)} player" in text
    check_scores(text, {p.user.name: begun[p] for p in begun.keys() - playing})
    named, more = re.findall(r"(P\d+) · guess 2", text), re.findall(r"now\n(\d+) players", text)
    assert set(named) <= {p.user.name for p in playing}
    assert len(named) + sum(map(int, more)) == len(playing)
    won = {day for own in scores.values() for day in own if own[day] < 7}
    streak = run_ending(won, puzzle - (puzzle not in won and not is_closed(world, puzzle)))
    assert re.findall(r"streak: \*\*(\d+)", text) == [str(streak)] * bool(streak)


class Audit:
    """Reads every request that the bot makes for the words that it gives away."""

    def __init__(self, world):
        self._world, self._read = world, 0

    def allow(self, *words):
        """Since the last call, a private answer held only these, and a channel no live word."""
        requests = self._world.env.http_requests[self._read :]
        self._read += len(requests)
        for request in requests:
            sent = json.dumps(request.json).lower()
            found = set(re.findall("crane|build|fight|stone", sent))
            if "/channels/" not in request.path:
                assert found <= set(words)
            elif found:
                assert found == {"stone"}
                assert is_closed(self._world, int(re.search(r"#(\d+)", sent)[1]))


@pytest.mark.slow
async def test_sixty_days(world, monkeypatch):
    monkeypatch.setattr(today_picture, "draw", lambda *_: None)  # Thousands would take minutes.
    live, audit, cards = world.guild.create_text_channel("live"), Audit(world), {}
    rng = random.Random(60)
    people = {world.person(f"P{n}"): ZoneInfo(ZONES[n % len(ZONES)]) for n in range(30)}
    scores = {person: {} for person in people}
    world.set_clock(START)
    await world.admin.slash("wordle-admin", timezone="New York", recap_channel=world.channel)
    await world.admin.slash("wordle-admin", live_channel=live)
    for person, zone in people.items():
        await person.slash("settings", timezone=zone.key)

    for step in range(60 * 4):
        world.set_clock(START + timedelta(hours=6 * step, minutes=5))
        if step % 37 == 36:
            await world.restart()
        for person, zone in people.items():
            today = number(world.env.now().astimezone(zone).date())
            if today in scores[person] or rng.random() > 0.35:
                continue
            # No one wins on some days, so that the group's streak breaks.
            score = scores[person][today] = rng.choice([1, 1, 1, 2, 2, 3, 7]) if today % 23 else 7
            words = ["fight"] if score == 7 else [*["crane", "build"][: score - 1], "stone"]
            if rng.random() < 0.7:  # For speed, most games go straight to the service.
                for word in words:
                    await solo.open_game(caller(world, person), Request(word, puzzle=today))
                continue
            for turn, word in enumerate(words, start=1):
                board = await person.slash("wordle", puzzle=today, guess=word)
                audit.allow(*words[:turn])
                if today in cards and rng.random() < 0.25:
                    friends = await person.at(live).click(cards[today], "Boards")
                    assert ("STONE" in friends) == (word == "stone")
                    audit.allow(*["crane", "build", "fight", "stone"] * (word == "stone"))
            assert board.text.startswith(f"Wordle #{today}\n")
        await world.tick()
        audit.allow()
        cards = by_puzzle(world.posts(live))
        for puzzle in list(cards)[-4:]:
            check_card(world, cards[puzzle].text, puzzle, people, scores)
    for hours in range(0, 60, 6):
        await world.tick(START + timedelta(days=60, hours=hours, minutes=5))

    audit.allow()
    cards = by_puzzle(world.posts(live))
    recaps = by_puzzle([post for post in world.posts() if "Recap" in post])
    assert (recaps.keys() ^ cards.keys(), len(cards) >= 60) == (set(), True)
    anyone_won = {puzzle for own in scores.values() for puzzle in own if own[puzzle] < 7}
    for puzzle in {puzzle for own in scores.values() for puzzle in own}:
        check_card(world, cards[puzzle].text, puzzle, people, scores)
        finished = {p.user.name: own[puzzle] for p, own in scores.items() if puzzle in own}
        check_scores(recaps[puzzle].text, finished)
        streak = run_ending(anyone_won, puzzle)
        assert (f"streak: **{streak} day" if streak else "No one solved it") in recaps[puzzle]

    for month, podium in zip((2, 3), titled(world, "Season"), strict=True):
        days = range(number(date(2026, month, 1)), number(date(2026, month + 1, 1)))
        earned = {p: sum(7 - own.get(day, 7) for day in days) for p, own in scores.items()}
        lines = re.findall(r"([🥇🥈🥉]) (.+) · \*\*(\d+)", podium.text)
        assert {(medal, p, got) for medal, who, got in lines for p in who.split(", ")} == {
            ("🥇🥈🥉"[place - 1], p.user.name, str(earned[p]))
            for p, place in places({p: -points for p, points in earned.items()}).items()
            if place <= 3
        }

    averages = {p: Fraction(sum(own.values()), len(own)) for p, own in scores.items()}
    april = number(date(2026, 4, 1))
    points = {p: sum(s - 7 for n, s in own.items() if n >= april) for p, own in scores.items()}
    for person, own in scores.items():
        won = {puzzle for puzzle in own if own[puzzle] < 7}
        today = number(world.env.now().astimezone(people[person]).date())
        best = max(run_ending(won, puzzle) for puzzle in won)
        stats = await every_figure(person)
        assert f"Played **{len(own)}**" in stats
        assert f"Streak **{run_ending(won, today - 1)}** · best **{best}**" in stats
        for period, values in (("all", averages), ("month", points)):
            ranking = await person.slash("leaderboard", period=period)
            assert f"Your place: **{places(values)[person]}** of 30" in ranking
