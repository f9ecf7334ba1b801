"""Challenges: one player sets a word, and each of the others gets one private try."""

from bot.core.service import tombstones
from bot.core.service.visit import Caller, Visit, visiting
from bot.matches.service import together
from bot.play.service import choosing, endings, moves, views
from bot.play.service.views import BoardView, showing
from engine.calendar import HOUR
from engine.text import _, later, plural
from engine.words import Refusal, expansions, spell
from model.games import Game
from model.matches import Match, Stage
from model.modes import Mode
from storage.queries import games, matches, privacy
from wordlists.library import LENGTHS
from wordlists.packs import MAX_CLUE, UNPRINTABLE, words_in
from wordlists.shelf import Shelf

MAX_CHALLENGES = 5
OPEN_HOURS = 24
DRAFT_LIFE = 15 * 60.0
CLOSED = later("This challenge has closed.")


@visiting
async def create(visit: Visit, text: str, clue: str, language: str | None) -> Match:
    """Set a challenge. One on a word that the list lacks waits in the lobby for `publish`."""
    language, clue = visit.shared_language(language), " ".join(clue.split())[:MAX_CLUE]
    library = visit.shelf[language]
    word = spell(text, library.language)
    if len(word) not in LENGTHS:
        said = _("The word needs 4 to 8 letters, not {typed}.", typed=len(word))
        raise Refusal(" ".join([said, *expansions(text, library.language)]))
    library.for_new_game(len(word))
    _require_fit(visit.shelf, language, word, clue)
    await _require_room(visit)
    if word in library.words(len(word)).guesses:
        stage, lifetime = Stage.RUNNING, OPEN_HOURS * HOUR
    else:
        stage, lifetime = Stage.LOBBY, DRAFT_LIFE
    return together.begin(visit, Mode.CHALLENGE, stage, language, word, lifetime, clue or None)


@visiting
async def publish(visit: Visit, match_id: int) -> None:
    """Let the caller's challenge be posted: for the first time, or again."""
    match = await together.here(visit, match_id, Mode.CHALLENGE)
    if not match.is_live or match.host_id != visit.player.id:
        raise Refusal(_(CLOSED))
    if match.stage is Stage.LOBBY:
        await _require_room(visit)
        due = visit.now + OPEN_HOURS * HOUR
        visit.writes += matches.change(
            match, visit.now, stage=Stage.RUNNING, started_at=visit.now, deadline=due
        )
    else:  # It is news to the channel again.
        visit.writes += matches.change(match, visit.now, started_at=visit.now)


async def open_here(caller: Caller) -> list[Match]:
    """The caller's open challenges in this channel."""
    return [m for m in await _hosted(caller) if m.channel_id == caller.channel_id]


@showing
async def play(visit: Visit, match_id: int) -> BoardView:
    """Open the caller's one game of a challenge. A game begun in time can be finished."""
    game = await _enter(visit, await together.here(visit, match_id, Mode.CHALLENGE))
    return views.of(visit, game)


@showing
async def guess(visit: Visit, match_id: int, text: str) -> BoardView:
    """The same, with a word to play in it."""
    game = await _enter(visit, await together.here(visit, match_id, Mode.CHALLENGE))
    return await moves.play(visit, game, text)


async def draft(caller: Caller, match_id: int) -> Match | None:
    """A challenge that the caller has set, with its word."""
    match = await matches.get(caller.installation.db, match_id)
    return match if match and (match.mode, match.host_id) == (Mode.CHALLENGE, caller.id) else None


@showing
async def play_shared(visit: Visit, game_id: int) -> BoardView:
    """Open the challenge of a result that was shared here or, once it has closed, the daily."""
    shared = await games.get(visit.db, game_id)
    if (
        shared
        and shared.match_id
        and await games.is_shared(visit.db, game_id, visit.caller.channel_id)
    ):
        match = await endings.settle(visit.db, shared.match_id, visit.now)
        if match.mode is Mode.CHALLENGE and match.is_live:
            return views.of(visit, await _enter(visit, match))
    game, _late = await choosing.daily(visit, visit.language())
    warning = _("That challenge has closed, so here is today's daily.")
    return views.of(visit, choosing.resume(visit, game), warning=warning)


@visiting
async def close(visit: Visit, match_id: int, *, confirmed: bool) -> None:
    """Check that the caller may close a challenge and, once they confirm, take no more players."""
    match = await together.here(visit, match_id, Mode.CHALLENGE)
    if not match.is_live:
        raise Refusal(_(CLOSED))
    if visit.player.id != match.host_id and not visit.caller.moderator:
        raise Refusal(_("Only its author or a moderator can close this challenge."))
    if confirmed:
        visit.writes += matches.cancel(match.id, visit.now)


async def _enter(visit: Visit, match: Match) -> Game:
    if visit.player.id == match.host_id:
        raise Refusal(_("You set this word, so you cannot play it."))
    if game := await games.entry(visit.db, match.id, visit.player.id):
        return choosing.resume(visit, game)
    if match.stage is not Stage.RUNNING:
        raise Refusal(_(CLOSED))
    tombstone = tombstones.challenge(visit.installation.secret, visit.player.id, match.id)
    if await privacy.buried(visit.db, tombstone):
        raise Refusal(_("You have had your game of this challenge, before you deleted your data."))
    # The card gives the word once it is closed, so no game may slip in beside the closing.
    visit.writes += matches.change(match, visit.now)
    return visit.new_game(Mode.CHALLENGE, match.language, match.answer, match_id=match.id)


def _require_fit(shelf: Shelf, language: str, word: str, clue: str) -> None:
    in_clue = words_in(clue, shelf[language].language)
    if word in shelf.refused(language) or in_clue & shelf[language].refused():
        raise Refusal(_(UNPRINTABLE))
    if word in in_clue:
        raise Refusal(_("The clue gives the word away. Choose another."))


async def _require_room(visit: Visit) -> None:
    full = plural(
        "You can have {n} challenge open at once. Close one, or wait for the oldest to expire.",
        "You can have {n} challenges open at once. Close one, or wait for the oldest to expire.",
        MAX_CHALLENGES,
    )
    together.require_room(visit, await _hosted(visit.caller), MAX_CHALLENGES, full)


async def _hosted(caller: Caller) -> list[Match]:
    hosted = await matches.hosted(caller.installation.db, caller.id, Mode.CHALLENGE, caller.at)
    return sorted((m for m in hosted if m.stage is Stage.RUNNING), key=lambda match: match.id)
