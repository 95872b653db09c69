"""A loaded, valid scenario."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from toolconform.core.conversation import Conversation

ProbeKind = Literal[
    "accepted",
    "system",
    "tool-result",
    "messages",
    "tools",
    "each-tool",
    "properties",
    "schema",
    "history",
    "calls",
    "reasoning",
    "result-order",
    "item-reference",
    "images",
    "long-prompt",
    "long-system",
    "long-description",
    "long-result",
    "output-limit",
    "parser",
    "turn",
    "overlap",
    "call-ids",
    "token-limit",
    "control",
    "features",
]
# What a client does to the server's turn before it sends that back. Each applies only in the dialects named.
Habit = Literal[
    "drops-reasoning",  # Chat: it keeps only the text and the calls
    "reasoning-content",  # Chat: it returns reasoning under this name, whatever name that came under
    "drops-signatures",  # Chat: it keeps only the standard fields of a call
    "references",  # Responses: it refers to text and reasoning by their ids
    "untyped-messages",  # Responses: it returns the text as a message with no type, and nothing has an id
    "results-in-parts",
]


class ExpectedCall(Struct, frozen=True):
    name: str
    args: Any = None  # a pattern: plain JSON with matchers. None takes any arguments that the schema allows
    result: str | None = None  # the text to send back
    is_error: bool = False
    optional: bool = False


class Expectation(Struct, frozen=True):
    """What a reply must hold to pass."""

    calls: tuple[ExpectedCall, ...] = ()
    text: Any = None  # a pattern; None leaves the text unchecked
    across_turns: bool = False  # the calls may be spread over several replies
    any_call: bool = False  # one call or more, to any offered tool
    never: tuple[str, ...] = ()  # tools that `any_call` does not cover
    # Alternatives, of which the reply must meet one. The fields above then repeat the first, or the one being judged.
    any_of: tuple["Expectation", ...] = ()


CutStage = Literal["reasoning", "text", "opening", "name", "key", "value", "closing"]
Form = Literal[
    "compact-json",
    "indented-json",
    "python-literals",
    "arguments-first",
    "without-id",
    "constrain",
    "recipient-after-channel",
    "python-tag",
    "typed-call",
]
Slip = Literal[
    "no-opener",
    "no-closer",
    "no-inner-closer",
    "call-in-reasoning",
    "text-after-call",
    "split-markers",
    "other-key",
    "raw",
]


class StandinExtras(Struct, frozen=True):
    """What a stand-in writes besides the expected calls and text. Real models are not held to it."""

    reasoning: str = ""
    between: str = ""  # text after each call but the last
    cut: CutStage | None = None  # where the token limit is to fall
    raw: str = ""  # the very text to write, in place of the expected calls and text
    form: Form | None = None  # another legal way to write the calls
    slip: Slip | None = None  # how the reply breaks its family's format


class Turn(Struct, frozen=True):
    """One step of a scenario: an optional prompt, and what the reply must hold."""

    expect: Expectation
    prompt: str | None = None  # always None in the first turn, whose prompt is in the opening
    standin: StandinExtras = StandinExtras()
    upstream: dict[str, Any] | None = None  # how a scripted upstream writes the reply: fields of a `ScriptedReply`


class Probe(Struct, frozen=True):
    """A test of the server alone, which takes the place of expectations."""

    kind: ProbeKind
    keywords: tuple[str, ...] = ()  # for `schema`: the keywords to follow; none means all
    habits: tuple[Habit, ...] = ()  # for `turn`
    only_streams: bool = False  # for `turn`


class Scenario(Struct, frozen=True):
    """A conversation to play, with either its expected turns or its probe."""

    id: str
    capability: str
    opening: Conversation
    turns: tuple[Turn, ...]  # empty for a probe, but for one of a whole turn
    file: Path
    line: int
    version: str  # a digest of what is sent and expected
    tags: tuple[str, ...] = ()
    probe: Probe | None = None
    about: str = ""  # the tool that the scenario is about, for a report by tool

    @property
    def is_sent_last(self) -> bool:
        """Whether a scripted upstream answers with an error status, after which some gateways rest the route."""
        return any((turn.upstream or {}).get("ending") in ("rate-limit", "server-error") for turn in self.turns)
