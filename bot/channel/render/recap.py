"""The daily recap."""

from bot.channel.service.recaps import Recap
from bot.core.render import phrases
from bot.core.render.screen import Screen, panel, play_button
from engine.board import LOSS
from engine.text import _


def recap(day: Recap) -> Screen:
    """A day's results, with the word behind a spoiler for those who play past puzzles."""
    lines = phrases.by_score(day.standings)
    solved = any(standing.value < LOSS for standing in day.standings)
    if day.streak and not solved:
        lines.append(_("It was solved by someone who is no longer listed here."))
    lines += [*phrases.official_line(day.official), ""]
    if day.streak:
        lines.append(phrases.group_streak(day.streak))
    elif day.standings and not solved:
        lines.append(_("No one solved it, so the group streak is 0."))
    if day.word:
        lines.append(_("The word was {word}.", word=f"||{day.word}||"))
    elif not day.closed:
        lines.append(_("Late results and the word follow when every time zone is done."))
    title = [phrases.daily_title(day.language, day.puzzle)]
    title += [phrases.players(standing.out_of) for standing in day.standings[:1]]
    return panel(" · ".join(title), lines, [play_button(day.language)])
