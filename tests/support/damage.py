"""Ways to damage a reply's bytes, and what must hold of any reply."""

import json
import re

from toolconform.core.codes import Code
from toolconform.formats import jsontext

_JUNK = [None, True, 0, -1, 1.5, 10**30, "", "x", "\ud800", "{", [], [None], [[]], [{}], {}, {"type": []}]
_DOCUMENT = re.compile(rb"(?m)^(?:data: ?)?(\{.*\})\s*?$")


def damaged(body, random):
    """Cuts, repeats, reorders or overwrites bytes, or swaps one JSON value for junk."""
    start, end = sorted(random.randrange(len(body) + 1) for _ in range(2))
    lines = body.splitlines(keepends=True)
    documents = list(_DOCUMENT.finditer(body))
    match random.randrange(12):
        case 0:
            return body[:end]
        case 1:
            return body[:start] + body[end:]
        case 2:
            return body[:end] + body[start:]
        case 3:
            return body[:start] + random.randbytes(2) + body[start + 2 :]
        case 4:
            return b"".join(random.sample(lines, len(lines)))
        case 5:
            return b"".join(line for line in lines if random.random() < 0.8)
    if not documents:
        return _with_junk(body, random)
    chosen = random.choice(documents)
    return body[: chosen.start(1)] + _with_junk(chosen[1], random) + body[chosen.end(1) :]


def _with_junk(text, random):
    try:
        document = json.loads(text)
    except ValueError:
        return text[1:]
    return json.dumps(with_junk(document, random)).encode()


def with_junk(document, random):
    """A copy in which one value is junk, or is gone."""
    document = json.loads(json.dumps(document))
    if places := list(_places(document)):
        parent, key = random.choice(places)
        if random.random() < 0.2:
            del parent[key]
        else:
            parent[key] = random.choice(_JUNK)
    return document


def _places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from _places(child)


def assert_sound(reply):
    codes = [found.code for found in reply.findings]
    assert len(codes) == len(set(codes))
    assert set(codes) <= set(Code)
    assert isinstance(reply.text, str)
    assert all(isinstance(call.name, str) and isinstance(call.id, str) for call in reply.calls)
    jsontext.encode([reply.echo, [call.arguments for call in reply.calls]])
    # A call that cannot be read never goes unexplained.
    if any(call.arguments is None for call in reply.calls) and reply.finish not in ("length", "filtered"):
        assert any(found.severity == "error" for found in reply.findings)
