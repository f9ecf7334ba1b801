"""Which of a day's stories are told: those whose like this group has seen least."""

from collections.abc import Mapping

from bot.channel.service.news import group, players, races
from bot.channel.service.news.facts import Facts, Story, Teller
from storage.queries.news import Edition

KINDS: dict[Teller, float] = {
    group.group_milestone: 0.02,
    races.close_race: 0.03,
    group.hardest: 0.03,
    group.one_won: 0.04,
    players.personal_best: 0.05,
    group.none_won: 0.05,
    group.easiest: 0.06,
    races.new_leader: 0.07,
    players.returned: 0.08,
    players.milestone: 0.1,
    group.busiest: 0.1,
    players.newcomer: 0.1,
    players.streak_ended: 0.15,
    group.all_won: 0.2,
    races.rivals_level: 0.5,
    players.luckiest: 0.5,
    players.most_skilful: 0.6,
    races.leader: 1.0,
    players.above_usual: 1.0,
    group.average: 1.0,
    players.on_a_roll: 1.0,
    group.best: 1.0,
}
"""Each kind, and on what share of days it is taken to be true of a group that is new.

Its name is stored, so a kind that is renamed starts afresh.
"""

MAX_LINES = 3
RARE = 0.2
TRUST = 5
"""How many of a group's own days weigh as much as the guess in KINDS."""

REST = 3
"""For so many days after it has come first, a kind gives way to any other."""


def choose(facts: Facts, earlier: Mapping[int, Edition]) -> tuple[list[Story], Edition]:
    """The rare stories or, on a dull day, the one whose kind has waited longest to come first."""
    found = {kind.__name__: story for kind in KINDS if (story := kind(facts))}
    guessed = {kind.__name__: share for kind, share in KINDS.items()}

    def share_of_days(kind: str) -> float:
        as_big = sum(day.found.get(kind, -1) >= found[kind].size for day in earlier.values())
        return (as_big + TRUST * guessed[kind]) / (len(earlier) + TRUST)

    def last_first(kind: str) -> int:
        led = [puzzle for puzzle, day in earlier.items() if day.headline == kind]
        return max(led, default=min(earlier, default=facts.puzzle) - REST - 1)

    by_rarity = sorted(found, key=share_of_days)
    rare = [kind for kind in by_rarity if guessed[kind] < 1 and share_of_days(kind) <= RARE]
    told = _of_different_players(rare, found)[:MAX_LINES]
    told.sort(key=lambda kind: facts.puzzle - last_first(kind) <= REST)
    told = told or sorted(by_rarity, key=last_first)[:1]
    sizes = {kind: story.size for kind, story in found.items()}
    return [found[kind] for kind in told], Edition(sizes, told[0] if told else "")


def _of_different_players(kinds: list[str], found: Mapping[str, Story]) -> list[str]:
    """A story of only those whom a rarer one names mostly says the same again."""
    kept, named = [], set[int]()
    for kind in kinds:
        ids = {player.player_id for player in found[kind].players}
        if not ids or ids - named:
            kept.append(kind)
            named |= ids
    return kept
