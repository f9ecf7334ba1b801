"""Discord's messages, read for the official game's results."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord

from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from bot.pasted.service.roster import Person, Roster
from engine import official
from engine.official import Post
from model.claims import Message

MAX_LEADS = 5
"""Of those who once had a name, how many are asked for one by one."""


class Reader:
    """Reads one server's messages, and learns its members' names as it goes."""

    def __init__(self, kit: Kit, server_id: int, roster: Roster) -> None:
        self.roster = roster
        self._client = kit.client
        self._server_id = server_id

    async def read(self, page: Sequence[discord.Message]) -> list[Message]:
        """What some messages tell. Of the bots, only the Activity is heard."""
        for user in {user.id: user for message in page for user in _people(message)}.values():
            if not user.bot:
                others = user.name, user.global_name or user.name
                self.roster.meet(Person(user.id, user.display_name, others))
        messages = [await self._read(message) for message in page]
        while await self._look_up(self.roster.promising):
            pass
        return messages

    async def _read(self, message: discord.Message) -> Message:
        author, origin, edited = message.author, message.interaction_metadata, message.edited_at
        post = Post(
            author.id,
            "\n".join([message.content, *_texts(message.components)]).strip(),
            message.created_at.timestamp(),
            origin.user.id if origin else None,
            edited.timestamp() if edited else None,
        )
        found = official.examine(post, self.roster)
        if author.bot and author.id != official.ACTIVITY_ID and found.shares:
            found = official.NOTHING
        # A name with " @" in it is read whole only once its member is known.
        while found.recap and await self._look_up(
            line.player for line in found.recap.lines if isinstance(line.player, str)
        ):
            found = official.examine(post, self.roster)
        return Message(message.id, post, found)

    async def _look_up(self, names: Iterable[str]) -> bool:
        """Ask Discord who has some names, and return whether any was new."""
        new = {name for name in names if not self.roster.is_looked_up(name)}
        for name in sorted(new):
            self.roster.look_up(name, await self._members_called(name))
        return bool(new)

    async def _members_called(self, name: str) -> list[Person]:
        """A search need not find a display name, so anyone else known by it is asked for by id."""
        client, server_id = self._client, self._server_id
        searched = await wire.unless_refused(internals.search_members(client, server_id, name))
        found = list(map(_person, searched or ()))
        for lead in sorted(self.roster.leads(name) - {each.id for each in found})[:MAX_LEADS]:
            if member := await wire.unless_refused(internals.get_member(client, server_id, lead)):
                found.append(_person(member))
        return found


def _person(member: Any) -> Person:
    """A member in Discord's JSON."""
    user = member["user"]
    shown, *others = filter(None, (member.get("nick"), user.get("global_name"), user["username"]))
    return Person(int(user["id"]), shown, tuple(others))


async def can_see_text(client: discord.Client) -> bool:
    """Whether Message Content is switched on in the developer portal just now."""
    flags = (await client.application_info()).flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def is_blank(message: discord.Message) -> bool:
    """Whether a message looks as all do while Message Content is off."""
    parts = (
        message.content,
        message.attachments,
        message.embeds,
        message.components,
        message.stickers,
    )
    return not (any(parts) or message.is_system())


def _people(message: discord.Message) -> Iterator[discord.User | discord.Member]:
    yield from (message.author, *message.mentions)
    if message.interaction_metadata:
        yield message.interaction_metadata.user


def _texts(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
