"""What every control provides, and what it returns."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Blame
from toolconform.core.findings import Finding
from toolconform.judge.expectation import Symptom
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round


class Conclusion(Struct, frozen=True):
    """What one control showed about one symptom. The default shows nothing, and changes nothing."""

    evidence: tuple[str, ...] = ()  # sentences for the finding's evidence, each ending in what it shows
    blame: Blame | None = None  # None leaves the blame as it was
    restated: Finding | None = None  # takes the place of the symptom's finding, when the control knows better
    causes: tuple[Finding, ...] = ()  # further findings that the control made, such as an input that was lost
    is_final: bool = False  # no later control may rule on the symptom. A ruling against the server is always final
    unsettled: bool = False  # replay lacks a request that would have made the conclusion firm

    def applied_to(self, symptom: Symptom) -> Symptom:
        """Return the symptom with this conclusion's finding, blame and evidence."""
        found = self.restated or symptom.finding
        found = replace(found, blame=self.blame or found.blame, evidence=(*found.evidence, *self.evidence))
        return replace(symptom, finding=replace(found, unsettled=found.unsettled or self.unsettled))


NO_CONCLUSION = Conclusion()


class Control(Struct, frozen=True):
    """An experiment, made of extra requests, that rules on one symptom.

    `rule` may be called for several symptoms of one reply. The request log sends equal shared requests only once.
    """

    applies: Callable[[Round, Symptom], bool]
    rule: Callable[[RequestLog, Round, Symptom], Play[Conclusion]]
