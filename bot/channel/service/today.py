"""Today's card: how a server is getting on with a puzzle, without a letter of it."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.channel.service.recaps import MAX_NAMES, MAX_OFFICIAL
from bot.core.service.installation import Installation
from bot.core.service.visit import Visit, visiting
from engine.calendar import closed_everywhere
from engine.scoring import Mark
from engine.text import _
from engine.words import Refusal
from model.jobs import Again
from model.rankings import OFFICIAL, Group, Standing
from model.servers import Day, Server
from storage.queries import days, games, rankings

MAX_BOARDS = 12
MAX_PLAYING = 15


class Squares(NamedTuple):
    """A finished board with no letters."""

    name: str
    score: int
    rows: tuple[tuple[Mark, ...], ...]


@dataclass(frozen=True)
class TodayCard:
    """All that the card shows. While `at_stake`, the streak is yesterday's and awaits a win."""

    language: str
    puzzle: int
    voice: str
    finished: list[Standing]
    boards: list[Squares]
    playing: list[Standing]
    official: list[Standing]
    streak: int
    at_stake: bool
    closed: bool


@visiting
async def find(visit: Visit, language: str | None, puzzle: int | None = None) -> Day:
    """The day whose card the caller means: by default, their own today."""
    if not visit.in_server:
        raise Refusal(_("Today's card belongs to a server. Use /today in one."))
    if puzzle is not None and not 1 <= puzzle <= visit.today + 2:
        raise Refusal(_("That game no longer exists."))
    return Day(visit.server.id, visit.shared_language(language), puzzle or visit.today)


async def load(installation: Installation, day: Day, now: float) -> TodayCard:
    """A card as it stands."""
    db, (server_id, language, puzzle) = installation.db, day
    group, closed = Group(server_id, language, now), now >= closed_everywhere(puzzle)
    finished = await rankings.by_guesses(db, group, puzzle, range(MAX_NAMES + 1))
    names = {standing.player_id: standing.name for standing in finished[:MAX_BOARDS]}
    boards = [
        Squares(
            names[game.player_id or 0], game.board.score, tuple(r.marks for r in game.board.rows)
        )
        for game in await games.of_players(db, list(names), language, puzzle)
    ]
    streak = await days.streak(db, day)
    at_stake = not (streak or closed)
    return TodayCard(
        language,
        puzzle,
        await installation.language_in(server_id),
        finished,
        boards,
        await rankings.playing(db, group, puzzle, MAX_PLAYING),
        await rankings.by_guesses(
            db, group._replace(language=OFFICIAL), puzzle, range(MAX_OFFICIAL + 1)
        ),
        await days.streak(db, day._replace(puzzle=puzzle - 1)) if at_stake else streak,
        at_stake,
        closed,
    )


async def is_due(installation: Installation, server: Server, day: Day, now: float) -> bool:
    """Whether a card that has not been posted belongs in the live channel: once someone plays."""
    if not server.cards_to or day.series != installation.language_of(server):
        return False
    card = await load(installation, day, now)
    return not card.closed and bool(card.finished or card.playing)


def last_look(day: Day, now: float) -> Again | None:
    """A card changes once by itself, when its streak is no longer at stake."""
    closes = closed_everywhere(day.puzzle)
    return Again(closes) if now < closes else None
