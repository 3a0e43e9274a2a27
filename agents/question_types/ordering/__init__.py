"""Writing and checking ordering questions with a model."""
