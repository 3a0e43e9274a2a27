"""Write every school's report and tables to S3, with the manifests that QuickSight reads."""

import io
import json
from collections.abc import Iterable
from contextlib import ExitStack, closing
from tempfile import TemporaryFile
from typing import IO, Any

from telemetry.exports.files import FILES, TABLES, Report
from textio.s3 import Folder, client_config, region

# One manifest's files must all have the same columns, so each table has its own.
MANIFESTS = {name.replace(".csv", ".manifest.json"): name for name in TABLES}


def write_to_bucket(reports: Iterable[Report], folder: Folder) -> int:
    """Gives the number of workflows. Each file replaces the last one whole, so none is ever counted twice."""
    import boto3
    from boto3.s3.transfer import TransferConfig

    with ExitStack() as stack:
        files: dict[str, IO[bytes]] = {name: stack.enter_context(TemporaryFile()) for name in FILES}
        count = _fill(files, reports)
        for name, table in MANIFESTS.items():
            files[name] = io.BytesIO(json.dumps(_manifest(folder.address(table)), indent=2).encode())
        client = boto3.Session(region_name=region()).client("s3", config=client_config())
        stack.enter_context(closing(client))
        for name, file in files.items():
            file.seek(0)
            about = {"ContentType": FILES[name].media_type if name in FILES else "application/json"}
            client.upload_fileobj(
                file, folder.bucket, folder.key(name), about, Config=TransferConfig(use_threads=False)
            )
    return count


def _fill(files: dict[str, IO[bytes]], reports: Iterable[Report]) -> int:
    """In one pass, so that the files agree with each other."""
    count = 0
    for name, file in files.items():
        file.write(FILES[name].opening)
    for report in reports:
        for name, file in files.items():
            file.write(FILES[name].piece(count, report))
        count += 1
    for name, file in files.items():
        file.write(FILES[name].closing)
    return count


def _manifest(address: str) -> dict[str, Any]:
    layout = {"format": "CSV", "delimiter": ",", "textqualifier": '"', "containsHeader": "true"}
    return {"fileLocations": [{"URIs": [address]}], "globalUploadSettings": layout}
