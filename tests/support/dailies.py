"""Every pasted game's examples, which can be moved to any day."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from engine.calendar import day_of, moment, puzzle_at
from engine.dailies.games import GAMES


class Example(NamedTuple):
    """`puzzle` is the game's own number, and `score` its natural one or None for a loss."""

    game: str | None
    puzzle: int | None
    score: int | None
    text: str
    at: float
    why: str

    def on(self, puzzle):
        """The same share on the day of one of the bot's puzzles."""
        number, text = puzzle + GAMES[self.game].offset if self.puzzle else None, self.text
        if number:
            text = text.replace(str(self.puzzle), str(number), 1)
        for form in ("{0}", "{0.month}/{0.day}/{0.year}"):
            text = text.replace(
                *(form.format(day_of(n)) for n in (puzzle_at(self.at, UTC), puzzle))
            )
        return self._replace(puzzle=number, text=text, at=moment(puzzle, UTC, 720))


def _example(line):
    row = json.loads(line)
    at = datetime.fromisoformat(row["posted"]).timestamp()
    return Example(
        row["game"], row.get("puzzle"), row.get("score"), row["text"], at, row.get("why", "")
    )


_FILE = Path(__file__).parents[1] / "engine" / "games.jsonl"
_ALL = [*map(_example, _FILE.read_text("utf-8").splitlines())]
EXAMPLES = [example for example in _ALL if example.game]
REFUSED = [example for example in _ALL if not example.game]

_NOISE = [*"\n\r *#|>:/.-0٣²İ\u20e3\ufe0f\u200d🟩🟥🔵🟡💡🔟🇮", "99999", "Archive ", "> ", ":one:"]


def share_of(game, puzzle=1, score=...):
    """A game's first example on a day, or its first with a natural score."""
    found = (each for each in EXAMPLES if each.game == game and score in (..., each.score))
    return next(found).on(puzzle).text


def connections(puzzle, mistakes):
    """A share of Connections, where four mistakes lose."""
    solved = [colour * 4 for colour in "🟨🟩🟦🟪"] * (mistakes < 4)
    number = puzzle + GAMES["connections"].offset
    return "\n".join(["Connections", f"Puzzle #{number}", *["🟨🟦🟨🟨"] * mistakes, *solved])


def timed(game, puzzle, time):
    return f"{GAMES[game].name} #{puzzle + GAMES[game].offset} | {time}"


def mangled(rng, puzzle):
    """A few of a day's shares, with pieces cut, repeated and put in."""
    text = rng.choice(["\n", " ", ""]).join(
        example.on(puzzle).text if example.game else example.text
        for example in rng.choices(_ALL, k=rng.randint(1, 3))
    )
    for _ in range(rng.randint(0, 5)):
        start = rng.randrange(len(text) + 1)
        piece = text[start : start + rng.randint(0, 12)]
        new = rng.choice(["", piece * rng.randint(2, 30), piece + rng.choice(_NOISE)])
        text = text[:start] + new + text[start + len(piece) :]
    return text[:4000]
