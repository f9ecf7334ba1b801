"""The skill and luck of a day's wins, which its recap compares."""

from bot.core.service.series import BOT, series_of
from engine.analysis.report import Review
from engine.board import LOSS
from model.games import Game
from model.jobs import Job, Kind
from model.servers import Day
from storage.database import Database
from storage.queries import days, games, news, outbox, rankings
from storage.queries.news import Marks

WINNERS = range(3, 101)
"""Among fewer there is no contest, and more would take too long."""

BATCH = 5
_LANE = 1
"""All servers' reviews take turns, so a player's own waits behind one at most."""


async def if_complete(db: Database, day: Day) -> dict[int, tuple[int, int]]:
    """Each winner's skill and luck, or no one's while any is missing."""
    marks = await _marks(db, day)
    if any(each.skill is None for each in marks.values()):
        return {}
    return {player_id: (each.skill or 0, each.luck or 0) for player_id, each in marks.items()}


async def ask_for(db: Database, day: Day, now: float) -> bool:
    """Have the missing ones made, and return whether there are any."""
    if missing := bool(await _missing(db, day)):
        await db.write(outbox.ask(Job(Kind.REVIEW, *day), now, lane=_LANE))
    return missing


async def next_games(db: Database, day: Day) -> list[Game]:
    """Some of the games that have none."""
    found = [await games.get(db, game_id) for game_id in (await _missing(db, day))[:BATCH]]
    return [game for game in found if game]


async def store(db: Database, reviews: dict[int, Review]) -> None:
    """Keep the figures of some games' reviews, for every server that ranks them."""
    marks = [Marks(game_id, each.skill or 0, each.luck or 0) for game_id, each in reviews.items()]
    await db.write(*map(news.mark, marks))


async def hand_over(db: Database, day: Day, now: float) -> None:
    """Have the recap looked at, now that it has them all."""
    await db.write(days.ask(Kind.RECAP, days.only(day.server_id), *day[1:], now))


async def _missing(db: Database, day: Day) -> list[int]:
    return [each.game_id for each in (await _marks(db, day)).values() if each.skill is None]


async def _marks(db: Database, day: Day) -> dict[int, Marks]:
    if series_of(day.series).id != BOT:
        return {}
    tally = await rankings.tally(db, day)
    return await news.marks_of(db, day) if tally.total() - tally[LOSS] in WINNERS else {}
