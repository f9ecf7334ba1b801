"""Today's card, and the friends' boards behind it."""

from discord import ButtonStyle

from bot.channel.service.friends import Friends
from bot.channel.service.today import TodayCard
from bot.core.render import phrases
from bot.core.render.grid import Pens
from bot.core.render.screen import Button, Screen, Upload, page_buttons, panel
from engine.text import _, plural
from locales import using


def card(card: TodayCard, picture: bytes | None) -> Screen:
    """Who has finished and who is playing. The picture adds only their squares."""
    with using(card.voice):
        lines = phrases.by_score(card.finished) or [_("No one has finished yet.")]
        lines += phrases.official_line(card.official)
        if card.streak:
            lines += ["", phrases.group_streak(card.streak)]
        if card.streak and card.at_stake:
            lines.append(_("Solve it to keep the streak going."))
        playing = [
            _("{player} · guess {turn}", player=phrases.clip(each.name, 20), turn=int(each.value))
            for each in card.playing
        ]
        count = sum(ranking[0].out_of for ranking in (card.finished, card.playing) if ranking)
        title = [
            phrases.daily_title(card.language, card.puzzle),
            *[phrases.players(count)] * bool(count),
        ]
        day = f"{card.language}:{card.puzzle}"
        return panel(
            " · ".join(title),
            lines,
            [
                Button(_("Play"), f"today-play:{day}", ButtonStyle.success),
                Button(_("Boards"), f"today-boards:{day}"),
            ],
            fields=[(_("Playing now"), "\n".join(playing + phrases.rest_of(card.playing)))]
            if playing
            else [],
            picture=Upload("today.png", picture, _alt_text(card)) if picture else None,
        )


def boards(friends: Friends, pens: Pens) -> Screen:
    """A page of the words that others guessed."""
    pen, code = pens(friends.theme, friends.language), friends.language.code
    lines: list[str] = []
    for name, game in friends.boards:
        score = phrases.result(game.board.score) + "\\*" * game.board.hard
        lines += ["", f"**{phrases.escape(name)}** · {score}", *map(pen.row, game.board.rows)]
    footer = [_("Keep your own words out with /settings boards:False.")]
    if friends.pages > 1:
        footer.insert(0, _("Page {page} of {pages}.", page=friends.page, pages=friends.pages))
    return panel(
        f"{_('Boards')} · {phrases.daily_title(code, friends.puzzle)}",
        lines[1:] or [_("There are no boards to show yet.")],
        page_buttons(f"boards:{code}:{friends.puzzle}:{{page}}", friends.page, friends.pages),
        footer=" ".join(footer),
    )


def _alt_text(card: TodayCard) -> str:
    return plural(
        "The coloured squares of {n} finished board, with no letters: {scores}.",
        "The coloured squares of {n} finished boards, with no letters: {scores}.",
        len(card.boards),
        scores=", ".join(f"{board.name} {phrases.result(board.score)}" for board in card.boards),
    )
