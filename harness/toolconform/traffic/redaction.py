"""Keeps a key that scrubbing cannot reach out of logs, tracebacks and recordings."""

import logging
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from toolconform.formats import jsontext
from toolconform.targets.scrubbing import scrub
from toolconform.wire.reply import Reply

_thread = threading.local()

# These log a reply's headers, where a server may echo the key, or AWS credentials themselves.
for _name in ("httpx", "httpcore.http11", "botocore.auth", "botocore.endpoint", "botocore.parsers"):
    logging.getLogger(_name).addFilter(lambda _: not getattr(_thread, "holds_keys", False))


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
