"""Ranks and streaks, worked out the slow and obvious way."""


def places(values):
    """Lower is better, and a place is one more than the number who did better."""
    return {key: 1 + sum(other < own for other in values.values()) for key, own in values.items()}


def run_ending(won, puzzle):
    return next(length for length in range(999) if puzzle - length not in won)
