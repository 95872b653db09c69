"""The plain reading of a reply: how its calls and text differ from what was expected."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from toolconform.conversation import Call, Tool
from toolconform.findings import Finding, finding
from toolconform.jsontext import brief
from toolconform.scenario.matchers import Mismatch, mismatches
from toolconform.scenario.model import Expectation, ExpectedCall
from toolconform.scenario.pairing import pair
from toolconform.scenario.schemas import Violation, violations
from toolconform.scenario.subschemas import Path, show_path

_MOST_PER_CALL = 8
_VIOLATION_CODES = {"type": "args-wrong-type", "required": "arg-missing", "additionalProperties": "arg-invented"}
_OFTEN_LOST = re.compile(r"[\s_]+")


class Symptom(Struct, frozen=True):
    """A finding before the controls have had their say, with the input that it could depend on."""

    finding: Finding
    tool: Tool | None = None
    path: Path | None = None  # the argument concerned
    keyword: str = ""  # the schema keyword that it breaks


class Judgement(Struct, frozen=True):
    symptoms: list[Symptom]
    met: dict[int, ExpectedCall]  # by the call's place in the reply
    unmet: list[ExpectedCall]

    @property
    def findings(self) -> list[Finding]:
        return [symptom.finding for symptom in self.symptoms]


def judge_calls(expectation: Expectation, calls: Sequence[Call], tools: Sequence[Tool]) -> Judgement:
    offered = {tool.name: tool for tool in tools}
    if expectation.any_call:
        return _judge_any_call(calls, offered)
    # Required calls go first, so that the matching prefers them.
    wanted = sorted(expectation.calls, key=lambda expected: expected.optional)
    faults = {
        (left, right): argument_symptoms(call, offered[call.name], expected.args)
        for left, expected in enumerate(wanted)
        for right, call in enumerate(calls)
        if call.name == expected.name and call.name in offered and call.arguments is not None
    }
    paired = pair(len(wanted), len(calls), lambda left, right: faults.get((left, right)) == [])
    lefts = [left for left in range(len(wanted)) if left not in paired]
    rights = [right for right in range(len(calls)) if right not in paired.values()]
    met = {right: wanted[left] for left, right in paired.items()}
    unmet = [wanted[left] for left in lefts]

    symptoms: list[Symptom] = []
    for left, right in sorted(faults, key=lambda key: len(faults[key])):
        if left in lefts and right in rights:
            symptoms += faults[left, right]
            lefts.remove(left)
            rights.remove(right)
    missing = [wanted[left] for left in lefts if not wanted[left].optional]
    for right in rights:
        symptoms += _stray_call(calls[right], missing, offered)
    if not (expectation.across_turns and calls):
        symptoms += [_missing_call(expected, offered) for expected in missing]
    return Judgement(symptoms, met, unmet)


def _judge_any_call(calls: Sequence[Call], offered: dict[str, Tool]) -> Judgement:
    symptoms = [] if calls else [Symptom(finding("call-missing", "no tool was called"))]
    for call in calls:
        known = call.name in offered
        symptoms += argument_symptoms(call, offered[call.name]) if known else _stray_call(call, [], offered)
    return Judgement(symptoms, {}, [])


def _stray_call(call: Call, missing: list[ExpectedCall], offered: dict[str, Tool]) -> list[Symptom]:
    """Judges a call that no expectation took. It uses up the expected call that it stands in for."""
    same_tool = next((expected for expected in missing if expected.name == call.name), None)
    if same_tool:
        # Its arguments could not be read, which the wire checks report.
        missing.remove(same_tool)
        return []
    shown = f"{brief(call.name)} {brief(call.arguments if call.arguments is not None else call.raw_arguments)}"
    instead = missing.pop(0) if missing else None
    tool = offered.get(instead.name) if instead else None
    if call.name not in offered:
        message = f"called {brief(call.name)}, which was not offered"
        return [Symptom(finding("tool-unknown", message, shown, path=instead.name if instead else ""), tool)]
    if instead:
        message = f"called {call.name} where {instead.name} was expected"
        return [Symptom(finding("tool-wrong", message, shown, path=instead.name), tool)]
    return [Symptom(finding("call-unexpected", f"called {call.name}, which was not expected", shown, path=call.name))]


def _missing_call(expected: ExpectedCall, offered: dict[str, Tool]) -> Symptom:
    arguments = f" with {brief(expected.args)}" if expected.args else ""
    message = f"{expected.name} was not called{arguments}"
    return Symptom(finding("call-missing", message, path=expected.name), offered.get(expected.name))


def argument_symptoms(call: Call, tool: Tool, pattern: Any = None) -> list[Symptom]:
    """One symptom for each argument that breaks the tool's schema or differs from the pattern."""
    if call.arguments is None:
        return []
    schema = tool.parameters or {"type": "object", "properties": {}}
    broken = {violation.path: violation for violation in reversed(violations(schema, call.arguments))}
    symptoms = [_violated(violation, call, tool) for violation in reversed(broken.values())]
    for mismatch in mismatches(pattern, call.arguments, schema):
        if not any(_overlap(path, mismatch.path) for path in broken):
            symptoms.append(_mismatched(mismatch, tool))
    return symptoms[:_MOST_PER_CALL]


def _overlap(first: Path, second: Path) -> bool:
    return all(left == right for left, right in zip(first, second, strict=False))


def _violated(violation: Violation, call: Call, tool: Tool) -> Symptom:
    where = _dotted(tool, violation.path)
    code = _VIOLATION_CODES.get(violation.keyword, "arg-off-schema")
    found = finding(code, f"{where}: {violation.message}", brief(call.arguments, 400), path=where)
    return Symptom(found, tool, violation.path, violation.keyword)


def _mismatched(mismatch: Mismatch, tool: Tool) -> Symptom:
    where = _dotted(tool, mismatch.path)
    if mismatch.kind == "missing":
        code, problem = "arg-missing", f"expected {brief(mismatch.expected)}, got nothing"
    elif mismatch.kind == "unexpected":
        code, problem = "arg-invented", f"expected nothing, got {brief(mismatch.actual)}"
    else:
        code = "args-value-altered" if is_altered(mismatch.expected, mismatch.actual) else "arg-wrong-value"
        problem = f"expected {brief(mismatch.expected)}, got {brief(mismatch.actual)}"
    return Symptom(finding(code, f"{where}: {problem}", path=where), tool, mismatch.path)


def is_altered(whole: Any, damaged: Any) -> bool:
    """Whether a value lost only what servers are known to lose: whitespace, underscores, cut characters, precision."""
    if type(whole) is int and 2**53 < abs(whole) < 1e308 and type(damaged) in (int, float):
        return bool(whole != damaged and abs(damaged) < 1e308 and float(whole) == float(damaged))
    if not (isinstance(whole, str) and isinstance(damaged, str)) or whole == damaged:
        return False
    if "\ufffd" in damaged:
        return "\ufffd" not in whole
    return len(damaged) < len(whole) and _OFTEN_LOST.sub("", whole) == _OFTEN_LOST.sub("", damaged)


def judge_text(pattern: Any, text: str) -> list[Symptom]:
    if pattern is None or not mismatches(pattern, text.strip()):
        return []
    message = f"text: expected {brief(pattern)}, got {brief(text)}"
    return [Symptom(finding("text-wrong", message, path="text"))]


def _dotted(tool: Tool, path: Path) -> str:
    return show_path((tool.name, *path))
