"""A service's address and credentials, kept apart so that only the address is ever shown."""

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from webacro.errors import UsageError


@dataclass(frozen=True, slots=True)
class Address:
    base: str
    """Scheme, host, port and path, with no final slash."""
    login: tuple[str, str] | None = field(default=None, repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.base).netloc

    @property
    def path(self) -> str:
        return urlsplit(self.base).path

    @property
    def is_loopback(self) -> bool:
        name = urlsplit(self.base).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"


def parse_address(url: str) -> Address:
    """Split off `user:password@`. An error never repeats the URL, which may hold either."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    # An @ in the path is the end of a password that has an unescaped slash.
    if not usable or parts.query or parts.fragment or "@" in parts.path:
        raise UsageError(
            "--url must look like https://host[:port][/path]: give keys in the environment"
        )
    host = parts.netloc.rpartition("@")[2].lower()
    login = (unquote(parts.username or ""), unquote(parts.password or ""))
    return Address(
        f"{parts.scheme}://{host}{parts.path.rstrip('/')}", login if any(login) else None
    )


def setting(name: str) -> str:
    """An environment variable that goes into requests; empty if it is not set."""
    value = os.environ.get(name, "").strip()
    if not value.isprintable():
        raise UsageError(f"{name} holds a line break or another control character: remove it")
    return value
