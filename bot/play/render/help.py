"""The rules and the commands."""

from bot.core.render.grid import Pens, plain_pen, squares
from bot.core.render.screen import Screen, panel, play_button
from engine.scoring import Mark, Row, score
from engine.text import _
from model.players import Theme
from wordlists import languages


def help_page(theme: Theme, pens: Pens, voice: str) -> Screen:
    """How to play, in the reader's theme and with an example in their language."""
    meanings = {
        Mark.IN_PLACE: _("In place: right letter, right spot"),
        Mark.ELSEWHERE: _("Elsewhere: in another spot"),
        Mark.ABSENT: _("Absent: not in the word"),
    }
    key = [
        said if theme is Theme.TEXT else f"{squares([mark], theme)} {said}"
        for mark, said in meanings.items()
    ]
    intro = _(
        "Guess the word in six tries. There is a new one each day at your midnight. "
        "It is a different word from the official game's."
    )
    sections = {
        _("Repeated letters"): [_example(theme, pens, voice)],
        _("Hard mode"): [
            _("Letters in place must stay there, and every revealed letter must be reused."),
            _(
                "Turn it on with `/wordle hard:True` before your first guess, or for good with "
                "`/settings hard:True`."
            ),
        ],
        _("On your own"): [
            _("`/wordle` today's puzzle, or your open game"),
            _("`/wordle mode:daily` back to the daily"),
            _("`/wordle mode:practice` as many as you like, with hints and a `length` of 4 to 8"),
            _("`/wordle puzzle:12` a past daily"),
            _("`/wordle language:` a daily in another language"),
            _("`/wordle variant:` two or four words at once, or an adversary"),
            _("`/guess` play a word, or just type it in a DM with the bot"),
            _("`/giveup` end the game and see the word"),
            _("`/analysis` your skill and luck"),
        ],
        _("Together"): [
            _("`/today` who has played today, and their boards"),
            _("`/coop` one board for the channel"),
            _("`/race` one word, 2 to 50 players"),
            _("`/challenge` set a word for others, or repost yours"),
            _("`/event` this server's themed week or tournament"),
            _("`/leaderboard` this server's rankings and seasons"),
        ],
        _("More"): [
            _("`/stats` streaks and averages, or you against a `player`"),
            _("`/settings` time zone, language, theme, reminder"),
            _("`/privacy` export or delete your data"),
            _("`/wordle-admin` set the bot up for this server"),
            _("`/wordle-event` run an event, with your own words if you like"),
            _(
                "`/wordle-import` rank the daily games pasted in a channel. For one message: "
                "Apps, then Count this result"
            ),
        ],
    }
    fields = [(name, "\n".join(lines)) for name, lines in sections.items()]
    return panel(_("How to play"), [intro, "", *key], [play_button()], fields=fields)


def _example(theme: Theme, pens: Pens, voice: str) -> str:
    language = languages.load(voice if voice in languages.FOLDERS else languages.ENGLISH)
    language = language if language.example else languages.load(languages.ENGLISH)
    answer, guess = language.example
    # Asking for a language's pen has its tiles uploaded, which an example is not worth.
    pen = pens(theme, language) if language.code in pens.languages else plain_pen(theme, language)
    return _(
        "If the word is {word}:\n{row}\n{word} has one {letter}, so only one {letter} is marked. "
        "Letters in place are matched first, then the rest from left to right.",
        word=language.upper(answer),
        row=pen.row(Row(guess, score(answer, guess))),
        letter=language.upper(max(guess, key=guess.count)),
    )
