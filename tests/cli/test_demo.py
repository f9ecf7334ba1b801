import random
import subprocess
import urllib.request

import pytest

from cli.demo.group import populate, shares, today
from cli.demo.serving import simulated
from tests.support.process import WORDLE
from wordlists.library import Library


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--dm"]])
def test_the_demo_serves_a_page_on_loopback_and_stops_cleanly(tmp_path, options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([WORDLE, "demo", *options], cwd=tmp_path, text=True, **pipes) as demo:
        try:
            url = demo.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"<html" in page.read()
        finally:
            demo.terminate()
        assert (demo.wait(30), demo.stderr.read()) == (0, "")


async def test_the_demo_opens_on_a_filled_card_and_rankings():
    async with simulated(Library()) as (env, installation):
        channel, (alice, _) = await populate(env, installation)
        *earlier, card = [m for m in channel.history() if not m.flags.ephemeral]
        assert [str(each) for message in earlier for each in message.reactions] == ["✅"] * 3
        assert "4 players" in card.embeds[0].title
        assert card.attachments
        assert all(f"{name}: **" in card.embeds[0].description for name in ("Double", "Quad"))
        recaps = [e for message in earlier for e in message.embeds if e.title.startswith("Recap")]
        assert len(recaps) == 1 or env.now().day == 1  # Then it waits for the season's end.
        assert "Finish Wordle" in (await alice.click(card, label="Discuss")).response.content
        event = (await alice.slash(channel, "event")).response.embeds[0].description
        assert ("Round 2 of 7" in event, event.count(" points")) == (True, 3)
        for period in ("all", "seasons"):
            ranking = await alice.slash(channel, "leaderboard", period=period)
            assert "(simulated)" in ranking.response.embeds[0].description
        await alice.send(channel, shares(random.Random(2), today(env))[-1])
        assert str(channel.last_message.reactions[0]) == "✅"
        history = channel.guild.channels["history"]
        report = (await alice.slash(channel, "wordle-import", channel=history)).response
        assert "no single member: Captain" in report.embeds[0].description
        assert (
            "• Connections · 140\n• Official game · 70\n• Queens · 35"
            in report.embeds[0].description
        )
        assert (
            "▇"
            in (await alice.slash(channel, "today", game="tango")).response.embeds[0].description
        )


async def test_the_demo_speaks_another_language_with_its_tiles():
    async with simulated(Library(None, None, "ru")) as (env, installation):
        channel, (alice, _) = await populate(env, installation)
        board = (await alice.slash(channel, "guess", word="слово")).response.embeds[0]
        assert board.description.count("<:") > 32
        assert "Ваши данные" in (await alice.slash(channel, "privacy")).response.embeds[0].title
