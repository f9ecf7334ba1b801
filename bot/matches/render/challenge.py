"""What a challenge's author is asked."""

from collections.abc import Sequence

from discord import ButtonStyle, Embed

from bot.core.render import phrases
from bot.core.render.screen import YELLOW, Button, Field, Form, Screen, notice, panel
from bot.play.render.guessing import ROOM
from engine.text import _
from model.matches import Match
from wordlists.packs import MAX_CLUE


def form(language: str, word: str, clue: str, *, can_repost: bool) -> Form:
    """The word is typed in a form, where no one else can see it."""
    repost = (
        _("Leave it empty to repost a challenge that you have open here.") if can_repost else None
    )
    fields = [
        Field(
            "word",
            _("Your secret word, of 4 to 8 letters"),
            int(not can_repost),
            ROOM,
            word[:ROOM],
            description=repost,
        ),
        Field("clue", _("A clue, if you like"), 0, MAX_CLUE, clue[:MAX_CLUE]),
    ]
    return Form(_("Set a challenge"), f"challenged:{language}", fields)


def off_list(match: Match) -> Screen:
    """Ask before posting a word that may be a slip."""
    return notice(
        _(
            "That word is not in the word list. Is it a name or an in-joke? The card will say so, "
            "and players can still guess it."
        ),
        Button(_("Use it"), f"challenge-post:{match.id}", ButtonStyle.success),
        _try_again(f"{match.language}:{match.id}"),
    )


def refused(reason: str, language: str, word: str, clue: str) -> Screen:
    """Why a challenge was not set. What was typed is shown where no markup works."""
    word, clue = word.strip(), clue.strip()
    return panel(_("Set a challenge"), [reason], [_try_again(language)], YELLOW, clue, author=word)


def typed_on(refusal: Embed) -> tuple[str, str]:
    """The word and the clue again."""
    return refusal.author.name or "", refusal.footer.text or ""


def _try_again(arguments: str) -> Button:
    return Button(_("Try again"), f"challenge-again:{arguments}", ButtonStyle.primary)


def which(challenges: Sequence[Match]) -> Screen:
    """A button to repost each challenge, oldest first."""
    buttons = (
        Button(
            f"{place}. {(match.clue or phrases.letters(len(match.answer)))[:30]}",
            f"challenge-post:{match.id}",
        )
        for place, match in enumerate(challenges, start=1)
    )
    return notice(_("Which challenge do you want to repost?"), *buttons)
