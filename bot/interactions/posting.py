"""Posting for a player, where everyone can see it."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.core.render.screen import Screen, notice
from bot.core.service import repeats
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from engine.text import _
from locales import using


async def publish(x: Exchange, thing: object, draw: Callable[[], Screen]) -> None:
    """Post something, unless the same `thing` has only just been posted here."""
    await repeats.claim(x.caller, thing)
    await publish_claimed(x, partial(repeats.release, x.caller, thing), draw)


async def publish_claimed(
    x: Exchange, release: Callable[[], Awaitable[None]], draw: Callable[[], Screen]
) -> None:
    """Post something in the server's language, or `release` the claim if no one else sees it."""
    try:
        with using(await x.kit.installation.language_in(x.caller.server_id)):
            screen = draw()
        posted = await x.post(screen)
    except Exception as error:
        if not wire.may_have_arrived(error):
            await release()
        raise
    if posted.private:
        await release()
        await kept_private(x, _("You can copy the text and send it yourself."))


async def kept_private(x: Exchange, advice: str) -> None:
    """Explain why only the caller sees what they posted."""
    await x.reply(
        notice(
            f"{_('Discord kept that private, because you cannot use external apps here.')} {advice}"
        )
    )
