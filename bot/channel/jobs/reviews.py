"""Reviewing a day's wins for its recap, a few at a time."""

import logging

from bot.channel.service import reviews
from bot.clock import now
from bot.interactions.kit import Kit
from engine.words import Refusal
from model.jobs import Again, Job
from model.servers import Day

log = logging.getLogger(__name__)


async def send(kit: Kit, job: Job) -> Again | None:
    """If the analyst cannot be had, the recap does without."""
    db, day = kit.installation.db, Day(*job[1:])
    if not (games := await reviews.next_games(db, day)):
        await reviews.hand_over(db, day, now())
        return None
    try:
        await reviews.store(db, {game.id: await kit.review(game) for game in games})
    except Refusal as refusal:
        log.info("The recap of server %d has no skill or luck: %s", day.server_id, refusal)
        return None
    return Again(now())
