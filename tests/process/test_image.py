"""Build the image without a Docker engine or a registry, and play against it.

`make image-test` runs this. It needs root, and Debian's buildah and mmdebstrap.
"""

import asyncio
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.postgres import free_port
from tests.support.process import BotProcess, descendants, until

pytestmark = pytest.mark.image

ROOT = Path(__file__).parents[2]
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


@pytest.fixture
def buildah(tmp_path, monkeypatch):
    monkeypatch.setenv("BUILDAH_ISOLATION", "chroot")
    monkeypatch.setenv("BUILDAH_FORMAT", "docker")
    storage = ["--root", tmp_path / "images", "--runroot", tmp_path / "run"]
    return ["buildah", "--storage-driver", "vfs", *storage]


def output(*command):
    return subprocess.check_output(command, text=True).strip()


@pytest.fixture
def container(buildah, tmp_path):
    packages = "--include=python3,python3-venv,python-is-python3,ca-certificates"
    output(
        "mmdebstrap", "--quiet", "--variant=minbase", packages, "bookworm", tmp_path / "base.tar"
    )
    base = output(*buildah, "from", "scratch")
    output(*buildah, "add", base, tmp_path / "base.tar", "/")
    output(*buildah, "commit", "--quiet", "--rm", base, "base")
    trust = ["--volume", f"{CERTIFICATES}:{CERTIFICATES}:ro"]
    output(*buildah, "build", *trust, "--build-arg", "BASE=localhost/base", "-t", "wordle", ROOT)
    yield output(*buildah, "from", "localhost/wordle")
    output(*buildah, "rm", "--all")
    output(*buildah, "rmi", "--all", "--force")


async def stop(bot):
    """Signal the bot as an engine would: buildah does not pass a signal on."""
    inner = next(
        pid
        for pid in descendants(bot.pid)
        if Path(f"/proc/{pid}/cmdline").read_text().startswith("/opt/wordle")
    )
    os.kill(inner, signal.SIGTERM)
    return await bot.wait()


async def test_a_game_in_the_image_survives_a_restart(buildah, container, discord, tmp_path):
    image = json.loads(output(*buildah, "inspect", "--type", "image", "wordle"))["Docker"]["config"]
    assert list(image["Volumes"]) == ["/data"]
    settings = discord.settings | {"WORDLE_LISTEN": f"127.0.0.1:{free_port()}"}
    inside = [*buildah, "run"]
    inside += [*(f"--env={name}={value}" for name, value in settings.items()), container, "--"]
    assert output(*inside, "id", "-u") == "10001"
    output(*inside, "python", "-c", "import asyncpg")

    command = [*inside, *image["Entrypoint"], *image["Cmd"]]
    async with BotProcess(discord, tmp_path, command=command) as bot:
        board = await discord.slash(1, "wordle", guess="soare")
        await until(lambda: "Ready, in" in bot.log)
        health = await asyncio.to_thread(output, *inside, *image["Healthcheck"]["Test"][1:])
        assert json.loads(health) == {"gateway": "ok", "database": "ok"}
        assert await stop(bot) == 0
        await bot.start()
        await discord.click(1, await discord.click(1, board, "Give up"), "Give up")
        assert "SOARE" in board
        assert "The word was" in board
        assert "The solver" in await discord.slash(1, "analysis")
        assert "Wordle stats" in await discord.slash(1, "stats")
        assert "RU #" in await discord.slash(1, "wordle", language="ru", guess="слово")
        assert "de" in discord.commands[0]["description_localizations"]
        assert "ERROR" not in bot.log
        assert await stop(bot) == 0
    assert output(*inside, "stat", "--format=%u", "/data/wordle.db") == "10001"
