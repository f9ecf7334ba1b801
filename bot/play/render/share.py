"""A result to post, with no letters."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import squares
from bot.core.render.screen import Button, Screen, notice, play_button
from bot.core.service.series import out_of_six, puzzle_name
from bot.play.service.views import BoardView
from engine.analysis.report import Review
from engine.text import ENGLISH, _, listing, plural, voice
from model.events import Phase
from model.modes import Mode


def share(view: BoardView, name: str, review: Review | None = None) -> Screen:
    """The squares and, from a review, each row's skill and luck."""
    grid = [squares(row.marks, view.theme) for row in view.game.board.rows]
    if review:
        grid = [
            f"{row} {skill_and_luck(step.skill, step.luck if step.before > 1 else None)}"
            for row, step in zip(grid, review.steps, strict=True)
        ]
        if review.skill is not None and review.luck is not None:
            grid.append(f"**{skill_and_luck(review.skill, review.luck)}**")
    played_by = _("Played by {player}", player=_players(view, name))
    return notice("\n".join([_heading(view), *grid, f"-# {played_by}"]), _play(view))


def skill_and_luck(skill: object, luck: object) -> str:
    """A guess's two scores. With only one answer left there is no luck."""
    if luck is None:
        return _("Skill {skill}", skill=skill)
    return _("Skill {skill} · Luck {luck}", skill=skill, luck=luck)


def to_copy(shared: Screen) -> Screen:
    """A result for a player who may not post here."""
    lines: Sequence[str] = (shared.text or "").splitlines()[:-1]
    advice = _("You cannot send messages in this channel. Copy this, and paste it where you can:")
    return notice("\n".join([advice, *lines]))


def _players(view: BoardView, own: str) -> str:
    if not view.game.mode.rules.shared_board:
        return phrases.escape(own)
    played = dict.fromkeys(move.player_id for move in view.game.moves)
    return listing([phrases.name_of(each, view.names) for each in played]) or _("someone")


def _heading(view: BoardView) -> str:
    game, rules = view.game, view.game.mode.rules
    if view.round:
        name, score = phrases.escape(view.round.event.name), out_of_six(game.board.score)
        return f"**{name}** · {phrases.round_of(view.round)} · {score}"
    tag, _hash, _number = puzzle_name(game.language, 0).partition("#")
    mode = "" if game.puzzle else _(rules.title)
    kind = f"#{game.puzzle}" if game.puzzle else mode.lower() if voice() is ENGLISH else mode
    heading = f"Wordle {tag}{kind} {out_of_six(game.board.score)}{'*' * game.board.hard}"
    if game.puzzle and not rules.ranked:
        heading += f" {_('(unranked)')}"
    if game.hints.taken:
        heading += f" {plural('({n} hint)', '({n} hints)', game.hints.taken)}"
    return heading


def _play(view: BoardView) -> Button:
    game, match = view.game, view.match
    if view.round and view.round.event.phase is Phase.RUNNING:
        return Button(_("Play"), f"event-play:{view.round.event.id}", ButtonStyle.success)
    if not (match or view.round):
        return play_button(game.language)
    if match and match.mode is Mode.CHALLENGE and match.is_live:
        return Button(_("Play"), f"challenge-shared:{game.id}", ButtonStyle.success)
    return play_button(game.language)._replace(label=_("Play the daily"))
