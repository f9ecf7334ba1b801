"""Races: a lobby, then a private board each, on one word and against the clock."""

from bot.services import cards, endings, turns
from bot.services.turns import Turn
from bot.services.visit import Visit, visiting
from engine.words import Refusal
from storage.queries import games, matches
from storage.queries.games import Mode
from storage.queries.matches import Match, Stage

MIN_RACERS = 2
MAX_RACERS = 10
MAX_LOBBIES = 3
LOBBY_MINUTES = 10
RACE_MINUTES = 10


@visiting
async def open_lobby(visit: Visit, length: int | None) -> int:
    """Open a lobby. A player who is already in a race here gets that one back."""
    for match in await matches.joined(
        visit.db, visit.player.id, visit.caller.channel_id, visit.now
    ):
        if length in (None, len(match.answer)):
            return match.id
    return await _new_lobby(visit, length)


@visiting
async def join(visit: Visit, match_id: int) -> None:
    """Enter a lobby."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id in racers:
        raise Refusal("You are already in this race.")
    _admit(visit, match, racers)


@visiting
async def leave(visit: Visit, match_id: int) -> None:
    """Leave a lobby. The host's leaving closes it."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id not in racers:
        raise Refusal("You are not in this race.")
    stage = Stage.CANCELLED if visit.player.id == match.host_id else Stage.LOBBY
    visit.writes += [matches.change(match, stage=stage), matches.leave(match.id, visit.player.id)]


@visiting
async def start(visit: Visit, match_id: int) -> None:
    """Start the clock."""
    match, racers = await _lobby(visit, match_id)
    if visit.player.id != match.host_id:
        raise Refusal("Only the player who opened this race can start it.")
    if len(racers) < MIN_RACERS:
        raise Refusal(f"A race needs at least {MIN_RACERS} players. Wait for someone to join.")
    deadline = visit.now + RACE_MINUTES * 60
    visit.writes.append(
        matches.change(match, stage=Stage.RUNNING, started_at=visit.now, deadline=deadline)
    )


@visiting
async def open_board(visit: Visit, match_id: int) -> Turn:
    """Open a racer's private board."""
    match = await cards.here(visit, match_id, Mode.RACE)
    if game := await games.entry(visit.db, match.id, visit.player.id):
        return await turns.present(visit, Turn(turns.up_to_date(visit, game)))
    if match.stage is not Stage.RUNNING:
        raise Refusal("This race has not started." if match.is_live else "This race is over.")
    if visit.player.id not in await _racers(visit, match):
        raise Refusal("You are not in this race. Join the rematch, or use /race.")
    game = visit.new_game(Mode.RACE, match.answer, match_id=match.id, deadline=match.deadline)
    return await turns.present(visit, Turn(game))


@visiting
async def rematch(visit: Visit, match_id: int) -> tuple[int, bool]:
    """Open the next lobby, or join it if a rival has. Return its id, and whether it is new."""
    match = await cards.here(visit, match_id, Mode.RACE)
    if match.stage is not Stage.OVER:
        raise Refusal("This race is not over yet.")
    if visit.player.id not in await _racers(visit, match):
        raise Refusal("A rematch is for those who raced. Use /race to open your own.")
    if match.rematch:
        lobby = await endings.settle(visit.db, match.rematch, visit.now)
        if lobby.stage is Stage.LOBBY:
            racers = await _racers(visit, lobby)
            if visit.player.id not in racers:
                _admit(visit, lobby, racers)
            return lobby.id, False
    lobby_id = await _new_lobby(visit, len(match.answer))
    visit.writes.append(matches.change(match, rematch=lobby_id))
    return lobby_id, True


async def _new_lobby(visit: Visit, length: int | None) -> int:
    answer = visit.random_answer(length)
    hosted = await matches.hosted(visit.db, visit.player.id, Mode.RACE, visit.now)
    lobbies = [match for match in hosted if match.stage is Stage.LOBBY]
    cards.require_room(visit, lobbies, MAX_LOBBIES, "race lobbies")
    match = cards.begin(visit, Mode.RACE, answer, LOBBY_MINUTES * 60)
    visit.writes.append(matches.join(match.id, visit.player.id, visit.now))
    return match.id


async def _lobby(visit: Visit, match_id: int) -> tuple[Match, list[int]]:
    match = await cards.here(visit, match_id, Mode.RACE)
    if match.stage is Stage.CANCELLED:
        raise Refusal("This lobby has closed. Use /race to open another.")
    if match.stage is not Stage.LOBBY:
        raise Refusal("This race has already started.")
    return match, await _racers(visit, match)


async def _racers(visit: Visit, match: Match) -> list[int]:
    return [racer.player_id for racer in await matches.racers(visit.db, match.id)]


def _admit(visit: Visit, lobby: Match, racers: list[int]) -> None:
    if len(racers) >= MAX_RACERS:
        raise Refusal(f"This race is full: it has {MAX_RACERS} players.")
    visit.enrol()
    visit.writes += [matches.change(lobby), matches.join(lobby.id, visit.player.id, visit.now)]
