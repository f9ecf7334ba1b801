"""What a server sees of its results: today's card, rankings, the recap and seasons."""
