"""Which differences from the expectation a fault on the wire, or a cut, keeps off the model."""

import pytest

from support.project import ADD, errors
from support.server import Says, calls
from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import finding
from toolconform.judge.expectation import Symptom
from toolconform.judge.masking import symptoms_of
from toolconform.judge.rounds import Step
from toolconform.scenario.model import Expectation, ExpectedCall
from toolconform.wire.reply import Reply

ABSENCES = {"call-missing", "text-wrong"}
ARGUMENTS = {"arg-missing", "arg-invented", "arg-off-schema", "arg-wrong-value", "args-wrong-type"}
CUT = ABSENCES | ARGUMENTS | {"tool-unknown", "args-value-altered"}
DIFFERENCES = CUT | {"tool-wrong", "call-unexpected"}
HIDES = {
    "call-leaked-to-text": ABSENCES,
    "call-swallowed": ABSENCES,
    "finish-without-call": ABSENCES,
    "generation-rejected": ABSENCES,
    "envelope-malformed": CUT,
    "length-masked": CUT,
    "output-cut": CUT,
    "stream-unterminated": ABSENCES | {"arg-missing", "tool-unknown"},
    "name-has-markup": ABSENCES | {"tool-unknown"},
    "args-invalid-json": {"call-missing"},
    "args-value-altered": {"args-value-altered"},
    "call-phantom": {"call-unexpected"},
    "tool-choice-ignored": ABSENCES | {"tool-wrong", "call-unexpected"},
    "parallel-false-ignored": {"call-unexpected"},
}
WHOLE, BROKEN = Call("add", {"a": 1}), Call("add", None)
EVERY_DIFFERENCE = Step([Symptom(finding(Code(code), "differs")) for code in DIFFERENCES])


def kept(reply, step=EVERY_DIFFERENCE):
    return {each.finding.code for each in symptoms_of(reply, step) if each.finding not in reply.findings}


def faulty(code, severity="error", **fields):
    return Reply(findings=[finding(code, "on the wire", severity=severity)], **fields)


@pytest.mark.parametrize("code", Code)
def test_an_error_hides_what_it_can_cause_and_a_warning_nothing(code):
    assert DIFFERENCES - kept(faulty(code, calls=[WHOLE])) == HIDES.get(code, set())
    assert kept(faulty(code, "warning", calls=[WHOLE])) == DIFFERENCES


@pytest.mark.parametrize(
    ("reply", "hidden"),
    [
        (faulty(Code.BLOCK_SEQUENCE_BROKEN), ABSENCES),
        (faulty(Code.BLOCK_SEQUENCE_BROKEN, text="<think>Hm.</think> "), ABSENCES),
        (faulty(Code.BLOCK_SEQUENCE_BROKEN, text="No."), set()),
        (faulty(Code.BLOCK_SEQUENCE_BROKEN, "warning"), set()),
        (Reply(), set()),
    ],
)
def test_any_error_may_have_taken_an_empty_replys_output(reply, hidden):
    assert DIFFERENCES - kept(reply) == hidden


def test_strict_answers_for_the_schema_and_not_for_the_values():
    off_schema = Symptom(finding(Code.ARG_OFF_SCHEMA, "differs"), keyword="enum")
    step = Step([off_schema, Symptom(finding(Code.ARG_WRONG_VALUE, "differs"))])
    assert kept(faulty(Code.STRICT_NOT_ENFORCED, calls=[WHOLE]), step) == {"arg-wrong-value"}
    assert kept(Reply([WHOLE]), step) == {"arg-off-schema", "arg-wrong-value"}


@pytest.mark.parametrize(
    ("reply", "is_cut"),
    [
        (Reply(text="a" * 399, finish="length"), True),
        (Reply(text="a" * 400, finish="length"), False),
        (Reply(text="a" * 400, finish="filtered"), True),
        (Reply(text="<think>" + "a" * 400, finish="length"), True),
        (Reply(text="a" * 400 + ' <tool_call>{"name": "add", "argu', finish="length"), True),
        (Reply([BROKEN], "a" * 400, finish="length"), True),
        (Reply(text="a", finish="stop"), False),
    ],
)
def test_a_cut_hides_what_was_still_to_come_unless_the_model_rambled(reply, is_cut):
    assert kept(reply) == (DIFFERENCES - CUT | {"output-cut"} if is_cut else DIFFERENCES)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply([WHOLE, BROKEN], finish="length"), {"output-cut"}),
        (Reply([WHOLE], finish="length"), set()),
        (faulty(Code.INDEX_MISSING, calls=[BROKEN], finish="length"), set()),
    ],
)
def test_a_cut_call_never_passes(reply, expected):
    assert kept(reply, Step([])) == expected


@pytest.mark.parametrize(
    ("code", "step", "is_reported"),
    [
        (Code.CALL_PHANTOM, Step([], Expectation((ExpectedCall("add"),) * 2)), False),
        (Code.CALL_PHANTOM, Step([], Expectation(any_call=True)), True),
        (Code.CALL_PHANTOM, Step([]), True),
        (Code.CALL_PHANTOM, Step(EVERY_DIFFERENCE.symptoms, Expectation()), True),
        (Code.ARGS_VALUE_ALTERED, Step([], Expectation((ExpectedCall("add", {"a": "\ufffd"}),))), False),
        (Code.ARGS_VALUE_ALTERED, Step([], Expectation((ExpectedCall("add"),))), True),
        (Code.INDEX_MISSING, Step([], Expectation((ExpectedCall("add"),))), True),
    ],
)
def test_what_the_scenario_asks_for_is_no_damage(code, step, is_reported):
    reply = faulty(code, calls=[WHOLE])
    assert (Symptom(reply.findings[0]) in symptoms_of(reply, step)) == is_reported


NOTE = "tools: [{name: save, parameters: {type: object, properties: {text: {type: string}}}}]\n"


@pytest.mark.parametrize(
    ("tools", "scenario", "says"),
    [
        (ADD, "expect: {text: {$contains: E42}}", Says("E42 means that the </think> tag is missing.")),
        (ADD, "expect: {text: {$contains: 'end</think>'}}", Says("Write the end</think>")),
        (ADD, "tool_choice: none, expect: {calls: []}", Says(output_tokens=9)),
        (NOTE, 'expect: {calls: [{name: save, args: {text: "a\ufffd"}}]}', calls("save", text="a\ufffd")),
        (NOTE, "expect: {calls: [{name: save, args: {text: '</think>'}}]}", calls("save", text="</think>")),
    ],
)
def test_a_right_answer_that_looks_like_damage_passes(project, serve, tools, scenario, says):
    project.write("scenarios/one.yaml", f"{tools}scenarios: [{{id: one, prompt: Go., {scenario}}}]")
    project.pytest(*serve(lambda seen: says).arguments())
    case = project.cases()["one"]
    assert (case["verdict"], errors(case)) == ("pass", set())
