import gzip
import json

import pytest

from bot.services import privacy
from bot.services.visit import Caller
from engine.calendar import HOUR


async def do_everything(world):
    """Leave Alice's id wherever one can be left."""
    alice, bob = world.alice, world.bob
    await alice.slash("settings", timezone="Honolulu")
    world.set_clock("2026-01-02 01:00")
    await alice.slash("settings", timezone="Tokyo", reminder="8pm")
    await alice.click(await alice.daily(2), "Share")
    await world.admin.slash("wordle-admin", hide=alice.user)
    coop = await alice.slash("coop", guess="vodka")
    await bob.type(coop, "sleet")
    race = await alice.slash("race")
    await bob.click(race, "Join")
    await alice.click(race, "Start")
    for person, words in ((alice, ["stone"]), (bob, ["crane", "stone"])):
        await person.click(race, "Open my board")
        await person.guess(*words)
    challenge = await alice.submit(await alice.slash("challenge"), "jumpy")
    await bob.type((await bob.click(challenge, "Play")).aside, "jumpy")
    await alice.slash("wordle", length=6, guess="silver")
    return coop, race, challenge


async def delete(person):
    page = await person.slash("privacy")
    assert "Delete all of your data?" in await person.click(page, "Delete")
    return await person.click(page, "Delete everything")


async def export(person):
    seen = await person.click(await person.slash("privacy"), "Export")
    assert seen.private
    return json.loads(await seen.message.attachments[0].read())


async def test_export_and_delete_cover_every_table_with_a_players_id(world):
    await do_everything(world)
    tables = await world.contents()

    def mentioning(tables):
        return {name for name, rows in tables.items() if str(world.alice.id) in repr(rows)}

    with_a_column = {"players"} | {
        name
        for name, rows in tables.items()
        if {"player_id", "host_id", "user_id"} & {*rows.columns}
    }
    assert mentioning(tables) == with_a_column, "do_everything must fill every such table"
    exported = await export(world.alice)
    assert {name for name, rows in exported.items() if rows} >= with_a_column | {"shares"}
    await delete(world.alice)
    after = await world.contents()
    assert mentioning(after) == set()
    assert "Alice" not in repr(after)
    assert not any(rows for name, rows in (await export(world.alice)).items() if name != "note")


async def test_an_export_has_ones_own_data_but_no_open_answer(world):
    await do_everything(world)
    exported = await export(world.alice)
    assert sorted(guess["word"] for guess in exported["guesses"]) == [
        "crane", "silver", "stone", "stone", "vodka",
    ]  # fmt: skip
    assert exported["players"][0]["timezone"] == "Asia/Tokyo"
    assert "planet" not in json.dumps(exported)
    assert {m["mode"]: m["answer"] for m in exported["matches"]} == {
        "coop": None, "race": "stone", "challenge": "jumpy",
    }  # fmt: skip
    assert str(world.bob.id) not in json.dumps(exported)


async def test_an_export_too_large_for_discord_is_compressed(world):
    await world.alice.daily(3)
    caller = Caller(world.bot.installation, world.alice.id, "Alice", 0, 0, 0, 0)
    name, data = await privacy.export(caller, size_limit=500)
    assert name.endswith(".json.gz")
    assert len(json.loads(gzip.decompress(data))["guesses"]) == 3


async def test_deleting_leaves_the_others_results_whole(world):
    coop, race, challenge = await do_everything(world)
    await delete(world.alice)
    assert "VODKA · someone\n🟩⬛🟨⬛🟨 SLEET · Bob" in coop
    assert "**2\\. Bob** · 2/6" in race
    assert "**1/6** Bob" in challenge
    assert not any("Alice" in card for card in (coop, race, challenge))
    await world.bob.type(coop, "stone")
    assert "Solved by Bob in 3" in coop


async def test_a_race_ends_when_its_last_player_deletes_their_data(world):
    race = await world.alice.slash("race")
    await world.bob.click(race, "Join")
    await world.alice.click(race, "Start")
    await world.bob.type((await world.bob.click(race, "Open my board")).aside, "stone")
    await delete(world.alice)
    assert "**1\\. Bob**" in race


async def test_cancelling_deletes_nothing(world):
    await world.alice.guess("crane")
    page = await world.alice.slash("privacy")
    await world.alice.click(page, "Delete")
    assert "This bot stores" in await world.alice.click(page, "Cancel")
    assert "CRANE" in await world.alice.slash("wordle")


@pytest.mark.parametrize("times", [1, 2])
async def test_a_deleted_daily_cannot_be_ranked_again(world, times):
    old = await world.alice.guess("crane")
    await world.alice.guess("QUIT")
    for _ in range(times):
        assert "keyed hash" in await delete(world.alice)
        assert "no longer exists" in await world.alice.type(old, "stone")
        assert "Wordle #1 · unranked" in await world.alice.guess("stone")
    assert "No one is ranked" in await world.alice.slash("leaderboard")
    world.wait(47 * HOUR)
    await world.tick()
    assert await world.scalar("SELECT COUNT(*) FROM tombstones") == 1
    assert "unranked" not in await world.alice.guess("stone")
    world.wait(HOUR)
    await world.tick()
    assert await world.scalar("SELECT COUNT(*) FROM tombstones") == 0
