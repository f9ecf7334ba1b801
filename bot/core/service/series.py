"""Anything with numbered puzzles that people are ranked on."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from engine.calendar import day_of, puzzle_on
from engine.dailies import games
from engine.dailies.games import Game
from engine.measures import GUESSES, Measure
from engine.text import _, later, number, voice
from model.rankings import EVERY_GAME, Result
from wordlists import languages

out_of_six = GUESSES.show

_BEFORE_DISCORD = date(2015, 1, 1)


class Series(NamedTuple):
    """What sets one apart.

    Every series numbers its puzzles as the bot numbers its days, and shows its own in their titles.
    """

    key: str
    name: str
    """What a heading adds to say which it is. The English daily needs nothing."""
    title: Callable[[int], str]
    first_puzzle: int = 1
    measure: Measure = GUESSES
    language: str | None = None
    """The word list that it is played from, if the bot serves it."""
    site: str | None = None
    """Where it is played, if its results are pasted."""
    lapses: bool = False
    """Whether a server stops ranking a player who has left it, or has stayed away."""

    @property
    def label(self) -> str:
        """What it is called among other games."""
        if self.language:
            return " · ".join(filter(None, (_("This bot's daily"), self.name)))
        return _(self.name)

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
    """The series with a key. A daily's is the code of its language."""
    if key in PASTED:
        return PASTED[key]
    name = "" if key == languages.ENGLISH else languages.load(key).name
    return Series(
        key,
        name,
        lambda n: _("Wordle {puzzle}", puzzle=puzzle_name(key, n)),
        language=key,
        lapses=True,
    )


def puzzle_name(language: str, puzzle: int) -> str:
    """#359 in English, and ES #359 in Spanish."""
    return f"#{puzzle}" if language == languages.ENGLISH else f"{language.upper()} #{puzzle}"
