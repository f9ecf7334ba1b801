"""A database of the second release, against what that release showed of it."""

import json
import logging
import random
import re
import sqlite3
from contextlib import closing

import pytest

from engine.scoring import score
from storage.backends import postgres_server
from storage.connect import connect
from storage.database import is_postgres
from tests.released.loading import file_of, load
from tests.released.remake_v7 import cast, ids, screens
from tests.support.company import every_figure, titled
from tests.support.tables import UNTRUE, assert_whole, contents
from tests.support.world import Seen, World

OLD = json.loads(file_of(7).with_suffix(".json").read_text("utf-8"))


async def alter(location, script):
    """Change a database that has not been upgraded yet."""
    if is_postgres(location):
        async with postgres_server.session(location) as connection:
            await connection.execute(script)
    else:
        with closing(sqlite3.connect(location)) as connection:
            connection.executescript(script)


async def upgraded(location):
    db = await connect(location)
    try:
        assert [fault for fault, sql in UNTRUE.items() if await db.read(sql)] == []
        return await contents(db.read, sqlite=not is_postgres(location))
    finally:
        await db.close()


async def test_it_migrates_whole_and_logs_its_progress(location, caplog):
    caplog.set_level(logging.INFO, "storage")
    before = await load(location, 7, {})
    assert all(
        before[name] for name in ("totals", "official_results", "day_cards", "recaps", "medals")
    )
    assert_whole(before, await upgraded(location))
    assert "copying each daily to the servers" in caplog.text


async def test_the_squares_of_its_last_dailies_are_the_engines(location):
    before, rng, boards = await load(location, 7, {}), random.Random(1), {}
    script = ""
    for game in (game for game in before["games"] if (game["puzzle"] or 0) > 93 and game["score"]):
        length = rng.choice([4, 5, 8])
        turns = sum(guess["game_id"] == game["id"] for guess in before["guesses"])
        answer, *words = ("".join(rng.choices("aañж", k=length)) for _ in range(turns + 1))
        script += f"UPDATE games SET answer = '{answer}' WHERE id = {game['id']};"
        for turn, word in enumerate(words, start=1):
            where = f"game_id = {game['id']} AND turn = {turn}"
            script += f"UPDATE guesses SET word = '{word}' WHERE {where};"
        marks = ["".join(map(str, score(answer, word))) for word in words]
        boards[game["player_id"], game["word_list"], game["puzzle"]] = marks
    await alter(location, script)
    found = {
        (row["player_id"], row["series"], row["puzzle"]): row["squares"].split()
        for row in (await upgraded(location))["results"]
        if row["squares"] is not None
    }
    assert found == boards != {}


async def test_the_old_seasons_of_an_import_under_way_are_not_to_be_announced(location):
    await load(location, 7, {})
    await alter(
        location,
        """INSERT INTO outbox (kind, subject, language, puzzle, lane, due_at, written_at)
        VALUES ('season', 1, 'official', 1, 1, 0, 1775829662)""",
    )
    jobs = [job for job in (await upgraded(location))["outbox"] if job["series"] == "official"]
    assert {(job["puzzle"], job["kind"]) for job in jobs} == {(1, "history"), (91, "season")}


@pytest.fixture
async def world(location, tmp_path, errors):
    async with World(str(tmp_path / "scratch.db")).running() as world:
        world.people, backend = cast(world), world.env.backend
        world.set_clock(OLD["at"])
        world.cards = {
            name: Seen(
                world.env,
                world.channel.id,
                backend.create_message(world.channel.id, backend.bot_user.id, "old").id,
            )
            for name in OLD["cards"]
        }
        new = ids(world, world.people) | {name: card.id for name, card in world.cards.items()}
        await load(
            location, 7, {old: new[name] for name, old in (OLD["ids"] | OLD["cards"]).items()}
        )
        await alter(location, "UPDATE matches SET token = NULL")
        world.location = location
        await world.restart()
        yield world


def figures(screen):
    """A screen without the words that have changed around its figures."""
    if "Wordle stats" in screen:
        return sorted(line for line in screen.splitlines() if "**" in line)
    return re.sub(r" · \d+ games", "", str(screen))


async def test_every_ranking_streak_and_season_shows_what_it_did(world):
    admin, gus = world.people["admin"], world.people["gus"].user  # He has only pasted results.
    ours = await every_figure(admin, player=gus, game="bot")
    shown = await screens(world.people, back="←") | {"gus": ours.text}
    ever = shown.pop("admin official all 0")  # Eve stopped playing, so she now comes last.
    assert re.findall(r"(\w+) · \*\*([\d.]+)", ever) == [
        ("Alice", "3.56"),
        ("Gus", "4.44"),
        ("Eve", "4.20"),
    ]
    assert len(shown) == len(OLD["screens"]) - 1
    for name, screen in shown.items():
        assert figures(screen) == figures(OLD["screens"][name]), name


async def test_its_cards_recap_and_seasons_carry_on(world):
    await world.people["gus"].slash("coop", guess="build")
    assert "CRANE · Alice\n⬛⬛⬛⬛⬛ BUILD · Gus" in world.cards["coop"]
    assert "Your place in this server: **1** of 3" in await world.people["gus"].daily(1)
    assert "**1/6** 👑 Gus\n**3/6** Finn\n**X/6** Alice\nOfficial game" in world.cards["today"]
    await world.admin.slash("wordle-admin", unhide=world.bob.user)
    assert "Bob" in await world.admin.slash("leaderboard", period="all")
    await world.tick("2026-04-11 09:00")
    (recap,) = [post for post in world.posts() if "Late results" in post]
    assert "Wordle #100 · 4 players" in recap
    assert "The group's streak has reached 7 days" in recap
    await world.tick("2026-05-01 13:00")
    (post,) = titled(world, "Season results · April")
    _, ours, theirs = post.text.split("Season results")
    assert "Finn · **32 points**" in ours
    assert "Official game" in theirs
