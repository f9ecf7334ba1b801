"""Posting a match's card, and answering a click on it."""

from collections.abc import Awaitable

import discord

from bot.clock import now
from bot.core.render.screen import Screen, notice, reason
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.interactions.posting import kept_private
from bot.matches.render import cards as matches
from bot.matches.service import cards as match_cards
from bot.matches.service.cards import Card
from bot.outbox import delivery
from bot.play.render.board import board
from bot.play.service.views import BoardView
from engine.text import _
from engine.words import Refusal
from model.matches import Posting


async def post_card(x: Exchange, match_id: int) -> None:
    """Post a match's card, which takes the place of any earlier one."""
    card = await match_cards.load(x.kit.installation, match_id, now())
    is_first = not card.match.card.message_id
    try:
        posted = await x.post(matches.card(card, x.kit.pens))
    except Exception as error:
        if is_first and not wire.may_have_arrived(error):
            await match_cards.withdraw(x.caller, match_id)
        raise
    if not posted.private:
        await _adopt(x, card, posted.posting)
    elif card.match.mode.rules.shared_board:
        await kept_private(x, _("Everyone can still play on this board with `/coop guess`."))
    else:
        if is_first:
            await match_cards.withdraw(x.caller, match_id)
        await kept_private(
            x, _("No one else can see it, so ask an admin to add the bot to this server.")
        )


async def click(x: Exchange, match_id: int, action: Awaitable[BoardView | Screen | None]) -> None:
    """Act on a click, and show the outcome in private. A click on the card also redraws it."""
    try:
        private = await action
    except Refusal as refusal:
        private = notice(reason(refusal))
    if isinstance(private, BoardView):
        private = board(private, x.kit.pens)
    clicked = x.interaction.message
    if not (clicked and x.on_public_message):
        await x.update(private or notice(_("Done.")))
        return
    card = await match_cards.load(x.kit.installation, match_id, now())
    moved = card.match.card.replaces(clicked.id)
    try:
        await x.update(matches.moved(card) if moved else matches.card(card, x.kit.pens))
    except discord.NotFound as error:
        if error.code != wire.UNKNOWN_MESSAGE:
            raise
        moved = True  # The card was deleted while its form was open.
        await post_card(x, match_id)
    if private:
        await x.reply(private)
    if not moved:
        await _adopt(x, card, x.posting(clicked.id))


async def _adopt(x: Exchange, card: Card, posting: Posting) -> None:
    """Make the message that was just drawn the match's card."""
    if other := await match_cards.attach(x.caller, card.match, posting):
        await delivery.retire(x.kit, other, matches.moved(card))
