"""Reading a channel from its first message, and then following it."""

import asyncio

import discord

from bot.clock import now
from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.outbox import delivery
from bot.pasted import render as pages
from bot.pasted.jobs.reading import Reader, can_see_text, is_blank
from bot.pasted.service import counting, imports
from engine.official import Reading
from locales import using
from model.cards import Posting
from model.imports import Import
from model.jobs import Again, Job
from model.servers import Problem

PAGE = 100
PAGES_A_RUN = 120
RUN_TIME = 5.0


class _Stopped(Exception):
    """Reading cannot go on until an admin does something."""


async def send(kit: Kit, job: Job) -> Again | None:
    """Read on for a few seconds, and show how far that got."""
    db = kit.installation.db
    if not (before := await imports.under_way(db, job.subject)):
        return None
    try:
        state = await _read_on(kit, before)
    except _Stopped as stop:
        await imports.halt(db, before, stop.args[0])
        await _report(kit, before)
        return None
    if not before.caught_up:
        await _report(kit, before)
    return Again(imports.next_look(state, now()))


async def _read_on(kit: Kit, state: Import) -> Import | None:
    """The state reached, or None if it has been changed meanwhile or there is more to read."""
    installation, began, reader = kit.installation, now(), None
    if not state.noticed:
        await _give_notice(kit, state)
        await imports.advance(
            installation, state, state._replace(noticed=True), [], counting.Roster({}), now()
        )
        return None
    for _page in range(PAGES_A_RUN):
        messages = await _fetch(kit, state)
        if messages and not reader:
            reader = Reader(
                kit,
                state.server_id,
                await counting.roster(installation, state.server_id),
                imports.anchor_of(state),
            )
            if any(map(is_blank, messages)) and not await can_see_text(kit.client):
                raise _Stopped(Problem.NO_MESSAGE_CONTENT)
        reached = await _take(kit, state, messages, reader)
        if not reached or len(messages) < PAGE:
            return reached
        if abs(now() - began) > RUN_TIME:
            break
        state = reached
    return None


async def _take(
    kit: Kit, state: Import, messages: list[discord.Message], reader: Reader | None
) -> Import | None:
    new = state._replace(caught_up=state.caught_up or len(messages) < PAGE)
    readings = list[Reading]()
    if reader and messages:
        readings = [await reader.read(message) for message in messages]
        streak, puzzle = reader.anchor or (None, None)
        new = new._replace(
            cursor=messages[-1].id,
            news_at=messages[-1].created_at.timestamp(),
            messages=state.messages + len(messages),
            streak=streak,
            streak_puzzle=puzzle,
        )
    members = reader.members if reader else counting.Roster({})
    return await imports.advance(kit.installation, state, new, readings, members, now())


async def _fetch(kit: Kit, state: Import) -> list[discord.Message]:
    """The next page. Without Read Message History it is empty, with no error.

    So a poll asks for the last message again, and an empty page is checked against the newest.
    """
    channel, messages = kit.client.get_partial_messageable(state.channel_id), []
    after = discord.Object(max(state.cursor - state.caught_up, 0))
    try:
        async for message in channel.history(limit=PAGE, after=after, oldest_first=True):
            messages.append(message)
            if not len(messages) % 20:  # A whole page takes long enough to delay a guess.
                await asyncio.sleep(0)
        if not (messages or [message async for message in channel.history(limit=1)]):
            raise _Stopped(Problem.CANNOT_READ)
    except discord.NotFound:
        raise _Stopped(Problem.CHANNEL_DELETED) from None
    except discord.Forbidden:
        raise _Stopped(Problem.CANNOT_READ) from None
    return [message for message in messages if message.id > state.cursor]


async def _give_notice(kit: Kit, state: Import) -> None:
    with using(await kit.installation.language_in(state.server_id)):
        screen = pages.channel_notice()
    try:
        await delivery.send(kit, state.channel_id, "notice", screen)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        raise _Stopped(delivery.problem_of(error)) from None


async def _report(kit: Kit, state: Import) -> None:
    """Redraw the admin's private message, while its token lasts."""
    posting = Posting(state.channel_id, False, 1, state.token, state.token_at)
    if posting.live_token(now()):
        view = await imports.state(kit.installation.db, state.server_id)
        with using(state.locale):
            screen = pages.state(view)
        await delivery.keep_up(posting, delivery.edit(kit, posting, screen))
