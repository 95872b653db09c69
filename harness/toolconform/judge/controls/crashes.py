"""Tells an error that a request may have caused from the server's passing trouble."""

import re

from toolconform.wire.reply import Failure

_PASSING_TROUBLE = r"overload|unavailable|capacity|timed? ?out|upstream|provider|try again"


def looks_like_crash(failure: Failure) -> bool:
    """Return whether an error is a 500, or its like inside a stream whose status had already been sent."""
    return failure.status == 500 or (failure.status == 200 and not re.search(_PASSING_TROUBLE, failure.message.lower()))
