"""Count this result, and /wordle-import."""

import discord
from discord import app_commands

from bot.admin.commands import access
from bot.admin.render import problem
from bot.core.render.screen import question
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import ChannelId
from bot.interactions.routes import Routes
from bot.outbox.pace import paced
from bot.pasted import render as pages
from bot.pasted.jobs.reading import Reader, can_see_text
from bot.pasted.service import counting, imports
from bot.pasted.service.counting import Count
from engine.text import _, later
from engine.words import Refusal
from model.servers import Problem


@app_commands.context_menu(name="Count this result")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def count(x: Exchange, message: discord.Message) -> None:
    if not x.interaction.guild_id:
        raise Refusal(_("Results count in the server where they were posted, so use this in one."))
    server_id, installation = x.caller.server_id, x.kit.installation
    members = await counting.roster(installation, server_id)
    members.meet(x.caller.id, x.caller.name)
    reader = Reader(
        x.kit, server_id, members, await imports.last_anchor(installation.db, server_id)
    )
    with paced():
        reading = await reader.read(message)
    own = [result.player for result in reading.results] == [x.caller.id] and not reading.anchor
    counted = (
        Count()
        if reading.fault
        else await counting.count_now(x.caller, reading.results, members, own=own)
    )
    await x.reply(pages.counted(counted, reading.fault))


@app_commands.command(
    name="wordle-import",
    description=later("Rank the official game's results from a channel's history"),
)
@app_commands.describe(channel=later("Where members post their results"))
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def wordle_import(x: Exchange, channel: ChannelId | None = None) -> None:
    access.require_admin(x)
    if channel:
        await access.require_channel(x, channel, access.TO_IMPORT)
        with paced():
            if not await can_see_text(x.kit.client):
                raise Refusal(problem(Problem.NO_MESSAGE_CONTENT))
        await imports.start(x.caller, channel, x.interaction.locale.value)
    await show_state(x)


async def show_state(x: Exchange) -> None:
    access.require_admin(x)
    state = await imports.state(x.kit.installation.db, x.caller.server_id)
    await x.show(pages.state(state))
    if state.job and state.job.following:
        await imports.report_to(x.caller, x.interaction.token)


async def stop(x: Exchange) -> None:
    access.require_admin(x)
    await imports.stop(x.caller)
    await show_state(x)


async def ask_to_forget(x: Exchange) -> None:
    asked = _("Remove all of this server's official results, and stop reading its channel?")
    await x.reply(question(asked, _("Forget"), "import-forget"))


async def forget(x: Exchange) -> None:
    access.require_admin(x)
    await imports.forget(x.caller)
    await show_state(x)


ROUTES: Routes = {
    "import-state": show_state,
    "import-stop": stop,
    "import-ask-forget": ask_to_forget,
    "import-forget": forget,
}
