"""A race's card, from its lobby to its results."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import squares
from bot.core.render.phrases import countdown, name_of
from bot.core.render.screen import GREY, Button, Screen, panel
from bot.core.service.series import out_of_six
from bot.matches.service import races
from bot.matches.service.cards import MatchCard
from engine.board import LOSS
from engine.measures import clock
from engine.text import _, plural
from engine.words import writing, written_out
from model.games import Game
from model.matches import Racer, Stage
from model.rankings import PODIUM

Games = Mapping[int | None, Game]

IN_FULL = 10
"""How many racers get two lines each. More would pass what one message can show."""


def card(title: str, card: MatchCard) -> Screen:
    """The card at its race's stage."""
    draw = {Stage.LOBBY: _lobby, Stage.RUNNING: _progress, Stage.OVER: _results}
    return draw.get(card.match.stage, _closed)(title, card)


def the_word(card: MatchCard) -> str:
    """A match's answer, once that is no secret."""
    answer = card.match.answer
    spelling = card.library.words(len(answer)).spelling(answer)
    with writing(card.library.language):
        return _("The word was {word}.", word=f"**{written_out(spelling)}**")


def _closed(title: str, card: MatchCard) -> Screen:
    return panel(title, [_(races.CLOSED)], colour=GREY)


def _lobby(title: str, card: MatchCard) -> Screen:
    match = card.match
    names = [f"• {name_of(racer.player_id, card.names)}" for racer in card.racers]
    if len(names) > IN_FULL:
        names = [", ".join(_short_name(racer.player_id, card) for racer in card.racers)]
    lines = [
        plural(
            "One word, {n} minute. Fewest guesses wins, then time.",
            "One word, {n} minutes. Fewest guesses wins, then time.",
            races.RACE_MINUTES,
        ),
        "",
        _("**Players ({count} of {most})**", count=len(card.racers), most=races.MAX_RACERS),
        *names,
        "",
        _("Waiting for {player} to start.", player=name_of(match.host_id, card.names)),
        _("The lobby expires {when}.", when=countdown(match.deadline or 0)),
    ]
    buttons = [
        Button(_("Join"), f"race-join:{match.id}", ButtonStyle.primary),
        Button(_("Start"), f"race-start:{match.id}", ButtonStyle.success),
        Button(_("Leave"), f"race-leave:{match.id}"),
    ]
    return panel(title, lines, buttons)


def _progress(title: str, card: MatchCard) -> Screen:
    match, games = card.match, {game.player_id: game for game in card.games}
    lines = [
        _(
            "Go! Use /guess, or open your board. The race ends {when}.",
            when=countdown(match.deadline or 0),
        ),
        "",
    ]
    shown = card.racers
    if len(shown) > IN_FULL:
        shown = sorted(shown, key=lambda racer: _lead(games.get(racer.player_id)))[:IN_FULL]
    for racer in shown:
        game, name = games.get(racer.player_id), name_of(racer.player_id, card.names)
        if not game or game.is_untouched:
            state = _("not started")
        elif game.board.is_open:
            state = _("on guess {turn} of 6", turn=len(game.moves) + 1)
        else:
            state = _finish(game, card)
        latest = game and game.board.guesses and squares(game.single.rows[-1].marks)
        lines += [f"**{name}** · {state}", latest or "⬜" * len(match.answer)]
    if rest := phrases.and_more(len(card.racers) - IN_FULL):
        playing = sum(game.board.is_open for game in card.games)
        lines += [*rest, "", phrases.still_playing(playing)]
    buttons = [Button(_("Open my board"), f"race-board:{match.id}", ButtonStyle.primary)]
    if any(not game.board.is_open for game in card.games):
        buttons.append(Button(_("End race"), f"race-ask-end:{match.id}"))
    return panel(title, lines, buttons)


def _results(title: str, card: MatchCard) -> Screen:
    games = {game.player_id: game for game in card.games}
    lines = [the_word(card)]
    if not any(racer.place for racer in card.racers):
        lines.append(_("No one solved it."))
    ranked = sorted(card.racers, key=lambda racer: racer.place or 0)
    in_full = ranked if len(ranked) <= IN_FULL else [r for r in ranked[:PODIUM] if _won(games, r)]
    for racer in in_full:
        game = games.get(racer.player_id)
        lines += ["", _result(racer, name_of(racer.player_id, card.names), game, card)]
        if game and game.board.guesses:
            lines.append(card.library.language.upper(" ".join(game.board.guesses)))
    if rest := ranked[len(in_full) :]:
        lines += ["", *_in_brief(rest, games, card)]
    buttons = [
        Button(_("Rematch"), f"race-rematch:{card.match.id}", ButtonStyle.success),
        Button(_("Open my board"), f"race-board:{card.match.id}"),
    ]
    return panel(title, lines, buttons)


def _in_brief(racers: Sequence[Racer], games: Games, card: MatchCard) -> list[str]:
    """A line for each who solved it, and one for all of those who did not."""
    lines, unsolved = [], defaultdict(list)
    for racer in racers:
        game, name = games.get(racer.player_id), _short_name(racer.player_id, card)
        if _won(games, racer):
            lines.append(_result(racer, name, game, card))
        else:
            unsolved[_finish(game, card)].append(name)
    return lines + [f"**{how}** · {', '.join(names)}" for how, names in unsolved.items()]


def _result(racer: Racer, name: str, game: Game | None, card: MatchCard) -> str:
    rank = f"{racer.place}\\. " if racer.place else ""
    return f"**{rank}{name}**{' 🏆' * (racer.place == 1)} · {_finish(game, card)}"


def _won(games: Games, racer: Racer) -> bool:
    return racer.player_id in games and games[racer.player_id].board.won


def _finish(game: Game | None, card: MatchCard) -> str:
    if not (game and game.board.guesses):
        return _("did not play")
    if not game.board.won:
        return out_of_six(LOSS)
    seconds = max(0, int(game.played_at - card.match.started_at))
    return _("{score} in {time}", score=out_of_six(game.board.score), time=clock(seconds))


def _short_name(player_id: int, card: MatchCard) -> str:
    return phrases.clip(card.names.get(player_id) or _("someone"), 16)


def _lead(game: Game | None) -> tuple[int, float]:
    """Those who have solved it come first, and then those who are nearest."""
    if not (game and game.board.guesses):
        return LOSS + 2, 0
    if game.board.is_open:
        return LOSS, -sum(game.single.rows[-1].marks)
    return game.board.score if game.board.won else LOSS + 1, game.played_at
