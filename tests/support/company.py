"""What tests of a lively server share: a crowd, matches under way, and members who vanish."""

import asyncio

from bot.core.service.visit import Caller
from bot.play.service import solo
from tests.support.world import MISSES


async def crowd(world, scores):
    """New members play today's daily all at once, without Discord. 0 is one guess and no more."""
    people = [world.person(f"P{number:03}") for number in range(len(scores))]
    await asyncio.gather(*(play(world, *each) for each in zip(people, scores, strict=True)))
    return people


async def play(world, person, score):
    for word in [*MISSES[: score - 1], "stone"][:6] if score else MISSES[:1]:
        await solo.guess(caller(world, person), word)


def caller(world, person):
    """What a handler would pass to a service. Going without simcord is many times quicker."""
    return Caller(
        world.bot.kit.installation,
        person.id,
        person.user.name,
        world.guild.id,
        world.channel.id,
        world.env.backend.snowflake(),
        world.env.now().timestamp(),
    )


async def race(host, *others):
    card = await host.slash("race")
    for person in others:
        await person.click(card, "Join")
    await host.click(card, "Start")
    return card


async def challenge(person, word, **fields):
    return await person.submit(await person.slash("challenge"), word, **fields)


async def delete_data(person):
    asked = await person.click(await person.slash("privacy"), "Delete")
    await person.click(asked, "Delete everything")


async def vanish(world, person, how):
    """Take a player out of the rankings in one of the four ways."""
    if how == "hidden":
        await world.admin.slash("wordle-admin", hide=person.user)
    elif how == "private":
        await person.slash("settings", public=False)
    elif how == "deleted":
        await delete_data(person)
    else:
        world.guild.remove_member(person.member)


def titled(world, title):
    """The channel's public messages that begin in some way."""
    return [post for post in world.posts() if post.text.startswith(title)]


def recaps(world):
    """Those that have a message to themselves."""
    return titled(world, "Recap")


async def every_figure(person, **options):
    """/stats in the text theme, which has all on one page, zeros too."""
    await person.slash("settings", theme="text")
    return await person.slash("stats", **options)
