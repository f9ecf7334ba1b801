import subprocess
import urllib.request

from tests.support.process import WORDLE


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
