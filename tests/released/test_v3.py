"""A database that the first release wrote, and the buttons and forms that it left on screens."""

import hmac
import json

import pytest

from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import solo
from bot.play.service.choosing import Request
from model.modes import Mode
from storage.connect import connect
from storage.database import is_postgres
from tests.released.loading import file_of, load
from tests.support.tables import assert_whole, contents
from tests.support.world import World
from wordlists.library import Library
from wordlists.shelf import Shelf

OLD = json.loads(file_of(3).with_suffix(".json").read_text())


async def test_it_migrates_whole(location):
    before = await load(location, 3, {})
    assert len({(game["mode"], game["state"] == "open") for game in before["games"]}) == 12
    db = await connect(location)
    after = await contents(db.read, sqlite=not is_postgres(location))
    await db.close()
    assert_whole(before, after)
    assert {row["language"] for name in ("puzzles", "matches") for row in after[name]} == {"en"}
    assert {card["series"] for card in after["cards"] if card["kind"] == "recap"} == {"en"}
    assert {(e["player_id"], e["played"], e["total"]) for e in after["entrants"]} == {
        (p["id"], p["dailies"], p["dailies_score"]) for p in before["players"] if p["dailies"]
    }
    assert [job["due_at"] for job in after["outbox"] if job["kind"] == "reminder"] == [
        player["remind_at"] for player in before["players"] if player["remind_at"]
    ]


@pytest.fixture
async def world(location, tmp_path, errors):
    async with World(str(tmp_path / "scratch.db")).running() as world:
        await load(location, 3, {old: getattr(world, name).id for name, old in OLD["ids"].items()})
        world.location = location
        await world.restart(down_until="2026-01-02 09:05")
        yield world


async def press(world, person, message, label):
    """Put an old button on a message, and press it."""
    carrier = await person.slash("privacy")
    stored = world.env.backend.get_message(world.channel.id, carrier.id)
    stored.components[0]["components"][0]["custom_id"] = OLD["buttons"][message][label]
    return await person.click(carrier, "Export")


async def test_its_buttons_work(world):
    alice, bob, cara = world.alice, world.bob, world.cara
    for person, message, label, shown in [
        (alice, "won", "Share", "already shared"),
        (alice, "won", "Analysis", "The solver"),
        (alice, "won", "Practice", "SILVER"),
        (alice, "practice", "Hint", "The 1st letter is P"),
        (alice, "daily", "Give up", "CRANE"),
        (bob, "archive", "Give up", "hard mode"),
        (cara, "coop", "My view", "SLEET · Cara"),
        (alice, "coop", "End", "End it for everyone?"),
        (alice, "race", "Open my board", "CRANE"),
        (cara, "race", "Open my board", "Guess 1 of 6"),
        (cara, "raced", "Open my board", "Your place: **2** of 2"),
        (bob, "lobby", "Start", "at least 2 players"),
        (alice, "lobby", "Join", "Done"),
        (alice, "challenge", "Play", "CRANE"),
        (cara, "challenge", "Close", "Close this challenge?"),
        (world.admin, "panel", "Turn recap off", "**Off:** Today's card, Recap"),
    ]:
        assert shown in await press(world, person, message, label), (message, label)
    assert "won in 2" in await alice.submit(await press(world, alice, "daily", "Guess"), "stone")


@pytest.mark.parametrize(
    ("form", "word", "shown"),
    [
        ("daily", "QUIT ", "You gave up"),
        ("coop", "stone", "Solved by Alice in 2"),
        ("challenge", "vodka", "**Alice** chose"),
    ],
)
async def test_its_forms_work(world, form, word, shown):
    opened = await press(world, world.alice, "daily", "Guess")
    opened.result._interaction.modal["custom_id"] = OLD["forms"][form]
    assert shown in await world.alice.submit(opened, word)


async def test_its_settings_recap_streaks_and_reminder_carry_on(world):
    assert "**Hidden from rankings:** Cara" in await world.admin.slash("wordle-admin")
    assert "boards:False" in await world.alice.slash("wordle", mode="daily")
    assert "Streak: **2 days**" in await world.alice.guess("stone")
    await world.tick("2026-01-02 19:00")
    assert "Wordle #2 is waiting" in world.posts(world.bob.user.dm_channel)[0]
    await world.tick("2026-01-03 09:00")
    (recap,) = [post for post in world.posts() if "Group streak" in post]
    assert recap.text.startswith("Recap · Friday 2 January")
    assert "**2 days**" in recap


async def test_its_rankings_stand_and_its_month_becomes_a_season(world):
    page = await world.admin.slash("leaderboard", period="month")
    assert "January\n**1\\.** Alice · **4 points**\n\u200b" in page
    await world.tick("2026-02-01 13:00")
    assert any("January 2026\n🥇 Alice · **4 points**" in post for post in world.posts())


async def test_its_tombstone_and_its_draw_of_english_answers_stand(location):
    await load(location, 3, {})
    db = await connect(location)
    try:
        installation = await Installation.load(db, Shelf(Library()), "UTC")
        admin = Caller(installation, OLD["ids"]["admin"], "Admin", 0, 0, 1, 1767344700)
        assert (await solo.open_game(admin, Request())).game.mode is Mode.ARCHIVE
        unused = sorted(set(Library().words(5).answers) - {"stone"})
        drawn = int.from_bytes(hmac.digest(installation.secret, b"puzzle 3", "sha256"))
        assert await installation.daily_answer("en", 3) == unused[drawn % len(unused)]
    finally:
        await db.close()
