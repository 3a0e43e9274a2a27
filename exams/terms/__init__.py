"""Ending a term and starting the next."""
