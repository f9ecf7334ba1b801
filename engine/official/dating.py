"""Which puzzle each of a channel's recaps is for. Puzzles here are numbered as the bot's days.

A recap comes when some member, anywhere, starts the next puzzle, which leaves two or three that it
can be for. Recaps of one streak move together, as a run, and no two runs share a day. Within those
bounds, shares decide. Where they do not, the day is assumed from a time zone.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import tzinfo
from typing import NamedTuple

from engine.calendar import HOUR, live_puzzles, puzzle_at

# Each outweighs any number of the next, and the last outweighs a preference for the later day.
_OVERLAP, _SHARE, _OUT_OF_ZONE = 1 << 90, 1 << 60, 1 << 30


class Clues(NamedTuple):
    """What dates a recap. `local` is the day before it by the server's clock.

    `support` has, for each of `possible(at)`, the shares that agree with it less those that do not.
    """

    at: float
    streak: int
    local: int
    support: tuple[int, ...]


class Shared(NamedTuple):
    """A score that came with its puzzle's number, and when."""

    score: int
    at: float


class Dated(NamedTuple):
    """A recap's puzzle, and whether the evidence would allow another."""

    puzzle: int
    assumed: bool


class _Run(NamedTuple):
    """Recaps of one streak, and the puzzles that the first of them may be for."""

    recaps: list[Clues]
    starts: set[int]

    def offset(self, recap: Clues) -> int:
        return recap.streak - self.recaps[0].streak

    @property
    def span(self) -> int:
        return self.offset(self.recaps[-1])


def possible(at: float) -> range:
    """The puzzles that were yesterday's somewhere at a moment."""
    live = live_puzzles(at)
    return range(live.start - 1, live.stop - 1)


def clues(at: float, streak: int, zone: tzinfo) -> Clues:
    """What dates a recap before any share is weighed."""
    return Clues(at, streak, puzzle_at(at, zone) - 1, ())


def weigh(
    recap: Clues, scores: Mapping[int, int], shared: Mapping[tuple[int, int], Shared]
) -> Clues:
    """Weigh a recap's scores by player against shares by player and puzzle.

    Only a share from before the recap counts: the next day's may well have the same score.
    """
    support = tuple(
        sum(
            1 if share.score == score else -1
            for player, score in scores.items()
            if (share := shared.get((player, puzzle))) and share.at <= recap.at
        )
        for puzzle in possible(recap.at)
    )
    return recap._replace(support=support)


def date(recaps: Sequence[Clues]) -> list[Dated]:
    """Date a channel's recaps, given oldest first."""
    runs, dated = _runs(recaps), list[Dated]()
    evidence = [{start: _by_shares(run, start) for start in run.starts} for run in runs]
    in_all = [
        {start: cost + _by_zone(run, start) for start, cost in costs.items()}
        for run, costs in zip(runs, evidence, strict=True)
    ]
    for run, allowed, best in zip(runs, _best(runs, evidence), _best(runs, in_all), strict=True):
        dated += [Dated(max(best) + run.offset(each), len(allowed) > 1) for each in run.recaps]
    return dated


def _runs(recaps: Sequence[Clues]) -> list[_Run]:
    runs: list[_Run] = []
    for recap in recaps:
        days = possible(recap.at)
        if runs and _may_follow(runs[-1].recaps[-1], recap):
            run = runs[-1]
            if starts := {start for start in run.starts if start + run.offset(recap) in days}:
                run.recaps.append(recap)
                run.starts.intersection_update(starts)
                continue
        runs.append(_Run([recap], set(days)))
    return runs


def _may_follow(last: Clues, recap: Clues) -> bool:
    """Whether the count goes on, or the same recap was posted twice."""
    if recap.streak == last.streak:
        return recap.at - last.at < (20 * HOUR if recap.streak > 1 else HOUR)
    return 0 < last.streak < recap.streak


def _by_shares(run: _Run, start: int) -> int:
    """A share that disagrees may be of a second go, so it only cancels one that agrees."""
    support = sum(
        recap.support[possible(recap.at).index(start + run.offset(recap))]
        for recap in run.recaps
        if any(recap.support)
    )
    return -_SHARE * max(support, 0)


def _by_zone(run: _Run, start: int) -> int:
    """On a tie the later day is likelier, as a recap comes with the earliest player."""
    return _OUT_OF_ZONE * sum(each.local != start + run.offset(each) for each in run.recaps) - start


def _best(runs: Sequence[_Run], costs: Sequence[Mapping[int, int]]) -> list[set[int]]:
    """For each run, the starts that it has in any of the cheapest datings of them all."""
    last = len(runs) - 1
    ahead = _sweep(costs, lambda step, old, new: new <= old + runs[step - 1].span)
    behind = _sweep(costs[::-1], lambda step, old, new: old <= new + runs[last - step].span)[::-1]
    totals = [
        {start: up_to[start] + onward[start] - own[start] for start in own}
        for own, up_to, onward in zip(costs, ahead, behind, strict=True)
    ]
    return [{start for start in each if each[start] == min(each.values())} for each in totals]


def _sweep(
    costs: Sequence[Mapping[int, int]], overlap: Callable[[int, int, int], bool]
) -> list[Mapping[int, int]]:
    """The least that each start of each run costs, together with the runs before it."""
    swept = list(costs[:1])
    for step, own in enumerate(costs[1:], start=1):
        earlier = swept[-1].items()
        swept.append(
            {
                new: cost
                + min(so_far + _OVERLAP * overlap(step, old, new) for old, so_far in earlier)
                for new, cost in own.items()
            }
        )
    return swept
