"""Co-op games, races and challenges."""
