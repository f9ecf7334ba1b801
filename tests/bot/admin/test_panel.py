"""/wordle-admin."""

import discord
import pytest

from tests.support.dailies import connections
from tests.support.pasting import paste, start_import


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    return world


async def test_a_channel_where_the_bot_cannot_post_is_refused(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    plain = world.guild.create_text_channel("plain", overwrites=denied)
    assert "It needs Embed Links there" in await world.admin.slash(
        "wordle-admin", recap_channel=plain
    )


async def test_turning_the_recap_off(world):
    await world.alice.daily(3)
    assert "**Off:** Today's card, Recap," in await world.admin.turn_off("Recap")
    await world.tick("2026-01-02 09:00")
    assert world.posts() == []


async def test_the_handler_itself_requires_manage_server(world):
    (command,) = [c for c in world.env.backend.commands[None].values() if "admin" in c["name"]]
    command["default_member_permissions"] = None
    assert "Manage Server" in await world.alice.slash("wordle-admin", recap_time="off")
    assert "**Recap:** 09:00" in await world.admin.slash("wordle-admin")


async def test_a_server_is_set_up_from_the_panel_alone(world):
    boss, live = world.person("Boss", manage_guild=True, manage_roles=True), world.channel
    role, games = world.guild.create_role("Best"), world.guild.create_text_channel("games")
    for name, chosen in {
        "Today's card": live,
        "Recap": games,
        "Play channel": games,
        "Champion role": role,
        "Main game": "Connections",
        "Hide or strike": world.bob,
    }.items():
        assert "saved" in await boss.choose(await boss.setting(name), None, chosen), name
    await boss.click(await boss.setting("Discussion"), "Turn on")
    for name, button, typed in (("Recap", "Time: 09:00", "7am"), ("Time zone", "Change", "tokyo")):
        page = await boss.setting(name)
        form = await boss._act(boss.actor.click(page.message, label=button))
        await boss._act(boss.actor.submit_modal(form.result, {"typed": typed}))
    paste(world, world.alice.id, connections(1, 0))
    report = await boss.choose(await boss.setting("Import"), None, live)
    assert "**1 result**" in report
    assert (await boss.click(report, "Settings")).text.splitlines()[1:] == [
        f"✅ **Today's card:** <#{live.id}>",
        f"✅ **Recap:** 07:00 in <#{games.id}>",
        f"✅ **Play channel:** <#{games.id}>",
        f"✅ **Discussion:** <#{games.id}>",
        f"✅ **Import:** <#{live.id}>",
        f"✅ **Champion role:** <@&{role.id}>",
        "\u200b",
        "**Main game:** Connections",
        "**Language:** English",
        "**Time zone:** Asia/Tokyo, where it is 09:00",
        "**Hidden from rankings:** Bob",
    ]
    members = await boss.setting("Hide or strike")
    assert "Connections #935" in await boss.choose(members, "Strike a result", world.alice)
    members = await boss.setting("Hide or strike")
    assert "Bob" not in await boss.choose(members, "Put a player back", world.bob)
    assert "Deutsch" in await boss.choose(await boss.setting("Language"), None, "Deutsch")


async def test_an_import_that_has_stopped_shows_on_the_panel(world):
    source = world.guild.create_text_channel("source")
    await start_import(world, source)
    world.forbid(source, view_channel=True)
    await world.env.advance_time(900)
    assert f"⚠️ **Import:** <#{source.id}> · The bot cannot read" in await world.admin.slash(
        "wordle-admin"
    )


@pytest.mark.parametrize("name", ["Recap", "Champion role", "Import", "Main game", "Hide"])
async def test_a_page_that_is_open_changes_nothing_once_its_admin_is_none(world, name):
    page, before = await world.admin.setting(name), (await world.contents())["servers"]
    world.env.backend.guilds[world.guild.id].members[world.admin.id].role_ids.clear()
    chosen = {"Champion role": world.guild.create_role("Best"), "Main game": 1, "Hide": world.bob}
    assert "Manage Server" in await world.admin.choose(page, None, chosen.get(name, world.channel))
    assert (await world.contents())["servers"] == before
