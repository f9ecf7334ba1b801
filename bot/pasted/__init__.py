"""Counting and importing the results of games played elsewhere."""
