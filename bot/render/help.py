"""The rules and the commands."""

from discord import Embed

from bot.render.board import Pens
from bot.render.grid import squares
from bot.render.screen import GREEN, PLAY, Screen, paragraphs
from bot.services import challenges, races
from engine.scoring import Mark, Row, score
from storage.queries.players import Theme

_MEANINGS = {
    Mark.IN_PLACE: "In place: right letter, right spot",
    Mark.ELSEWHERE: "Elsewhere: in another spot",
    Mark.ABSENT: "Absent: not in the word",
}
_SECTIONS = {
    "Hard mode": "Letters in place must stay there, and every revealed letter must be reused.",
    "Play": """`/wordle` today's puzzle, or your open game
`/wordle mode:practice` as many as you like, with hints and a `length` of 4 to 8
`/wordle puzzle:12` a past daily
`/guess` play a word
`/giveup` end the game and see the word
`/analysis` your skill and luck""",
    "Together": f"""`/coop` one board for the channel
`/race` one word, {races.MIN_RACERS} to {races.MAX_RACERS} players
`/challenge` set a word for others
You can have {races.MAX_LOBBIES} lobbies and {challenges.MAX_CHALLENGES} challenges open.""",
    "More": """`/stats` streaks and averages
`/leaderboard` this server's rankings
`/settings` time zone, theme, reminder
`/privacy` export or delete your data
`/wordle-admin` the server's daily recap""",
}


def help_page(theme: Theme, pens: Pens) -> Screen:
    """How to play, in the reader's theme."""
    key = [
        meaning if theme is Theme.TEXT else f"{squares([mark], theme)} {meaning}"
        for mark, meaning in _MEANINGS.items()
    ]
    intro = "Guess the word in six tries. There is a new one each day at your midnight."
    embed = Embed(title="How to play", description=paragraphs([intro, "", *key]), colour=GREEN)
    repeats = (
        f"If the word is FLOAT:\n{pens[theme].row(Row('balsa', score('float', 'balsa')))}\n"
        "FLOAT has one A, so only one A is marked. Letters in place are matched first, "
        "then the rest from left to right."
    )
    for name, value in {"Repeated letters": repeats, **_SECTIONS}.items():
        embed.add_field(name=name, value=value, inline=False)
    return Screen(embed, [PLAY])
