from pathlib import Path

import pytest

from support.openai_sdk import responses_calls
from support.replies import ADD, call_item, calls_of, encoded, response, response_events, sse, text_item, verdicts
from support.replies import read_unmeasured as read_any

LAB = Path(__file__).parent / "lab"  # recorded from Ollama 0.24.0 and llama.cpp 9222, serving SmolLM2
ITEMS = (text_item("Hm."), call_item(1), call_item(2, arguments='{"x":2}'))
MEANT = [("add", {"x": 1}), ("add", {"x": 2})]
FOR_SDK = [("c1", "add", ADD), ("c2", "add", '{"x":2}')]


def read(body, **asked):
    return read_any(body, "openai-responses", **asked)


def without_event(kind):
    return lambda events: [event for event in events if event["type"] != f"response.{kind}"]


def without_field(field):
    return lambda events: [{key: value for key, value in event.items() if key != field} for event in events]


def with_final(*items):
    return lambda events: [*events[:-1], events[-1] | {"response": response(*items)}]


def at_index_zero(events):
    return [event | {"output_index": 0} if "output_index" in event else event for event in events]


def test_a_stream_and_a_whole_response_read_alike():
    thought = {"type": "reasoning", "id": "rs1", "summary": [{"type": "summary_text", "text": "so"}]}
    usage = {"input_tokens": 9, "output_tokens": 5, "input_tokens_details": {"cached_tokens": 4}}
    streamed = sse(*response_events(thought, *ITEMS, usage=usage))
    reply = read(streamed)
    assert reply == read(encoded(response(thought, *ITEMS, usage=usage)))
    assert (verdicts(reply), calls_of(reply), reply.text, reply.reasoning) == ([], MEANT, "Hm.", "so")
    assert (reply.usage.prompt, reply.usage.cached, reply.echo) == (9, 4, [thought, *ITEMS])
    assert responses_calls(streamed) == FOR_SDK


BROKEN = "responses-events-broken server"
DAMAGE = {
    "no created": (without_event("created"), f"{BROKEN} error"),
    "no added": (without_event("output_item.added"), f"{BROKEN} error"),
    "no part": (without_event("content_part.added"), f"{BROKEN} error"),
    "no output_index": (without_field("output_index"), f"{BROKEN} error"),
    "no content_index": (without_field("content_index"), f"{BROKEN} error"),
    "one output_index": (at_index_zero, f"{BROKEN} error"),
    "empty final output": (with_final(), f"{BROKEN} error"),
    "final output lacks a call": (with_final(*ITEMS[:2]), f"{BROKEN} error"),
    "no completed": (without_event("completed"), "stream-unterminated server error"),
    "another call_id": (with_final(*ITEMS[:2], ITEMS[2] | {"call_id": "c9"}), "id-unstable server error"),
    "another item id": (with_final(*ITEMS[:2], ITEMS[2] | {"id": "fc9"}), "id-unstable server error"),
    "no sequence_number": (without_field("sequence_number"), f"{BROKEN} warning"),
    "no item_id": (without_field("item_id"), f"{BROKEN} warning"),
    "no arguments.done": (without_event("function_call_arguments.done"), f"{BROKEN} warning"),
    "no item done": (without_event("output_item.done"), f"{BROKEN} warning"),
}


@pytest.mark.parametrize(("damage", "expected"), DAMAGE.values(), ids=DAMAGE)
def test_damage_is_an_error_just_where_the_sdk_goes_wrong(damage, expected):
    body = sse(*damage(response_events(*ITEMS)))
    reply = read(body)
    assert (verdicts(reply), calls_of(reply), reply.text) == ([expected], MEANT, "Hm.")
    assert (responses_calls(body) == FOR_SDK) == expected.endswith("warning")


def test_one_call_survives_without_output_index():
    body = sse(*without_field("output_index")(response_events(call_item())))
    assert verdicts(read(body)) == [f"{BROKEN} warning"]
    assert responses_calls(body) == FOR_SDK[:1]


@pytest.mark.parametrize(("second", "expected"), [(ADD, "args-resent server error"), ('":7}', f"{BROKEN} error")])
def test_deltas_must_add_up_to_the_final_arguments(second, expected):
    events = response_events(call_item())
    events[3]["delta"] = second
    reply = read(sse(*events))
    assert (verdicts(reply), calls_of(reply)) == ([expected], MEANT[:1])


def test_a_call_that_was_never_streamed():
    assert verdicts(read(sse(*with_final(*ITEMS)(response_events(*ITEMS[:2]))))) == [f"{BROKEN} error"]


def test_a_broken_off_stream_keeps_what_came():
    reply = read(sse(*response_events(*ITEMS)[:7]))
    assert (verdicts(reply), reply.text) == (["stream-unterminated server error"], "Hm.")
    assert (reply.calls[0].arguments, reply.calls[0].raw_arguments) == (None, '{"x')


@pytest.mark.parametrize(("status", "expected"), [("incomplete", []), ("completed", ["length-masked server error"])])
def test_a_cut_call(status, expected):
    item = call_item(arguments='{"x":12') | {"status": "incomplete"}
    details = {"reason": "max_output_tokens"} if status == "incomplete" else None
    fields = {"status": status, "incomplete_details": details}
    for body in (encoded(response(item, **fields)), sse(*response_events(item, **fields))):
        reply = read(body)
        assert (verdicts(reply), calls_of(reply)) == (expected, [("add", None)])
        assert (reply.finish == "length") == (status == "incomplete")


def test_a_failed_response_is_never_an_answer():
    error = {"code": "rate_limit_exceeded", "message": "Slow down"}
    failed = {"status": "failed", "error": error}
    in_stream = [*response_events(call_item())[:3], {"type": "error", **error}]
    for body in (encoded(response(**failed)), sse(*response_events(call_item(), **failed)), sse(*in_stream)):
        reply = read(body)
        assert (verdicts(reply), reply.failure.kind) == (["error-in-200 server error"], "rate-limit")


def test_other_output_is_not_a_swallowed_call():
    usage = {"input_tokens": 9, "output_tokens": 50}
    refusal = text_item("") | {"content": [{"type": "refusal", "refusal": "No."}]}
    assert verdicts(read(encoded(response(usage=usage)))) == ["call-swallowed undecided error"]
    assert verdicts(read(encoded(response({"type": "web_search_call"}, usage=usage)))) == []
    assert read(encoded(response(refusal, usage=usage))).finish == "filtered"


@pytest.mark.parametrize(("server", "words"), [("ollama", "have output_index 0"), ("llamacpp", "no output_index")])
def test_two_calls_from_a_real_server(server, words):
    body = (LAB / f"{server}-two-calls.sse").read_bytes()
    reply = read(body, tools={"get_weather": {}})
    assert verdicts(reply) == [f"{BROKEN} error"]
    assert words in reply.findings[0].message
    assert calls_of(reply) == [("get_weather", {"city": "Paris"}), ("get_weather", {"city": "Rome"})]
    assert responses_calls(body) is None


@pytest.mark.parametrize("name", ["ollama-cut.sse", "ollama-cut.json", "llamacpp-cut.sse", "llamacpp-cut.json"])
def test_a_cut_call_from_a_real_server(name):
    reply = read((LAB / name).read_bytes(), tools={"get_weather": {}}, max_tokens=16)
    assert [verdict for verdict in verdicts(reply) if verdict.endswith("error")] == ["length-masked server error"]
