"""/privacy."""

from discord import app_commands

from bot.account.render import privacy as pages
from bot.account.service import privacy as service
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.routes import Routes
from engine.text import later


@app_commands.command(description=later("See what is stored about you, and export or delete it"))
@handler
async def privacy(x: Exchange) -> None:
    await overview(x)


async def overview(x: Exchange) -> None:
    await x.show(pages.overview())


async def export(x: Exchange) -> None:
    await x.think()
    async with x.kit.installation.exporting:
        await x.reply(pages.exported(*await service.export(x.caller, x.interaction.filesize_limit)))


async def ask_to_delete(x: Exchange) -> None:
    await x.show(pages.ask_to_delete())


async def delete(x: Exchange) -> None:
    await service.delete(x.caller)
    await x.show(pages.deleted())


ROUTES: Routes = {
    "privacy": overview,
    "export": export,
    "ask-delete": ask_to_delete,
    "delete": delete,
}
