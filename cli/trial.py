"""`wordle check --channel`: making each kind of request that the bot makes unasked, for real."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.admin.render.problems import problem
from bot.channel.jobs.champions import problem_of
from bot.config import Config
from bot.core.render import tiles
from bot.core.render.screen import POSTABLE, Screen, Upload, notice, panel, play_button
from bot.interactions import internals, wire
from bot.outbox import delivery, permissions
from bot.outbox.permissions import (
    TO_CROWN,
    TO_DISCUSS,
    TO_PICTURE,
    TO_POST,
    TO_REACT,
    TO_READ,
    Access,
    Seat,
)
from bot.pasted.jobs.reading import can_see_text
from bot.pasted.render.imports import COUNTED
from bot.runner import reaching_discord
from engine.text import listing
from engine.words import Refusal
from model.servers import Problem

NAME = "Wordle check"
LONGEST_WAIT = 30.0
Say = Callable[[str], None]


class Skipped(Exception):
    """A step needs the message that could not be posted."""


class Trial:
    """The requests, in one channel. What each makes is removed when `mess` closes."""

    def __init__(self, client: discord.Client, seat: Seat, channel_id: int, say: Say) -> None:
        self.mess = AsyncExitStack()
        self._client, self._seat, self._channel_id, self._say = client, seat, channel_id, say
        self._message: discord.PartialMessage | None = None

    @property
    def message(self) -> discord.PartialMessage:
        if not self._message:
            raise Skipped
        return self._message

    async def post(self) -> None:
        message_id = await self._send(self._channel_id, _card("Posted."))
        self._message = delivery.message_at(self._client, self._channel_id, message_id)
        self._clean_up("message", self._message.delete)

    async def edit(self) -> None:
        await self.message.edit(**wire.as_edit(_card("Edited.")))

    async def picture(self) -> None:
        tile = Upload("check.png", tiles.draw("g_w"), "A letter tile")
        await self.message.edit(**wire.as_edit(_card("Edited, with a picture.", tile)))

    async def reaction(self) -> None:
        await self.message.add_reaction(COUNTED)
        await self.message.remove_reaction(COUNTED, self._seat.me)

    async def history(self) -> None:
        page = self._client.get_partial_messageable(self._channel_id).history(limit=1)
        if not [message async for message in page] and self._message:
            raise Refusal("Discord shows the bot none of the channel's messages.")

    async def thread(self) -> None:
        if not (thread := await delivery.make_thread(self._client, self._channel_id, NAME)):
            raise Refusal(problem(Problem.HAS_NO_THREADS))
        self._clean_up("thread", partial(self._remove, thread))
        await thread.add_user(self._seat.me)
        await self._send(thread.id, notice("This thread was made by `wordle check`."))

    async def role(self) -> None:
        guild, me = self._seat
        try:
            role = await guild.create_role(name=NAME, permissions=discord.Permissions.none())
            self._clean_up("role", role.delete)
            for holds in (True, False):
                await internals.set_role(self._client, guild.id, me.id, role.id, holds=holds)
        except discord.Forbidden as error:
            if problem_of(error) is Problem.NEEDS_TWO_FACTOR:
                raise Refusal(problem(Problem.NEEDS_TWO_FACTOR)) from None
            raise

    async def _send(self, channel_id: int, screen: Screen) -> int:
        return await wire.send(self._client, channel_id, secrets.token_hex(), screen)

    async def _remove(self, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except discord.Forbidden:
            await thread.edit(archived=True)
            self._say(
                f'The private thread "{NAME}" is archived, and only moderators can find it. '
                "Deleting it takes Manage Threads, which the bot does not need."
            )

    def _clean_up(self, thing: str, remove: Callable[[], Awaitable[object]]) -> None:
        async def attempt() -> None:
            try:
                with suppress(discord.NotFound):
                    await remove()
            except wire.FAILURES as error:
                self._say(f'Please delete the {thing} "{NAME}", as the bot could not: {error}')

        self.mess.push_async_callback(attempt)


class Step(NamedTuple):
    """A kind of request, the features that make it, and the permissions that it takes."""

    name: str
    serves: str
    needs: frozenset[str]
    attempt: Callable[[Trial], Awaitable[None]]


STEPS = (
    Step("post", "cards, recaps and seasons", TO_POST, Trial.post),
    Step("edit", "keeping them up to date", frozenset(), Trial.edit),
    Step("picture", "the squares on today's card", TO_PICTURE, Trial.picture),
    Step("reaction", "the marks on pasted results", TO_REACT | TO_READ, Trial.reaction),
    Step("history", "importing pasted results", TO_READ, Trial.history),
    Step("private thread", "Discuss", TO_DISCUSS, Trial.thread),
    Step("role", "the champion role", TO_CROWN, Trial.role),
)


async def log_in_and_run(config: Config, channel_id: int) -> bool:
    """It uses no gateway and no database, so a running bot is not disturbed."""
    client = discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=LONGEST_WAIT)
    with reaching_discord(config):
        async with client:
            await client.login(config.require_token())
            return await run(client, channel_id, print)


async def run(client: discord.Client, channel_id: int, say: Say) -> bool:
    """Say what works in a channel and what each failure needs. Return whether all of it works."""
    seat, name = await _find(client, channel_id)
    say(f"\nTrying #{name} in {seat.guild.name}, as {client.user}:")
    here, in_server = await seat.access_to(channel_id), Access(seat.me.guild_permissions)
    trial, worked, link_helps = Trial(client, seat, channel_id, say), 0, False
    async with trial.mess:
        for step in STEPS:
            verdict, cause = await _try(step, trial)
            is_role = step.needs == TO_CROWN
            # Without some permissions, Discord takes the request and leaves a part of it out.
            if missing := (in_server if is_role else here).lacks(step.needs):
                where = "in Server Settings, under Roles" if is_role else f"in #{name}"
                verdict, cause = "FAILED", f"Give the bot {listing(missing)} {where}."
                link_helps |= bool(in_server.lacks(step.needs))
            say(f"  {verdict:8}{step.name}, for {step.serves}")
            if cause:
                say(f"{'':10}{cause}")
            worked += verdict == "ok"
    if not await can_see_text(client):
        say(f"Only importing needs this: {problem(Problem.NO_MESSAGE_CONTENT)}")
    if link_helps:
        say(f"This link asks for every permission: {permissions.invite_link(client)}")
    say(f"{worked} of {len(STEPS)} worked.")
    return worked == len(STEPS)


async def _find(client: discord.Client, channel_id: int) -> tuple[Seat, str]:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.Forbidden:
        raise Refusal(
            "The bot cannot see that channel. Give it View Channel there or, if it is not yet in "
            f"that server, invite it: {permissions.invite_link(client)}"
        ) from None
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        raise Refusal(f"Discord has no channel {channel_id}. Is that a server's id?") from None
    if isinstance(channel, discord.abc.PrivateChannel) or channel.type not in POSTABLE:
        raise Refusal("That is not a text channel of a server. Choose the one for today's card.")
    if not (seat := await permissions.look_at(client, channel.guild.id)):
        raise Refusal(problem(Problem.NOT_IN_SERVER))
    return seat, channel.name


async def _try(step: Step, trial: Trial) -> tuple[str, str]:
    """A verdict, and the cause of a failure."""
    try:
        await step.attempt(trial)
    except Skipped:
        return "skipped", ""
    except Refusal as refusal:
        return "FAILED", str(refusal)
    except wire.FAILURES as error:
        return "FAILED", f"Discord did not take it: {error}"
    return "ok", ""


def _card(state: str, picture: Upload | None = None) -> Screen:
    button = play_button()._replace(disabled=True)
    return panel(NAME, [state, "This message goes again in a moment."], [button], picture=picture)
