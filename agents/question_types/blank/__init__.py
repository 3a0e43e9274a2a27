"""Writing and checking fill-in-the-blank questions with a model."""
