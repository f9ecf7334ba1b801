"""What has stopped in a server, and how to put it right."""

from collections.abc import Mapping

from bot.admin.service.panel import ServerSettings, Topic, Trouble
from bot.channel.render.discussion import NO_THREADS
from engine.text import _, later, listing
from model.servers import Problem

Seen = Mapping[Topic, Trouble | None]
"""What is wrong just now with each topic that Discord could be asked about."""

_PROBLEMS = {
    Problem.CHANNEL_DELETED: later("The channel was deleted."),
    Problem.CANNOT_POST: later(
        "The bot lost a permission there: it needs View Channel, Send Messages and Embed Links."
    ),
    Problem.HAS_NO_THREADS: NO_THREADS,
    Problem.NOT_IN_SERVER: later(
        "This works only in a server that the bot has been added to, with the link in its log."
    ),
    Problem.REFUSED: later("Discord refused the bot's request."),
    Problem.ROLE_DELETED: later("The role was deleted."),
    Problem.ROLE_TOO_HIGH: later(
        "That role is above the bot's own. In Server Settings, under Roles, drag the bot's role "
        "above it."
    ),
    Problem.ROLE_HAS_POWERS: later(
        "That role grants permissions, so winning must not earn it. Choose a role with none."
    ),
    Problem.CANNOT_MANAGE_ROLES: later("The bot needs the Manage Roles permission."),
    Problem.NEEDS_TWO_FACTOR: later(
        "This server requires two-factor authentication, which the bot's owner has not turned on."
    ),
    Problem.CANNOT_READ: later(
        "The bot cannot read that channel. In the channel's permissions, give it View Channel and "
        "Read Message History."
    ),
    Problem.NO_MESSAGE_CONTENT: later(
        "Discord hides the text of messages from this bot. Its operator must open the developer "
        "portal, choose Bot, and switch on Message Content Intent."
    ),
}


def problem(code: str) -> str:
    """What is wrong, and how to put it right."""
    return _(_PROBLEMS[Problem(code)])


def trouble(view: ServerSettings, seen: Seen, topic: Topic) -> Trouble | None:
    """What is seen to be wrong comes before what Discord last refused, which may be mended."""
    if topic is Topic.IMPORT:
        return next((Trouble(Problem(job.problem)) for job in view.imports if job.problem), None)
    refused = view.problems.get(topic)
    if not refused or seen.get(topic) or is_mended(view, seen, topic):
        return seen.get(topic)
    return Trouble(Problem(refused))


def is_mended(view: ServerSettings, seen: Seen, topic: Topic) -> bool:
    """Whether a post was refused for want of a permission that the bot has again."""
    return view.problems.get(topic) == Problem.CANNOT_POST and topic in seen and not seen[topic]


def explain(topic: Topic, wrong: Trouble) -> str:
    """The cause, and what follows."""
    cause = (
        _("The bot lacks {permissions} there.", permissions=listing(wrong.missing))
        if wrong.missing
        else problem(wrong.problem)
    )
    if not (wrong.problem.is_final or wrong.problem is Problem.HAS_NO_THREADS):
        advice = _("The bot carries on by itself once that is put right.")
    elif topic is Topic.DISCUSSION:
        advice = _("Threads go in the play channel, or else in the card's or the recap's.")
    else:
        advice = _("Choose another to restart it.")
    return f"{cause} {advice}"
