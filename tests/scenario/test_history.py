"""Histories and tools as users paste them from OpenAI's Chat format."""

import json
import random

import pytest

from toolconform.core.errors import InputError
from toolconform.scenario.load import load_file
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Settings

TOOLS = [
    {"type": "function", "function": {"name": "f", "parameters": {"type": "object"}, "strict": False}},
    {"type": "custom", "custom": {"name": "g", "description": "Free text."}},
]
USER = {"role": "user", "content": "Go."}
IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def load(tmp_path, messages, tools=TOOLS, **keys):
    scenario = {"id": "a", "messages": messages, "expect": {"calls": []}, **keys}
    file = tmp_path / "s.yaml"
    file.write_text(json.dumps({"tools": tools, "scenarios": [scenario]}, indent=1))
    return load_file(file)[0]


def chat_body(scenario):
    return DIALECTS["openai-chat"].build(scenario.opening, Settings("m"), False).body


def call(call_id, arguments="{}"):
    return {"id": call_id, "type": "function", "function": {"name": "f", "arguments": arguments}}


def random_history(rng):
    def content(*extra):
        parts = [{"type": "text", "text": "one"}, {"type": "text", "text": "1.10"}, *extra]
        return rng.choice(["null", "two: lines\n", rng.sample(parts, rng.randint(1, len(parts)))])

    messages = [{"role": rng.choice(["system", "developer"]), "content": content()}, USER]
    for _ in range(rng.randint(1, 3)):
        made = [call(f"call_{n}", rng.choice(["{}", '{"a": [1]}', '{"a":', ""])) for n in range(rng.randint(1, 3))]
        made += rng.choice([[], [{"id": "c", "type": "custom", "custom": {"name": "g", "input": "x"}}]])
        turn = {"role": "assistant", "content": rng.choice([None, "", content()]), "tool_calls": made}
        messages.append(turn | dict.fromkeys(rng.sample(["reasoning", "reasoning_content"], rng.randint(0, 2)), "Hm."))
        for each in rng.sample(made, len(made)):
            messages.append({"role": "tool", "tool_call_id": each["id"], "content": content(IMAGE)})
        messages += rng.choice(
            [[], [{"role": "user", "content": content(IMAGE)}], [{"role": "system", "content": "x"}]]
        )
    return messages


@pytest.mark.parametrize("seed", range(40))
def test_a_pasted_history_is_sent_over_chat_as_it_was_pasted(tmp_path, seed):
    messages = random_history(random.Random(seed))
    body = chat_body(load(tmp_path, messages))
    assert (body["messages"], body["tools"]) == (messages, TOOLS)


def test_the_empty_fields_of_an_sdks_dump_are_passed_over(tmp_path):
    empty = {"refusal": None, "annotations": [], "audio": None, "function_call": None, "tool_calls": None}
    scenario = load(tmp_path, [USER, {"role": "assistant", "content": "Hi.", **empty}, USER])
    assert chat_body(scenario)["messages"][1] == {"role": "assistant", "content": "Hi."}


def test_each_thing_that_is_sent_changes_the_version(tmp_path):
    plain = {"name": "f"}
    tool_lists = [
        [plain],
        [plain | {"strict": True}],
        [plain | {"defer_loading": True}],
        [plain | {"type": "custom"}],
        [{"type": "namespace", "name": "n", "tools": [plain]}],
    ]
    versions = [load(tmp_path, [USER], tools).version for tools in tool_lists]
    versions += [
        load(tmp_path, [USER, {"role": role, "content": "x"}]).version for role in ("user", "system", "developer")
    ]
    assert len(set(versions)) == len(versions)


ASKS = {"role": "assistant", "tool_calls": [call("a")]}


@pytest.mark.parametrize(
    ("messages", "message"),
    [
        ([USER, ASKS, USER], "needs 'result' or 'error', or a tool message"),
        ([USER, ASKS, {"role": "tool", "tool_call_id": "zzz", "content": ""}], 'no call with the id "zzz"'),
        ([USER, {"role": "assistant", "tool_calls": [{"id": "a"}]}], "needs 'function' or 'custom'"),
        ([{"role": "user", "content": [{"type": "text"}]}], "a part of type text needs 'text'"),
        ([{"role": "user", "content": [{"type": "image_url", "image_url": "cat.png"}]}], "an image is an http"),
        ([{"role": "user", "content": [IMAGE | {"image_url": "data:image/png;base64,A"}]}], "an image is an http"),
        ([{"role": "system", "content": [IMAGE]}, USER], "the parts of a system message are of type text"),
        ([{"role": "user", "content": {"a": 1}}], "must be text or a list of parts"),
        ([USER | {"tool_call_id": "a"}], "only tool messages take 'tool_call_id'"),
    ],
)
def test_a_broken_history_is_refused_at_its_line(tmp_path, messages, message):
    with pytest.raises(InputError, match=r"s\.yaml:\d\d") as error:
        load(tmp_path, messages)
    assert message in str(error.value)
