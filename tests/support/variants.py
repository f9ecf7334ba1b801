"""A world with just enough answers for four words at once."""

from tests.support.world import MISSES

FOUR = "stone plant audio brick planet silver garden bottle"
MORE_MISSES = [*MISSES, "sleet", "about", "candy"]


async def answers(world, person):
    """The words of someone's current game."""
    sql = "SELECT answer FROM games WHERE id = (SELECT current_game FROM players WHERE id = ?)"
    return (await world.scalar(sql, person.id)).split()


async def finish(world, person, variant, misses=0, **options):
    """Play a daily, or with no variant the ordinary one. Six misses lose it."""
    await person.slash(
        "wordle", **{"mode": "daily"} | ({"variant": variant} if variant else {}) | options
    )
    words = await answers(world, person)
    return await person.guess(*[*MORE_MISSES[:misses], *words][: 5 + len(words)])
