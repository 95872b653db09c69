"""Keeps the model from being blamed for what a damaged or cut reply hides."""

from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.script import Step
from toolconform.wire.leaks import shows_call_markup
from toolconform.wire.reply import Reply

_ABSENCES = frozenset({Code.CALL_MISSING, Code.TEXT_WRONG})
_ARGUMENTS = frozenset(
    {Code.ARG_MISSING, Code.ARG_INVENTED, Code.ARG_OFF_SCHEMA, Code.ARG_WRONG_VALUE, Code.ARGS_WRONG_TYPE}
)
_CUT = _ABSENCES | _ARGUMENTS | {Code.TOOL_UNKNOWN, Code.ARGS_VALUE_ALTERED}

# A wire finding, and the differences from the expectation that it explains.
_EXPLAINS = {
    Code.CALL_LEAKED_TO_TEXT: _ABSENCES,
    Code.CALL_SWALLOWED: _ABSENCES,
    Code.FINISH_WITHOUT_CALL: _ABSENCES,
    Code.GENERATION_REJECTED: _ABSENCES,
    Code.ENVELOPE_MALFORMED: _CUT,
    Code.STREAM_UNTERMINATED: _ABSENCES | {Code.ARG_MISSING, Code.TOOL_UNKNOWN},
    Code.LENGTH_MASKED: _CUT,
    Code.NAME_HAS_MARKUP: _ABSENCES | {Code.TOOL_UNKNOWN},
    Code.ARGS_INVALID_JSON: frozenset({Code.CALL_MISSING}),  # it may be several calls glued together
    Code.ARGS_VALUE_ALTERED: frozenset({Code.ARGS_VALUE_ALTERED}),
    Code.CALL_PHANTOM: frozenset({Code.CALL_UNEXPECTED}),
    Code.TOOL_CHOICE_IGNORED: _ABSENCES | {Code.TOOL_WRONG, Code.CALL_UNEXPECTED},
    Code.PARALLEL_FALSE_IGNORED: frozenset({Code.CALL_UNEXPECTED}),
}
# Prose of this length, with no call begun, is the model's answer and not a preamble that the limit cut.
_RAMBLING_CHARACTERS = 400


def symptoms_of(reply: Reply, step: Step) -> list[Symptom]:
    """The reply's wire findings, and those differences that neither they nor a cut explain."""
    differences = step.symptoms
    codes = {found.code for found in reply.findings if found.severity == "error"}
    explained = {code for cause in codes for code in _EXPLAINS.get(cause, ())}
    if codes and not reply.calls and not answer_in(reply.text):
        explained |= _ABSENCES
    if Code.STRICT_NOT_ENFORCED in codes:
        differences = [symptom for symptom in differences if not symptom.keyword]
    lists_calls = step.expected is not None and isinstance(step.expected["calls"], list)
    if Code.CALL_PHANTOM in codes and not differences and lists_calls:
        # The scenario asked for the same call twice.
        return [Symptom(found) for found in reply.findings if found.code != Code.CALL_PHANTOM]
    differences = [symptom for symptom in differences if symptom.finding.code not in explained]
    if reply.finish in ("length", "filtered") and not _rambles(reply):
        kept = [symptom for symptom in differences if symptom.finding.code not in _CUT]
        if len(kept) < len(differences) or (not codes and shows_cut_call(reply)):
            cause = "the token limit" if reply.finish == "length" else "a content filter"
            kept.append(Symptom(finding(Code.OUTPUT_CUT, f"{cause} ended the reply", reply.text[-200:])))
        differences = kept
    return [Symptom(found) for found in reply.findings] + differences


def shows_cut_call(reply: Reply) -> bool:
    return any(call.arguments is None for call in reply.calls) or shows_call_markup(reply.text)


def _rambles(reply: Reply) -> bool:
    prose = not reply.calls and "<think" not in reply.text and not shows_call_markup(reply.text)
    return reply.finish == "length" and prose and len(reply.text) >= _RAMBLING_CHARACTERS
