"""Rebuilds the shipped lists from pinned packages: `python -m wordlists.recipe [CODE ...]`."""
