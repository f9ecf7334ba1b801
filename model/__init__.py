"""Plain values that every layer above the engine passes around."""
