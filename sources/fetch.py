"""From a teacher's link to its text."""

import re
import zlib
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote

from django.conf import settings
from django.utils.translation import gettext as _

from sources.documents import Document
from sources.extract import HTML_START, extract_document
from textio.addresses import AddressGuard
from textio.archives import damaged
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

if TYPE_CHECKING:
    import httpcore
    import httpx

MAX_DOWNLOAD_BYTES = 25 * MEGABYTE
MAX_SECONDS = 30.0
MAX_REDIRECTS = 5
REDIRECTS = (301, 302, 303, 307, 308)
REQUEST_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Examgen)",
    "Accept": "*/*",
    "Accept-Encoding": "gzip",
}
CHARSET = re.compile(r"""charset=["']?([\w-]+)""", re.IGNORECASE)
# Sites declare these by default or by habit, whatever they send; `decode_text` tells them apart by content.
UNRELIABLE_CHARSETS = re.compile(r"utf|gb|iso-8859-1$|latin|(us-)?ascii", re.IGNORECASE)


def check_url(url: str) -> None:
    """Refuse a link that is plainly unusable, without touching the network. `fetch_url` checks the rest."""
    _guard().check_url(url)


def fetch_url(url: str) -> Document:
    name = unquote(url.strip())
    data, content_type = _download(_guard().check_url(url), name)
    if content_type.startswith("text/") or "html" in content_type:
        data = _in_declared_charset(data, content_type)
    if "html" in content_type and data.lstrip().startswith(b"<") and not HTML_START.match(_opening(data)):
        data = b"<html>" + data
    return extract_document(data, name, from_web=True)


def _guard() -> AddressGuard:
    refusal = _(
        "{host} is a private or local address, which links may not reach. Upload the file instead, "
        "or ask the operator to add the host to EXAMGEN_ALLOWED_FETCH_HOSTS."
    )
    return AddressGuard(settings.EXAMGEN_ALLOWED_FETCH_HOSTS, refusal)


def _download(url: "httpx.URL", name: str) -> tuple[bytes, str]:
    import httpcore
    import httpx

    from textio.connections import GuardedNetwork

    network = GuardedNetwork(_guard(), MAX_SECONDS)
    try:
        with httpcore.ConnectionPool(httpx.create_ssl_context(), network_backend=network) as pool:
            for _hop in range(MAX_REDIRECTS + 1):
                target = httpcore.URL(
                    scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
                )
                sent = {"Host": url.netloc.decode(), **REQUEST_HEADERS}
                with pool.stream("GET", target, headers=list(sent.items())) as response:
                    headers = httpx.Headers(response.headers)
                    if response.status not in REDIRECTS or "location" not in headers:
                        return _body(response, headers, name), headers.get("content-type", "").lower()
                url = _guard().check_url(str(url.join(headers["location"])))
    except httpcore.TimeoutException as error:
        raise BadInput(
            _("{url} took too long: the limit is {seconds} seconds.").format(
                url=name, seconds=f"{MAX_SECONDS:g}"
            )
        ) from error
    except httpcore.ConnectError as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise BadInput(_("{url} has a certificate that can't be trusted.").format(url=name)) from error
        raise BadInput(_("{url} can't be reached. Check the address.").format(url=name)) from error
    except (httpcore.NetworkError, httpcore.ProtocolError, httpx.InvalidURL, zlib.error) as error:
        raise damaged(name) from error
    raise BadInput(_("{url} redirects more than {limit} times.").format(url=name, limit=MAX_REDIRECTS))


def _body(response: "httpcore.Response", headers: "httpx.Headers", name: str) -> bytes:
    if response.status != 200:
        raise BadInput(_("{url} answered with error {status}.").format(url=name, status=response.status))
    if (declared := headers.get("content-length", "")).isdecimal():
        require_size(int(declared), MAX_DOWNLOAD_BYTES, name)
    body = bytearray()
    for block in response.iter_stream():
        body += block
        require_size(len(body), MAX_DOWNLOAD_BYTES, name)
    if headers.get("content-encoding", "").lower() not in ("gzip", "x-gzip", "deflate"):
        return bytes(body)
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    unpacked = unpacker.decompress(body, MAX_DOWNLOAD_BYTES + 1)
    require_size(len(unpacked), MAX_DOWNLOAD_BYTES, name)
    if not unpacker.eof:
        raise damaged(name)
    return unpacked


def _opening(data: bytes) -> str:
    return data[:4096].decode("latin-1")


def _in_declared_charset(data: bytes, content_type: str) -> bytes:
    declared = CHARSET.search(content_type) or CHARSET.search(_opening(data))
    if declared and not UNRELIABLE_CHARSETS.match(declared[1]):
        with suppress(LookupError, UnicodeError):
            return data.decode(declared[1]).encode()
    return data
