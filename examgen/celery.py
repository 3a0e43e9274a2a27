import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "examgen.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("examgen")
app.set_default()
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
