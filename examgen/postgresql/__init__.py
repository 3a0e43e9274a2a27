"""The database ENGINE on PostgreSQL: Django's own, with a bounded pool of connections."""
