"""Discord's messages, read for results."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import discord

from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from bot.pasted.service.roster import Person, Roster
from engine import official
from engine.official import Fault, Post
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
        for person in _people(page):
            self.roster.meet(person)
        messages = [await self._read(message) for message in page]
        while await self._look_up(self.roster.promising):
            pass
        return messages

    async def _read(self, message: discord.Message) -> Message:
        author, post = message.author, _post(message)
        found = official.examine(post, self.roster)
        if author.bot and author.id != official.ACTIVITY_ID and found.fault is not Fault.OUR_SHARE:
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
    return shows_text(await client.application_info())


def shows_text(application: discord.AppInfo) -> bool:
    """Whether it was when Discord described the application."""
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def is_only_talk(page: Sequence[discord.Message], sought: Collection[str]) -> bool:
    """Whether a page has no result, and no one with a name that is sought."""
    names = {name for person in _people(page) for name in (person.shown, *person.others)}
    return names.isdisjoint(sought) and all(
        official.examine(_post(message)) == official.NOTHING for message in page
    )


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


def _post(message: discord.Message) -> Post:
    origin, edited = message.interaction_metadata, message.edited_at
    return Post(
        message.author.id,
        "\n".join([message.content, *_texts(message.components)]).strip(),
        message.created_at.timestamp(),
        origin.user.id if origin else None,
        edited.timestamp() if edited else None,
    )


def _people(page: Sequence[discord.Message]) -> list[Person]:
    users = {}
    for message in page:
        origin = [message.interaction_metadata.user] if message.interaction_metadata else []
        users.update({user.id: user for user in (message.author, *message.mentions, *origin)})
    return [
        Person(user.id, user.display_name, (user.name, user.global_name or user.name))
        for user in users.values()
        if not user.bot
    ]


def _texts(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
