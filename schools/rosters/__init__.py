"""Rosters: read one, see what it would change, then import it."""
