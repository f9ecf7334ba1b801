"""Measurements: `python -m benchmarks`, and `python -m benchmarks.solver`."""
