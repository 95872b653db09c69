"""What a rendered prompt alone shows of a request: every loss is named, and no notation is taken for one."""

import html
import json
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from toolconform.core.conversation import AssistantMessage, Call, Conversation, Text, Tool, ToolResult, UserMessage
from toolconform.judge.prompt.reading import what_never_arrived

ADDRESS = {"type": "object", "properties": {"street": {"type": "string"}}}
SCHEMA = {
    "type": "object",
    "properties": {"home": {"$ref": "#/$defs/A"}, "kind": {"const": "flat"}},
    "$defs": {"A": ADDRESS},
}
CALL = Call("find_order", {"number": 12345678, "filter": {"note": None}}, "c1")


def said(conversation, prompt, **options):
    return [(found.code, found.message) for found in what_never_arrived(conversation, prompt, **options)]


def after_call(*parts):
    return Conversation(
        (UserMessage("Where is it?"), AssistantMessage(calls=(CALL,)), ToolResult(CALL, "", parts=parts))
    )


def test_no_way_of_writing_a_text_is_taken_for_its_loss():
    rng = random.Random(20)
    pieces = [
        "order",
        "Tromsø",
        "東京",
        "😀",
        " ",
        "\n",
        "\r\n",
        "\t",
        '"',
        "'",
        "\\",
        "/",
        "<b>",
        "&",
        "42",
        "C:\\new",
        "\\u00e9",
    ]
    writers = [str, str.strip, repr, html.escape, json.dumps, lambda text: json.dumps(json.dumps(text))]
    writers += [lambda text: json.dumps(text, ensure_ascii=False), lambda text: " ".join(text.split())]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 30)))
        for write in writers:
            assert said(Conversation((UserMessage(text),)), f"<|user|>{write(text)}<|end|>") == [], write(text)


def test_exactly_the_messages_that_are_left_out_are_named():
    rng = random.Random(21)
    for _ in range(100):
        texts = [f"Remark {rng.randrange(10**6, 10**7)} of the day." for _ in range(rng.randint(1, 12))]
        kept = [rng.random() < 0.6 for _ in texts]
        prompt = "".join(f"<|user|>{text}\n" for text, is_kept in zip(texts, kept, strict=True) if is_kept)
        lost = [place + 1 for place, is_kept in enumerate(kept) if not is_kept]
        found = said(Conversation(tuple(map(UserMessage, texts))), prompt)
        assert [int(message.split()[1]) for _, message in found] == lost


def test_the_messages_that_an_overflow_drops_are_one_finding():
    conversation = Conversation(tuple(UserMessage(f"This is remark {number}.") for number in range(10)))
    assert said(conversation, "This is remark 7. This is remark 8. This is remark 9.", overflows=True) == [
        ("context-truncated", "the server dropped 7 of your 10 messages to fit the context, with no error")
    ]


@pytest.mark.parametrize(
    ("shown", "lost"),
    [
        (SCHEMA, []),
        ({"properties": {"kind": {"enum": ["flat"]}, "home": ADDRESS}, "type": "object"}, []),
        (
            SCHEMA | {"properties": {"home": {}, "kind": {"type": ""}}},
            ["properties/home/$ref", "properties/kind/const"],
        ),
        (SCHEMA | {"properties": {"kind": {"const": "flat"}}}, ["properties/home"]),
    ],
    ids=["as sent", "rewritten", "keywords lost", "property lost"],
)
def test_a_schema_that_is_shown_as_json(shown, lost):
    conversation = Conversation((UserMessage("Save it."),), (Tool("save", "Saves a home.", SCHEMA),))
    prompt = json.dumps({"name": "save", "description": "Saves a home.", "parameters": shown}, indent=1) + "Save it."
    assert [found.path.removeprefix("save#") for found in what_never_arrived(conversation, prompt)] == lost


@pytest.mark.parametrize(
    ("arguments", "is_altered"),
    [
        ("filter={'note': None}, number=12345678", False),
        ("number:12345678.0,filter:{note:null}", False),
        ("number:1.2345678e+07,filter:{note:null}", True),
        ("number:12345678,filter:map[note:<nil>]", True),
    ],
)
def test_the_values_of_an_earlier_call(arguments, is_altered):
    found = said(after_call(Text("On Friday.")), f"Where is it? find_order({arguments}) On Friday.")
    assert [code for code, _ in found] == ["input-altered"] * is_altered


@pytest.mark.parametrize(
    ("results", "codes"),
    [
        ("<result>\nOn Friday.\nBy boat.\n</result>", []),
        ('<result>[{"type": "text", "text": "On Friday."}, {"type": "text", "text": "By boat."}]</result>', []),
        ("<result>\nOn Friday.\n</result>\n<result>\nBy boat.\n</result>", ["input-altered"]),
        ("<result></result>", ["input-dropped"] * 2),
    ],
)
def test_a_result_in_parts(results, codes):
    found = said(after_call(Text("On Friday."), Text("By boat.")), f"Where is it? find_order(12345678) {results}")
    assert [code for code, _ in found] == codes


@pytest.mark.skipif("TOOLCONFORM_TEMPLATES" not in os.environ, reason="needs llama.cpp's folder of chat templates")
def test_no_makers_template_is_said_to_lose_what_it_prints():
    """A marker word in each part says whether the template printed it, whatever the notation around it."""
    pytest.importorskip("jinja2")
    from toolconform.standin.sandbox import _compile

    texts = {
        name: f'Mind the "{name}zq" in Tromsø,\nand C:\\tmp too.' for name in ("sys", "ask", "arg", "res", "doc", "par")
    }
    schema = {
        "type": "object",
        "properties": {"namezq": {"type": "string", "description": texts["par"]}},
        "required": [],
    }
    call = Call("toolzq", {"namezq": texts["arg"], "count": 12345678}, "call00001")
    messages = (UserMessage(texts["ask"]), AssistantMessage(calls=(call,)), ToolResult(call, texts["res"]))
    conversation = Conversation(messages, (Tool("toolzq", texts["doc"], schema),), texts["sys"])
    made = {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
    variables = {
        "messages": [
            {"role": "system", "content": texts["sys"]},
            {"role": "user", "content": texts["ask"]},
            {"role": "assistant", "content": "", "tool_calls": [made]},
            {"role": "tool", "tool_call_id": call.id, "name": call.name, "content": texts["res"]},
        ],
        "tools": [
            {"type": "function", "function": {"name": "toolzq", "description": texts["doc"], "parameters": schema}}
        ],
        "add_generation_prompt": True,
        "bos_token": "<s>",
        "eos_token": "</s>",
    }
    judged = {}
    for path in Path(os.environ["TOOLCONFORM_TEMPLATES"]).glob("*.jinja"):
        with suppress(Exception):  # some templates refuse such a conversation
            judged[path.stem] = _compile(path.read_text("utf-8"), False)(variables)
    assert len(judged) > 50
    is_accused = {name: bool(said(conversation, prompt)) for name, prompt in judged.items()}
    assert is_accused == {name: any(f"{part}zq" not in prompt for part in texts) for name, prompt in judged.items()}
