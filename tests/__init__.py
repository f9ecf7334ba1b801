"""A regular package, or the `tests` that the recipe's spylls installs would be found first."""
