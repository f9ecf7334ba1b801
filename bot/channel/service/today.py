"""How a server is getting on with a puzzle, and when that is to be on a card."""

from dataclasses import dataclass

from bot.core.service.installation import Installation
from bot.core.service.series import PASTED, Series, series_of
from bot.core.service.visit import Visit, visiting
from engine.calendar import closed_everywhere
from engine.text import _
from engine.words import Refusal
from model.jobs import Again
from model.rankings import Ranking
from model.servers import Day, Server
from storage.queries import days, rankings

MAX_NAMES = 40
MAX_BESIDE = 15
MAX_PLAYING = 15


@dataclass(frozen=True)
class Scores:
    """A day's results, those of the series beside it, and the language to say them in."""

    day: Day
    voice: str
    finished: Ranking
    beside: dict[str, Ranking]
    streak: int
    closed: bool

    @property
    def series(self) -> Series:
        return series_of(self.day.series)


@dataclass(frozen=True)
class TodayCard:
    """All that the card shows. `at_stake` is yesterday's streak, while it awaits a win."""

    scores: Scores
    playing: Ranking
    at_stake: int


@visiting
async def find(visit: Visit, series: str | None, puzzle: int | None = None) -> Day:
    """The day whose card the caller means: by default, their own today."""
    if not visit.in_server:
        raise Refusal(_("Today's card belongs to a server. Use /today in one."))
    if puzzle is not None and not 1 <= puzzle <= visit.today + 2:
        raise Refusal(_("That game no longer exists."))
    return Day(visit.server.id, visit.series(series).key, puzzle or visit.today)


async def scores(installation: Installation, day: Day, now: float) -> Scores:
    """A day as it stands."""
    db = installation.db
    beside = {
        key: await rankings.by_score(db, day._replace(series=key), range(MAX_BESIDE))
        for key in PASTED
        if key != day.series
    }
    return Scores(
        day,
        await installation.language_in(day.server_id),
        await rankings.by_score(db, day, range(MAX_NAMES)),
        {key: ranking for key, ranking in beside.items() if ranking.lines},
        await days.streak(db, day),
        now >= closed_everywhere(day.puzzle),
    )


async def load(installation: Installation, day: Day, now: float) -> TodayCard:
    """A card as it stands."""
    db, found = installation.db, await scores(installation, day, now)
    settled, yesterday = found.streak or found.closed, day._replace(puzzle=day.puzzle - 1)
    playing = await rankings.playing(db, day, now, range(MAX_PLAYING))
    return TodayCard(found, playing, 0 if settled else await days.streak(db, yesterday))


async def is_due(installation: Installation, server: Server, day: Day, now: float) -> bool:
    """Whether a card that has not been posted belongs in the live channel: once someone plays."""
    db, followed = installation.db, day.series == installation.main_series(server)
    if not (server.cards_to and followed and now < closed_everywhere(day.puzzle)):
        return False
    finished = await rankings.tally(db, day)
    return bool(finished.total() or (await rankings.playing(db, day, now, range(1))).total)


def last_look(day: Day, now: float) -> Again | None:
    """A card or a recap changes once by itself, when the day has ended everywhere."""
    closes = closed_everywhere(day.puzzle)
    return Again(closes) if now < closes else None
