"""What a control shows about one link of a call's journey.

A call travels request → prompt → tokens → reply. The *way in* is the link from the request to the prompt, and the *way
out* is the link from the model's tokens to the reply. Controls only observe a link. `judge/blame.py` gives the blame.
"""

from typing import Literal

from msgspec import Struct

from toolconform.core.findings import Finding
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import NoAnswer, NotRecorded, Play
from toolconform.wire.request import Inexpressible

# A link is judged for one symptom. It is intact if it did no damage that could explain that symptom, and broken if it
# did damage that does explain it. Damage that may or may not explain it leaves the link unknown.
LinkState = Literal["intact", "broken", "unknown"]


class Observation(Struct, frozen=True, kw_only=True):
    """The state of one link, with the evidence for it."""

    state: LinkState = "unknown"
    evidence: tuple[str, ...] = ()  # sentences for the symptom's evidence, each ending in what it shows
    causes: tuple[Finding, ...] = ()  # findings that name the damage, such as a lost input, each with its cure
    restated: Symptom | None = None  # takes the place of the symptom, where the control knows better
    cure: str = ""  # what to do about the symptom itself
    raises_doubt: bool = False  # unknown, with a sign of damage that only direct evidence can lift
    control_missing: bool = False  # a request that the control needs has no answer; only `observe` sets this

    def followed_by(self, later: "Observation") -> "Observation":
        """Return what two controls show together. The later one gives the state, unless it is unknown."""
        return Observation(
            state=self.state if later.state == "unknown" else later.state,
            evidence=self.evidence + later.evidence,
            causes=self.causes + later.causes,
            restated=later.restated or self.restated,
            cure=later.cure or self.cure,
            raises_doubt=self.raises_doubt or later.raises_doubt,
            control_missing=self.control_missing or later.control_missing,
        )


UNKNOWN = Observation()


def intact(*evidence: str) -> Observation:
    return Observation(state="intact", evidence=evidence)


def broken(
    *evidence: str, causes: tuple[Finding, ...] = (), restated: Symptom | None = None, cure: str = ""
) -> Observation:
    return Observation(state="broken", evidence=evidence, causes=causes, restated=restated, cure=cure)


def doubtful(*evidence: str) -> Observation:
    return Observation(evidence=evidence, raises_doubt=True)


def unknown(*evidence: str) -> Observation:
    return Observation(evidence=evidence)


def observe(control: Play[Observation]) -> Play[Observation]:
    """Run a control. One whose request cannot be expressed or gets no answer shows nothing, and the case goes on."""
    try:
        return (yield from control)
    except Inexpressible:
        return UNKNOWN
    except NotRecorded:
        return Observation(control_missing=True)
    except NoAnswer as error:
        return Observation(evidence=(f"a control got no answer: {error}",), control_missing=True)
