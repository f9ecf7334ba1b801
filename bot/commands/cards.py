"""What the commands with a public card share: posting one, and answering a click on one."""

from collections.abc import Awaitable

import discord

from bot.interactions.context import Interaction, caller_of, now
from bot.interactions.replies import may_have_arrived, post, reply, update
from bot.interactions.wire import UNKNOWN_MESSAGE
from bot.render.board import board
from bot.render.cards import MOVED
from bot.render.cards import card as draw
from bot.render.screen import Screen, notice
from bot.services import cards
from bot.services.turns import Turn
from engine.words import Refusal
from storage.queries.games import Mode
from storage.queries.matches import Match

KEPT_PRIVATE = "Discord kept that private, because you cannot use external apps here. "
CANNOT_JOIN = "No one else can see it, so ask an admin to add the bot to this server."
CAN_STILL_GUESS = "Everyone can still play on this board with `/coop guess`."


async def post_card(interaction: Interaction, match_id: int) -> None:
    """Post a match's card, which takes the place of any earlier one."""
    bot, caller = interaction.client, caller_of(interaction)
    card = await cards.load(bot.installation.db, match_id, now())
    match = card.match
    try:
        posted = await post(interaction, draw(card, bot.tiles.pens))
    except Exception as error:
        if not (match.message_id or may_have_arrived(error)):
            await cards.withdraw(caller, match_id)
        raise
    if posted.private:
        if not match.message_id:
            await cards.withdraw(caller, match_id)
        advice = CAN_STILL_GUESS if match.mode is Mode.COOP else CANNOT_JOIN
        await reply(interaction, notice(KEPT_PRIVATE + advice))
    else:
        await _adopt(interaction, match, posted.message_id, posted.token)


async def click(
    interaction: Interaction, match_id: int, action: Awaitable[Turn | Screen | None]
) -> None:
    """Act on a click, bring the card up to date in the response, and send the rest in private."""
    bot, clicked = interaction.client, interaction.message
    try:
        private = await action
    except Refusal as refusal:
        private = notice(str(refusal))
    if isinstance(private, Turn):
        private = board(private, bot.tiles.pens)
    card = await cards.load(bot.installation.db, match_id, now())
    moved = clicked and cards.is_replaced(card.match, clicked.id)
    try:
        await update(interaction, MOVED if moved else draw(card, bot.tiles.pens))
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        # The card was deleted while its modal was open.
        clicked = None
        await post_card(interaction, match_id)
    if private:
        await reply(interaction, private)
    if clicked and not (moved or clicked.flags.ephemeral):
        await _adopt(interaction, card.match, clicked.id, interaction.token)
    else:
        bot.cards.refresh(match_id)


async def _adopt(
    interaction: Interaction, drawn: Match, message_id: int, token: str | None
) -> None:
    """Make the message that was just drawn the match's card."""
    keeper = interaction.client.cards
    other = await cards.attach(caller_of(interaction), drawn.id, message_id, token)
    keeper.refresh(drawn.id, showing=drawn.version)
    if other:
        await keeper.retire(other)
