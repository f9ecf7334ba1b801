"""A card ends up showing the truth, in whatever order its drawings land."""

from datetime import timedelta

import pytest

from bot.account.service import privacy
from bot.channel.jobs import today
from bot.interactions.exchange import Exchange
from bot.matches import jobs as matches
from bot.matches.service import coop
from bot.outbox import cards, delivery
from bot.play.service import solo
from model.jobs import Job, Kind
from model.servers import Day
from storage.queries import outbox
from tests.support.company import caller, recaps


@pytest.mark.parametrize("command", ["today", "coop"])
async def test_an_edit_that_a_click_overtakes_is_put_right(world, monkeypatch, command):
    card = await world.alice.slash(command)
    (job,) = await world.db.read("SELECT kind, subject, series, puzzle FROM cards")
    job, edit, overtaken = Job(*job), delivery.edit, []
    made = (
        today.card(world.bot.kit, Day(*job[1:]))
        if command == "today"
        else matches.card(world.bot.kit, job.subject)
    )

    async def late(kit, posting, screen):
        """Another guess is drawn and recorded while this edit is on its way."""
        if not overtaken:
            overtaken.append(screen)
            await guess(world.bob, "build")
            await cards.refresh(kit, made)
        return await edit(kit, posting, screen)

    async def guess(person, word):
        if command == "today":
            await solo.guess(caller(world, person), word)
        else:
            await coop.guess(caller(world, person), job.subject, word)

    monkeypatch.setattr(delivery, "edit", late)
    await guess(world.alice, "crane")
    await world.tick()
    assert "Bob" not in str(overtaken[0])
    assert "Bob" in card


async def test_a_click_that_lands_after_a_newer_edit_is_put_right(world, monkeypatch):
    card, update = await world.alice.slash("coop"), Exchange.update
    match_id = await world.scalar("SELECT id FROM matches")

    async def late(x, screen):
        await coop.guess(caller(world, world.bob), match_id, "build")
        await cards.refresh(x.kit, matches.card(x.kit, match_id))
        await world.db.write(outbox.cancel(Kind.CARD, match_id))  # Its job has run.
        await update(x, screen)

    monkeypatch.setattr(Exchange, "update", late)
    await world.cara.click(card, "My view")
    assert "BUILD · Bob" in card


async def test_a_card_is_not_edited_for_a_change_that_it_does_not_show(world):
    await world.alice.slash("today")
    await world.bob.slash("settings", public=False)
    await world.bob.daily(3)
    await world.alice.slash("wordle", language="es", guess="QUIT")
    await world.tick()
    assert world.requests("PATCH") == []


async def test_old_days_cards_are_forgotten_and_a_matchs_is_kept(world):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    await world.alice.daily(2)
    await world.alice.slash("coop")
    await world.tick("2026-01-02 09:00")
    assert await world.scalar("SELECT COUNT(*) FROM cards") == 3
    for _ in range(3):
        await world.tick(world.env.now() + timedelta(days=5))
    assert [kind for (kind,) in await world.db.read("SELECT kind FROM cards")] == ["card"]


async def test_a_change_made_as_a_card_is_first_posted_reaches_it(world, monkeypatch):
    await world.alice.daily(1)
    send = delivery.send

    async def meanwhile(*arguments):
        await privacy.delete(caller(world, world.alice))
        return await send(*arguments)

    monkeypatch.setattr(delivery, "send", meanwhile)
    await world.admin.slash("wordle-admin", live_channel=world.channel)
    (card,) = world.posts()
    assert "Alice" not in card


async def test_a_recap_is_completed_after_an_edit_of_it_was_refused(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    await world.alice.daily(1)
    message = await world.bob.say("Wordle 1,657 2/6")
    await world.tick("2026-01-02 09:00")
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await world.bob.count(message)
    (recap,) = recaps(world)
    assert "Bob" not in recap
    await world.tick("2026-01-02 13:00")
    assert "Bob" in recap
    assert "STONE" in recap
