from bot.core.service import presence
from engine.calendar import DAY, HOUR
from storage.connect import connect
from storage.queries import servers


async def absent(_server_id):
    return False


async def test_a_clock_that_was_behind_for_a_while_deletes_no_server(location):
    db, used = await connect(location), 1.8e9
    try:
        await db.write(servers.see(7, used))
        for now in (used, used - 40 * DAY, used - 40 * DAY + HOUR, used + HOUR):
            await presence.sweep(db, set(), absent, now)
        assert len(await servers.presence(db)) == 1
        await presence.sweep(db, set(), absent, used + 31 * DAY)
        assert await servers.presence(db) == []
    finally:
        await db.close()
