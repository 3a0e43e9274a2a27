"""Suggested marks for written answers. None counts until a teacher accepts it."""
