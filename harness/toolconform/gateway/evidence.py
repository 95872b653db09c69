"""Findings about a route, whose evidence is what each end had, with the difference marked."""

from collections.abc import Sequence
from os.path import commonprefix
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.judge.prompt.delivery import Delivery, damage_finding
from toolconform.judge.prompt.parts import Part
from toolconform.wire.dialect import Dialect

_CONTEXT = 60  # characters shown on each side of a difference
_LONGEST_DIFFERENCE = 160
_ENGINE_FAULTS = (
    *(Code.INPUT_DROPPED, Code.INPUT_ALTERED, Code.FORM_REJECTED, Code.OWN_TURN_REJECTED, Code.OPAQUE_STATE_LOST),
    *(Code.CALL_ALTERED, Code.CALL_REFUSED, Code.TEXT_ALTERED, Code.NAME_HAS_MARKUP, Code.FINISH_WITHOUT_CALL),
    *(Code.REQUEST_REJECTED, Code.RESULTS_SWAPPED),
)
_CURE = "Update the gateway, or speak to it in the upstream's own dialect."


def contrast(first: Any, second: Any, *, names: Sequence[str] = ("sent", "received")) -> tuple[str, str]:
    """Return a line for each of two values, in which ⟦ and ⟧ enclose the part that differs. None is nothing at all."""
    texts = ["" if value is None else jsontext.dump(value) for value in (first, second)]
    start = len(commonprefix(texts))  # noqa: RUF071 (these are not paths)
    shared_end = len(commonprefix([text[start:][::-1] for text in texts]))  # noqa: RUF071

    def marked(name: str, text: str) -> str:
        end = len(text) - shared_end
        before = text[:start] if start <= _CONTEXT else "…" + text[start - _CONTEXT : start]
        return f"{name}: {before}⟦{_clipped(text[start:end], _LONGEST_DIFFERENCE)}⟧{_clipped(text[end:], _CONTEXT)}"

    return marked(names[0], texts[0]), marked(names[1], texts[1])


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def fault(code: Code, topic: str, *evidence: str, severity: Severity | None = None, path: str = "") -> Finding:
    """Return a finding whose message names the cause, and so is the same in every case that shows it."""
    blame: Blame | None = None if code == Code.LOSS_UNAVOIDABLE else "server"
    return replace(finding(code, topic, *evidence, blame=blame, severity=severity, path=path), topic=topic)


def altered(topic: str, sent: Any, received: Any, *, path: str, severity: Severity | None = None) -> Finding:
    return fault(Code.INPUT_ALTERED, topic, *contrast(sent, received), severity=severity, path=path)


def damaged(part: Part, what: str, sent: Any, received: Any, *, is_lost: bool = False) -> Finding:
    """Return the judge's finding for a part that was lost or altered. `what` names it as any request would."""
    delivery = Delivery("lost" if is_lost or received is None else "altered")
    topic = f"{what} is {delivery.state}"
    return replace(damage_finding(part, delivery), topic=topic, evidence=contrast(sent, received), severity="error")


def unavoidable(what: str, dialect: Dialect, *evidence: str, path: str = "") -> Finding:
    """Return the note for something that a dialect has no place for."""
    return fault(Code.LOSS_UNAVOIDABLE, f"{dialect.name} has no place for {what}", *evidence, path=path)


def with_route_cure(found: Finding) -> Finding:
    """Return the finding with a cure for a gateway, where its code's own is about a model, a parser or a template."""
    is_about_engine = found.code.kind.blame == "undecided" or found.code in _ENGINE_FAULTS
    return replace(found, cure=_CURE) if is_about_engine and found.blame == "server" else found
