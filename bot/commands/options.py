"""Options that several commands take."""

from discord import app_commands

from bot.interactions.context import Interaction
from bot.services import clock

Length = app_commands.Range[int, 4, 8]
LENGTH_HELP = "How many letters, from 4 to 8"


async def suggest_zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Autocomplete a time zone."""
    return [app_commands.Choice(name=zone, value=zone) for zone in clock.search_zones(typed)]
