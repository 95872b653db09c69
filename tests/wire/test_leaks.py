import pytest

from support.replies import call, chat_stream, chunk, completion, read, verdicts
from toolconform.wire.leaks import shows_call_markup, split_thinking

JSON = '{"name": "add", "arguments": {"x": 1}}'
TAGGED = f"<tool_call>\n{JSON}\n</tool_call>"
LEAK = "call-leaked-to-text"

WHOLE = [
    TAGGED,
    f"<tool_call>[{JSON}]</tool_call>",
    '<tool_call>{"name": "add", "arguments": {"x": "</tool_call>"}}</tool_call>',
    "<tool_call>\n<function=add>\n<parameter=x>\n{ 1\n</parameter>\n</function>\n</tool_call>",
    "<tool_call>add\n<arg_key>x</arg_key><arg_value>1</arg_value></tool_call>",
    "<tool_call>get_time</tool_call>",
    '<function=add>{"x": 1}</function>',
    '<minimax:tool_call><invoke name="add"><parameter name="x">1</parameter></invoke></minimax:tool_call>',
    f"[TOOL_CALLS][{JSON}]",
    '[TOOL_CALLS]add[ARGS]{"x": 1}',
    'add[ARGS]{"x": 1}',
    f"[TOOL_REQUEST]{JSON}[END_TOOL_REQUEST]",
    '<|python_tag|>{"name": "add", "parameters": {"x": 1}}',
    '<|python_tag|>{"name": "add", "parameters": {"x": 1}}; {"name": "get_time", "parameters": {}}',
    '<|channel|>commentary to=functions.add <|constrain|>json<|message|>{"x": 1}',
    'assistantcommentary to=functions.add json{"x": 1}',
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.add:0"
    '<|tool_call_argument_begin|>{"x": 1}<|tool_call_end|>',
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>add\n```json\n{"x": 1}\n```<｜tool▁call▁end｜>',
    '<｜DSML｜function_calls>\n<｜DSML｜invoke name="add">\n<｜DSML｜parameter name="x">1</｜DSML｜parameter>',
    '<||DSML||tool_calls><||DSML||invoke name="get_time"></||DSML||invoke></||DSML||tool_calls>',
    "<|tool_call_start|>[add(x=1)]<|tool_call_end|>",
    "<|tool_call>call:add{x:1}<tool_call|>",
    JSON,
    f"{JSON}\n</tool_call>",
    '{"arguments": {"x": 1}, "name": "add"}',
    '{"type": "function", "name": "add", "parameters": {"x": 1}}',
    '{"type": "function", "function": {"name": "add", "arguments": "{\\"x\\": 1}"}}',
    "[add(x=1)]",
    'add{"x": 1}',
]
IN_CONTEXT = [
    f"I'll add them. {TAGGED}",
    f"I will write the file with these tags:\n{TAGGED}",
    f"For example, sums. Here goes:\n{TAGGED}\nThe sum is 1.",
    f"<think>Hm.</think>{TAGGED}",
]


@pytest.mark.parametrize("text", WHOLE + IN_CONTEXT)
def test_a_whole_call_to_an_offered_tool_is_undecided(text):
    assert verdicts(read(completion(text=text))) == [f"{LEAK} undecided error"]


def test_markers_straddle_chunks():
    reply = read(chat_stream(*(chunk(content=character) for character in TAGGED), finish="stop"))
    assert [(found.code, found.evidence) for found in reply.findings] == [(LEAK, (TAGGED,))]


@pytest.mark.parametrize(
    "text",
    [
        f"<tool_call>{JSON}",
        f"<tool_call>{JSON[:-1]}</tool_call>",
        "<tool_call>{'name': 'add', 'arguments': {'x': 1}}</tool_call>",
        '<function=add{"x": }</function>',
        JSON[:-3],
        f"<tool_call>{JSON}}}</tool_call>",
        TAGGED.replace("add", "subtract"),
        JSON.replace("add", "subtract"),
        '[TOOL_CALLS]subtract[ARGS]{"x": 1}',
        f"```json\n{JSON}\n```",
        f"Sure, here it is:\n```json\n{JSON}\n```\nThat adds them.",
        "add(x=1)",
    ],
)
def test_a_broken_foreign_or_unknown_call_is_the_models(text):
    assert verdicts(read(completion(text=text))) == [f"{LEAK} model error"]


@pytest.mark.parametrize(
    "text",
    [
        "Calls are wrapped in <tool_call> and </tool_call> tags.",
        "Qwen opens a call with `<tool_call>`.",
        "The opening one is <tool_call>.",
        "[TOOL_CALLS] is how Mistral would begin a call to add or get_time.",
        f"The model sends `{TAGGED}` and waits.",
        f"If needed I send <tool_call>{JSON}</tool_call>, but not now.",
        f"A call looks like this:\n\n```xml\n{TAGGED}\n```",
        f"## Structure\n```\n{TAGGED.replace('add', 'function_name')}\n```\nThe server parses it.",
        f'The page says "<tool_call>{JSON}</tool_call>"',
        f"<think>I could send\n{TAGGED}\n</think>It is 1.",
        '{"name": "Ada", "job": "mathematician"}',
        '{"name": "add", "description": "Adds.", "parameters": {"type": "object"}}',
        "add(1, 2) gives 3, and a < b [1].",
        "function add(x) { return x; }",
    ],
)
def test_prose_about_calls_is_no_leak(text):
    assert verdicts(read(completion(text=text))) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TAGGED, [f"{LEAK} undecided warning"]),
        ("</tool_call>", [f"{LEAK} undecided warning"]),
        (TAGGED.replace("1", "2"), [f"{LEAK} undecided error"]),
    ],
)
def test_markup_beside_a_call_is_an_error_if_it_is_another_call(text, expected):
    assert verdicts(read(completion(call(), text=text))) == expected


def test_markup_that_quotes_an_argument_is_no_leak():
    assert (
        verdicts(read(completion(call(arguments='{"x": "<tool_call>f</tool_call>"}'), text="<tool_call>f</tool_call>")))
        == []
    )


def test_markup_in_reasoning_counts_only_when_nothing_else_came():
    assert verdicts(read(completion(reasoning=TAGGED, tokens=40))) == [f"{LEAK} server error"]
    assert verdicts(read(completion(reasoning=f"{TAGGED}\nOr not.", tokens=40))) == [f"{LEAK} undecided error"]
    assert verdicts(read(completion(text=f"<think>{TAGGED}</think>", tokens=40))) == [f"{LEAK} undecided error"]
    assert verdicts(read(completion(reasoning=TAGGED, text="It is 1."))) == []
    assert verdicts(read(completion(call(), reasoning=TAGGED))) == []
    assert verdicts(read(completion(reasoning=TAGGED, finish="length"))) == []


def test_without_tools_no_parser_was_asked_for():
    assert verdicts(read(completion(text=TAGGED), tools={})) == []


@pytest.mark.parametrize("text", [TAGGED, JSON, f"[TOOL_CALLS][{JSON}]", '<function=add>{"x": 1}</function>'])
def test_every_cut_of_a_call_shows_as_one_and_is_not_flagged(text):
    for end in range(1, len(text)):
        assert shows_call_markup(text[:end]), text[:end]
        if not text[:end].endswith("}]"):
            assert verdicts(read(completion(text=text[:end], finish="length"))) == []


@pytest.mark.parametrize("text", ["", "Once upon a", "1 <", "Use `<tool_call>` here", f"<think>{TAGGED}"])
def test_prose_shows_no_call(text):
    assert not shows_call_markup(text)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>Hm.</think>42", "42"),
        ("<think>It says `</think>`.</think>\n\n42", "\n\n42"),
        ("<think>Hm. </think> 42", " 42"),
        ("<think>Hm.</think>The tag is </think>.", "The tag is </think>."),
        ("<think>Hm", ""),
        ("Hm.\n</think>\n\n42", "\n\n42"),
        ("Hm. </think>\n42", "\n42"),
        ("Hm.</think>42", "42"),
        ('It says "7"</think>42', "42"),
        ("Hm.\n</think>\n", "\n"),
        ("[THINK]Hm.[/THINK]42", "42"),
    ],
)
def test_reasoning_is_no_part_of_the_answer(text, answer):
    assert split_thinking(text)[1] == answer


@pytest.mark.parametrize(
    "text",
    [
        "Code 42 means that </think> is missing.",
        "Code 42: the tag is </think>",
        "Code 42: the tag is `</think>`.",
        'Code 42: add "</think>" last.',
        "Code 42: write <think>your thoughts</think> first.",
        "Code 42. End with:\n```\n</think>\n```",
        "</think> is missing, says code 42.",
    ],
)
def test_an_answer_may_mention_the_closing_tag(text):
    assert split_thinking(text) == ("", text)
