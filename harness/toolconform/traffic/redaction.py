"""Takes keys out of whatever a server sends, before any other code sees it."""

import logging
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from urllib.parse import quote

from toolconform import jsontext
from toolconform.wire.reply import Reply

REDACTED = b"[redacted]"

_thread = threading.local()

# These log a reply's headers, where a server may echo the key, or AWS credentials themselves.
for _name in ("httpx", "httpcore.http11", "botocore.auth", "botocore.endpoint", "botocore.parsers"):
    logging.getLogger(_name).addFilter(lambda _: not getattr(_thread, "holds_keys", False))


@cache
def _spellings(secret: str) -> tuple[bytes, ...]:
    escaped = jsontext.dump(secret)[1:-1]
    html_safe = "".join(f"\\u{ord(letter):04x}" if letter in "<>&" else letter for letter in escaped)
    forms = (secret, escaped, escaped.replace("/", "\\/"), html_safe, quote(secret, safe=""))
    return tuple(form.encode() for form in dict.fromkeys(forms))


def scrub(content: bytes, secrets: Sequence[str]) -> bytes:
    for secret in secrets:
        for spelling in _spellings(secret):
            content = content.replace(spelling, REDACTED)
    return content


def scrub_text(text: str, secrets: Sequence[str]) -> str:
    return scrub(text.encode("utf-8", "backslashreplace"), secrets).decode()


@contextmanager
def holding_keys() -> Iterator[None]:
    """Nothing in here is logged, and an exception leaves without its frames' variables, which pytest can print."""
    _thread.holds_keys = True
    try:
        yield
    except BaseException as error:
        traceback.clear_frames(error.__traceback__)
        error.__context__ = None
        raise
    finally:
        _thread.holds_keys = False


def spells_out(reply: Reply, secrets: Sequence[str]) -> bool:
    """Whether a key survived scrubbing, by being split over events or escaped in some other way."""
    if not secrets:
        return False
    calls = [[call.name, call.id, call.arguments, call.raw_arguments] for call in reply.calls]
    said = jsontext.encode([reply.text, reply.reasoning, calls, reply.failure and reply.failure.message])
    return scrub(said, secrets) != said
