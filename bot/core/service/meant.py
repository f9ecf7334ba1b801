"""Which series /today, /leaderboard and /stats mean when they are not told all of it."""

from bot.core.service.series import Series, series_of
from bot.core.service.visit import Visit
from model.players import Player
from storage.queries import records


async def language(visit: Visit, player: Player) -> str:
    """A player's setting, else the server's. With neither, one that they have played.

    That is the configured language, unless they have finished games only in others.
    """
    usual = visit.shared_language(player.language)
    if player.language or visit.server.language:
        return usual
    played = await records.played(visit.db, player.id)
    spoken = [series_of(key).language for key in [k for k in played if played[k]] or played]
    return usual if usual in spoken or not spoken else spoken[0] or usual


async def series(visit: Visit, asked: str) -> Series:
    """The series of a key, or of a game in the caller's language. No game is the main one."""
    found = visit.series(asked)
    if found.key == asked or not found.language:
        return found
    return visit.series(asked, await language(visit, visit.player))
