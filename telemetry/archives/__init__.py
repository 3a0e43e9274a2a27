"""A school's export from its settings page: a workflow writes the archive, which is kept for a day."""
