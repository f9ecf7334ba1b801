"""Who should hold a server's champion role, and who does."""

from bot.core.service.installation import Installation
from model.servers import Problem, Server
from storage.database import Database
from storage.queries import players, seasons, servers

Holder = tuple[int, int]
"""A player and a role."""


async def changes(installation: Installation, server: Server) -> tuple[set[Holder], set[Holder]]:
    """The roles to take back, and those to give: to the last season's winners who may be shown."""
    db, role = installation.db, server.champion_role
    held, wanted = await seasons.holders(db, server.id), set[Holder]()
    if role and (last := await seasons.latest(db, server.id, installation.main_series(server))):
        wanted = {
            (m.player_id, role) for m in await seasons.podium(db, last) if m.place == 1 and m.name
        }
    return held - wanted, wanted - held


async def note_taken(
    db: Database, server: Server, holder: Holder, problem: Problem | None
) -> Problem | None:
    """Forget a holder once Discord lets the role go, or they have deleted their data.

    Return the problem, if it keeps the server's present role from moving.
    """
    player_id, role_id = holder
    if problem in (None, Problem.ROLE_DELETED) or not await players.names(
        db, server.id, [player_id]
    ):
        await db.write(seasons.set_holder(server.id, *holder, False))
        return None
    return problem if role_id == server.champion_role else None


async def note_given(db: Database, server: Server, holder: Holder) -> None:
    """Remember a holder, since Discord will not list them."""
    await db.write(seasons.set_holder(server.id, *holder, True))


async def halt(db: Database, server: Server, problem: Problem) -> None:
    """Give the role no more, until an admin sets it again."""
    await db.write(servers.halt(server, "champion_role", problem))
