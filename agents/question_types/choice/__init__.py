"""Writing and checking single- and multiple-choice questions with a model."""
