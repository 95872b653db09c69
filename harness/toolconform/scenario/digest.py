"""Short digests that tell whether a scenario has changed."""

import hashlib
import json
from typing import Any

from msgspec.structs import astuple

_encoder = json.JSONEncoder(check_circular=False, default=lambda struct: [type(struct).__name__, *astuple(struct)])


def digest(value: Any) -> str:
    """Of JSON data and structs. The order of keys counts, since a model sees it."""
    return hashlib.sha256(_encoder.encode(value).encode()).hexdigest()[:16]
