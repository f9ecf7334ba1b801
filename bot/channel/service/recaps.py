"""A server's daily recap: when it is due, and what it says."""

from dataclasses import dataclass

from bot.channel.service import today
from bot.channel.service.today import Scores
from bot.core.service.installation import Installation
from bot.play.service import endings
from engine.calendar import moment, puzzle_at
from engine.words import capitals
from model.jobs import Job, Kind
from model.servers import Day, Server
from storage.queries import cards, meta, outbox


@dataclass(frozen=True)
class Recap:
    """A day's results. It has the word once no one can still be playing."""

    scores: Scores
    word: str | None

    @property
    def is_empty(self) -> bool:
        return not (self.scores.finished.lines or self.scores.beside)

    def crowned(self) -> list[int]:
        """Those who are named as the day's best."""
        points, lines = self.scores.series.measure.points, self.scores.finished.lines
        return [each.player_id for each in lines if each.place == 1 and points(int(each.value))]


def time_of(installation: Installation, server: Server, puzzle: int) -> float:
    """When a puzzle's recap is due."""
    return moment(puzzle + 1, installation.zone_of(server), server.recap_minute)


async def upcoming(installation: Installation, server: Server, now: float) -> tuple[int, float]:
    """The puzzle of a server's next recap, and its time. One that is overdue is posted now."""
    db, series = installation.db, installation.main_series(server)
    puzzle = puzzle_at(now, installation.zone_of(server)) - 2
    while True:
        job, due = Job(Kind.RECAP, server.id, series, puzzle), time_of(installation, server, puzzle)
        if now < time_of(installation, server, puzzle + 1) and not await cards.any_like(db, job):
            if now < due:
                return puzzle, due
            waiting = await outbox.is_waiting(db, job)
            if waiting and not (await load(installation, Day(*job[1:]), now)).is_empty:
                return puzzle, now
        puzzle += 1


async def due_at(installation: Installation, server: Server, day: Day, now: float) -> float | None:
    """When a recap is to be drawn, if ever. After downtime, only the latest is posted."""
    db, main = installation.db, installation.main_series(server)
    if await cards.get(db, Job(Kind.RECAP, *day)):
        return now
    if day.series != main:
        await today.pass_to_main(installation, server, Job(Kind.RECAP, *day), now)
        return None
    due, superseded = (time_of(installation, server, day.puzzle + n) for n in (0, 1))
    if not server.recaps_to or now >= superseded:
        return None
    # It may have been posted while another game was the main one.
    return None if await cards.any_like(db, Job(Kind.RECAP, *day)) else due


async def load(installation: Installation, day: Day, now: float) -> Recap:
    """A recap as it stands. If no one played the main game, it is the most played one's."""
    await endings.lapse_dailies(installation.db, now)
    scores = await today.scores(installation, day, now)
    if scores.beside and not scores.finished.lines:
        scores = await today.scores(
            installation, day._replace(series=next(iter(scores.beside))), now
        )
    language = scores.series.language if scores.closed else None
    if language and (word := await meta.answer(installation.db, language, day.puzzle)):
        return Recap(scores, capitals(installation.shelf[language].words(len(word)).spelling(word)))
    return Recap(scores, None)
