"""What pytest prints for a case that did not pass."""

from typing import Any

from toolconform.core.escaping import one_line, printable
from toolconform.core.findings import Finding
from toolconform.formats.jsontext import brief
from toolconform.judge.rounds import mode_name
from toolconform.results.baseline import BaselineStatus
from toolconform.results.model import Attempt, CaseResult, TurnResult
from toolconform.targets.target import Target

_WIDEST = 600


def describe_failure(target: Target, case: CaseResult, standing: BaselineStatus) -> str:
    if case.verdict != "fail":
        return one_line(f"error: {case.reason}" if case.verdict == "error" else standing.reason)
    errors = [found for found in case.findings if found.severity == "error"]
    blames = " and ".join(dict.fromkeys(found.blame for found in errors))
    lines = [one_line(f"{blames}: {errors[0].message}")]
    if "undecided" in blames:
        lines.append("Undecided: the model or the server could cause this, and no control could tell which.")
    if standing.reason:
        lines.append(one_line(f"Regression: {standing.reason}"))
    alike: dict[tuple[str, ...], list[Attempt]] = {}
    for attempt in case.attempts:
        key = tuple(f"{found.code} {found.blame} {found.message}" for turn in attempt.turns for found in turn.findings)
        alike.setdefault((attempt.verdict, *key), []).append(attempt)
    repeated = any(attempt.repeat > 1 for attempt in case.attempts)
    for first, *others in alike.values():
        names = [mode_name(each.stream) + (f" #{each.repeat}" if repeated else "") for each in (first, *others)]
        lines += ["", one_line(f"{', '.join(names)}: {first.verdict} {first.reason}")]
        if first.verdict == "fail":
            lines += [line for turn in first.turns for line in _turn(turn, target)]
    return "\n".join(lines)


def _turn(turn: TurnResult, target: Target) -> list[str]:
    lines = [_row(said.role, said.text) for said in turn.sent]
    if turn.findings and turn.expected:
        lines += [_row("expected", text) for text in _expected(turn.expected)]
    actual = [
        f"{call.name}({call.raw_arguments if call.arguments is None else brief(call.arguments, _WIDEST)})"
        for call in turn.calls
    ]
    actual += [f"text {brief(turn.text, _WIDEST)}"] if turn.text else []
    lines += [_row("actual" if turn.findings else "assistant", text) for text in actual or ["no call and no text"]]
    lines += [line for found in turn.findings for line in _finding(found)]
    if any(found.severity == "error" for found in turn.findings):
        # The published line hides a private address, which its owner needs.
        private = target.public_base_url != target.base_url and "'" not in target.base_url
        lines += [printable(f"  BASE_URL='{target.base_url}'")] if private else []
        lines.append(printable(f"  {turn.curl}"))
    return lines


def _expected(expected: dict[str, Any]) -> list[str]:
    calls = expected["calls"]
    if isinstance(calls, dict):
        return ["a call to any tool"]
    texts = [
        f"{call['name']}({brief(call['args'], _WIDEST) if 'args' in call else '…'})"
        + (" (optional)" if call.get("optional") else "")
        for call in calls
    ]
    return (texts or ["no call"]) + ([f"text {brief(expected['text'], _WIDEST)}"] if "text" in expected else [])


def _finding(found: Finding) -> list[str]:
    label = f"{found.code} [{found.blame}{', warning' if found.severity == 'warning' else ''}]"
    return [_row("finding", f"{label} {found.message}"), *(_row("", f"  {each}") for each in found.evidence)]


def _row(label: str, text: str) -> str:
    shown = text if len(text) <= 2 * _WIDEST else f"{text[:_WIDEST]} … {text[-_WIDEST:]}"
    return f"  {label:<10}" + printable(shown).replace("\n", "\n" + " " * 12)
