"""The two implementations of `storage.database.Database`."""
