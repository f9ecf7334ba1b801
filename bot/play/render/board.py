"""A board with its status and buttons."""

import unicodedata
from collections.abc import Sequence
from functools import partial
from urllib.parse import quote

from discord import ButtonStyle

from bot.core.render import phrases
from bot.core.render.grid import Pen, Pens
from bot.core.render.phrases import escape, name_of
from bot.core.render.screen import (
    GREEN,
    GREY,
    YELLOW,
    Button,
    Screen,
    Upload,
    discuss_button,
    panel,
    standings_button,
)
from bot.core.service.series import puzzle_name
from bot.play.render import board_notes, variants
from bot.play.service.views import BoardView
from engine import hints
from engine.board import MAX_GUESSES, State, revealing
from engine.language import Language
from engine.text import _, plural
from engine.words import writing, written_out
from model.events import Phase, Round
from model.games import Game
from model.modes import Mode
from model.players import Theme
from wordlists import languages
from wordlists.library import CLASSIC_LENGTH

_SUPERSCRIPTS = "¹²³⁴⁵⁶"


def board(view: BoardView, pens: Pens) -> Screen:
    """Six rows, the keyboard and a line of status."""
    with writing(view.library.language):
        return _several(view) if view.game.is_several else _single(view, pens)


def _single(view: BoardView, pens: Pens) -> Screen:
    game = view.game
    language, single = view.library.language, game.single
    pen, rows = pens(view.theme, language), single.rows
    if game.variant:
        lines = variants.latest(single, pen.row)
        lines += pen.empty_rows(single.length, 1) if single.is_open else []
        return _around(view, [*lines, "", *pen.keyboard(rows), ""])
    lines, legend = (
        _shared_rows(view, pen) if game.mode.rules.shared_board else (list(map(pen.row, rows)), [])
    )
    lines += pen.empty_rows(single.length, MAX_GUESSES - len(rows))
    return _around(view, [*lines, "", *pen.keyboard(rows), ""], legend)


def _several(view: BoardView) -> Screen:
    """They have too many tiles for a message, so they are a picture or else words."""
    boards, language = view.game.board, view.library.language
    in_words = _around(view, [*variants.in_words(boards, language), ""])
    if view.theme is Theme.TEXT:
        return in_words

    def around(picture: bytes) -> Screen:
        return _around(view, [], picture=Upload("boards.png", picture, variants.alt_text(boards)))

    return in_words.illustrated(partial(variants.picture, boards, view.theme, language), around)


def _around(
    view: BoardView, drawn: list[str], legend: Sequence[str] = (), picture: Upload | None = None
) -> Screen:
    game = view.game
    lines = [*drawn, *_status(view), *board_notes.lines(view), *legend]
    if view.discussion and not game.is_several:  # Two rows of buttons have no room for this.
        lines.append(f"[{_('Wiktionary')}]({_meaning(view)})")
    colour = GREEN if game.board.won else YELLOW if view.warning or view.asking else GREY
    heading, footer = title(game, view.library.language, view.round), board_notes.footer(view)
    return panel(heading, lines, _buttons(view), colour, footer, picture=picture)


def title(game: Game, language: Language, round_: Round | None = None) -> str:
    """What kind of game this is."""
    parts = [_(game.mode.rules.title, puzzle=puzzle_name(game.series, game.puzzle or 0))]
    if round_:
        parts = [escape(round_.event.name), phrases.round_of(round_)]
    if game.variant and not game.puzzle:
        parts.append(game.variant.label)
    if game.language != languages.ENGLISH and not game.puzzle:
        parts.append(language.name)
    if game.board.length != CLASSIC_LENGTH:
        parts.append(phrases.letters(game.board.length))
    if game.board.hard:
        parts.append(_("hard mode"))
    return " · ".join(parts)


def _shared_rows(view: BoardView, pen: Pen) -> tuple[list[str], list[str]]:
    """The rows with their players' names, and a key to the names that had to be cut."""
    room, labels, legend = pen.room(view.game.board.length), {}, list[str]()
    for player_id in dict.fromkeys(move.player_id for move in view.game.moves):
        name = short = view.names.get(player_id or 0) or _("someone")
        if _width(name) > room:
            while short and _width(short) > room - 2:
                short = short[:-1]
            mark = _SUPERSCRIPTS[len(legend)]
            short += f"…{mark}" if short else mark
            legend.append(f"{mark} {escape(name)}")
        labels[player_id] = escape(short)
    played = zip(view.game.single.rows, view.game.moves, strict=True)
    return [pen.row(row, labels[move.player_id]) for row, move in played], legend


def _width(text: str) -> float:
    """Roughly how many small letters some text is as wide as."""
    wide = sum(letter in "MWmw@" or unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide + sum(map(str.isupper, text)) / 4


def _status(view: BoardView) -> list[str]:
    game, shared = view.game, view.game.mode.rules.shared_board
    if view.asking:
        return [_("**End it for everyone?**") if shared else _("**Give up?** It counts as a loss.")]
    lines = []
    if view.warning:
        spoken = view.theme is Theme.TEXT
        lines.append(
            _("Warning: {problem}", problem=view.warning) if spoken else f"⚠️ {view.warning}"
        )
    if game.board.is_open:
        return lines or [game.board.status()]
    return [*lines, f"**{_outcome(view)}**"]


def _outcome(view: BoardView) -> str:
    game, turns, race = view.game, len(view.game.moves), view.race
    shared = game.mode.rules.shared_board
    word = revealing([written_out(view.spelling)])
    if shared and game.board.state is State.GAVE_UP:
        return f"{_('Ended early.')} {word}"
    if not (game.board.won and (shared or race)):
        return game.board.status(reveal=not view.is_secret, spelling=view.spelling)
    if shared:
        solver = name_of(game.moves[-1].player_id, view.names)
        solved = plural(
            "Solved by {player} in {n} guess!",
            "Solved by {player} in {n} guesses!",
            turns,
            player=solver,
        )
    else:
        solved = plural("Solved in {n} guess.", "Solved in {n} guesses.", turns)
    return (
        solved
        if view.is_secret or view.spelling.lower() == game.board.answer
        else f"{solved} {word}"
    )


def _buttons(view: BoardView) -> list[Button]:
    game, shared = view.game, view.game.mode.rules.shared_board
    prefix, stop = ("coop-", _("End")) if shared else ("", _("Give up"))
    if view.asking:
        return [
            Button(stop, f"{prefix}give-up:{game.id}", ButtonStyle.danger),
            Button(_("Keep playing"), f"{prefix}board:{game.id}"),
        ]
    if view.round and not game.board.is_open:
        return _after_a_round(view, view.round)
    if view.race and view.is_secret:
        return [
            Button(_("Show result"), f"board:{game.id}"),
            Button(_("End race"), f"race-ask-end:{game.match_id}"),
        ]
    if not game.board.is_open:
        return _next_steps(view)
    buttons = [guess_button(view)]
    if game.mode.rules.hints and not game.variant and game.hints.taken < hints.MAX_HINTS:
        buttons.append(Button(_("Hint"), f"{prefix}hint:{game.id}:{game.hints.taken}"))
    if shared:
        buttons.append(Button(_("My view"), f"coop-board:{game.id}"))
    buttons.append(Button(stop, f"{prefix}ask:{game.id}"))
    if view.offer_typing:
        buttons.append(Button(_("Play by typing"), f"to-dm:{game.id}"))
    if own := view.offer_language:
        label = _("Play in {language}", language=languages.load(own).name)
        buttons.append(Button(label, f"own-language:{game.id}:{own}", ButtonStyle.success))
    return buttons


def guess_button(view: BoardView) -> Button:
    """Opens the form for a guess, with any word that was just refused."""
    game = view.game
    route = "coop-guess" if game.mode.rules.shared_board else "guess"
    target = f"{route}:{game.id}:{game.board.length}:{game.language}:{view.refused}"
    return Button(_("Guess"), target, ButtonStyle.primary)


def _next_steps(view: BoardView) -> list[Button]:
    game = view.game
    alike = f"{game.board.length}:{game.series}"
    if game.mode.rules.shared_board:
        first = Button(_("Play again"), f"coop-again:{alike}", ButtonStyle.success)
    else:
        first = Button(_("Share"), f"share:{game.id}", ButtonStyle.success)
    hard = game.board.hard and game.mode is Mode.PRACTICE
    buttons = [
        first,
        *[Button(_("Analysis"), f"analysis:{game.id}")] * (not game.variant),
        Button(_("Practice"), f"practice:{alike}:{hard:d}"),
    ]
    if not view.discussion and not game.is_several:
        buttons.append(Button(_("Wiktionary"), _meaning(view), ButtonStyle.link))
    buttons += _daily(view)
    if view.in_server:
        buttons.append(Button(_("Boards"), f"boards:{game.series}:{game.puzzle}"))
    if view.discussion:
        buttons.append(discuss_button(game.series, game.puzzle or 0))
    if view.offer_card:
        buttons.append(Button(_("Post today's card"), f"today:{game.series}:{game.puzzle}"))
    return buttons


def _after_a_round(view: BoardView, round_: Round) -> list[Button]:
    game, event = view.game, round_.event
    goes_on = event.phase is Phase.RUNNING and not round_.is_last
    return [
        *[Button(_("Next round"), f"event-play:{event.id}:{round_.number}", ButtonStyle.primary)]
        * goes_on,
        standings_button(event),
        Button(_("Share"), f"share:{game.id}", ButtonStyle.success),
        *[Button(_("Analysis"), f"analysis:{game.id}")] * (not view.is_from_pack),
        *_daily(view),
    ]


def _daily(view: BoardView) -> list[Button]:
    return [Button(_("Play the daily"), "play", ButtonStyle.primary)] * view.daily_waiting


def _meaning(view: BoardView) -> str:
    return view.library.language.dictionary.format(word=quote(view.spelling))
