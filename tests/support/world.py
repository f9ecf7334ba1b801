"""The real bot and a real database inside simcord, driven as players would drive it."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

import locales
from bot.client import WordleBot
from bot.core.service.installation import Installation
from bot.outbox.scheduler import Chore
from cli import lessons
from engine.text import _
from storage.backends import sqlite_file
from storage.connect import connect
from storage.database import is_postgres
from tests.support.tables import contents
from wordlists.library import Library
from wordlists.shelf import Shelf

ANSWERS = "tree stone planet kitchen elephant"
"""One answer of each length, so that a test knows the word."""

MISSES = ["crane", "build", "fight", "jumpy", "vodka", "whelp"]


@cache
def _library(answers, language, exclude):
    """Packing the guesses takes longer than most tests, so they share the result."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "answers.txt")
        file.write_text("\n".join((answers or "").split()))
        return Library(file if answers else None, None, language, exclude)


@cache
def _empty_database():
    """Migrating takes longer than most tests too, so they start from a copy."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "empty.db")
        sqlite_file.migrate(file)
        return file.read_bytes()


class QuickEnv(simcord.Env):
    """simcord without two habits that make long tests crawl."""

    async def _settle_internal(self, **options):
        """It sees that a job has gone back to sleep only when it next looks, 50 ms later."""
        await super()._settle_internal(**options | {"idle": 0.005})

    def _schedule_timer(self, record, *arguments):
        """It keeps and rescans a wall-clock twin of each timer, even of a cancelled timeout."""
        super()._schedule_timer(record, *arguments)
        if record.real_handle and record.when > self._virtual_time + 5:
            record.real_handle.cancel()


class Seen:
    """A message as it stands now, and the interaction that led to it."""

    def __init__(self, env, channel_id, message_id, result=None):
        self._env, self.channel_id, self.id, self.result = env, channel_id, message_id, result

    @property
    def message(self):
        return ResponseMessage(self._env, self._env.backend.get_message(self.channel_id, self.id))

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def text(self):
        parts = [self.message.content]
        for embed in self.message.embeds:
            parts += [embed.author.name, embed.title, embed.description]
            parts += [f"{field.name}\n{field.value}" for field in embed.fields]
            parts.append(embed.footer.text)
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        return {each["label"]: each for each in self._components if "label" in each}

    @property
    def menus(self):
        return {each["placeholder"]: each for each in self._components if "placeholder" in each}

    @property
    def _components(self):
        return [each for row in self.message.components for each in row["components"]]

    @property
    def aside(self):
        """The private follow-up of a click on a public card, if there was one."""
        if not self.result.followups:
            return None
        (followup,) = self.result.followups
        assert followup.ephemeral
        return Seen(self._env, self.channel_id, followup.id)

    @property
    def form(self):
        """The modal that was opened: its text, and its first field."""
        parts = self.result.modal["components"]
        field = next(part["component"] for part in parts if "component" in part)
        return field | {"text": "".join(part.get("content", "") for part in parts)}

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return repr(self.text)


class Person:
    """A user in one channel. Each action takes a second, and must be answered."""

    def __init__(self, env, user, member=None, channel=None):
        self._env, self.user, self.member, self.channel = env, user, member, channel
        self.actor, self.id = member or user, user.id

    @property
    def in_dm(self):
        return Person(self._env, self.user)

    def at(self, channel):
        return Person(self._env, self.user, self.member, channel)

    async def slash(self, name, /, **options):
        where = [self.channel] if self.member else []
        return await self._act(self.actor.slash(*where, name, **options))

    async def click(self, seen, label):
        """Press the button with a label, or with its translation."""
        for code in ("en", *locales.COMPILED):
            with locales.using(code):
                if (said := _(label)) in seen.buttons:
                    return await self._act(self.actor.click(seen.message, label=said))
        raise AssertionError(f"no {label} among {list(seen.buttons)}")

    async def choose(self, seen, prompt, wanted):
        """Pick a person, role or channel in a menu, or an option by its place or by some text."""
        menu = seen.menus[prompt] if prompt else next(iter(seen.menus.values()))
        if isinstance(wanted, str):
            value = next(each["value"] for each in menu["options"] if wanted in each["label"])
        elif isinstance(wanted, int):
            value = menu["options"][wanted]["value"]
        else:
            value = wanted.member if isinstance(wanted, Person) else wanted
        return await self._act(
            self.actor.select(seen.message, [value], custom_id=menu["custom_id"])
        )

    async def setting(self, name):
        """Open a page of /wordle-admin."""
        return await self.choose(await self.slash("wordle-admin"), "Change a setting", name)

    async def turn_off(self, name):
        return await self.click(await self.setting(name), "Turn off")

    async def submit(self, opened, word, **fields):
        return await self._act(self.actor.submit_modal(opened.result, {"word": word} | fields))

    async def paste(self, draft, words):
        """Give an event's draft its words."""
        form = await self.click(draft, "Paste words")
        return await self._act(self.actor.submit_modal(form.result, {"words": words}))

    async def say(self, text):
        self._env.backend.advance_clock(1)
        return await self.member.send(self.channel, text)

    async def write(self, text):
        """Send the bot a DM, and return its one answer if there is any."""
        self._env.backend.advance_clock(1)
        sent = await self.user.send_dm(text)
        answers = [each for each in self.received() if each.id > sent.id]
        assert len(answers) <= 1
        return answers[0] if answers else None

    def received(self):
        """The bot's DMs that last."""
        channel = self.user.dm_channel
        seen = [Seen(self._env, channel.id, m.id) for m in channel.history() if m.author.bot]
        return [message for message in seen if not message.private]

    async def count(self, message):
        return await self._act(self.member.context_menu(self.channel, "Count this result", message))

    async def type(self, board, *words):
        """Play words through a board's Guess button."""
        for word in words:
            seen = await self.submit(await self.click(board, "Guess"), word)
        return seen

    async def guess(self, *words):
        for word in words:
            seen = await self.slash("guess", word=word)
        return seen

    async def daily(self, score):
        """Finish today's daily with a score, where 7 is a loss."""
        await self.slash("wordle", mode="daily")
        return await self.guess(*[*MISSES[: score - 1], "stone"][:6])

    async def _act(self, action):
        self._env.backend.advance_clock(1)
        result = await action
        assert result.acknowledged
        if not result.response:
            return Seen(self._env, None, None, result)
        return Seen(self._env, result.response.channel_id, result.response.id, result)


class World:
    """One server with Alice, Bob, Cara and an admin, on 2026-01-01."""

    def __init__(self, location, timezone="UTC", tiles=False, language="en", exclude=()):
        self._language, self._exclude = language, exclude
        self.locale, self._message_content = "en-US", True
        self.location = location
        self._timezone, self._tiles = timezone, tiles

    @asynccontextmanager
    async def running(self, answers=ANSWERS):
        if not is_postgres(self.location) and not Path(self.location).exists():
            Path(self.location).write_bytes(_empty_database())
        await self._new_bot(answers)
        self.env = QuickEnv(self.bot, settle_timeout=60)
        try:
            await self.env.start()
            await self.env.settle()
            self.guild = self.env.create_guild()
            lessons.add_activity(self.env, self.guild.id)
            self.channel = self.guild.create_text_channel("general")
            self.alice, self.bob, self.cara = map(self.person, ["Alice", "Bob", "Cara"])
            self.admin = self.person("Admin", manage_guild=True)
            yield self
        finally:
            await self.env.shutdown()
            await self._stop()
        self.env.raise_errors()

    async def restart(self, answers=ANSWERS, down_until=None):
        await self._stop()
        if down_until:
            self.set_clock(down_until)
        await self._new_bot(answers)
        self.env.approved_intents = None if self._message_content else discord.Intents.none()
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    def person(self, name, **permissions):
        user, roles = self.env.create_user(name), []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return Person(self.env, user, self.guild.add_member(user, roles=roles), self.channel)

    def second_server(self, *people):
        """The same people in another server."""
        guild = self.env.create_guild("Other")
        channel = guild.create_text_channel("other")
        return [Person(self.env, p.user, guild.add_member(p.user), channel) for p in people]

    def set_clock(self, when):
        """Jump forward to a time, in UTC unless it says otherwise. The jobs then run once."""
        moment = datetime.fromisoformat(when) if isinstance(when, str) else when
        self.wait((moment.replace(tzinfo=moment.tzinfo or UTC) - self.env.now()).total_seconds())

    def wait(self, seconds):
        assert seconds >= 0
        self.env.backend.advance_clock(seconds)

    async def tick(self, when=None):
        """Let a minute pass, so that the jobs run."""
        if when:
            self.set_clock(when)
        await self.env.advance_time(60)

    def show_message_content(self, shown=True):
        self._message_content = shown
        lessons.show_message_content(self.bot, shown)

    def forbid(self, channel, **permissions):
        """Deny the bot permissions in a channel or, with none, give them all back."""
        denied = discord.Permissions(**permissions).value
        bot_id, member = self.env.backend.bot_user.id, OverwriteType.MEMBER
        self.env.backend.set_overwrite(channel.id, Overwrite(bot_id, member, deny=denied))

    def thread(self, parent, name="thread"):
        """A thread of a channel, or a post of a forum."""
        made = self.env.backend.create_thread(parent.id, name, self.admin.id)
        return next(each for each in parent.threads if each.id == made.id)

    def posts(self, channel=None):
        """The public messages of a channel."""
        channel = channel or self.channel
        seen = [Seen(self.env, channel.id, message.id) for message in channel.history()]
        return [message for message in seen if not message.private]

    def requests(self, method, fragment=""):
        return [r for r in self.env.http_requests if r.method == method and fragment in r.path]

    async def contents(self):
        return await contents(self.db.read, sqlite=not is_postgres(self.location))

    async def scalar(self, sql, *args):
        return (await self.db.read(sql, *args))[0][0]

    async def _new_bot(self, answers):
        self.db = await connect(self.location)
        library = _library(answers, self._language, tuple(self._exclude))
        self.bot = WordleBot(
            await Installation.load(self.db, Shelf(library, self._exclude), self._timezone), 1
        )
        self.bot.outbox.pausing = False
        self.bot.tree.set_translator = AsyncMock()  # Slow, and simcord shows no translated command.
        lessons.set_client_language(self.bot, lambda: self.locale)
        if not self._tiles:
            self.bot.scheduler._chores["tiles"] = Chore(partial(asyncio.sleep, 0))

    async def _stop(self):
        await self.bot.wind_down()
        await self.db.close()
