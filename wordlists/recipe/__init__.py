"""Rebuilds the shipped English lists from pinned packages: `python -m wordlists.recipe`."""
