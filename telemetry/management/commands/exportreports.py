from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from schools.commands import JsonCommand
from telemetry.exports.bucket import MANIFESTS
from telemetry.exports.files import FILES
from telemetry.exports.schedule import export_now
from textio.errors import BadInput
from textio.s3 import read_folder


class Command(JsonCommand):
    help = "Write every school's report and QuickSight tables to S3 now."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--to", metavar="s3://BUCKET/FOLDER", help="instead of EXAMGEN_EXPORT_S3_URL")

    def handle(self, *args: Any, to: str | None, **options: Any) -> None:
        address = to or settings.EXAMGEN_EXPORT_S3_URL
        try:
            folder = read_folder(address, "--to" if to else "EXAMGEN_EXPORT_S3_URL")
        except ImproperlyConfigured as error:
            raise BadInput(str(error)) from error
        export = export_now(address)
        if export is None:
            raise CommandError(_("An export is under way already."))
        if export.error:
            raise CommandError(_("The export failed: {error}").format(error=export.error))
        files = [folder.address(name) for name in (*FILES, *MANIFESTS)]
        self.print_json({"workflows": export.workflows, "files": files})
