"""What each wire format provides."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from toolconform.core.conversation import Conversation
from toolconform.wire.reply import Reply
from toolconform.wire.request import Request, RequestSummary, Settings


@dataclass(frozen=True)
class Dialect:
    name: str
    build: Callable[[Conversation, Settings, bool], Request]  # the flag is `stream`; raises Inexpressible
    summarize: Callable[[str, dict[str, Any]], RequestSummary]  # from a request's path and body, ours or anyone's
    read: Callable[[bytes, RequestSummary], Reply]  # a 2xx body, with the findings that only this dialect can make
    path: re.Pattern[str]  # found in the URL path of this dialect's requests
    call_mark: re.Pattern[bytes]  # found where a body first shows a call
    key_header: tuple[str, str] = ("authorization", "Bearer ")  # the header's name, and what precedes the key
    min_max_tokens: int = 1  # the lowest output limit that the format allows
    logprobs_at: tuple[str | int, ...] = ()  # where an unstreamed reply lists its tokens, given `logprobs: true`
