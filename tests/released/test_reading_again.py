"""A channel that the second release read, with the wrong days and players that it stored."""

from datetime import UTC

import pytest

from engine.calendar import puzzle_at
from engine.official import OFFSET
from storage import schema
from tests.released.test_v7 import alter
from tests.support.company import vanish
from tests.support.pasting import TODAY, official, paste, recap, rename, share, stored, was_playing
from tests.support.world import World

RIGHT = [
    ("Alice", TODAY + 3, 3), ("Alice", TODAY + 4, 5), ("Alice", TODAY + 5, 2),
    ("Bob", TODAY + 3, 6), ("Cara", TODAY + 3, 2), ("Dana", TODAY + 1, 4), ("Dana", TODAY + 2, 3),
]  # fmt: skip


async def upgrade(world, location, last, as_stored, zone):
    """Restart on a database in which that release has read up to a message."""
    server, now = world.guild.id, world.env.now().timestamp()
    script = (
        "".join(map(schema.script, range(1, 8)))
        + f"""
        INSERT INTO servers (id, timezone, recap_minute) VALUES ({server}, '{zone}', 540);
        INSERT INTO imports VALUES ({server}, {world.channel.id}, 1, 1, 1, NULL, {last.id},
            {now}, 6, 0, 1, 23, {TODAY + 4}, NULL, NULL, 'en-US', 1);
        INSERT INTO outbox (kind, subject, lane, due_at, written_at)
        VALUES ('import', {server}, {server}, 0, 0);
        INSERT INTO unplaced_names VALUES ({server}, 'Gone');"""
    )
    for person, own in as_stored.items():
        key = f"{server}, {person.id}"
        totals = f"'{person.user.name}', {len(own)}, {sum(own.values())}"
        script += f"INSERT INTO official_players VALUES ({key}, {totals});"
        for puzzle, score in own.items():
            script += f"INSERT INTO official_results VALUES ({key}, {puzzle}, {score}, 0);"
    await alter(location, script)
    world.location = location
    await world.restart()


@pytest.fixture
async def world(location, tmp_path, errors):
    """Recaps just after midnight in Riyadh, a name that changed hands, and a quote."""
    async with World(str(tmp_path / "scratch.db")).running() as world:
        alice, bob, cara, dana = world.alice, world.bob, world.cara, world.person("Dana")
        world.show_message_content()
        rename(world, bob, "Champ")
        world.set_clock("2026-01-02 12:00")
        paste(world, bob.id, f"> Wordle {TODAY + 1} 4/6\nnice one")
        paste(world, dana.id, share(TODAY + 1, 4))
        was_playing(world, "2026-01-04 12:00", cara, "Champ")
        recap(
            world,
            "2026-01-05 00:10+03:00",
            21,
            "2/6: @Champ @Gone",
            f"3/6: <@{alice.id}>",
            f"6/6: <@{bob.id}>",
        )
        recap(world, "2026-01-06 00:10+03:00", 22, f"5/6: <@{alice.id}>")
        last = recap(world, "2026-01-07 00:10+03:00", 23, f"2/6: <@{alice.id}>")
        as_stored = {
            alice: {TODAY + 2: 3, TODAY + 3: 5, TODAY + 4: 2},
            bob: {TODAY + 1: 4, TODAY + 2: 2},
            dana: {TODAY + 1: 4, TODAY + 2: 3},  # The second was counted in another channel.
        }
        await upgrade(world, location, last, as_stored, "Asia/Riyadh")
        yield world


async def read_again(world):
    return await world.admin.click(await world.admin.slash("wordle-import"), "Read again")


async def test_the_panel_offers_to_read_again_which_corrects_only_what_came_from_there(world):
    offer = await world.admin.slash("wordle-import")
    assert ("An earlier version" in offer, "**7 results**" in offer) == (True, True)
    assert "learnt more games" in offer
    assert "1 result has a name that matches no single member: Gone" in offer
    for _ in range(2):
        done = await read_again(world)
        assert ("An earlier version" in done, "**6 results**" in done) == (False, True)
        assert await stored(world) == RIGHT
    assert sum("and other daily games" in post for post in world.posts()) == 1


async def test_it_respects_delete_hide_and_a_strike(world):
    await vanish(world, world.cara, "deleted")
    await vanish(world, world.bob, "hidden")
    page = await world.admin.slash("wordle-admin", strike=world.alice.user)
    await world.admin.choose(page, None, "5/6")
    await read_again(world)
    assert await stored(world) == [each for each in RIGHT if each[0] != "Cara" and each[2] != 5]
    assert "Bob" not in await official(world.admin, "month")


async def test_a_new_recap_takes_no_old_result_away(world):
    before = await stored(world)
    paste(world, world.alice.id, "chatter")
    recap(world, "2026-01-07 01:00+03:00", 1, f"2/6: <@{world.alice.id}>")
    await world.env.advance_time(300)
    assert await stored(world) == sorted([*before, ("Alice", TODAY + 5, 2)])


async def test_near_midnight_each_old_result_is_matched_with_its_own_recap(
    location, tmp_path, errors
):
    async with World(str(tmp_path / "scratch.db")).running() as world:
        world.show_message_content()
        for day in (2, 3, 4):
            last = recap(world, f"2026-01-0{day} 23:00", day, f"4/6: <@{world.alice.id}>")
        await upgrade(
            world, location, last, {world.alice: dict.fromkeys(range(TODAY, TODAY + 4), 4)}, "UTC"
        )
        page = await world.admin.slash("wordle-admin", strike=world.alice.user)
        await world.admin.choose(page, None, "1,658")
        await read_again(world)
        assert [puzzle - TODAY for _, puzzle, _ in await stored(world)] == [0, 2, 3]


async def test_its_channel_is_still_followed_from_where_it_was(world):
    before = await stored(world)
    puzzle = puzzle_at(world.env.now().timestamp(), UTC) + OFFSET
    paste(world, world.admin.id, share(puzzle, 2))
    await world.env.advance_time(300)
    assert await stored(world) == sorted([*before, ("Admin", puzzle, 2)])
