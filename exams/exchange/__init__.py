"""Importing and exporting exams, for the pages and the API."""
