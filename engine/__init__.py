"""The rules of the game. Nothing here does I/O: words, time and randomness are passed in."""
