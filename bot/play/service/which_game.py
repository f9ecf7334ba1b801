"""Which game a bare word is for.

A word is played in the game that its player last turned to, unless something in the channel may
have drawn them away since. Otherwise it is played only if there is one game that it can be for.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from bot.core.service.series import BOT, PASTED, key_in
from bot.core.service.visit import Visit
from bot.play.service import choosing, moves
from engine.board import State
from model.events import Round
from model.games import Game, split_key
from model.matches import Match
from storage.queries import contestants, games, matches, rounds, servers
from wordlists import languages

LIVELY = 10 * 60.0
"""For this long, a co-op move or a new challenge may draw in anyone in its channel."""


class Daily(NamedTuple):
    """Today's puzzle, which may not have been begun."""

    series: str
    puzzle: int


Candidate = Game | Daily | Match | Round
"""A match is a challenge that the player has not entered, and a round is likewise an event's."""


class Unclear(NamedTuple):
    """A word that was not played, and the games that it may be for.

    `missed` is whether the co-op game that its player was in has ended.
    """

    word: str
    candidates: list[Candidate]
    missed: bool = False


async def find(visit: Visit, word: str) -> Game | Daily | Round | Unclear:
    """The one game for a word, though that may be over, or else all that it may be for."""
    private = choosing.current(visit)
    last = await _last_turned_to(visit, private)
    busy = last if last and last.player_id and last.board.is_open else None
    news: list[Game | Match | Round] = [*await _news(visit, last), *await _round(visit, word, busy)]
    if busy and not news:
        return busy
    rivals = _once(await _open_games(visit, private, last), news)
    if last and not rivals:
        return last  # It is over, and a word that was meant for it must not begin the daily.
    usual = await _usual(visit)
    dailies = await _dailies(visit, usual, private)
    if not rivals and len(dailies) < 2:
        return dailies[0] if dailies else Daily(usual[0], visit.today)
    if private and [*rivals, *dailies] == [private] and not last:
        return private
    if len(rivals) == 1 and isinstance(only := rivals[0], Round):
        dailies = [d for d in dailies if _length_of(visit, d) == len(only.word.letters)]
        if not dailies and await _is_meant(visit, only, last):
            return only
    missed = bool(last and not last.player_id and not last.board.is_open)
    return Unclear(word, [*rivals, *dailies], missed)


def _length_of(visit: Visit, daily: Daily) -> int:
    return visit.shelf[split_key(daily.series)[0]].default_length


async def _last_turned_to(visit: Visit, private: Game | None) -> Game | None:
    """The game that the caller last saw, if that was lately. Of co-op games, this channel's."""
    turned_at = visit.player.coop_at
    if turned_at and abs(visit.now - turned_at) < choosing.RECENT:
        coop = await games.last_coop(visit.db, visit.caller.channel_id)
        if coop and (coop.board.is_open or choosing.is_recent(visit, coop, LIVELY)):
            return coop
    return private if private and choosing.is_recent(visit, private) else None


async def _news(visit: Visit, last: Game | None) -> list[Game | Match]:
    """What has lately happened in the channel, since the caller's last game was played.

    Others' co-op moves go on all the time, so those do not count while that game is in full swing.
    """
    db, channel_id, since = visit.db, visit.caller.channel_id, visit.now - LIVELY
    busy = last and last.board.is_open and last.played_at > since
    coop = None if busy else await games.open_coop(db, channel_id)
    news: list[Game | Match] = [coop] if coop and coop.played_at > since else []
    since = max(since, last.played_at) if last and last.player_id else since
    if visit.challenged_at and visit.challenged_at > since:
        news += await matches.unentered(db, channel_id, visit.player.id, since)
    return news


async def _round(visit: Visit, word: str, busy: Game | None) -> list[Round]:
    """The open round of the server's event, if the word fits it and the caller has not begun it.

    It draws them from a game only by opening after their last move, where they would notice.
    """
    if not visit.round_at or (busy and busy.played_at >= visit.round_at):
        return []
    if not (found := await rounds.unentered(visit.db, visit.server.id, visit.player.id)):
        return []
    event = found.event
    if len(languages.load(event.language).fold(word)) != len(found.word.letters):
        return []
    is_near = not busy or event.channel_id == visit.caller.channel_id
    return [found] if is_near or await contestants.has(visit.db, event.id, visit.player.id) else []


async def _is_meant(visit: Visit, round_: Round, last: Game | None) -> bool:
    """Whether a word that can go only to a round was typed for it, not late for another game."""
    length = len(round_.word.letters)
    if visit.now >= round_.closes_at:
        return False
    if not last or last.board.length != length:
        return True
    return bool(last.round_id) and last.board.state is not State.TIMED_OUT


async def _open_games(visit: Visit, private: Game | None, last: Game | None) -> list[Game]:
    """The current game, the caller's one-try games, and the co-op game that they were in."""
    entered = [] if visit.is_newcomer else await games.open_entries(visit.db, visit.player.id)
    found = (private, *(moves.up_to_date(visit, game) for game in entered), last)
    return [game for game in found if game and game.board.is_open]


def _once(*found: Sequence[Game | Match | Round]) -> list[Game | Match | Round]:
    return list({each.id: each for each in chain(*found)}.values())


async def _usual(visit: Visit) -> list[str]:
    """The ordinary daily and any main variant of this server or, in a DM, of each of theirs."""
    is_away = not (visit.in_server or visit.is_newcomer)
    theirs = await servers.ranking(visit.db, visit.player.id, visit.now) if is_away else []
    return [
        key_in(game, visit.player.language or visit.installation.language_of(server))
        for server in theirs or [visit.server]
        for game in (BOT, server.game)
        if game not in PASTED
    ]


async def _dailies(visit: Visit, usual: list[str], private: Game | None) -> list[Daily]:
    """Today's of those series and of the caller's last, unless finished or current."""
    keys = [*usual, private.series] if private and private.mode.rules.ranked else usual
    found = []
    for daily in dict.fromkeys(Daily(key, visit.today) for key in keys):
        begun = (
            None if visit.is_newcomer else await games.on_puzzle(visit.db, visit.player.id, *daily)
        )
        if not begun or (
            moves.up_to_date(visit, begun).board.is_open
            and not (private and begun.id == private.id)
        ):
            found.append(daily)
    return found
