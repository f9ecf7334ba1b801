"""News of who is ahead of whom: in the season, and head to head."""

from itertools import accumulate, permutations, takewhile

from bot.channel.service.news.facts import Facts, Form, Story
from engine.calendar import day_of
from engine.stats import duels
from engine.text import _, plural
from model.rankings import month_of

SETTLED_BY = 4
"""Before this day of a month, the lead changes with every good game."""

LAST_DAYS, CLOSE = 4, 3
COMEBACK, REGULARS = 5, 30


def new_leader(facts: Facts) -> Story | None:
    """Someone leads the season alone who did not the day before."""
    before = [each.player_id for each in facts.season_before if each.place == 1]
    if not (gap := _lead(facts)) or before == [facts.season[0].player_id]:
        return None
    said = plural(
        "👑 {player} takes the lead in the season, by {n} point.",
        "👑 {player} takes the lead in the season, by {n} points.",
        gap,
        player="{0}",
    )
    return Story(said, facts.season[:1], gap)


def leader(facts: Facts) -> Story | None:
    """Who leads it."""
    if not (gap := _lead(facts)):
        return None
    said = plural(
        "🏁 {player} leads the season by {n} point.",
        "🏁 {player} leads the season by {n} points.",
        gap,
        player="{0}",
    )
    return Story(said, facts.season[:1])


def close_race(facts: Facts) -> Story | None:
    """The first two are close as the month ends."""
    left = _days_left(facts)
    if not 0 < left <= LAST_DAYS or len(facts.season) < 2 or not facts.season[1].value:
        return None
    first, second = facts.season[:2]
    if first.value - second.value > CLOSE:
        return None
    said = plural(
        "⏳ {n} day of the season to go, and it is close: {player} {points}, {rival} {behind}.",
        "⏳ {n} days of the season to go, and it is close: {player} {points}, {rival} {behind}.",
        left,
        player="{0}",
        points=first.value,
        rival="{1}",
        behind=second.value,
    )
    return Story(said, [first, second], LAST_DAYS - left)


def rivals_level(facts: Facts) -> Story | None:
    """One regular has caught another up, in the days that each has done better."""
    regulars = sorted(facts.players, key=lambda player: -len(player.earlier))[:REGULARS]
    pairs = [(own, other) for own, other in permutations(regulars, 2) if own.score < other.score]
    stories = [story for pair in pairs if (story := _comeback(*pair))]
    return max(stories, key=lambda story: story.size, default=None)


def _comeback(player: Form, rival: Form) -> Story | None:
    before = duels(player.earlier, rival.earlier)
    if sum(before) != -1:
        return None
    while_behind = takewhile(lambda lead: lead < 0, reversed(list(accumulate(before))))
    if (behind := -min(while_behind)) < COMEBACK:
        return None
    said = _(
        "⚔️ Head to head, {player} has come from {behind} behind to draw level with {rival}: "
        "{wins}–{wins}.",
        player="{0}",
        rival="{1}",
        behind=behind,
        wins=before.count(-1),
    )
    return Story(said, [player, rival], behind)


def _lead(facts: Facts) -> int:
    """The leader's points over the next, while the season is worth following."""
    if len(facts.season) < 2 or day_of(facts.puzzle).day < SETTLED_BY or not _days_left(facts):
        return 0
    return int(facts.season[0].value - facts.season[1].value)


def _days_left(facts: Facts) -> int:
    return month_of(facts.puzzle)[-1] - facts.puzzle
