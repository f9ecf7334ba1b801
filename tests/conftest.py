import os
from pathlib import Path

import pytest
from hypothesis import settings

from bot.config import Config

POSTGRES = bool(os.environ.get("WORDLE_TEST_POSTGRES"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.support")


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
