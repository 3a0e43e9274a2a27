"""Which addresses a link may lead to: the server sits inside a school's network."""

import ipaddress
import socket

from django.conf import settings
from django.utils.translation import gettext as _

from textio.errors import BadInput

NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
# Python's lists miss these: IETF protocol assignments, and the address of Azure's host agent.
ALSO_INTERNAL = (ipaddress.IPv4Network("192.0.0.0/24"), ipaddress.IPv4Network("168.63.129.16/32"))


def resolve(host: str, port: int) -> list[str]:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[4][0]) for address in found))


def require_public(host: str, port: int, addresses: list[str]) -> None:
    if not _is_allowed(host, port) and not all(map(is_public, addresses)):
        raise BadInput(
            _(
                "{host} is a private or local address, which links may not reach. Upload the file instead, "
                "or ask the operator to add the host to EXAMGEN_ALLOWED_FETCH_HOSTS."
            ).format(host=host)
        )


def evident_addresses(host: str) -> list[str]:
    """What a host stands for where that is plain without a look-up, as with `localhost` or `0x7f.1`."""
    host = host.rstrip(".")
    if host == "localhost" or host.endswith(".localhost"):
        return ["127.0.0.1"]
    if ":" in host:
        return [host]
    try:
        return [socket.inet_ntoa(socket.inet_aton(host))]
    except OSError:
        return []


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        carried = ipaddress.IPv4Address(int(address) & 0xFFFFFFFF) if address in NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or carried:
            return is_public(str(inner))
        return address in GLOBAL_UNICAST and address.is_global
    internal = any(address in network for network in ALSO_INTERNAL)
    return address.is_global and not address.is_multicast and not internal


def _is_allowed(host: str, port: int) -> bool:
    allowed = {entry.strip().lower() for entry in settings.EXAMGEN_ALLOWED_FETCH_HOSTS}
    host = host.lower().rstrip(".")
    return bool(allowed & {host, f"[{host}]", f"{host}:{port}", f"[{host}]:{port}"})
