"""News of single players. None of it is at anyone's expense."""

from bot.channel.service.news.facts import GROUP, Facts, Form, Story, names, topmost
from engine.measures import GUESSES, MAX_POINTS
from engine.stats import is_milestone
from engine.text import _, plural

LONG_RUN = 10
A_WEEK = 7
"""Of games before a best is a first, and of days before a return or a newcomer is one."""

LUCKY, SKILFUL = 60, 80


def milestone(facts: Facts) -> Story | None:
    """A streak is at a round number."""
    days, players = topmost(facts.players, lambda p: is_milestone(run := _run(facts, p)) * run)
    if not days:
        return None
    said = plural(
        "🔥 A milestone for {players}: {n} win in a row.",
        "🔥 A milestone for {players}: {n} wins in a row.",
        days,
        players=names(players),
    )
    return Story(said, players, days)


def on_a_roll(facts: Facts) -> Story | None:
    """The longest streak that the day kept going."""
    days, players = topmost(facts.players, lambda player: _run(facts, player))
    if days < GROUP:
        return None
    said = plural(
        "🔥 That makes {n} win in a row for {players}.",
        "🔥 That makes {n} wins in a row for {players}.",
        days,
        players=names(players),
    )
    return Story(said, players)


def streak_ended(facts: Facts) -> Story | None:
    """A loss has ended a long streak. Staying away is no one else's business."""
    lost = [player for player in facts.players if not facts.won(player.score)]
    days, players = topmost(lost, lambda player: player.run)
    if days < LONG_RUN:
        return None
    said = plural(
        "👏 Hats off to {players}, whose streak ends at {n} win.",
        "👏 Hats off to {players}, whose streak ends at {n} wins.",
        days,
        players=names(players),
    )
    return Story(said, players, days)


def personal_best(facts: Facts) -> Story | None:
    """A fine score, which its player has never had or bettered here."""
    firsts = [
        player
        for player in facts.players
        if facts.measure.points(player.score) >= MAX_POINTS - 1
        and len(player.earlier) >= A_WEEK
        and player.score < min(player.earlier.values())
    ]
    if not firsts:
        return None
    players = [player for player in firsts if player.score == firsts[0].score]
    who, score = names(players), facts.measure.show(players[0].score)
    if facts.measure is GUESSES:
        said = _("🎯 A first ever {score} here for {players}!", score=score, players=who)
    else:
        said = _("🎯 A personal best here for {players}: {score}!", score=score, players=who)
    return Story(said, players, max(len(player.earlier) for player in players))


def above_usual(facts: Facts) -> Story | None:
    """Who has beaten their own average by most, and by a point at least."""

    def margin(player: Form) -> int:
        usual = sum(map(facts.measure.points, player.earlier.values())) / len(player.earlier)
        return int(100 * (facts.measure.points(player.score) - usual))

    most, players = topmost([p for p in facts.players if len(p.earlier) >= A_WEEK], margin)
    if most < 100:
        return None
    player = players[0]
    said = _(
        "🚀 A good day for {player}: {score}, against an average of {usual}.",
        player="{0}",
        score=facts.measure.show(player.score),
        usual=facts.measure.figure(sum(player.earlier.values()) / len(player.earlier), 1),
    )
    return Story(said, [player])


def returned(facts: Facts) -> Story | None:
    """Someone is back after a week or more in which others played."""
    known = [player for player in facts.players if player.earlier]
    days, players = topmost(known, lambda player: facts.puzzle - max(player.earlier) - 1)
    if days < A_WEEK or not any(puzzle >= facts.puzzle - days for puzzle in facts.earlier):
        return None
    said = plural(
        "👋 Welcome back, {players}, after {n} day away.",
        "👋 Welcome back, {players}, after {n} days away.",
        days,
        players=names(players),
    )
    return Story(said, players, days)


def newcomer(facts: Facts) -> Story | None:
    """Someone has joined a group that was already playing."""
    players = [player for player in facts.players if not player.earlier]
    if not players or len(facts.earlier) < A_WEEK:
        return None
    said = _("🌱 A first game here for {players}. Welcome!", players=names(players))
    return Story(said, players, len(players))


def luckiest(facts: Facts) -> Story | None:
    """The win with the most luck in its review."""
    luck, players = topmost(facts.players, lambda player: player.luck)
    if luck < LUCKY:
        return None
    said = _("🍀 The luckiest win: {players}, with Luck {luck}.", players=names(players), luck=luck)
    return Story(said, players, luck)


def most_skilful(facts: Facts) -> Story | None:
    """The one with the most skill. A win in two has only one guess to judge."""
    skill, players = topmost([p for p in facts.players if p.score > 2], lambda p: p.skill)
    if skill < SKILFUL:
        return None
    said = _(
        "🧠 The most skilful win in three or more: {players}, with Skill {skill}.",
        players=names(players),
        skill=skill,
    )
    return Story(said, players, skill)


def _run(facts: Facts, player: Form) -> int:
    return player.run + 1 if facts.won(player.score) else 0
