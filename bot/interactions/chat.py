"""A message to the bot in a DM, and answering it. Unlike a reply, that counts towards the limit."""

from collections.abc import Callable
from functools import partial

from bot.clock import now
from bot.core.render.screen import Screen
from bot.core.service.visit import Caller
from bot.interactions import wire
from bot.interactions.internals import Direct
from bot.interactions.kit import Kit, deliver
from bot.interactions.pace import paced
from model.servers import NO_SERVER


class Chat:
    """What the handler of a message is given. `may_advise` says yes only now and then."""

    def __init__(self, message: Direct, kit: Kit, may_advise: Callable[[], bool]) -> None:
        self.kit = kit
        self.text = message.text
        self.may_advise = may_advise
        self.caller = Caller(
            installation=kit.installation,
            id=message.author_id,
            name=message.name,
            server_id=NO_SERVER,
            channel_id=message.channel_id,
            interaction_id=message.id,
            at=now(),
        )

    async def reply(self, screen: Screen) -> int:
        """Send the one answer that a message gets, and return its id."""
        try:
            return await send(self.kit, self.caller.channel_id, self.caller.interaction_id, screen)
        except wire.FAILURES as error:
            raise wire.Undelivered(error) from error


async def send(kit: Kit, channel_id: int, once: object, screen: Screen) -> int:
    """Send a DM that someone is waiting for, ahead of the outbox."""
    with paced(first=True):
        return await deliver(screen, partial(wire.send, kit.client, channel_id, once))
