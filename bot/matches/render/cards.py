"""The public cards of co-op games, races and challenges."""

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import Pens, squares
from bot.core.render.phrases import countdown, escape, name_of
from bot.core.render.screen import GREY, Button, Screen, notice, panel
from bot.core.service.series import out_of_six
from bot.matches.service import races
from bot.matches.service.cards import MatchCard
from bot.play.render.board import board
from bot.play.service.views import BoardView
from engine.board import LOSS
from engine.text import _, number, plural
from engine.words import capitals
from locales import using
from model.games import Game
from model.matches import Stage
from model.modes import Mode
from wordlists.languages import ENGLISH


def card(card: MatchCard, pens: Pens) -> Screen:
    """A match as everyone in its channel sees it."""
    match = card.match
    with using(card.voice):
        if match.mode.rules.shared_board:
            return board(BoardView(card.games[0], card.library, names=card.names), pens)
        title = [
            _(match.mode.rules.title),
            *[card.library.language.name] * (match.language != ENGLISH),
        ]
        if match.mode is Mode.CHALLENGE:
            return _challenge(" · ".join(title), card)
        draw = {Stage.LOBBY: _lobby, Stage.RUNNING: _progress, Stage.OVER: _results}.get(
            match.stage, _closed
        )
        return draw(" · ".join([*title, phrases.letters(len(match.answer))]), card)


def moved(card: MatchCard) -> Screen:
    """What is left of a card that a newer one has replaced."""
    with using(card.voice):
        return notice(_("This game has moved further down the channel."))


def _closed(title: str, card: MatchCard) -> Screen:
    return panel(title, [_(races.CLOSED)], colour=GREY)


def _lobby(title: str, card: MatchCard) -> Screen:
    match = card.match
    lines = [
        plural(
            "One word, {n} minute. Fewest guesses wins, then time.",
            "One word, {n} minutes. Fewest guesses wins, then time.",
            races.RACE_MINUTES,
        ),
        "",
        _("**Players ({count} of {most})**", count=len(card.racers), most=races.MAX_RACERS),
        *(f"• {name_of(racer.player_id, card.names)}" for racer in card.racers),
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
    for racer in card.racers:
        game, name = games.get(racer.player_id), name_of(racer.player_id, card.names)
        if not game or game.is_untouched:
            state = _("not started")
        elif game.board.is_open:
            state = _("on guess {turn} of 6", turn=len(game.moves) + 1)
        else:
            state = _finish(game, card)
        latest = game and game.board.guesses and squares(game.board.rows[-1].marks)
        lines += [f"**{name}** · {state}", latest or "⬜" * len(match.answer)]
    buttons = [Button(_("Open my board"), f"race-board:{match.id}", ButtonStyle.primary)]
    if any(not game.board.is_open for game in card.games):
        buttons.append(Button(_("End race"), f"race-ask-end:{match.id}"))
    return panel(title, lines, buttons)


def _results(title: str, card: MatchCard) -> Screen:
    games = {game.player_id: game for game in card.games}
    lines = [_the_word(card)]
    if not any(racer.place for racer in card.racers):
        lines.append(_("No one solved it."))
    for player_id, place in sorted(card.racers, key=lambda racer: racer.place or 0):
        game, name = games.get(player_id), name_of(player_id, card.names)
        rank = f"{place}\\. " if place else ""
        lines += ["", f"**{rank}{name}**{' 🏆' * (place == 1)} · {_finish(game, card)}"]
        if game and game.board.guesses:
            lines.append(" ".join(game.board.guesses).upper())
    buttons = [
        Button(_("Rematch"), f"race-rematch:{card.match.id}", ButtonStyle.success),
        Button(_("Open my board"), f"race-board:{card.match.id}"),
    ]
    return panel(title, lines, buttons)


def _finish(game: Game | None, card: MatchCard) -> str:
    if not (game and game.board.guesses):
        return _("did not play")
    if not game.board.won:
        return out_of_six(LOSS)
    minutes, seconds = divmod(max(0, int(game.played_at - card.match.started_at)), 60)
    return _(
        "{score} in {time}", score=out_of_six(game.board.score), time=f"{minutes}:{seconds:02}"
    )


def _challenge(title: str, card: MatchCard) -> Screen:
    match, length, playing = card.match, len(card.match.answer), card.tally.get(None, 0)
    lines = [
        plural(
            "Can you guess the {n}-letter word that **{player}** chose?",
            "Can you guess the {n}-letter word that **{player}** chose?",
            length,
            player=name_of(match.host_id, card.names),
        )
    ]
    if match.clue:
        lines.append(_("Clue: {clue}", clue=escape(match.clue)))
    if match.answer not in card.library.words(length).guesses:
        lines.append(_("It is not in the word list: it may be a name or an in-joke."))
    lines += ["", *_scores(card)]
    if playing:
        lines.append(plural("{n} still playing", "{n} still playing", playing))
    if not card.tally:
        lines.append(_("No one has played yet.") if match.is_live else _("No one played."))
    if match.is_live:
        lines += ["", _("One game each. Closes {when}.", when=countdown(match.deadline or 0))]
        buttons = [
            Button(_("Play"), f"challenge-play:{match.id}", ButtonStyle.success),
            Button(_("Close"), f"challenge-close:{match.id}"),
        ]
        return panel(title, lines, buttons)
    lines += ["", _("The word follows when the last game is over.") if playing else _the_word(card)]
    mine = Button(_("Open my board"), f"challenge-play:{match.id}")
    return panel(_("{game} · closed", game=title), lines, [mine] * bool(card.tally), GREY)


def _scores(card: MatchCard) -> list[str]:
    scores = {score: players for score, players in card.tally.items() if score}
    if not (finished := sum(scores.values())):
        return []
    solved = finished - scores.get(LOSS, 0)
    lines = [
        plural(
            "**{n} of {total} solved it**",
            "**{n} of {total} solved it**",
            solved,
            total=number(finished),
        )
    ]
    for score in sorted(scores):
        names = [name_of(player, card.names) for player, own in card.best if own == score]
        listed = [", ".join(names), *phrases.and_more(scores[score] - len(names))]
        who = " ".join(listed) if names else phrases.players(scores[score])
        lines.append(f"**{out_of_six(score)}** {who}")
    return lines


def _the_word(card: MatchCard) -> str:
    answer = card.match.answer
    spelling = card.library.words(len(answer)).spelling(answer)
    return _("The word was {word}.", word=f"**{capitals(spelling)}**")
