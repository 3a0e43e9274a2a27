"""Django's STORAGES: uploads in the data folder, or in S3."""

from typing import Any

from textio.s3 import read_folder


def storages(uploads_s3_url: str) -> dict[str, Any]:
    uploads: dict[str, Any] = {"BACKEND": "django.core.files.storage.FileSystemStorage"}
    if uploads_s3_url:
        folder = read_folder(uploads_s3_url, "EXAMGEN_UPLOADS_S3_URL")
        uploads = {
            "BACKEND": "textio.s3_uploads.S3Uploads",
            "OPTIONS": {"bucket_name": folder.bucket, "location": folder.prefix},
        }
    return {
        "default": uploads,
        "staticfiles": {"BACKEND": "examgen.static_files.EditionStorage"},
    }
