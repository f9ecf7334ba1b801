"""When a server's day brings its two messages: the recap, with any season's end, and the card."""

from bot.core.service.installation import Installation
from engine.calendar import moment, puzzle_at
from model.cards import Posting
from model.jobs import Job, Kind
from model.rankings import closes_at, month_of
from model.servers import Server
from storage.queries import cards

NOON = 12 * 60


def recap_at(installation: Installation, server: Server, puzzle: int) -> float:
    """When a puzzle's recap is due. On the day that a season closes, it waits for that."""
    due = moment(puzzle + 1, installation.zone_of(server), server.recap_minute)
    season = _season_with(installation, server, puzzle)
    return due if season is None else max(due, closes_at(season))


def season_at(installation: Installation, server: Server, season: int) -> float:
    """When a season's end is due."""
    return recap_at(installation, server, _recap_with(installation, server, season))


def recap_comes_first(installation: Installation, server: Server, puzzle: int) -> bool:
    """Whether a puzzle's card is to follow the last one's recap: in one channel, before noon."""
    noon = moment(puzzle, installation.zone_of(server), NOON)
    return server.recaps_to == server.cards_to and recap_at(installation, server, puzzle - 1) < noon


def companions(installation: Installation, server: Server, job: Job) -> list[Job]:
    """The podiums and the recap, of any series, that share a message with one of them."""
    is_recap = job.kind is Kind.RECAP
    season = _season_with(installation, server, job.puzzle) if is_recap else job.puzzle
    if season is None:
        return []
    recap = _recap_with(installation, server, season)
    return [Job(Kind.PODIUM, server.id, "", season), Job(Kind.RECAP, server.id, "", recap)]


async def host(installation: Installation, server: Server, job: Job) -> Posting | None:
    """The message that one of a job's companions has already posted."""
    for other in companions(installation, server, job):
        for posting in await cards.like(installation.db, other):
            if posting.message_id and posting.channel_id == server.recaps_to:
                return posting
    return None


async def parts(installation: Installation, server: Server, job: Job) -> list[Job]:
    """All that a job's message shows: the main game's podium, any other, and the recap."""
    main = installation.main_series(server)
    found = await cards.sharing(installation.db, job) or [job]
    return sorted(found, key=lambda part: (part.kind is Kind.RECAP, part.series != main, part))


def _recap_with(installation: Installation, server: Server, season: int) -> int:
    return puzzle_at(closes_at(season), installation.zone_of(server)) - 1


def _season_with(installation: Installation, server: Server, puzzle: int) -> int | None:
    seasons = (month_of(puzzle, back).start for back in (0, 1))
    return next((s for s in seasons if _recap_with(installation, server, s) == puzzle), None)
