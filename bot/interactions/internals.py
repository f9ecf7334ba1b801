"""Every use of what discord.py does not document. Importing this fails if any of it is gone.

Python would not say so by itself: setting or overriding a name that nothing reads is no error, and
a bot that was meant for a stand-in would then reach the real Discord.
"""

import logging
from collections import UserString
from typing import Any, NamedTuple, cast

import aiohttp
import discord
import orjson
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route
from discord.state import ConnectionState
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

USED = {
    Route: ["BASE"],
    DiscordWebSocket: ["DEFAULT_GATEWAY"],
    HTTPClient: ["request", "get_bot_gateway", "get_member", "add_role", "remove_role"],
    AsyncWebhookAdapter: ["request"],
    ConnectionState: ["parse_message_create", "parse_message_update"],
    discord.Client: ["dispatch"],
    discord.VoiceClient: ["warn_nacl", "warn_dave"],
    discord.app_commands.Command: ["to_dict"],
    discord.ui.View: ["to_components"],
}
if _gone := [f"{of.__name__}.{name}" for of in USED for name in USED[of] if not hasattr(of, name)]:
    raise ImportError(
        f"discord.py {discord.__version__} has no {', '.join(_gone)}. "
        "Install the version in requirements.txt."
    )

ORIGINAL = cast(int, UserString("@original"))
"""Discord's name for the message of a token's own interaction. discord.py escapes a str's @."""

_BYTES = "application/octet-stream"
_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)

# The bot has no voice, and interactions need no intent, so these warnings would only mislead.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
logging.getLogger("discord.state").addFilter(lambda record: "Guilds intent" not in str(record.msg))


class Rows(discord.ui.View):
    """Components that are only drawn. Clicks are routed by custom_id, so nothing is kept."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # Or discord.py would store it.

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


class Sign(NamedTuple):
    """That a message was posted, perhaps by a bot. It `opens_post` if it is the first of one."""

    server_id: int
    channel_id: int
    opens_post: bool
    bot_id: int | None


class Direct(NamedTuple):
    """What a person has written to the bot in a DM."""

    id: int
    channel_id: int
    author_id: int
    name: str
    text: str


class Client(discord.AutoShardedClient):
    """A client that sees each interaction as it arrives, before any task is made for it.

    Of a server's message it takes only where it was posted and by whom. It builds no object of any,
    and ignores edits.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._connection.parsers.update(MESSAGE_CREATE=self._heard, MESSAGE_UPDATE=lambda _: None)

    def hear(self, sign: Sign) -> None:
        """Called for each message in a server, while the client asks for those."""

    def hear_directly(self, message: Direct) -> None:
        """Called for each message from a person in a DM."""

    def ask_for_messages(self, wanted: bool) -> None:
        """Change the intent with which shards identify from now on."""
        self._connection._intents.guild_messages = wanted

    def _heard(self, data: Any) -> None:
        author, place = data["author"], data["channel_id"]
        if server_id := data.get("guild_id"):
            bot_id = int(author["id"]) if author.get("bot") else None
            self.hear(Sign(int(server_id), int(place), place == data["id"], bot_id))
        elif not author.get("bot") and data["type"] in _WRITTEN:
            name = author.get("global_name") or author["username"]
            self.hear_directly(
                Direct(int(data["id"]), int(place), int(author["id"]), name, data["content"])
            )

    def admit(self, interaction: discord.Interaction) -> bool:
        """Whether `on_interaction` is to have it."""
        return True

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event != "interaction" or self.admit(args[0]):
            super().dispatch(event, *args, **kwargs)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Have every client in this process use a stand-in for Discord."""
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


async def advised_shards(client: discord.Client) -> int:
    """How many shards Discord would have the bot run."""
    return (await client.http.get_bot_gateway())[0]


def describe(tree: discord.app_commands.CommandTree) -> list[dict[str, Any]]:
    """The commands as Discord takes them."""
    return [command.to_dict(tree) for command in tree.get_commands()]


async def respond(
    interaction: discord.Interaction,
    session: aiohttp.ClientSession,
    kind: discord.InteractionResponseType,
    data: dict[str, Any],
    file: discord.File | None,
) -> None:
    """Answer without asking for the message back and parsing it, which a board has no use for."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    payload, request = {"type": kind.value, "data": data}, async_context.get().request
    if file:
        parts: list[dict[str, Any]] = [
            {"name": "payload_json", "value": orjson.dumps(payload).decode()},
            {
                "name": "files[0]",
                "value": file.fp,
                "filename": file.filename,
                "content_type": _BYTES,
            },
        ]
        await request(route, session, multipart=parts, files=[file])
    else:
        await request(route, session, payload=payload)


async def get_member(client: discord.Client, server_id: int, user_id: int) -> Any:
    """Ask for a member. The public way needs the server, which the bot does not keep."""
    return await client.http.get_member(server_id, user_id)


async def set_role(
    client: discord.Client, server_id: int, user_id: int, role_id: int, *, holds: bool
) -> None:
    """Give or take a role, likewise."""
    change = client.http.add_role if holds else client.http.remove_role
    await change(server_id, user_id, role_id, reason="Wordle season")


async def search_members(client: discord.Client, server_id: int, name: str) -> Any:
    """The members whose names begin so, as JSON. discord.py has this only over the gateway."""
    route = Route("GET", "/guilds/{guild_id}/members/search", guild_id=server_id)
    return await client.http.request(route, params={"query": name[:32], "limit": 100})
