"""A result to post, with no letters."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import squares
from bot.core.render.screen import Button, Screen, Upload, notice, play_button
from bot.core.service.series import out_of_six, puzzle_name, series_of
from bot.play.render import variants
from bot.play.service.views import BoardView
from engine.analysis.report import Review
from engine.layout import shelves
from engine.text import ENGLISH, _, listing, plural, voice
from engine.variants import Variant
from model.events import Phase
from model.games import Game
from model.modes import Mode
from model.players import Theme


def share(view: BoardView, name: str, review: Review | None = None) -> Screen:
    """The squares and, from a review, each row's skill and luck."""
    if view.game.is_several:
        return _several(view, name)
    grid = variants.latest(
        view.game.single, lambda row: squares(row.marks, view.theme), clues=False
    )
    if review:
        grid = [
            f"{row} {skill_and_luck(step.skill, step.luck if step.before > 1 else None)}"
            for row, step in zip(grid, review.steps, strict=True)
        ]
        if review.skill is not None and review.luck is not None:
            grid.append(f"**{skill_and_luck(review.skill, review.luck)}**")
    return _signed(view, name, grid)


def _several(view: BoardView, name: str) -> Screen:
    """The turn on which each word was found. Their squares are too many, so they are a picture."""
    game = view.game.board
    turns = [f"{len(each.guesses)}\ufe0f\u20e3" if each.won else "🟥" for each in game.boards]
    plain = _signed(view, name, ["".join(shelf) for shelf in shelves(turns)])
    if view.theme is Theme.TEXT:
        return plain
    said = _("The coloured squares of each board, with no letters.")
    draw = partial(variants.picture, game, view.theme, view.library.language, letters=False)
    return plain.illustrated(
        draw, lambda png: plain._replace(upload=Upload("share.png", png, said))
    )


def _signed(view: BoardView, name: str, grid: list[str]) -> Screen:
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
    tag, _hash, _number = puzzle_name(game.series, 0).partition("#")
    mode = "" if game.puzzle else _(rules.title)
    kind = f"#{game.puzzle}" if game.puzzle else mode.lower() if voice() is ENGLISH else mode
    heading = f"Wordle {tag}{kind} {_score(game)}{'*' * game.board.hard}"
    if game.puzzle and not rules.ranked:
        heading += f" {_('(unranked)')}"
    if game.hints.taken:
        heading += f" {plural('({n} hint)', '({n} hints)', game.hints.taken)}"
    return heading


def _score(game: Game) -> str:
    if game.variant is not Variant.ADVERSARIAL:
        return series_of(game.series).measure.show(game.board.score)
    return f"{game.board.score if game.board.won else 'X'}/∞"


def _play(view: BoardView) -> Button:
    game, match = view.game, view.match
    if view.round and view.round.event.phase is Phase.RUNNING:
        return Button(_("Play"), f"event-play:{view.round.event.id}", ButtonStyle.success)
    if game.variant is Variant.ADVERSARIAL:
        return Button(_("Play"), f"practice:{game.board.length}:{game.series}", ButtonStyle.success)
    if not (match or view.round):
        return play_button(game.series)
    if match and match.mode is Mode.CHALLENGE and match.is_live:
        return Button(_("Play"), f"challenge-shared:{game.id}", ButtonStyle.success)
    return play_button(game.language)._replace(label=_("Play the daily"))
