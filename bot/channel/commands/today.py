"""/today, the buttons of its card, and friends' boards."""

from collections.abc import Awaitable

from discord import app_commands

from bot.channel.jobs.today import adopt, deliver
from bot.channel.render import today as pages
from bot.channel.service import friends
from bot.channel.service import today as service
from bot.clock import now
from bot.core.render.screen import Screen, notice, reason
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import LANGUAGE_HELP, choose_language
from bot.interactions.posting import kept_private
from bot.interactions.routes import Routes
from bot.play.render.board import board
from bot.play.service import solo
from bot.play.service.choosing import Request
from engine.text import _, later
from engine.words import Refusal
from model.modes import Mode


@app_commands.command(description=later("Post this server's card for today's puzzle"))
@app_commands.describe(language=LANGUAGE_HELP)
@choose_language
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def today(x: Exchange, language: str | None = None) -> None:
    await post(x, language or "")


async def post(x: Exchange, language: str, puzzle: int = 0) -> None:
    day = await service.find(x.caller, language, puzzle or None)
    card = await service.load(x.kit.installation, day, now())
    posted = await deliver(card, x.post)
    if posted.private:
        await kept_private(
            x, _("No one else can see it, so ask an admin to add the bot to this server.")
        )
    else:
        await adopt(x.kit, day, card, posted.posting)


async def play(x: Exchange, language: str, puzzle: int) -> None:
    async def own_board() -> Screen:
        return board(
            await solo.open_game(x.caller, Request(mode=Mode.DAILY, language=language)), x.kit.pens
        )

    await _click(x, language, puzzle, own_board())


async def boards_from_card(x: Exchange, language: str, puzzle: int) -> None:
    await _click(x, language, puzzle, _boards(x, language, puzzle, 1))


async def boards(x: Exchange, language: str, puzzle: int, page: int = 0) -> None:
    await (x.show if page else x.reply)(await _boards(x, language, puzzle, page))


async def _boards(x: Exchange, language: str, puzzle: int, page: int) -> Screen:
    return pages.boards(await friends.boards(x.caller, language, puzzle, page), x.kit.pens)


async def _click(x: Exchange, language: str, puzzle: int, action: Awaitable[Screen]) -> None:
    """Answer in private. Where the bot cannot keep the card up to date, the click does."""
    try:
        private = await action
    except Refusal as refusal:
        private = notice(reason(refusal))
    day, clicked = await service.find(x.caller, language, puzzle), x.interaction.message
    if not clicked or await service.is_live(x.caller, day, clicked.id):
        await x.reply(private)
        return
    card = await service.load(x.kit.installation, day, now())
    await deliver(card, x.update)
    await x.reply(private)
    if x.on_public_message:
        await service.attach(x.kit.installation, day, x.posting(clicked.id), card.digest, now())


ROUTES: Routes = {
    "today": post,
    "today-play": play,
    "today-boards": boards_from_card,
    "boards": boards,
}
