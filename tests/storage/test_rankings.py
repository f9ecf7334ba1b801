"""The rankings against a plain recomputation, on seeded random histories."""

import asyncio
import random
import re
from fractions import Fraction

import pytest

from bot.core.service.series import series_of
from model.players import Member, Player
from model.rankings import ACTIVE, Season
from model.servers import Day
from storage.backends import postgres, postgres_server
from storage.connect import connect
from storage.database import Conflict, Statement, is_postgres
from storage.queries import days, months, players, rankings, results, servers
from tests.support.plainly import places
from tests.support.tables import UNTRUE

SERVER, OTHER, NOW = 5, 6, 1.77e9
PLAYERS, PUZZLES = range(1, 9), range(1, 7)


@pytest.fixture
async def db(location):
    database = await connect(location)
    await database.write(
        *(servers.see(each, NOW) for each in (SERVER, OTHER)),
        *(s for p in PLAYERS for s in enrol(p)),
    )
    yield database
    await database.close()


def enrol(player):
    yield players.save(None, Player(player))
    for server in (SERVER, OTHER):
        yield players.save_member(server, player, Member("p", NOW))


def record(series, puzzle, player, score):
    result = series_of(series).result(puzzle, player, score, False)
    return results.record(days.ranking(player, NOW), [result], NOW)


async def random_history(db, rng, series):
    """Results, among changes to who is shown. Return the scores that ought to count."""
    scores, unlisted, writes = {player: {} for player in PLAYERS}, set(), []
    for _ in range(90):
        player, puzzle, score = rng.choice(PLAYERS), rng.choice(PUZZLES), rng.choice([2, 3, 3, 7])
        cause, out = (
            rng.choice(["hidden", "private", "left", "erased", *[None] * 16]),
            rng.random() < 0.5,
        )
        if cause == "erased":
            scores[player] = {}
            writes += results.erase(player, NOW)
        elif cause:
            (unlisted.add if out else unlisted.discard)((player, cause))
            change = {
                "hidden": servers.hide(SERVER, player, "p")
                if out
                else servers.unhide(SERVER, player),
                "private": Statement(
                    "UPDATE players SET public = ? WHERE id = ?", (not out, player)
                ),
                "left": players.save_member(SERVER, player, Member("p", 0 if out else NOW)),
            }
            writes += [change[cause], *results.relist(player, NOW)]
        elif puzzle not in scores[player] and (player, "left") not in unlisted:
            writes += record(series, puzzle, player, score)
            scores[player][puzzle] = score
    await db.write(*writes)
    out = {player for player, cause in unlisted if cause != "left" or series != "official"}
    return {player: own for player, own in scores.items() if player not in out}


@pytest.mark.parametrize("series", ["es", "official"])
@pytest.mark.parametrize("seed", range(10))
async def test_rankings(db, seed, series):
    await db.write(*(s for player in PLAYERS for s in record("en", 3, player, 1)))
    scores = await random_history(db, random.Random(seed), series)
    in_week = {p: [s for n, s in own.items() if 2 <= n <= 4] for p, own in scores.items()}
    for read, values in (
        (
            lambda *page: rankings.by_score(db, Day(SERVER, series, 3), *page),
            {p: own[3] for p, own in scores.items() if 3 in own},
        ),
        (
            lambda *page: rankings.by_points(db, SERVER, series, range(2, 5), *page),
            {p: sum(s - 7 for s in own) for p, own in in_week.items() if own},
        ),
        (
            lambda *page: months.ranking(db, Season(SERVER, series, 1), *page),
            {p: sum(s - 7 for s in own.values()) for p, own in scores.items() if own},
        ),
        (
            lambda *page: rankings.by_average(db, Day(SERVER, series, 4), 4, NOW, *page),
            {
                p: (max(o) < 4, Fraction(sum(o.values()), len(o)))
                for p, o in scores.items()
                if len(o) >= 4
            },
        ),
    ):
        in_order = sorted((place, player) for player, place in places(values).items())
        for page, me in ((range(99), 1), (range(2, 4), 2), (range(50, 60), 3)):
            ranking = await read(page, me)
            assert [(s.place, s.player_id) for s in ranking.lines] == in_order[
                page.start : page.stop
            ]
            assert ranking.total == len(values)
            assert (ranking.own and ranking.own.place) == places(values).get(me)
    assert [fault for fault, sql in UNTRUE.items() if await db.read(sql)] == []


async def test_only_a_series_played_here_drops_one_who_stays_away(db):
    await db.write(*record("en", 1, 1, 3), *record("official", 1, 1, 3))
    later = NOW + ACTIVE + 1
    ever = [
        await rankings.by_average(db, Day(SERVER, s, 1), 1, later, range(9))
        for s in ("en", "official")
    ]
    assert [ranking.total for ranking in ever] == [0, 1]


async def test_one_who_had_lapsed_at_the_upgrade_has_the_whole_period_once_they_play_in_it(db):
    await db.write(*record("en", 1, 1, 3), Statement("UPDATE results SET ranked_until = 2"))
    assert (await rankings.by_points(db, SERVER, "en", range(1, 32), range(9))).total == 0
    await db.write(*record("en", 9, 1, 3))
    assert (await rankings.by_points(db, SERVER, "en", range(1, 32), range(9))).lines[0].value == 8


async def test_each_ranking_reads_results_through_its_own_index(db, location, monkeypatch):
    """Even with no statistics, as after an upgrade or on a month's first day."""
    await db.write(*record("en", 1, 1, 3))
    asked, day = [], Day(SERVER, "en", 1)

    async def note(sql, *args):
        asked.append((sql, args))
        return []

    async def plan(query):
        sql, args = query
        if not is_postgres(location):
            return repr(await read(f"EXPLAIN QUERY PLAN {sql}", *args))
        async with postgres_server.session(location) as connection:
            await connection.execute("SET enable_seqscan = off")
            return repr(await connection.fetch(f"EXPLAIN {postgres._numbered(sql)}", *args))

    read = db.read
    monkeypatch.setattr(db, "read", note)
    monkeypatch.setattr(db, "report", lambda _lane, *query: note(*query))
    await rankings.by_points(db, SERVER, "en", range(1, 32), range(10))
    await rankings.by_score(db, day, range(10), also=1)
    month, page, own, _tally = [await plan(query) for query in asked]
    assert ["results_by_score" in each for each in (month, page, own)] == [False, True, False]
    assert not re.search("TEMP B-TREE|Sort", page)


async def test_the_same_change_twice_in_one_batch_counts_once(db):
    twice = [db.write(*record("en", 1, 1, 3)) for _ in range(2)]
    first, second = await asyncio.gather(*twice, return_exceptions=True)
    assert (first, type(second)) == (None, Conflict)
    await db.write(*record("en", 1, 2, 3))
    hide = [servers.hide(SERVER, 1, "p"), *results.relist(1, NOW)]
    await asyncio.gather(db.write(*hide), db.write(*hide))
    assert await rankings.tally(db, Day(SERVER, "en", 1)) == {3: 1}
    assert await rankings.tally(db, Day(OTHER, "en", 1)) == {3: 2}


async def test_two_results_of_one_player_in_one_batch_move_them_once(db):
    await db.write(*record("official", 1, 1, 3))
    await asyncio.gather(*(db.write(*record("official", puzzle, 1, 3)) for puzzle in (2, 3)))
    month = await months.ranking(db, Season(SERVER, "official", 1), range(9))
    assert (month.total, [line.value for line in month.lines]) == (1, [12])
    assert [fault for fault, sql in UNTRUE.items() if await db.read(sql)] == []
