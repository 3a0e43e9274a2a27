"""Writing and checking matching questions with a model."""
