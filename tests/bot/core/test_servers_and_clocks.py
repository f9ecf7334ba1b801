"""A server's data outlives the bot's absence, and jobs outlive a wrong clock."""

import logging
from datetime import timedelta

import pytest

from bot.interactions.flood import BURST
from bot.outbox import permissions
from engine.calendar import DAY, HOUR
from storage.database import Statement
from tests.support.company import titled

OWNED = ("servers", "hidden_players", "members", "group_wins", "entrants", "results", "tallies")
KEPT, GONE = [1] * len(OWNED), [0] * len(OWNED)


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel, hide=world.bob.user)
    await world.alice.daily(3)
    return world


@pytest.fixture
def unlisted(world, monkeypatch):
    """The servers that Discord leaves out when asked where the bot is."""
    missing, fetch = {world.guild.id}, type(world.bot).fetch_guilds

    async def fetch_guilds(bot, **options):
        async for guild in fetch(bot, **options):
            if guild.id not in missing:
                yield guild

    monkeypatch.setattr(type(world.bot), "fetch_guilds", fetch_guilds)
    return missing


@pytest.fixture
def absent(unlisted, monkeypatch):
    """Those of which it also says that the bot is not there."""
    fetch = permissions.fetch_server

    async def fetch_server(client, server_id):
        return None if server_id in unlisted else await fetch(client, server_id)

    monkeypatch.setattr(permissions, "fetch_server", fetch_server)
    return unlisted


async def rows(world):
    return [await world.scalar(f"SELECT COUNT(*) FROM {table}") for table in OWNED]


async def after(world, days):
    world.wait(days * DAY)
    await world.tick()
    return await rows(world)


def set_back(world, seconds):
    world.env.backend.clock._epoch -= timedelta(seconds=seconds)


async def test_a_servers_data_goes_thirty_days_after_the_bot(world, absent, caplog):
    caplog.set_level(logging.INFO, "bot")
    await world.restart()
    assert await after(world, 29.9) == KEPT
    assert await after(world, 0.2) == GONE
    assert f"Deleted the data of server {world.guild.id}" in caplog.text
    assert await world.scalar("SELECT COUNT(*) FROM games") == 1


async def test_a_forgotten_servers_group_games_keep_nothing_of_it(world, absent):
    await world.alice.slash("coop", guess="crane")
    card = await world.alice.submit(await world.alice.slash("challenge"), "jumpy", clue="our dog")
    await world.cara.click(card, "Play")
    await world.cara.guess("jumpy")
    await world.restart()
    await after(world, 29.9)
    assert await after(world, 0.2) == GONE
    kept = {value for row in await world.db.read("SELECT * FROM matches") for value in row}
    assert await world.scalar("SELECT COUNT(*) FROM cards") == 0
    assert not kept & {world.guild.id, world.channel.id, card.id, "our dog"}
    assert "JUMPY" in await world.cara.slash("analysis")


async def test_a_server_that_only_uses_the_commands_keeps_its_data(world, absent):
    await world.restart()
    for _ in range(3):
        assert await after(world, 20) == KEPT
        await world.cara.slash("help")


async def test_everything_comes_back_with_the_bot(world, absent):
    world.forbid(world.channel, view_channel=True)
    await after(world, 1.5)
    assert await world.scalar("SELECT MAX(problem) FROM outbox") == "cannot post"
    absent.clear()
    world.forbid(world.channel)
    assert await after(world, 20) == await after(world, 40) == KEPT
    assert "The next is due" in await world.admin.setting("Recap")


async def test_a_start_with_the_clock_a_year_ahead_loses_nothing(world, absent):
    await world.alice.slash("settings", reminder="20:00")
    await world.restart()
    await world.restart(down_until="2027-01-02 12:00")
    assert await rows(world) == KEPT
    set_back(world, 365 * DAY)
    await world.restart()
    await world.bob.daily(2)
    await world.cara.daily(2)
    await world.tick("2026-01-02 20:00")
    assert "Wordle #2 is waiting" in world.posts(world.alice.user.dm_channel)[-1]
    await world.tick("2026-01-03 09:00")
    assert any("Wordle #2" in post for post in world.posts())
    absent.clear()
    await world.tick("2026-02-01 13:00")
    assert "**January 2026** Cara" in await world.alice.slash("leaderboard", period="seasons")
    assert any("January 2026\n🥇 Cara" in post for post in titled(world, "Season"))


async def test_a_clock_set_back_stops_neither_players_nor_ticks_and_repeats_no_reminder(world):
    await world.bob.slash("settings", reminder="20:00")
    await world.tick("2026-01-01 20:00")
    for _ in range(BURST // 2):
        await world.cara.slash("help")
    set_back(world, HOUR)
    assert "Slow down" not in await world.cara.slash("settings", reminder="19:05")
    await world.env.advance_time(60)
    await world.db.write(Statement("INSERT INTO tombstones VALUES ('old', 1, NULL)"))
    await world.env.advance_time(240)
    assert await world.scalar("SELECT COUNT(*) FROM tombstones") == 0
    assert len(world.posts(world.cara.user.dm_channel)) == 1
    await world.tick("2026-01-01 20:05")
    assert len(world.posts(world.bob.user.dm_channel)) == 1


@pytest.mark.parametrize("answer", [200, 500, 404])
async def test_a_server_missing_from_the_list_is_kept_until_discord_says_so(
    world, unlisted, answer
):
    if answer == 500:
        world.env.inject_error("GET", f"/guilds/{world.guild.id}", status=500, times=None)
    elif answer == 404:
        world.env.backend.remove_guild(world.guild.id)
    await world.restart()
    await after(world, 29)
    assert await after(world, 2) == (GONE if answer == 404 else KEPT)


async def test_a_short_page_of_servers_is_not_the_last(world):
    for _ in range(3):
        world.second_server(world.alice)
    await world.restart()
    assert world.bot.servers == 4
