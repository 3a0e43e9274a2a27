"""Which addresses a user may send the server to: it sits inside a school's network."""

import ipaddress
import re
import socket
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _

from textio.errors import BadInput

if TYPE_CHECKING:
    import httpx

MAX_URL = 2_000
LOOK_UP_SECONDS = 10.0
HOST = re.compile(r"[\w.:-]+")
NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
# Python's lists miss these: IETF protocol assignments, and the address of Azure's host agent.
ALSO_INTERNAL = (ipaddress.IPv4Network("192.0.0.0/24"), ipaddress.IPv4Network("168.63.129.16/32"))
OWN_NETWORKS = ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128")


@dataclass(frozen=True)
class AddressGuard:
    """Lets through public addresses, and the hosts that the operator has listed."""

    allowed: Collection[str]  # each a host or a host:port
    refusal: str  # translated, with {host}; it says which setting lists hosts
    own_network: bool = False  # also this machine and its local network, but no cloud's metadata address

    def check_url(self, url: str) -> "httpx.URL":
        """Refuse what is plainly unusable, without touching the network. `look_up` checks the rest."""
        import httpx

        try:
            parsed = httpx.URL(url.strip())
            host = parsed.raw_host.decode("ascii")
            port = parsed.port if parsed.port is not None else 443 if parsed.scheme == "https" else 80
            usable = parsed.scheme in ("http", "https") and HOST.fullmatch(host) and 0 < port < 65536
            evident = evident_addresses(host)
        except (httpx.InvalidURL, ValueError):
            usable = False
        if not usable or len(url) > MAX_URL:
            raise BadInput(_("“{url}” isn't a usable http or https link.").format(url=url[:200]))
        if parsed.userinfo:
            raise BadInput(
                _("The link to {host} holds a user name or password. Remove it.").format(host=host)
            )
        self.check(host, port, evident)
        return parsed

    def look_up(self, host: str, port: int, seconds: float = LOOK_UP_SECONDS) -> list[str]:
        """The checked addresses. Dial these and not the name, whose answer may change. Raises OSError too."""
        executor = ThreadPoolExecutor(1)  # The system's resolver takes no time limit.
        try:
            found = executor.submit(resolve, host, port).result(seconds)
        except UnicodeError as error:
            raise OSError(str(error)) from error
        finally:
            executor.shutdown(wait=False)
        self.check(host, port, found)
        return found

    def check(self, host: str, port: int, addresses: list[str]) -> None:
        reachable = (is_public(one) or (self.own_network and is_on_own_network(one)) for one in addresses)
        if not self.lists(host, port) and not all(reachable):
            raise BadInput(self.refusal.format(host=host))

    def lists(self, host: str, port: int) -> bool:
        allowed = {entry.strip().lower() for entry in self.allowed}
        host = host.lower().rstrip(".")
        return bool(allowed & {host, f"[{host}]", f"{host}:{port}", f"[{host}]:{port}"})


def resolve(host: str, port: int) -> list[str]:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[4][0]) for address in found))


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


def is_on_own_network(text: str) -> bool:
    return any(ipaddress.ip_address(text) in ipaddress.ip_network(network) for network in OWN_NETWORKS)


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        carried = ipaddress.IPv4Address(int(address) & 0xFFFFFFFF) if address in NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or carried:
            return is_public(str(inner))
        return address in GLOBAL_UNICAST and address.is_global
    internal = any(address in network for network in ALSO_INTERNAL)
    return address.is_global and not address.is_multicast and not internal


def service_guard() -> AddressGuard:
    """For a server that a school's admin names: a sign-in provider, an LMS or a webhook."""
    refusal = _(
        "{host} is a private or local address. Ask the operator to add it to EXAMGEN_ALLOWED_FETCH_HOSTS."
    )
    return AddressGuard(settings.EXAMGEN_ALLOWED_FETCH_HOSTS, refusal)
