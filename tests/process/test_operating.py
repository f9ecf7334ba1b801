"""Backups, health and metrics, beside a running bot."""

import asyncio

import pytest

from tests.support.crowd import STORED, crowd_playing
from tests.support.process import until, wordle
from tests.support.tables import query


async def run(*arguments, **options):
    return await asyncio.to_thread(wordle, *arguments, **options)


@pytest.mark.slow
async def test_back_up_under_load_restore_and_finish_a_game(discord, bot, tmp_path, database):
    await discord.slash(1, "guess", word="crane")
    async with crowd_playing(discord) as crowd:
        await crowd.gets_answers(100)
        before = set(crowd.answered)
        assert (await run("backup", "saved.db", cwd=tmp_path)).returncode == 0
    assert not crowd.other_replies
    assert before <= set(query(tmp_path / "saved.db", STORED))
    await discord.slash(1, "guess", word="sleet")

    refused = await run("restore", "saved.db", cwd=tmp_path)
    assert (refused.returncode, "in use by a running bot" in refused.stderr) == (2, True)
    assert "sound and up to date" in (await run("check", cwd=tmp_path, DISCORD_TOKEN="x")).stdout
    await bot.kill()
    restored = await run("restore", "saved.db", cwd=tmp_path)
    assert (1, "sleet") in query(tmp_path / restored.stdout.split()[-1], STORED)
    await bot.start()
    assert "won in 2 guesses" in await discord.slash(1, "guess", word="stone")


async def test_health_follows_the_gateway(discord, bot, tmp_path):
    async def health():
        done = await run("health", cwd=tmp_path, WORDLE_LISTEN=bot.settings["WORDLE_LISTEN"])
        return done.returncode, done.stdout.strip()

    await until(lambda: "Ready, in" in bot.log)
    assert await health() == (0, '{"gateway": "ok", "database": "ok"}')
    discord.gateway.refusing = True
    await discord.gateway.drop()
    assert await health() == (1, '{"gateway": "down", "database": "ok"}')
    assert await bot.stop() == 0
    assert await health() == (1, "")


async def test_metrics_count_and_time_without_ids(discord, bot):
    player = 123456789123456789
    board = await discord.slash(player, "guess", word="crane")
    await discord.click(player, board, "Give up")
    await discord.slash(player, "wordle", puzzle=10**6)
    await discord.slash(player, "privacy")
    async with asyncio.timeout(30):  # The first roll call may still be waiting.
        _, metrics = await bot.get("/metrics")
        while "wordle_outbox_backlog 1.0" in metrics:
            await asyncio.sleep(0.05)
            _, metrics = await bot.get("/metrics")
    assert 'wordle_interactions_total{name="/guess",outcome="ok"} 1.0' in metrics
    assert 'wordle_interactions_total{name="/wordle",outcome="refused"} 1.0' in metrics
    assert 'wordle_interaction_seconds_count{name="ask"} 1.0' in metrics
    assert "wordle_outbox_backlog 0.0" in metrics
    assert str(player) not in metrics
    assert board.button("Give up").split(":")[1] not in metrics


async def test_a_busy_port_is_refused_before_login(discord, bot, new_bot):
    second = new_bot(WORDLE_DATABASE="other.db", WORDLE_LISTEN=bot.settings["WORDLE_LISTEN"])
    await second.launch()
    assert await second.wait() == 2
    assert "Cannot listen on" in second.log
    assert discord.requests["GET", "oauth2"] == 1
