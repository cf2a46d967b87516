"""Who may ask: on loopback, no other site's page; and given a token, only those who have it."""

import hmac
import ipaddress
import re
from collections.abc import Mapping
from functools import lru_cache

from webacro.server.failures import Refusal

_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::([0-9]{1,5}))?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@lru_cache(maxsize=64)
def _loopback_port(authority: str) -> str | None:
    """The port of a host that is this machine by its very spelling: DNS can be made to lie."""
    parts = _AUTHORITY.fullmatch(authority.lower())
    return (parts[3] or "80") if parts and is_loopback(parts[1] or parts[2]) else None


def require_same_site(headers: Mapping[str, str]) -> None:
    port = _loopback_port(headers.get("Host", "localhost"))
    if port is None:
        raise Refusal("forbidden", "the Host is foreign: ask for localhost or 127.0.0.1")
    origin = headers.get("Origin")
    # A browser sends no Origin for another site's image or script, but it does name the mode.
    embedded = headers.get("Sec-Fetch-Mode") == "no-cors" and (
        headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    )
    if embedded or (origin is not None and _loopback_port(origin.removeprefix("http://")) != port):
        raise Refusal("forbidden", "the Origin is foreign: only the service's own page may ask")


def require_token(headers: Mapping[str, str], token: str) -> None:
    scheme, _, given = headers.get("Authorization", "").partition(" ")
    matches = hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
    if scheme.lower() != "bearer" or not matches:
        raise Refusal("unauthorized", "the token is missing or wrong: send Authorization: Bearer …")
