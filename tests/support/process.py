"""The installed `wordle` command, as a process."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import aiohttp

WORDLE = Path(sys.executable).with_name("wordle")


def environment(settings):
    """Ours, without any settings of a developer's own bot."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("WORDLE_", "DISCORD_"))}
    return kept | {key: str(value) for key, value in settings.items()}


def wordle(*arguments, cwd, stdin="", **settings):
    """Run a subcommand to its end."""
    return subprocess.run(
        [WORDLE, *arguments],
        cwd=cwd,
        env=environment(settings),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
    )


def descendants(pid):
    """The ids of all the processes below one, parents first."""
    listed = " ".join(file.read_text() for file in Path(f"/proc/{pid}").glob("task/*/children"))
    return [each for child in map(int, listed.split()) for each in (child, *descendants(child))]


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class BotProcess:
    """A bot that is pointed at a loopback Discord."""

    def __init__(self, discord, folder, command=(WORDLE, "run"), **settings):
        self._discord, self._folder, self._command = discord, folder, command
        self.settings = discord.settings | settings
        self._output, self._spoke = b"", asyncio.Event()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        return self._output.decode()

    async def get(self, route):
        """The status and body of one of its HTTP routes."""
        url = f"http://{self.settings['WORDLE_LISTEN']}{route}"
        async with aiohttp.request("GET", url) as response:
            return response.status, await response.text()

    async def start(self):
        """Return once it has connected to the gateway."""
        events = self._discord.gateway.events
        before = events["identify"]
        await self.launch()
        try:
            await until(lambda: events["identify"] > before or self._reader.done())
            assert not self._reader.done(), self.log
        except BaseException:
            await self.kill()
            raise

    async def launch(self):
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._folder,
            env=environment(self.settings),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read())

    async def says(self, text):
        """Return the moment that it logs something."""
        async with asyncio.timeout(30):
            while text not in self.log:
                self._spoke.clear()
                await self._spoke.wait()

    async def wait(self):
        """Its exit status."""
        async with asyncio.timeout(30):
            await self._reader
            return await self._process.wait()

    async def stop(self):
        self._process.send_signal(signal.SIGTERM)
        return await self.wait()

    async def kill(self):
        if self._process.returncode is None:
            self._process.kill()
        await self.wait()

    async def _read(self):
        while chunk := await self._process.stdout.read(65536):
            self._output += chunk
            self._spoke.set()
