"""Drawing a round's word, as it opens."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.core.service.installation import Installation
from engine.language import Language
from model.events import Event, Round, Word
from storage.queries import events
from wordlists import packs


async def draw(installation: Installation, event: Event, played: Sequence[Round]) -> Word:
    """A word that the event has not had, unless the language's list has run out."""
    library = installation.shelf[event.language]
    if event.has_pack:
        left = await events.unplayed(installation.db, event.id)
        shown = [each.word for each in played]
        return from_pack(left, shown, event.rounds - len(played) - 1, library.language)
    listed, used = library.for_new_game(), {each.word.letters for each in played}
    letters = secrets.choice(
        [word for word in listed.answers if word not in used] or listed.answers
    )
    return Word(letters, listed.spelling(letters))


def from_pack(
    left: Sequence[Word], shown: Sequence[Word], to_come: int, language: Language
) -> Word:
    """A word that a clue has named is never drawn. If it cannot be spared, the clue has a blank."""
    told = {said for word in shown for said in packs.words_in(word.clue or "", language)}
    untold = [word for word in left if word.letters not in told]
    drawn = secrets.choice(untold)
    others = {word.letters for word in untold} - {drawn.letters}
    if drawn.clue and len(others - packs.words_in(drawn.clue, language)) < to_come:
        return replace(drawn, clue=packs.without(drawn.clue, others, language))
    return drawn
