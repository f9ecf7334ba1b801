"""Screens, phrases, colours and tiles."""
