"""Calls are read back from the text that a model of each family writes for them."""

from random import Random

import pytest

from support.parsing_server import as_glm_xml, as_invoke_xml, as_json, as_qwen_xml
from support.suite import ANSWERS, MODEL_SCENARIOS
from toolconform.core.conversation import Call
from toolconform.wire.request import RequestSummary
from toolconform.wire.tokens import written_calls

each_format = pytest.mark.parametrize("write", [as_json, as_qwen_xml, as_glm_xml, as_invoke_xml])
PIECES = ["a", " ", "\n", '"', "\\", "{", "}", "1", "null", "é", "```", "</parameter>", "</tool_call>", "<tool_call>"]
PIECES += ["</arg_value>", "</function>", "<parameter=b>", "<function=f>", '{"name": "f", "arguments": {}}']
STRINGS = {"type": "object", "properties": {"a": {"type": "string"}, "b": {"type": "string"}}}


@each_format
def test_every_right_answer_is_read_back(write):
    for scenario_id, replies in ANSWERS["terse"].items():
        request = RequestSummary(
            tools={tool.name: tool.parameters for tool in MODEL_SCENARIOS[scenario_id].opening.tools}
        )
        for reply in replies:
            calls = [Call(made["name"], made["arguments"]) for made in reply.get("calls", ())]
            text = "\n".join(write(call.name, call.arguments) for call in calls) + "<|im_end|>"
            assert written_calls(text, request, calls) == calls, scenario_id


@each_format
def test_an_awkward_value_is_read_rightly_or_not_at_all(write):
    random, read = Random(1), 0
    for _ in range(500):
        arguments = {key: "".join(random.choices(PIECES, k=random.randrange(4))) for key in "ab"}
        found = written_calls(write("f", arguments), RequestSummary(tools={"f": STRINGS}), ())
        assert found in (None, [Call("f", arguments)]), arguments
        read += found is not None
    assert read > 250


@pytest.mark.parametrize(
    ("schema", "delivered", "read"),
    [
        ({"type": ["string", "null"]}, "null", "null"),
        ({"type": ["string", "null"]}, None, None),
        ({"type": "string"}, None, "null"),
        ({"type": ["integer", "null"]}, "null", None),
    ],
)
def test_a_value_with_two_readings_is_read_as_it_was_delivered(schema, delivered, read):
    request = RequestSummary(tools={"f": {"type": "object", "properties": {"a": schema}}})
    assert written_calls(as_qwen_xml("f", {"a": None}), request, [Call("f", {"a": delivered})]) == [
        Call("f", {"a": read})
    ]


def test_each_of_mistrals_calls_is_read():
    text = '[TOOL_CALLS]f[ARGS]{"a": "[TOOL_CALLS]"}[TOOL_CALLS]f[ARGS]{"a": "2"}</s>'
    found = written_calls(text, RequestSummary(tools={"f": STRINGS}), ())
    assert found == [Call("f", {"a": "[TOOL_CALLS]"}), Call("f", {"a": "2"})]
