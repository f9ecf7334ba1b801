"""Where Discord differs from simcord: limits, permissions, installs and logins."""

import asyncio
import itertools
import sqlite3
import time
from contextlib import closing
from datetime import UTC

import pytest

from engine.calendar import puzzle_at
from storage.database import Statement
from tests.support import seeds
from tests.support.dailies import connections
from tests.support.loopback import DIRECT_MESSAGES
from tests.support.payloads import ADMIN, CHANNEL, MEMBER
from tests.support.process import until
from tests.support.seeds import FIRST
from tests.support.tables import query

pytestmark = pytest.mark.slow  # Limits and pauses are waited out on the real clock.


def sent_to(discord, channel):
    return [path for _, _, path in discord.unasked if path.startswith(f"channels/{channel}/")]


async def test_a_backlog_is_paced_and_a_live_card_goes_first(discord, new_bot, database):
    await seeds.write(database, seeds.challenges(150, time.time()), seeds.coop_games(150, player=9))
    async with new_bot():
        page = await discord.slash(9, "privacy")
        await discord.click(9, page, "Delete")
        assert "has been deleted" in await discord.click(9, page, "Delete everything")
        card = await discord.slash(1, "coop")
        assert "CRANE" in await discord.slash(2, "coop", guess="crane")
        await until(lambda: "CRANE" in card)
        assert discord.requests["PATCH", "channels"] < 250
        await until(lambda: discord.requests["PATCH", "channels"] == 300)
    assert discord.throttled == 0
    assert discord.was_paced(), discord.busiest_second()


async def test_typed_words_share_the_pace_and_go_before_even_urgent_jobs(
    discord, new_bot, database
):
    live = [Statement("UPDATE outbox SET urgent = 1")]
    await seeds.write(database, seeds.challenges(2000, time.time()), live)
    async with new_bot():
        await until(lambda: discord.requests["PATCH", "channels"] > 40)
        for player in range(100, 160):
            await discord.write(player, "crane")
        await until(lambda: len(discord.posts) == 60)
        methods = "".join(m[1] for _, m, path in discord.unasked if path.startswith("channels"))
    assert 0 < methods.strip("A").count("A") <= 12, "of PATCHes among the POSTs"
    assert discord.throttled == 0
    assert discord.was_paced(), discord.busiest_second()


async def test_a_typed_word_outlasts_a_429_and_a_repeat_gets_one_answer(discord, bot):
    await discord.slash(7, "guess", word="crane")
    discord.channel_faults[7] = (429, 0, 0.3)
    await discord.write(7, "build")
    await until(lambda: discord.throttled)
    discord.channel_faults.clear()
    refused = await discord.write(7, "zzzzz")
    await until(lambda: len(discord.posts) == 2)
    await discord.gateway.dispatch(0, "MESSAGE_CREATE", refused)
    await discord.write(7, "stone")
    await until(lambda: any("You won in 3" in post for post in discord.posts.values()))
    assert len(discord.posts) == 3
    await until(lambda: [bool(p.data["components"]) for p in discord.posts.values()] == [0, 0, 1])


async def test_endless_live_cards_do_not_starve_a_recap(discord, new_bot, database):
    live = [Statement("UPDATE outbox SET urgent = 1")]
    await seeds.write(database, seeds.challenges(2000, time.time()), live, seeds.recaps(3))
    async with new_bot():
        await until(lambda: len(discord.posts) == 3)
    assert discord.requests["PATCH", "channels"] < 1000


async def test_a_limited_slow_or_forbidden_channel_delays_only_itself(discord, new_bot, database):
    await seeds.write(database, seeds.recaps(29), seeds.idle_servers(10_000))
    hanging = asyncio.get_running_loop().create_future()
    discord.channel_faults = {FIRST: (429, 0, 600), FIRST + 1: hanging, FIRST + 2: (403, 50013)}
    async with new_bot() as bot:
        await until(lambda: len(discord.posts) == 26)
        _, metrics = await bot.get("/metrics")
        hanging.set_result((404, 10003))
        assert await bot.stop() == 0
    assert "wordle_rate_limited_total 1.0" in metrics
    assert [len(sent_to(discord, FIRST + n)) for n in range(3)] == [1, 1, 1]
    ((held,),) = query(
        database, f"SELECT due_at FROM outbox WHERE kind = 'recap' AND lane = {FIRST}"
    )
    assert held > time.time() + 500
    stopped = "SELECT id, recap_problem FROM servers WHERE recap_problem IS NOT NULL"
    assert query(database, stopped) == [(FIRST + 1, "channel deleted")]
    hindered = "SELECT subject, problem FROM outbox WHERE problem IS NOT NULL"
    assert query(database, hindered) == [(FIRST + 2, "cannot post")]


async def test_a_shutdown_lets_a_message_on_its_way_be_recorded(discord, new_bot, database):
    await seeds.write(database, seeds.recaps(1))
    async with new_bot() as bot:
        with closing(sqlite3.connect(database)) as lock:
            await until(lambda: discord.posts)
            assert await bot.stop() == 0
            assert lock.execute("SELECT COUNT(*) FROM cards").fetchone() == (1,)


async def test_many_guesses_edit_todays_card_once_in_three_seconds(discord, bot):
    await discord.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
    before = discord.requests["POST", "interactions"]
    for word in ("crane", "sleet", "stone"):
        await asyncio.gather(*(discord.slash(p, "guess", word=word) for p in range(100, 300)))
        await until(lambda: discord.posts)
    assert discord.requests["POST", "interactions"] - before == 600
    (card,) = discord.posts.values()
    await until(lambda: "200 players" in card and " 200" in card.text.split("\n", 1)[1])
    times = [at for at, _, path in discord.unasked if path.startswith(f"channels/{CHANNEL}/")]
    assert all(later - earlier >= 3 for earlier, later in itertools.pairwise(times))


async def test_a_card_in_a_channel_that_the_bot_cannot_see_is_posted_again(discord, bot, database):
    blind = {"bot_may": str(int(MEMBER) & ~(1 << 10))}
    discord.channel_faults[CHANNEL] = (403, 50001)
    await discord.slash(1, "coop", **blind)
    await until(lambda: query(database, "SELECT 1 FROM cards WHERE token IS NOT NULL"))
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE cards SET token_at = token_at - 900")
    again = await discord.slash(2, "coop", guess="crane", **blind)
    assert ("CRANE" in again, again.private) == (True, False)
    assert sent_to(discord, CHANNEL) == []


async def test_a_member_who_cannot_send_messages_gets_text_to_copy(discord, bot):
    muted = {"may": str(int(MEMBER) & ~(1 << 11))}
    board = await discord.slash(1, "guess", word="stone")
    text = await discord.click(1, board, "Share", **muted)
    assert text.private
    assert "Copy this" in text
    assert text.text.endswith(" 1/6\n🟩🟩🟩🟩🟩")
    assert (await discord.click(1, board, "Post today's card", **muted)).private
    assert not (await discord.click(1, board, "Share")).private


async def test_without_user_install_the_commands_go_to_servers_alone(discord, new_bot):
    discord.user_install = False
    async with new_bot() as bot:
        assert {tuple(each["integration_types"]) for each in discord.commands} == {(0,)}
        assert "tick User Install" in bot.log
        await bot.stop()
        discord.user_install = True
        await bot.start()
        assert discord.commands[0]["integration_types"] == [0, 1]


async def test_health_says_when_no_commands_are_registered(discord, new_bot):
    discord.commands_fault = (400, 50035)
    async with new_bot() as bot:
        await until(lambda: "Ready, in" in bot.log)
        status, report = await bot.get("/healthz")
    assert (status, '"commands": "down"' in report) == (503, True)


async def test_a_limit_on_uploading_commands_does_not_keep_the_bot_offline(discord, new_bot):
    discord.commands_fault = (429, 0, 3600)
    async with new_bot():
        assert "CRANE" in await discord.slash(1, "guess", word="crane")


@pytest.mark.parametrize("cause", ["a fatal close", "few logins left"])
async def test_a_restart_loop_does_not_spend_the_days_logins(discord, new_bot, cause):
    bot = new_bot()
    if cause == "a fatal close":
        discord.gateway.closing_with = 4011
        await bot.launch()
        assert await bot.wait() == 2
    else:
        discord.logins_left = 300
    logins = discord.gateway.events["identify"]
    await bot.launch()
    await until(lambda: "before logging in again" in bot.log)
    assert await bot.stop() == 0
    assert discord.gateway.events["identify"] == logins


async def test_a_deleted_name_is_in_none_of_sqlites_files(discord, bot, database):
    player, name = 424242424242424242, b"p424242424242424242"
    await discord.slash(player, "guess", word="stone")

    def holding():
        return [file.name for file in database.parent.iterdir() if name in file.read_bytes()]

    page = await discord.slash(player, "privacy")
    await discord.click(player, page, "Delete")
    assert holding()
    await discord.click(player, page, "Delete everything")
    assert holding() == []


async def test_an_import_resumes_after_a_kill(discord, bot, database):
    discord.history = seeds.history(6000, results=1800)
    await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
    await until(lambda: discord.requests["GET", "channels"] > 10)
    await bot.kill()
    assert query(database, "SELECT caught_up FROM imports") == [(0,)]
    await bot.start()
    await until(lambda: query(database, "SELECT caught_up FROM imports") == [(1,)])
    assert query(database, "SELECT SUM(played) FROM entrants") == [(1800,)]
    assert discord.requests["GET", "channels"] <= 64
    assert len(discord.posts) == 1


async def test_an_import_notices_when_the_history_is_hidden_from_it(discord, bot, database):
    discord.history = seeds.history(50, results=10)
    state = await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
    await until(lambda: "Done." in state)
    discord.history, discord.everyone_may = [], str(int(MEMBER) & ~(1 << 16))
    await discord.click(1, state, "Refresh", may=ADMIN)
    await until(lambda: "Read Message History" in state)


@pytest.mark.parametrize("form", ["html", "json", "json via a proxy"])
@pytest.mark.parametrize("met_by", ["a job", "a reply"])
async def test_a_ban_of_the_address_pauses_all_sending(discord, new_bot, database, form, met_by):
    due = time.time() + 6
    await seeds.write(database, seeds.challenges(40, due))
    async with new_bot() as bot:
        await until(lambda: "Ready, in" in bot.log)
        discord.ban = form, due - time.time() + 2 if met_by == "a reply" else 2
        if met_by == "a reply":
            await discord.start_slash(1, "help")
        await bot.says("has banned this address")
        await asyncio.sleep(max(due - time.time(), 0) + 1)
        assert len(discord.while_banned) <= (1 if met_by == "a reply" else 3)
        discord.ban = None
        await until(lambda: len(discord.messages) == 40)
    assert "Traceback" not in bot.log


async def test_a_picture_that_is_withdrawn_by_a_click_leaves_its_message(discord, bot, database):
    blind = {"bot_may": str(int(MEMBER) & ~(1 << 10))}
    await discord.slash(1, "guess", word="stone")
    card = await discord.slash(2, "today", **blind)
    assert card.data["attachments"]
    await until(lambda: query(database, "SELECT 1 FROM cards WHERE token IS NOT NULL"))
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE cards SET token_at = token_at - 900")
    await discord.slash(1, "settings", public=False)
    await discord.click(2, card, "Boards", **blind)
    assert (card.data["attachments"], "p1" in card) == ([], False)


async def test_once_the_portals_switch_is_on_a_paste_is_marked_with_no_restart(discord, new_bot):
    discord.sees_text = False
    async with new_bot() as bot:
        assert discord.gateway.intents == DIRECT_MESSAGES
        discord.sees_text = True
        report = await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
        await until(lambda: "Done." in report and discord.gateway.events["identify"] == 2)
        assert discord.gateway.intents == DIRECT_MESSAGES | 1 << 9
        pasted = await discord.say(2, connections(puzzle_at(time.time(), UTC), 1))
        await until(lambda: discord.reactions == {pasted: "✅"})
        assert "**1 mistake**" in await discord.slash(3, "leaderboard", game="connections")
    assert "ERROR" not in bot.log
