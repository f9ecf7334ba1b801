"""Storing a change to a game, together with all that follows from it."""

from model.games import Game
from storage.database import Statement
from storage.queries import days, games, matches


def statements(old: Game | None, new: Game, now: float) -> list[Statement]:
    """Store a game, and tell the cards that show it."""
    writes, rules, ended = games.save(old, new), new.mode.rules, not new.board.is_open
    if new.match_id and old and (rules.watched or ended):
        writes += matches.touch(new.match_id, now, ended=ended and rules.shared_board)
    if new.player_id and new.puzzle and (rules.ranked or (old and old.mode.rules.ranked)):
        writes += days.stir(new.player_id, new.puzzle, now, finished=ended)
        if new.board.won:
            writes.append(days.redraw_cards(new.player_id, now, after=new.puzzle))
    return writes
