"""Marking by question: what a teacher gives to written answers."""
