"""Queries by topic. A read is a coroutine; a change is a statement for `Database.write`."""
