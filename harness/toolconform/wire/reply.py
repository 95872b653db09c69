"""Holds a server's reply in a form that is the same for every dialect."""

from typing import Any, Literal

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding

# `tool_calls` only where the server said so; `none` when it gave no reason.
Finish = Literal["stop", "tool_calls", "length", "filtered", "other", "none"]

FailureKind = Literal[
    "auth",  # the key is missing or refused
    "quota",  # credit or quota is spent, so waiting will not help
    "model-unknown",
    "wrong-address",  # a redirect, or no such endpoint
    "rate-limit",
    "over-allowance",  # one request is larger than the account's balance, or its whole allowance for a minute
    "outage",  # 408, 5xx and errors inside a 200 that say nothing more particular
    "unsupported",  # it says that it cannot do tools, or a tool feature
    "too-long",  # it says that the prompt exceeds the context
    "opaque-state",  # it misses a signature or reasoning in the history
    "filtered",  # a content filter refused the request
    "rejected",  # any other 4xx
]


class Failure(Struct, frozen=True):
    """A server's error, in place of an answer."""

    kind: FailureKind
    status: int
    message: str  # the server's own words


class Usage(Struct, frozen=True, omit_defaults=True):
    """The token counts of one exchange. Each is None where the server gives none."""

    prompt: int | None = None  # the whole prompt, cached tokens included
    output: int | None = None  # reasoning tokens included
    cached: int | None = None
    reasoning: int | None = None


class Reply(Struct):
    """A server's reply, with the findings that one exchange can show."""

    calls: list[Call] = []  # what the model meant, as far as even a broken stream shows it
    text: str = ""  # visible text, without reasoning
    reasoning: str = ""
    finish: Finish = "none"
    usage: Usage = Usage()
    findings: list[Finding] = []
    later_findings: list[Finding] = []  # of several choices, those that only the later ones have
    echo: Any = None  # this turn as the next request must carry it
    failure: Failure | None = None  # set when there is no answer to judge
    other_output: bool = False  # it holds something that is neither text nor a function call, such as a web search
    irregular_arguments: dict[int, str] = {}  # by position in `calls`: argument text that is no JSON object
    remarks: set[tuple[Code, str]] = set()  # each fault that was met, though `findings` keeps only one for a code

    @property
    def all_findings(self) -> list[Finding]:
        """The findings in all of the reply's choices."""
        return self.findings + self.later_findings

    @property
    def is_openly_cut(self) -> bool:
        """Return whether the finish reason admits that a limit or a filter ended the reply."""
        return self.finish in ("length", "filtered")
