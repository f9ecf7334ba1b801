"""Challenges: one player sets a word, and each of the others gets one private try."""

from bot.services import cards, turns
from bot.services.turns import Turn
from bot.services.visit import Visit, visiting
from engine.calendar import HOUR
from engine.words import Refusal, not_a_word, spell
from storage.queries import games, matches
from storage.queries.games import Mode
from wordlists.library import LENGTHS

MAX_CHALLENGES = 5
OPEN_HOURS = 24
CLOSED = "This challenge has closed."


@visiting
async def create(visit: Visit, text: str) -> int:
    """Set a challenge on any word that would be a valid guess."""
    word = spell(text)
    if len(word) not in LENGTHS:
        raise Refusal(f"The word needs {LENGTHS[0]} to {LENGTHS[-1]} letters, not {len(word)}.")
    if word not in visit.library.for_new_game(len(word)).guesses:
        raise not_a_word(word)
    hosted = await matches.hosted(visit.db, visit.player.id, Mode.CHALLENGE, visit.now)
    cards.require_room(visit, hosted, MAX_CHALLENGES, "challenges")
    return cards.begin(visit, Mode.CHALLENGE, word, OPEN_HOURS * HOUR).id


@visiting
async def play(visit: Visit, match_id: int) -> Turn:
    """Open the caller's one game of a challenge. A game begun in time can always be finished."""
    match = await cards.here(visit, match_id, Mode.CHALLENGE)
    if visit.player.id == match.host_id:
        raise Refusal("You set this word, so you cannot play it.")
    game = await games.entry(visit.db, match.id, visit.player.id)
    if not game:
        if not match.is_live:
            raise Refusal(CLOSED)
        game = visit.new_game(Mode.CHALLENGE, match.answer, match_id=match.id)
        visit.writes.append(matches.touch(match.id))
    return await turns.present(visit, Turn(game))


@visiting
async def close(visit: Visit, match_id: int) -> None:
    """Take no more players."""
    match = await cards.here(visit, match_id, Mode.CHALLENGE)
    if not match.is_live:
        raise Refusal(CLOSED)
    if visit.player.id != match.host_id and not visit.caller.moderator:
        raise Refusal("Only its author or a moderator can close this challenge.")
    visit.writes.append(matches.cancel(match.id))
