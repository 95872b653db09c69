"""What `explain` found out about one failure."""

from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.explain.trials import Outcome
from toolconform.scenario.model import Expectation, Probe

Effect = Literal[
    "cures",
    "smallest-only",  # it cures the smallest request, while the whole one still fails or could not be tried
    "no-effect",
]
Recurrence = Literal["always", "sometimes", "once"]  # how a failure comes when its request is repeated
Excess = Literal["length", "number"]  # too long a request, or too many parts of one kind


class Explanation(Struct):
    smallest: Outcome  # the smallest request that was seen to fail in the same way
    findings: list[Finding]  # the failure, after any cause that a control found
    expectation: Expectation | None
    recurrence: Recurrence = "always"
    ran_out: bool = False  # the budget ended the shrinking
    needed: list[str] = []  # the parts that the failure was shown to need
    needed_fields: list[str] = []  # those of them that are fields of the body itself
    excess: Excess | None = None  # set if the cause is an amount, and no single part
    request_flaw: str = ""  # why any server may refuse the smallest request
    probe: Probe | None = None  # set if only a probe shows the failure
    rewrites: dict[str, Effect] = {}

    @property
    def is_about_input(self) -> bool:
        """Whether the failure is that part of the request was lost, whatever the reply was."""
        return all(found.code in (Code.INPUT_DROPPED, Code.CONTEXT_TRUNCATED) for found in self.findings)
