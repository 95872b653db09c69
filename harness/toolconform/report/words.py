"""The wording that all forms of the report share."""

import re
from collections.abc import Mapping
from typing import Any

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.core.wording import count
from toolconform.report.tally import Outcome
from toolconform.scenario.pattern_words import describe_pattern

TITLE = "Tool-calling conformance"
FAMILY_TABLE = "Which server carries my model's calls?"
CLIENT_TABLE = "Will my agent work on it?"
GATEWAYS = "Which gateway carries my calls, and on which route?"
CHANGES = "Since the previous run"
NO_CHANGES = "No outcome has changed."
NOT_COMPARABLE = "Targets are ranked only against those that ran the same cases in the same way."
STANDINS = (
    "Stand-ins, not real models, write known calls in each family's format. A cell counts those that arrive whole."
)
ROUTES = (
    "A scripted upstream, not a real provider, stands behind each gateway. A row is the client's dialect, and a column "
    "the upstream's. A cell counts the cases whose request and reply both keep their meaning."
)
CLIENTS = 'Probes copy what these versions send. The client itself was run only where a cell says "real client".'

MARKS = {"family": "+N: more cases, which were not counted.", "client": "* It breaks with some family's stand-in."}

REFUSALS = (Code.REQUEST_REJECTED, Code.FORM_REJECTED)
# These findings are about the request. The reply of a probe that has only these says nothing.
ABOUT_THE_REQUEST = (Code.VENDOR_WOULD_REFUSE, Code.INPUT_DROPPED, Code.CONTEXT_TRUNCATED, *REFUSALS)

_LONGEST_EXPECTATION = 1200
_MANUAL_LINK = re.compile(r" ?See \[[^]]*\]\([^)]*\)\.")

# How each outcome reads after a number, as in `3 refused`.
OUTCOMES: dict[Outcome, str] = {
    "pass": "passed",
    "server": "server",
    "dropped": "server",
    "both": "both",
    "model": "model",
    "undecided": "undecided",
    "unsupported": "refused",
    "inconclusive": "inconclusive",
    "error": "unanswered",
    "inapplicable": "not applicable",
}

KEY = {
    "server": "failed by the server's fault",
    "model": "failed by the model's fault",
    "both": "failed by the fault of both",
    "undecided": "failed, with no proof of whose fault",
    "stand-ins, routes": "every failure is the server's, so their signs change at 95% and 70%",
    "limited": "its ordinary session works, but the model sees less, or certain tools or settings fail",
    "unconfirmed": "nothing was seen to end its session, but a probe was not run, or did not get far enough to tell",
    "lost": "part of the request never reached the model",
    "unavoidable": "one of a route's two dialects has no place for it, so its loss is no fault",
    "refused": "the server said that it, or the model, does not take the request",
    "inconclusive": "the probe could not provoke what it tests",
    "unanswered": "there was no reply to judge, as in an outage",
    "not applicable": "the request cannot be made there, so it is left out of the score",
    "not counted": "a stand-in could not play it, so it is left out of the score",
    "other dialect": "the fault is one of a wire format that the target did not use",
    "faults": "on a route, distinct causes; one may fail many cases, and one case may show several",
    "not run": "only other targets ran it",
    "only if streamed": "failed when streamed, and passed when not",
    "flaky": "passed on some repeats and failed on others",
}


def lost_keyword(found: Finding) -> str:
    """Return the schema keyword that a finding says was lost, such as `$ref`, or else the empty string."""
    if found.code != Code.INPUT_DROPPED:
        return ""
    return found.path.partition("#")[2].rpartition("/")[2]


def sentence(text: str) -> str:
    """Return `text` with a capital and a full stop."""
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def clipped(text: str, limit: int = 200) -> str:
    """Return the start of a long text, which may be a server's."""
    return text if len(text) <= limit else f"{text[:limit]}…"


def cases(number: int) -> str:
    return count(number, "case")


def listed(*parts: str) -> str:
    """Return the parts that are not empty, with commas between them."""
    return ", ".join(filter(None, parts))


def counts(sizes: Mapping[str, int]) -> list[str]:
    """Return each noun with its number, as in `2 probes`, unless that is 0."""
    return [count(size, noun) for noun, size in sizes.items() if size]


def plain(markdown: str) -> str:
    """Return a text of `Code.kind` without its pointers into the manual, which lead nowhere in a report."""
    return _MANUAL_LINK.sub("", markdown)


def cure_of(found: Finding) -> str:
    """Return the cure for the finding's own cause, or else the usual one for its code."""
    return plain(found.cure or found.code.kind.cure)


def expected_lines(expected: dict[str, Any]) -> list[str]:
    """Return a turn's stored expectation in words: a line for each call, and one for the text."""
    if "any_of" in expected:
        first, *others = (", ".join(expected_lines(alternative)) for alternative in expected["any_of"])
        return [f"either {first}", *(f"or {other}" for other in others)]
    calls = expected["calls"]
    if isinstance(calls, list):
        lines = list(map(_expected_call, calls)) or ["no call"]
    elif "never" in expected:
        lines = [f"a call to any tool but {', '.join(expected['never'])}"]
    else:
        lines = ["a call to any tool"]
    if "text" in expected:
        lines.append(f"text: {describe_pattern(expected['text'], _LONGEST_EXPECTATION)}")
    return lines


def _expected_call(call: dict[str, Any]) -> str:
    arguments = describe_pattern(call["args"], _LONGEST_EXPECTATION) if "args" in call else "…"
    return f"{call['name']}({arguments})" + (" (optional)" if call.get("optional") else "")
