"""What `explain` found out about one failure."""

from typing import Literal

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.judge.rounds import Round
from toolconform.scenario.model import Expectation, Probe

Effect = Literal[
    "cures",
    "smallest-only",  # it cures the smallest request, while the whole one still fails or could not be tried
    "no-effect",
]
Recurrence = Literal["always", "sometimes", "once"]  # how a failure comes when its request is repeated
Excess = Literal["length", "number"]  # too long a request, or too many parts of one kind

LOSSES = (Code.INPUT_DROPPED, Code.INPUT_ALTERED, Code.CONTEXT_TRUNCATED)


class Explanation(Struct):
    smallest: Round  # the smallest request that was seen to fail in the same way
    findings: list[Finding]  # the judge's ruling, with the cause first
    expectation: Expectation | None = None
    recurrence: Recurrence = "always"
    is_shrunk: bool = False
    ran_out: bool = False  # the budget ended the shrinking
    needed: list[str] = []  # the parts that the failure was shown to need
    needed_fields: list[str] = []  # those of them that are fields of the body itself
    excess: Excess | None = None  # set if the cause is an amount, and no single part
    request_flaw: str = ""  # why any server may refuse the smallest request
    probe: Probe | None = None  # set if only a probe can show the failure in a scenario
    rewrites: dict[str, Effect] = {}
    new_schemas: list[str] = []  # what the rewrite that cures it makes of each parameter, in words

    @property
    def is_about_input(self) -> bool:
        """Whether the cause is that part of the request was lost, whatever the reply was."""
        return self.findings[0].code in LOSSES
