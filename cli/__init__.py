"""The `wordle` command, and the terminal and window games."""
