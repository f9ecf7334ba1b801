"""Imported results land on the right day. The channels of `histories.jsonl` are model-composed."""

import json
import random
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from engine.official import ACTIVITY_ID, OFFSET
from tests.support import groups
from tests.support.company import every_figure
from tests.support.pasting import (
    TODAY,
    count,
    on_behalf_of,
    paste,
    recap,
    recap_text,
    rename,
    share,
    start_import,
    stored,
)

HISTORIES = Path(__file__).with_name("histories.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("history", [*map(json.loads, HISTORIES)], ids=lambda each: each["kind"])
async def test_the_histories(world, history):
    people = {"101": world.alice, "102": world.bob, "103": world.cara}
    for key, member in history.get("members_now", {}).items():
        rename(world, people[key], member.get("nick"))
    await world.admin.slash("wordle-admin", timezone=history.get("server_timezone", "UTC"))
    for message in history["messages"]:
        world.set_clock(message["posted"])
        text = re.sub(r"<@(\d+)>", lambda found: f"<@{people[found[1]].id}>", message["text"])
        author, player = people.get(message["author"]), people.get(message.get("interaction_user"))
        paste(
            world,
            author.id if author else ACTIVITY_ID,
            text,
            **on_behalf_of(player.id) if player else {},
        )
    expected = [(people[e["player"]].user.name, e["puzzle"], e["score"]) for e in history["expect"]]
    for _ in range(2):
        await start_import(world)
        assert await stored(world) == sorted(expected)


def as_messages(days):
    for day in days:
        for player, at in day.shares:
            yield at, player, share(day.puzzle + OFFSET, day.scores[player])
        lines = [f"{'123456X'[score - 1]}/6: <@{player}>" for player, score in day.scores.items()]
        names = " ".join(f"<@{player}>" for player in day.scores)
        lost = f"Nobody got yesterday's Wordle... but today is a new day {names} 🌞"
        yield day.recap_at, ACTIVITY_ID, recap_text(day.streak, *lines) if day.streak else lost


@pytest.mark.parametrize("seed", range(12))
async def test_what_is_imported_is_what_was_played_or_is_reported_as_assumed(world, seed):
    rng, people = random.Random(seed), (world.alice, world.bob, world.cara)
    days, zone = groups.play(rng, [p.id for p in people], 45), rng.choice(groups.ZONES)
    await world.admin.slash("wordle-admin", timezone=zone.key)
    messages = sorted(as_messages(days))
    for number, (at, author, text) in enumerate(messages):
        world.set_clock(max(datetime.fromtimestamp(at, UTC), world.env.now()))
        paste(world, author, text)
        if number == len(messages) // 2:  # The rest is read while the channel is followed.
            await start_import(world)
        elif number > len(messages) // 2 and rng.random() < 0.3:
            await world.tick()
    await world.env.advance_time(300)

    dated = await world.db.read("SELECT puzzle, assumed FROM activity_recaps ORDER BY message_id")
    assert len({puzzle for puzzle, _ in dated}) == len(days)
    names, expected = {p.id: p.user.name for p in people}, {}
    for day, (puzzle, assumed) in zip(days, dated, strict=True):
        assert assumed or puzzle == day.puzzle
        expected |= {(names[p], puzzle + OFFSET): score for p, score in day.scores.items()}
    assumed, found = sum(each for _, each in dated), await stored(world)
    if all(puzzle == day.puzzle for day, (puzzle, _) in zip(days, dated, strict=True)):
        assert found == sorted((*slot, score) for slot, score in expected.items())
    assert {result[:2] for result in found} >= expected.keys()
    said = re.findall(
        r"(\d+) days? \w+ assumed from the time zone (\S+),",
        (await world.admin.slash("wordle-import")).text,
    )
    assert said == [(str(assumed), zone.key.replace("_", "\\_"))] * bool(assumed)


async def test_a_later_share_dates_the_whole_run_and_moves_its_results(world):
    for day, score in ((2, 3), (3, 4)):  # The group is in Auckland, a day ahead of the server.
        recap(world, f"2026-01-0{day} 19:00", day, f"{score}/6: <@{world.alice.id}>")
    assert "2 days were assumed from the time zone UTC" in await start_import(world)
    assert await stored(world) == [("Alice", TODAY, 3), ("Alice", TODAY + 1, 4)]
    await world.restart(down_until="2026-01-03 21:00")
    paste(world, world.alice.id, share(TODAY + 3, 5))
    recap(world, "2026-01-04 19:00", 4, f"5/6: <@{world.alice.id}>")
    await world.env.advance_time(300)
    assert await stored(world) == [("Alice", TODAY + n, n + 2) for n in (1, 2, 3)]
    assert "assumed" not in await world.admin.slash("wordle-import")


async def test_todays_share_does_not_pull_yesterdays_recap_onto_its_day(world):
    recap(world, "2026-01-02 12:00", 2, f"4/6: <@{world.alice.id}>")
    paste(world, world.alice.id, share(TODAY + 1, 4))
    await start_import(world)
    assert await stored(world) == [("Alice", TODAY, 4), ("Alice", TODAY + 1, 4)]


async def test_reading_again_in_the_right_zone_moves_days_across_a_months_end(world):
    recap(world, "2026-01-31 19:00", 9, f"2/6: <@{world.alice.id}>")
    recap(world, "2026-02-01 19:00", 10, f"3/6: <@{world.bob.id}>")
    recap(world, "2026-02-02 19:00", 11, f"1/6: <@{world.bob.id}>")
    world.set_clock("2026-03-10 00:00")
    state = await start_import(world)

    async def seasons():
        return (await world.cara.slash("leaderboard", game="official", period="seasons")).text

    assert "**February 2026** Bob · 6 points\n**January 2026** Alice" in await seasons()
    await world.admin.slash("wordle-admin", timezone="Auckland")
    assert "time zone Pacific/Auckland" in await world.admin.click(state, "Read again")
    assert "**February 2026** Bob · 10 points\n**January 2026** Alice" in await seasons()
    wins = await world.db.read("SELECT puzzle FROM group_wins ORDER BY 1")
    assert [puzzle for (puzzle,) in wins] == [31, 32, 33]


async def test_counting_two_recaps_of_one_utc_day_doubles_neither(world):
    for hour, streak in ((6, 30), (16, 31)):
        world.set_clock(f"2026-01-05 {hour:02}:00")
        said = await count(
            world, world.bob, ACTIVITY_ID, recap_text(streak, f"3/6: <@{world.alice.id}>")
        )
    assert "1 day was assumed" in said
    assert await stored(world) == [("Alice", 1660, 3), ("Alice", 1661, 3)]


async def test_a_streak_from_recaps_lasts_until_the_next_can_no_longer_come(world):
    await start_import(world)
    for day in (2, 3, 4):
        recap(world, f"2026-01-0{day} 09:00", day, f"3/6: <@{world.alice.id}>")
    await world.env.advance_time(300)
    for moment, streak in (("05 08:00", 3), ("06 11:00", 3), ("06 13:00", 0)):
        world.set_clock(f"2026-01-{moment}")
        stats = (await every_figure(world.alice, game="bot")).text.split("official game")[1]
        assert f"Streak **{streak}** · best **3**" in stats
        assert f"either game: **{streak}**" in stats


async def test_a_recap_without_a_player_ends_their_streak(world):
    recap(world, "2026-01-02 09:00", 1, f"3/6: <@{world.alice.id}>")
    recap(world, "2026-01-03 09:00", 2, f"3/6: <@{world.bob.id}>")
    await start_import(world)
    assert "Streak **0** · best **1**" in await every_figure(world.alice)
