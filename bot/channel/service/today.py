"""How a server is getting on with a puzzle, and when that is to be on a card."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.service.installation import Installation
from bot.core.service.series import PASTED, Series, series_of
from bot.core.service.visit import Visit, visiting
from engine.calendar import DAY, closed_everywhere, moment, puzzle_at
from engine.text import _
from engine.words import Refusal
from model.jobs import Again, Job, Kind
from model.rankings import Ranking
from model.servers import Day, Server
from storage.database import Database
from storage.queries import cards, days, games, outbox, rankings

MAX_NAMES = 40
MAX_BESIDE = 15
"""The names that the other games' lines share, though each has two."""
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


class Place(NamedTuple):
    """The channel of a day's card, if it has one, and whether it has yet to be posted there."""

    server: Server
    channel_id: int | None
    live_channel: int | None
    is_due: bool = False


@visiting
async def find(visit: Visit, series: str, puzzle: int | None = None) -> Day:
    """The day whose card the caller means: by default, their own today."""
    if not visit.in_server:
        raise Refusal(_("Today's card belongs to a server. Use /today in one."))
    if puzzle is not None and not 1 <= puzzle <= visit.today + 2:
        raise Refusal(_("That game no longer exists."))
    return Day(visit.server.id, visit.series(series).key, puzzle or visit.today)


def beside(series: str, language: str) -> list[str]:
    """The games that have a line on a series' card and recap, in a server with a language."""
    return [*PASTED, language] if series in PASTED else [*PASTED]


async def scores(installation: Installation, day: Day, now: float) -> Scores:
    """A day as it stands."""
    db = installation.db
    language = await installation.language_in(day.server_id)
    others = await rankings.played_on(db, day, beside(day.series, language))
    names = range(max(MAX_BESIDE // max(len(others), 1), 2))
    return Scores(
        day,
        language,
        await rankings.by_score(db, day, range(MAX_NAMES)),
        {key: await rankings.by_score(db, day._replace(series=key), names) for key in others},
        await days.streak(db, day),
        now >= closed_everywhere(day.puzzle),
    )


async def load(installation: Installation, day: Day, now: float) -> TodayCard:
    """A card as it stands."""
    db, found = installation.db, await scores(installation, day, now)
    settled, yesterday = found.streak or found.closed, day._replace(puzzle=day.puzzle - 1)
    playing = await _playing(db, day, now, MAX_PLAYING)
    return TodayCard(found, playing, 0 if settled else await days.streak(db, yesterday))


async def _playing(db: Database, day: Day, now: float, most: int) -> Ranking:
    return Ranking() if day.series in PASTED else await rankings.playing(db, day, now, range(most))


async def place_of(installation: Installation, day: Day, now: float) -> Place:
    """Where a day's card belongs: in the live channel, or else where it is or was moved."""
    db, server = installation.db, await installation.server(day.server_id)
    shown = await cards.get(db, Job(Kind.TODAY, *day))
    posting = shown.posting if shown and shown.posting.is_editable(now) else None
    here = posting.channel_id if posting and posting.reachable else None
    followed = day.series == installation.main_series(server) and now < closed_everywhere(
        day.puzzle
    )
    live = server.cards_to if followed else None
    today = puzzle_at(now, installation.zone_of(server))
    if shown and day.puzzle < today:
        # Once the next day's card is up, the old one is left where it is.
        live = None if await cards.get(db, Job(Kind.TODAY, *day[:2], day.puzzle + 1)) else live
    if not live or (here and shown and shown.moved):
        return Place(server, here, live)
    if shown:
        return Place(server, live, live, is_due=not posting or posting.channel_id != live)
    played = (await rankings.tally(db, day)).total() or (await _playing(db, day, now, 1)).total
    others = beside(day.series, installation.language_of(server)) if day.puzzle == today else []
    is_due = played or (others and await rankings.played_on(db, day, others))
    return Place(server, live, live, is_due=bool(is_due))


async def pass_to_main(installation: Installation, server: Server, job: Job, now: float) -> None:
    """Have the main game's card or recap looked at, if a job's game has a line on it."""
    main = installation.main_series(server)
    if job.series != main and job.series in beside(main, installation.language_of(server)):
        lane = server.live_channel if job.kind is Kind.TODAY else None
        ask = outbox.ask(job._replace(series=main), now, lane=lane or 0, urgent=bool(lane))
        await installation.db.write(ask)


async def look_for(installation: Installation, day: Day, now: float) -> None:
    """Have a day's card edited even if unchanged, which shows whether it is still there."""
    ask = outbox.ask(Job(Kind.TODAY, *day), now, urgent=True)
    await installation.db.write(cards.doubt(day.server_id, day.puzzle, recall=False), ask)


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
