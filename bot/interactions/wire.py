"""Screens and forms as Discord takes them."""

import hashlib
import io
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import aiohttp
import discord
from discord import ButtonStyle, ComponentType, InteractionResponseType, ui

from bot.core.render.screen import Form, Menu, Picker, Screen, Upload
from bot.interactions import internals

T = TypeVar("T")
Watcher = Callable[[aiohttp.ClientResponse], Awaitable[None]]

ROW = 4
"""How many short buttons fit side by side on a phone. More than that go in threes."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_SERVER = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
TOO_LATE = 10062
THREAD_FULL = 30033
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001
THREAD_ARCHIVED = 50083
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_PRIVATE = discord.MessageFlags(ephemeral=True).value
_BUTTON, _ACTION_ROW = ComponentType.button.value, ComponentType.action_row.value


class Throttled(aiohttp.ClientError):
    """Discord will take no such request for some seconds."""

    def __init__(self, retry_after: float) -> None:
        super().__init__(f"rate limited for {retry_after:.0f} s")
        self.retry_after = retry_after


class Banned(Throttled):
    """Discord has just refused a request because it has banned this address."""


class Undelivered(Exception):
    """Discord did not take the answer to a message, so there is no way to say even that."""


def as_new(screen: Screen) -> dict[str, Any]:
    """discord.py's arguments to send a screen."""
    arguments: dict[str, Any] = {"content": screen.text}
    if screen.embeds:
        arguments["embeds"] = list(map(discord.Embed.from_dict, screen.embeds))
    if rows := _components(screen):
        arguments["view"] = internals.Rows(rows)
    if screen.upload:
        arguments["file"] = _file(screen.upload)
    return arguments


def as_edit(screen: Screen) -> dict[str, Any]:
    """discord.py's arguments to replace a message with a screen."""
    return {
        "content": screen.text,
        "embeds": list(map(discord.Embed.from_dict, screen.embeds)),
        "view": internals.Rows(rows) if (rows := _components(screen)) else None,
        "attachments": [_file(screen.upload)] if screen.upload else [],
    }


def as_modal(form: Form, opening: int) -> ui.Modal:
    """A form. Each opening has an id of its own, or a phone would show what was last typed."""
    modal = ui.Modal(title=form.title, custom_id=f"{form.target}#{opening:x}")
    if form.text:
        modal.add_item(ui.TextDisplay(form.text))
    for field in form.fields:
        line = ui.TextInput[ui.Modal](
            custom_id=field.name,
            style=discord.TextStyle.paragraph if field.is_tall else discord.TextStyle.short,
            required=bool(field.least),
            min_length=field.least or None,
            max_length=field.most,
            default=field.value or None,
        )
        modal.add_item(ui.Label(text=field.label, description=field.description, component=line))
    modal.stop()  # Or discord.py would keep it until it is submitted, which may be never.
    return modal


def reply_session(watch: Watcher) -> aiohttp.ClientSession:
    """Connections for replies alone, which need no pacing or cookies. `watch` sees responses."""
    return aiohttp.ClientSession(
        raise_for_status=watch,
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": f"DiscordBot (wordle-bot, discord.py {discord.__version__})"},
    )


async def respond(
    interaction: discord.Interaction,
    session: aiohttp.ClientSession,
    kind: InteractionResponseType,
    screen: Screen,
) -> None:
    """Answer with a private message, or with an update of the clicked one."""
    new = kind is InteractionResponseType.channel_message
    file = _file(screen.upload) if screen.upload else None
    data: dict[str, Any] = {
        "content": screen.text or "",
        "embeds": list(screen.embeds),
        "components": _components(screen),
        "allowed_mentions": {"parse": []},
    }
    if new:
        data["flags"] = _PRIVATE
    if file:
        data["attachments"] = [
            {"id": 0, "filename": file.filename, "description": file.description}
        ]
    elif not new:  # A file that the old embed used would show again without it.
        data["attachments"] = []
    await internals.respond(interaction, session, kind, data, file)


async def send(client: discord.Client, channel_id: int, once: object, screen: Screen) -> int:
    """Post a message, and return its id. Discord drops a quick repeat of the same `once`."""
    nonce = hashlib.sha256(repr((channel_id, once)).encode()).hexdigest()[:25]
    return (await client.get_partial_messageable(channel_id).send(**as_new(screen), nonce=nonce)).id


def may_be_the_picture(error: discord.HTTPException) -> bool:
    """Whether a message that was refused may be taken without its picture."""
    return error.status in (400, 403, 413) and error.code not in (ALREADY_ANSWERED, NO_ACCESS)


def may_pass(error: discord.HTTPException) -> bool:
    """Whether a failure says nothing about the request, so that a later try may work."""
    return error.status not in (400, 403, 404)


async def unless_refused(request: Awaitable[T]) -> T | None:
    """Discord's answer, or None if it will not give one."""
    try:
        return await request
    except discord.HTTPException as error:
        if may_pass(error):
            raise
        return None


def may_have_arrived(error: Exception) -> bool:
    """Whether a post failed only because it was a retry of one that Discord had taken."""
    return isinstance(error, discord.HTTPException) and error.code == ALREADY_ANSWERED


def _file(upload: Upload) -> discord.File:
    return discord.File(io.BytesIO(upload.data), upload.name, description=upload.description)


def _components(screen: Screen) -> list[dict[str, Any]]:
    rows: dict[int, list[dict[str, Any]]] = {}
    for label, target, style, disabled, row in screen.buttons:
        key = "url" if style is ButtonStyle.link else "custom_id"
        drawn = {
            "type": _BUTTON,
            "style": style.value,
            "label": label,
            key: target,
            "disabled": disabled,
        }
        rows.setdefault(row, []).append(drawn)
    return [
        {"type": _ACTION_ROW, "components": together[at : at + size]}
        for together in (*([_menu(menu)] for menu in screen.menus), *rows.values())
        for size in [ROW if len(together) <= ROW else ROW - 1]
        for at in range(0, len(together), size)
    ]


def _menu(menu: Menu | Picker) -> dict[str, Any]:
    drawn = {"custom_id": menu.target, "placeholder": menu.prompt}
    if isinstance(menu, Picker):
        among = {"channel_types": [each.value for each in menu.channels]} if menu.channels else {}
        return drawn | {"type": menu.kind.value} | among
    options = [
        {"label": label[:100], "value": value, "default": selected}
        | ({"description": note} if note else {})
        for label, value, note, selected in menu.options
    ]
    return drawn | {"type": ComponentType.string_select.value, "options": options}
