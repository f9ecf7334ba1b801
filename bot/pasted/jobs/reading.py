"""Discord's messages, read for the official game's results."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from bot.pasted.service.counting import Roster
from engine import official
from engine.official import Anchor, Fault, Post, Reading


class Reader:
    """Reads one server's messages, oldest first, and learns its members' names as it goes."""

    def __init__(self, kit: Kit, server_id: int, members: Roster, anchor: Anchor | None) -> None:
        self.members = members
        self.anchor = anchor
        self._kit = kit
        self._server_id = server_id
        self._searched = set[str]()

    async def read(self, message: discord.Message) -> Reading:
        """What a message holds. Of the bots, only the Activity is heard."""
        author, origin = message.author, message.interaction_metadata
        sharer = origin.user if origin else None
        text = "\n".join([message.content, *_texts(message.components)]).strip()
        post = Post(author.id, text, message.created_at.timestamp(), sharer.id if sharer else None)
        reading = official.read(post, self.anchor, self.members.names)
        if not reading.results:
            return reading
        if author.bot and author.id != official.ACTIVITY_ID:
            return Reading(fault=Fault.NO_RESULT)
        for person in filter(None, (author, sharer, *message.mentions)):
            self.members.meet(person.id, person.display_name)
        if (
            names := {r.player for r in reading.results if isinstance(r.player, str)}
            - self._searched
        ):
            for name in names:
                await self._search(name)
            reading = official.read(post, self.anchor, self.members.names)
        self.anchor = reading.anchor or self.anchor
        return reading

    async def _search(self, name: str) -> None:
        """Meet the members whose names begin so."""
        try:
            found = await internals.search_members(self._kit.client, self._server_id, name)
        except discord.HTTPException as error:
            if wire.may_pass(error):
                raise
            found = []
        for member in found:
            user = member["user"]
            self.members.meet(
                int(user["id"]), member.get("nick") or user.get("global_name") or user["username"]
            )
        self._searched.add(name)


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


def _texts(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
