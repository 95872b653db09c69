"""What a control shows about one link of a call's journey.

A call travels request → prompt → tokens → reply. The *way in* is the link from the request to the prompt, and the *way
out* is the link from the model's tokens to the reply. Controls only observe a link. `judge/blame.py` gives the blame.
"""

from typing import Literal

from msgspec import Struct

from toolconform.core.findings import Finding
from toolconform.judge.requests import NoAnswer, NotRecorded, Play

# A link is judged for one symptom. It is intact if it did no damage that could explain that symptom, and broken if it
# did damage that does explain it. Damage that may or may not explain it leaves the link unknown.
LinkState = Literal["intact", "broken", "unknown"]


class Observation(Struct, frozen=True, kw_only=True):
    """The state of one link, with the evidence for it."""

    state: LinkState = "unknown"
    evidence: tuple[str, ...] = ()  # sentences for the symptom's evidence, each ending in what it shows
    causes: tuple[Finding, ...] = ()  # findings that name the damage, such as a lost input, each with its cure
    restated: Finding | None = None  # takes the place of the symptom's finding, where the control knows better
    cure: str = ""  # what to do about the symptom itself
    control_missing: bool = False  # replay lacks a request that the control needs; only `observe` sets this


UNKNOWN = Observation()
INTACT = Observation(state="intact")


def intact(*evidence: str) -> Observation:
    return Observation(state="intact", evidence=evidence)


def broken(*evidence: str, causes: tuple[Finding, ...] = (), cure: str = "") -> Observation:
    return Observation(state="broken", evidence=evidence, causes=causes, cure=cure)


def unknown(*evidence: str) -> Observation:
    return Observation(evidence=evidence)


def observe(control: Play[Observation]) -> Play[Observation]:
    """Run a control. One whose request is not recorded, or gets no answer, shows nothing, and the case goes on."""
    try:
        return (yield from control)
    except NotRecorded:
        return Observation(control_missing=True)
    except NoAnswer as error:
        return unknown(f"a control got no answer: {error}")
