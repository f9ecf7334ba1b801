"""Solo games, the board and the review."""
