"""Write v3.db, and v3.json with its ids and buttons, using the release that had that schema:

git worktree add ../released d9604ff
cd ../released && make .venv/.dev && PYTHONPATH=. .venv/bin/python PATH/TO/THIS/remake_v3.py
"""

import asyncio
import json
import tempfile
from pathlib import Path

from storage.backends import sqlite_file
from tests.support.world import World

HERE = Path(__file__).parent


async def play(world):
    """Open and finished games of every mode, settings, a recap and a tombstone."""
    alice, bob, cara, admin = world.alice, world.bob, world.cara, world.admin
    await admin.slash("wordle-admin", recap_channel=world.channel, timezone="London")
    await bob.slash("settings", timezone="Berlin", theme="contrast", reminder="20:00", hard=True)
    won = await alice.daily(3)
    await alice.click(won, "Share")
    await world.tick("2026-01-02 09:00")
    await cara.slash("wordle", puzzle=1, guess="stone")
    await cara.slash("wordle", mode="practice", guess="stone")
    await cara.slash("coop", guess="stone")
    raced = await alice.slash("race")
    await cara.click(raced, "Join")
    await alice.click(raced, "Start")
    for person in (alice, cara):
        await person.type((await person.click(raced, "Open my board")).aside, "stone")
    closed = await cara.submit(await cara.slash("challenge"), "crane")
    await alice.type((await alice.click(closed, "Play")).aside, "crane")
    await cara.click(closed, "Close")
    await admin.guess("stone")
    page = await admin.slash("privacy")
    await admin.click(page, "Delete")
    await admin.click(page, "Delete everything")
    panel = await admin.slash("wordle-admin", hide=cara.user)

    daily = await alice.slash("wordle", mode="daily", guess="crane")
    archive = await bob.slash("wordle", puzzle=1, guess="build")
    practice = await alice.slash("wordle", length=6, guess="silver")
    await alice.click(practice, "Hint")
    coop = await alice.slash("coop")
    await cara.type(coop, "sleet")
    race = await alice.slash("race")
    await cara.click(race, "Join")
    await alice.click(race, "Start")
    await alice.type((await alice.click(race, "Open my board")).aside, "crane")
    lobby = await bob.slash("race")
    challenge = await cara.submit(await cara.slash("challenge"), "jumpy")
    await alice.type((await alice.click(challenge, "Play")).aside, "crane")

    shown = {
        "won": won,
        "daily": daily,
        "archive": archive,
        "practice": practice,
        "coop": coop,
        "race": race,
    }
    shown |= {"raced": raced, "lobby": lobby, "challenge": challenge, "panel": panel}
    forms = {
        "daily": await alice.click(daily, "Guess"),
        "coop": await alice.click(coop, "Guess"),
        "challenge": await alice.slash("challenge"),
    }
    return {
        "ids": {
            n: getattr(world, n).id for n in ("guild", "channel", "alice", "bob", "cara", "admin")
        },
        "buttons": {
            name: {label: button.get("custom_id") for label, button in seen.buttons.items()}
            for name, seen in shown.items()
        },
        "forms": {name: seen.result.modal["custom_id"] for name, seen in forms.items()},
    }


async def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "wordle.db"
        async with World(str(path), Path(folder)).running() as world:
            (HERE / "v3.json").write_text(json.dumps(await play(world), indent=1) + "\n")
        (HERE / "v3.db").unlink(missing_ok=True)
        sqlite_file.backup(path, HERE / "v3.db")


if __name__ == "__main__":
    asyncio.run(main())
