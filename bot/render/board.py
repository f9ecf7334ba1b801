"""A board with its status and buttons, and the result that can be shared from it."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.render.grid import Pen, squares
from bot.render.screen import (
    GREEN,
    GREY,
    PLAY,
    YELLOW,
    Button,
    Screen,
    count,
    countdown,
    escape,
    name_of,
    notice,
    panel,
)
from bot.services.turns import Turn
from engine import hints
from engine.board import LOSS, MAX_GUESSES, State
from storage.queries.games import Game, Mode
from storage.queries.players import Theme
from wordlists.library import CLASSIC_LENGTH

Pens = Mapping[Theme, Pen]

WELCOME = (
    "New here? /help has the rules. Your daily results show in your servers' rankings "
    "and recaps, unless you set /settings public:False."
)


def board(turn: Turn, pens: Pens) -> Screen:
    """Six rows, the keyboard and a line of status."""
    game, pen = turn.game, pens[turn.theme]
    rows = game.board.rows
    if game.mode is Mode.COOP:
        lines = [pen.row(row, label) for row, label in zip(rows, _labels(turn), strict=True)]
    else:
        lines = [pen.row(row) for row in rows]
    lines += pen.empty_rows(game.board.length, MAX_GUESSES - len(rows))
    lines += ["", *pen.keyboard(rows), "", *_status(turn), *_notes(turn)]
    colour = GREEN if game.board.won else YELLOW if turn.warning or turn.asking else GREY
    return panel(title(game), lines, _buttons(turn), colour, WELCOME if turn.welcome else None)


def title(game: Game) -> str:
    """What kind of game this is."""
    if game.puzzle:
        parts = [f"Wordle #{game.puzzle}", *["unranked"] * (game.mode is Mode.ARCHIVE)]
    else:
        parts = ["Co-op" if game.mode is Mode.COOP else game.mode.capitalize()]
    if game.board.length != CLASSIC_LENGTH:
        parts.append(f"{game.board.length} letters")
    if game.board.hard:
        parts.append("hard mode")
    return " · ".join(parts)


def result(score: int) -> str:
    """A score as 4/6, or X/6 for a loss."""
    return f"{'X' if score == LOSS else score}/{MAX_GUESSES}"


def share(turn: Turn, name: str) -> Screen:
    """A result with no letters."""
    game = turn.game
    kind = f"#{game.puzzle}" if game.puzzle else game.mode.value
    heading = f"Wordle {kind} {result(game.board.score)}{'*' * game.board.hard}"
    if game.mode is Mode.ARCHIVE:
        heading += " (unranked)"
    if game.hints.taken:
        heading += f" ({count(game.hints.taken, 'hint')})"
    grid = [squares(row.marks, turn.theme) for row in game.board.rows]
    return notice("\n".join([heading, *grid, f"-# Played by {escape(name)}"]), PLAY)


def _status(turn: Turn) -> list[str]:
    game = turn.game
    if turn.asking:
        return [
            "**Give up?** It counts as a loss." if game.player_id else "**End it for everyone?**"
        ]
    sign = "Warning:" if turn.theme is Theme.TEXT else "⚠️"
    warning = [f"{sign} {turn.warning}"] if turn.warning else []
    if game.board.is_open:
        return warning or [game.board.status()]
    if game.mode is Mode.COOP and game.board.won:
        solver = name_of(game.moves[-1].player_id, turn.names)
        return [*warning, f"**Solved by {solver} in {count(len(game.moves), 'guess', 'es')}!**"]
    if game.mode is Mode.COOP and game.board.state is State.GAVE_UP:
        return [*warning, f"**Ended early. The word was {game.board.answer.upper()}.**"]
    return [*warning, f"**{game.board.status(reveal=not turn.racing)}**"]


def _notes(turn: Turn) -> list[str]:
    game, notes = turn.game, []
    if game.hints.taken:
        notes += [f"Hint: {hint}" for hint in hints.describe(game.board, game.hints)]
    if turn.racing:
        notes.append("Others are still racing, so keep it quiet.")
    elif game.mode is Mode.RACE and game.deadline and game.board.is_open:
        notes.append(f"The race ends {countdown(game.deadline)}.")
    if turn.next_is_ready:
        notes.append("The next Wordle is ready: use /wordle.")
    elif turn.next_daily:
        notes.append(f"Next Wordle {countdown(turn.next_daily)}.")
    if (late := turn.unfinished) and late.deadline:
        notes.append(
            f"Yesterday's closes {countdown(late.deadline)}. "
            f"Finish it with `/wordle puzzle:{late.puzzle}`."
        )
    if cut := [name for name in _played_by(turn) if len(name) > _room(game)]:
        notes.append(f"With {', '.join(map(escape, dict.fromkeys(cut)))}")
    return notes


def _played_by(turn: Turn) -> list[str]:
    moves = turn.game.moves if turn.game.mode is Mode.COOP else ()
    return [turn.names.get(move.player_id or 0, "someone") for move in moves]


def _room(game: Game) -> int:
    """How many characters of a name fit beside a row on a phone."""
    return 24 - 2 * game.board.length


def _labels(turn: Turn) -> list[str]:
    room = _room(turn.game)
    return [escape(n if len(n) <= room else f"{n[: room - 1]}…") for n in _played_by(turn)]


def _buttons(turn: Turn) -> list[Button]:
    game, length = turn.game, turn.game.board.length
    coop = game.mode is Mode.COOP
    prefix, stop = ("coop-", "End") if coop else ("", "Give up")
    if turn.asking:
        return [
            Button(stop, f"{prefix}give-up:{game.id}", ButtonStyle.danger),
            Button("Keep playing", f"{prefix}board:{game.id}"),
        ]
    if game.board.is_open:
        buttons = [Button("Guess", f"{prefix}guess:{game.id}:{length}", ButtonStyle.primary)]
        if game.mode in (Mode.PRACTICE, Mode.COOP) and game.hints.taken < hints.MAX_HINTS:
            buttons.append(Button("Hint", f"{prefix}hint:{game.id}:{game.hints.taken}"))
        if coop:
            buttons.append(Button("My view", f"coop-board:{game.id}"))
        return [*buttons, Button(stop, f"{prefix}ask:{game.id}")]
    if turn.racing:
        return [Button("Show result", f"board:{game.id}")]
    if coop:
        first = [Button("Play again", f"coop-again:{length}", ButtonStyle.success)]
    else:
        first = [Button("Share", f"share:{game.id}", ButtonStyle.success)]
    link = f"https://en.wiktionary.org/wiki/{game.board.answer}#English"
    return [
        *first,
        Button("Analysis", f"analysis:{game.id}"),
        Button("Practice", f"practice:{length}"),
        Button("Wiktionary", link, ButtonStyle.link),
    ]
