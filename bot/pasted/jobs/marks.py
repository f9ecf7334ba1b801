"""Reacting to a paste."""

import discord

from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.outbox import delivery
from bot.pasted.render.imports import COUNTED, REFUSED
from bot.pasted.service import following, marks
from model.imports import Mark, Verdict
from model.jobs import Job

_NO_PERMISSION = 50013


async def send(kit: Kit, job: Job) -> None:
    """Discord is asked once. The result counts with or without its mark."""
    db, mark = kit.installation.db, Mark.of(job)
    if not (followed := await following.under_way(db, mark.server_id, mark.channel_id)):
        return
    message = delivery.message_at(kit.client, mark.place_id, mark.message_id)
    try:
        if mark.verdict is not Verdict.NO_LONGER_REFUSED:
            await message.add_reaction(COUNTED if mark.verdict is Verdict.COUNTED else REFUSED)
            await marks.note(db, followed, refused=False)
        elif kit.client.user:
            await message.remove_reaction(REFUSED, kit.client.user)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        if error.code == _NO_PERMISSION:
            await marks.note(db, followed, refused=True)
