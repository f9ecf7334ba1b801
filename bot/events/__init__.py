"""Events: a server's own words, themed weeks and tournaments."""
