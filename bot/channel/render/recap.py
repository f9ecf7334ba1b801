"""The daily recap."""

from collections.abc import Sequence
from itertools import groupby

from bot.channel.render import scores as day_scores
from bot.channel.service.news.facts import MAX_NAMED, Story, names
from bot.channel.service.recaps import Recap
from bot.channel.service.today import Scores
from bot.core.render import phrases
from bot.core.render.screen import BLUE, Screen, link_to, panel, play_buttons
from engine.calendar import day_of
from engine.text import _, voice
from locales import using
from model.rankings import Standing


def recap(day: Recap) -> Screen:
    """A day's news under its date, in a colour that no card has."""
    scores, card = day.scores, day.card
    with using(scores.voice):
        news = list(map(_told, day.news.stories))
        if scores.streak and not any(map(scores.series.measure.points, +scores.tally)):
            news.append(_("It was solved by someone who is no longer listed here."))
        rest = [] if card else _results(scores)
        footer = [day_scores.title(scores, scores.finished.total) + "."]
        if scores.series.language and not scores.closed:
            footer.append(_("Late results and the word follow when every time zone is done."))
        buttons = play_buttons(scores.series)
        if card and card.message_id:
            where = scores.day.server_id, card.channel_id, card.message_id
            buttons.append(link_to(_("Scores"), *where))
        return panel(
            _("Recap · {day}", day=voice().day_of_week(day_of(scores.day.puzzle))),
            [*news, "", *rest] if news and rest else news + rest,
            buttons,
            BLUE,
            " ".join(footer),
            [(_("Last week"), _standings(day.news.week))] if day.news.week else [],
        )


def _told(story: Story) -> str:
    players = [f"**{phrases.clip(each.name, 32)}**" for each in story.players[:MAX_NAMED]]
    return story.text.format(*players)


def _results(scores: Scores) -> list[str]:
    lines, others = day_scores.listed(scores)
    closing = day_scores.closing(scores, scores.streak)
    return [*lines, *others, *[""] * bool(closing), *closing]


def _standings(week: Sequence[Standing]) -> str:
    lines = []
    for place, tied in groupby(week, key=lambda standing: standing.place):
        level = list(tied)
        who = names(level).format(*(phrases.clip(each.name, 20) for each in level))
        lines.append(f"**{place}\\.** {who} · {phrases.points(level[0].value)}")
    return "\n".join(lines)
