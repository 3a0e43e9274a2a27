"""Exact totals of what ran, cheap to read however much has."""
