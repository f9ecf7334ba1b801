"""A review of a game, to be taken in at a glance."""

from discord import Embed

from bot.render.board import Pens, title
from bot.render.grid import Pen
from bot.render.screen import GREEN, Screen, count
from bot.services.turns import Turn
from engine.analysis.report import TOP_SCORE, Review, Step

_LEGEND = (
    f"Skill and luck run from 0 to {TOP_SCORE}. Skill is how close a guess came to the best; your "
    "opener is left out of the total. Luck is how kindly it fell: 50 is average."
)


def analysis(turn: Turn, review: Review, pens: Pens) -> Screen:
    """The totals, each guess, and the solver's game."""
    board, pen = turn.game.board, pens[turn.theme]
    totals = [
        f"**{name} {value}** · {_band(value, bands)}"
        for name, value, bands in (
            ("Skill", review.skill, {90: "excellent", 75: "good", 50: "fair", 0: "room to grow"}),
            ("Luck", review.luck, {65: "lucky", 36: "about average", 0: "unlucky"}),
        )
        if value is not None
    ]
    if review.off_list:
        totals.append("This word is not on the answers list, so it was added for this review.")
    embed = Embed(title=f"Analysis · {title(turn.game)}", colour=GREEN)
    embed.description = "\n".join(totals) or None
    for number, step in enumerate(review.steps, start=1):
        name = f"Guess {number}: {step.row.word.upper()}"
        embed.add_field(name=name, value=_step(step, board.answer, pen), inline=False)
    solved = review.solver[-1].word == board.answer
    embed.add_field(
        name=f"The solver {'took' if solved else 'lost after'} "
        + count(len(review.solver), "guess", "es"),
        value=_fit([pen.row(row) for row in review.solver], review),
        inline=False,
    )
    return Screen(embed.set_footer(text=_LEGEND if review.steps else None))


def _step(step: Step, answer: str, pen: Pen) -> str:
    lines = [pen.row(step.row), f"Skill **{step.skill}** · Luck **{step.luck}**"]
    if step.row.word != answer:
        lines.append(f"{count(step.before, 'possible answer')} → **{step.after:,}**")
        if step.left and step.before > 1:
            lines.append(f"Left: {', '.join(step.left).upper()}")
    elif step.before == 1:
        lines.append("The only possible answer.")
    else:
        lines.append(f"Right, out of {step.before:,} possible answers.")
    best = step.best == step.row.word
    lines.append("Best guess: yours!" if best else f"Best guess: {step.best.upper()}")
    return "\n".join([*lines, f"*{step.ignored}*"] if step.ignored else lines)


def _fit(rows: list[str], review: Review) -> str:
    """The rows, or only their words if long words' tiles overflow a field."""
    drawn = "\n".join(rows)
    return drawn if len(drawn) <= 1024 else ", ".join(row.word for row in review.solver).upper()


def _band(value: int, bands: dict[int, str]) -> str:
    return next(name for least, name in bands.items() if value >= least)
