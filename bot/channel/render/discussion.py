"""A puzzle's thread, and what is said on the way into it."""

from bot.channel.service.discussion import Pass
from bot.core.render.screen import Screen, link_to, notice
from bot.core.service.series import series_of
from engine.text import _, later
from locales import using

NO_THREADS = later("Discord has private threads only in a plain text channel, which that is not.")


def name(leave: Pass) -> str:
    """What a thread is called."""
    with using(leave.voice):
        return _("{puzzle} · spoilers", puzzle=_puzzle(leave))


def opening(leave: Pass) -> Screen:
    """Its first message, which gives nothing away to a moderator who looks in."""
    with using(leave.voice):
        said = _("Everyone added here has finished {puzzle}. Talk freely.", puzzle=_puzzle(leave))
        return notice(said)


def entered(leave: Pass, thread_id: int) -> Screen:
    """For one who has been let in."""
    said = _("You are in {thread}.", thread=f"<#{thread_id}>")
    return notice(said, link_to(_("Open the thread"), leave.day.server_id, thread_id))


def cannot(leave: Pass) -> str:
    """For when Discord refuses the bot."""
    return _(
        "The bot cannot open a private thread in {channel}. An admin can see why in /wordle-admin.",
        channel=f"<#{leave.channel_id}>",
    )


def out_of_sight(channel_id: int) -> str:
    """For when it refuses the player."""
    return _("The thread is in {channel}, which you cannot see.", channel=f"<#{channel_id}>")


def _puzzle(leave: Pass) -> str:
    return series_of(leave.day.series).title(leave.day.puzzle)
