"""Takes known keys out of what a server or a program wrote."""

import re
from collections.abc import Iterable
from functools import lru_cache

REDACTED = "[redacted]"


def scrub(content: bytes, secrets: Iterable[str], mark: str = REDACTED) -> bytes:
    """Replace each secret with `mark`, also where JSON or a URL has escaped its symbols."""
    # The longest goes first, in case it holds another.
    for secret in sorted(secrets, key=len, reverse=True):
        if _plainest_part(secret) in content:  # saves compiling a pattern for each key of a large audit
            content = _spellings(secret).sub(mark.encode(), content)
    return content


def scrub_text(text: str, secrets: Iterable[str], mark: str = REDACTED) -> str:
    return scrub(_encoded(text), secrets, mark).decode()


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _plainest_part(secret: str) -> bytes:
    return _encoded(max(re.split("[^A-Za-z0-9]", secret), key=len))


@lru_cache(maxsize=256)
def _spellings(secret: str) -> re.Pattern[bytes]:
    return re.compile(b"".join(map(_spellings_of_letter, secret)))


def _spellings_of_letter(letter: str) -> bytes:
    plain = _encoded(letter)
    if plain.isalnum():
        return plain
    in_url = b"".join(b"%%%02x" % byte for byte in plain)
    return rb"(?:(?i:\\u%04x|%b)|\\?%b)" % (ord(letter), in_url, re.escape(plain))
