"""What a source says of one part of a request, and the finding that a loss becomes."""

from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Code, Severity
from toolconform.core.findings import Finding, finding
from toolconform.judge.prompt.parts import Part, PartKind

_OTHER_ROUTE = "Update the server, try another of its APIs, or use the maker's chat template."
_KEYWORD_CURES = {
    **dict.fromkeys(("$ref", "$defs", "definitions"), "Inline each `$ref` before you send the schema."),
    "const": "Write `const` as an `enum` of one value.",
    "oneOf": "Write `oneOf` as `anyOf`, or give each branch a parameter of its own.",
    "allOf": "Merge the branches of `allOf` into one schema.",
    "anyOf": "Give the parameter one plain type, or give each branch a parameter of its own.",
    "description": "Describe the parameter in the tool's own description.",
}
_CURES: dict[PartKind, str] = {
    "system": "Put the instructions at the start of the first user message, or use a template with a system role.",
    "image": "Use a model that takes images, and send the image in a user's message after the result.",
    "empty-result": "Give the result a word of text, such as `done`.",
    "error-flag": "Say in the result's own text that the call failed.",
    "reasoning": "Send the reasoning back in the field in which this server gives it.",
    "tools": "Use a chat template that shows tools (`--jinja` in llama.cpp), or a model that has one.",
    "property": "Rename the parameter, or move it to the top level of the schema.",
}


class Delivery(Struct, frozen=True):
    """Whether a part of a request reached the model."""

    state: Literal["intact", "lost", "altered", "unknown"]
    evidence: str = ""  # what was seen, ending in what it shows
    is_minor: bool = False  # the model can probably still read what was altered

    @property
    def is_damaged(self) -> bool:
        return self.state in ("lost", "altered")


UNKNOWN = Delivery("unknown")


def arrived(proof: str) -> Delivery:
    return Delivery("intact", f"{proof}, so the model saw it")


def lost(proof: str) -> Delivery:
    return Delivery("lost", f"{proof}, so the model never saw it")


def damage_finding(part: Part, delivery: Delivery) -> Finding:
    """Return the finding for a part that was lost or altered."""
    severity: Severity = "warning" if part.is_hint or delivery.is_minor else "error"
    if part.kind == "context":
        return cut_finding("the prompt was cut to fit the context", delivery.evidence)
    if delivery.state == "altered" and part.kind == "pairing":
        return finding(Code.RESULTS_SWAPPED, "results are shown in the order sent, with no ids", delivery.evidence)
    if part.kind == "order":
        return finding(Code.RESULTS_SWAPPED, "the server reorders results", delivery.evidence, cure=_OTHER_ROUTE)
    code, fate, cure = Code.INPUT_DROPPED, "never reached the model", _cure(part)
    if delivery.state == "altered":
        code, fate, cure = Code.INPUT_ALTERED, "reached the model altered", cure if part.kind == "keyword" else ""
    return finding(code, f"{part.name} {fate}", delivery.evidence, severity=severity, path=part.path, cure=cure)


def cut_finding(what: str, *evidence: str) -> Finding:
    return finding(Code.CONTEXT_TRUNCATED, f"{what}, with no error", *evidence)


def _cure(part: Part) -> str:
    if part.kind == "keyword":
        return _KEYWORD_CURES.get(part.value, f"Say what `{part.value}` demands in the parameter's description.")
    if part.kind == "text" and part.index is not None:
        return "Send the message's content as one string, and not as a list of parts."
    return _CURES.get(part.kind, _OTHER_ROUTE)
