"""What one player asks for takes SQLite about as many steps in a large server as in a small one."""

import itertools
import sqlite3
import time
from datetime import UTC

import pytest

from benchmarks.past import ANSWER, FIRST_PLAYER, seed
from bot.account.service import privacy, settings, stats
from bot.admin.service import strikes
from bot.channel.service import leaderboards, today
from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import solo
from engine.calendar import puzzle_at
from model.rankings import Period
from model.servers import Day
from storage.connect import connect
from wordlists.library import Library
from wordlists.shelf import Shelf

SERVER = 5
ids = itertools.count(1)


def caller(installation, player):
    return Caller(installation, player, f"p{player}", SERVER, 6, next(ids), time.time())


async def card(me):
    await solo.guess(caller(me.installation, 1), "soare")
    day = Day(SERVER, "en", puzzle_at(me.at, UTC))
    assert (await today.load(me.installation, day, me.at)).playing.total == 1


ACTIONS = {
    "today's card": card,
    "a win": lambda me: solo.guess(caller(me.installation, 2), ANSWER),
    "a day's ranking": lambda me: leaderboards.leaderboard(me, Period.TODAY, 1, ""),
    "a month's ranking": lambda me: leaderboards.leaderboard(me, Period.MONTH, 1, ""),
    "stats": lambda me: stats.record(me, me.id, ""),
    "the results to strike": lambda me: strikes.latest(me, me.id, 1),
    "an export": lambda me: privacy.export(me, 10**7),
    "going private": lambda me: settings.change(me, settings.Changes(public=False)),
    "Delete": privacy.delete,
}


@pytest.fixture
def steps(monkeypatch):
    counter, connect = itertools.count(), sqlite3.connect

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: next(counter) < 0, 10)
        return connection

    return lambda: monkeypatch.setattr(sqlite3, "connect", counting) or next(counter)


async def test_ten_times_the_players_cost_one_of_them_no_more(tmp_path, steps):
    paths = [seed(tmp_path / f"{size}.db", {SERVER: size}, days=5) for size in (100, 1000)]
    costs = {name: [] for name in ACTIONS}
    steps()
    for path in paths:
        db = await connect(str(path))
        installation = await Installation.load(db, Shelf(Library()), "UTC")
        try:
            for name, action in ACTIONS.items():
                before = steps()
                await action(caller(installation, FIRST_PLAYER))
                costs[name].append(steps() - before)
        finally:
            await db.close()
    assert min(map(min, costs.values())) > 10
    assert {name: cost for name, cost in costs.items() if cost[1] > 1.5 * cost[0]} == {}
