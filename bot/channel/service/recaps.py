"""A server's daily recap: when it is due, and what it says."""

from dataclasses import dataclass
from functools import partial

from bot.channel.service import card_place, news, reviews, timetable, today
from bot.channel.service.news import News
from bot.channel.service.news.facts import MAX_NAMED
from bot.channel.service.today import Scores
from bot.core.service.installation import Installation
from bot.play.service import endings
from engine.calendar import puzzle_at
from model.cards import Posting
from model.jobs import Job, Kind
from model.servers import Day, Server
from storage.queries import cards, days

PATIENCE = 120.0
"""How long a recap that is due waits for its reviews."""


@dataclass(frozen=True)
class Recap:
    """A day's news. It has the scores too, unless their `card` is in the same channel."""

    scores: Scores
    news: News
    card: Posting | None

    @property
    def is_empty(self) -> bool:
        return not (self.scores.finished.lines or self.scores.beside)

    def honoured(self) -> list[int]:
        """Those who are named in the news, or as the best of the day or the week."""
        best = [*self.scores.finished.lines, *self.news.week]
        named = [each for story in self.news.stories for each in story.players[:MAX_NAMED]]
        return [each.player_id for each in (*named, *(b for b in best if b.place == 1))]


async def upcoming(installation: Installation, server: Server, now: float) -> tuple[int, float]:
    """The puzzle of a server's next recap, and its time. One that is overdue is posted now."""
    db, series = installation.db, installation.main_series(server)
    time_of = partial(timetable.recap_at, installation, server)
    puzzle = puzzle_at(now, installation.zone_of(server)) - 2
    while True:
        day, due = Day(server.id, series, puzzle), time_of(puzzle)
        if now < time_of(puzzle + 1) and not await cards.like(db, Job(Kind.RECAP, *day)):
            if now < due:
                return puzzle, due
            if await card_place.awaits_recap(installation, server, day):
                return puzzle, now
        puzzle += 1


async def is_posted(installation: Installation, day: Day) -> bool:
    """Whether a day has had its recap."""
    return bool(await cards.get(installation.db, Job(Kind.RECAP, *day)))


async def due_at(installation: Installation, server: Server, day: Day, now: float) -> float | None:
    """When a recap is to be drawn, if ever. After downtime, only the latest is posted."""
    db, main, job = installation.db, installation.main_series(server), Job(Kind.RECAP, *day)
    if await is_posted(installation, day):
        await reviews.ask_for(db, day, now)
        return now
    if day.series != main:
        await card_place.pass_to_main(installation, server, job, now)
        return None
    due, superseded = (timetable.recap_at(installation, server, day.puzzle + n) for n in (0, 1))
    # It may have been posted while another game was the main one.
    if not server.recaps_to or now >= superseded or await cards.like(db, job):
        return None
    return due + PATIENCE if now >= due and await reviews.ask_for(db, day, now) else due


async def load(installation: Installation, server: Server, day: Day, now: float) -> Recap:
    """A recap as it stands. If no one played the main game, it is the most played one's."""
    db = installation.db
    await endings.lapse_dailies(db, now)
    scores = await today.scores(installation, day, now)
    if scores.beside and not scores.finished.lines:
        other = day._replace(series=next(iter(scores.beside)))
        scores = await today.scores(installation, other, now)
    card = await _card_beside(installation, server, day, scores.day.series)
    return Recap(scores, await news.of(db, scores, lists_scores=not card), card)


async def note_told(installation: Installation, day: Day, recap: Recap, now: float) -> None:
    """Keep what later days need of a recap, and let the next day's card follow it."""
    follow = days.show_card(days.only(day.server_id), day.series, day.puzzle + 1, now)
    await installation.db.write(*news.remember(recap.scores.day, recap.news), follow)


async def _card_beside(
    installation: Installation, server: Server, day: Day, told: str
) -> Posting | None:
    """The day's card in the recap's channel. It may be of the game that is `told` instead."""
    own = await cards.get(installation.db, Job(Kind.RECAP, *day))
    channel_id = own.posting.channel_id if own else server.recap_channel
    for series in dict.fromkeys((day.series, told)):
        shown = await cards.get(installation.db, Job(Kind.TODAY, *day._replace(series=series)))
        card = shown.posting if shown else None
        if card and card.message_id and card.reachable and card.channel_id == channel_id:
            return card
    return None
