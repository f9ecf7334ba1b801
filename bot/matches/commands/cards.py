"""Posting a match's card, and answering a click on it."""

from collections.abc import Awaitable

from bot.core.render.screen import Screen
from bot.interactions.exchange import Exchange
from bot.matches.jobs import card
from bot.outbox import cards
from bot.play.render.board import board
from bot.play.service.views import BoardView


async def post_card(x: Exchange, match_id: int) -> None:
    """Post a race's or a challenge's card."""
    await cards.post(x, card(x.kit, match_id))


async def click(x: Exchange, match_id: int, action: Awaitable[BoardView | Screen | None]) -> None:
    """Act on a click, whose outcome may be a private board."""

    async def outcome() -> Screen | None:
        private = await action
        return board(private, x.kit.pens) if isinstance(private, BoardView) else private

    await cards.click(x, card(x.kit, match_id), outcome())
