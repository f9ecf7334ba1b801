"""Write v7.db, and v7.json with its ids and what it showed, using the release with that schema:

git worktree add ../released 8d83721
cd ../released && make .venv/.dev && PYTHONPATH=. .venv/bin/python PATH/TO/THIS/remake_v7.py
"""

import asyncio
import json
import random
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from storage.backends import sqlite_file
from tests.support.company import titled
from tests.support.world import World

HERE = Path(__file__).parent
DAYS = [*range(1, 88, 6), 64, *range(92, 101)]
OFFICIAL = 1656


def cast(world):
    """The people of two servers. Those of the second have a 2 after their names."""
    people = {name: getattr(world, name) for name in ("alice", "bob", "cara", "admin")}
    people |= {name.lower(): world.person(name) for name in ("Dana", "Eve", "Finn", "Gus")}
    both = ("alice", "dana", "admin")
    there = world.second_server(*(people[name] for name in both))
    return people | {f"{name}2": person for name, person in zip(both, there, strict=True)}


def ids(world, people):
    other = people["admin2"]
    places = {"guild": world.guild, "channel": world.channel, "channel2": other.channel}
    places["guild2"] = other.member.guild
    return {name: each.id for name, each in (places | people).items()}


async def play(world, people):
    """Bob is hidden, Cara is private, Dana moves on, Eve leaves, Finn comes late and Gus pastes."""
    alice, bob, cara, admin, dana, eve, finn, gus, alice2, dana2, _ = people.values()
    rng = random.Random(7)
    await admin.slash("wordle-admin", recap_channel=world.channel, live_channel=world.channel)
    for day in sorted(DAYS):
        await world.tick(datetime(2025, 12, 31, 14, tzinfo=UTC) + timedelta(days=day))
        await alice2.slash("help")
        playing = [alice, bob, cara, dana if day < 10 else dana2, finn if day > 98 else finn.in_dm]
        for person in playing:
            await person.daily(7 if day == 93 else rng.choice([2, 3, 3, 4, 7]))
        if day < 80:
            await eve.daily(1)
        if day % 2:
            await alice.slash("wordle", language="es", guess="QUIT")
        for person in [gus, bob, alice, *[eve] * (day < 80)]:
            score = rng.choice(["2/6", "3/6*", "4/6", "X/6"])
            await admin.count(await person.say(f"Wordle {OFFICIAL + day} {score}"))
        if day == 79:
            world.guild.remove_member(eve.member)
    await admin.slash("wordle-admin", hide=bob.user)
    await cara.slash("settings", public=False)
    await dana2.slash("wordle", language="de", guess="haben")
    await alice2.slash("wordle", language="de", guess="Seele")
    await alice2.guess("essen", "Ebene", "QUIT")
    (card,) = titled(world, "Wordle #100")
    cards = {"today": card, "coop": await alice.slash("coop", guess="crane")}
    await world.tick()
    return {name: seen.id for name, seen in cards.items()}


async def screens(people, back="Earlier"):
    """All that each server shows of its rankings, streaks and seasons, to one who never plays."""
    shown = {}
    earlier = {"today": 40, "week": 14, "month": 3, "all": 0, "seasons": 0}
    for viewer, name, options in [
        ("admin", "en", {}),
        ("admin", "es", {"language": "es"}),
        ("admin", "official", {"game": "official"}),
        ("admin2", "en", {}),
    ]:
        person = people[viewer]
        for period, steps in earlier.items():
            page = await person.slash("leaderboard", period=period, **options)
            for step in range(1 + (steps if (viewer, name) == ("admin", "en") else min(steps, 2))):
                page = await person.click(page, back) if step else page
                shown[f"{viewer} {name} {period} {step}"] = page.text
    for name in ("alice", "dana", "finn", "gus"):
        shown[name] = (await people["admin"].slash("stats", player=people[name].user)).text
    for viewer, language in (("admin", "en"), ("admin2", "en"), ("admin2", "de")):
        card = await people[viewer].slash("today", language=language)
        shown[f"{viewer} {language} card"] = [card.text, card.message.attachments[0].description]
    return shown


async def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "wordle.db"
        async with World(str(path)).running() as world:
            people = cast(world)
            cards = await play(world, people)
            (HERE / "v7.db").unlink(missing_ok=True)
            sqlite_file.copy(path, HERE / "v7.db")
            found = {"at": world.env.now().isoformat(), "ids": ids(world, people), "cards": cards}
            found["screens"] = await screens(people)
    (HERE / "v7.json").write_text(json.dumps(found, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
