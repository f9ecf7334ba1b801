"""Count this result, and /wordle-import."""

import discord
from discord import app_commands

from bot.admin.commands import access
from bot.admin.render.problems import problem
from bot.core.render.screen import question
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import ReadableChannel
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.outbox import permissions
from bot.pasted.jobs.reading import Reader, can_see_text
from bot.pasted.render import counting as counts
from bot.pasted.render import imports as pages
from bot.pasted.render import names as name_pages
from bot.pasted.service import counting, imports, names, report
from bot.pasted.service.roster import Person, Roster
from engine.text import _, later
from engine.words import Refusal
from model.servers import Problem


@app_commands.context_menu(name="Count this result")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def count(x: Exchange, message: discord.Message) -> None:
    if not x.interaction.guild_id:
        raise Refusal(_("Results count in the server where they were posted, so use this in one."))
    roster = await Roster.load(x.kit.installation.db, x.caller.server_id)
    roster.meet(Person(x.caller.id, x.caller.name))
    with paced():
        (read,) = await Reader(x.kit, x.caller.server_id, roster).read([message])
    if read.found.fault:
        await x.reply(counts.refused(read.found.fault))
    else:
        await x.reply(
            counts.counted(await counting.count(x.caller, message.channel.id, read, roster))
        )


@app_commands.command(
    name="wordle-import",
    description=later("Count the daily games that are pasted in a channel, past and future"),
)
@app_commands.describe(channel=later("Where members post their results"))
@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@handler
async def wordle_import(x: Exchange, channel: ReadableChannel | None = None) -> None:
    access.require_admin(x)
    if channel:
        await _start(x, channel.id, forum=channel.type is discord.ChannelType.forum)
    await show_state(x, channel.id if channel else 0)


async def choose_channel(x: Exchange, chosen: int) -> None:
    access.require_admin(x)
    await _start(x, chosen, forum=x.picked_channel(chosen) is discord.ChannelType.forum)
    await show_state(x, chosen)


async def read_again(x: Exchange, channel_id: int = 0) -> None:
    access.require_admin(x)
    job = await imports.current(x.kit.installation.db, x.caller.server_id, channel_id)
    await _start(x, job.channel_id, forum=job.forum)
    await show_state(x, job.channel_id)


async def _start(x: Exchange, channel_id: int, *, forum: bool) -> None:
    may = await access.require_channel(x, channel_id, permissions.TO_POST | permissions.TO_READ)
    with paced():
        if not await can_see_text(x.kit.client):
            raise Refusal(problem(Problem.NO_MESSAGE_CONTENT))
    may_mark = not (may and may.lacks(permissions.TO_REACT))
    locale = x.interaction.locale.value
    await imports.start(x.caller, channel_id, locale, forum=forum, may_mark=may_mark)
    if not x.kit.client.intents.guild_messages:
        x.kit.retune()


async def show_state(x: Exchange, channel_id: int = 0) -> None:
    access.require_admin(x)
    state = await report.state(x.kit.installation.db, x.caller.server_id, channel_id)
    await x.show(pages.state(state))
    if state.job:
        await imports.report_to(x.caller, state.job, x.interaction.token)


async def stop(x: Exchange, channel_id: int = 0) -> None:
    access.require_admin(x)
    await imports.stop(x.caller, channel_id)
    await show_state(x, channel_id)


async def ask_to_forget(x: Exchange) -> None:
    asked = _(
        "Remove all of this server's pasted results, of every game, and stop reading its channels?"
    )
    await x.reply(question(asked, _("Forget"), "import-forget"))


async def forget(x: Exchange) -> None:
    access.require_admin(x)
    await imports.forget(x.caller)
    await show_state(x)


async def list_names(x: Exchange, page: int = 0) -> None:
    """The names get a message of their own, as the import redraws its report."""
    access.require_admin(x)
    listed = await names.listed(x.kit.installation.db, x.caller.server_id)
    await (x.show if page else x.reply)(name_pages.names(listed, page))


async def choose_name(x: Exchange, chosen: str) -> None:
    access.require_admin(x)
    name = await names.find(x.kit.installation.db, x.caller.server_id, chosen)
    await x.show(name_pages.whose(name))


async def give_name(x: Exchange, key: str, chosen: int) -> None:
    access.require_admin(x)
    member = x.picked(chosen)
    if member.is_bot:
        raise Refusal(_("That is a bot. Choose a member who plays."))
    given = await names.give(x.caller, key, Person(chosen, member.name))
    listed = await names.listed(x.kit.installation.db, x.caller.server_id)
    await x.show(name_pages.names(listed, 1, given))


ROUTES: Routes = {
    "import-start": choose_channel,
    "import-state": show_state,
    "import-again": read_again,
    "import-stop": stop,
    "import-ask-forget": ask_to_forget,
    "import-forget": forget,
    "import-names": list_names,
    "import-name": choose_name,
    "import-give": give_name,
}
