"""Keeps the model from being blamed for what a damaged or cut reply hides."""

from toolconform.core.codes import Code, Difference
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import dump
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.rounds import Step
from toolconform.wire.leaks import shows_call_markup
from toolconform.wire.reply import Reply

# Prose of this length, with no call begun, is the model's answer and not a preamble that the limit cut.
_RAMBLING_CHARACTERS = 400


def symptoms_of(reply: Reply, step: Step) -> list[Symptom]:
    """Return the reply's wire findings, and those differences from the expectation that no fault or cut explains."""
    on_wire = [found for found in reply.findings if not _was_asked_for(found, step)]
    faults = {found.code for found in on_wire if found.severity == "error"}
    differences = _without(step.symptoms, _hidden_by(faults, reply))
    if Code.STRICT_NOT_ENFORCED in faults:
        differences = [symptom for symptom in differences if not symptom.keyword]
    if reply.is_openly_cut and not _rambles(reply):
        kept = _without(differences, Code.OUTPUT_CUT.kind.hides)
        if len(kept) < len(differences) or (not faults and shows_cut_call(reply)):
            cause = "the token limit" if reply.finish == "length" else "a content filter"
            kept.append(Symptom(finding(Code.OUTPUT_CUT, f"{cause} ended the reply", reply.text[-200:])))
        differences = kept
    in_later_choices = [Symptom(found, is_excused=True) for found in reply.later_findings]
    return [Symptom(found) for found in on_wire] + differences + in_later_choices


def _was_asked_for(found: Finding, step: Step) -> bool:
    """Return whether what looks like damage is just what the scenario expects, and got."""
    expected = step.expected
    if expected is None or expected.any_call or step.symptoms:
        return False
    if found.code == Code.ARGS_VALUE_ALTERED:
        return "\ufffd" in dump([call.args for call in expected.calls])
    return found.code == Code.CALL_PHANTOM


def _hidden_by(faults: set[Code], reply: Reply) -> Difference:
    hidden = Difference.NONE
    for code in faults:
        hidden |= code.kind.hides
    if faults and not reply.calls and not answer_in(reply.text):
        hidden |= Difference.MISSING_OUTPUT  # any fault may have taken the whole reply
    return hidden


def _without(symptoms: list[Symptom], hidden: Difference) -> list[Symptom]:
    return [symptom for symptom in symptoms if not symptom.code.kind.reports & hidden]


def shows_cut_call(reply: Reply) -> bool:
    """Return whether the reply holds the beginning of a call, as a call or in its text."""
    return any(call.arguments is None for call in reply.calls) or shows_call_markup(reply.text)


def _rambles(reply: Reply) -> bool:
    """Return whether the limit cut a long answer in prose, which shows that the model chose not to call."""
    is_prose = not reply.calls and "<think" not in reply.text and not shows_call_markup(reply.text)
    return reply.finish == "length" and is_prose and len(reply.text) >= _RAMBLING_CHARACTERS
