"""A server's daily recap: when it is due, and what it says."""

from dataclasses import dataclass

from bot.core.service.installation import Installation
from bot.play.service import endings
from engine.calendar import closed_everywhere, moment, puzzle_at
from engine.words import capitals
from model.rankings import OFFICIAL, Group, Standing
from model.servers import Day, Server
from storage.queries import days, meta, rankings

MAX_NAMES = 40
MAX_OFFICIAL = 15


@dataclass(frozen=True)
class Recap:
    """A day's results. It has the word once no one can still be playing."""

    language: str
    puzzle: int
    standings: list[Standing]
    official: list[Standing]
    streak: int
    closed: bool
    word: str | None


def time_of(installation: Installation, server: Server, puzzle: int) -> float:
    """When a puzzle's recap is due."""
    return moment(puzzle + 1, installation.zone_of(server), server.recap_minute)


async def upcoming(installation: Installation, server: Server, now: float) -> tuple[int, float]:
    """The puzzle of a server's next recap, and its time."""
    puzzle = puzzle_at(now, installation.zone_of(server)) - 1
    language = installation.language_of(server)
    while time_of(installation, server, puzzle) <= now or await days.recap(
        installation.db, Day(server.id, language, puzzle)
    ):
        puzzle += 1
    return puzzle, time_of(installation, server, puzzle)


async def load(installation: Installation, day: Day, now: float) -> Recap:
    """A recap as it stands."""
    db, (server_id, language, puzzle) = installation.db, day
    await endings.lapse_dailies(db, now)
    closed = now >= closed_everywhere(puzzle)
    word = await meta.answer(db, language, puzzle) if closed else None
    return Recap(
        language,
        puzzle,
        await rankings.by_guesses(
            db, Group(server_id, language, now), puzzle, range(MAX_NAMES + 1)
        ),
        await rankings.by_guesses(
            db, Group(server_id, OFFICIAL, now), puzzle, range(MAX_OFFICIAL + 1)
        ),
        await days.streak(db, day),
        closed,
        word and capitals(installation.shelf[language].words(len(word)).spelling(word)),
    )
