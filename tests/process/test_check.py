"""`wordle check --channel` as a process."""

import asyncio

import pytest

from bot.outbox.permissions import EVERYTHING
from tests.support.payloads import CHANNEL, SERVER
from tests.support.postgres import free_port
from tests.support.process import wordle


async def check(discord, folder, channel=CHANNEL, **settings):
    arguments = "check", "--channel", str(channel)
    return await asyncio.to_thread(wordle, *arguments, cwd=folder, **discord.settings | settings)


@pytest.mark.parametrize("channel", [CHANNEL, f"https://discord.com/channels/{SERVER}/{CHANNEL}"])
async def test_it_works_beside_a_running_bot(discord, bot, tmp_path, channel):
    discord.everyone_may = str(EVERYTHING.value)
    discord.history = [(1, {})]
    done = await check(discord, tmp_path, channel)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("7 of 7 worked.\n")
    assert discord.gateway.events["identify"] == 1
    assert "Guess 1 of 6" in await discord.slash(1, "wordle")


async def test_each_kind_of_failure_has_its_status_and_no_traceback(discord, tmp_path):
    for options, status, said in (
        ({}, 1, "Give the bot Attach Files in #general."),
        ({"channel": "general"}, 2, "Copy Link"),
        ({"DISCORD_TOKEN": "wrong"}, 2, "rejected the token"),
        ({"WORDLE_API_URL": f"http://127.0.0.1:{free_port()}/api"}, 1, "Cannot reach Discord"),
    ):
        done = await check(discord, tmp_path, **options)
        assert (done.returncode, "Traceback" in done.stderr) == (status, False)
        assert said in done.stdout + done.stderr
