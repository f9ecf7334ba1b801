"""A server that has played for a few weeks, and every kind of message in it."""

import asyncio
import random

from bot.admin.service.panel import Topic
from bot.play.service import solo
from bot.play.service.choosing import Request
from engine.calendar import DAY
from engine.official import ACTIVITY_ID
from model.modes import Mode
from storage.queries import meta
from tests.support.company import caller
from tests.support.dailies import connections, share_of, timed
from tests.support.events import answer, next_round
from tests.support.pasting import paste, recap_text
from tests.support.variants import answers

_SCORES = (4, 3, 4, 5, 3, 4, 2, 6, 4, 3, 5, 4, 7)
FRIENDS = ("Dmitri", "Élodie", "Bartholomew Featherstonehaugh", "Zoë", "مريم")


async def scenes(world, days=6):
    """Yield a name, a viewer and a message, while that message is as it should be drawn."""
    alice, bob, cara, admin = world.alice, world.bob, world.cara, world.admin
    library = world.bot.kit.installation.shelf.home
    code, words = library.language.code, library.words(5).answers
    word, misses = words[len(words) * 5 // 6], list(words[41 :: len(words) // 7][:6])
    friends = [world.person(name) for name in FRIENDS]

    async def finish(person, score):
        await person.slash("wordle", mode="daily")
        return await person.guess(*[*misses[: score - 1], word][:6])

    await world.db.write(*(meta.pin(code, puzzle, word, puzzle) for puzzle in range(1, 99)))
    world.wait((62 - days) * DAY)
    yield "admin-new", admin, (panel := await admin.slash("wordle-admin", recap_time="23:00"))
    yield "admin", admin, await admin.click(panel, "Use this channel")
    for day in range(days):
        for step, person in enumerate((alice, bob, cara)[: 1 if day < days - 12 else 3], start=1):
            await finish(person, _SCORES[day * step % (12 if step == 1 else 13)])
        world.wait(DAY)
    await world.tick()
    yield "season", alice, next(post for post in world.posts()[::-1] if "🥇" in post)

    yield "board", alice, (board := await alice.guess(*misses[:3]))
    yield "warning", alice, await alice.guess(misses[0])
    yield "form", alice, await alice.click(board, "Guess")
    yield "won", alice, await alice.type(board, word)
    world.wait(60)
    yield "today-alone", alice, await alice.slash("today")
    for friend, score in zip([bob, *friends[1:]], (3, 5, 2, 7, 4), strict=True):
        await finish(friend, score)
    yield "welcome", friends[0], await friends[0].slash("wordle", guess=misses[1])
    await cara.count(await cara.say("Wordle 1,719 4/6"))
    world.wait(60)
    yield "today", alice, (card := await alice.slash("today"))
    yield "boards", alice, await alice.click(card, "Boards")
    yield "analysis", alice, (review := await alice.slash("analysis"))
    yield "share-review", alice, await alice.click(review, "Share")
    yield "counted", alice, await alice.count(await alice.say("Wordle 1,719 3/6*"))
    yield "stats", alice, await alice.slash("stats")
    for period in ("today", "month", "seasons"):
        yield f"leaderboard-{period}", alice, await alice.slash("leaderboard", period=period)
    world.show_message_content()
    paste(world, ACTIVITY_ID, recap_text(9, f"👑 3/6: <@{bob.id}> @Dmitri", "X/6: @Captain"))
    yield "import", admin, (state := await admin.slash("wordle-import", channel=world.channel))
    yield "import-notice", admin, world.posts()[-1]
    yield "names", admin, (names := await admin.click(state, "Match names"))
    yield "whose", admin, await admin.choose(names, None, "Captain")
    yield "given", admin, await admin.choose(names, None, cara)
    yield "strikes", admin, (results := await admin.slash("wordle-admin", strike=cara.user))
    yield "struck", admin, await admin.choose(results, None, "X/6")
    elsewhere = bob.at(world.guild.create_text_channel("elsewhere"))
    yield "copy", elsewhere, await elsewhere.slash("today")
    await world.tick("2026-03-04 23:00")
    yield "recap", alice, world.posts()[-1]
    yield "share", alice, await alice.click(board, "Share")
    for theme in ("contrast", "text"):
        await bob.slash("settings", theme=theme)
        yield theme, bob, await bob.slash("wordle", mode="daily")
    yield "analysis-lost", friends[3], await friends[3].slash("analysis")
    await cara.slash("wordle")
    for command in ("help", "giveup", "privacy"):
        yield command, cara, (page := await cara.slash(command))
    yield "delete", cara, await cara.click(page, "Delete")
    yield "skip", cara, await cara.slash("settings", timezone="Tokyo")
    yield "settings", cara, await cara.slash("settings", reminder="23:30", timezone="Tokyp")
    await world.tick("2026-03-04 23:30")
    yield "reminder", cara.in_dm, world.posts(cara.user.dm_channel)[-1]

    longest = library.words(library.lengths[-1]).answers
    coop = await alice.slash("coop", guess=longest[300])
    await friends[2].type(coop, longest[600])
    yield "coop", alice, await cara.click(coop, "Hint")
    yield "which-game", admin, await admin.guess(misses[0])
    race = await alice.slash("race")
    yield "lobby", alice, await bob.click(race, "Join")
    yield "leave", alice, (await alice.click(race, "Leave")).aside
    await alice.click(race, "Start")
    secret = await world.scalar("SELECT answer FROM matches WHERE mode = 'race'")
    await bob.guess(misses[0])
    yield "race-board", alice, await alice.guess(misses[2], misses[3], secret)
    yield "race", alice, race
    await bob.guess(secret)
    yield "race-result", alice, race
    yield "challenge-form", alice, (form := await alice.slash("challenge"))
    name = library.language.alphabet[:5]
    yield "off-list", alice, (asked := await alice.submit(form, name, clue="A-B-C!"))
    challenge = await alice.click(asked, "Use it")
    await bob.type((await bob.click(challenge, "Play")).aside, misses[0], name)
    yield "challenge", alice, await cara.click(challenge, "Play")
    async for scene in _variants(world, [alice, bob, cara], misses):
        yield scene
    async for scene in _pasted_games(world, [alice, bob, cara, *friends]):
        yield scene
    async for scene in _event(
        world,
        [alice, bob, cara, *friends],
        library.language.keyboard[0] + library.language.keyboard[1],
    ):
        yield scene


async def _variants(world, people, misses):
    alice, bob, cara = people
    await alice.slash("wordle", variant="quad")
    yield "quad-new", alice, await alice.slash("wordle")
    words = await answers(world, alice)
    yield "quad", alice, (board := await alice.guess(*misses[:3], words[1], misses[3]))
    yield "quad-form", alice, await alice.click(board, "Guess")
    yield "quad-last", alice, await alice.guess(misses[4], words[0], words[2])
    yield "quad-won", alice, (board := await alice.guess(words[3]))
    yield "quad-share", alice, await alice.click(board, "Share")
    for theme in ("contrast", "text"):
        await bob.slash("settings", theme=theme)
        await bob.slash("wordle", variant="quad")
        yield f"quad-{theme}", bob, await bob.guess(misses.pop(), misses.pop())
    await bob.guess(*words)
    yield "quad-card", alice, (card := await alice.slash("today", game="quad"))
    yield "quad-boards", alice, await alice.click(card, "Boards")
    await cara.slash("wordle", variant="double", mode="practice")
    yield "typed-first", cara.in_dm, (asked := await cara.write(misses[0]))
    await cara.in_dm.click(asked, "Play it")
    yield "typed", cara.in_dm, await cara.write(misses[1])
    yield "typed-help", cara.in_dm, await cara.write("1 2 3")
    board = await world.admin.slash("wordle", variant="adversarial")
    yield "adversary-new", world.admin, board
    yield "to-dm", world.admin, await world.admin.click(board, "Play by typing")
    await alice.slash("wordle", variant="adversarial")
    yield "adversary", alice, await alice.guess(*misses[:2])
    while len(left := await answers(world, alice)) > 1:
        await alice.guess(left[0])
    yield "adversary-won", alice, await alice.guess(left[0])
    yield "quad-stats", alice, await alice.slash("stats", game="quad")


async def _pasted_games(world, people):
    alice, admin, today = people[0], world.admin, 63 + 20
    channel = world.guild.create_text_channel("dailies")
    for day in range(64, today + 1):
        world.wait(DAY)
        for step, person in enumerate(people[: 8 if day == today else 2], start=1):
            others = [timed("queens", day, f"{day * step % 4}:{day % 40 + step + 10}")]
            others += [share_of(key, day) for key in ("strands", "quordle", "waffle")[: 4 - step]]
            text = "\n".join([connections(day, day * step // 2 % 5), *others * (step < 4)])
            paste(world, person.id, text, channel)
    yield "import-games", admin, (state := await admin.slash("wordle-import", channel=channel))
    make_main = next(iter(state.buttons))
    yield "main-game", admin, await admin.click(state, make_main)
    world.wait(60)
    yield "today-pasted", alice, await alice.slash("today")
    message = await alice.say(f"{timed('zip', today, '0:14')}\n{connections(today - 9, 1)}")
    yield "counted-games", alice, await alice.count(message)
    for game, period in (("all", "week"), ("queens", "month"), ("waffle", "all")):
        yield f"ranks-{game}", alice, await alice.slash("leaderboard", game=game, period=period)
    for game in ("connections", "queens", "quordle"):
        yield f"stats-{game}", alice, await alice.slash("stats", game=game)


async def _event(world, people, letters):
    """Its words are in capitals and its clues in digits, which need no translation."""
    alice, admin, word = people[0], world.admin, letters[:10].upper()
    pack = f"1 {word} (1-2-3)\n2 {word[::-1]} (3-2-1)\n3 {letters[-2:].upper()}\n4 {word}\n5 R2-D2"
    yield "event-draft", admin, (draft := await admin.slash("wordle-event", every="5"))
    yield "event-form", admin, await admin.click(draft, "Paste words")
    yield "event-pack", admin, await admin.paste(draft, pack)
    yield "event-begun", admin, await admin.click(draft, "Start")
    card = world.posts()[-1]
    for number in (1, 2):
        word = await answer(world)
        for step, person in enumerate(people[number - 1 :]):
            await person.click(card, "Play")
            await person.guess(*[word[n:] + word[:n] for n in range(1, 2 + step % 3)], word)
        if number == 1:
            yield "event-won", alice, await alice.click(card, "Play")
            await next_round(world)
    await alice.click(card, "Play")
    yield "event-board", alice, (board := await alice.guess(word[::-1], word[1:] + word[0]))
    yield "event-guess", alice, await alice.click(board, "Guess")
    yield "event-card", alice, card
    yield "event-controls", admin, await admin.slash("wordle-event")
    await next_round(world)
    yield "event-finale", alice, world.posts()[-1]
    yield "event-page", alice, (page := await alice.slash("event"))
    yield "event-winners", alice, await alice.click(page, "Past winners")


async def group_of(world, size, days=12):
    """The screens that grow with a group, on a Monday after some days of play."""
    alice, admin, rng = world.alice, world.admin, random.Random(size)
    library = world.bot.kit.installation.shelf.home
    words = library.words(5).answers
    word, misses = words[len(words) * 5 // 6], list(words[41 :: len(words) // 7][:6])
    names = [*FRIENDS, "李明", *(f"Bob{number}" for number in range(size))]
    people = [alice, *map(world.person, names[: size - 1])]

    async def finish(person):
        for guess in [*misses[: rng.choice(_SCORES) - 1], word][:6]:
            await solo.open_game(caller(world, person), Request(guess, Mode.DAILY))

    await world.db.write(*(meta.pin(library.language.code, n, word, n) for n in range(1, 99)))
    world.wait((46 - days) * DAY)
    for day in range(days + 1):
        if day == days - 1:
            await admin.slash("wordle-admin", live_channel=world.channel, discussion=True)
            await admin.slash("wordle-admin", recap_channel=world.channel, recap_time="0:00")
        await asyncio.gather(*map(finish, people))
        if day >= days - 1:
            await world.tick()
        world.wait(DAY * (day < days))
    recap, card = world.posts()[-2:]
    yield "recap", alice, recap
    yield "card", alice, card
    yield "boards", alice, await alice.click(card, "Boards")
    yield "finished", alice, await alice.slash("wordle")
    yield "discuss", alice, await alice.click(card, "Discuss")
    yield "stats", alice, (stats := await alice.slash("stats"))
    yield "stats-figures", alice, await alice.choose(stats, None, 0)
    yield "rival", alice, await alice.slash("stats", player=people[-1].user)
    for period in ("today", "all"):
        yield f"ranks-{period}", alice, await alice.slash("leaderboard", period=period)
    for person in people[1 :: max(size // 40, 4)]:
        await admin.slash("wordle-admin", hide=person.user)
    quiet = world.guild.create_text_channel("games")
    world.forbid(quiet, create_private_threads=True)
    yield "admin", admin, await admin.slash("wordle-admin", play_channel=quiet)
    yield "pointer", alice, await alice.slash("coop")
    for at, topic in enumerate(Topic):
        yield (
            f"admin-{topic}",
            admin,
            await admin.choose(await admin.slash("wordle-admin"), None, at),
        )
