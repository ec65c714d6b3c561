"""Which address to put in front of a link, so that a friend can open it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

_LOCAL_HOST = re.compile(
    r"(.*\.)?local(host)?|[^.]*|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+"
)


class Address(NamedTuple):
    url: str
    is_public: bool


def sharing_address(here: str, public: str) -> Address:
    """This page's own address if others can reach it, else the one that the build was given."""
    parts = urlsplit(here)
    url = re.split("[?#]", here)[0]
    if parts.scheme in ("http", "https") and not _LOCAL_HOST.fullmatch(parts.hostname or ""):
        return Address(url, is_public=True)
    if public:
        return Address(public, is_public=True)
    # A file's path would give away the sender's folders, and be of no use.
    return Address(url if parts.scheme.startswith("http") else "", is_public=False)
