"""Games and their guesses. A game's `word_list` is the key of its series."""

from typing import Any

from engine.board import State
from engine.hints import Hints
from engine.variants import kind_of
from model.games import NO_HINTS, Game, Move, split_key
from model.modes import Mode
from storage.database import Database, Row, Statement, insert, marks, update

# The guesses come packed in one column: a row for each would cost more than parsing them does.
COLUMNS = """g.id, g.player_id, g.mode, g.word_list, g.answer, g.hard, g.state, g.started_at,
    g.played_at, g.puzzle, g.match_id, g.deadline, g.hint_turn, g.hint_remaining, g.hint_position,
    g.hint_letter_turn, g.version, g.round_id, (
        SELECT string_agg(
            w.turn || ' ' || w.word || ' ' || w.interaction_id || ' ' || COALESCE(w.player_id, 0),
            ','
        ) FROM guesses w WHERE w.game_id = g.id
    )"""


def from_row(row: Row) -> Game:
    """A game from a row that begins with COLUMNS."""
    played = [guess.split() for guess in row[18].split(",")] if row[18] else []
    played.sort(key=lambda guess: int(guess[0]))
    language, variant = split_key(row[3])
    words = tuple([guess[1] for guess in played])
    return Game(
        id=row[0],
        player_id=row[1],
        mode=Mode(row[2]),
        language=language,
        board=kind_of(variant)(row[4], bool(row[5]), words, State(row[6])),
        started_at=row[7],
        played_at=row[8],
        puzzle=row[9],
        match_id=row[10],
        deadline=row[11],
        hints=NO_HINTS if row[12] is None else Hints(*row[12:16]),
        moves=tuple([Move(int(guess[2]), int(guess[3]) or None) for guess in played]),
        version=row[16],
        round_id=row[17],
        variant=variant,
    )


async def _find(db: Database, where: str, *args: Any) -> list[Game]:
    rows = await db.read(f"SELECT {COLUMNS} FROM games g WHERE {where}", *args)
    return [from_row(row) for row in rows]


async def _first(db: Database, where: str, *args: Any) -> Game | None:
    return next(iter(await _find(db, where, *args)), None)


async def get(db: Database, game_id: int) -> Game | None:
    """A game by its id."""
    return await _first(db, "g.id = ?", game_id)


async def on_puzzles(db: Database, player_id: int, first: int, last: int) -> list[Game]:
    """A player's games on a range of puzzles, in every series."""
    return await _find(db, "g.player_id = ? AND g.puzzle BETWEEN ? AND ?", player_id, first, last)


async def on_puzzle(db: Database, player_id: int, series: str, puzzle: int) -> Game | None:
    """A player's game on one puzzle."""
    where = "g.player_id = ? AND g.puzzle = ? AND g.word_list = ?"
    return await _first(db, where, player_id, puzzle, series)


async def of_players(db: Database, ids: list[int], series: str, puzzle: int) -> list[Game]:
    """The games of a few players on one puzzle, in the players' order."""
    where = f"g.player_id IN ({marks(len(ids))}) AND g.puzzle = ? AND g.word_list = ?"
    found = await _find(db, where, *ids, puzzle, series) if ids else []
    return sorted(found, key=lambda game: ids.index(game.player_id or 0))


async def last_daily(db: Database, player_id: int) -> Game | None:
    """A player's latest daily. Of several on one day, it is the first that they began."""
    where = """g.player_id = ? AND g.puzzle > 0 AND g.mode = 'daily'
        ORDER BY g.puzzle DESC, g.started_at LIMIT 1"""
    return await _first(db, where, player_id)


async def open_practice(db: Database, player_id: int, series: str) -> Game | None:
    """A player's unfinished practice game."""
    where = "g.player_id = ? AND g.word_list = ? AND g.mode = 'practice' AND g.state = 'open'"
    return await _first(db, where, player_id, series)


async def last_finished(db: Database, player_id: int) -> Game | None:
    """The game that a player last finished, alone or in co-op."""
    latest = """SELECT id FROM (
        SELECT id, played_at, state FROM games WHERE player_id = ?
        UNION ALL
        SELECT c.id, c.played_at, c.state FROM guesses m JOIN games c ON c.id = m.game_id
        WHERE m.player_id = ?
    ) AS mine WHERE state <> 'open' ORDER BY played_at DESC, id DESC LIMIT 1"""
    return await _first(db, f"g.id = ({latest})", player_id, player_id)


async def in_match(db: Database, match_id: int) -> list[Game]:
    """Every game of a match."""
    return await _find(db, "g.match_id = ?", match_id)


async def open_coop(db: Database, channel_id: int) -> Game | None:
    """A channel's unfinished co-op game."""
    match = "SELECT id FROM matches WHERE channel_id = ? AND mode = 'coop' AND stage = 'running'"
    return await _first(db, f"g.match_id = ({match})", channel_id)


async def last_coop(db: Database, channel_id: int) -> Game | None:
    """A channel's latest co-op game."""
    match = """SELECT id FROM matches WHERE channel_id = ? AND mode = 'coop'
        ORDER BY started_at DESC LIMIT 1"""
    return await _first(db, f"g.match_id = ({match})", channel_id)


async def open_entries(db: Database, player_id: int) -> list[Game]:
    """A player's unfinished games in races, challenges and events, the latest first."""
    where = """g.player_id = ? AND g.puzzle IS NULL AND g.state = 'open'
        AND g.mode IN ('race', 'challenge', 'event') ORDER BY g.played_at DESC LIMIT 5"""
    return await _find(db, where, player_id)


async def open_in_match(db: Database, match_id: int) -> list[Game]:
    """The games of a match that are still under way."""
    return await _find(db, "g.match_id = ? AND g.state = 'open'", match_id)


async def entry(db: Database, match_id: int, player_id: int) -> Game | None:
    """A player's game in a race or challenge."""
    return await _first(db, "g.match_id = ? AND g.player_id = ?", match_id, player_id)


async def in_round(db: Database, round_id: int, player_id: int) -> Game | None:
    """A player's game in a round of an event."""
    return await _first(db, "g.round_id = ? AND g.player_id = ?", round_id, player_id)


async def overdue_dailies(db: Database, now: float, limit: int) -> list[Game]:
    """Some of the dailies that are still open past their deadline."""
    due = "SELECT id FROM games WHERE mode = 'daily' AND state = 'open' AND deadline <= ? LIMIT ?"
    return await _find(db, f"g.id IN ({due})", now, limit)


async def handled(db: Database, interaction_id: int) -> bool:
    """Whether an interaction has already played a guess, or begun a game or match."""
    return bool(
        await db.read(
            """SELECT 1 FROM guesses WHERE interaction_id = ?
            UNION ALL SELECT 1 FROM games WHERE id = ?
            UNION ALL SELECT 1 FROM matches WHERE id = ?""",
            *[interaction_id] * 3,
        )
    )


def save(old: Game | None, new: Game) -> list[Statement]:
    """Store a new game, or the changes to one that must not have changed since it was read."""
    board = new.board
    columns: dict[str, Any] = {"played_at": new.played_at}
    if not old or not board.is_open:
        columns |= {"state": board.state.value, "score": None if board.is_open else board.score}
    if not old or old.board.answer != board.answer:
        columns["answer"] = board.answer
    if not old or _terms(old) != _terms(new):
        columns |= {
            "mode": new.mode.value,
            "deadline": new.deadline,
            "hard": int(board.hard),
            "hint_turn": new.hints.turn,
            "hint_remaining": new.hints.remaining,
            "hint_position": new.hints.position,
            "hint_letter_turn": new.hints.letter_turn,
        }
    statements = [update("games", old.id, old.version, columns) if old else _insert(new, columns)]
    for turn in range(len(old.moves) if old else 0, len(new.moves)):
        statements.append(
            Statement(
                "INSERT INTO guesses (interaction_id, player_id, game_id, turn, word, played_at) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (*new.moves[turn], new.id, turn + 1, board.guesses[turn], new.played_at),
            )
        )
    return statements


def _terms(game: Game) -> tuple[object, ...]:
    """What seldom changes, and is costly to write because indexes depend on it."""
    return game.mode, game.deadline, game.board.hard, game.hints


def _insert(game: Game, columns: dict[str, Any]) -> Statement:
    fixed = {
        "id": game.id,
        "version": game.version,
        "player_id": game.player_id,
        "puzzle": game.puzzle,
        "match_id": game.match_id,
        "round_id": game.round_id,
        "word_list": game.series,
        "started_at": game.started_at,
    }
    return insert("games", fixed | columns)


def hold(game: Game) -> Statement:
    """Make a write conflict if a game has changed since it was read."""
    sql = "UPDATE games SET version = version WHERE id = ? AND version = ?"
    return Statement(sql, (game.id, game.version), guarded=True)


def discard(game: Game) -> Statement:
    """Remove a game that must not have changed since it was read."""
    sql = "DELETE FROM games WHERE id = ? AND version = ?"
    return Statement(sql, (game.id, game.version), guarded=True)


def claim_share(game_id: int, channel_id: int, review: bool, player_id: int | None) -> Statement:
    """Record a share, which conflicts with an earlier one in the same channel."""
    return Statement(
        """INSERT INTO shares (game_id, channel_id, review, player_id)
        VALUES (?, ?, ?, (SELECT id FROM players WHERE id = ?))""",
        (game_id, channel_id, review, player_id),
    )


async def sharer(db: Database, game_id: int, channel_id: int, review: bool) -> int | None:
    """Who shared a co-op game in a channel, if that is known."""
    sql = "SELECT player_id FROM shares WHERE game_id = ? AND channel_id = ? AND review = ?"
    return next((row[0] for row in await db.read(sql, game_id, channel_id, review)), None)


async def is_shared(db: Database, game_id: int, channel_id: int) -> bool:
    """Whether a game's result was posted in a channel."""
    sql = "SELECT 1 FROM shares WHERE game_id = ? AND channel_id = ?"
    return bool(await db.read(sql, game_id, channel_id))


def release_share(game_id: int, channel_id: int, review: bool) -> Statement:
    """Forget a share that never reached its channel."""
    sql = "DELETE FROM shares WHERE game_id = ? AND channel_id = ? AND review = ?"
    return Statement(sql, (game_id, channel_id, review))
