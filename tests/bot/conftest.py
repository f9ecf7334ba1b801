import logging

import pytest

from bot.jobs import messages
from tests.support.world import World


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
def new_world(location, tmp_path, errors, monkeypatch):
    monkeypatch.setattr(messages, "PAUSE", 0)
    return lambda **options: World(location, tmp_path, **options)


@pytest.fixture
async def world(new_world):
    async with new_world().running() as running:
        yield running
