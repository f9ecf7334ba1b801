"""/challenge, and the buttons of its card."""

from contextlib import AsyncExitStack

from discord import app_commands

from bot.core.render.screen import Screen, notice, question, reason
from bot.core.service import repeats
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange, in_time
from bot.interactions.options import LANGUAGE_HELP, choose_language
from bot.interactions.routes import Routes
from bot.matches.commands.cards import click, post_card
from bot.matches.render import challenge as pages
from bot.matches.service import challenges
from bot.play.commands.solo import show
from engine.text import _, later
from engine.words import Refusal, tidy
from model.matches import Stage
from wordlists.packs import MAX_CLUE


@app_commands.command(description=later("Set a word for others to guess"))
@app_commands.describe(
    clue=later("A clue that the card and the boards will show"), language=LANGUAGE_HELP
)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@handler
@choose_language
async def challenge(
    x: Exchange,
    clue: app_commands.Range[str, 1, MAX_CLUE] | None = None,
    language: str | None = None,
) -> None:
    await open_form(x, language or "", clue or "")


async def open_form(x: Exchange, language: str = "", clue: str = "", word: str = "") -> None:
    await in_time(x.require_play_channel())
    can_repost = bool(await in_time(challenges.open_here(x.caller)))
    await x.ask(pages.form(language, word, clue, can_repost=can_repost))


async def try_again(x: Exchange, language: str, match_id: int = 0) -> None:
    """A word is never in a custom_id: it is on the refusal that was pressed, or in its draft."""
    message = x.interaction.message
    if match := await in_time(challenges.draft(x.caller, match_id)):
        await open_form(x, language, match.clue or "", match.answer)
    else:
        word, clue = pages.typed_on(message.embeds[0]) if message and message.embeds else ("", "")
        await open_form(x, language, clue, word)


async def create(x: Exchange, language: str = "", word: str = "", clue: str = "") -> None:
    await x.require_play_channel()
    if not word.strip() and (own := await challenges.open_here(x.caller)):
        await (x.reply(pages.which(own)) if own[1:] else post(x, own[0].id))
        return
    same = "challenge", x.caller.id, tidy(word).casefold()
    await repeats.claim(x.caller, same)
    async with AsyncExitStack() as unless_posted:
        unless_posted.push_async_callback(repeats.release, x.caller, same)
        try:
            match = await challenges.create(x.caller, word, clue, language)
        except Refusal as refusal:
            await x.reply(pages.refused(reason(refusal), language, word, clue))
            return
        if match.stage is Stage.LOBBY:
            await x.reply(pages.off_list(match))
            return
        await post_card(x, match.id)
        unless_posted.pop_all()


async def post(x: Exchange, match_id: int) -> None:
    await x.require_play_channel()
    await challenges.publish(x.caller, match_id)
    await post_card(x, match_id)


async def play(x: Exchange, match_id: int) -> None:
    await click(x, match_id, challenges.play(x.caller, match_id))


async def guess(x: Exchange, match_id: int, word: str) -> None:
    await show(x, await challenges.guess(x.caller, match_id, word))


async def play_shared(x: Exchange, game_id: int) -> None:
    await show(x, await challenges.play_shared(x.caller, game_id))


async def close(x: Exchange, match_id: int, confirmed: int = 0) -> None:
    async def act() -> Screen:
        await challenges.close(x.caller, match_id, confirmed=bool(confirmed))
        if confirmed:
            return notice(_(challenges.CLOSED))
        asked = _(
            "Close this challenge? No one else can begin it, and its card will give the word."
        )
        return question(asked, _("Close"), f"challenge-close:{match_id}:1")

    await click(x, match_id, act())


ROUTES: Routes = {
    "challenge": open_form,
    "challenge-again": try_again,
    "challenged": create,
    "challenge-guess": guess,
    "challenge-post": post,
    "challenge-play": play,
    "challenge-shared": play_shared,
    "challenge-close": close,
}
