"""Scripts that rebuild shipped data. They are not installed."""
