"""The bot as an admin installs it: away from the checkout, with only its declared dependencies."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def from_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the files as they stand, committed or not."""
    repository = folder / "repository"
    shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns(".*", "data", "__pycache__"))
    run("git", "init", "-q", cwd=repository)
    run("git", "add", ".", cwd=repository)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    run("git", *identity, "commit", "-qm", "test", cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=[from_wheel, from_git])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    venv, source = folder / "venv", request.param(folder)
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv / "bin" / "python", "install", "-q",
        "--no-compile", "-c", ROOT / "requirements.txt", source)  # fmt: skip
    return venv / "bin" / "wordle"


async def test_an_installed_copy_plays_a_game(installed, discord, new_bot):
    async with new_bot(command=(installed, "run"), WORDLE_ANSWERS="") as bot:
        await discord.slash(1, "guess", word="soare")
        assert "The word was" in await discord.slash(1, "guess", word="QUIT")
        assert "possible answers" in await discord.slash(1, "analysis")
        assert "Wordle stats" in await discord.slash(1, "stats")
        assert "RU #" in await discord.slash(1, "wordle", language="ru", guess="слово")
        assert "Los" in await discord.slash(1, "settings", timezone="Seattle")
        assert (
            discord.commands[0]["description_localizations"]["de"]
            != discord.commands[0]["description"]
        )
        assert await bot.stop() == 0
    assert "ERROR" not in bot.log
    (package,) = installed.parents[1].glob("lib/*/site-packages")
    for pattern in (
        "wordlists/*/*.t*",
        "wordlists/*/licenses/*",
        "locales/*/*/*.mo",
        "bot/core/render/fonts/*",
    ):
        shipped = {
            file.relative_to(ROOT) for file in ROOT.glob(pattern) if "recipe" not in file.parts
        }
        assert shipped == {file.relative_to(package) for file in package.glob(pattern)} != set()
