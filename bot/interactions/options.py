"""Options that several commands take, and the words of all options, for the catalogue."""

import discord
from discord import ChannelType, app_commands
from discord.app_commands import AppCommandChannel

from engine.text import later
from wordlists import languages

Length = app_commands.Range[int, 4, 8]
LENGTH_HELP = later("How many letters, from 4 to 8")
LANGUAGE_HELP = later("The language of the word")

# fmt: off
WORDS = (
    # Translators: an option's name. Use 1 to 32 lower-case letters and _, and no other option's.
    later("boards"), later("champion_role"), later("channel"), later("clue"), later("game"),
    later("guess"), later("hard"), later("hide"), later("language"), later("length"),
    later("live_channel"), later("mode"), later("period"), later("player"), later("public"),
    later("puzzle"), later("recap_channel"), later("recap_time"), later("reminder"), later("theme"),
    later("strike"), later("timezone"), later("unhide"), later("word"),
    # Translators: a choice of an option.
    later("daily"), later("practice"), later("classic"), later("contrast"), later("text"),
    later("today"), later("week"), later("month"), later("all"), later("seasons"), later("bot"),
    later("official"),
)
# fmt: on

choose_language = app_commands.choices(
    language=[
        app_commands.Choice(name=languages.load(code).name, value=code)
        for code in languages.FOLDERS
    ]
)


class _Channel(app_commands.Transformer[discord.Client]):
    """discord.py's own channel option needs a cache of the server, which the bot does not keep."""

    def __init__(self, *others: ChannelType) -> None:
        threads = ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread
        self._types = [ChannelType.text, ChannelType.news, *threads, *others]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(
        self, interaction: discord.Interaction, value: AppCommandChannel, /
    ) -> AppCommandChannel:
        return value


Channel = app_commands.Transform[AppCommandChannel, _Channel()]
ReadableChannel = app_commands.Transform[AppCommandChannel, _Channel(ChannelType.forum)]
