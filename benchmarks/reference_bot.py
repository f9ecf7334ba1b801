"""The yardstick: stock discord.py, answering /guess with a fixed embed. No rules, no storage."""

import os
import sys


def main() -> None:
    sys.modules["orjson"] = None
    import discord

    del sys.modules["orjson"]  # discord.py has now chosen the standard library's.
    from bot.interactions.internals import point_at

    point_at(os.environ["WORDLE_API_URL"], os.environ["WORDLE_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True))
    description = os.environ["DESCRIPTION"]

    @discord.app_commands.CommandTree(client).command()
    async def guess(interaction: discord.Interaction, word: str) -> None:
        embed = discord.Embed(title="Wordle #1", description=description)
        await interaction.response.send_message(embed=embed, ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
