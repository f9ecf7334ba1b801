"""Today's card, and the friends' boards behind it."""

import unicodedata
from functools import partial

from discord import ButtonStyle

from bot.channel.render.scores import closing, listed, named, title
from bot.channel.service.card_place import CardPlace
from bot.channel.service.friends import Friends
from bot.channel.service.today import Scores, TodayCard
from bot.core.render import phrases
from bot.core.render.grid import Pens
from bot.core.render.screen import (
    Button,
    Picker,
    Screen,
    Upload,
    discuss_button,
    notice,
    page_buttons,
    panel,
    play_button,
    play_buttons,
)
from bot.core.service.series import series_of
from engine.board import Playable
from engine.language import Language
from engine.text import _, plural
from locales import using
from model.rankings import Ranking, Standing
from model.servers import Day

MAX_BOARDS = 12
_IN_THE_FONT = (range(0x20, 0x500), range(0x1E00, 0x1EFC))
"""Latin, Greek and Cyrillic, and the accents of Vietnamese."""


def card(card: TodayCard) -> Screen:
    """Who has finished and who is playing. The picture adds only their squares."""
    with using(card.scores.voice):
        plain = _card(card, None)
        if not _with_squares(card.scores):
            return plain
        return plain.illustrated(partial(_picture, card.scores), partial(_card, card))


def _card(card: TodayCard, picture: bytes | None) -> Screen:
    scores = card.scores
    tags = {player_id: f"\xa0{tag}" for player_id, tag in _tags(scores).items() if picture}
    own, others = listed(scores, tags)
    lines = [*(own or [_("No one has finished yet.")]), *others]
    if last := closing(scores, scores.streak or card.at_stake):
        lines += ["", *last]
    if card.at_stake:
        lines.append(_("Solve it to keep the streak going."))
    return panel(
        title(scores, scores.finished.total + card.playing.total),
        lines,
        _buttons(card),
        fields=[(_("Playing now"), _playing(card.playing))] if card.playing.total else [],
        picture=Upload("today.png", picture, _alt_text(scores)) if picture else None,
    )


def _playing(playing: Ranking) -> str:
    if playing.total > len(playing.lines):
        return phrases.players(playing.total)
    return "\n".join(
        _("{player} · guess {turn}", player=phrases.clip(each.name, 20), turn=int(each.value))
        for each in playing.lines
    )


def _buttons(card: TodayCard) -> list[Button]:
    series, puzzle = card.scores.series, card.scores.day.puzzle
    discuss = [discuss_button(series.key, puzzle)] * card.discussion
    if series.site:
        return [*play_buttons(series), *discuss, Button(_("This bot's daily"), "play")]
    return [
        Button(_("Play"), f"today-play:{series.key}:{puzzle}", ButtonStyle.success),
        Button(_("Boards"), f"today-boards:{series.key}:{puzzle}"),
        *discuss,
    ]


def copy_note(place: CardPlace, here: int) -> str:
    """What sets a copy apart from the card."""
    if not place.is_up or place.channel_id == here:
        return _("This is a private copy.")
    return _(
        "This is a copy. The live card is kept in {channel}.", channel=f"<#{place.channel_id}>"
    )


def not_yet(day: Day, opens_at: float) -> Screen:
    """For a click on the card of a puzzle that has not reached the player's time zone."""
    series = series_of(day.series)
    text = _(
        "{puzzle} opens for you {when}, at your midnight.",
        puzzle=series.title(day.puzzle),
        when=phrases.countdown(opens_at),
    )
    return notice(text, play_button(series.key)._replace(label=_("Play the daily")))


def _picture(scores: Scores) -> bytes:
    from bot.channel.render.today_picture import Squares, draw

    show, tags = scores.series.measure.show, _tags(scores)
    boards = [
        Squares(
            tags.get(each.player_id) or _drawable(each.name),
            show(int(each.value)),
            tuple((each.squares or "").split()),
        )
        for each in _with_squares(scores)
    ]
    return draw(*boards)


def _with_squares(scores: Scores) -> list[Standing]:
    return [each for each in named(scores) if each.squares is not None][:MAX_BOARDS]


def _tags(scores: Scores) -> dict[int, str]:
    """A number for each board whose player's name cannot be drawn, to find it by in the text."""
    ids = [each.player_id for each in _with_squares(scores) if not _drawable(each.name)]
    return {player_id: f"({place})" for place, player_id in enumerate(ids, 1)}


def _drawable(name: str) -> str:
    """A name without its emoji, unless it has letters that the picture's font lacks."""
    name = unicodedata.normalize("NFKC", name)
    kept = "".join(each for each in name if any(ord(each) in block for block in _IN_THE_FONT))
    is_whole = sum(map(str.isalpha, kept)) == sum(map(str.isalpha, name))
    return kept.strip() if is_whole else ""


def boards(friends: Friends, pens: Pens) -> Screen:
    """A page of the words that others guessed."""
    pen, series, key = pens(friends.theme, friends.language), friends.series, friends.series.key
    lines: list[str] = []
    for name, game in friends.boards:
        score = series.measure.show(game.board.score) + "\\*" * game.board.hard
        rows = (
            [_in_words(game.board, friends.language)]
            if game.is_several
            else map(pen.row, game.single.rows)
        )
        lines += ["", f"**{phrases.escape(name)}** · {score}", *rows]
    footer = [_("Keep your own words out with /settings boards:False.")]
    if friends.pages > 1:
        footer.insert(0, _("Page {page} of {pages}.", page=friends.page, pages=friends.pages))
    return panel(
        f"{_('Boards')} · {series.title(friends.puzzle)}",
        lines[1:] or [_("There are no boards to show yet.")],
        page_buttons(f"boards:{key}:{friends.puzzle}:{{page}}", friends.page, friends.pages),
        footer=" ".join(footer),
        menus=[Picker(f"boards-of:{key}:{friends.puzzle}", _("Jump to a member"))]
        * (friends.pages > 1),
    )


def _in_words(board: Playable, language: Language) -> str:
    """The guesses of a game of several words. Those that found one stand out."""
    answers = board.answer.split()
    return language.upper(" · ".join(f"**{w}** ✓" if w in answers else w for w in board.guesses))


def _alt_text(scores: Scores) -> str:
    boards, show = _with_squares(scores), scores.series.measure.show
    return plural(
        "The coloured squares of {n} finished board, with no letters: {scores}.",
        "The coloured squares of {n} finished boards, with no letters: {scores}.",
        len(boards),
        scores=", ".join(f"{board.name} {show(int(board.value))}" for board in boards),
    )
