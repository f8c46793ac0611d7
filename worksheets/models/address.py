"""A model server's address and key, as people type or paste them."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import unquote

import httpx

from worksheets.errors import EdumathError

KEY_VARIABLE = "EDUMATH_API_KEY"
MAX_LENGTH = 4000
# What comes along when a line is copied out of an email.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’<>"


def is_address(text: str) -> bool:
    return bool(re.match(r"https?://", text.strip(), re.IGNORECASE))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def read_address(typed: str, key_place: str) -> tuple[str, str]:
    """The address in its one spelling, and the model that is named after a #, if any.

    No message repeats what was typed, since a faulty address may hold a key.
    """
    text = typed.strip(_WRAPPING).rstrip(".,").strip(_WRAPPING)
    if "://" not in text and (bare := re.fullmatch(r"([^/]+:\d+|[\d.]+)(?:/.*)?|[^/]+\.[^/]+(?:/.*)?", text)):
        # A port or a numeric address is how a server with no certificate is given.
        text = f"{'http' if bare[1] else 'https'}://{text}"
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(text)
        if url.userinfo or url.query:
            raise EdumathError(
                f"A model server's address may have no password and no ? part. Put a key {key_place}."
            )
        is_whole = is_address(text) and url.host and (url.port or 0) < 2**16
        if is_whole and len(text) <= MAX_LENGTH and not re.search(r"\s", text.partition("#")[0]):
            path = re.sub(r"/(?:chat/completions|models)$", "", url.path.rstrip("/")) or "/v1"
            return str(url.copy_with(path=path, fragment=None)), unquote(url.fragment).strip("/")
    raise EdumathError("That is not a model server's address. One looks like http://10.0.0.5:8080/v1.")


def read_key(typed: str, key_place: str) -> str:
    key = typed.strip(_WRAPPING).removeprefix("Bearer ")
    if len(key) > MAX_LENGTH or not re.fullmatch("[!-~]*", key):
        raise EdumathError(f"The key {key_place} has a space or an odd character in it. Copy it again.")
    return key
