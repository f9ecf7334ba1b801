"""Backlogs for a real process to find: statements to write before it starts."""

import random
import time
from datetime import UTC

from bot.core.service import saving
from engine.board import Board, State
from engine.calendar import DAY, moment, puzzle_at
from engine.dailies.games import GAMES
from engine.official import OFFSET
from model.cards import Posting
from model.games import Game, Move
from model.imports import Import
from model.jobs import Job, Kind
from model.matches import Match, Stage
from model.modes import Mode
from model.players import Member, Player
from model.rankings import closes_at, month_of
from model.servers import Server
from storage.connect import connect
from storage.queries import cards, games, imports, matches, outbox, players, servers
from tests.support.dailies import EXAMPLES
from tests.support.payloads import SERVER

FIRST = 5 * 10**15
"""The first id of the servers, channels, players and games here."""

WON = Board("stone", False, ("stone",), State.WON)


async def write(location, *lots):
    db = await connect(str(location))
    try:
        await db.write(*(statement for lot in lots for statement in lot))
    finally:
        await db.close()


def reminders(count):
    now = time.time()
    for player in range(FIRST + 10**6, FIRST + 10**6 + count):
        yield players.save(None, Player(player, reminder_minute=int(now % DAY // 60)))
        yield outbox.ask(Job(Kind.REMINDER, player), now)


def prompt_zone():
    """A zone that has UTC's date, and where yesterday's recap waits for no season to close."""
    now = time.time()
    return "Etc/GMT-11" if now < closes_at(puzzle_at(now, UTC) - 1) < now + DAY else None


def idle_servers(count, first=FIRST + 2 * 10**6):
    """Servers whose recap time has just come. Each one's channel has the server's own id."""
    for each in range(first, first + count):
        yield servers.save(
            Server(each), Server(each, prompt_zone(), recap_channel=each, recap_minute=0)
        )


def recaps(count):
    """The same, with a player who won yesterday."""
    yield from idle_servers(count, FIRST)
    for each in range(FIRST, FIRST + count):
        yield from _winner(each, puzzle_at(time.time(), UTC) - 1)


def last_season(number=0):
    """A server whose last month has yet to be settled."""
    server = FIRST + 3 * 10**6 + number
    puzzle = month_of(puzzle_at(time.time(), UTC) - 2, 1).start
    yield from idle_servers(1, server)
    yield from _winner(server, puzzle, moment(puzzle, UTC))


def _winner(number, puzzle, now=None):
    now = now or time.time()
    yield players.save(None, Player(number))
    yield players.save_member(number, number, Member("Winner", now))
    yield from saving.statements(
        None, Game(number, number, Mode.DAILY, "en", WON, now, now, puzzle), now
    )


def followed(server_id, channel_id):
    """A channel whose history has been read."""
    known = len(GAMES)
    yield servers.see(server_id, time.time())
    yield imports.save(
        None, Import(server_id, channel_id, caught_up=True, noticed=known, games=known)
    )


def challenges(count, expire_at):
    for each in range(FIRST + 4 * 10**6, FIRST + 4 * 10**6 + count):
        yield from _match(each, Mode.CHALLENGE, Stage.RUNNING, expire_at)
        yield outbox.ask(Job(Kind.CARD, each), time.time(), at=expire_at)


def coop_games(count, player):
    yield players.save(None, Player(player))
    for each in range(FIRST + 5 * 10**6, FIRST + 5 * 10**6 + count):
        yield from _match(each, Mode.COOP, Stage.OVER, None)
        game = Game(
            each, None, Mode.COOP, "en", WON, 0, 0, match_id=each, moves=(Move(each, player),)
        )
        yield from games.save(None, game)


def practice_games(count, player):
    yield players.save(None, Player(player))
    board = Board("stone", False, ("crane", "build", "fight", "stone"), State.WON)
    for each in range(FIRST + 6 * 10**6, FIRST + 6 * 10**6 + 4 * count, 4):
        moves = tuple(Move(each + turn, None) for turn in range(4))
        now = time.time()
        yield from games.save(
            None, Game(each, player, Mode.PRACTICE, "en", board, now, now, moves=moves)
        )


def _match(number, mode, stage, deadline):
    yield matches.create(
        Match(number, mode, stage, number, None, SERVER, "en", "stone", 0, deadline)
    )
    yield cards.place(Job(Kind.CARD, number), None, Posting(number, True, number))


def history(messages, results, people=30, every_game=False):
    """A channel's messages for the loopback Discord, as (id, data), ending a week ago."""
    first = puzzle_at(time.time(), UTC) - 7 - results // people
    found, posted = [], 0
    for index in range(messages):
        puzzle, author = first + posted // people, 7000 + posted % people
        text = "did anyone else find that one hard?"
        if (index + 1) * results // messages > posted:
            text, posted = f"Wordle {puzzle + OFFSET:,} 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩", posted + 1
            if every_game:
                out = [
                    each
                    for each in EXAMPLES
                    if puzzle + GAMES[each.game].offset > 0 or not each.puzzle
                ]
                text = random.Random(posted).choice(out).on(puzzle).text
        snowflake = (int(moment(puzzle, UTC, 720) * 1000) - 1420070400000 << 22) + index
        found.append((snowflake, {"author": author, "content": text}))
    return found
