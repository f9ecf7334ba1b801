"""A player's games of one kind, as lines of figures. A zero is left out unless it is asked for."""

from collections.abc import Sequence

from bot.account.service.stats import Dailies
from bot.core.render import phrases
from engine.board import LOSS
from engine.measures import GUESSES, Measure
from engine.stats import Streaks, Summary
from engine.text import _, later, number, plural

MAX_TITLES = 6


def headline(daily: Dailies, *, zeros: bool = False) -> list[str]:
    """What the picture does not show."""
    if not daily.summary.played:
        return []
    played, *average = _totals(daily.summary, daily.series.measure)
    return [played, *_streak(daily.streaks, zeros=zeros), *average, *_titles(daily.titles)]


def in_full(daily: Dailies, *, zeros: bool) -> list[str]:
    """That, and what it does."""
    first = headline(daily, zeros=zeros)
    return first and first + _spread(daily.summary, daily.series.measure, zeros=zeros)


def summary(games: Summary, measure: Measure, *, zeros: bool) -> list[str]:
    """Likewise, for games that have no streak."""
    if not games.played:
        return []
    hinted = plural(
        "The average leaves out {n} hinted win.",
        "The average leaves out {n} hinted wins.",
        games.hinted_wins,
    )
    spread = _spread(games, measure, zeros=zeros)
    return [*_totals(games, measure), *spread, *[hinted] * bool(games.hinted_wins)]


def events_won(names: Sequence[str]) -> list[str]:
    """The latest few."""
    shown = [phrases.clip(name, 30) for name in names[:MAX_TITLES]]
    said = plural(
        "**{n} event won:** {events}",
        "**{n} events won:** {events}",
        len(names),
        events=" ".join([", ".join(shown), *phrases.and_more(len(names) - len(shown))]),
    )
    return [said] if names else []


def adversary(best: int | None) -> list[str]:
    """The fewest guesses that have cornered it."""
    said = plural(
        "Best against the adversary: **{n} guess**",
        "Best against the adversary: **{n} guesses**",
        best or 0,
    )
    return [said] if best else []


def _totals(games: Summary, measure: Measure) -> list[str]:
    # Rounding never makes a record look perfect, or hopeless, when it is not.
    share = round(100 * games.wins / games.played)
    share = min(max(share, min(games.wins, 1)), 99 + (games.wins == games.played))
    played, won = number(games.played), _("{percent}%", percent=share)
    lines = [
        _("Played **{played}** · won **{won}**", played=played, won=won)
        if measure.loss
        else _("Played **{played}**", played=played)
    ]
    if games.average is not None:
        said = (
            later("Average **{average}** guesses")
            if measure is GUESSES
            else later("{unit}, on average: **{average}**")
        )
        lines.append(_(said, unit=_(measure.unit), average=measure.figure(games.average, 2)))
    return lines


def _spread(games: Summary, measure: Measure, *, zeros: bool) -> list[str]:
    plain = measure is GUESSES
    said = later("In {turns}: **{games}**") if plain else later("{turns}: **{games}**")
    counts = [
        _(said, turns=band, games=number(games.scores[LOSS - points]))
        for points, band in measure.bands(in_words=not plain).items()
        if points and (zeros or games.scores[LOSS - points])
    ]
    across = 3 if plain else 2
    lines = [" · ".join(counts[at : at + across]) for at in range(0, len(counts), across)]
    if measure.loss and (zeros or games.scores[LOSS]):
        lines.append(_("Lost: **{games}**", games=number(games.scores[LOSS])))
    return lines


def _streak(streaks: Streaks, *, zeros: bool) -> list[str]:
    current, best = number(streaks.current), number(streaks.best)
    if zeros or 0 < streaks.current < streaks.best:
        return [_("Streak **{current}** · best **{best}**", current=current, best=best)]
    if streaks.current:
        return [_("Streak **{current}**", current=current)]
    return [_("Best streak **{best}**", best=best)] * (streaks.best > 1)


def _titles(seasons: Sequence[int]) -> list[str]:
    shown = seasons[:MAX_TITLES]
    months = [
        ", ".join(map(phrases.month_name, shown)),
        *phrases.and_more(len(seasons) - len(shown)),
    ]
    said = plural(
        "**{n} season title:** {months}",
        "**{n} season titles:** {months}",
        len(seasons),
        months=" ".join(months),
    )
    return [said] if seasons else []
