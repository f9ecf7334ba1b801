"""The Discord bot: commands parse, services decide, and `render` draws."""
