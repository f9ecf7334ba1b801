"""Making an event, starting it, and ending it early."""

import asyncio
import re
from typing import NamedTuple

from bot.core.service import tombstones
from bot.core.service.installation import Installation
from bot.core.service.visit import Caller, Visit, visiting
from bot.events.service import clock
from bot.play.service import entering
from engine.calendar import DAY
from engine.text import _, later
from engine.words import Refusal
from locales import using
from model.cards import Posting
from model.events import Event, Phase, Round
from model.jobs import Kind
from storage.queries import cards, events, outbox, servers
from wordlists import packs
from wordlists.packs import Pack

MAX_NAME = 60
DAYS, QUICK_ROUNDS = 7, 5
"""How many rounds there are by default."""

ONE_AT_A_TIME = later("This server has an event under way, and can have only one at a time.")
_EVERY = re.compile(
    r"(?:every|each)? *(\d{0,6}) *(m|min\w*|мин\w*|h|hrs?|hours?|d|days?|daily|)\.?"
)


class Request(NamedTuple):
    """The options of /wordle-event, but for its pack."""

    name: str | None = None
    rounds: int | None = None
    every: str | None = None
    language: str | None = None


class Draft(NamedTuple):
    """An event that has not begun, and what was understood of its pack.

    `free_lengths` are those of its words at which the language has no dictionary.
    """

    event: Event
    pack: Pack | None
    free_lengths: list[int]
    now: float


class Running(NamedTuple):
    """An event under way, as an admin sees it: where its card is, or why there is none."""

    round: Round
    card: Posting | None
    problem: str | None


def parse_every(text: str) -> int:
    """A round's seconds."""
    typed = text.strip().casefold()
    if typed in (_("Day").casefold(), _("daily").casefold(), _("Each day").casefold()):
        return int(DAY)
    if typed and (found := _EVERY.fullmatch(typed)) and (found[1] or found[2]):
        seconds = int(found[1] or 1) * {"h": 3600, "d": int(DAY)}.get(found[2][:1], 60)
        if 0 < seconds <= DAY:
            return seconds
    raise Refusal(_("`every` is `day`, or a number of minutes from 1 to 1440, such as `5`."))


async def under_way(caller: Caller) -> Round | None:
    """The open round of the server's event, if it has one."""
    if not (latest := await events.latest(caller.installation.db, caller.server_id)):
        return None
    last = (await clock.settle(caller.installation, latest.id, caller.at))[-1]
    return last if last.is_open else None


async def look_after(caller: Caller, last: Round) -> Running:
    """How an event's card is faring. Looking has it tried again."""
    db, server_id = caller.installation.db, caller.server_id
    hindered = {kind: why for kind, why, _where in await outbox.problems(db, server_id)}
    shown = await cards.get(db, last.event.job(Kind.EVENT))
    await db.write(outbox.retry(server_id, caller.at), events.redraw_running(server_id, caller.at))
    return Running(last, shown.posting if shown else None, hindered.get(Kind.EVENT))


async def draft(caller: Caller, request: Request, file: tuple[str, bytes] | None) -> Draft:
    """Make a draft, in place of the caller's last. A `file` is a pack's name and contents."""
    installation = caller.installation
    voice = await installation.language_in(caller.server_id)
    library = installation.shelf[request.language or voice]
    with using(voice):
        name = " ".join((request.name or "").split()) or _("Wordle event")
    if packs.words_in(name, library.language) & library.refused():
        raise Refusal(_(packs.UNPRINTABLE))
    every = parse_every(request.every or "day")
    event = Event(
        id=caller.interaction_id,
        server_id=caller.server_id,
        channel_id=caller.channel_id,
        name=name,
        language=library.language.code,
        rounds=request.rounds or (DAYS if every == DAY else QUICK_ROUNDS),
        every=every,
        host=tombstones.host(installation.secret, caller.id, caller.server_id),
        changed_at=caller.at,
    )
    pack = None
    if file:
        text = await asyncio.to_thread(packs.text_of, file[1])
        pack = await _read(installation, event, text, file[0])
        event = event._replace(words=len(pack.words))
    await installation.db.write(
        servers.see(caller.server_id, caller.at),
        *events.draft(event),
        *events.set_pack(event.id, pack.words if pack else ()),
    )
    return _describe(caller, event, pack)


@visiting
async def paste(visit: Visit, event_id: int, text: str) -> Draft:
    """Replace a draft's pack. Text that cannot be used does not, and the form offers it again."""
    event = await _own_draft(visit, event_id)
    try:
        pack = await _read(visit.installation, event, text)
    except Refusal:
        visit.writes.append(events.change(event, refused=text))
        await visit.commit()
        raise
    if pack.words:
        visit.writes.append(events.change(event, words=len(pack.words), refused=None))
        visit.writes += events.set_pack(event.id, pack.words)
    else:
        visit.writes.append(events.change(event, refused=text))
    return _describe(visit.caller, event._replace(words=len(pack.words)), pack)


async def refused_paste(caller: Caller, event_id: int) -> str:
    """What the form for a draft's words is to open with."""
    return await events.refused_paste(caller.installation.db, event_id)


@visiting
async def start(visit: Visit, event_id: int) -> Round:
    """Open a draft's first round. Its card follows."""
    event = await _own_draft(visit, event_id)
    if await under_way(visit.caller):
        raise Refusal(_(ONE_AT_A_TIME))
    if not event.playable_rounds:
        raise Refusal(_(packs.NO_WORDS))
    first, writes = await clock.start(visit.installation, event, visit.now)
    visit.writes += writes
    return first


@visiting
async def end(visit: Visit, event_id: int, *, confirmed: bool) -> None:
    """Check that an event is under way and, once its end is confirmed, end it."""
    last = await _open_round(visit, event_id)
    if confirmed:
        visit.writes += clock.end(last, visit.now)


@visiting
async def move(visit: Visit, event_id: int) -> Event:
    """Make the caller's channel that of an event's card and finale."""
    event = (await _open_round(visit, event_id)).event
    visit.writes.append(events.change(event, channel_id=visit.caller.channel_id))
    return event


async def _open_round(visit: Visit, event_id: int) -> Round:
    last = (await clock.here(visit, event_id))[-1]
    if not last.is_open:
        raise Refusal(_(clock.OVER))
    return last


async def _own_draft(visit: Visit, event_id: int) -> Event:
    event = await events.get(visit.db, event_id)
    if event and event.phase is not Phase.DRAFT:
        raise Refusal(_("That event has already begun."))
    if not (event and entering.is_host(visit, event)):
        raise Refusal(
            _("That draft has expired, or you have made a newer one. Use /wordle-event again.")
        )
    return event


async def _read(installation: Installation, event: Event, text: str, *titles: str) -> Pack:
    shelf = installation.shelf
    return await asyncio.to_thread(packs.read, text, shelf, event.language, (event.name, *titles))


def _describe(caller: Caller, event: Event, pack: Pack | None) -> Draft:
    library = caller.installation.shelf[event.language]
    lengths = sorted({len(word.letters) for word in pack.words}) if pack else []
    return Draft(event, pack, [n for n in lengths if not library.has_words(n)], caller.at)
