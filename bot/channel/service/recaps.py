"""A server's daily recap: when it is due, and what it says."""

from dataclasses import dataclass

from bot.channel.service import seasons
from bot.core.service.installation import Installation
from bot.play.service import endings
from engine.board import LOSS
from engine.calendar import closed_everywhere, moment, puzzle_at
from engine.words import capitals
from model.jobs import Job, Kind
from model.rankings import OFFICIAL, Group, Standing
from model.servers import Day, Server
from storage.queries import cards, days, meta, rankings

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

    @property
    def is_empty(self) -> bool:
        return not (self.standings or self.official)

    def crowned(self) -> list[int]:
        """Those who are named as the day's best."""
        return [each.player_id for each in self.standings if each.place == 1 and each.value < LOSS]


def time_of(installation: Installation, server: Server, puzzle: int) -> float:
    """When a puzzle's recap is due."""
    return moment(puzzle + 1, installation.zone_of(server), server.recap_minute)


async def upcoming(installation: Installation, server: Server, now: float) -> tuple[int, float]:
    """The puzzle of a server's next recap, and its time."""
    puzzle = puzzle_at(now, installation.zone_of(server)) - 1
    language = installation.language_of(server)
    while time_of(installation, server, puzzle) <= now or await cards.get(
        installation.db, Job(Kind.RECAP, server.id, language, puzzle)
    ):
        puzzle += 1
    return puzzle, time_of(installation, server, puzzle)


async def due_at(installation: Installation, server: Server, day: Day, now: float) -> float | None:
    """When a recap is to be drawn, if ever. After downtime, only the latest is posted."""
    await installation.db.write(seasons.ask(*day, now))
    if await cards.get(installation.db, Job(Kind.RECAP, *day)):
        return now
    due, superseded = (time_of(installation, server, day.puzzle + n) for n in (0, 1))
    wanted = server.recaps_to and day.series == installation.language_of(server)
    return due if wanted and now < superseded else None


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
