"""gunicorn's configuration:  gunicorn --config python:examgen.gunicorn"""

import os

from examgen import environment
from examgen.web_threads import THREADS, prepare_to_serve

wsgi_app = "examgen.wsgi:application"
bind = "127.0.0.1:8000"
# Two for each core, so that a save seldom shares an interpreter with a page that is being drawn.
# More than four call for a look at PostgreSQL's max_connections, so the operator has to ask for them.
workers = environment.number("WEB_CONCURRENCY", min(4, 2 * (os.cpu_count() or 1)))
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
    prepare_to_serve()
