"""The libraries' internals are used in one place each, and a missing one stops the bot."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
INTERNAL = re.compile(
    r"discord\.(http|gateway|state|webhook\.async_)\b|\.http\b|\.to_dict\(|to_components"
    r"|(?<!self)(?<!os)\._(?!_|replace|asdict|fields)\w"
)


def test_internals_are_used_only_where_the_pins_say():
    files = [file for top in ("bot", "cli", "storage") for file in ROOT.glob(f"{top}/**/*.py")]
    files.append(ROOT / "benchmarks" / "reference_bot.py")
    using = {f.relative_to(ROOT).as_posix() for f in files if INTERNAL.search(f.read_text("utf-8"))}
    assert using == set(
        re.findall(r"# (\S+) uses its internals", (ROOT / "pyproject.toml").read_text())
    )


@pytest.mark.parametrize(
    "gone",
    [
        "discord.http.Route.BASE",
        "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY",
        "aiosqlite.Connection._execute",
    ],
)
def test_the_bot_does_not_load_without_one(gone):
    code = f"import aiosqlite, discord; del {gone}; import bot.runner"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "Install the version in requirements.txt" in ended.stderr
