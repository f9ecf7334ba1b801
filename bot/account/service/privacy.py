"""Exporting and deleting a player's data, and expiring what is kept only briefly."""

import gzip
import io
from collections.abc import AsyncIterator
from datetime import UTC
from math import inf

import orjson

from bot.core.service import repeats, tombstones
from bot.core.service.visit import Caller, Visit, visiting
from engine.calendar import DAY, closed_everywhere, live_puzzles, puzzle_at
from engine.text import _
from engine.words import Refusal
from model.cards import TOKEN_LIFE
from model.servers import NO_SERVER
from storage.database import Database
from storage.queries import aliases, cards, claims, events, games, posts, privacy, rounds, servers

MAX_PLAIN = 8 << 20
"""A larger export is compressed, as is one that Discord would not take."""

_CARDS_KEPT = 4
_DRAFT_LIFE = DAY
_ROUND_PUT_OFF = 7 * DAY


async def export(caller: Caller, size_limit: int) -> tuple[str, bytes]:
    """A file's name and contents: all of the caller's data as JSON, compressed if it must be."""
    plain, packed, room = io.BytesIO(), io.BytesIO(), min(size_limit, MAX_PLAIN)
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as packer:
        async for piece in _as_json(caller):
            packer.write(piece)
            if plain.tell() <= room:
                plain.write(piece)
    if plain.tell() <= room:
        return "wordle-data.json", plain.getvalue()
    if packed.tell() > size_limit:
        raise Refusal(_("Your data is too large for Discord to send here. Ask the bot's operator."))
    return "wordle-data.json.gz", packed.getvalue()


async def _as_json(caller: Caller) -> AsyncIterator[bytes]:
    note = _("Times are seconds since 1970 (UTC). The words of unfinished games are left out.")
    yield b'{"note": ' + orjson.dumps(note)
    for table in privacy.EXPORTED:
        yield f',\n"{table}": ['.encode()
        separator = b"\n"
        async for page in privacy.export(caller.installation.db, caller.id, table):
            yield separator + b",\n".join(map(orjson.dumps, page))
            separator = b",\n"
        yield b"]"
    yield b"}\n"


@visiting
async def delete(visit: Visit) -> None:
    """Remove all of the caller's data, leaving only tombstones."""
    db, secret, me, now = visit.db, visit.installation.secret, visit.player.id, visit.now
    live = live_puzzles(now)
    visit.claim_player()
    for game in await games.on_puzzles(db, me, live[0] - 1, live[-1]):
        if game.puzzle and not game.is_untouched and now < closed_everywhere(game.puzzle):
            tried = tombstones.daily(secret, me, game.series, game.puzzle)
            visit.writes.append(privacy.bury(tried, closed_everywhere(game.puzzle)))
        elif game.is_untouched:  # A guess that lands on it meanwhile makes this visit start again.
            visit.writes.append(games.discard(game))
    for match_id, closes_at in await privacy.open_challenges(db, me):
        visit.writes.append(privacy.bury(tombstones.challenge(secret, me, match_id), closes_at))
    for entered in await rounds.entered(db, me):
        tried = tombstones.event_round(secret, me, entered.id)
        visit.writes.append(privacy.bury(tried, entered.closes_at + _ROUND_PUT_OFF))
    for server_id in await servers.hiding(db, me):
        hidden = tombstones.hidden(secret, me, server_id)
        visit.writes += [servers.unhide(server_id, me), privacy.bury(hidden, inf, server_id)]
    for result in await claims.struck(db, me):
        visit.writes.append(privacy.bury(tombstones.struck(secret, me, *result), inf))
    for server_id, name in await _names(visit):
        visit.writes += aliases.forget_unplaced(server_id, name)
        visit.writes.append(privacy.bury(tombstones.name(secret, server_id, name), inf))
    visit.writes += [privacy.bury(tombstones.unwilling(secret, me), inf), *privacy.delete(me, now)]
    await visit.commit()
    await db.scrub()


async def _names(visit: Visit) -> set[tuple[int, str]]:
    """Each (server, name) by which a recap may mean the caller."""
    known = await aliases.of_player(visit.db, visit.player.id)
    known.add((visit.server.id, visit.caller.name))
    return {(server_id, name) for server_id, name in known if server_id != NO_SERVER}


async def expire(db: Database, now: float) -> None:
    """Drop old tombstones and drafts, dead tokens, and cards that will not be edited again."""
    old_cards = cards.drop_before(puzzle_at(now, UTC) - _CARDS_KEPT)
    old_posts = posts.expire(now - repeats.FRESH)
    old_drafts = events.expire_drafts(now - _DRAFT_LIFE)
    await db.write(*privacy.expire(now, now - TOKEN_LIFE), old_cards, old_posts, old_drafts)
