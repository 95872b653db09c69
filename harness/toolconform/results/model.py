"""The results file: `<reports>/results/<target>.json`. It may be published, so it holds no key and no private host."""

from typing import Any, Literal

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Tool
from toolconform.core.findings import Finding
from toolconform.wire.reply import Usage

FORMAT = 1
MAX_BYTES = 2**30
# The edition of the checks, controls and bundled expectations. Files that name none are of edition 0.
EDITION = 1

Verdict = Literal["pass", "fail", "unsupported", "error"]


class SentMessage(Struct, frozen=True, gc=False):
    """A message that we sent."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str


class TurnResult(Struct, omit_defaults=True, gc=False):
    """One request of an attempt, with its reply and its findings."""

    sent: list[SentMessage]  # what this request added to the conversation
    expected: dict[str, Any] | None = None  # `calls` and `text`, as a scenario writes them
    calls: list[Call] = []
    valid_calls: int | None = None  # how many of them name an offered tool and fit its schema
    text: str = ""
    finish: str = ""
    usage: Usage = Usage()
    seconds: float | None = None
    first_call_seconds: float | None = None  # streamed replies only
    findings: list[Finding] = []
    # The rest is kept only where there are findings.
    curl: str = ""
    status: int | None = None
    body: str = ""  # the reply's bytes; of a long one, only the ends and what the findings quote
    received: str = ""  # the request as it reached a scripted upstream
    written: str = ""  # what a stand-in wrote, in its family's format, or a scripted upstream in its dialect
    reasoning: str = ""  # the reasoning that was delivered, where a stand-in played the model
    tools: list[Tool] = []  # the definitions of those that a finding names


class ControlRequest(Struct, gc=False):
    """An extra request that a finding against the server rests on."""

    label: str
    curl: str
    prompt_tokens: int | None


class Attempt(Struct, omit_defaults=True, gc=False):
    """One run of a scenario's conversation, in one stream mode."""

    stream: bool
    repeat: int  # from 1
    verdict: Verdict
    turns: list[TurnResult]
    reason: str = ""
    live_at: str = ""  # when it was judged, if its run recorded nothing. Only a copy of the results can repeat this


def was_refused(attempt: Attempt) -> bool:
    codes = (found.code for turn in attempt.turns for found in turn.findings)
    return attempt.verdict == "unsupported" and Code.REQUEST_REJECTED in codes


class CaseResult(Struct, omit_defaults=True, gc=False):
    """The verdict on one scenario on one target, with the attempts that it rests on."""

    scenario: str
    capability: str
    verdict: Verdict
    findings: list[Finding]  # those of all attempts, each once
    attempts: list[Attempt]
    reason: str = ""  # why it is `unsupported` or `error`
    version: str = ""  # the scenario's digest
    file: str = ""  # the scenario's file, if it lies below the working folder
    tags: list[str] = []
    probe: str = ""  # the probe's kind; such a case tests the server alone
    tools: list[str] = []  # the names offered
    about: Tool | None = None
    recorded: str = ""  # the UTC date of its newest exchange
    retries: int = 0
    controls: int = 0  # extra requests that its blame rests on
    control_requests: list[ControlRequest] = []  # kept only where the server is blamed
    smallest: str = ""  # for a generated case that fails: the smallest such case, as a scenario file
    upstream: str = ""  # the dialect in which a gateway spoke to the scripted upstream
    later_error: str = ""  # why a later run could not replace this verdict
    edition: int = 0  # of the rules that judged it
    has_older_recording: bool = False  # its replies were recorded under an earlier edition


def seconds_of(case: CaseResult) -> float:
    """Return how long the case's replies took. Replay keeps it, so it tells a replay from another run."""
    return round(sum(turn.seconds or 0 for attempt in case.attempts for turn in attempt.turns), 3)


class TargetInfo(Struct, omit_defaults=True):
    """What the results say about their target."""

    name: str
    provider: str
    model: str
    dialect: str
    params: dict[str, Any] = {}
    server: str = ""  # software and version, where it tells
    quantisation: str = ""
    standin: str = ""  # the model family, where a stand-in played the model
    upstream: Literal["", "scripted"] = ""  # set where the target is a gateway's route to the scripted upstream


class Results(Struct):
    """The contents of one results file."""

    format: int
    target: TargetInfo
    cases: list[CaseResult]
