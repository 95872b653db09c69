"""Keeps keys out of replies, logs and tracebacks, without changing what a reply means."""

import logging
import re
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from toolconform.formats import jsontext
from toolconform.judge.requests import NoAnswer
from toolconform.targets.scrubbing import scrub
from toolconform.wire.reply import Reply

# A key that a model could write by chance, such as `anthropic`, `not-needed`, `12345678` or `sk-1234`.
_ORDINARY_TEXT = re.compile(r"(?=.{,14}$)[A-Za-z][a-z]*([ _-][a-z]+)?|\d{,10}|.{,7}")

_thread = threading.local()

# These log a reply's headers, where a server may echo the key, or AWS credentials themselves.
for _name in ("httpx", "httpcore.http11", "botocore.auth", "botocore.endpoint", "botocore.parsers"):
    logging.getLogger(_name).addFilter(lambda _: not getattr(_thread, "holds_keys", False))


@contextmanager
def holding_keys() -> Iterator[None]:
    """Silence libraries' logs, and strip an escaping exception of its frames' variables, which pytest can print."""
    _thread.holds_keys = True
    try:
        yield
    except BaseException as error:
        traceback.clear_frames(error.__traceback__)
        error.__context__ = None
        raise
    finally:
        _thread.holds_keys = False


def scrub_reply(body: bytes, secrets: Sequence[str], request: bytes, read: Callable[[bytes], Reply]) -> bytes:
    """Return a reply's body without the secrets that the server has echoed.

    A model never sees the headers. So if its answer holds a secret that is ordinary text, or that the request
    itself holds, that is no echo. It stays, since removing it could change the verdict.
    """
    for secret in secrets:
        scrubbed = scrub(body, [secret])
        if scrubbed == body:
            continue
        if not _model_could_write(secret, request) or _meaning(read(scrubbed)) == _meaning(read(body)):
            body = scrubbed
    return body


def refuse_spelt_out_key(reply: Reply, secrets: Sequence[str], request: bytes) -> None:
    """Raise NoAnswer if a key survived scrubbing, by being split over events or escaped in some other way."""
    if not secrets:
        return
    content = jsontext.encode([_meaning(reply), reply.failure and reply.failure.message])
    if any(scrub(content, [secret]) != content and not _model_could_write(secret, request) for secret in secrets):
        raise NoAnswer("the reply spells out the key, so it was discarded")


def _model_could_write(secret: str, request: bytes) -> bool:
    return bool(_ORDINARY_TEXT.fullmatch(secret)) or scrub(request, [secret]) != request


def _meaning(reply: Reply) -> list[object]:
    """List the parts of a reply that a verdict can rest on."""
    calls = [[call.name, call.id, call.arguments, call.raw_arguments] for call in reply.calls]
    codes = [str(found.code) for found in reply.findings]
    return [reply.text, reply.reasoning, calls, reply.finish, codes, reply.failure and reply.failure.kind]
