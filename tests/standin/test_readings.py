"""Which replies a format can write with a single reading."""

import pytest

from support.standins import END, JSON_TEMPLATE, MARKERS, TAGGED_CALL, TAGGED_TEMPLATE, THINKING_TEMPLATE, template
from toolconform.core.conversation import Call, Tool
from toolconform.standin.assumptions import completed
from toolconform.standin.family import Family
from toolconform.standin.script import Intent
from toolconform.standin.turns import TurnWriter
from toolconform.standin.vocabulary import Vocabulary
from toolconform.standin.writing import Calibration, ScriptWriter

STRING = {"type": "string"}
PYTHONIC = "<call>[{{ c.name }}({% for key, value in c.arguments.items() %}{{ key }}=%s{% endfor %})]</call>"
UNESCAPED = PYTHONIC.replace("%s", """{{ '"' + value + '"' if value is string else value }}""")
BARE_KEYS = "<call>{{ c.name }}{ {% for k, v in c.arguments | dictsort %}{{ k }}:{{ v | tojson }},{% endfor %}}</call>"
TEMPLATES = {
    "json": JSON_TEMPLATE,
    "tagged": TAGGED_TEMPLATE,
    "thinking": THINKING_TEMPLATE,
    "trimming": template(TAGGED_CALL.replace("else value }}", "else value | trim }}")),
    "python-objects": template(TAGGED_CALL.replace("value | tojson if", "value if")),
    "unescaped": template(UNESCAPED),
    "bare-keys": template(BARE_KEYS),
    "one-call": JSON_TEMPLATE.replace("m.tool_calls or []", "(m.tool_calls or [])[:1]"),
}


@pytest.fixture(scope="module")
def write():
    markers = dict.fromkeys(MARKERS, False) | {END: True, "<|special|>": True}
    families = {name: Family(name, "template", text, markers, (END,)) for name, text in TEMPLATES.items()}
    writers = {name: ScriptWriter(TurnWriter(each), Vocabulary([], list(markers))) for name, each in families.items()}

    def written(name, intent, properties):
        tool = Tool("save", "", {"type": "object", "properties": properties})
        return writers[name].write(intent, [tool], Calibration(tail=12, thinks=True))

    return written


def call(**arguments):
    return Call("save", arguments)


@pytest.mark.parametrize(
    ("name", "schema", "value", "written"),
    [
        ("json", {}, "5", '"v": "5"'),
        ("json", STRING, 'a"}</call>\r\n', r'"a\"}</call>\r\n"'),
        ("tagged", STRING, "null", "<value>null</value>"),
        ("tagged", STRING, "\na </call> b\r\n", "<value>\na </call> b\r\n</value>"),
        ("tagged", {"type": ["string", "null"]}, "123", "<value>123</value>"),
        ("tagged", {"type": ["integer", "null"]}, None, "<value>null</value>"),
        ("tagged", {"type": "boolean"}, False, "<value>false</value>"),
        ("tagged", {"type": "object"}, {"a": "5", "b": None}, '<value>{"a": "5", "b": null}</value>'),
        ("unescaped", {"type": "boolean"}, False, "save(v=False)"),
        ("unescaped", STRING, "a, b", 'save(v="a, b")'),
    ],
)
def test_a_value_with_one_reading_is_written(write, name, schema, value, written):
    assert written in write(name, Intent((call(v=value),)), {"v": schema}).written


@pytest.mark.parametrize(
    ("name", "schema", "value", "reason"),
    [
        ("tagged", {"type": ["string", "null"]}, None, "cannot tell null from"),
        ("tagged", {"type": ["string", "null"]}, "null", "cannot tell"),
        ("tagged", {"type": ["string", "null"]}, "None", "cannot tell"),
        ("tagged", {"anyOf": [STRING, {"type": "array"}]}, "[1,  2]", "cannot tell"),
        ("tagged", {}, 5, "cannot tell"),
        ("tagged", {}, {"a": 1}, "cannot tell"),
        ("tagged", STRING, "a </value> b", "delimiter"),
        ("tagged", {"type": "array"}, ["a </value> b"], "delimiter"),
        ("tagged", STRING, "a\0b", "NUL"),
        ("trimming", STRING, " a ", "changes"),
        ("python-objects", {"type": "object"}, {"a": 1}, "as Python does"),
        ("unescaped", STRING, 'say "hi"', "does not escape"),
        ("unescaped", STRING, "C:\\new", "does not escape"),
        ("json", STRING, f"a {END} b", "special token"),
        ("json", STRING, "<|special|>", "special token"),
        ("json", STRING, "\ud800", "surrogate"),
        ("json", STRING, "x" * 3000, "longer than"),
    ],
)
def test_a_value_without_one_reading_is_unsupported(write, name, schema, value, reason):
    assert reason in write(name, Intent((call(v=value),)), {"v": schema}).unsupported


def test_keys_that_nothing_quotes_may_not_hold_punctuation(write):
    assert "a:1,b-c:2" in write("bare-keys", Intent((call(**{"b-c": 2, "a": 1}),)), {}).written
    assert "delimiter" in write("bare-keys", Intent((call(**{"a,b": 1}),)), {}).unsupported
    assert "<key>a,b[]</key>" in write("tagged", Intent((call(**{"a,b[]": "x"}),)), {"a,b[]": STRING}).written


def test_a_turn_ends_with_the_templates_own_tag_though_nobody_named_it():
    text = JSON_TEMPLATE.replace("{% endfor %}<|end|>", "{% endfor %}{{ '<wait>' if m.tool_calls else '<over>' }}")
    turns = TurnWriter(completed(Family("x", "template", text, {}, ()), [END], [])[0])
    assert (turns.family.ends, turns.sample[-7:]) == (("<over>", "<wait>", END), "</call>")


def test_text_may_not_hold_the_formats_markup(write):
    assert "own markup" in write("json", Intent(text="Use <call> for that."), {}).unsupported
    assert "own markup" in write("thinking", Intent(text="Yes.", reasoning="a </think> b"), {}).unsupported


def test_reasoning_and_text_stand_where_the_template_puts_them(write):
    intent = Intent((call(), call()), "First.", "Next.", "Hm.")
    one = '<call>{"name": "save", "arguments": {}}</call>'
    assert write("thinking", intent, {}).written == f"Hm.</think>First.{one}\nNext.\n{one}{END}"
    assert "shows none" in write("json", intent, {}).unsupported
    assert "one call" in write("one-call", Intent((call(), call())), {}).unsupported


@pytest.mark.parametrize(
    ("stage", "ending"),
    [("opening", '"name": "'), ("name", '"sa'), ("key", '{"ke'), ("value", '"abc'), ("closing", '"abcdef"')],
)
def test_a_cut_falls_at_its_stage(write, stage, ending):
    script = write("json", Intent((call(keys="abcdef"),), cut=stage), {})
    assert script.written.endswith(ending)
    assert script.limit < len(script.codes)
