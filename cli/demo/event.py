"""The demo's event: a week of words about space, in its second round."""

import simcord

from bot.core.service.installation import Installation
from engine.calendar import DAY
from storage.queries import rounds

PACK = """Word,Clue
Galaxy,Ours is milky
Jupiter,It has a great red spot
Asteroid,One of a belt
Telescope,It brings the far near
Astronaut,A sailor of the stars
Satellite,The Moon is a natural one
Atmosphere,What a rocket has to leave
"""


async def begin(
    env: simcord.Env,
    installation: Installation,
    channel: simcord.ChannelHandle,
    members: list[simcord.MemberActor],
) -> None:
    """Start it, and have some of the members play two rounds, a day apart."""
    host, *players = members
    options = {"name": "Space week", "language": "en", "pack": ("space.csv", PACK.encode())}
    draft = (await host.slash(channel, "wordle-event", **options)).response
    assert draft
    await host.click(draft, custom_id=draft.components[0]["components"][0]["custom_id"])
    card = channel.last_message
    assert card
    play = f"event-play:{(await rounds.every_open(installation.db))[0].event.id}"
    for day, entering in enumerate((players, players[1:])):
        env.backend.advance_clock(day * DAY)
        for misses, player in enumerate(entering, start=1):
            await player.click(card, custom_id=play)
            (open_round,) = await rounds.every_open(installation.db)
            answer = open_round.word.letters
            known = installation.shelf["en"].words(len(answer)).answers
            wrong = [word for word in known[:9] if word != answer] or [
                answer[turn:] + answer[:turn] for turn in (1, 2, 3)
            ]
            for word in (*wrong[:misses], answer):
                env.backend.advance_clock(1)
                await player.slash(channel, "guess", word=word)
