import pytest

from tests.support.loopback import Loopback
from tests.support.postgres import free_port
from tests.support.process import BotProcess
from tests.support.world import ANSWERS


@pytest.fixture
async def discord():
    async with Loopback() as server:
        server.refusing_emojis = True
        yield server


@pytest.fixture
def new_bot(discord, tmp_path):
    """Make a bot whose five-letter answer is always STONE, and whose boards are plain squares."""
    (tmp_path / "answers.txt").write_text("\n".join(ANSWERS.split()))

    def make(**settings):
        defaults = {"WORDLE_ANSWERS": "answers.txt", "WORDLE_LISTEN": f"127.0.0.1:{free_port()}"}
        return BotProcess(discord, tmp_path, **defaults | settings)

    return make


@pytest.fixture
async def bot(new_bot):
    async with new_bot() as running:
        yield running


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "wordle.db"
