"""What tests and benchmarks share: stand-ins for Discord, and a PostgreSQL server."""
