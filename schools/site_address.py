"""The address at which other people reach this site, for login cards, mail and other systems."""

import ipaddress
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK = ("127.0.0.1", "::1", "localhost")
# Networks inside this machine, or at the far end of a tunnel.
_VIRTUAL = re.compile(r"docker|^br-|^v(eth|ir|m|box)|^u?tun|^tap|^wg|^bridge|virtual|vmware|hyper-v", re.I)


def site_address() -> str:
    """Ends with a slash. It never comes from a request, whose sender chooses the host that it names."""
    if settings.EXAMGEN_URL:
        return f"{settings.EXAMGEN_URL}/"
    named = _named_hosts()
    if named and (settings.EXAMGEN_HTTPS or not settings.LISTENING_AT):
        return f"{'https' if settings.EXAMGEN_HTTPS else 'http'}://{named[0]}/"
    return settings.LISTENING_AT or "http://127.0.0.1:8000/"


def address_for_others(request: HttpRequest) -> str:
    """To show to the person asking. Theirs will do, unless they sit at the server."""
    own = request.build_absolute_uri("/")
    if settings.EXAMGEN_URL or (is_local(own) and not is_local(site_address())):
        return site_address()
    return own


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in LOOPBACK


def listening_addresses(host: str, port: int) -> list[str]:
    """The likeliest first. A machine's own name is no use: few school networks can look it up."""
    hosts = [host]
    if host in ("0.0.0.0", "::"):
        hosts = _named_hosts() or _network_addresses() or ["127.0.0.1"]
    return [f"http://[{one.strip('[]')}]:{port}/" if ":" in one else f"http://{one}:{port}/" for one in hosts]


def _named_hosts() -> list[str]:
    return [host for host in settings.EXAMGEN_ALLOWED_HOSTS if not host.startswith((".", "*"))]


def _network_addresses() -> list[str]:
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ipaddress.IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    usable = [(virtual, one) for virtual, one in found if not (one.is_loopback or one.is_link_local)]
    return [str(one) for virtual, one in usable if not virtual] or [str(one) for _virtual, one in usable]
