"""gunicorn's configuration:  gunicorn --config python:examgen.gunicorn"""

import os

from examgen import environment
from examgen.web_threads import THREADS

wsgi_app = "examgen.wsgi:application"
bind = "127.0.0.1:8000"
# A process uses one core. More than four want PostgreSQL's max_connections looked at, so that is asked for.
workers = environment.number("WEB_CONCURRENCY", min(4, os.cpu_count() or 1))
worker_class = "gthread"
threads = THREADS
# Longer than the pause between a student's saves, and than a load balancer's usual 60 seconds.
keepalive = 75
worker_connections = 4000
backlog = 4096
timeout = 120
graceful_timeout = 10
control_socket_disable = True


def post_worker_init(worker: object) -> None:
    """The first student of the morning shouldn't pay for loading the views."""
    from django.urls import reverse

    reverse("home")
