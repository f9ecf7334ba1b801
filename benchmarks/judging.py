"""How long the most awkward texts of 4,000 characters take to judge."""

import random
import time
from pathlib import Path
from timeit import repeat

from engine.calendar import live_puzzles
from engine.official import ACTIVITY_ID, Post, examine
from tests.support.dailies import EXAMPLES, REFUSED, mangled

LENGTH = 4000
_FILLERS = (
    *"\n *#>:1a.🟩🟥🔵😂", "1/", "\n>", "\n> a", "a.bc", ":a:", "Archive 1 ", "1\u20e3",
    "🟩🟩🟩🟩\n", "\na", "👑 3/6: @a ", " @a", "Wordle", "Wordle 1 ",
    "nytimes.com/badges/games/mini.html",
)  # fmt: skip


def _texts(today: int):
    shares = [example.on(today).text for example in EXAMPLES] + [each.text for each in REFUSED]
    rng = random.Random(0)
    for share in shares:
        heading = share.partition("\n")[0]
        yield from (f"{piece} " * LENGTH for piece in (share, heading, heading[:-3]))
        for filler in _FILLERS:
            yield heading + filler * LENGTH
            yield (heading + (filler * 80)[:80]) * 60
    for piece in ("Archive " + "1" * 47 + "a zip 1 1:00", "Archive 2026 zip 1 1:00"):
        yield piece * LENGTH
    for filler in _FILLERS:
        yield "zip 1 1:00 " * 25 + filler * LENGTH
    for _ in range(300):
        yield "".join(mangled(rng, today) for _ in range(40))


async def measure(_folder: Path) -> None:
    now, times = time.time(), []
    for text in _texts(live_puzzles(now)[0]):
        for author in (1, ACTIVITY_ID):
            post = Post(author, text[:LENGTH], now, player_id=1)
            times.append((1000 * min(repeat(lambda p=post: examine(p), number=1, repeat=3)), post))
    times.sort()
    print(
        f"{len(times):,} texts: median {times[len(times) // 2][0]:.2f} ms, "
        f"slowest {times[-1][0]:.2f} ms ({times[-1][1].text[:40]!r}…)"
    )
