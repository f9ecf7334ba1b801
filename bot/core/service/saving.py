"""Storing a change to a game, together with all that follows from it."""

from bot.core.service.series import series_of
from engine import layout
from engine.measures import GUESSES
from model.claims import Extent
from model.games import Game
from model.rankings import Result
from storage.database import Database, Statement
from storage.queries import claims, contestants, days, games, matches, results, rounds


def statements(old: Game | None, new: Game, now: float) -> list[Statement]:
    """Store a game, and tell the servers and the cards that follow it."""
    writes, rules, ended = games.save(old, new), new.mode.rules, not new.board.is_open
    if new.match_id and old and (rules.watched or ended):
        writes += matches.touch(new.match_id, now, ended=ended and rules.shared_board)
    if new.round_id and new.board.won:
        points = GUESSES.points(new.board.score)
        writes.append(contestants.score(new.round_id, new.player_id or 0, points, new.played_at))
    if new.round_id and (ended or not old):
        writes.append(rounds.ask_for_card(new.round_id, now))
    if new.player_id and new.puzzle and (rules.ranked or (old and old.mode.rules.ranked)):
        servers = days.ranking(new.player_id, now)
        if ended:
            writes += results.record(servers, [_result(new)], now)
        else:
            writes.append(days.show_card(servers, new.series, new.puzzle, now))
    return writes


async def reappear(
    db: Database, player_id: int, today: int, now: float, joining: int | None = None
) -> list[Statement]:
    """Show a player as they now are. A server that they join gets only today's results."""
    servers = days.ranking(player_id, now)
    writes = [*results.relist(player_id, now), results.count_wins(player_id, today)]
    for game in await games.on_puzzles(db, player_id, today, today + 2):
        if game.puzzle and game.mode.rules.ranked:
            writes.append(days.show_card(servers, game.series, game.puzzle, now))
            if joining and game.board.is_open:  # It must not end before the server is listening.
                writes.append(games.hold(game))
            elif joining and not await _has_had(db, joining, _result(game)):
                writes += results.record(days.only(joining), [_result(game)], now)
    return writes


async def _has_had(db: Database, server_id: int, result: Result) -> bool:
    slot = Extent.only(result.series, result.player_id, result.puzzle)
    return bool(
        await results.within(db, server_id, slot) or await claims.within(db, server_id, slot)
    )


def _result(game: Game) -> Result:
    board = game.board
    squares = "".join(f"{line} " for line in layout.squares(board))
    return series_of(game.series).result(
        game.puzzle or 0, game.player_id or 0, board.score, board.hard, squares=squares
    )
