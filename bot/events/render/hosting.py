"""What an event's host sees, in private. None of it has a word that a round may yet have."""

from discord import ButtonStyle

from bot.admin.render.problems import problem
from bot.core.render import phrases
from bot.core.render.phrases import countdown, escape
from bot.core.render.screen import BLUE, YELLOW, Button, Field, Form, Screen, link_to, panel
from bot.events.service.hosting import Draft, Running
from engine.text import _, later, listing, number, plural
from model.events import Event, Round
from wordlists import languages, packs
from wordlists.packs import Cause, Dropped, Pack

MAX_PASTE = 4000
"""The most that Discord lets a form's field hold."""

_CAUSES = {
    Cause.TITLE: later("Taken for a title"),
    Cause.SYMBOLS: later("With a space, a digit or a symbol"),
    Cause.ALPHABET: later("In another alphabet than the event's `language`"),
    Cause.LENGTH: later("Not of 3 to 10 letters"),
    Cause.REFUSED: later("Refused by this bot"),
    Cause.REPEAT: later("Repeats"),
    Cause.CLUE_TELLS: later("Clues that give their word away"),
    Cause.CLUE_REFUSED: later("Clues that this bot will not publish"),
    Cause.CLUE_LONG: later("The ends of clues of over 100 characters"),
}


def preview(draft: Draft) -> Screen:
    """What was understood, before anything is public."""
    event, pack = draft.event, draft.pack
    paste = Button(_("Paste words"), f"event-paste:{event.id}")
    lines, buttons = [_(packs.NO_WORDS)], [paste]
    if event.playable_rounds:
        ends_at = draft.now + event.playable_rounds * event.every
        # Translators: {when} is a date and a time.
        ends = _("If you start it now, it ends {when}.", when=f"<t:{ends_at:.0f}:f>")
        lines = [f"**{_pace(event)}**", ends, "", *(_pack(draft, pack) if pack else _list(event))]
        buttons.insert(0, Button(_("Start"), f"event-start:{event.id}", ButtonStyle.success))
    if pack and pack.dropped:
        lines += ["", f"**{_('Left out')}**", *map(_dropped, pack.dropped)]
    return panel(
        escape(event.name),
        lines,
        buttons,
        BLUE if event.playable_rounds else YELLOW,
        footer=_("To change anything, use /wordle-event again, with its options."),
    )


def paste_form(event_id: int, text: str) -> Form:
    """The words are typed in a form, where no one else can see them."""
    advice = _("One a line, with any clue after a comma. They replace any earlier words.")
    field = Field("words", _("Words of 3 to 10 letters"), 1, MAX_PASTE, text, advice, is_tall=True)
    return Form(_("Paste words"), f"event-pasted:{event_id}", [field])


def begun(first: Round) -> Screen:
    """An event whose card is still on its way."""
    said = _("It has begun. Anyone here can join with /event, or on its card.")
    return panel(escape(first.event.name), [said, "", *_times(first)], [_end(first.event)], BLUE)


def controls(running: Running) -> Screen:
    """An event under way."""
    event, card, lines = running.round.event, running.card, _times(running.round)
    if running.problem or not (card and card.message_id):
        cause = [problem(running.problem)] if running.problem else []
        lines.append(" ".join(["⚠️", _("Its card is missing or out of date."), *cause]))
    buttons = [_end(event), Button(_("Post the card here"), f"event-move:{event.id}")]
    if card and card.message_id:
        buttons.append(link_to(_("Card"), event.server_id, card.channel_id, card.message_id))
    return panel(escape(event.name), lines, buttons, BLUE)


def _times(last: Round) -> list[str]:
    return [
        f"**{phrases.round_of(last)}**",
        _("The round closes {when}.", when=countdown(last.closes_at)),
        # Translators: {when} is a date and a time.
        _("The event ends {when}.", when=f"<t:{last.event_ends_at:.0f}:f>"),
    ]


def _end(event: Event) -> Button:
    return Button(_("End"), f"event-end:{event.id}", ButtonStyle.danger)


def pace(minutes: int) -> str:
    """How often the rounds of a live event come."""
    return plural("Every {n} minute", "Every {n} minutes", minutes)


def _pace(event: Event) -> str:
    rounds = plural("{n} round", "{n} rounds", event.playable_rounds)
    return f"{rounds} · {pace(event.every // 60) if event.is_timed else _('Each day')}"


def _list(event: Event) -> list[str]:
    said = _(
        "The words are drawn from the bot's list ({language}). For your own, paste them or attach "
        "a `pack`.",
        language=languages.load(event.language).name,
    )
    return [said]


def _pack(draft: Draft, pack: Pack) -> list[str]:
    event, clues = draft.event, sum(bool(word.clue) for word in pack.words)
    counts = [
        plural("**{n} word**", "**{n} words**", len(pack.words)),
        plural("{n} clue", "{n} clues", clues),
        languages.load(event.language).name,
    ]
    lines = [" · ".join(counts), f"{_('Their order is secret.')} {_(phrases.SUPPLIER)}"]
    lines += _doubts(pack)
    if event.playable_rounds < event.rounds:
        lines.append(_("There are fewer words than rounds, so the event is shorter."))
    if draft.free_lengths:
        lengths = listing(list(map(str, draft.free_lengths)))
        lines.append(
            _(
                "At lengths with no dictionary ({lengths}), any letters are a guess.",
                lengths=lengths,
            )
        )
    return lines


def _doubts(pack: Pack) -> list[str]:
    """The host is not shown the words, so they are told each choice that may have been wrong."""
    layout, said = pack.layout, []
    clues = [word.clue for word in pack.words if word.clue]
    if layout.words and layout.clues:
        said.append(
            _(
                "The words are from the column “{words}”, and the clues from “{clues}”.",
                words=phrases.clip(layout.words, 24),
                clues=phrases.clip(layout.clues, 24),
            )
        )
    elif layout.words:
        said.append(
            _("The words are from the column “{words}”.", words=phrases.clip(layout.words, 24))
        )
    elif layout.is_grid:
        said.append(
            _("Every cell was taken for a word. For clues, begin with the line `Word, Clue`.")
        )
    elif 2 * sum(map(str.isalpha, clues)) > len(pack.words):
        said.append(_("The second word of a line was taken for its clue, which everyone will see."))
    if not any(each.cause is Cause.TITLE for each in pack.dropped):
        said.append(_("No line was taken for a title."))
    return said


def _dropped(dropped: Dropped) -> str:
    line = f"**{number(dropped.entries)}** · {_(_CAUSES[dropped.cause])}"
    named = ", ".join(phrases.clip(each, 24) for each in dropped.examples)
    more = phrases.and_more(dropped.entries - len(dropped.examples))
    return f"{line}\n→ {' '.join([named, *more])}" if named else line
