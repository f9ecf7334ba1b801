"""Monthly seasons, and the champions' role."""

import discord
import pytest

from bot.outbox.permissions import EVERYTHING
from tests.support.company import titled, vanish

JANUARY, FEBRUARY = "2026-02-01 13:00", "2026-03-01 13:00"
"""When each closes."""


@pytest.fixture
async def world(world):
    world.admin = world.person("Boss", manage_guild=True, manage_roles=True)
    world.role = world.guild.create_role("Champion")
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    return world


async def season(world, closes, **scores):
    for name, score in scores.items():
        await getattr(world, name).daily(score)
    await world.tick(closes)


def champions(world):
    members = world.env.backend.guilds[world.guild.id].members
    users = world.env.backend.users
    return {users[key].name for key, member in members.items() if world.role.id in member.role_ids}


async def choose_role(world, role=None):
    return await world.admin.slash("wordle-admin", champion_role=role or world.role)


def edit_role(world, role_id, **changes):
    world.env.backend.edit_role(world.guild.id, role_id, changes)


async def test_a_podium_waits_for_the_last_zone_and_is_announced_once(world):
    await world.cara.slash("settings", timezone="Honolulu")
    await world.admin.daily(6)
    await season(world, "2026-02-01 09:00", alice=2, bob=2)
    await world.cara.daily(1)
    await world.alice.daily(1)  # February's.
    await world.tick("2026-02-01 12:58")
    assert titled(world, "Season") == []
    assert "No season has ended" in await world.bob.slash("leaderboard", period="seasons")
    await world.tick(JANUARY)
    await world.restart()
    await world.tick()
    (post,) = titled(world, "Season results · January 2026")
    assert "🥇 Cara · **6 points**\n🥈 Alice, Bob · **5 points**\n" in post
    assert "Boss" not in post
    assert "**1 season title:** January 2026" in await world.cara.slash("stats")
    assert "title" not in await world.alice.slash("stats")


async def test_a_podium_is_announced_after_long_downtime(world):
    await world.bot.outbox.stop(0)
    await world.alice.daily(2)
    await world.restart(down_until="2026-04-20 00:00")
    await world.restart()
    (post,) = world.posts()
    assert "January 2026\n🥇 Alice" in post


async def test_a_podium_stands_and_needs_no_recap_channel(world):
    await world.admin.slash("wordle-admin", recap_time="off")
    await world.cara.in_dm.daily(1)
    await season(world, JANUARY, alice=2, bob=3)
    await season(world, FEBRUARY, alice=4, bob=4)
    past = await world.cara.slash("leaderboard", period="seasons")
    assert "**February 2026** Alice, Bob · 3 points\n**January 2026** Alice · 5 points" in past
    await vanish(world, world.alice, "private")
    assert "**January 2026** someone" in await world.bob.slash("leaderboard", period="seasons")
    assert world.posts() == []


async def test_no_title_for_one_who_has_left_or_never_won(world):
    await world.alice.daily(1)
    await world.admin.slash("wordle-admin", recap_time="off")
    await vanish(world, world.alice, "left")
    await season(world, JANUARY, bob=3)
    await season(world, FEBRUARY, bob=7)
    past = await world.bob.slash("leaderboard", period="seasons")
    assert past.text.splitlines()[1:-1] == ["**January 2026** Bob · 4 points"]


async def test_the_role_moves_to_each_seasons_winners(world):
    assert f"<@&{world.role.id}>" in await choose_role(world)
    await season(world, JANUARY, alice=2, bob=2, cara=3)
    assert champions(world) == {"Alice", "Bob"}
    await world.restart()
    await season(world, FEBRUARY, alice=3, bob=2, cara=2)
    assert champions(world) == {"Bob", "Cara"}
    await vanish(world, world.bob, "deleted")
    assert champions(world) == {"Cara"}
    await world.admin.turn_off("Champion role")
    assert champions(world) == set()
    await choose_role(world)
    assert champions(world) == {"Cara"}
    for public in (False, True):
        await world.cara.slash("settings", public=public)
        assert champions(world) == ({"Cara"} if public else set())


async def test_a_role_that_is_unsafe_or_not_the_admins_to_give_is_refused(world):
    guild = world.guild
    powerful = guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    key = guild.create_role("Key")
    guild.create_text_channel(
        "vip", overwrites={key: discord.PermissionOverwrite(manage_messages=True)}
    )
    for role, cause in (
        (powerful, "grants permissions"),
        (key, "grants permissions"),
        (guild.default_role, "cannot be given"),
        (guild.create_role("High", position=99), "could not give that role yourself"),
    ):
        assert cause in await choose_role(world, role)
    manager = world.person("Manager", manage_guild=True)
    assert "could not give" in await manager.slash("wordle-admin", champion_role=world.role)
    assert "**Champion role:** off" in await world.admin.setting("Champion role")


@pytest.mark.parametrize(
    "cause", ["above the bot's own", "Manage Roles", "was deleted", "grants", "two-factor"]
)
async def test_what_stops_the_role_is_named_and_seldom_retried(world, cause):
    await choose_role(world)
    backend = world.env.backend
    (own,) = backend.guilds[world.guild.id].members[backend.bot_user.id].role_ids
    if cause == "above the bot's own":
        edit_role(world, world.role.id, position=99)
    elif cause == "Manage Roles":
        edit_role(world, own, permissions=0)
    elif cause == "was deleted":
        backend.delete_role(world.guild.id, world.role.id)
    elif cause == "grants":
        edit_role(world, world.role.id, permissions=discord.Permissions(ban_members=True).value)
    else:
        world.env.inject_error("PUT", "/guilds/*/roles/*", status=403, code=60003, times=None)
    await season(world, JANUARY, alice=2, bob=2)
    await world.env.advance_time(6 * 3600)
    assert len(world.requests("GET", "/channels")) <= (2 if cause == "was deleted" else 14)
    assert cause in await world.admin.slash("wordle-admin")
    assert champions(world) == set()


async def test_a_role_that_could_not_be_taken_back_moves_once_that_is_put_right(world):
    await choose_role(world)
    await season(world, JANUARY, alice=2)
    edit_role(world, world.role.id, position=99)
    await season(world, FEBRUARY, bob=2)
    assert "above the bot's own" in await world.admin.slash("wordle-admin")
    edit_role(world, world.role.id, position=1)
    await world.env.advance_time(600)
    assert champions(world) == {"Bob"}
    assert "⚠️" not in await world.admin.slash("wordle-admin")


async def test_a_champion_who_deletes_their_data_is_forgotten_even_if_the_role_is_stuck(world):
    await choose_role(world)
    await season(world, JANUARY, alice=2)
    edit_role(world, world.role.id, position=99)
    await vanish(world, world.alice, "deleted")
    assert await world.scalar("SELECT COUNT(*) FROM champions") == 0


async def test_a_key_to_a_private_channel_gets_a_warning_and_the_bot_makes_a_role(world):
    backend, door = world.env.backend, discord.PermissionOverwrite
    (own,) = backend.guilds[world.guild.id].members[backend.bot_user.id].role_ids
    edit_role(world, own, permissions=EVERYTHING.value)
    overwrites = {
        world.guild.default_role: door(view_channel=False),
        world.role: door(view_channel=True),
    }
    world.guild.create_text_channel("staff", overwrites=overwrites)
    panel = await choose_role(world)
    assert "cannot see private channels" in panel
    await season(world, JANUARY, alice=2)
    await world.admin.click(panel, "Make a role")
    assert champions(world) == set()
    world.role = world.guild.roles["Wordle champion"]
    assert champions(world) == {"Alice"}
    assert backend.get_role(world.guild.id, world.role.id).permissions == 0
    assert ("private channels" in panel, "Make a role" in panel.buttons) == (False, False)
    await world.admin.turn_off("Champion role")
    await world.admin.click(await world.admin.setting("Champion role"), "Make a role")
    assert len(world.requests("POST", "/roles")) == 1
    backend.delete_role(world.guild.id, world.role.id)
    panel = await world.admin.setting("Champion role")
    assert "role was deleted" in panel
    edit_role(world, own, permissions=(EVERYTHING & ~discord.Permissions(manage_roles=True)).value)
    assert "needs the Manage Roles" in await world.admin.click(panel, "Make a role")


async def test_a_season_is_announced_once_a_permission_is_back(world):
    await world.alice.daily(2)
    await world.tick("2026-01-20 00:00")
    world.forbid(world.channel, send_messages=True)
    await world.tick(JANUARY)
    await world.restart()
    await world.env.advance_time(3 * 3600)
    assert len(world.requests("POST", "/messages")) <= 9
    assert titled(world, "Season") == []
    world.forbid(world.channel)
    await world.env.advance_time(3600)
    await world.tick("2026-02-03 00:00")
    assert ["🥇 Alice" in post for post in titled(world, "Season")] == [True]


@pytest.mark.parametrize("how", ["deleted", "hidden", "left"])
async def test_a_winner_who_goes_is_someone_and_is_not_replaced(world, how):
    await choose_role(world)
    await world.cara.daily(4)
    await season(world, JANUARY, alice=2, bob=3)
    (post,) = titled(world, "Season")
    await vanish(world, world.alice, how)
    await world.tick("2026-02-04 00:00")
    assert "🥇 someone · **5 points**\n🥈 Bob" in post
    assert "**January 2026** someone · 5" in await world.bob.slash("leaderboard", period="seasons")
    assert champions(world) == set()


async def test_a_deleted_winners_place_stands_when_the_season_is_settled_again(world):
    await world.cara.daily(4)
    await season(world, JANUARY, alice=2, bob=3)
    await vanish(world, world.alice, "deleted")
    await world.admin.choose(
        await world.admin.slash("wordle-admin", strike=world.bob.user), None, "#1"
    )
    (post,) = titled(world, "Season")
    assert "🥇 someone · **5 points**\n🥈 Cara · **3 points**\nA new season" in post


async def test_a_winner_who_is_hidden_while_a_season_is_settled_again_keeps_the_title(world):
    await season(world, JANUARY, alice=2, bob=3, cara=4)
    await vanish(world, world.alice, "hidden")
    await world.admin.choose(
        await world.admin.slash("wordle-admin", strike=world.cara.user), None, "#1"
    )
    await world.admin.slash("wordle-admin", unhide=world.alice.user)
    assert (
        "🥇 Alice · **5 points**\n🥈 Bob · **4 points**\nA new season" in titled(world, "Season")[0]
    )


async def test_a_role_that_is_turned_off_is_taken_back_after_a_refusal(world):
    await choose_role(world)
    await season(world, JANUARY, alice=2)
    world.env.inject_error("DELETE", "/guilds/*/roles/*", status=403, code=50013, times=2)
    await world.admin.turn_off("Champion role")
    assert "Manage Roles" in await world.admin.slash("wordle-admin")
    await world.env.advance_time(600)
    assert champions(world) == set()


async def test_a_season_that_found_its_channel_deleted_is_announced_in_the_next(world):
    lost = world.guild.create_text_channel("lost")
    await world.admin.slash("wordle-admin", recap_channel=lost)
    world.env.backend.delete_channel(lost.id)
    await world.alice.daily(2)
    for moment in ("2026-01-02 09:00", JANUARY):
        await world.tick(moment)
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    assert len(titled(world, "Season")) == 1
