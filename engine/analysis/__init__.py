"""The solver, and reviews of games. All but `report` and `reasons` need NumPy: load them late."""
