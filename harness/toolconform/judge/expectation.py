"""Compares a reply's calls and text with what was expected, before any control has run."""

import html
import re
from collections.abc import Sequence
from os.path import commonprefix
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Tool
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, dump, parts
from toolconform.scenario.matchers import Mismatch, mismatches
from toolconform.scenario.model import Expectation, ExpectedCall
from toolconform.scenario.pairing import pair
from toolconform.scenario.pattern_words import describe_pattern
from toolconform.scenario.schemas import Violation, violations
from toolconform.scenario.subschemas import Path, show_path
from toolconform.wire.leaks import split_thinking
from toolconform.wire.reply import Reply

ANY_CALL = Expectation(any_call=True)
LARGEST_FLOAT = 1e308

_MOST_PER_CALL = 8
_VIOLATION_CODES = {
    "type": Code.ARGS_WRONG_TYPE,
    "required": Code.ARG_MISSING,
    "additionalProperties": Code.ARG_INVENTED,
}
_OFTEN_LOST = re.compile(r"[\s_]+|<think>.*?</think>|</?[^<>\s]+>|```")  # whitespace, underscores and markup
_DELIMITER = re.compile(r""" ?[<\[{}"\n\\`]""")
_SHORTEST_BUFFER = 64  # characters


class Symptom(Struct, frozen=True):
    """A finding whose blame is not yet settled, with the part of the request that it could depend on."""

    finding: Finding
    tool: Tool | None = None
    path: Path | None = None  # the argument concerned
    keyword: str = ""  # the schema keyword that it breaks
    call: Call | None = None  # the call that holds the argument
    expected: Any = None  # the pattern for the argument, where it has one
    actual: Any = None
    is_excused: bool = False  # a function of the test raised, or it is in a later choice, which no control reads

    @property
    def code(self) -> Code:
        return self.finding.code

    @property
    def is_open(self) -> bool:
        """Whether it is an error that is not yet blamed on the server, so that controls may rule on it."""
        return self.finding.blame != "server" and self.finding.severity == "error"

    @property
    def has_other_cause(self) -> bool:
        """Whether something that is neither the model nor the server may have caused it."""
        return self.is_excused or self.code in (Code.OUTPUT_CUT, Code.ASSERTION_FAILED)

    def restated(self, **changes: Any) -> "Symptom":
        """Return the symptom with these fields of its finding changed."""
        return replace(self, finding=replace(self.finding, **changes))


class Judgement(Struct, frozen=True):
    """The result of pairing calls with expected calls."""

    symptoms: list[Symptom]
    met: dict[int, ExpectedCall]  # by the call's place in the reply
    unmet: list[ExpectedCall]

    @property
    def findings(self) -> list[Finding]:
        return [symptom.finding for symptom in self.symptoms]

    @property
    def lacks_calls(self) -> bool:
        return any(not call.optional for call in self.unmet)


def judge_reply(
    expectation: Expectation, reply: Reply, tools: Sequence[Tool], earlier: Sequence[Call] = (), *, may_be_silent: bool
) -> Judgement:
    """Judge a reply's calls together with the turn's `earlier` ones, and then its text, if the turn is complete."""
    if not reply.calls:  # that ends the turn, and what is still unmet is missing
        expectation = replace(expectation, across_turns=False)
    judgement = judge_calls(expectation, [*earlier, *reply.calls], tools)
    if judgement.symptoms or (expectation.across_turns and judgement.lacks_calls):
        return judgement
    symptoms = judge_text(expectation.text, reply.text)
    if not (symptoms or reply.calls or may_be_silent):
        symptoms = check_not_empty(reply.text, expectation.text)
    return replace(judgement, symptoms=symptoms)


def compare_reply(expectation: Expectation | None, reply: Reply, tools: Sequence[Tool]) -> list[Symptom]:
    """Return how a reply differs from an expectation. With none, any valid calls or any words will do."""
    expectation = expectation or Expectation(any_call=bool(reply.calls))
    closest = closest_alternative(expectation, reply.calls, reply.text, tools)
    return judge_reply(closest, reply, tools, may_be_silent=reply.other_output).symptoms


def fits_a_tool(call: Call, tools: Sequence[Tool]) -> bool:
    """Return whether a call names an offered tool, and has arguments that keep to its schema."""
    return call.arguments is not None and not judge_calls(ANY_CALL, [call], tools).symptoms


def closest_alternative(
    expectation: Expectation, calls: Sequence[Call], text: str, tools: Sequence[Tool]
) -> Expectation:
    """Return the alternative in `any_of` that the reply meets, or else the one that it misses by least."""
    if not expectation.any_of:
        return expectation

    def distance(alternative: Expectation) -> tuple[int, int, int]:
        symptoms = judge_calls(alternative, calls, tools).symptoms
        wrong_calls = sum(symptom.path is None for symptom in symptoms)
        return wrong_calls, len(symptoms), len(judge_text(alternative.text, text))

    return replace(min(expectation.any_of, key=distance), any_of=expectation.any_of)


def judge_calls(expectation: Expectation, calls: Sequence[Call], tools: Sequence[Tool]) -> Judgement:
    """Pair the calls with the expected ones so that as many as possible match, and report the rest."""
    offered = {tool.name: tool for tool in tools}
    if expectation.any_call:
        return _judge_any_call(calls, offered, expectation.never)
    # Required calls go first, so that the matching prefers them.
    wanted = sorted(expectation.calls, key=lambda expected: expected.optional)
    faults = {
        (left, right): argument_symptoms(call, offered[call.name], expected.args)
        for left, expected in enumerate(wanted)
        for right, call in enumerate(calls)
        if call.name == expected.name and call.name in offered
    }
    fitting = {key for key, found in faults.items() if not found and calls[key[1]].arguments is not None}
    paired = pair(len(wanted), len(calls), lambda left, right: (left, right) in fitting)
    lefts = [left for left in range(len(wanted)) if left not in paired]
    rights = [right for right in range(len(calls)) if right not in paired.values()]
    met = {right: wanted[left] for left, right in paired.items()}
    unmet = [wanted[left] for left in lefts]

    symptoms: list[Symptom] = []
    # The nearest misses. Arguments that cannot be read have no symptom here, since the wire checks report them.
    for left, right in sorted(
        faults, key=lambda key: (wanted[key[0]].optional, calls[key[1]].arguments is None, len(faults[key]))
    ):
        if left in lefts and right in rights:
            symptoms += faults[left, right]
            lefts.remove(left)
            rights.remove(right)
    missing = [wanted[left] for left in lefts if not wanted[left].optional]
    for right in rights:
        symptoms.append(_stray_call(calls[right], missing.pop(0) if missing else None, offered))
    if not (expectation.across_turns and calls):
        symptoms += [_missing_call(expected, offered) for expected in missing]
    return Judgement(symptoms, met, unmet)


def _judge_any_call(calls: Sequence[Call], offered: dict[str, Tool], never: tuple[str, ...]) -> Judgement:
    symptoms = [] if calls else [Symptom(finding(Code.CALL_MISSING, "no tool was called"))]
    for call in calls:
        if call.name in never:
            message = f"called {call.name}, which must never be called"
            symptoms.append(Symptom(finding(Code.CALL_UNEXPECTED, message, _shown(call), path=call.name)))
        elif call.name in offered:
            symptoms += argument_symptoms(call, offered[call.name])
        else:
            symptoms.append(_stray_call(call, None, offered))
    return Judgement(symptoms, {}, [])


def _shown(call: Call) -> str:
    return f"{brief(call.name)} {brief(call.arguments if call.arguments is not None else call.raw_arguments)}"


def _stray_call(call: Call, instead: ExpectedCall | None, offered: dict[str, Tool]) -> Symptom:
    """Return the symptom of a call that matches no expected call. It may have been made `instead` of a missing one."""
    path = instead.name if instead else ""
    if call.name not in offered:
        code, message = Code.TOOL_UNKNOWN, f"called {brief(call.name)}, which was not offered"
    elif instead:
        code, message = Code.TOOL_WRONG, f"called {call.name} where {instead.name} was expected"
    else:
        code, message, path = Code.CALL_UNEXPECTED, f"called {call.name}, which was not expected", call.name
    return Symptom(finding(code, message, _shown(call), path=path), offered.get(instead.name) if instead else None)


def _missing_call(expected: ExpectedCall, offered: dict[str, Tool]) -> Symptom:
    arguments = f" with {describe_pattern(expected.args)}" if expected.args else ""
    message = f"{expected.name} was not called{arguments}"
    return Symptom(finding(Code.CALL_MISSING, message, path=expected.name), offered.get(expected.name))


def argument_symptoms(call: Call, tool: Tool, pattern: Any = None) -> list[Symptom]:
    """Return one symptom for each argument that breaks the tool's schema or differs from the pattern."""
    if call.arguments is None:
        return []
    schema = tool.parameters or {"type": "object", "properties": {}}
    differences = mismatches(pattern, call.arguments, schema)
    # A damaged value may break an enum or a pattern too, which is then no choice of the model's.
    altered = {each.path for each in differences if is_altered(each.expected, each.actual)}
    broken: dict[Path, Violation] = {}
    for violation in violations(schema, call.arguments):
        if violation.path not in altered:
            broken.setdefault(violation.path, violation)
    wanted = {each.path: each.expected for each in differences}
    symptoms = [replace(_violated(each, call, tool), expected=wanted.get(path)) for path, each in broken.items()]
    for mismatch in differences:
        if not any(_overlap(path, mismatch.path) for path in broken):
            symptoms.append(_mismatched(mismatch, tool))
    values = dict(parts(call.arguments)) if symptoms else {}
    return [replace(each, call=call, actual=values.get(each.path or ())) for each in symptoms[:_MOST_PER_CALL]]


def _overlap(first: Path, second: Path) -> bool:
    return all(left == right for left, right in zip(first, second, strict=False))


def _violated(violation: Violation, call: Call, tool: Tool) -> Symptom:
    where = show_path((tool.name, *violation.path))
    code = _VIOLATION_CODES.get(violation.keyword, Code.ARG_OFF_SCHEMA)
    found = finding(code, f"{where}: {violation.message}", brief(call.arguments, 400), path=where)
    return Symptom(found, tool, violation.path, violation.keyword)


def _mismatched(mismatch: Mismatch, tool: Tool) -> Symptom:
    where, expected, actual = show_path((tool.name, *mismatch.path)), mismatch.expected, mismatch.actual
    if mismatch.kind == "missing":
        code, problem = Code.ARG_MISSING, f"expected {describe_pattern(expected)}, got nothing"
    elif mismatch.kind == "unexpected":
        code, problem = Code.ARG_INVENTED, f"expected nothing, got {brief(actual)}"
    else:
        code = Code.ARGS_VALUE_ALTERED if is_altered(expected, actual) else Code.ARG_WRONG_VALUE
        problem = f"expected {describe_pattern(expected)}, got {brief(actual)}"
    evidence, cure = _first_difference(expected, actual), cure_for_value(expected, actual)
    found = finding(code, f"{where}: {problem}", evidence, path=where, cure=cure)
    return Symptom(found, tool, mismatch.path, expected=expected)


def _first_difference(expected: Any, actual: Any) -> str:
    """Return where two strings part, if that is too far in for a message to show."""
    if not (isinstance(expected, str) and isinstance(actual, str)):
        return ""
    same = len(commonprefix([expected, actual]))  # noqa: RUF071 - these are not paths
    if same < _SHORTEST_BUFFER:
        return ""
    return f"after {same} equal characters, expected {brief(expected[same:], 60)}, got {brief(actual[same:], 60)}"


def cure_for_value(whole: Any, damaged: Any) -> str:
    """Return the cure for a changed value, if the way in which it changed has one of its own."""
    is_rounded = type(whole) is int and is_altered(whole, damaged)
    return "Declare the parameter as a string: a float cannot hold an integer above 2^53." if is_rounded else ""


def is_altered(whole: Any, damaged: Any) -> bool:
    """Return whether a value changed in a way that servers are known for, so that it may not be the model's doing."""
    if type(whole) is int and 2**53 < abs(whole) < LARGEST_FLOAT and type(damaged) in (int, float):
        return bool(whole != damaged and abs(damaged) < LARGEST_FLOAT and float(whole) == float(damaged))
    if not (isinstance(whole, str) and isinstance(damaged, str)) or whole == damaged:
        return False
    if "\ufffd" in damaged:
        return "\ufffd" not in whole
    if damaged == whole.encode(errors="replace").decode("latin-1"):
        return True
    if _is_cut(whole, damaged) or html.unescape(whole) == html.unescape(damaged):
        return True
    return len(damaged) < len(whole) and _OFTEN_LOST.sub("", whole) == _OFTEN_LOST.sub("", damaged)


def _is_cut(whole: str, damaged: str) -> bool:
    """Return whether a string stops where a parser may take it to end, or is long enough to have filled a buffer."""
    rest = whole.removeprefix(damaged)
    return whole.startswith(damaged) and (len(damaged) >= _SHORTEST_BUFFER or bool(_DELIMITER.match(rest)))


def answer_in(text: str) -> str:
    """Return the text without the reasoning that some servers leave in it between tags."""
    return split_thinking(text)[1].strip()


def judge_text(pattern: Any, text: str) -> list[Symptom]:
    """Report `text-wrong` if the visible text does not match the pattern."""
    if pattern is None or not mismatches(pattern, answer_in(text)) or _quotes_closing_tag(pattern, text):
        return []
    message = f"text: expected {describe_pattern(pattern)}, got {brief(answer_in(text))}"
    if isinstance(pattern, str) and pattern in text:
        message += ". A plain value must be the whole text; for a part of it, use $contains"
    return [Symptom(finding(Code.TEXT_WRONG, message, path="text"))]


def _quotes_closing_tag(pattern: Any, text: str) -> bool:
    """Return whether the tag that ends reasoning is part of the right answer, and the whole text is that answer."""
    return "</think" in dump(pattern) and not mismatches(pattern, text.strip())


def check_not_empty(text: str, pattern: Any = None) -> list[Symptom]:
    """Report `text-wrong` if a reply without calls has no visible text either."""
    if answer_in(text) or (text.strip() and _quotes_closing_tag(pattern, text)):
        return []
    return [Symptom(finding(Code.TEXT_WRONG, "the reply has neither a call nor any text", path="text"))]
