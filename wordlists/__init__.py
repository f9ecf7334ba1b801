"""The word lists: those that ship, an admin's own, and the recipe that rebuilds the first."""
