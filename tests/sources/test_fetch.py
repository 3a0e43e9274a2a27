"""Only this file's own loopback server is ever contacted: names are stubbed, and other connections fail."""

import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sources import fetch
from sources.fetch import check_url, fetch_url
from tests.sources.files import pdf_of
from textio import addresses
from textio.connections import guarded_client
from textio.errors import BadInput

ARTICLE = "Bees carry pollen from flower to flower, and most of our fruit depends on them. " * 6


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.headers["Host"], self.path))
        with suppress(OSError):
            if self.path == "/drip":
                for byte in b"HTTP/1.0 200 OK\r\nX-Slow: " + b"a" * 200:
                    self.wfile.write(bytes([byte]))
                    time.sleep(0.02)
                return
            status, headers, body = self.server.pages.get(self.path, (404, {}, b"Not here"))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def site(monkeypatch, settings):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
    server.pages, server.requests = {}, []
    server.names = {"site.test": ["127.0.0.1"], "inner.test": ["127.0.0.1"]}
    server.url = f"http://site.test:{server.server_port}"
    settings.EXAMGEN_ALLOWED_FETCH_HOSTS = ["site.test"]
    connect = socket.create_connection

    def resolve(host, port):
        if host not in server.names:
            raise socket.gaierror
        return server.names[host]

    def connect_only_here(address, *args, **kwargs):
        assert address == server.server_address
        return connect(address, *args, **kwargs)

    monkeypatch.setattr(addresses, "resolve", resolve)
    monkeypatch.setattr(socket, "create_connection", connect_only_here)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_page_gives_its_article_without_the_menus(site):
    html = (
        f"<div class=menu><a href=/>Shop</a></div><article><p>{ARTICLE}</p></article><footer>Cookies</footer>"
    )
    site.pages["/bees"] = (
        200,
        {"Content-Type": "text/html", "Content-Encoding": "gzip"},
        gzip.compress(html.encode()),
    )
    document = fetch_url(f" {site.url}/bees#top ")
    assert document.text == ARTICLE.strip()
    assert site.requests == [(f"site.test:{site.server_port}", "/bees")]


def test_a_redirect_leads_to_a_pdf(site):
    site.pages = {"/a": (302, {"Location": "b?c=1"}, b""), "/b?c=1": (200, {}, pdf_of("One.", "Two."))}
    assert [page.text for page in fetch_url(f"{site.url}/a").pages] == ["One.", "Two."]


@pytest.mark.parametrize("charset", ["big5", "gbk", "utf-8"])
def test_a_chinese_link_and_charset_are_understood(site, charset):
    site.pages["/%E6%B0%B4"] = (
        200,
        {"Content-Type": f"text/plain; charset={charset}"},
        "水的浮力".encode(charset),
    )
    assert fetch_url(f"{site.url}/水").text == "水的浮力"


@pytest.mark.parametrize(
    "url",
    [
        "file:///notes.txt",
        "ftp://site.test/a",
        "site.test/a",
        "http://",
        "http://site.test:99999/",
        "http://[x/",
        "",
    ],
)
def test_only_http_links_are_taken(url):
    with pytest.raises(BadInput, match="http or https"):
        check_url(url)


@pytest.mark.parametrize(
    "host",
    ["localhost", "LOCALHOST.", "127.0.0.1", "127.1", "0x7f000001", "2130706433", "0.0.0.0", "10.1.2.3",
     "192.168.0.9", "172.16.0.9", "169.254.1.1", "100.64.0.9", "224.0.0.9", "[::1]", "[::ffff:127.0.0.1]",
     "[fe80::1]", "[fd00::1]", "[64:ff9b::a00:1]", "[2002:a00:1::]"],
)  # fmt: skip
def test_a_private_address_is_refused_from_the_link_alone(host):
    with pytest.raises(BadInput, match="private or local"):
        check_url(f"http://{host}/")


@pytest.mark.parametrize("host", ["example.org", "93.184.216.34", "[2606:2800:220:1::1]", "例子.测试"])
def test_a_public_link_passes_the_check(host):
    assert check_url(f"https://{host}/a") is None


@pytest.mark.parametrize("found", [["127.0.0.1"], ["93.184.216.34", "10.0.0.9"]])
def test_a_name_that_resolves_to_a_private_address_is_never_contacted(site, found):
    site.names["inner.test"] = found
    with pytest.raises(BadInput, match=r"inner\.test is a private"):
        fetch_url(f"http://inner.test:{site.server_port}/")
    assert not site.requests


@pytest.mark.parametrize("host", ["inner.test", "127.0.0.1"])
def test_an_allowed_host_cannot_redirect_to_a_private_one(site, host):
    site.pages["/a"] = (307, {"Location": f"http://{host}:{site.server_port}/secret"}, b"")
    with pytest.raises(BadInput, match="private or local"):
        fetch_url(f"{site.url}/a")
    assert [path for _host, path in site.requests] == ["/a"]


def test_a_host_may_be_allowed_on_one_port(settings):
    settings.EXAMGEN_ALLOWED_FETCH_HOSTS = ["localhost:8080"]
    check_url("http://localhost:8080/")
    with pytest.raises(BadInput, match="private or local"):
        check_url("http://localhost:8081/")


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ((500, {}, b"Oops"), "error 500"),
        ((302, {"Location": "/a"}, b""), "redirects more than"),
        ((302, {"Location": "file:///notes.txt"}, b""), "http or https"),
        ((302, {"Location": "http://unknown.test/"}, b""), "can't be reached"),
        ((200, {}, b"a" * 3000), "too large"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 3000)), "too large"),
        ((200, {"Content-Length": "100"}, b"Cut off"), "incomplete"),
        ((200, {}, b""), "empty"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(site, monkeypatch, page, cause):
    monkeypatch.setattr(fetch, "MAX_DOWNLOAD_BYTES", 2000)
    site.pages["/a"] = page
    with pytest.raises(BadInput, match=cause):
        fetch_url(f"{site.url}/a")


def test_the_time_limit_covers_the_whole_download(site, monkeypatch):
    monkeypatch.setattr(fetch, "MAX_SECONDS", 0.3)
    with pytest.raises(BadInput, match="took too long"):
        fetch_url(f"{site.url}/drip")


def test_a_guarded_client_checks_each_redirect(site):
    site.pages = {"/a": (200, {}, b"Yes"), "/b": (302, {"Location": site.url.replace("site", "inner")}, b"")}
    with guarded_client(addresses.AddressGuard(["site.test"], "Not {host}"), 5) as client:
        assert client.get(f"{site.url}/a").text == "Yes"
        with pytest.raises(BadInput, match=r"Not inner\.test"):
            client.get(f"{site.url}/b", follow_redirects=True)
    assert [path for _host, path in site.requests] == ["/a", "/b"]
