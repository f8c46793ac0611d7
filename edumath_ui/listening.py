"""The socket that the app listens on, and the addresses that lead to it."""

import errno
import socket
from ipaddress import ip_address

import psutil

from worksheets.errors import EdumathError

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(7860, 7960)
_EVERY_ADDRESS = {"0.0.0.0": LOOPBACK, "::": "::1"}


def listen_on(host: str, port: int | None) -> socket.socket:
    """With no port, take the first free one from 7860 up."""
    if port is not None and not 1 <= port <= 65535:
        raise EdumathError(f"A port is a number from 1 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [port] if port else _USUAL_PORTS:
        try:
            return socket.create_server((host, candidate), family=family)
        except (OSError, TypeError) as error:
            # A name that cannot be encoded is a TypeError.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise EdumathError(
                    f"This computer cannot listen at {host}. Give one of its own addresses, or 0.0.0.0 for "
                    "all of them. A port goes after --port."
                ) from error
    if port:
        raise EdumathError(
            f"Port {port} is in use or not allowed. Leave out --port, and a free one is chosen."
        )
    raise EdumathError(
        "No free port was found from 7860 up. Choose another with --port, such as --port 8123."
    )


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def url_here(host: str, port: int) -> str:
    """For a browser on this computer."""
    return url_of(_EVERY_ADDRESS.get(host, host), port)


def urls_elsewhere(listener: socket.socket) -> list[str]:
    """For a browser on another."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if host in _EVERY_ADDRESS:
        cards = psutil.net_if_addrs().values()
        hosts = [each.address for card in cards for each in card if each.family == listener.family]
    return [
        url_of(each, port)
        for each in hosts
        if not (ip_address(each).is_loopback or ip_address(each).is_link_local)
    ]


def own_names(host: str) -> set[str]:
    """What a browser on the network may call this computer, besides its number."""
    name = socket.gethostname().lower()
    return {host.lower(), name, f"{name.removesuffix('.local')}.local"}
