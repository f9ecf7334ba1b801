import gzip
import json

import pytest

from bot.account.service import privacy
from bot.core.service.visit import Caller
from engine.calendar import DAY
from engine.official.naming import Sighting
from storage.database import Statement
from storage.queries import aliases, games, servers
from storage.queries import privacy as queries
from tests.support import events
from tests.support.world import MISSES


async def do_everything(world):
    """Leave Alice's id wherever one can be left."""
    alice, bob = world.alice, world.bob
    await world.admin.slash("wordle-admin", language="en")
    await world.db.write(
        Statement(
            "INSERT INTO medals VALUES (?, 'en', 1, ?, 1, 5, '')", (world.guild.id, alice.id)
        ),
    )
    await alice.slash("settings", timezone="Honolulu")
    world.set_clock("2026-01-02 01:00")
    await alice.slash("wordle")
    await alice.click(
        await alice.slash("settings", timezone="Tokyo", reminder="8pm"), "Change it anyway"
    )
    await alice.count(await alice.say("Wordle 1,658 4/6*"))
    await alice.click(await alice.daily(2), "Share")
    await world.admin.slash("wordle-admin", hide=alice.user)
    await world.db.write(
        Statement("INSERT INTO champions VALUES (?, ?, 8)", (world.guild.id, alice.id))
    )
    await world.db.write(
        games.claim_share(await world.scalar("SELECT MAX(id) FROM games"), 7, True, alice.id)
    )
    await world.db.write(aliases.add(world.guild.id, Sighting(1, "Alice the Great", alice.id)))
    await world.tick("2026-01-02 02:30")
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
    await alice.click(await events.begin(world, "Pichu"), "Play")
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
    assert mentioning(tables) == with_a_column | {"outbox"}, (
        "do_everything must fill every such table"
    )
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
    assert exported["official_results"] == [
        {"server_id": world.guild.id, "puzzle": 1658, "score": 4, "hard": 1}
    ]
    assert not any(word in json.dumps(exported) for word in ("planet", "pichu"))
    assert {m["mode"]: m["answer"] for m in exported["matches"]} == {
        "coop": None, "race": "stone", "challenge": "jumpy",
    }  # fmt: skip
    assert str(world.bob.id) not in json.dumps(exported)


async def test_an_export_too_large_for_discord_is_compressed(world):
    await world.alice.daily(3)
    caller = Caller(world.bot.kit.installation, world.alice.id, "Alice", 0, 0, 0, 0)
    name, data = await privacy.export(caller, size_limit=1000)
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
    brief = "SELECT COUNT(*) FROM tombstones WHERE expires_at < 1e12"
    await world.tick("2026-01-02 12:58")
    assert await world.scalar(brief) == 1
    assert "unranked" not in await world.alice.guess("stone")
    await world.tick("2026-01-02 13:00")
    assert await world.scalar(brief) == 0


async def test_deleting_cannot_buy_a_second_try_in_a_zone_that_is_behind(world):
    await world.alice.guess("crane", "QUIT")
    world.set_clock("2026-01-02 10:30")
    await delete(world.alice)
    await world.alice.slash("settings", timezone="UTC-12")
    assert "Wordle #1 · unranked" in await world.alice.guess("stone")
    assert "ES #1\n" in await world.alice.slash("wordle", language="es")


async def test_deleting_cannot_buy_a_second_try_at_a_challenge(world):
    card = await world.bob.submit(await world.bob.slash("challenge"), "jumpy")
    await world.alice.click(card, "Play")
    await world.alice.guess("QUIT")
    await delete(world.alice)
    assert "have had your game" in (await world.alice.click(card, "Play")).aside


async def test_deleting_does_not_undo_hide_but_unhide_does(world):
    await world.admin.slash("wordle-admin", hide=world.alice.user)
    for unhide in (False, True):
        await delete(world.alice)
        if unhide:
            await world.admin.slash("wordle-admin", unhide=world.alice.user)
        world.wait(40 * DAY)
        await world.tick()
        await world.alice.daily(2)
        assert ("Alice" in await world.bob.slash("leaderboard")) == unhide


async def test_a_hide_that_lands_during_a_delete_stands(world, monkeypatch):
    hiding = servers.hiding

    async def just_too_early(db, player_id):
        found = await hiding(db, player_id)
        await db.write(servers.hide(world.guild.id, player_id, "Alice"))
        return found

    await world.alice.guess("crane")
    monkeypatch.setattr(servers, "hiding", just_too_early)
    await delete(world.alice)
    world.wait(2 * DAY)
    await world.alice.daily(2)
    assert "Alice" not in await world.bob.slash("leaderboard")


async def test_deleting_closes_ones_lobby_and_challenge_and_takes_the_clue(world):
    lobby = await world.alice.slash("race")
    card = await world.alice.submit(await world.alice.slash("challenge"), "jumpy", clue="my dog")
    await delete(world.alice)
    assert "has closed" in lobby
    assert ("closed" in card, "my dog" in card) == (True, False)


async def test_an_export_shows_that_it_is_thinking_and_comes_in_pages(world, monkeypatch):
    monkeypatch.setattr(queries, "PAGE", 2)
    for _ in range(3):
        await world.alice.daily(3)
        world.wait(DAY)
    exported = await export(world.alice)
    assert (len(exported["games"]), len({g["interaction_id"] for g in exported["guesses"]})) == (
        3,
        9,
    )
    assert world.requests("POST", "/callback")[-1].json["type"] == 5


async def test_exports_are_made_one_at_a_time(world, monkeypatch):
    async def slowly(*_):
        assert world.bot.kit.installation.exporting.locked()
        return "wordle-data.json", b"{}"

    monkeypatch.setattr(privacy, "export", slowly)
    assert await export(world.alice) == {}


async def test_an_export_keeps_the_word_of_a_race_until_it_ends(world):
    race = await world.alice.slash("race")
    await world.bob.click(race, "Join")
    await world.alice.click(race, "Start")
    await world.alice.click(race, "Open my board")
    await world.alice.guess(*MISSES)
    exported = await export(world.alice)
    assert [game["score"] for game in exported["games"]] == [7]
    assert "stone" not in json.dumps(exported)


async def test_one_servers_hide_does_not_reach_another(world):
    (alice_there,) = world.second_server(world.alice)
    await alice_there.daily(2)
    await world.admin.slash("wordle-admin", hide=world.alice.user)
    assert "Alice" in await alice_there.slash("leaderboard")
