# Loading the Celery app with the project makes it the one that every task is sent through.
from examgen.celery import app as celery_app

__all__ = ["celery_app"]
