"""The daily recap."""

from bot.channel.render.scores import group_streak, listed, title
from bot.channel.service.recaps import Recap
from bot.core.render.screen import Screen, panel, play_buttons
from engine.text import _
from locales import using


def recap(day: Recap) -> Screen:
    """A day's results, with the word behind a spoiler for those who play past puzzles."""
    scores, solved = day.scores, bool(day.crowned())
    with using(scores.voice):
        lines, others = listed(scores)
        if scores.streak and not solved:
            lines.append(_("It was solved by someone who is no longer listed here."))
        lines += [*others, ""]
        if scores.streak:
            lines.append(group_streak(scores.streak))
        elif scores.finished.lines and not solved:
            lines.append(_("No one solved it, so the group streak is 0."))
        if day.word:
            lines.append(_("The word was {word}.", word=f"||{day.word}||"))
        elif scores.series.language and not scores.closed:
            lines.append(_("Late results and the word follow when every time zone is done."))
        return panel(title(scores, scores.finished.total), lines, play_buttons(scores.series))
