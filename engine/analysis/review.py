"""Judging a finished game, guess by guess."""

import numpy as np

from engine.analysis.patterns import pattern_of
from engine.analysis.report import MAX_LISTED, TOP_SCORE, Review, Step
from engine.analysis.solver import Position, Solver
from engine.board import Board
from engine.clues import ignored_clue
from engine.scoring import Row, score
from engine.words import WordList


class Reviewer:
    """Reviews games on one word list, and gets faster as it learns their openings."""

    def __init__(self, words: WordList) -> None:
        self._words = words
        self._solver = Solver(words) if words.answers else None

    def review(self, board: Board) -> Review:
        """Judge each guess. An answer that the list lacks is added to it for this game."""
        words, solver = self._words, self._solver
        off_list = board.answer not in words.answers
        if off_list or not solver:
            solver = Solver(WordList(tuple(sorted((*words.answers, board.answer))), words.guesses))
        position, steps = solver.start(board.hard), []
        for row in board.rows:
            following = position.after(row)
            steps.append(_judge(position, row, following))
            position = following
        return Review(tuple(steps), play(solver.start(board.hard), board.answer), off_list)


def play(position: Position, answer: str) -> tuple[Row, ...]:
    """The rows of a game that the solver takes over and plays to its end."""
    while position.turns and not (position.rows and position.rows[-1].word == answer):
        guess = position.best().word
        position = position.after(Row(guess, score(answer, guess)))
    return position.rows


def luck(position: Position, row: Row) -> int:
    """The share of answers that would have left more to do. Those that leave as much count half."""
    patterns = position.patterns(row.word)
    left = np.bincount(patterns, minlength=position.win + 1)
    left[position.win] = 0
    outcomes, actual = left[patterns], left[pattern_of(row.marks)]
    return round(TOP_SCORE * float((outcomes > actual).mean() + (outcomes == actual).mean() / 2))


def _judge(position: Position, row: Row, following: Position) -> Step:
    regret = position.regret(row.word)
    as_good = regret <= 0
    return Step(
        row=row,
        before=len(position),
        after=len(following),
        left=tuple(following.answers) if len(following) <= MAX_LISTED else (),
        skill=TOP_SCORE if as_good else min(max(round(TOP_SCORE * (1 - regret)), 0), TOP_SCORE - 1),
        luck=luck(position, row),
        best=row.word if as_good else position.best().word,
        ignored=ignored_clue(position.rows, row.word),
    )
