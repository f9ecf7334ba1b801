"""The public cards of co-op games, races and challenges."""

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import Pens
from bot.core.render.phrases import countdown, escape, name_of
from bot.core.render.screen import GREY, Button, Screen, notice, panel
from bot.core.service.series import out_of_six
from bot.matches.render import race
from bot.matches.render.race import the_word
from bot.matches.service.cards import MatchCard
from bot.play.render.board import board
from bot.play.service.views import BoardView
from engine.board import LOSS
from engine.text import _, plural
from locales import using
from model.modes import Mode


def card(card: MatchCard, pens: Pens) -> Screen:
    """A match as everyone in its channel sees it."""
    match = card.match
    with using(card.voice):
        if match.mode.rules.shared_board:
            return board(BoardView(card.games[0], card.library, names=card.names), pens)
        title = [
            _(match.mode.rules.title),
            *phrases.language_named(card.library.language),
        ]
        if match.mode is Mode.CHALLENGE:
            return _challenge(" · ".join(title), card)
        return race.card(" · ".join([*title, phrases.letters(len(match.answer))]), card)


def moved(card: MatchCard) -> Screen:
    """What is left of a card that a newer one has replaced."""
    with using(card.voice):
        return notice(_("This game has moved further down the channel."))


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
        lines.append(phrases.still_playing(playing))
    if not card.tally:
        lines.append(_("No one has played yet.") if match.is_live else _("No one played."))
    if match.is_live:
        lines += ["", _("One game each. Closes {when}.", when=countdown(match.deadline or 0))]
        buttons = [
            Button(_("Play"), f"challenge-play:{match.id}", ButtonStyle.success),
            Button(_("Close"), f"challenge-close:{match.id}"),
        ]
        return panel(title, lines, buttons)
    lines += ["", _("The word follows when the last game is over.") if playing else the_word(card)]
    mine = Button(_("Open my board"), f"challenge-play:{match.id}")
    return panel(_("{game} · closed", game=title), lines, [mine] * bool(card.tally), GREY)


def _scores(card: MatchCard) -> list[str]:
    scores = {score: players for score, players in card.tally.items() if score}
    if not (finished := sum(scores.values())):
        return []
    solved = finished - scores.get(LOSS, 0)
    lines = [phrases.solved(solved, finished)]
    for score in sorted(scores):
        names = [name_of(player, card.names) for player, own in card.best if own == score]
        listed = [", ".join(names), *phrases.and_more(scores[score] - len(names))]
        who = " ".join(listed) if names else phrases.players(scores[score])
        lines.append(f"**{out_of_six(score)}** {who}")
    return lines
