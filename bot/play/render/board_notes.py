"""What is said under a board: clues, places, streaks, deadlines, and what is told once."""

from bot.core.render import phrases
from bot.core.render.phrases import countdown, escape
from bot.play.service.views import BoardView, Triumph
from engine import hints
from engine.measures import GUESSES
from engine.stats import is_milestone
from engine.text import _, plural, voice
from engine.variants import rule
from model.events import Round
from model.games import Game
from model.players import Theme, Told


def lines(view: BoardView) -> list[str]:
    """The lines after its status."""
    game, notes = view.game, []
    if game.board.is_open and game.language != voice().code:
        notes.append(_("The word's language: **{language}**.", language=view.library.language.name))
    if clue := (view.match and view.match.clue) or (view.round and view.round.word.clue):
        notes.append(_("Clue: {clue}", clue=escape(clue)))
    if game.hints.taken:
        notes += [_("Hint: {hint}", hint=hint) for hint in hints.describe(game.single, game.hints)]
    if game.variant and game.is_untouched:
        notes.append(rule(game.board))
    if view.round:
        notes += _round(view, view.round)
    elif race := view.race:
        if race.place:
            notes.append(phrases.own_place(race.place, race.racers))
        elif race.running:
            notes.append(_("Your place is not settled yet."))
        if race.running:
            notes.append(_("Others are still racing, so keep it quiet."))
    elif game.deadline and game.board.is_open and game.mode.rules.shared_word:
        notes.append(_("The race ends {when}.", when=countdown(game.deadline)))
    elif game.deadline and game.board.is_open and view.is_late:
        notes.append(
            _("This is yesterday's Wordle. It closes {when}.", when=countdown(game.deadline))
        )
    if view.triumph:
        notes += _triumph(view.triumph, view.theme)
    if view.daily_waiting:
        notes.append(_("Today's daily is waiting for you."))
    elif view.next_daily and view.next_daily <= view.now:
        notes.append(_("The next Wordle is ready: use {command}.", command=_command(game)))
    elif view.next_daily:
        notes.append(_("Next Wordle {when}.", when=countdown(view.next_daily)))
    if (late := view.unfinished) and late.deadline:
        notes.append(
            _(
                "Yesterday's closes {when}. Finish it with {command}.",
                when=countdown(late.deadline),
                command=_command(late, f"{_('puzzle')}:{late.puzzle}"),
            )
        )
    return notes


def _command(game: Game, *options: str) -> str:
    variant = [f"{_('variant')}:{_(game.variant.value)}"] if game.variant else []
    return f"`{' '.join(['/wordle', *options, *variant])}`"


def _round(view: BoardView, round_: Round) -> list[str]:
    board, when, notes = view.game.board, countdown(round_.closes_at), []
    if board.won:
        points = GUESSES.points(board.score)
        earned = plural("That earns **{n} point**.", "That earns **{n} points**.", points)
        notes.append(_(phrases.SUPPLIER) if view.is_unranked else earned)
    if round_.is_open and (board.is_open or board.won):
        notes.append(_("The round closes {when}.", when=when))
    elif round_.is_open:
        notes.append(_("The word is shown when the round closes, {when}.", when=when))
    return notes


def _triumph(triumph: Triumph, theme: Theme) -> list[str]:
    days = triumph.streak
    said = [plural("Streak: **{n} day**", "Streak: **{n} days**", days)]
    if is_milestone(days):
        said.append(_("a milestone!"))
    if triumph.is_best:
        said.append(_("a new best!"))
    lines = ["🔥 " * (theme is not Theme.TEXT) + " · ".join(said)]
    if (own := triumph.ranking.own) and triumph.ranking.total > 1:
        lines.append(
            _(
                "Your place in this server: **{place}** of {total}",
                place=own.place,
                total=triumph.ranking.total,
            )
        )
    return lines


def footer(view: BoardView) -> str:
    """What a player is told once."""
    said = []
    if view.told < Told.RESULTS:
        said.append(
            _(
                "New here? /help has the rules. Your daily results show in your servers' rankings "
                "and recaps, unless you set /settings public:False."
            )
        )
    if view.told < Told.BOARDS:
        said.append(
            _(
                "Friends who have finished the same daily can see your words, unless you set "
                "/settings boards:False."
            )
        )
    if view.offer_typing:
        said.append(_("In a DM with the bot, you can just type each word."))
    if view.new_language:
        said.append(_("Your new games are in this language. Change it with /settings language."))
    if view.new_zone:
        time = phrases.local_time(view.new_zone, view.now)
        said.append(
            _(
                "Your time zone is {zone}, where it is {time}. Change it with /settings timezone.",
                zone=phrases.zone_name(view.new_zone),
                time=time,
            )
        )
    return " ".join(said)
