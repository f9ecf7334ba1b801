"""Which series /today, /leaderboard and /stats mean when they are not told all of it."""

from bot.core.service.series import Series
from bot.core.service.visit import Visit
from model.games import split_key
from model.players import Player
from storage.queries import records


async def language(visit: Visit, player: Player) -> str:
    """A player's setting, else the server's, else the configured one.

    That last gives way if they are not playing it, and have finished dailies only in others.
    """
    usual, current = visit.shared_language(player.language), visit.current
    is_playing = current and (current.player_id, current.language) == (player.id, usual)
    if player.language or visit.server.language or is_playing:
        return usual
    if await records.has_finished(visit.db, player.id, usual):
        return usual
    played = await records.played(visit.db, player.id)
    spoken = [split_key(key)[0] for key, dailies in played.items() if dailies]
    return usual if usual in spoken or not spoken else spoken[0]


async def series(visit: Visit, asked: str) -> Series:
    """The series of a key, or of a game in the caller's language. No game is the main one."""
    found = visit.series(asked)
    if found.key == asked or not found.language:
        return found
    return visit.series(asked, await language(visit, visit.player))
