"""News of the group as a whole."""

from collections.abc import Callable
from math import isclose

from bot.channel.service.news.facts import GROUP, Facts, Story, names
from engine.stats import is_milestone
from engine.text import _, plural
from model.rankings import Turnout

LONG_AGO = 21
MANY_DAYS = 10
_LONGEST_MONTH = 31


def all_won(facts: Facts) -> Story | None:
    """Everyone solved it, in a game that can be lost."""
    if not facts.measure.loss or not GROUP <= facts.winners == facts.turnout.players:
        return None
    return Story(
        plural(
            "🎉 A clean sweep: {n} player, and no miss.",
            "🎉 A clean sweep: {n} players, and no miss.",
            facts.winners,
        )
    )


def one_won(facts: Facts) -> Story | None:
    """Only one of several did."""
    if facts.winners != 1 or facts.turnout.players < GROUP:
        return None
    said = _("🦄 Only {player} solved it, out of {total}.", player="{0}", total=facts.tally.total())
    return Story(said, facts.players[:1], facts.turnout.players)


def none_won(facts: Facts) -> Story | None:
    """No one did, which may have ended the group's streak."""
    if facts.winners or facts.streak:
        return None
    if facts.streak_before < GROUP:
        return Story(_("🧱 No one solved it."))
    said = plural(
        "🧱 No one solved it, which ends the group's streak at {n} day.",
        "🧱 No one solved it, which ends the group's streak at {n} days.",
        facts.streak_before,
    )
    return Story(said, size=facts.streak_before)


def group_milestone(facts: Facts) -> Story | None:
    """The group's streak is at a round number. With one player, that is their own news."""
    if not is_milestone(facts.streak) or facts.turnout.players == 1:
        return None
    said = plural(
        "🔥 The group's streak has reached {n} day.",
        "🔥 The group's streak has reached {n} days.",
        facts.streak,
    )
    return Story(said, size=facts.streak)


def hardest(facts: Facts) -> Story | None:
    """The average is the worst for a long while."""
    if not (days := _record(facts, lambda day: day.average)):
        return None
    said = _(
        "🥵 The hardest puzzle in {time}: the average was {average}.",
        time=_span(days),
        average=facts.measure.figure(facts.turnout.average, 1),
    )
    return Story(said, size=days)


def easiest(facts: Facts) -> Story | None:
    """Or the best."""
    if not (days := _record(facts, lambda day: -day.average)):
        return None
    said = _(
        "🌤️ The group's best day in {time}: the average was {average}.",
        time=_span(days),
        average=facts.measure.figure(facts.turnout.average, 1),
    )
    return Story(said, size=days)


def busiest(facts: Facts) -> Story | None:
    """More played than for a long while."""
    if not (days := _record(facts, lambda day: day.players)):
        return None
    said = plural(
        "📈 {n} player: the most in {time}.",
        "📈 {n} players: the most in {time}.",
        facts.turnout.players,
        time=_span(days),
    )
    return Story(said, size=days)


def average(facts: Facts) -> Story | None:
    """How the day differs from the 30 before it."""
    month = [day for puzzle, day in facts.earlier.items() if puzzle >= facts.puzzle - 30]
    if facts.turnout.players < GROUP or len(month) < GROUP:
        return None
    usual = Turnout(sum(day.players for day in month), sum(day.total for day in month))
    if isclose(facts.turnout.average, usual.average, rel_tol=0.05, abs_tol=0.1):
        return None
    said = _(
        "📊 The average was {average}, against a recent {usual}.",
        average=facts.measure.figure(facts.turnout.average, 1),
        usual=facts.measure.figure(usual.average, 1),
    )
    return Story(said)


def best(facts: Facts) -> Story | None:
    """Who did best, unless the scores are there to say so."""
    if facts.lists_scores or not facts.winners:
        return None
    score = facts.players[0].score
    players = [player for player in facts.players if player.score == score]
    who, shown = names(players, facts.tally[score]), facts.measure.show(score)
    if facts.turnout.players == 1:
        return Story(_("✅ {score} for {players}.", players=who, score=shown), players)
    return Story(
        _("⭐ Best of the day: {players}, with {score}.", players=who, score=shown), players
    )


def _record(facts: Facts, figure: Callable[[Turnout], float]) -> int:
    """For how many days the day's figure is the highest, if that is many that were played."""
    if facts.turnout.players < GROUP or not facts.earlier:
        return 0
    own = figure(facts.turnout)
    matched = [puzzle for puzzle, day in facts.earlier.items() if figure(day) >= own]
    since = max(matched, default=min(facts.earlier) - 1)
    played = sum(puzzle > since for puzzle in facts.earlier)
    return facts.puzzle - since if facts.puzzle - since >= LONG_AGO and played >= MANY_DAYS else 0


def _span(days: int) -> str:
    if (months := days // _LONGEST_MONTH) > 1:
        # Translators: follows "in", as in "the hardest puzzle in 3 months".
        return plural("{n} month", "{n} months", months)
    # Translators: follows "in", as in "the hardest puzzle in 20 days".
    return plural("{n} day", "{n} days", days)
