import pytest


@pytest.fixture
async def world(world):
    world.show_message_content()
    return world
