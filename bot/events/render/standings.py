"""An event's card, a player's own page of it, its finale, and past winners."""

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.phrases import MEDALS, countdown, escape
from bot.core.render.screen import (
    BLUE,
    GREY,
    YELLOW,
    Button,
    Screen,
    page_buttons,
    panel,
    standings_button,
)
from bot.events.service.standings import Finale, Page, Standings, Titles
from engine.board import State
from engine.measures import clock
from engine.text import _, plural
from model.events import Event, Round
from model.rankings import Ranking, Standing
from wordlists import languages

_NAME = 16


def card(standings: Standings) -> Screen:
    """An event as everyone in its channel sees it."""
    scorers = [each for each in standings.ranking.lines if each.value]
    rest = phrases.and_more(standings.ranking.total - len(scorers)) if scorers else []
    lines = [*(_line(each, standings) for each in scorers), *rest]
    return _panel(standings, lines, [*_play(standings), standings_button(standings.event)])


def page(own: Page) -> Screen:
    """The same with any page of the ranking, and the viewer's own place."""
    standings, event = own.standings, own.standings.event
    lines = [_line(each, standings) for each in standings.ranking.lines]
    if place := _own_line(own):
        lines += [""] * bool(lines) + [place]
    buttons = [
        *_play(standings),
        *[Button(_("Past winners"), "event-winners")] * own.has_titles,
        *page_buttons(f"event:{event.id}:{{page}}", own.page, own.pages, row=1),
    ]
    return _panel(standings, lines, buttons)


def finale(end: Finale) -> Screen:
    """The post at an event's end."""
    event = end.last.event
    lines = [
        f"{MEDALS[level.lines[0].place]} {_names(level)} · {_figures(level.lines[0], event)}"
        for level in end.podium
    ]
    played = [plural("{n} round", "{n} rounds", end.last.number), phrases.players(end.players)]
    return panel(
        _("Results · {event}", event=escape(event.name)),
        lines or [_("No one scored.")],
        [standings_button(event)],
        YELLOW,
        footer=" · ".join(played),
    )


def past_winners(past: Titles) -> Screen:
    """A line for each event that has been won."""
    lines = [
        f"**{phrases.clip(event.name, 40)}** · <t:{event.changed_at:.0f}:d>\n🥇 {_names(winners)}"
        for event, winners in past.titles
    ]
    buttons = page_buttons("event-winners:{page}", past.page, past.pages)
    return panel(_("Past winners"), lines or [_("No event has been won yet.")], buttons, YELLOW)


def _panel(standings: Standings, ranking: list[str], buttons: list[Button]) -> Screen:
    event, last = standings.event, standings.rounds[-1]
    state = _open_round(standings) if last.is_open else [f"**{_ending(last)}**"]
    closed = [each for each in standings.rounds if not each.is_open]
    upper = languages.load(event.language).upper
    words = " · ".join(f"{each.number}\\.\xa0{upper(each.word.spelling)}" for each in closed)
    scoring = _("A win earns 7 points minus its guesses.")
    ties = _("Ties go to the faster.") if event.is_timed else _("Ties share a rank.")
    return panel(
        escape(event.name),
        [*state, "", *ranking] if ranking else state,
        buttons,
        BLUE if last.is_open else GREY,
        footer=f"{scoring} {ties}",
        fields=[(_("The words"), words)] * bool(closed),
    )


def _open_round(standings: Standings) -> list[str]:
    last, games, code = standings.rounds[-1], standings.games, standings.event.language
    heading = [f"**{phrases.round_of(last)}**", phrases.letters(len(last.word.letters))]
    heading += phrases.language_named(languages.load(code))
    lines = [" · ".join(heading)]
    if last.word.clue:
        lines.append(_("Clue: {clue}", clue=escape(last.word.clue)))
    lines.append(_("The round closes {when}.", when=countdown(last.closes_at)))
    playing, counts = games[State.OPEN], []
    if finished := games.total() - playing:
        counts.append(phrases.solved(games[State.WON], finished))
    if playing:
        counts.append(phrases.still_playing(playing))
    return [*lines, " · ".join(counts) or _("No one has played yet.")]


def _ending(last: Round) -> str:
    if last.is_last:
        return _("This event is over.")
    return _(
        "Ended early, in round {number} of {rounds}.", number=last.number, rounds=last.event.rounds
    )


def _play(standings: Standings) -> list[Button]:
    button = Button(_("Play"), f"event-play:{standings.event.id}", ButtonStyle.success)
    return [button] * standings.rounds[-1].is_open


def _line(standing: Standing, standings: Standings) -> str:
    is_final = not standings.rounds[-1].is_open and standing.value
    place = (is_final and MEDALS.get(standing.place)) or f"**{standing.place}\\.**"
    return f"{place} {_name(standing)} · {_figures(standing, standings.event)}"


def _own_line(own: Page) -> str | None:
    ranking = own.standings.ranking
    if not ranking.own:
        return _(phrases.SUPPLIER) if own.is_supplier else own.unlisted
    place = phrases.own_place(ranking.own.place, ranking.total)
    return f"{place} · {_figures(ranking.own, own.standings.event)}"


def _figures(standing: Standing, event: Event) -> str:
    time = [clock(max(standing.seconds, 0))] if event.is_timed and standing.value else []
    return " · ".join([f"**{phrases.points(standing.value)}**", *time])


def _name(standing: Standing) -> str:
    return phrases.clip(standing.name or _("someone"), _NAME)


def _names(level: Ranking) -> str:
    return " ".join([", ".join(map(_name, level.lines)), *phrases.rest_of(level)])
