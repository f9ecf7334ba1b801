"""A recap's plain names go to the right player, or to no one."""

import pytest

from engine.official import ACTIVITY_ID
from tests.support.company import vanish
from tests.support.pasting import (
    TODAY,
    count,
    official,
    paste,
    recap,
    recap_text,
    rename,
    share,
    start_import,
    stored,
    was_playing,
)
from tests.support.world import Person


def member(world, username, global_name=None, nick=None):
    user = world.env.create_user(username, global_name=global_name)
    return Person(world.env, user, world.guild.add_member(user, nick=nick), world.channel)


async def give(world, name, person):
    names = await world.admin.click(await world.admin.slash("wordle-import"), "Match names")
    await world.admin.choose(names, "Choose a name", name)
    return await world.admin.choose(names, "Choose a member", person)


async def test_a_name_that_changes_hands_follows_its_bearer(world):
    for day, person in enumerate((world.alice, world.bob, world.alice), start=1):
        was_playing(world, f"2026-01-0{day} 12:00", person, "The\\_Champ")
        recap(world, f"2026-01-0{day + 1} 07:00", day, f"{day}/6: @The\\_Champ")
    rename(world, world.cara, "The_Champ")
    await start_import(world)
    assert await stored(world) == [
        ("Alice", TODAY, 1),
        ("Alice", TODAY + 2, 3),
        ("Bob", TODAY + 1, 2),
    ]


async def test_a_later_post_places_an_earlier_recap_but_not_past_another_name(world):
    rename(world, world.bob, "Champ")
    recap(world, "2026-01-02 07:00", 1, "2/6: @Champ")
    await start_import(world)
    was_playing(world, "2026-01-02 08:00", world.cara, "Champ")
    was_playing(world, "2026-01-09 08:00", world.cara, "Cara")
    recap(world, "2026-02-02 07:00", 1, "3/6: @Champ")
    await world.env.advance_time(300)
    assert await stored(world) == [("Bob", TODAY + 31, 3), ("Cara", TODAY, 2)]


async def test_a_present_nickname_display_name_or_username(world):
    member(world, "nick_1", nick="Owl")
    member(world, "owl_fan", nick="Fan")
    member(world, "user_2", global_name="Shown", nick="Other")
    chatter = member(world, "user_3", global_name="Quiet One")
    recap(world, "2026-01-02 07:00", 1, "2/6: @Owl", "3/6: @user\\_2", "4/6: @Quiet One")
    for _ in range(120):
        paste(world, world.alice.id, "chatter")
    paste(world, chatter.id, "hello")
    assert "no single member" not in await start_import(world)
    assert await stored(world) == [("nick_1", TODAY, 2), ("user_2", TODAY, 3), ("user_3", TODAY, 4)]


async def test_namesakes_are_not_guessed_at(world):
    member(world, "twin_1", nick="Twin")
    paste(world, member(world, "twin_2", global_name="Twin").id, "hello")
    for hour, person in enumerate((world.alice, world.bob), start=10):
        was_playing(world, f"2026-01-01 {hour}:00", person, "Pal")
    recap(world, "2026-01-02 07:00", 1, "2/6: @Twin @Pal", "3/6: @Cara", "4/6: @Cara")
    report = await start_import(world)
    assert "4 results have names that match no single member: Cara, Pal, Twin" in report
    assert "None of them" not in report
    assert await stored(world) == []


@pytest.mark.parametrize("share_first", [True, False])
async def test_a_plain_name_never_takes_the_place_of_an_id(world, share_first):
    world.set_clock("2026-01-02 07:00")
    for is_share in (share_first, not share_first):
        if is_share:
            await count(world, world.bob, world.alice.id, f"Wordle {TODAY} 5/6")
        else:
            await count(world, world.bob, ACTIVITY_ID, recap_text(1, "2/6: @Alice"))
    assert await stored(world) == [("Alice", TODAY, 5)]


async def test_an_admin_gives_a_name_for_good_and_can_give_it_again(world):
    recap(world, "2026-01-02 07:00", 1, "2/6: @Cap: #1 🎉", "3/6: @Gone")
    state = await start_import(world)
    assert "now counts for" in await give(world, "Cap", world.cara)
    assert await stored(world) == [("Cara", TODAY, 2)]
    await world.restart()
    rename(world, world.alice, "Cap: #1 🎉")
    recap(world, "2026-01-03 07:00", 2, "4/6: @Cap: #1 🎉")
    await world.env.advance_time(300)
    assert "1 result has a name that matches no single member: Gone" in await world.admin.click(
        state, "Read again"
    )
    assert await stored(world) == [("Cara", TODAY, 2), ("Cara", TODAY + 1, 4)]
    await give(world, "Cap", world.bob)
    assert await stored(world) == [("Bob", TODAY, 2), ("Bob", TODAY + 1, 4)]
    assert "Cara" not in repr(await world.contents())


async def test_many_names_come_in_pages_and_only_an_admin_gives_them(world):
    recap(world, "2026-01-02 07:00", 1, "2/6: " + " ".join(f"@N{n:02}" for n in range(30)))
    state = await start_import(world)
    assert "N14 and 15 more" in state
    names = await world.admin.click(await world.admin.click(state, "Match names"), "Next")
    await world.admin.choose(names, None, "N29")
    world.env.backend.guilds[world.guild.id].members[world.admin.id].role_ids.clear()
    assert "Manage Server" in await world.admin.choose(names, None, world.bob)
    assert await stored(world) == []


async def test_a_name_given_to_a_hidden_member_stays_hidden_and_one_who_deleted_gets_none(world):
    recap(world, "2026-01-02 07:00", 1, "2/6: @One @Two")
    await start_import(world)
    await vanish(world, world.alice, "hidden")
    await vanish(world, world.bob, "deleted")
    await give(world, "One", world.alice)
    assert "has deleted their data" in await give(world, "Two", world.bob)
    assert "No one is ranked" in await official(world.cara, "month")


@pytest.mark.parametrize("then", ["stays", "leaves", "passes the name on"])
async def test_nothing_is_left_of_a_champion_who_deletes_and_nothing_returns(world, tmp_path, then):
    boss = world.person("Boss", manage_guild=True, manage_roles=True)
    await boss.slash("wordle-admin", champion_role=world.guild.create_role("Best"))
    was_playing(world, "2026-01-01 09:00", world.alice, "Captain")
    await world.alice.daily(1)
    recap(world, "2026-01-02 07:00", 1, "2/6: @Captain")
    paste(world, world.alice.id, share(TODAY + 1, 3))
    state = await start_import(world)
    await world.tick("2026-02-01 13:00")
    assert await world.scalar("SELECT COUNT(*) FROM champions") == 1
    await vanish(world, world.alice, "deleted")
    if then == "leaves":
        await vanish(world, world.alice, "left")
    elif then == "passes the name on":
        rename(world, world.bob, "Captain")
    recap(world, "2026-02-02 07:00", 1, "2/6: @Alice", *["3/6: @Captain"] * (then == "stays"))
    await world.env.advance_time(300)
    await world.admin.click(state, "Read again")
    assert await stored(world) == []
    traces, left = ("Alice", "Captain", str(world.alice.id)), repr(await world.contents())
    assert [trace for trace in traces if trace in left] == []
    files = b"".join(file.read_bytes() for file in tmp_path.glob("wordle.db*"))
    assert [
        each for each in (b"Alice", b"Captain", world.alice.id.to_bytes(8)) if each in files
    ] == []


async def test_delete_takes_a_name_that_could_not_be_placed(world):
    world.person("Alice")
    recap(world, "2026-01-02 07:00", 1, "2/6: @Alice @Gone")
    assert "no single member: Alice, Gone" in await start_import(world)
    await vanish(world, world.alice, "deleted")
    assert "Alice" not in repr(await world.contents())
    assert "no single member: Gone" in await start_import(world)


async def test_a_deleted_players_name_is_anothers_in_a_new_recap(world):
    await world.alice.guess("crane")
    await vanish(world, world.alice, "deleted")
    rename(world, world.alice, "Lexi")
    rename(world, world.bob, "Alice")
    recap(world, "2026-01-02 07:00", 1, "2/6: @Alice")
    recap(world, "2026-01-09 07:00", 1, "3/6: @Alice")
    await start_import(world)
    assert await stored(world) == [("Bob", TODAY + 7, 3)]


async def test_a_sighting_from_long_ago_gives_way_to_todays_bearer_and_an_admin_to_neither(world):
    was_playing(world, "2026-01-01 09:00", world.cara, "Sam")
    recap(world, "2026-03-02 07:00", 1, "4/6: @Sam")
    rename(world, world.bob, "Sam")
    recap(world, "2026-09-02 07:00", 1, "2/6: @Sam")
    await start_import(world)
    world.set_clock("2027-12-01 00:00")
    await start_import(world)
    assert [(name, score) for name, _, score in await stored(world)] == [("Bob", 2), ("Cara", 4)]
    await give(world, "Sam", world.alice)
    assert {name for name, *_ in await stored(world)} == {"Alice"}


@pytest.mark.parametrize("by", ["an admin", "a later post"])
async def test_a_name_that_is_placed_late_dates_its_recap_and_doubles_nothing(world, by):
    world.set_clock("2026-01-01 21:00")
    paste(world, world.alice.id, share(TODAY + 1, 3))
    recap(world, "2026-01-02 19:00", 5, "3/6: @Ally", f"4/6: <@{world.bob.id}>")
    await start_import(world)
    if by == "an admin":
        await give(world, "Ally", world.alice)
    else:
        was_playing(world, "2026-01-02 20:00", world.alice, "Ally")
        await world.env.advance_time(300)
    assert await stored(world) == [("Alice", TODAY + 1, 3), ("Bob", TODAY + 1, 4)]
