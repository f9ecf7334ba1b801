"""The games that an option can name."""

from contextlib import suppress
from datetime import UTC

from bot.core.service.series import BOT, OFFICIAL, PASTED, TOGETHER, Series, key_in, series_of
from bot.core.service.visit import Caller
from engine.calendar import puzzle_at
from engine.text import _
from engine.variants import WORDS
from engine.words import Refusal
from storage.database import Database, StorageError
from storage.queries import results

LATELY = 30


def names(together: bool = False) -> dict[str, str]:
    """Each game's name, by id."""
    others = [*PASTED.values(), *[TOGETHER] * together]
    own = {BOT: _("This bot's daily")} | {variant.value: variant.label for variant in WORDS}
    return own | {series.key: series.label for series in others}


def find(typed: str, *, together: bool = False) -> str:
    """The id of the game that was chosen, or typed by name. `together` allows them all at once."""
    known, wanted = names(together), typed.strip().casefold()
    for key, name in (*known.items(), (OFFICIAL.key, "Wordle")):
        if wanted in (key, name.casefold()):
            return key
    ids = ", ".join(f"`{key}`" for key in known)
    raise Refusal(_("The bot knows no such game. Choose one of these: {games}.", games=ids))


async def played(db: Database, server_id: int, now: float) -> list[Series]:
    """A server's series, the one that it has lately played most first."""
    since = puzzle_at(now, UTC) - LATELY
    return list(map(series_of, await results.most_played(db, server_id, since)))


async def suggest(
    db: Database, server_id: int, typed: str, now: float, *, together: bool
) -> dict[str, str]:
    """The names of the games that fit what has been typed, by id. A server's own come first."""
    own = []
    with suppress(StorageError):
        own = [series.id for series in await played(db, server_id, now)]
    known, wanted = names(together), typed.strip().casefold()
    return {
        key: known[key]
        for key in (*own, BOT, TOGETHER.key, *known)
        if key in known and (wanted in key or wanted in known[key].casefold())
    }


async def key_of(
    caller: Caller, game: str | None, language: str | None, *, together: bool = False
) -> str:
    """What a command's two options ask for: a series' key, a game's id, or "" for the main game."""
    key = find(game, together=together) if game else ""
    if language and not game:  # A main game that is played elsewhere has no other language.
        main = (await caller.installation.server(caller.server_id)).game
        key = main if main in WORDS else BOT
    return key_in(key, language) if language else key
