"""The public cards of co-op games, races and challenges."""

from discord import ButtonStyle

from bot.render.board import Pens, board, result
from bot.render.grid import squares
from bot.render.screen import GREY, Button, Screen, count, countdown, name_of, notice, panel
from bot.services.cards import Card
from bot.services.races import MAX_RACERS, RACE_MINUTES
from bot.services.turns import Turn
from engine.board import LOSS, MAX_GUESSES
from storage.queries.games import Game, Mode
from storage.queries.matches import Stage

MOVED = notice("This game has moved further down the channel.")


def card(card: Card, pens: Pens) -> Screen:
    """A match as everyone in its channel sees it."""
    match = card.match
    if match.mode is Mode.COOP:
        return board(Turn(card.games[0], names=card.names), pens)
    if match.mode is Mode.CHALLENGE:
        return _challenge(card)
    title = f"Race · {len(match.answer)} letters"
    if match.stage is Stage.CANCELLED:
        return panel(title, ["This lobby has closed. Use /race to open another."], colour=GREY)
    return {Stage.LOBBY: _lobby, Stage.RUNNING: _progress, Stage.OVER: _results}[match.stage](
        title, card
    )


def _lobby(title: str, card: Card) -> Screen:
    match = card.match
    lines = [
        f"One word, {RACE_MINUTES} minutes. Fewest guesses wins, then time.",
        "",
        f"**Players ({len(card.racers)} of {MAX_RACERS})**",
        *(f"• {name_of(racer.player_id, card.names)}" for racer in card.racers),
        "",
        f"Waiting for {name_of(match.host_id, card.names)} to start.",
        f"The lobby expires {countdown(match.deadline or 0)}.",
    ]
    buttons = [
        Button("Join", f"race-join:{match.id}", ButtonStyle.primary),
        Button("Start", f"race-start:{match.id}", ButtonStyle.success),
        Button("Leave", f"race-leave:{match.id}"),
    ]
    return panel(title, lines, buttons)


def _progress(title: str, card: Card) -> Screen:
    games = {game.player_id: game for game in card.games}
    lines = [f"Go! The race ends {countdown(card.match.deadline or 0)}.", ""]
    for racer in card.racers:
        game, name = games.get(racer.player_id), name_of(racer.player_id, card.names)
        if game and not game.board.is_open:
            state = _finish(game, card)
        else:
            played = len(game.board.guesses) if game else 0
            state = f"on guess {played + 1} of {MAX_GUESSES}" if game else "not started"
        latest = game and game.board.guesses and squares(game.board.rows[-1].marks)
        lines += [f"**{name}** · {state}", latest or "⬜" * len(card.match.answer)]
    button = Button("Open my board", f"race-board:{card.match.id}", ButtonStyle.primary)
    return panel(title, lines, [button])


def _results(title: str, card: Card) -> Screen:
    games = {game.player_id: game for game in card.games}
    lines = [f"The word was **{card.match.answer.upper()}**."]
    for player_id, place in sorted(card.racers, key=lambda racer: racer.place or 0):
        game, name = games.get(player_id), name_of(player_id, card.names)
        crown = " 🏆" if place == 1 and game and game.board.won else ""
        lines += ["", f"**{place}\\. {name}**{crown} · {_finish(game, card)}"]
        if game and game.board.guesses:
            lines.append(" ".join(game.board.guesses).upper())
    buttons = [
        Button("Rematch", f"race-rematch:{card.match.id}", ButtonStyle.success),
        Button("Open my board", f"race-board:{card.match.id}"),
    ]
    return panel(title, lines, buttons)


def _finish(game: Game | None, card: Card) -> str:
    if not game:
        return "did not play"
    if not game.board.won:
        return result(LOSS)
    minutes, seconds = divmod(max(0, int(game.played_at - card.match.started_at)), 60)
    return f"{result(game.board.score)} in {minutes}:{seconds:02}"


def _challenge(card: Card) -> Screen:
    match, playing = card.match, card.tally.get(None, 0)
    scores = {score: players for score, players in card.tally.items() if score}
    finished = sum(scores.values())
    author = name_of(match.host_id, card.names)
    lines = [f"Can you guess the {len(match.answer)}-letter word that **{author}** chose?", ""]
    if finished:
        lines.append(f"**{finished - scores.get(LOSS, 0):,} of {finished:,} solved it**")
    for score in sorted(scores):
        names = [name_of(player, card.names) for player, own in card.best if own == score]
        if rest := scores[score] - len(names):
            names.append(f"{rest:,} more" if names else count(rest, "player"))
        lines.append(f"**{result(score)}** {', '.join(names)}")
    if playing:
        lines.append(f"{playing:,} still playing")
    if not card.tally:
        lines.append("No one has played yet." if match.is_live else "No one played.")
    if not match.is_live:
        mine = Button("Open my board", f"challenge-play:{match.id}")
        return panel("Challenge · closed", lines, [mine] * bool(card.tally), GREY)
    lines += ["", f"One game each. Closes {countdown(match.deadline or 0)}."]
    buttons = [
        Button("Play", f"challenge-play:{match.id}", ButtonStyle.success),
        Button("Close", f"challenge-close:{match.id}"),
    ]
    return panel("Challenge", lines, buttons)
