import errno
import signal
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from waitress import create_server

from examgen.demo import SLUG, prepare_demo
from examgen.web_threads import THREADS, prepare_to_serve
from examgen.worker import exit_without_waiting, prepare_models, start_worker_thread, sweeping
from schools.commands import JsonCommand
from schools.models import School
from schools.site_address import LOOPBACK, listening_addresses, site_address
from textio.errors import BadInput

PLAIN_HTTP = """\
This is plain HTTP: anyone on the network can read passwords and answers. For a school, follow
"Host it safely" in the operator's guide (docs/operator.md).
"""


class Command(JsonCommand):
    help = "Run the site and, without REDIS_URL, the worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your network, in plain HTTP")
        parser.add_argument("--demo", action="store_true", help="make a demo school, and print its logins")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        server = _listen(host, port)
        settings.LISTENING_AT, *others = listening_addresses(host, server.effective_port)
        self.tell(f"\nExamgen is at {site_address()}  (Ctrl+C stops it)\n")
        if others and not settings.EXAMGEN_URL:
            self.tell(f"Also at {', '.join(others)}. EXAMGEN_URL chooses the one on login cards.\n")
        if host not in LOOPBACK and not settings.EXAMGEN_HTTPS:
            self.tell(PLAIN_HTTP)
        if demo:
            self._print_demo_logins()
        elif not School.objects.exists():
            self.tell("There is no school yet. Run `examgen adduser`, or `examgen serve --demo` to try it.")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if not settings.REDIS_URL:
            prepare_models()
            start_worker_thread()
        prepare_to_serve()
        with sweeping():
            server.run()
        exit_without_waiting()

    def _print_demo_logins(self) -> None:
        logins = prepare_demo()
        self.tell(f"\n  {'Role':<9}{'Username':<15}Password")
        for person, password in logins:
            self.tell(f"  {person.role:<9}{person.user.username:<15}{password or '(as before)'}")
        if not all(password for _person, password in logins):
            self.tell(f"\n  Lost one? examgen adduser USERNAME --school {SLUG} --role ROLE --reset-password")
        self.tell("\n")


def _listen(host: str, port: int) -> Any:
    if not 0 <= port <= 65535:
        raise BadInput(f"--port must be between 0 and 65535, not {port}.")
    if host not in LOOPBACK:
        # A laptop's address changes with the network. Named hosts, if the operator gave any, still bind.
        settings.ALLOWED_HOSTS += [] if settings.EXAMGEN_ALLOWED_HOSTS else ["*"]
    try:
        return create_server(
            get_wsgi_application(),
            host="127.0.0.1" if host == "localhost" else host,
            port=port,
            threads=THREADS,
            connection_limit=900,  # each browser keeps several open
            asyncore_use_poll=sys.platform != "win32",
            inbuf_overflow=2 * 2**20 + 4096,  # above it a body is spooled to disk, as no child's voice may be
            max_request_body_size=settings.MAX_REQUEST_BYTES,
            clear_untrusted_proxy_headers=not settings.EXAMGEN_HTTPS,
        )
    except (OSError, ValueError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        advice = "Choose another with --port (make run PORT=8001)." if taken else ""
        raise CommandError(f"Can't listen on {host}, port {port}: {error}. {advice}") from error
