"""`wordle demo`: the real bot and a real database, behind simcord's stand-in for Discord."""
