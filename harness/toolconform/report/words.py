"""The wording that the forms of the report share."""

from toolconform.core.wording import count
from toolconform.report.tally import FAILURES, Tally

TITLE = "Tool-calling conformance"
MODEL_TABLE = "What each model can do"
SERVER_TABLE = "How well each server conforms"
WIRE_TABLE = "Wire checks"
TOOL_TABLE = "Tool by tool"
NOT_COMPARABLE = "The groups ran different scenarios, or ran them differently, so they are not ranked together."

MEANINGS = {
    "model": "failed by the model's fault",
    "server": "failed by the server's fault",
    "both": "failed by the fault of both",
    "undecided": "failed, with no proof of whose fault",
    "dropped": "part of the request never reached the model",
    "inconclusive": "the probe could not provoke what it tests",
    "unsupported": "honestly refused, or not in the dialect",
    "error": "nothing to judge, as in an outage",
    "not run": "only other targets ran it",
    "flaky": "passed on some repeats and failed on others",
}


def counted(name: str, number: int) -> str:
    return count(number, name) if name == "error" else f"{number:,} {name}"


def beside(cell: Tally) -> list[str]:
    return [counted(name, number) for name, number in cell.beside()]


def by_mode(cell: Tally) -> list[str]:
    return [f"unstreamed {cell.modes[0]}", f"streamed {cell.modes[1]}"] if cell.modes else []


def single(cell: Tally) -> tuple[str, list[str]]:
    """A cell of one probe: a word, and what qualifies it."""
    if not cell.cases:
        return "not run", []
    scored = cell.cases[0]
    if scored.outcome in FAILURES:
        mode = ("unstreamed only" if scored.streamed else "streamed only") if cell.modes else ""
        blame = "" if scored.outcome == "server" else scored.outcome
        return "fail", [note for note in (blame, mode, "flaky" if scored.flaky else "") if note]
    return scored.outcome, ["with a warning"] if scored.outcome == "pass" and scored.case.findings else []
