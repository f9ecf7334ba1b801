import logging
import os
import random
import secrets
from pathlib import Path

import pytest
from hypothesis import settings

from bot.config import Config

POSTGRES = bool(os.environ.get("WORDLE_TEST_POSTGRES"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")

from tests.support.world import World  # noqa: E402


@pytest.fixture
def reference():
    folder = os.environ.get("WORDLE_REFERENCE_DIR")
    if not folder:
        pytest.skip("WORDLE_REFERENCE_DIR is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres():
    if not POSTGRES:
        pytest.skip("WORDLE_TEST_POSTGRES is not set")
    from tests.support.postgres import PostgresServer

    with PostgresServer() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def location(request, tmp_path):
    """A `database` setting, for each kind of database under test."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "wordle.db")


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own token or database must never reach a test."""
    ours = {f"WORDLE_{key.upper()}" for key in Config.model_fields}
    for name in list(os.environ):
        if name.startswith("DISCORD_") or name in ours:
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def seeded_answers(monkeypatch):
    """A drawn answer must not now and then be a word that a test plays as a miss."""
    monkeypatch.setattr(secrets, "choice", random.Random(7).choice)


@pytest.fixture
def errors(caplog):
    """Take the errors logged so far. Any that a test does not take will fail it."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)

    def take():
        taken, records[:] = [handler.format(record) for record in records], []
        return taken

    yield take
    logging.getLogger().removeHandler(handler)
    assert take() == []


@pytest.fixture
def new_world(location, errors):
    return lambda **options: World(location, **options)


@pytest.fixture
async def world(new_world):
    async with new_world().running() as running:
        yield running
