"""Starting an event, and playing its rounds."""

import json

POKEMON = "Mew, A rare cat\nPichu, A baby\nCharmander, Its tail burns"
FILLERS = {
    3: ["abc", "def", "ghi", "jkl", "nop", "qrs"],
    5: ["crane", "build", "fight", "jumpy", "vodka", "whelp"],
    10: [letter * 10 for letter in "abcdef"],
}
"""Six misses at each of its lengths."""


async def begin(world, pack=None, host=None, **options):
    """Start an event, and return its card."""
    host = host or world.admin
    files = {"pack": ("words.csv", pack.encode())} if pack else {}
    draft = await host.slash("wordle-event", **{"name": "Cup"} | files | options)
    assert "It has begun" in await host.click(draft, "Start")
    return world.posts(host.channel)[-1]


async def answer(world):
    return await world.scalar("SELECT word FROM rounds WHERE is_open = 1")


async def solve(world, person, card, score):
    """Finish the open round with a score, where 7 is a loss."""
    word = await answer(world)
    await person.click(card, "Play")
    return await person.guess(*[*FILLERS[len(word)][: score - 1], word][:6])


async def next_round(world):
    """Let the open round close, with the bot running meanwhile."""
    closes_at = await world.scalar("SELECT closes_at FROM rounds WHERE is_open = 1")
    await world.env.advance_time(closes_at - world.env.now().timestamp() + 1)


def sent(world):
    """All that the bot has sent to Discord, in lower case."""
    return json.dumps([request.json for request in world.env.http_requests]).lower()


def finales(world, channel=None):
    return [post for post in world.posts(channel) if post.text.startswith("Results · ")]
