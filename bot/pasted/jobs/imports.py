"""Reading a channel from its first message, and then following it."""

from bot.clock import now
from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.outbox import delivery
from bot.outbox.queue import Hindered
from bot.pasted.jobs import history
from bot.pasted.jobs.history import Unread
from bot.pasted.jobs.reading import Reader, can_see_text, is_blank, is_only_talk
from bot.pasted.render import imports as pages
from bot.pasted.service import following, report
from bot.pasted.service.roster import Roster
from engine.text import _
from locales import using
from model.cards import Posting
from model.imports import Bookmark, Import
from model.jobs import Again, Job
from model.servers import Problem

PAGES_A_RUN = 120
RUN_TIME = 5.0


async def send(kit: Kit, job: Job) -> Again | None:
    """Read on for a few seconds, and show how far that got."""
    db = kit.installation.db
    if not (before := await following.under_way(db, job.subject, int(job.series))):
        return None
    try:
        with delivery.hindrances(Problem.CANNOT_READ):
            state = await (_read_on if before.noticed else _give_notice)(kit, before)
    except Hindered as hindered:
        await following.note_problem(db, before, hindered.problem, now())
        await _report(kit, before)
        raise
    if before.problem or not before.caught_up:
        await _report(kit, before)
    return Again(following.next_look(state, now()))


async def _read_on(kit: Kit, state: Import) -> Import | None:
    """The state reached, or None if it has been changed meanwhile or there is more to read."""
    db, began = kit.installation.db, now()
    places = await history.unread(kit.client, state, await following.bookmarks(db, state))
    if not places:
        return await following.catch_up(db, state, now())
    sought, known = await following.sought(db, state), None
    for number in range(PAGES_A_RUN):
        place = places.pop(0)
        page = await history.page(kit.client, state, place)
        if not number and any(map(is_blank, page)) and not await can_see_text(kit.client):
            raise Hindered(Problem.NO_MESSAGE_CONTENT)
        # A large server's names take a while to load, and most of what is posted needs none.
        if not (known or (state.caught_up and is_only_talk(page, sought))):
            known = await Roster.load(db, state.server_id, sought)
        reached = Bookmark(place.channel_id, page[-1].id if page else place.newest)
        roster = known or Roster({})
        messages = await Reader(kit, state.server_id, roster).read(page)
        taken = await following.take(kit.installation, state, reached, messages, roster, now())
        if reached.message_id < place.newest:
            places.insert(0, Unread(*reached, place.newest))
        if taken and not places:
            return await following.catch_up(db, taken, now())
        if not taken or abs(now() - began) > RUN_TIME:
            break
        state = taken
    return None


async def _give_notice(kit: Kit, state: Import) -> Import | None:
    with using(await kit.installation.language_in(state.server_id)):
        screen, title = pages.channel_notice(), _("Daily games")
    with delivery.hindrances(Problem.CANNOT_POST):
        if state.forum:
            forum = await history.forum(kit.client, state)
            await forum.create_thread(name=title, **wire.as_new(screen))
        else:
            await delivery.send(kit, state.channel_id, "notice", screen)
    return await following.note_notice(kit.installation.db, state)


async def _report(kit: Kit, state: Import) -> None:
    """Redraw the admin's private message, while its token lasts."""
    posting = Posting(state.channel_id, False, 1, state.token, state.token_at)
    if posting.live_token(now()):
        view = await report.state(kit.installation.db, state.server_id, state.channel_id)
        with using(state.locale):
            screen = pages.state(view)
        await delivery.keep_up(posting, delivery.edit(kit, posting, screen))
