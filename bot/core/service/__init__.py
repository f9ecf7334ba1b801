"""The unit of work of every use case, and what they all share."""
