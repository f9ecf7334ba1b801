"""A player's settings, stats, reminders and data."""
