"""Discord's API on loopback, for what simcord cannot show: a real process, and things at once."""

import asyncio
import itertools
import time
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, field

import orjson
from aiohttp import web

from bot.core.render import tiles
from tests.support import payloads
from tests.support.gateway import Gateway
from tests.support.payloads import SERVER
from tests.support.postgres import free_port
from wordlists import languages

TOKEN = "loopback.token-1234"
_MESSAGE, _DEFERRED_MESSAGE, _DEFERRED_UPDATE, _UPDATE = 4, 5, 6, 7
_PRIVATE = 64
_EPOCH = 1420070400000
_SERVER_MESSAGES = 1 << 9
DIRECT_MESSAGES = 1 << 12
LIMIT = 50
SHORT_PAGE = 150
"""Of servers. Discord can give fewer than the 200 asked for, with more to come."""

ENGLISH_TILES = tiles.every([languages.load("en")])


@dataclass
class Message:
    id: int
    data: dict = field(default_factory=dict)
    edits: int = 0

    @property
    def text(self):
        embeds = self.data.get("embeds") or []
        parts = [self.data.get("content")]
        for embed in embeds:
            parts += [embed.get("title"), embed.get("description")]
            parts += [each["value"] for each in embed.get("fields", ())]
        return "\n".join(filter(None, parts))

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & _PRIVATE)

    def button(self, label):
        buttons = [button for row in self.data["components"] for button in row["components"]]
        return next(button["custom_id"] for button in buttons if button.get("label") == label)

    def edit(self, data):
        self.data, self.edits = self.data | data, self.edits + 1

    def __contains__(self, text):
        return text in self.text


@dataclass
class Interaction:
    """One interaction. `answer` is the first message that the player would see."""

    payload: dict
    shard: int
    message: Message | None
    answer: asyncio.Future
    acknowledged: bool = False
    followups: list = field(default_factory=list)


class Loopback:
    """`faults` holds a (status, code) for each of the next callbacks to fail with.

    `channel_faults` holds a channel's (status, code, retry_after), or a future that it waits for.
    `ban` is the form that a ban of the address takes, and its seconds.
    `unasked` has the time, method and path of each request that counts towards Discord's limit.
    """

    def __init__(self, with_tiles=False, remember=True):
        self.port = free_port()
        self.gateway = Gateway()
        self.requests = Counter()
        self.faults = []
        self.channel_faults = {}
        self.unasked = []
        self.throttled = 0
        self.user_install = True
        self.commands = None
        self.commands_fault = None
        self.logins_left = 1000
        self.history = []
        self.other_histories = {}
        self.server_of = {}
        self.sees_text = True
        self.reactions = {}
        self.everyone_may = payloads.MEMBER
        self.ban = None
        self.while_banned = []
        self.messages = {}
        self.posts = {}
        self.emojis = []
        self.force_private = False
        self.refusing_emojis = False
        self.interactions = {}
        self._remember, self._dms = remember, {}
        self._ids = itertools.count((int(time.time() * 1000) - _EPOCH) << 22)
        for name in ENGLISH_TILES if with_tiles else ():
            self._add_emoji(name)

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        return self

    def busiest_second(self):
        times = [at for at, *_ in self.unasked]
        return max(
            (bisect_left(times, at + 1) - index for index, at in enumerate(times)), default=0
        )

    def was_paced(self):
        """The bot sends 40 a second. One that a stall holds up is counted with the next 40."""
        return self.busiest_second() <= 44

    async def __aexit__(self, *_):
        for shard in list(self.gateway.sockets):
            await self.gateway.drop(shard)
        await self._runner.cleanup()

    @property
    def settings(self):
        """The environment that points a bot here."""
        return {
            "DISCORD_TOKEN": TOKEN,
            "WORDLE_API_URL": f"http://127.0.0.1:{self.port}/api",
            "WORDLE_GATEWAY_URL": f"ws://127.0.0.1:{self.port}/gateway",
        }

    async def send(self, kind, user, data, on=None, server=SERVER, installed=True, **permissions):
        number = next(self._ids)
        payload = payloads.interaction(number, kind, user, data, server, installed, **permissions)
        if on:
            payload["message"] = payloads.message(on.id, on.data)
        answer = asyncio.get_running_loop().create_future()
        sent = Interaction(payload, self.gateway.shard_of(server), on, answer)
        self.interactions[payload["token"]] = sent
        await self.deliver(sent)
        return sent

    async def deliver(self, sent):
        await self.gateway.dispatch(sent.shard, "INTERACTION_CREATE", sent.payload)

    async def say(self, user, text, channel_id=payloads.CHANNEL, server=SERVER):
        """Post as a member, and return the message's id. Its event has no text."""
        message_id = (int(time.time() * 1000) - _EPOCH << 22) + next(self._ids) % 4096
        if channel_id == payloads.CHANNEL or channel_id in self.other_histories:
            history = self._history_of(channel_id)
            message_id = max([message_id, *(last + 1 for last, _ in history[-1:])])
            history.append((message_id, {"author": user, "content": text}))
        if self.gateway.intents & _SERVER_MESSAGES:
            where = {"channel_id": str(channel_id), "guild_id": str(server)}
            event = payloads.message(message_id, {"author": user}) | where
            event["member"] = payloads.member(user)
            await self.gateway.dispatch(self.gateway.shard_of(server), "MESSAGE_CREATE", event)
        return message_id

    async def write(self, user, text):
        """Send the bot a DM, whose channel has its user's id, and return the event."""
        assert self.gateway.intents & DIRECT_MESSAGES
        event = payloads.message(next(self._ids), {"author": user, "content": text})
        event["channel_id"] = str(user)
        await self.gateway.dispatch(0, "MESSAGE_CREATE", event)
        return event

    async def type(self, user, text):
        """The same, and return the bot's answer."""
        answer = self._dms[user] = asyncio.get_running_loop().create_future()
        await self.write(user, text)
        async with asyncio.timeout(30):
            return await answer

    async def answer(self, sent):
        async with asyncio.timeout(30):
            return await sent.answer

    async def start_slash(self, user, name, /, server=SERVER, installed=True, **options):
        may = {key: options.pop(key) for key in ("may", "bot_may", "channel_id") if key in options}
        return await self.send(
            2, user, payloads.command(name, options), None, server, installed, **may
        )

    async def slash(self, user, name, /, **options):
        return await self.answer(await self.start_slash(user, name, **options))

    async def click(self, user, message, label, **where):
        data = {"custom_id": message.button(label), "component_type": 2}
        return await self.answer(await self.send(3, user, data, message, **where))

    async def submit(self, user, message, modal, word, field="word", **where):
        data = payloads.modal(modal.data["custom_id"], word, field)
        return await self.answer(await self.send(5, user, data, message, **where))

    async def _handle(self, request):
        _, root, *path = request.path.split("/")
        if root == "gateway":
            return await self.gateway.serve(request)
        body = await _body(request)
        self.requests[request.method, path[0]] += 1
        if self.ban:
            self.while_banned.append(path[0])
            return _banned(*self.ban)
        if path[0] == "interactions":
            return self._callback(path[2], body, "with_response" in request.query)
        sent = self.interactions.get(path[2]) if path[0] == "webhooks" else None
        if not (sent and (request.method == "POST" or not sent.answer.done())):
            self.unasked.append((time.monotonic(), request.method, "/".join(path)))
            if len(self.unasked) > LIMIT and self.unasked[-1][0] - self.unasked[-LIMIT - 1][0] < 1:
                return self._fault(429, 0, 1, everywhere=True)
        if path[0] == "webhooks":
            return self._webhook(request.method, sent, body) if sent else self._fault(404, 10015)
        if path[0] == "channels" and (fault := self.channel_faults.get(int(path[1]))):
            return self._fault(*(await asyncio.shield(fault) if asyncio.isfuture(fault) else fault))
        if path[-1] == "commands" and self.commands_fault:
            return self._fault(*self.commands_fault)
        if path[-1] == "commands" and not self.user_install and 1 in body[0]["integration_types"]:
            return self._fault(400, 50035)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if self.refusing_emojis and path[-1] == "emojis":
            return _json({"code": 50013, "message": "Missing Permissions"}, 403)
        return _json(self._rest(request.method, path, body, request.query))

    def _fault(self, status, code, retry_after=0.05, everywhere=False):
        self.throttled += status == 429
        said = {"code": code, "message": "injected", "retry_after": retry_after}
        return _json(said | {"global": everywhere}, status)

    def _callback(self, token, body, with_response):
        if self.faults:
            return self._fault(*self.faults.pop(0))
        sent, kind, data = self.interactions.get(token), body["type"], body.get("data", {})
        if not sent or sent.acknowledged:
            return _json({"code": 40060, "message": "already acknowledged"}, 400)
        sent.acknowledged = True
        if kind == _UPDATE:
            sent.message.edit(data)
        elif kind != _DEFERRED_UPDATE:
            flags = {"flags": _PRIVATE} if self.force_private else {}
            sent.message = Message(next(self._ids), data | flags)
            if not sent.message.private:
                self.messages[sent.message.id] = sent.message
        if kind not in (_DEFERRED_MESSAGE, _DEFERRED_UPDATE):
            _resolve(sent.answer, sent.message)
            if not self._remember:
                del self.interactions[token]
        if not with_response:
            return web.Response(status=204)
        described = {
            "id": sent.payload["id"],
            "response_message_id": str(sent.message.id),
            "response_message_ephemeral": sent.message.private,
        }
        resource = {"type": kind}
        if kind in (_MESSAGE, _UPDATE):
            resource["message"] = payloads.message(sent.message.id, sent.message.data)
        return _json({"interaction": described, "resource": resource})

    def _webhook(self, method, sent, body):
        if method == "POST":
            message = Message(next(self._ids), body)
            sent.followups.append(message)
        else:
            message = sent.message
            message.edit(body or {})
        _resolve(sent.answer, message)
        return _json(payloads.message(message.id, message.data))

    def _rest(self, method, path, body, query):
        match method, *path:
            case "GET", "users", "@me":
                return payloads.user(payloads.APP)
            case "GET", "oauth2", "applications", "@me":
                return payloads.application(self.sees_text)
            case "GET", "gateway", "bot":
                limit = {
                    "total": 1000,
                    "remaining": self.logins_left,
                    "reset_after": 86_400_000,
                    "max_concurrency": 1,
                }
                url = self.settings["WORDLE_GATEWAY_URL"]
                return {"url": url, "shards": 1, "session_start_limit": limit}
            case "PUT", "applications", _, "commands":
                self.commands = body
                return []
            case "GET", "users", "@me", "guilds":
                after, servers = int(query.get("after", 0)), sorted(self.gateway.servers)
                return [
                    {"id": str(each), "name": "Server"}
                    for each in servers[bisect_right(servers, after) :][:SHORT_PAGE]
                ]
            case "GET", "channels", channel_id:
                server_id = self.server_of.get(int(channel_id), SERVER)
                return payloads.channel(channel_id) | {"guild_id": str(server_id)}
            case "GET", "guilds", server_id:
                return payloads.server(server_id, channels=0, everyone=self.everyone_may)
            case "GET", "guilds", _, "members", "search":
                return []
            case "GET", "guilds", _, "members", user_id:
                return payloads.member(user_id)
            case "GET", "channels", channel_id, "messages" if "after" not in query:
                return [payloads.message(*each) for each in self._history_of(channel_id)[-1:]]
            case "GET", "channels", channel_id, "messages":
                history = self._history_of(channel_id)
                first = bisect_right(history, int(query["after"]), key=lambda each: each[0])
                return [payloads.message(*each) for each in history[first : first + 100][::-1]]
            case "GET", "applications", _, "emojis":
                return {"items": self.emojis}
            case "POST", "applications", _, "emojis":
                return self._add_emoji(body["name"])
            case "POST", "users", "@me", "channels":
                user = payloads.user(body["recipient_id"])
                return {"id": user["id"], "type": 1, "recipients": [user]}
            case "POST", "channels", channel_id, "messages":
                post = self.posts.setdefault(body["nonce"], Message(next(self._ids), body))
                self.messages[post.id] = post
                if awaited := self._dms.pop(int(channel_id), None):
                    _resolve(awaited, post)
                return payloads.message(post.id, post.data)
            case "PUT", "channels", _, "messages", message_id, "reactions", emoji, "@me":
                self.reactions[int(message_id)] = emoji
                return {}
            case "PATCH", "channels", _, "messages", message_id:
                self.messages.setdefault(int(message_id), Message(int(message_id))).edit(body)
                return payloads.message(message_id, body)
            case "POST", "channels", channel_id, "threads":
                return payloads.thread(next(self._ids), channel_id)
            case "POST", "guilds", _, "roles":
                return {"id": str(next(self._ids)), "name": body["name"]}
            case "PUT" | "DELETE", "channels" | "guilds", *_:
                return {}
        raise web.HTTPNotFound

    def _history_of(self, channel_id):
        return self.other_histories.get(int(channel_id), self.history)

    def _add_emoji(self, name):
        self.emojis.append({"id": str(next(self._ids)), "name": name})
        return self.emojis[-1]


async def _body(request):
    if request.content_type.startswith("multipart/"):
        # aiohttp's own reader takes over a millisecond, which a benchmark would count as the bot's.
        form = await request.content.read()
        return orjson.loads(form.partition(b"\r\n\r\n")[2].partition(b"\r\n--")[0])
    return orjson.loads(await request.read() or b"null")


def _json(data, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=orjson.dumps(data), status=status, headers=headers)


def _banned(form, seconds):
    said = {"code": 0, "message": "You are being blocked from accessing our API temporarily."}
    response = {
        "html": lambda: web.Response(
            text="<h1>Error 1015</h1>", content_type="text/html", status=429
        ),
        "json": lambda: web.json_response(said, status=429),
        "json via a proxy": lambda: _json(said, 429),
    }[form]()
    response.headers["Retry-After"] = str(seconds)
    return response


def _resolve(future, message):
    if not future.done():
        future.set_result(message)
