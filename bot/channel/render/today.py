"""Today's card, and the friends' boards behind it."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.channel.render.scores import group_streak, listed, title
from bot.channel.service.friends import Friends
from bot.channel.service.today import Scores, TodayCard
from bot.core.render import phrases
from bot.core.render.grid import Pens
from bot.core.render.screen import (
    Button,
    Screen,
    Upload,
    notice,
    page_buttons,
    panel,
    play_button,
    play_buttons,
)
from bot.core.service.series import out_of_six, series_of
from engine.text import _, plural
from locales import using
from model.servers import Day

MAX_BOARDS = 12


class Squares(NamedTuple):
    """A finished board with no letters. Each row has the digits of its marks."""

    name: str
    score: str
    rows: tuple[str, ...]


def card(card: TodayCard, picture: bytes | None) -> Screen:
    """Who has finished and who is playing. The picture adds only their squares."""
    scores = card.scores
    with using(scores.voice):
        own, others = listed(scores)
        lines = [*(own or [_("No one has finished yet.")]), *others]
        if streak := scores.streak or card.at_stake:
            lines += ["", group_streak(streak)]
        if card.at_stake:
            lines.append(_("Solve it to keep the streak going."))
        playing = [
            _("{player} · guess {turn}", player=phrases.clip(each.name, 20), turn=int(each.value))
            for each in card.playing.lines
        ] + phrases.rest_of(card.playing)
        return panel(
            title(scores, scores.finished.total + card.playing.total),
            lines,
            _buttons(scores),
            fields=[(_("Playing now"), "\n".join(playing))] if playing else [],
            picture=Upload("today.png", picture, _alt_text(pictured(card))) if picture else None,
        )


def _buttons(scores: Scores) -> list[Button]:
    if scores.series.site:
        return [*play_buttons(scores.series), Button(_("This bot's daily"), "play")]
    day = f"{scores.day.series}:{scores.day.puzzle}"
    return [
        Button(_("Play"), f"today-play:{day}", ButtonStyle.success),
        Button(_("Boards"), f"today-boards:{day}"),
    ]


def copy_note(home: int | None) -> str:
    """What sets a copy apart from the card."""
    return _("This is a copy. The live card is kept in {channel}.", channel=f"<#{home}>")


def not_yet(day: Day, opens_at: float) -> Screen:
    """For a click on the card of a puzzle that has not reached the player's time zone."""
    series = series_of(day.series)
    text = _(
        "{puzzle} opens for you {when}, at your midnight.",
        puzzle=series.title(day.puzzle),
        when=phrases.countdown(opens_at),
    )
    return notice(text, play_button(series.language)._replace(label=_("Play the daily")))


def pictured(card: TodayCard) -> list[Squares]:
    """The boards of a card's picture."""
    show = card.scores.series.measure.show
    with using(card.scores.voice):
        boards = [
            Squares(each.name, show(int(each.value)), tuple(each.squares.split()))
            for each in card.scores.finished.lines
            if each.squares is not None
        ]
    return boards[:MAX_BOARDS]


def boards(friends: Friends, pens: Pens) -> Screen:
    """A page of the words that others guessed."""
    pen, code = pens(friends.theme, friends.language), friends.language.code
    lines: list[str] = []
    for name, game in friends.boards:
        score = out_of_six(game.board.score) + "\\*" * game.board.hard
        lines += ["", f"**{phrases.escape(name)}** · {score}", *map(pen.row, game.board.rows)]
    footer = [_("Keep your own words out with /settings boards:False.")]
    if friends.pages > 1:
        footer.insert(0, _("Page {page} of {pages}.", page=friends.page, pages=friends.pages))
    return panel(
        f"{_('Boards')} · {series_of(code).title(friends.puzzle)}",
        lines[1:] or [_("There are no boards to show yet.")],
        page_buttons(f"boards:{code}:{friends.puzzle}:{{page}}", friends.page, friends.pages),
        footer=" ".join(footer),
    )


def _alt_text(boards: list[Squares]) -> str:
    return plural(
        "The coloured squares of {n} finished board, with no letters: {scores}.",
        "The coloured squares of {n} finished boards, with no letters: {scores}.",
        len(boards),
        scores=", ".join(f"{board.name} {board.score}" for board in boards),
    )
