"""The use cases. They join the rules to the database, and know nothing of Discord."""
