"""The solver, and reviews of finished games. All but `report` need NumPy, so load them late."""
