"""What the commands with a public card share: posting one, and answering a click on one."""

from collections.abc import Awaitable

from bot.interactions.context import Interaction, caller_of, now
from bot.interactions.replies import post, reply, update
from bot.render.board import board
from bot.render.cards import card as draw
from bot.render.screen import Screen, notice
from bot.services import cards
from bot.services.turns import Turn
from engine.words import Refusal
from storage.queries.games import Mode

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
    except Exception:
        if not match.message_id:
            await cards.withdraw(caller, match_id)
        raise
    if posted.private:
        if not match.message_id:
            await cards.withdraw(caller, match_id)
        advice = CAN_STILL_GUESS if match.mode is Mode.COOP else CANNOT_JOIN
        await reply(interaction, notice(KEPT_PRIVATE + advice))
        return
    await cards.attach(caller, match_id, posted.message_id, posted.token)
    bot.cards.refresh(match_id, showing=match.version)
    await bot.cards.retire(match)


async def click(
    interaction: Interaction, match_id: int, action: Awaitable[Turn | Screen | None]
) -> None:
    """Act on a click, bring the card up to date in the response, and send the rest in private."""
    bot = interaction.client
    try:
        private = await action
    except Refusal as refusal:
        private = notice(str(refusal))
    if isinstance(private, Turn):
        private = board(private, bot.tiles.pens)
    card = await cards.load(bot.installation.db, match_id, now())
    await update(interaction, draw(card, bot.tiles.pens))
    if private:
        await reply(interaction, private)
    clicked = interaction.message
    if clicked and not clicked.flags.ephemeral and card.match.message_id in (None, clicked.id):
        await cards.attach(caller_of(interaction), match_id, clicked.id, interaction.token)
        bot.cards.refresh(match_id, showing=card.match.version)
    else:
        bot.cards.refresh(match_id)
