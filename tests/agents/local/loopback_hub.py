"""The three routes of a model hub that fetching uses."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REVISION = "a" * 40


class LoopbackHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}  # name -> {file name: bytes}
        self.downloads = []  # (file name, first byte)
        self.stops_at = None  # no byte from this place on is sent
        self.honours_ranges = True
        self.damages = False
        self.uses_xet = False  # its files are announced as in Xet storage, which a mirror can't serve

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        listing = re.fullmatch(r"/api/models/([^/]+/[^/?]+).*", self.path)
        file = re.fullmatch(r"/([^/]+/[^/]+)/resolve/\w+/(.+)", self.path)
        route = listing or file
        files = hub.repositories.get(route[1]) if route else None
        if files is None:
            return self._send(403, b"")
        if listing:
            info = {"id": route[1], "sha": REVISION, "siblings": [{"rfilename": name} for name in files]}
            return self._send(200, json.dumps(info).encode())
        content = files[file[2]]
        headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Repo-Commit": REVISION}
        if hub.uses_xet:
            headers |= {"X-Xet-Hash": "b" * 64, "X-Xet-Refresh-Route": f"{hub.url}/xet-read-token"}
        if self.command == "HEAD":
            return self._send(200, b"", headers, len(content))
        wanted = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        start = int(wanted[1]) if wanted and hub.honours_ranges else 0
        hub.downloads.append((file[2], start))
        content = content[::-1] if hub.damages else content
        return self._send(206 if start else 200, content[start : hub.stops_at], headers, len(content) - start)

    do_HEAD = do_GET

    def _send(self, status, body, headers=None, length=None):
        self.send_response(status)
        for name, value in {"Content-Length": length or len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
