"""Pictures of the real bot's messages at phone width: `make screenshots`.

With no argument it redraws the README's picture. With a folder, it draws every message there.
"""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from pathlib import Path

from PIL import Image
from playwright.async_api import BrowserType

from cli.demo import tile_assets
from engine.calendar import DAY
from tests.support.world import World

README_PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
PHONE = 360


async def scenes(world):
    """Yield a name, a viewer and a message, while that message is as it should be drawn."""
    alice, bob, cara = world.alice, world.bob, world.cara
    for puzzle in range(1, 76):
        await world.db.write(
            (f"INSERT INTO puzzles VALUES ({puzzle}, 'stone', {puzzle})", (), False)
        )
    await world.admin.slash("wordle-admin", recap_channel=world.channel, recap_time="23:00")
    for day in range(70):
        for step, person in enumerate((alice, bob, cara)[: 1 if day < 58 else 3], start=1):
            if day % 17 != 3:
                await person.daily((4, 3, 4, 5, 3, 4, 2, 6, 4, 3, 5, 4, 7)[day * step % 13])
        world.wait(DAY)
    yield "board", alice, (board := await alice.guess("crane", "those", "sleet"))
    yield "warning", alice, await alice.guess("zzzzz")
    yield "won", alice, await alice.type(board, "stone")
    yield "analysis", alice, await alice.slash("analysis")
    yield "stats", alice, await alice.slash("stats")
    yield "leaderboard", alice, await alice.slash("leaderboard", period="month")
    await world.tick("2026-03-12 23:00")
    yield "recap", alice, world.posts()[-1]
    yield "share", alice, await alice.click(board, "Share")
    for theme in ("contrast", "text"):
        await bob.slash("settings", theme=theme)
        yield theme, bob, await bob.slash("wordle", guess={"text": "those"}.get(theme, "sleet"))
    for command in ("help", "settings", "privacy", "giveup"):
        yield command, cara, await cara.slash(command)
        await cara.slash("wordle")
    yield "admin", world.admin, await world.admin.slash("wordle-admin")
    yield "welcome", world.admin, await world.admin.slash("wordle")
    await cara.slash("settings", reminder="23:30")
    await world.tick("2026-03-12 23:30")
    yield "reminder", cara.in_dm, world.posts(cara.user.dm_channel)[-1]

    coop = await alice.slash("coop", length=8, guess="relation")
    await world.person("Bartholomew Jones").type(coop, "chipmunk")
    yield "coop", alice, await cara.click(coop, "Hint")
    race = await alice.slash("race")
    yield "lobby", alice, await bob.click(race, "Join")
    await alice.click(race, "Start")
    word = await world.scalar("SELECT answer FROM matches WHERE mode = 'race'")
    for person in (alice, bob):
        await person.type((await person.click(race, "Open my board")).aside, "soare")
    yield "race", alice, race
    await alice.guess("salet", word)
    await bob.guess(word)
    yield "race-result", alice, race
    challenge = await alice.submit(await alice.slash("challenge"), "puzzle")
    await bob.type((await bob.click(challenge, "Play")).aside, "silver", "puzzle")
    yield "challenge", alice, await cara.click(challenge, "Play")
    world.env.backend.application_emojis.clear()
    world.env.inject_error("POST", "/applications/*", status=403, times=None)
    await world.tick("2026-03-13 01:00")
    yield "squares", alice, await alice.guess("crane", "sleet")


async def draw(folder, wanted=None):
    with tempfile.TemporaryDirectory() as scratch:
        world = World(f"{scratch}/wordle.db", Path(scratch), tiles=True)
        async with world.running(answers=None):
            assets = tile_assets(world.env)
            async for name, person, seen in scenes(world):
                if wanted and name not in wanted:
                    continue
                channel = person.channel or person.user.dm_channel
                options = {"width": PHONE, "height": 1600, "presentation_time": world.env.now()}
                preview = world.env.preview(
                    channel, viewers=[person.actor], assets=assets, **options
                )
                async with preview:
                    await preview.screenshot(
                        folder / f"{name}.png", viewer=person.actor, target=seen.message
                    )


def side_by_side(paths, target):
    pictures = [Image.open(path) for path in paths]
    size = sum(picture.width for picture in pictures), max(picture.height for picture in pictures)
    sheet = Image.new("RGB", size, pictures[0].getpixel((1, 1)))
    for column, picture in enumerate(pictures):
        sheet.paste(picture, (column * PHONE, 0))
    sheet.save(target, optimize=True)


def main():
    if chromium := shutil.which("chromium"):
        BrowserType.launch = partialmethod(BrowserType.launch, executable_path=chromium)
    if sys.argv[1:]:
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        asyncio.run(draw(Path(sys.argv[1])))
        return
    with tempfile.TemporaryDirectory() as folder:
        names = ["board", "coop", "stats"]
        asyncio.run(draw(Path(folder), names))
        side_by_side([f"{folder}/{name}.png" for name in names], README_PICTURE)


if __name__ == "__main__":
    main()
