"""Daily games that are played elsewhere: which there are, and reading their shares."""
