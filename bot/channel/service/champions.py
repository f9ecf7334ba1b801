"""Who should hold a server's champion role, and who does."""

from bot.core.service.installation import Installation
from model.jobs import Job, Kind
from model.servers import Problem, Server
from storage.database import Database
from storage.queries import outbox, players, privacy, seasons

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
    db: Database, server: Server, holder: Holder, problem: Problem | None, now: float
) -> bool:
    """Forget a holder once Discord lets the role go or they have deleted their data, and say so."""
    forget = seasons.set_holder(server.id, *holder, False)
    if not await players.entered_as(db, server.id, holder[0]):
        await db.write(forget, privacy.scrub(now))
    elif problem in (None, Problem.ROLE_DELETED):
        await db.write(forget)
    else:
        return False
    return True


async def note_given(db: Database, server: Server, holder: Holder, now: float) -> None:
    """Remember a holder, since Discord will not list them. They may have just used Delete."""
    look_again = outbox.ask(Job(Kind.CHAMPION, server.id), now)
    await db.write(seasons.set_holder(server.id, *holder, True), look_again)
