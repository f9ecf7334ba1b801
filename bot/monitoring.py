"""/healthz and /metrics."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client as prometheus
from aiohttp import web

from bot.client import WordleBot
from bot.clock import now
from bot.config import Address, ConfigError
from bot.outbox.command_sync import are_registered
from storage.database import StorageError
from storage.queries import meta, outbox

PROBE_TIMEOUT = 3.0
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


@asynccontextmanager
async def serving(bot: WordleBot, address: Address) -> AsyncIterator[None]:
    """Serve both routes for a while."""
    registry, db = _measure(bot), bot.kit.installation.db
    backlog = prometheus.Gauge("wordle_outbox_backlog", "Jobs that are due", registry=registry)

    async def health(_: web.Request) -> web.Response:
        parts = {"gateway": bot.is_connected(), **await _probe(bot)}
        report = {part: "ok" if working else "down" for part, working in parts.items()}
        return web.json_response(report, status=200 if all(parts.values()) else 503)

    async def metrics(_: web.Request) -> web.Response:
        try:
            backlog.set(await asyncio.wait_for(outbox.backlog(db, now()), PROBE_TIMEOUT))
        except (StorageError, TimeoutError):
            backlog.set(math.nan)
        headers = {"Content-Type": prometheus.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus.generate_latest(registry), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise ConfigError(f"Cannot listen on {address}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()


async def _probe(bot: WordleBot) -> dict[str, bool]:
    """It makes a real write, because a full disk or a locked database still answers reads."""
    db = bot.kit.installation.db
    try:
        async with asyncio.timeout(PROBE_TIMEOUT):
            await db.write(meta.put("health checked at", str(now())))
            registered = await are_registered(bot, db)
    except (StorageError, TimeoutError):
        return {"database": False}
    return {"database": True} if registered else {"database": True, "commands": False}


def _measure(bot: WordleBot) -> prometheus.CollectorRegistry:
    registry = prometheus.CollectorRegistry()
    prometheus.ProcessCollector(registry=registry)
    handled = prometheus.Counter(
        "wordle_interactions", "Interactions handled", ["name", "outcome"], registry=registry
    )
    seconds = prometheus.Histogram(
        "wordle_interaction_seconds",
        "Time from an interaction's arrival to the end of its reply",
        ["name"],
        buckets=_BUCKETS,
        registry=registry,
    )
    for name, meaning, read in (
        ("wordle_gateway_up", "1 if every shard is connected", bot.is_connected),
        ("wordle_gateway_latency_seconds", "The mean heartbeat round trip", lambda: bot.latency),
        ("wordle_servers", "Servers on this process's shards", lambda: bot.servers),
    ):
        prometheus.Gauge(name, meaning, registry=registry).set_function(read)

    def observe(name: str, outcome: str, duration: float) -> None:
        handled.labels(name, outcome).inc()
        seconds.labels(name).observe(duration)

    bot.boundary.observers.append(observe)
    throttled = prometheus.Counter(
        "wordle_rate_limited", "Answers of 429 from Discord", registry=registry
    )
    bot.pace.on_throttle = throttled.inc
    return registry
