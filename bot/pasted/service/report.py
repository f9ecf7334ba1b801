"""What an admin is told of an import."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.service.series import PASTED
from bot.pasted.service import names
from bot.pasted.service.imports import among
from model.imports import Import
from storage.database import Database
from storage.queries import aliases, results, servers
from storage.queries import imports as stored
from storage.queries.imports import Found


class ImportState(NamedTuple):
    """One of a server's imports, if it has any, and what that has read or else what the server has.

    `unplaced` counts results by name, and `assumed` days by time zone. `favourite` is the most
    played pasted game, once there is all to count and unless it is the main one.
    """

    job: Import | None
    others: Sequence[Import]
    found: Found
    unplaced: Mapping[str, int]
    assumed: Mapping[str, int]
    has_names: bool
    favourite: str | None

    @property
    def lacks_games(self) -> bool:
        """Whether the bot has learnt some since the reading began."""
        return bool(self.job and self.job.games < len(PASTED))


async def state(db: Database, server_id: int, channel_id: int = 0) -> ImportState:
    """Where the import of a channel stands, by default the one that was last begun."""
    jobs = await stored.of_server(db, server_id)
    job = among(jobs, channel_id) or among(jobs, 0)
    source = job.channel_id if job and not job.outdated else None
    return ImportState(
        job,
        [other for other in jobs if other != job],
        await stored.found(db, server_id, source),
        await aliases.unplaced(db, server_id, source),
        await stored.assumed(db, job) if job else {},
        bool(await names.listed(db, server_id)),
        await _favourite(db, server_id) if job and job.caught_up else None,
    )


async def _favourite(db: Database, server_id: int) -> str | None:
    most = next((key for key in await results.most_played(db, server_id) if key in PASTED), None)
    return None if most == (await servers.get(db, server_id)).game else most
