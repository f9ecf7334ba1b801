"""Thirty players for sixty days, checked against a plain recomputation from what they did."""

import random
import re
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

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


async def test_sixty_days(world):
    rng = random.Random(60)
    people = {world.person(f"P{n}"): ZoneInfo(ZONES[n % len(ZONES)]) for n in range(30)}
    scores = {person: {} for person in people}
    world.set_clock(START)
    await world.admin.slash("wordle-admin", timezone="New York", recap_channel=world.channel)
    for person, zone in people.items():
        await person.slash("settings", timezone=zone.key)

    for step in range(60 * 4):
        await world.tick(START + timedelta(hours=6 * step, minutes=5))
        if step % 37 == 36:
            await world.restart()
        for person, zone in people.items():
            today = number(world.env.now().astimezone(zone).date())
            if today in scores[person] or rng.random() > 0.35:
                continue
            score = scores[person][today] = rng.choice([1, 1, 1, 2, 2, 3, 7])
            if score == 7:
                board = await person.slash("wordle", puzzle=today, guess="crane")  # And walks away.
            else:
                for word in [*["crane", "build"][: score - 1], "stone"]:
                    board = await person.slash("wordle", puzzle=today, guess=word)
            assert board.text.startswith(f"Wordle #{today}\n")
    for hours in range(0, 60, 6):
        await world.tick(START + timedelta(days=60, hours=hours, minutes=5))

    recaps = {int(re.search(r"#(\d+)", post.text)[1]): post for post in world.posts()}
    assert len(recaps) == len(world.posts()) >= 60
    anyone_won = {puzzle for own in scores.values() for puzzle in own if own[puzzle] < 7}
    for puzzle in {puzzle for own in scores.values() for puzzle in own}:
        listed = {
            name: 7 if score == "X" else int(score)
            for score, names in re.findall(r"\*\*(.)/6\*\* (.*)", recaps[puzzle].text)
            for name in re.findall(r"P\d+", names)
        }
        assert listed == {p.user.name: own[puzzle] for p, own in scores.items() if puzzle in own}
        streak = run_ending(anyone_won, puzzle)
        assert (f"streak: **{streak} day" if streak else "streak is 0") in recaps[puzzle]

    averages = {p: Fraction(sum(own.values()), len(own)) for p, own in scores.items()}
    april = number(date(2026, 4, 1))
    points = {p: sum(s - 7 for n, s in own.items() if n >= april) for p, own in scores.items()}
    for person, own in scores.items():
        won = {puzzle for puzzle in own if own[puzzle] < 7}
        today = number(world.env.now().astimezone(people[person]).date())
        best = max(run_ending(won, puzzle) for puzzle in won)
        stats = await person.slash("stats")
        assert f"Played **{len(own)}**" in stats
        assert f"Streak **{run_ending(won, today - 1)}** · best **{best}**" in stats
        for period, values in (("all", averages), ("month", points)):
            ranking = await person.slash("leaderboard", period=period)
            assert f"Your place: **{places(values)[person]}** of 30" in ranking
