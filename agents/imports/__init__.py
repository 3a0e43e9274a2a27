"""What a model may do for a file that is being imported: label its lines, and propose missing keys."""
