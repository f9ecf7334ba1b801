"""Anything with numbered puzzles that people are ranked on."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from engine.calendar import day_of, puzzle_on
from engine.dailies import games
from engine.dailies.games import Game
from engine.measures import GUESSES, Measure, guesses
from engine.text import _, later, number, voice
from engine.variants import WORDS, Variant
from model.games import join_key, split_key
from model.rankings import EVERY_GAME, Result
from wordlists import languages

BOT = "bot"
"""The id of the bot's own daily, in whichever language applies. A variant's id is its name."""

out_of_six = GUESSES.show

_BEFORE_DISCORD = date(2015, 1, 1)


class Series(NamedTuple):
    """What sets one apart.

    Every series numbers its puzzles as the bot numbers its days, and shows its own in their titles.
    """

    key: str
    name: str
    """A pasted game's name, or a daily's language. English needs none."""
    title: Callable[[int], str]
    first_puzzle: int = 1
    measure: Measure = GUESSES
    language: str | None = None
    """The word list that it is played from, if the bot serves it."""
    site: str | None = None
    """Where it is played, if its results are pasted."""
    lapses: bool = False
    """Whether a server stops ranking a player who has left it, or has stayed away."""
    variant: Variant | None = None

    @property
    def id(self) -> str:
        """What an option calls it."""
        return self.variant or (BOT if self.language else self.key)

    @property
    def caption(self) -> str:
        """What a heading adds to say which it is."""
        if self.language:
            return " · ".join(filter(None, (self.variant and self.variant.label, self.name)))
        return _(self.name)

    @property
    def label(self) -> str:
        """What it is called among other games."""
        if self.id == BOT:
            return " · ".join(filter(None, (_("This bot's daily"), self.name)))
        return self.caption

    def result(
        self,
        puzzle: int,
        player_id: int,
        score: int,
        hard: bool,
        *,
        squares: str | None = None,
        name: str = "",
    ) -> Result:
        """A result of this series."""
        points = self.measure.points(score)
        return Result(self.key, puzzle, player_id, score, points, hard, squares, name, self.lapses)


def share_heading(game: Game, puzzle: int) -> str:
    """A pasted game's puzzle as its own players name it."""
    if not game.day_0:
        return f"{game.name} · {voice().day(day_of(puzzle))}"
    own = puzzle + game.offset
    return f"{game.name} {number(own)}" if game is games.OFFICIAL else f"{game.name} #{own}"


def _pasted(game: Game) -> Series:
    first = puzzle_on(game.day_0 or _BEFORE_DISCORD)
    title = partial(share_heading, game)
    return Series(game.key, game.name, title, first, game.measure, site=game.site)


OFFICIAL = _pasted(games.OFFICIAL)._replace(
    name=later("Official game"),
    title=lambda puzzle: f"{_('Official game')} · {share_heading(games.OFFICIAL, puzzle)}",
)
PASTED = {key: _pasted(game) for key, game in games.GAMES.items()} | {OFFICIAL.key: OFFICIAL}
"""The games that are played elsewhere."""

TOGETHER = Series(
    EVERY_GAME,
    later("All games"),
    lambda puzzle: f"{_('All games')} · {voice().day(day_of(puzzle))}",
    OFFICIAL.first_puzzle,
)
"""Only a leaderboard has this, which adds up the points of the others."""


@cache
def series_of(key: str) -> Series:
    """The series with a key. A daily's is the code of its language, with any variant."""
    if key in PASTED:
        return PASTED[key]
    language, variant = split_key(key)
    return Series(
        key,
        "" if language == languages.ENGLISH else languages.load(language).name,
        lambda n: _("Wordle {puzzle}", puzzle=puzzle_name(key, n)),
        measure=guesses(WORDS[variant], later("Guesses")) if variant in WORDS else GUESSES,
        language=language,
        lapses=True,
        variant=variant,
    )


def key_in(game: str | None, language: str) -> str:
    """The key of a game's series in a language. A key stays as it is, and no game is BOT."""
    if game in WORDS:
        return join_key(language, Variant(game))
    return language if not game or game == BOT else game


def dailies_in(language: str) -> list[str]:
    """The keys of all that the bot serves in a language."""
    return [join_key(language, variant) for variant in (None, *WORDS)]


def puzzle_name(key: str, puzzle: int) -> str:
    """#359 in English, ES #359 in Spanish, and Quad ES #359 for that variant."""
    language, variant = split_key(key)
    code = "" if language == languages.ENGLISH else language.upper()
    return " ".join(filter(None, (variant and variant.label, code, f"#{puzzle}")))
