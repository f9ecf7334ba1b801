"""Races: a lobby, then a private board each, on one word and against the clock."""

from enum import Enum, auto

from bot.core.service import ids
from bot.core.service.visit import Visit, visiting
from bot.matches.service import together
from bot.play.service import endings, moves, views
from bot.play.service.views import BoardView, showing
from engine.text import _, later, plural
from engine.words import Refusal, TooSoon
from model.games import Game
from model.matches import Match, Stage
from model.modes import Mode
from storage.queries import games, matches, players

MIN_RACERS = 2
MAX_RACERS = 50
MAX_LOBBIES = 3
LOBBY_MINUTES = 10
RACE_MINUTES = 10
PATIENCE = 120.0
"""How long those who have finished wait for a racer who makes no move."""

CLOSED = later("This lobby has closed. Use /race to open another.")
_NOT_IN = later("You are not in this race.")


class Leaving(Enum):
    """Whether a player has left a lobby, or is to be asked first as they are its host."""

    DONE = auto()
    HOST = auto()
    HOST_AND_RACER = auto()


@visiting
async def open_lobby(visit: Visit, length: int | None, language: str | None) -> int:
    """Open a lobby, unless the caller has a race here or there is a lobby to join."""
    for match in await matches.races(visit.db, visit.caller.channel_id, visit.player.id, visit.now):
        if length in (None, len(match.answer)) and language in (None, match.language):
            racers = await _racers(visit, match)
            if visit.player.id in (match.host_id, *racers):
                return match.id
            if len(racers) < MAX_RACERS:
                _admit(visit, match, racers)
                return match.id
    return await _new_lobby(visit, length, visit.shared_language(language))


@visiting
async def join(visit: Visit, match_id: int) -> None:
    """Enter a lobby."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id in racers:
        raise Refusal(_("You are already in this race."))
    _admit(visit, match, racers)


@visiting
async def leave(visit: Visit, match_id: int, *, confirmed: bool) -> Leaving:
    """Leave a lobby. Its host must first confirm that it is to close."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id != match.host_id:
        _withdraw(visit, match, racers)
    elif confirmed:
        visit.writes += matches.change(match, visit.now, stage=Stage.CANCELLED)
        visit.writes.append(matches.leave(match.id, visit.player.id))
    else:
        return Leaving.HOST_AND_RACER if visit.player.id in racers else Leaving.HOST
    return Leaving.DONE


@visiting
async def sit_out(visit: Visit, match_id: int) -> None:
    """Leave the race, but not the hosting of it."""
    _withdraw(visit, *await _lobby(visit, match_id))


@visiting
async def start(visit: Visit, match_id: int) -> None:
    """Start the clock, and make the race each racer's current game."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id != match.host_id:
        raise Refusal(_("Only the player who opened this race can start it."))
    if len(racers) < MIN_RACERS:
        raise Refusal(_("A race needs at least 2 players. Wait for someone to join."))
    due = visit.now + RACE_MINUTES * 60
    visit.writes += matches.change(
        match, visit.now, stage=Stage.RUNNING, started_at=visit.now, deadline=due
    )
    for racer in racers:
        visit.writes.append(players.set_current(_new_game(visit, match, racer, due)))


@showing
async def open_board(visit: Visit, match_id: int) -> BoardView:
    """Open a racer's private board."""
    match = await together.here(visit, match_id, Mode.RACE)
    if game := await games.entry(visit.db, match.id, visit.player.id):
        return views.of(visit, moves.up_to_date(visit, game) if match.is_live else game)
    if match.stage is not Stage.RUNNING:
        raise Refusal(_("This race has not started.") if match.is_live else _("This race is over."))
    if visit.player.id not in await _racers(visit, match):
        raise Refusal(_("You are not in this race. Use /race to open another."))
    # A race that began before an upgrade has boards only for those who had opened theirs.
    return views.of(visit, _new_game(visit, match, visit.player.id, match.deadline))


@visiting
async def end(visit: Visit, match_id: int, *, confirmed: bool) -> None:
    """Check that the caller may stop waiting and, once they confirm, stop the clock."""
    match = await endings.settle(visit.db, match_id, visit.now)
    played = await games.in_match(visit.db, match.id)
    own = next((game for game in played if game.player_id == visit.player.id), None)
    if match.mode is not Mode.RACE or not (own or visit.player.id == match.host_id):
        raise Refusal(_(_NOT_IN))
    if match.stage is not Stage.RUNNING:
        raise Refusal(_("This race is over."))
    if own and own.board.is_open:
        raise Refusal(_("Finish your own game first."))
    waited_on = (game.played_at for game in played if game is own or game.board.is_open)
    last_move = max(waited_on, default=match.started_at)
    if visit.now < last_move + PATIENCE:
        reason = _("You can end the race once you have waited two minutes with no one guessing.")
        raise TooSoon(reason, last_move + PATIENCE)
    if confirmed:
        visit.writes += matches.change(match, visit.now, deadline=visit.now)


@visiting
async def rematch(visit: Visit, match_id: int) -> tuple[int, bool]:
    """Open the next lobby, or join it if a rival has. Return its id, and whether it is new."""
    match = await together.here(visit, match_id, Mode.RACE)
    if match.stage is not Stage.OVER:
        raise Refusal(_("This race is not over yet."))
    plays = visit.player.id in await _racers(visit, match)
    if not plays and visit.player.id != match.host_id:
        raise Refusal(_("A rematch is for those who raced. Use /race to open your own."))
    if match.rematch:
        lobby = await endings.settle(visit.db, match.rematch, visit.now)
        if lobby.stage is Stage.LOBBY:
            racers = await _racers(visit, lobby)
            if plays and visit.player.id not in racers:
                _admit(visit, lobby, racers)
            return lobby.id, False
    lobby_id = await _new_lobby(visit, len(match.answer), match.language, plays=plays)
    visit.writes += matches.change(match, visit.now, rematch=lobby_id)
    return lobby_id, True


def _new_game(visit: Visit, race: Match, racer: int, due: float | None) -> Game:
    # One click begins many games, so they cannot have its id.
    terms = {"id": ids.draw(), "player_id": racer, "match_id": race.id}
    return visit.new_game(Mode.RACE, race.language, race.answer, deadline=due, **terms)


async def _new_lobby(visit: Visit, length: int | None, language: str, *, plays: bool = True) -> int:
    answer = visit.random_answer(language, length)
    hosted = await matches.hosted(visit.db, visit.player.id, Mode.RACE, visit.now)
    full = plural(
        "You can have {n} race lobby open at once. Close one, or wait for the oldest to expire.",
        "You can have {n} race lobbies open at once. Close one, or wait for the oldest to expire.",
        MAX_LOBBIES,
    )
    together.require_room(visit, [m for m in hosted if m.stage is Stage.LOBBY], MAX_LOBBIES, full)
    match = together.begin(visit, Mode.RACE, Stage.LOBBY, language, answer, LOBBY_MINUTES * 60)
    if plays:
        visit.writes += matches.join(match.id, visit.player.id, visit.now, MAX_RACERS)
    return match.id


async def _lobby(visit: Visit, match_id: int) -> tuple[Match, list[int]]:
    match = await together.here(visit, match_id, Mode.RACE)
    if match.stage is Stage.CANCELLED:
        raise Refusal(_(CLOSED))
    if match.stage is not Stage.LOBBY:
        raise Refusal(_("This race has already started."))
    return match, await _racers(visit, match)


async def _racers(visit: Visit, match: Match) -> list[int]:
    return [racer.player_id for racer in await matches.racers(visit.db, match.id)]


def _admit(visit: Visit, lobby: Match, racers: list[int]) -> None:
    if len(racers) >= MAX_RACERS:
        raise Refusal(_("This race is full."))
    visit.enrol()
    visit.writes += matches.join(lobby.id, visit.player.id, visit.now, MAX_RACERS)


def _withdraw(visit: Visit, lobby: Match, racers: list[int]) -> None:
    if visit.player.id not in racers:
        raise Refusal(_(_NOT_IN))
    visit.writes += [*matches.change(lobby, visit.now), matches.leave(lobby.id, visit.player.id)]
