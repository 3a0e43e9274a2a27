"""The database ENGINE on SQLite: Django's own, with writers that take turns."""
