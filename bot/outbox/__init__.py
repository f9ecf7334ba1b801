"""What the bot does unasked. All that is due is in the database, so a restart misses nothing."""
