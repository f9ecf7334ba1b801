"""/settings, and the reminders that it turns on."""

import pytest

from bot.services import clock
from engine.calendar import DAY
from engine.words import Refusal


def dms(world, person):
    return world.posts(person.user.dm_channel)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        (" EUROPE/berlin ", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("etc/gmt-5", "Etc/GMT-5"),
    ],
)
def test_zones_are_found_as_typed(typed, zone):
    assert clock.find_zone(typed) == zone


@pytest.mark.parametrize("typed", ["", "GMT+5", "../../etc/passwd", "x" * 6000])
def test_what_is_no_zone(typed):
    with pytest.raises(Refusal, match="unknown"):
        clock.find_zone(typed)


def test_times_of_day():
    typed = ["20:00", "8pm", "8 PM", "8:30 a.m.", "12am", "12pm", "0", "0705", "7.05"]
    assert list(map(clock.parse_time, typed)) == [1200, 1200, 1200, 510, 0, 720, 0, 425, 425]
    for bad in ("24:00", "13pm", "0am", "8:60", "soon", "", "-1"):
        with pytest.raises(Refusal, match="not a time"):
            clock.parse_time(bad)


async def test_autocomplete_finds_a_city(world):
    for typed, first in {"yORk": "America/New_York", "lond": "Europe/London"}.items():
        choices = await world.alice.member.autocomplete(
            world.channel, "settings", "timezone", typed
        )
        assert choices[0]["value"] == first
    assert (
        len(await world.admin.member.autocomplete(world.channel, "wordle-admin", "timezone", ""))
        == 25
    )


async def test_a_refused_setting_changes_no_other(world):
    seen = await world.alice.slash("settings", timezone="Berlim", theme="text")
    assert "Did you mean Europe/Berlin" in seen
    assert "not a time" in await world.alice.slash("settings", timezone="Berlin", reminder="later")
    assert "UTC\n**Theme:** classic" in await world.alice.slash("settings")


async def test_the_zone_changes_once_a_day(world):
    assert "Europe/Berlin" in await world.alice.slash("settings", timezone="berlin")
    assert "Europe/Berlin" in await world.alice.slash("settings", timezone="berlin")
    assert "once a day" in await world.alice.slash("settings", timezone="tokyo")
    world.wait(DAY)
    assert "Asia/Tokyo" in await world.alice.slash("settings", timezone="tokyo")


async def test_hard_mode_by_default(world):
    await world.alice.slash("settings", hard=True)
    assert "hard mode" in await world.alice.slash("wordle")
    assert "hard mode" not in await world.alice.slash("wordle", mode="practice", hard=False)
    assert "hard mode" not in await world.alice.slash("coop")


async def test_the_first_game_says_that_results_are_public(world):
    assert "public:False" in await world.alice.slash("wordle")
    assert "public:False" not in await world.alice.slash("wordle")


async def test_a_reminder_comes_once_at_the_players_time_and_only_if_unplayed(world):
    await world.alice.slash("settings", timezone="Berlin", reminder="8pm")
    await world.bob.slash("settings", timezone="Berlin", reminder="20:00")
    await world.bob.guess("crane")
    await world.tick("2026-01-01 18:58")
    assert dms(world, world.alice) == []
    await world.tick("2026-01-01 19:00")
    await world.restart()
    await world.tick("2026-01-01 19:10")
    (reminder,) = dms(world, world.alice)
    assert "Wordle #1 is waiting" in reminder
    assert dms(world, world.bob) == []
    assert "Guess 1 of 6" in await world.alice.in_dm.click(reminder, "Play")
    assert "Reminders are off" in await world.alice.in_dm.click(reminder, "Stop reminders")
    await world.tick("2026-01-02 19:00")
    assert len(dms(world, world.alice)) == len(dms(world, world.bob)) == 1


async def test_a_reminder_follows_a_change_of_zone_and_can_be_turned_off(world):
    await world.alice.slash("settings", reminder="20:00")
    await world.alice.slash("settings", timezone="Tokyo")
    await world.tick("2026-01-01 11:00")
    assert "**Reminder:** off" in await world.alice.slash("settings", reminder="OFF")
    await world.tick("2026-01-02 11:00")
    assert len(dms(world, world.alice)) == 1


async def test_a_long_overdue_reminder_is_dropped(world):
    await world.alice.slash("settings", reminder="8am")
    await world.restart(down_until="2026-01-03 23:00")
    assert dms(world, world.alice) == []
    await world.tick("2026-01-04 08:00")
    assert len(dms(world, world.alice)) == 1


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_turn_the_reminder_off(world, code):
    await world.alice.slash("settings", reminder="8am")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=code)
    await world.tick("2026-01-01 08:00")
    assert "**Reminder:** off" in await world.alice.slash("settings")


@pytest.mark.parametrize(("status", "code"), [(500, 0), (400, 40003)])
async def test_a_reminder_is_retried_with_its_nonce_after_a_fault(world, status, code):
    await world.alice.slash("settings", reminder="8am")
    world.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    await world.tick("2026-01-01 08:00")
    await world.tick("2026-01-01 08:04")
    first, second = (request.json for request in world.requests("POST", "/messages"))
    assert first["nonce"] == second["nonce"]
    assert second["enforce_nonce"]
    assert len(dms(world, world.alice)) == 1
