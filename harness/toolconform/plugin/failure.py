"""What pytest prints for a case that did not pass."""

from collections.abc import Iterator

from toolconform.core.escaping import one_line, printable, visible_line
from toolconform.core.findings import Finding
from toolconform.formats.jsontext import brief
from toolconform.judge.rounds import mode_name
from toolconform.report import words
from toolconform.report.faults import is_serious
from toolconform.results.gate import BaselineStatus
from toolconform.results.model import Attempt, CaseResult, TurnResult
from toolconform.targets.target import Target

_WIDEST = 600


def describe_failure(target: Target, case: CaseResult, status: BaselineStatus, tb_style: str = "auto") -> str:
    """Return the report of a case. Its first line stands alone, and `--tb=short` keeps only the findings below it."""
    if case.verdict == "error":
        return one_line(f"error: {case.reason}")
    serious = sorted(filter(is_serious, case.findings), key=lambda found: found.severity != "error")
    if case.verdict != "fail":
        lines = [one_line(status.reason or f"{case.verdict}: {case.reason}")]
        return "\n".join(lines + [line for found in serious for line in _finding(found)])
    blames = dict.fromkeys(found.blame for found in serious if found.severity == "error")
    lines = [visible_line(f"{' and '.join(blames)}: {serious[0].message}")]
    if "undecided" in blames:
        lines.append("Undecided: the model or the server could cause this, and no control could tell which.")
    if status.reason:
        lines.append(one_line(f"Regression: {status.reason}"))
    if tb_style == "short":
        lines += [line for found in serious for line in _finding(found)]
    else:
        lines += _attempts(target, case)
    return "\n".join(lines)


def _attempts(target: Target, case: CaseResult) -> Iterator[str]:
    """Yield each attempt that failed in its own way, and name the others."""
    alike: dict[tuple[str, ...], list[Attempt]] = {}
    for attempt in case.attempts:
        found = [f"{one.code} {one.blame} {one.message}" for turn in attempt.turns for one in turn.findings]
        alike.setdefault((attempt.verdict, *found), []).append(attempt)
    is_repeated = any(attempt.repeat > 1 for attempt in case.attempts)
    for attempts in alike.values():
        first = attempts[0]
        names = [mode_name(each.stream) + (f" #{each.repeat}" if is_repeated else "") for each in attempts]
        yield ""
        yield one_line(f"{', '.join(names)}: {first.verdict} {first.reason}")
        if first.verdict != "fail":
            continue
        for number, turn in enumerate(first.turns, 1):
            if len(first.turns) > 1:
                yield f"  turn {number}{', which failed' if _has_failed(turn) else ''}"
            yield from _turn(turn, is_probe=bool(case.probe))
            if _has_failed(turn):
                yield from _curl(turn, target)


def _has_failed(turn: TurnResult) -> bool:
    return any(found.severity == "error" for found in turn.findings)


def _turn(turn: TurnResult, *, is_probe: bool) -> Iterator[str]:
    for message in turn.sent:
        yield _row(message.role, message.text)
    if turn.findings and turn.expected:
        yield from (_row("expected", line) for line in words.expected_lines(turn.expected))
    if turn.received:
        yield _row("received", turn.received)
    elif turn.written:
        yield _row("stand-in", f"wrote {brief(turn.written, 2 * _WIDEST)}")
    label = "actual" if turn.findings else "assistant"
    yield from (_row(label, line) for line in _reply_lines(turn, is_probe=is_probe))
    for found in turn.findings:
        yield from _finding(found)


def _reply_lines(turn: TurnResult, *, is_probe: bool) -> list[str]:
    """Return what the reply held. A probe of the request asks for next to no output, so it has nothing to show."""
    lines = [f"reasoning {brief(turn.reasoning, _WIDEST)}"] if turn.reasoning else []
    for call in turn.calls:
        arguments = call.raw_arguments if call.arguments is None else brief(call.arguments, _WIDEST)
        lines.append(f"{call.name}({arguments})")
    if is_probe and all(found.code in words.ABOUT_THE_REQUEST for found in turn.findings):
        return lines
    if turn.text:
        lines.append(f"text {brief(turn.text, _WIDEST)}")
    return lines or ([] if is_probe else ["no call and no text"])


def _curl(turn: TurnResult, target: Target) -> Iterator[str]:
    # The published line hides a private address, which its owner needs.
    if target.public_base_url != target.base_url and "'" not in target.base_url:
        yield printable(f"  BASE_URL='{target.base_url}'")
    yield printable(f"  {turn.curl}")


def _finding(found: Finding) -> Iterator[str]:
    label = f"{found.code} [{found.blame}{', warning' if found.severity == 'warning' else ''}]"
    yield _row("finding", f"{label} {found.message}")
    yield from (_row("evidence", text) for text in found.evidence)
    if found.cure:
        yield _row("cure", found.cure)


def _row(label: str, text: str) -> str:
    """Return labelled text on one line, so that nothing from a model or a server starts a line of a log."""
    shown = text if len(text) <= 2 * _WIDEST else f"{text[:_WIDEST]} … {text[-_WIDEST:]}"
    return f"  {label:<10}{visible_line(shown)}"
