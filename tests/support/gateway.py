"""Discord's gateway on loopback: it identifies, resumes and dispatches."""

from collections import Counter, defaultdict, deque

import orjson
from aiohttp import WSMsgType, web

from tests.support import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self):
        self.sockets = {}
        self.shard_count = 1
        self.events = Counter()
        self.refusing = False
        self.closing_with = None
        self.servers = [payloads.SERVER, payloads.OTHER_SERVER]
        self.channels = 1
        self.intents = None
        self._sequence = Counter()
        self._recent = defaultdict(lambda: deque(maxlen=100))

    async def serve(self, request):
        if self.refusing:
            return web.Response(status=503)
        socket, shard = web.WebSocketResponse(compress=False), None
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            op, data = (orjson.loads(frame.data)[key] for key in ("op", "d"))
            if op == _HEARTBEAT:
                await socket.send_json({"op": _ACK})
            elif op == _IDENTIFY and self.closing_with:
                self.events["identify"] += 1
                await socket.close(code=self.closing_with)
            elif op == _IDENTIFY:
                shard = await self._identify(socket, data, f"ws://{request.host}/gateway")
            elif op == _RESUME:
                shard = await self._resume(socket, data)
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
        return socket

    async def dispatch(self, shard, event, data):
        """Send an event, or keep it for the shard's resume."""
        self._sequence[shard] += 1
        frame = {"op": _DISPATCH, "t": event, "s": self._sequence[shard], "d": data}
        self._recent[shard].append(frame)
        if shard in self.sockets:
            await self.sockets[shard].send_frame(orjson.dumps(frame), WSMsgType.TEXT)

    async def drop(self, shard=0, code=4000):
        await self.sockets.pop(shard).close(code=code)

    def shard_of(self, server_id):
        return ((server_id or 0) >> 22) % self.shard_count

    async def _identify(self, socket, data, url):
        shard, self.shard_count = data.get("shard") or (0, 1)
        self.sockets[shard], self.intents = socket, data["intents"]
        servers = [s for s in self.servers if self.shard_of(s) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APP),
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": str(shard),
            "resume_gateway_url": url,
            "shard": [shard, self.shard_count],
            "application": {"id": str(payloads.APP), "flags": 0},
        }
        await self.dispatch(shard, "READY", ready)
        for server in servers if data["intents"] & 1 else ():
            await self.dispatch(shard, "GUILD_CREATE", payloads.server(server, self.channels))
        self.events["identify"] += 1
        return shard

    async def _resume(self, socket, data):
        shard = int(data["session_id"])
        for frame in list(self._recent[shard]):
            if frame["s"] > data["seq"]:
                await socket.send_json(frame)
        self.sockets[shard] = socket
        await self.dispatch(shard, "RESUMED", {})
        self.events["resume"] += 1
        return shard
