"""Which game a bare word is for.

A word is played only in the game that its player last turned to, or in the daily if it can be for
no other. In any other case they are asked, or told that the game they were in is over.
"""

from typing import NamedTuple

from bot.core.service.visit import Visit
from bot.play.service import choosing, moves
from model.games import Game
from model.matches import Match
from storage.queries import games, matches

LIVELY = 10 * 60.0
"""For this long, a co-op move or a new challenge may draw in anyone in its channel."""


class Daily(NamedTuple):
    """Today's puzzle, which may not have been begun."""

    language: str
    puzzle: int


Candidate = Game | Daily | Match
"""A match is a challenge that the player has not entered."""


class Unclear(NamedTuple):
    """A word that was not played, and the games that it may be for.

    `missed` is whether the co-op game that its player was in has ended.
    """

    word: str
    candidates: list[Candidate]
    missed: bool = False


async def find(visit: Visit, word: str) -> Game | Daily | Unclear:
    """The one game for a word, though that may be over, or else all that it may be for."""
    private, invited = choosing.current(visit), await _invitations(visit)
    last = await _last_turned_to(visit, private)
    invited = [match for match in invited if not last or match.started_at > last.played_at]
    if last and last is private and last.board.is_open and not invited:
        return last
    rivals: list[Candidate] = [*await _open_games(visit, private, last), *invited]
    if last and not rivals:
        return last
    dailies = await _dailies(visit, private)
    if not rivals and len(dailies) < 2:
        return dailies[0] if dailies else Daily(visit.language(), visit.today)
    if private and rivals == [private] and not (last or dailies):
        return private
    missed = bool(last and last is not private and not last.board.is_open)
    return Unclear(word, [*rivals, *dailies], missed)


async def _last_turned_to(visit: Visit, private: Game | None) -> Game | None:
    """The game that the caller last saw, if it has been played within the hour."""
    if visit.player.coop_game:
        coop = await games.coop_in(visit.db, visit.caller.channel_id, visit.player.coop_game)
        if coop and choosing.is_recent(
            visit, coop, choosing.RECENT if coop.board.is_open else LIVELY
        ):
            return coop
    return private if private and choosing.is_recent(visit, private) else None


async def _invitations(visit: Visit) -> list[Match]:
    since = visit.now - LIVELY
    if visit.challenged_at is None or visit.challenged_at < since:
        return []
    return await matches.unentered(visit.db, visit.caller.channel_id, visit.player.id, since)


async def _open_games(visit: Visit, private: Game | None, last: Game | None) -> list[Game]:
    """The current game, the caller's one-try games, and the channel's board if it is in play."""
    entered = [] if visit.is_newcomer else await games.open_entries(visit.db, visit.player.id)
    coop = await games.open_coop(visit.db, visit.caller.channel_id)
    lively = coop if coop and choosing.is_recent(visit, coop, LIVELY) else None
    found = (private, *(moves.up_to_date(visit, game) for game in entered), last, lively)
    return list({game.id: game for game in found if game and game.board.is_open}.values())


async def _dailies(visit: Visit, private: Game | None) -> list[Daily]:
    """Today's in the caller's language, and in that of their last, unless finished or current."""
    languages = [visit.language()]
    if private and private.mode.rules.ranked:
        languages.append(private.language)
    found = []
    for daily in dict.fromkeys(Daily(language, visit.today) for language in languages):
        begun = (
            None if visit.is_newcomer else await games.on_puzzle(visit.db, visit.player.id, *daily)
        )
        if not begun or (
            moves.up_to_date(visit, begun).board.is_open
            and not (private and begun.id == private.id)
        ):
            found.append(daily)
    return found
