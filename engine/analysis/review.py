"""Judging a finished game, guess by guess."""

from collections.abc import Iterator

import numpy as np

from engine.analysis import figures
from engine.analysis.patterns import pattern_of
from engine.analysis.report import MAX_LISTED, TOP_SCORE, Hint, Review, Step
from engine.analysis.solver import Position, familiar
from engine.board import Board
from engine.clues import ignored_clue
from engine.hints import Hints
from engine.scoring import Row, fitting, score
from engine.words import WordList

_NO_HINTS = Hints()
_FEW = 20


class Reviewer:
    """Reviews games on one word list, and gets faster as it learns their openings."""

    def __init__(self, words: WordList) -> None:
        self._answers = words.answers
        self._familiar = frozenset(words.answers)
        self._solver = familiar(tuple(words.answers)) if words.answers else None

    def review(self, board: Board, hints: Hints = _NO_HINTS) -> Review:
        """Judge each guess by what was known at the time.

        An answer that the list lacks is counted as possible, but the advice does not foresee it.
        """
        off_list = board.answer not in self._familiar
        start = (self._solver or familiar((board.answer,))).start(board.hard)
        listed = possible = list(_positions(start, board, hints))
        if off_list:
            wider = familiar(tuple(sorted((*self._answers, board.answer))))
            possible = list(_positions(wider.start(board.hard), board, hints))
        steps = tuple(
            self._judge(listed[turn], possible[turn], row, board)
            for turn, row in enumerate(board.rows)
        )
        return Review(steps, play(start, board.answer), off_list, len(possible[-1]))

    def _judge(self, listed: Position, possible: Position, row: Row, board: Board) -> Step:
        guess, answers, following = row.word, possible.answers, possible.after(row)
        advised = _choice(listed, board.answer)
        if board.answer in self._familiar:
            regret = listed.regret(guess)
        else:
            regret = _regret_off_list(listed, possible, guess)
        as_good = regret <= 0
        skill = min(max(round(TOP_SCORE * (1 - regret)), 0), TOP_SCORE - 1)
        tried = "".join(played.word for played in following.rows)
        tried += possible.hint.letter if possible.hint else ""
        riskier = not as_good and len(listed) > 0 and listed.loses_more(guess)
        avoidable = riskier and board.hard and not figures.trap_ahead(possible, advised)
        return Step(
            row=row,
            before=len(possible),
            after=len(following),
            left=tuple(following.answers) if len(following) <= MAX_LISTED else (),
            skill=TOP_SCORE if as_good else skill,
            luck=luck(possible, row),
            best=guess if as_good else advised,
            ignored=ignored_clue(possible.rows, guess),
            turns=possible.turns,
            played=figures.outlook(possible, guess, guess in self._familiar),
            advised=figures.outlook(possible, advised, advised in self._familiar),
            tested="".join(new for new in figures.tested(answers, advised) if new not in tried),
            riskier=riskier,
            trap=figures.trap(answers, advised),
            trap_ahead=figures.trap_ahead(possible, guess) if avoidable else None,
            hint=possible.hint,
        )


def play(position: Position, answer: str) -> tuple[Row, ...]:
    """The rows of a game that the solver takes over and plays to its end."""
    while position.turns and not (position.rows and position.rows[-1].word == answer):
        guess = _choice(position, answer)
        position = position.after(Row(guess, score(answer, guess)))
    return position.rows


def luck(position: Position, row: Row) -> int:
    """The share of answers that would have left more to do. Those that leave as much count half."""
    patterns = position.patterns(row.word)
    left = np.bincount(patterns, minlength=position.win + 1)
    left[position.win] = 0
    outcomes, actual = left[patterns], left[pattern_of(row.marks)]
    return round(TOP_SCORE * float((outcomes > actual).mean() + (outcomes == actual).mean() / 2))


def _positions(position: Position, board: Board, hints: Hints) -> Iterator[Position]:
    """What the player knew before each guess, and at the end."""
    given = (hints.turn or 0) if hints.letter_turn is None else hints.letter_turn
    for turn, row in enumerate([*board.rows, None]):
        if hints.position is not None and turn == given:
            position = position.told(Hint(hints.position, board.answer[hints.position]))
        yield position
        if row:
            position = position.after(row)


def _choice(position: Position, answer: str) -> str:
    """The solver's guess, which is an answer off the list only once the list is used up."""
    return position.best().word if len(position) else answer


def _regret_off_list(listed: Position, possible: Position, guess: str) -> float:
    """The regret of a guess when the answer is off the list, so any word that fits could win."""
    hint = listed.hint
    fits = fitting([guess], listed.rows) and (not hint or guess[hint.at] == hint.letter)
    if not len(listed) or listed.turns == 1:
        return 0.0 if fits else 1.0
    regret = listed.regret(guess)
    if fits and guess not in listed.answers:
        # The chance to win at once is worth one guess, on one of the answers.
        regret -= 1 / len(listed)
    if len(possible) <= _FEW:
        # Among so few, one more answer can change which of two guesses is better.
        regret = min(regret, possible.regret(guess) - possible.regret(listed.best().word))
    return regret
