"""Today's card, friends' boards, the win screen, and posting what one is proud of."""

import json
import re

import discord
import pytest

from bot.channel.render import today_picture
from engine.calendar import DAY
from storage.database import Statement
from tests.support.company import crowd, play, titled, vanish
from tests.support.world import MISSES


def private(clicked):
    """The private answer to a click on a card, which may also have redrawn the card."""
    seen = clicked.aside or clicked
    assert seen.private
    return seen


async def test_the_card_follows_games_anywhere_and_across_a_restart(world):
    await world.alice.slash("wordle")
    card = await world.bob.slash("today")
    assert not card.private
    assert "1 player\nNo one has finished yet.\nPlaying now\nAlice · guess 1" in card
    await world.alice.in_dm.guess("crane", "build")
    assert "Alice · guess 3" in card
    await world.restart(down_until="2026-01-01 10:00")
    await world.alice.in_dm.guess("stone")
    assert card.text == "Wordle #1 · 1 player\n**3/6** 👑 Alice\n\u200b\n🔥 Group streak: **1 day**"
    (picture,) = card.message.attachments
    assert "Alice 3/6" in picture.description
    board = private(await world.bob.click(card, "Play"))
    await world.bob.type(board, *MISSES)
    assert "**X/6** Bob" in card
    assert len(card.message.attachments) == len(world.posts()) == 1
    edits = world.requests("PATCH", "/messages/")
    assert not re.search("(?i)crane|build|stone", json.dumps([edit.json for edit in edits]))
    assert all(edit.json["allowed_mentions"] == {"parse": []} for edit in edits)


async def test_today_moves_the_card_to_the_bottom(world):
    await world.alice.slash("today")
    world.wait(60)
    new = await world.bob.slash("today")
    await world.alice.daily(2)
    assert [post.id for post in world.posts()] == [new.id]
    assert "**2/6** 👑 Alice" in new


async def test_a_card_of_eight(world):
    await crowd(world, [3, 2, 7, 3, 0, 2, 6, 0])
    card = await world.alice.slash("today")
    assert card.text == (
        "Wordle #1 · 8 players\n**2/6** 👑 P001, P005\n**3/6** P000, P003\n**6/6** P006\n"
        "**X/6** P002\n\u200b\n🔥 Group streak: **1 day**\n"
        "Playing now\nP004 · guess 2\nP007 · guess 2"
    )
    assert "6 finished boards" in card.message.attachments[0].description


async def test_two_hundred_at_once_share_an_edit_and_are_all_counted(world):
    card = await world.alice.slash("today")
    await crowd(world, [1, 2, 0, 1] * 50)
    await world.tick()
    assert re.fullmatch(
        r"Wordle #1 · 200 players\n\*\*1/6\*\* 👑 (P\d+, ){3}P\d+ and 96 more\n\u200b\n"
        r"`1/6` ▇{10} 100\n`2/6` ▇{5} 50\n\u200b\n🔥 .*\nPlaying now\n50 players",
        card.text,
    )
    assert len(world.requests("PATCH", "/messages/")) == 1


async def test_the_card_is_edited_at_most_once_in_three_seconds(world):
    card = await world.alice.slash("today")
    world.bot.outbox.pausing = True
    began = world.env.now()
    await world.alice.guess(*MISSES[:5], "stone")
    await world.env.advance_time(3)
    assert "**6/6** 👑 Alice" in card
    edits = len(world.requests("PATCH", "/messages/"))
    assert edits <= 1 + (world.env.now() - began).total_seconds() // 3 < 6


@pytest.mark.parametrize("how", ["hidden", "private", "deleted"])
async def test_the_card_and_the_boards_drop_one_who_is_no_longer_shown(world, how):
    await world.alice.daily(2)
    await world.bob.daily(1)
    card = await world.bob.slash("today")
    await vanish(world, world.alice, how)
    await world.tick()
    assert "Alice" not in card.text + card.message.attachments[0].description
    assert "Alice" not in private(await world.bob.click(card, "Boards"))


async def test_the_last_picture_goes_with_its_player(world):
    await world.alice.daily(2)
    card = await world.bob.slash("today")
    await vanish(world, world.alice, "private")
    assert not card.message.attachments


async def test_use_this_channel_brings_one_card_a_day(world):
    panel = await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    assert panel.text.count(f"<#{world.channel.id}>") == 2
    await world.alice.slash("wordle", mode="practice", guess="crane")
    await world.cara.slash("settings", public=False)
    await world.cara.daily(1)
    await world.bob.slash("wordle", language="es")
    assert world.posts() == []
    assert "Post today's card" not in (await world.alice.daily(2)).buttons
    await world.bob.daily(3)
    await world.restart(down_until="2026-01-02 08:00")
    await world.alice.in_dm.guess("crane")
    await world.tick("2026-01-02 09:00")
    first, _recap, second = world.posts()
    assert "**2/6** 👑 Alice\n**3/6** Bob" in first
    assert "**1 day**\nSolve it to keep the streak going.\nPlaying now\nAlice" in second
    await world.admin.turn_off("Today's card")
    world.wait(DAY)
    await world.alice.daily(1)
    assert titled(world, "Wordle #3") == []


async def test_a_finished_daily_offers_the_card_only_in_a_server(world):
    card = await world.alice.click(await world.alice.daily(2), "Post today's card")
    assert not card.private
    assert "**2/6** 👑 Alice" in card
    assert not {"Boards", "Post today's card"} & set((await world.bob.in_dm.daily(1)).buttons)


async def test_a_card_out_of_reach_is_a_snapshot_that_any_click_refreshes(world):
    guild, seeing = world.guild, discord.PermissionOverwrite(view_channel=True)
    overwrites = {person.member: seeing for person in (world.alice, world.bob)}
    overwrites[guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    closed = guild.create_text_channel("closed", overwrites=overwrites)
    card = await world.alice.at(closed).slash("today")
    await world.tick("2026-01-01 00:20")
    await world.alice.daily(2)
    assert "Alice" not in card
    clicked = await world.bob.at(closed).click(card, "Boards")
    assert "Finish Wordle #1 first" in private(clicked)
    assert "**2/6** 👑 Alice" in card
    assert world.requests("PATCH", "/channels/") == []


async def test_boards_are_for_those_who_have_finished_that_very_puzzle(world):
    await world.alice.daily(3)
    card = await world.alice.slash("today")

    async def boards():
        return private(await world.bob.click(card, "Boards"))

    await world.bob.slash("wordle", mode="practice", guess="stone")
    await world.bob.slash("wordle", language="es", guess="QUIT")
    assert "Finish Wordle #1 first" in await boards()
    await world.bob.slash("wordle", mode="daily")
    assert "Finish Wordle #1 first" in await boards()
    await world.tick("2026-01-02 08:00")
    await world.bob.daily(1)
    await world.bob.slash("wordle", puzzle=1, guess="fight")
    assert "Finish Wordle #1 first" in await boards()
    await world.bob.guess("stone")
    assert "**Alice** · 3/6\n⬛⬛⬛🟩🟩 CRANE\n⬛⬛⬛⬛⬛ BUILD\n🟩🟩🟩🟩🟩 STONE" in await boards()


async def test_boards_come_in_pages_and_each_click_is_checked(world):
    await crowd(world, [2, 3, 4, 5, 0])
    page = await world.alice.click(await world.alice.daily(1), "Boards")
    assert re.findall(r"\*\*(\w+)\*\*", page.text) == ["Alice", "P000", "P001"]
    await world.alice.click(page, "Next")
    assert re.findall(r"\*\*(\w+)\*\*", page.text) == ["P002", "P003"]
    await vanish(world, world.alice, "deleted")
    assert "Finish Wordle #1 first" in await world.alice.click(page, "Previous")


async def test_words_are_shown_only_after_a_notice_and_can_be_kept_out(world):
    await world.alice.daily(2)
    await world.db.write(Statement("UPDATE players SET welcomed = 1"))  # From before boards.
    board = await world.bob.daily(1)
    assert "Alice" not in await world.bob.click(board, "Boards")
    assert "boards:False" in await world.alice.slash("wordle")
    assert "boards:False" not in await world.alice.slash("wordle")
    assert "CRANE" in await world.bob.click(board, "Boards")
    await world.alice.slash("settings", boards=False)
    assert "Alice" not in await world.bob.click(board, "Boards")
    assert "Alice" in await world.bob.slash("leaderboard")


async def test_the_win_screen(world):
    said = []
    for score in [1, 1, 7, *[1] * 7]:
        said += re.findall("Streak: (.*)", (await world.alice.daily(score)).text)
        world.wait(DAY)
    best = " · a new best!"
    assert said == [
        *["**1 day**", "**2 days**"] * 2,
        f"**3 days**{best}",
        *(f"**{days} days**" for days in (4, 5, 6)),
        "**7 days** · a milestone!",
    ]
    assert "Your place" not in await world.cara.daily(1)
    await world.cara.slash("settings", public=False)
    await crowd(world, [1, 2, 3, 0])
    assert "Your place in this server: **2** of 4" in await world.alice.daily(2)
    assert "Your place" not in await world.bob.in_dm.daily(2)


async def test_stats_and_rankings_can_be_posted(world):
    await world.alice.daily(2)
    stats = await world.alice.click(await world.alice.slash("stats"), "Post")
    ranking = await world.bob.click(await world.bob.slash("leaderboard", period="week"), "Post")
    assert [post.id for post in world.posts()] == [stats.id, ranking.id]
    assert stats.text.startswith("Alice\nWordle stats\nPlayed **1**")
    assert stats.message.attachments
    assert "Alice · **5 points**\n\u200b\nPosted by Bob" in ranking
    assert list(stats.buttons) == list(ranking.buttons) == ["Play"]
    assert not (await world.bob.slash("stats", player=world.alice.user)).buttons


async def test_earlier_and_later(world):
    for day, score in (("01-01", 1), ("01-31", 2), ("02-01", 3), ("02-02", 5)):
        world.set_clock(f"2026-{day} 12:00")
        await play(world, world.alice, score)
    page = await world.alice.slash("leaderboard")
    assert page.buttons["→"]["disabled"]
    for label, title, value in (
        ("←", "Wordle #32", "3/6"),
        ("Week", "this week", "2 points"),
        ("←", "week of", "9 points"),
        ("→", "this week", "2 points"),
        ("Month", "February", "6 points"),
        ("←", "January 2026", "11 points"),
    ):
        is_arrow = label in page.buttons
        await (
            world.alice.click(page, label)
            if is_arrow
            else world.alice.choose(page, "Period", label)
        )
        assert page.text.startswith(f"Leaderboard · {title}")
        assert f"Alice · **{value}**" in page
    assert page.buttons["←"]["disabled"]
    assert "January 2026" in await world.alice.click(page, "Post")


async def test_a_late_win_mends_the_streak_on_a_later_card(world):
    await world.cara.slash("settings", timezone="Honolulu")
    world.set_clock("2026-01-02 08:00")
    await world.alice.daily(1)
    card = await world.alice.slash("today")
    assert "Group streak: **1 day**" in card
    assert "Wordle #1\n" in await world.cara.daily(2)
    assert "Group streak: **2 days**" in card


async def test_a_new_name_reaches_the_card_and_the_rankings(world):
    await world.alice.daily(2)
    card = await world.bob.slash("today")
    world.env.backend.guilds[world.guild.id].members[world.alice.id].nick = "Al"
    await world.alice.slash("help")
    assert "👑 Al\n" in card
    assert "Al · **5 points**" in await world.bob.slash("leaderboard", period="week")


@pytest.mark.parametrize("size", [29, 30])
async def test_from_thirty_the_card_names_only_whole_scores_and_shows_the_spread(world, size):
    await crowd(world, [1, 2, 2, *[3] * 9, *[4] * (size - 13), 7])
    card = await world.alice.slash("today")
    assert "**1/6** 👑 P000\n**2/6** P001, P002\n" in card
    assert ("`3/6` ▇▇▇▇▇ 9\n`4/6` ▇▇▇▇▇▇▇▇▇▇ 17\n`X/6` ▇ 1" in card) == (size == 30)
    assert (card.text.count("P0"), "more" in card) == (3 if size == 30 else 29, False)


async def test_boards_jump_to_a_member(world):
    people = await crowd(world, [2, 3, 3, 3, 4, 5, 6, 0])
    page = await world.alice.click(await world.alice.daily(1), "Boards")
    await people[1].slash("settings", boards=False)
    await world.alice.choose(page, "Jump to a member", people[3])
    assert re.findall(r"\*\*(\w+)\*\*", page.text) == ["P003", "P004", "P005"]
    for absent in (people[1], people[7], world.bob):
        assert "no board to show" in await world.alice.choose(page, "Jump to a member", absent)


async def test_a_name_that_the_picture_cannot_draw_is_numbered_in_both(world, monkeypatch):
    drawn, picture = [], today_picture.draw
    monkeypatch.setattr(today_picture, "draw", lambda *all_: drawn.append(all_) or picture(*all_))
    for name in ("李明 Li", "Đặng 🌸", "🌸", "Ольга", "𝓐𝓷𝓷"):
        await world.person(name).daily(1)
    card = await world.alice.slash("today")
    assert "李明 Li\xa0(1), Đặng 🌸, 🌸\xa0(2), Ольга, 𝓐𝓷𝓷\n" in card
    assert [board.name for board in drawn[-1]] == ["(1)", "Đặng", "(2)", "Ольга", "Ann"]


@pytest.mark.parametrize("elsewhere", [0, 5])
async def test_who_is_playing_is_the_same_however_many_play_elsewhere(world, elsewhere):
    """It is found through the members or through the open games, whichever are fewer."""
    hidden = world.person("Hidden")
    for person in (world.bob, hidden, *(world.person(f"P{n}").in_dm for n in range(elsewhere))):
        await person.guess("crane")
    await world.alice.guess("crane", "build")
    await world.cara.daily(2)
    await world.admin.slash("wordle-admin", hide=hidden.member)
    card = await world.cara.slash("today")
    assert card.text.endswith("Playing now\nAlice · guess 3\nBob · guess 2")
