"""/settings, and the reminders that it turns on."""

import pytest

from engine.calendar import DAY
from tests.support.company import every_figure


def dms(world, person):
    return world.posts(person.user.dm_channel)


async def test_autocomplete_finds_a_city(world):
    for typed, first in {"new yO": "America/New_York", "lond": "Europe/London"}.items():
        choices = await world.alice.member.autocomplete(
            world.channel, "settings", "timezone", typed
        )
        assert choices[0]["value"] == first
    assert (
        len(await world.admin.member.autocomplete(world.channel, "wordle-admin", "timezone", ""))
        == 25
    )


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("UTC-5", "** UTC-5, where it is 19:00"),
        ("Etc/GMT+5", "** UTC-5, where it is 19:00"),
        ("Seattle", "Seattle, US (America/Los\\_Angeles), where it is 16:00"),
        ("Bali", "Bali, ID (Asia/Makassar), where it is 08:00"),
        ("Eastern Standard Time", "America/New\\_York, where it is 19:00"),
        ("India", "05:30"),
    ],
)
async def test_a_zone_as_people_say_it_is_shown_with_its_time(world, typed, shown):
    assert shown in await world.alice.slash("settings", timezone=typed)
    first, *_ = await world.alice.member.autocomplete(world.channel, "settings", "timezone", typed)
    assert first["name"].endswith(shown[-5:])
    assert shown[-5:] in await world.bob.slash("settings", timezone=first["value"])


async def test_an_inherited_zone_is_shown_once(world):
    await world.admin.slash("wordle-admin", timezone="Tokyo")
    assert "Asia/Tokyo, where it is 09:00. Change it" in await world.alice.slash("wordle")
    assert "Tokyo" not in await world.alice.slash("wordle")


async def test_a_refused_setting_says_which_others_were_saved(world):
    seen = await world.alice.slash("settings", timezone="Berlim", theme="text", reminder="noon")
    assert "`timezone` was not saved" in seen
    assert "Did you mean Europe/Berlin" in seen
    assert "Saved: `theme` and `reminder`." in seen
    assert "not a time" in await world.alice.slash("settings", reminder="later")
    now = await world.alice.slash("settings")
    assert all(each in now for each in ("UTC, where", "**Theme:** text", "a DM at 12:00"))


async def test_a_zone_can_be_corrected_and_once_a_daily_is_begun_only_briefly_on_its_day(world):
    assert "Asia/Tokyo" in await world.alice.slash("settings", timezone="tokyo")
    assert "Europe/Berlin" in await world.alice.slash("settings", timezone="berlin")
    await world.alice.guess("crane")
    assert "Settings saved" in await world.alice.slash("settings", timezone="berlin")
    assert "Europe/Paris" in await world.alice.slash("settings", timezone="paris")
    for zone, wait in (("honolulu", 0), ("tokyo", 3600)):
        world.wait(wait)
        refused = await world.alice.slash("settings", timezone=zone)
        assert "stays for a day. You can try again <t:" in refused
    world.wait(DAY)
    assert "Asia/Tokyo" in await world.alice.slash("settings", timezone="tokyo")


async def test_a_move_that_skips_todays_daily_asks_first(world):
    await world.alice.daily(3)
    world.set_clock("2026-01-02 20:00")
    asked = await world.alice.slash("settings", timezone="Tokyo")
    assert "you would skip today's daily" in asked
    assert "UTC, where" in await world.alice.slash("settings")
    assert "Asia/Tokyo" in await world.alice.click(asked, "Change it anyway")
    assert "Streak **1**" in await world.alice.slash("stats")
    await world.alice.slash("settings", timezone="UTC")
    world.wait(DAY)
    assert "Streak **0**" in await every_figure(world.alice), "moving back excuses nothing"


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
    assert "off, because Discord refused the bot's DM" in await world.alice.slash("settings")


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


async def test_a_reminder_names_the_streak_and_opens_its_channel_once(world):
    await world.alice.slash("settings", reminder="8pm")
    for day in (1, 2, 3):
        await world.tick(f"2026-01-0{day} 20:00")
        await world.alice.in_dm.daily(2)
    assert [dm.text.partition("you.")[2] for dm in dms(world, world.alice)] == [
        "", " Your streak of 1 day is at stake.", " Your streak of 2 days is at stake.",
    ]  # fmt: skip
    assert len(world.requests("POST", "/users/@me/channels")) == 1


async def test_options_beside_a_zone_that_asks_are_all_saved_or_none(world):
    await world.alice.daily(3)
    world.set_clock("2026-01-02 20:00")
    options = {"reminder": "8:30 pm", "theme": "contrast", "public": False, "language": "de"}
    before = (await world.alice.slash("settings")).text
    asked = await world.alice.slash("settings", timezone="Tokyo", **options)
    assert "Nothing was changed" in await world.alice.click(asked, "Cancel")
    assert (await world.alice.slash("settings")).text == before
    asked = await world.alice.slash("settings", timezone="Tokyo", **options)
    saved = await world.alice.click(asked, "Change it anyway")
    for said in ("Asia/Tokyo", "a DM at 20:30", "contrast", "**Public:** no", "Deutsch"):
        assert said in saved


async def test_a_fixed_offset_is_never_shown_as_iana_writes_it(world):
    panel = await world.admin.slash("wordle-admin", timezone="UTC+5")
    for seen in (panel, await world.alice.slash("wordle"), await world.alice.slash("settings")):
        assert ("UTC+5" in seen, "Etc/" in seen) == (True, False)
