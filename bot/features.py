"""What the features give the client: commands, routes, the handler of DMs, and senders."""

from discord.app_commands import Command, ContextMenu

from bot.account import jobs as account_jobs
from bot.account.commands import privacy, settings, stats
from bot.admin.commands import panel, strikes
from bot.channel.commands import discussion, leaderboard, today
from bot.channel.jobs import champions, members, recaps, reviews, seasons
from bot.channel.jobs import today as today_card
from bot.events import jobs as events
from bot.events.commands import hosting, playing
from bot.matches import jobs as match_card
from bot.matches.commands import challenge, coop, race
from bot.outbox.queue import Sender
from bot.pasted import commands as pasted
from bot.pasted.jobs import imports, marks
from bot.play import jobs as play_jobs
from bot.play.commands import dms, review, solo
from model.jobs import Kind

_MODULES = (
    solo, review, stats, leaderboard, today, coop, race, challenge, settings, privacy, panel,
    discussion, strikes, pasted, playing, hosting, dms,
)  # fmt: skip
COMMANDS = [
    each
    for module in _MODULES
    for each in vars(module).values()
    if isinstance(each, Command | ContextMenu)
]
ROUTES = {name: route for module in _MODULES for name, route in module.ROUTES.items()}
HEAR = dms.hear
SENDERS = {
    Kind.CARD: Sender(match_card.send, pause=1.5),
    Kind.TODAY: Sender(today_card.send, pause=3.0),
    Kind.RECAP: Sender(recaps.send, pause=30.0),
    Kind.REVIEW: Sender(reviews.send),
    Kind.SEASON: Sender(seasons.settle),
    Kind.HISTORY: Sender(seasons.settle),
    Kind.PODIUM: Sender(seasons.announce),
    Kind.CHAMPION: Sender(champions.send),
    Kind.ROLL_CALL: Sender(members.call_roll),
    Kind.ROUND: Sender(events.turn),
    Kind.EVENT: Sender(events.show, pause=3.0),
    Kind.FINALE: Sender(events.announce),
    Kind.IMPORT: Sender(imports.send),
    Kind.MARK: Sender(marks.send),
    Kind.REMINDER: Sender(account_jobs.remind),
    Kind.OLD_BOARD: Sender(play_jobs.retire_board),
    Kind.SCRUB: Sender(account_jobs.scrub),
}
