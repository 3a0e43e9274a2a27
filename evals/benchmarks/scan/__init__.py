"""Reads simulated scans and photos of answer sheets."""
