"""Posting for a player, where everyone can see it."""

from collections.abc import Callable

from bot.core.render.screen import Screen, notice
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from engine.text import _
from locales import using


async def publish(
    x: Exchange, draw: Callable[[bytes | None], Screen], picture: bytes | None = None
) -> bool:
    """Post something in the server's language, and return whether everyone can see it."""
    voice = await x.kit.installation.language_in(x.caller.server_id)

    def drawn(picture: bytes | None) -> Screen:
        with using(voice):
            return draw(picture)

    posted = await wire.with_or_without(picture, drawn, x.post)
    if posted.private:
        await kept_private(x, _("You can copy the text and send it yourself."))
    return not posted.private


async def kept_private(x: Exchange, advice: str) -> None:
    """Explain why only the caller sees what they posted."""
    await x.reply(
        notice(
            f"{_('Discord kept that private, because you cannot use external apps here.')} {advice}"
        )
    )
