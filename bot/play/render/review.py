"""A review of a game: the verdict at a glance, then each guess."""

from discord import ButtonStyle

from bot.core.render.grid import Pen, Pens
from bot.core.render.screen import Button, Screen, panel
from bot.play.render.board import title
from bot.play.render.share import skill_and_luck
from bot.play.service.views import BoardView
from engine.analysis import reasons
from engine.analysis.report import Review
from engine.board import Board
from engine.clues import ordinal
from engine.text import _, later, number, plural
from engine.words import capitals, writing

_FIELD_LIMIT = 1024
_SKILL = {
    90: later("**Skill {score}** · excellent"),
    75: later("**Skill {score}** · good"),
    50: later("**Skill {score}** · fair"),
    0: later("**Skill {score}** · room to grow"),
}
_LUCK = {
    65: later("**Luck {score}** · lucky"),
    36: later("**Luck {score}** · about average"),
    0: later("**Luck {score}** · unlucky"),
}


def review(view: BoardView, judged: Review, average: float | None, pens: Pens) -> Screen:
    """`average` is the server's mean score on the same daily."""
    with writing(view.library.language):
        return _review(view, judged, average, pens)


def _review(view: BoardView, judged: Review, average: float | None, pens: Pens) -> Screen:
    game, language = view.game, view.library.language
    pen, count = pens(view.theme, language), len(judged.steps)
    fields = [
        (
            _("Guess {turn}: {word}", turn=index + 1, word=capitals(game.board.guesses[index])),
            _step(judged, index, game.single, pen),
        )
        for index in range(count)
    ]
    drawn = "\n".join(map(pen.row, judged.solver))
    # Long words' tiles overflow a field.
    words = capitals(", ".join(row.word for row in judged.solver))
    fields.append((_("The solver's game"), drawn if len(drawn) <= _FIELD_LIMIT * 2 // 3 else words))
    legend = _(
        "Skill and luck run from 0 to 99. Skill is how close a guess came to the best familiar "
        "word; your opener is left out of the total. Luck is how kindly it fell: 50 is average."
    )
    return panel(
        _("Analysis · {game}", game=title(game, language)),
        _verdict(judged, game.single, average),
        [Button(_("Share"), f"share:{game.id}:1", ButtonStyle.success)] if count else [],
        footer=legend if count else None,
        fields=fields,
    )


def _verdict(judged: Review, board: Board, average: float | None) -> list[str]:
    lines = [
        _(next(said for least, said in bands.items() if score >= least), score=score)
        for score, bands in ((judged.skill, _SKILL), (judged.luck, _LUCK))
        if score is not None
    ]
    lost = reasons.what_lost_it(judged, board)
    lines += dict.fromkeys(filter(None, [lost, reasons.turning_point(judged)]))
    turns, solver = len(board.guesses), len(judged.solver)
    race = [plural("You took {n} guess.", "You took {n} guesses.", turns)] if board.won else []
    if judged.solver[-1].word == board.answer:
        race.append(plural("The solver took {n} guess.", "The solver took {n} guesses.", solver))
    else:
        race.append(_("The solver did not find it in time."))
    if average is not None:
        race.append(_("This server's average is {average}.", average=number(average, 1)))
    lines.append(" ".join(race))
    if judged.off_list:
        lines.append(_("This word is not on the answers list, so it was added for this review."))
    return lines


def _step(judged: Review, index: int, board: Board, pen: Pen) -> str:
    step = judged.steps[index]
    luck = f"**{step.luck}**" if step.before > 1 else None
    lines = [pen.row(step.row), skill_and_luck(f"**{step.skill}**", luck)]
    if (hint := step.hint) and not (index and judged.steps[index - 1].hint):
        given = _(
            "The {nth} letter is {letter}.", nth=ordinal(hint.at), letter=capitals(hint.letter)
        )
        lines.append(_("Hint: {hint}", hint=given))
    if step.row.word != board.answer and step.before > 1:
        lines.append(
            plural(
                "{n} possible answer → **{left}**",
                "{n} possible answers → **{left}**",
                step.before,
                left=number(step.after),
            )
        )
        if step.left:
            lines.append(_("Left: {words}", words=capitals(", ".join(step.left))))
    lines.append(reasons.advice(step))
    if aside := reasons.aside(judged, index):
        lines.append(f"*{aside}*")
    return "\n".join(lines)
