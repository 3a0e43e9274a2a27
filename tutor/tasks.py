"""Celery looks for an app's tasks here only."""
