import subprocess
import urllib.request

import pytest

from cli.demo import populate, simulated
from tests.support.process import WORDLE
from wordlists.library import Library


@pytest.mark.slow
def test_the_demo_serves_a_page_on_loopback_and_stops_cleanly(tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([WORDLE, "demo"], cwd=tmp_path, text=True, **pipes) as demo:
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
        (card,) = [message for message in channel.history() if not message.flags.ephemeral]
        assert "4 players" in card.embeds[0].title
        assert card.attachments
        for period in ("all", "seasons"):
            ranking = await alice.slash(channel, "leaderboard", period=period)
            assert "(simulated)" in ranking.response.embeds[0].description
        report = await alice.slash(
            channel, "wordle-import", channel=channel.guild.channels["official"]
        )
        assert "no single member: Captain" in report.response.embeds[0].description
