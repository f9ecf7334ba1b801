"""Ids for what cannot take that of an interaction."""

import secrets


def draw() -> int:
    """A random id, from below all of Discord's."""
    return 1 + secrets.randbits(52)
