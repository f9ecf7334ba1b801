"""Pictures of the real bot's messages at phone width: `make screenshots`.

With no argument it redraws the README's picture. With a folder, it draws every message there:
in a language if one follows, and only the scenes named after that.
"""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from pathlib import Path

from PIL import Image
from playwright.async_api import BrowserType

from cli.demo.serving import tile_assets
from tests.support.scenes import group_of, scenes
from tests.support.world import World

README_PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
PHONE = 360
SIZES = (0, 1, 8, 200)
"""Of the groups whose screens are drawn, as `8-stats`. 0 stands for all the other messages."""


async def draw(folder, language="en", wanted=(), days=45, size=0):
    with tempfile.TemporaryDirectory() as scratch:
        world = World(f"{scratch}/wordle.db", tiles=True, language=language)
        world.locale = "en-US" if language == "en" else language
        async with world.running(answers=None):
            async for name, person, seen in group_of(world, size) if size else scenes(world, days):
                name = f"{size}-{name}" if size else name
                if wanted and name not in wanted:
                    continue
                channel = person.channel or person.user.dm_channel
                options = {"width": PHONE, "height": 1800, "presentation_time": world.env.now()}
                preview = world.env.preview(
                    channel, viewers=[person.actor], assets=tile_assets(world.env), **options
                )
                async with preview:
                    target = seen.message if seen.id else seen.result
                    await preview.screenshot(
                        folder / f"{name}.png", viewer=person.actor, target=target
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
        wanted = sys.argv[3:]
        sizes = {int(name.split("-")[0]) if name[0].isdigit() else 0 for name in wanted}
        for size in sorted(sizes) or SIZES:
            asyncio.run(draw(Path(sys.argv[1]), *sys.argv[2:3], wanted=wanted, days=12, size=size))
        return
    with tempfile.TemporaryDirectory() as folder:
        names = ["today", "won", "quad", "stats"]
        asyncio.run(draw(Path(folder), wanted=names))
        side_by_side([f"{folder}/{name}.png" for name in names], README_PICTURE)


if __name__ == "__main__":
    main()
