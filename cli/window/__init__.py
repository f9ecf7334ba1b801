"""`wordle window`: the game in a window, with pygame-ce."""
