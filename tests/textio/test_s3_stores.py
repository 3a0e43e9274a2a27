"""Aliyun OSS refuses a bucket in the path (electron-userland/electron-builder#8674) and boto3's
checksums (opensandbox-group/fast-sandbox#73). A stubbed resolver sends its name to a loopback server."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.core.files.base import ContentFile

from telemetry.exports.bucket import write_to_bucket
from textio.s3 import Folder, client_config
from textio.s3_uploads import S3Uploads


class Oss(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_PUT(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        has_checksum = any("checksum" in name.lower() or "trailer" in name.lower() for name in self.headers)
        status = 403 if not self.headers["Host"].startswith("school.") else 400 if has_checksum else 200
        if status == 200:
            self.server.objects[self.path] = body
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.send_header("Connection", "close")
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def oss(monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest: look_up("127.0.0.1", *rest))
    with HTTPServer(("127.0.0.1", 0), Oss) as server:
        server.objects = {}
        monkeypatch.setenv("AWS_ENDPOINT_URL_S3", f"http://oss-cn-hangzhou.aliyuncs.com:{server.server_port}")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_uploads_and_reports_reach_aliyun_oss(oss):
    S3Uploads(bucket_name="school", location="uploads").save("a.txt", ContentFile(b"four"))
    assert oss.objects == {"/uploads/a.txt": b"four"}
    write_to_bucket([], Folder("school", "reports"))
    assert any(path.startswith("/reports/") for path in oss.objects)


def test_amazons_own_store_keeps_its_checksums(monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL")
    assert client_config().request_checksum_calculation is None
