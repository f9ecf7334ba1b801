"""How a server is getting on with a puzzle, and when that is to be on a card."""

from collections import Counter
from dataclasses import dataclass

from bot.core.service import meant
from bot.core.service.installation import Installation
from bot.core.service.series import PASTED, Series, dailies_in, series_of
from bot.core.service.visit import Visit, visiting
from engine.calendar import DAY, closed_everywhere, moment
from engine.text import _
from engine.words import Refusal
from model.jobs import Again
from model.rankings import Ranking
from model.servers import Day
from storage.database import Database
from storage.queries import days, games, meta, rankings

LARGE = 30
"""From so many results on, a day has the spread of its scores and names only the best few."""

BEST_FEW = 8
MAX_BESIDE = 15
"""The names that the other games' lines share, though each has two."""
MAX_PLAYING = 10


@dataclass(frozen=True)
class Scores:
    """A day's results, those of the series beside it, and the language to say them in.

    It has the words once no one can still be playing.
    """

    day: Day
    voice: str
    tally: Counter[int]
    finished: Ranking
    beside: dict[str, Ranking]
    streak: int
    closed: bool
    words: list[str]

    @property
    def series(self) -> Series:
        return series_of(self.day.series)


@dataclass(frozen=True)
class TodayCard:
    """All that the card shows. `at_stake` is yesterday's streak, while it awaits a win."""

    scores: Scores
    playing: Ranking
    at_stake: int
    discussion: bool


@visiting
async def find(visit: Visit, series: str, puzzle: int | None = None) -> Day:
    """The day whose card the caller means: by default, their own today."""
    if not visit.in_server:
        raise Refusal(_("Today's card belongs to a server. Use /today in one."))
    if puzzle is not None and not 1 <= puzzle <= visit.today + 2:
        raise Refusal(_("That game no longer exists."))
    return Day(visit.server.id, (await meant.series(visit, series)).key, puzzle or visit.today)


def beside(series: str, language: str) -> list[str]:
    """The games that have a line on a series' card and recap, in a server with a language."""
    return [*PASTED, *dailies_in(series_of(series).language or language)]


async def scores(installation: Installation, day: Day, now: float) -> Scores:
    """A day as it stands."""
    db = installation.db
    language = await installation.language_in(day.server_id)
    others = await rankings.played_on(db, day, beside(day.series, language))
    names = range(max(MAX_BESIDE // max(len(others), 1), 2))
    tally, closed = await rankings.tally(db, day), now >= closed_everywhere(day.puzzle)
    return Scores(
        day,
        language,
        tally,
        await rankings.by_score(db, day, range(BEST_FEW if tally.total() >= LARGE else LARGE)),
        {key: await rankings.by_score(db, day._replace(series=key), names) for key in others},
        await days.streak(db, day),
        closed,
        await _words(installation, day) if closed else [],
    )


async def _words(installation: Installation, day: Day) -> list[str]:
    language = series_of(day.series).language
    if not (language and (answer := await meta.answer(installation.db, day.series, day.puzzle))):
        return []
    library = installation.shelf[language]
    return [library.language.upper(library.words(len(w)).spelling(w)) for w in answer.split()]


async def load(installation: Installation, day: Day, now: float) -> TodayCard:
    """A card as it stands."""
    db, found = installation.db, await scores(installation, day, now)
    settled, yesterday = found.streak or found.closed, day._replace(puzzle=day.puzzle - 1)
    return TodayCard(
        found,
        await playing(db, day, now, MAX_PLAYING),
        0 if settled else await days.streak(db, yesterday),
        (await installation.server(day.server_id)).discussion,
    )


async def playing(db: Database, day: Day, now: float, most: int) -> Ranking:
    """Those who are partway through a puzzle."""
    return Ranking() if day.series in PASTED else await rankings.playing(db, day, now, range(most))


@visiting
async def opens_at(visit: Visit, day: Day) -> float | None:
    """When a puzzle reaches the caller's time zone, if it has not and they have no game of it."""
    if day.puzzle <= visit.today or await games.on_puzzle(visit.db, visit.player.id, *day[1:]):
        return None
    return moment(day.puzzle, visit.zone)


def is_fresh(day: Day, now: float) -> bool:
    """Whether an edit of a day's card or recap that Discord refuses is worth trying again."""
    return now < closed_everywhere(day.puzzle) + DAY


def last_look(day: Day, now: float) -> Again | None:
    """A card or a recap changes once by itself, when the day has ended everywhere."""
    closes = closed_everywhere(day.puzzle)
    return Again(closes) if now < closes else None
