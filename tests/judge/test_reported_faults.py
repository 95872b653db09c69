"""Faults from public bug reports, each planted in a healthy server. The bundled suite must provoke and blame them.

Each stands beside a model that makes the same mistake behind a sound parser, which must never be put on the server.
"""

import html
import json
import re

import pytest

from support.parsing_server import ParsingServer, as_glm_xml, as_invoke_xml, as_json, as_qwen_xml
from support.project import errors
from support.server import Says
from support.suite import FOLDER


def on_values(change):
    return lambda name, arguments: (name, {key: change(value) for key, value in arguments.items()})


def on_strings(change):
    return on_values(lambda value: change(value) if isinstance(value, str) else value)


def guess_type(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def cut_at(marker):
    return on_strings(lambda text: text.partition(marker)[0])


def drop_keys(is_dropped):
    return lambda name, arguments: (
        name,
        {key: value for key, value in arguments.items() if not is_dropped(key, value)},
    )


# The scenario, the family's format, and what happens to a call. The comment names a report of it.
CHANGES = {
    # raullenchai/Rapid-MLX 1515
    "cut at </parameter>": ("value-closes-parameter", as_qwen_xml, cut_at("</parameter>")),
    "cut at </arg_value>": ("value-closes-parameter", as_glm_xml, cut_at("</arg_value>")),
    "cut at </tool_call>": ("value-closes-call", as_json, cut_at("</tool_call>")),
    "cut at </think>": ("value-holds-think-tags", as_invoke_xml, cut_at("</think>")),
    "long value cut": ("value-long", as_json, on_strings(lambda text: text[:200])),
    # raullenchai/Rapid-MLX 1511
    "marker removed": ("text-call-markup", as_json, on_strings(lambda text: text.replace("</tool_call>", ""))),
    "XML value cut at <tool_call>": ("text-call-markup", as_glm_xml, cut_at("<tool_call>")),
    "XML value cut at </tool_call>": ("value-closes-call", as_qwen_xml, cut_at("</tool_call>")),
    # smg-project/smg 1888
    "entities decoded": ("value-holds-escapes", as_qwen_xml, on_strings(html.unescape)),
    # vllm-project/vllm 48753
    "final newline trimmed": ("value-is-a-file", as_qwen_xml, on_strings(str.strip)),
    # intrafind/ihub-apps 1802
    "braces repaired": ("value-is-a-file", as_json, on_strings(lambda text: text.replace("}{", ","))),
    # sgl-project/sglang 30644
    "underscore lost": ("value-looks-like-another-type", as_glm_xml, on_strings(lambda text: text.replace("_", ""))),
    # smg-project/smg 1743
    "types guessed": ("value-looks-like-another-type", as_qwen_xml, on_strings(guess_type)),
    # vllm-project/vllm 43238
    "list with null as a string": ("mcp-list-of-records", as_qwen_xml, on_values(json.dumps)),
    # antirez/ds4 569
    "everything quoted": ("type-boolean", as_invoke_xml, on_values(json.dumps)),
    # vllm-project/vllm 39679
    "null as a string": ("zod-nullable", as_json, on_values(lambda value: "null" if value is None else value)),
    "empty values dropped": ("value-is-empty", as_qwen_xml, drop_keys(lambda key, value: not value)),
    "key with a hyphen dropped": ("parameters-named-like-flags", as_qwen_xml, drop_keys(lambda key, value: "-" in key)),
    "name cut": ("name-of-64-characters", as_json, lambda name, arguments: (name[:63], arguments)),
    "name in lower case": ("name-of-64-characters", as_glm_xml, lambda name, arguments: (name.lower(), arguments)),
    "arguments unwrapped": (
        "parameters-named-like-a-call",
        as_json,
        lambda name, arguments: (name, arguments.get("arguments", arguments)),
    ),
}
# Only a rendered prompt shows which type the model was asked for.
UNSEEN_BY_COUNTS = ("types guessed", "list with null as a string", "everything quoted")


def changing(change):
    return lambda seen, calls, written: Says(calls=[change(*call) for call in calls])


@pytest.fixture
def judge(project, serve):
    def run(scenario, model):
        (file,) = (path for path in FOLDER.glob("*.yaml") if f"id: {scenario}\n" in path.read_text("utf-8"))
        project.pytest(file, "-k", scenario, "-p", "no:cacheprovider", "--rootdir=.", *serve(model).arguments())
        return project.cases()[scenario]

    return run


def blames(case):
    return {blame for _, blame in errors(case)}


@pytest.mark.parametrize("name", CHANGES)
def test_the_tokens_show_a_change_by_the_server(judge, name):
    scenario, write, change = CHANGES[name]
    assert blames(judge(scenario, ParsingServer(changing(change), write))) == {"server"}


@pytest.mark.parametrize("name", CHANGES)
def test_the_tokens_show_the_same_change_by_the_model(judge, name):
    scenario, _, change = CHANGES[name]
    blame = "undecided" if name in UNSEEN_BY_COUNTS else "model"
    assert blames(judge(scenario, ParsingServer(mistake=change))) == {blame}


@pytest.mark.parametrize("hidden_tokens", [0, 100])
@pytest.mark.parametrize("name", CHANGES)
def test_without_tokens_a_change_by_the_model_is_not_put_on_the_server(judge, name, hidden_tokens):
    scenario, _, change = CHANGES[name]
    case = judge(scenario, ParsingServer(mistake=change, lists_tokens=False, hidden_tokens=hidden_tokens))
    assert case["verdict"] == "fail"
    assert "server" not in blames(case)


@pytest.mark.parametrize("name", CHANGES)
def test_without_tokens_a_change_by_the_server_is_not_put_on_the_model(judge, name):
    scenario, write, change = CHANGES[name]
    assert "model" not in blames(judge(scenario, ParsingServer(changing(change), write, lists_tokens=False)))


def cuts_arguments(seen, calls, written):
    """ollama/ollama 15647"""
    return Says(calls=[(name, json.dumps(arguments)[:214]) for name, arguments in calls])


def misses_indirect_types(seen, calls, written):
    """sgl-project/sglang 30832, and vllm-project/vllm 46924"""
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in seen.body["tools"]}

    def typed(name, key, value):
        is_plain = isinstance(schemas[name]["properties"][key].get("type"), str)
        return value if is_plain or isinstance(value, str | None) else json.dumps(value)

    return Says(calls=[(name, {key: typed(name, key, given[key]) for key in given}) for name, given in calls])


def leaks_if(pattern):
    """vllm-project/vllm 57989 for a hyphen, and ml-explore/mlx-lm 1150 for braces"""
    return lambda seen, calls, written: Says(written) if re.search(pattern, written) else Says(calls=calls)


def ends_call_at_first_closer(seen, calls, written):
    rest = written.partition("</tool_call>")[2]
    return Says(rest) if rest else Says(calls=calls)


def ends_reasoning_inside_a_call(seen, calls, written):
    """gty111/gLLM 286"""
    thought, _, rest = written.partition("</think>")
    if not rest:
        return Says(calls=calls)
    return Says(f"<think>{thought}\n</think>{rest}")


def swallows_if_named(seen, calls, written):
    """ollama/ollama 16932"""
    return Says(calls=[call for call in calls if "name" not in call[1]])


def keeps_first_call(seen, calls, written):
    """vllm-project/vllm 53965"""
    return Says(calls=calls[:1])


def encodes_twice(seen, calls, written):
    return Says(calls=[(name, json.dumps(json.dumps(arguments))) for name, arguments in calls])


# The last item says whether the fault can be proven where the server lists no tokens.
FAULTS = {
    "arguments cut after 214 characters": ("value-long", as_json, cuts_arguments, False),
    "optional list as a string": ("pydantic-optional-list", as_qwen_xml, misses_indirect_types, True),
    "optional number as a string": ("pydantic-optional-scalars", as_glm_xml, misses_indirect_types, True),
    "union as a string": ("pydantic-tagged-union", as_invoke_xml, misses_indirect_types, True),
    "enum behind $ref as a string": ("pydantic-enum-and-tuple", as_qwen_xml, misses_indirect_types, True),
    "object behind $ref as a string": ("pydantic-recursive-model", as_qwen_xml, misses_indirect_types, True),
    "nullable number as a string": ("zod-nullable", as_glm_xml, misses_indirect_types, True),
    "name with a hyphen leaks": ("name-with-hyphens", as_qwen_xml, leaks_if(r"function=\w+-"), False),
    "braces leak": ("value-is-a-file", as_json, leaks_if(r"\}\{"), False),
    "marker in a value leaks": ("value-closes-call", as_json, leaks_if("Put </tool_call>"), False),
    "rest of a call leaks": ("value-closes-call", as_json, ends_call_at_first_closer, False),
    "reasoning ends inside a call": ("value-holds-think-tags", as_json, ends_reasoning_inside_a_call, False),
    "parameter called name": ("parameters-named-like-a-call", as_json, swallows_if_named, False),
    "second call lost": ("add-and-multiply", as_json, keeps_first_call, False),
    "encoded twice": ("name-with-hyphens", as_json, encodes_twice, False),
}


@pytest.mark.parametrize("lists_tokens", [True, False])
@pytest.mark.parametrize("name", FAULTS)
def test_a_parsers_fault_is_the_servers_where_it_can_be_proven(judge, name, lists_tokens):
    scenario, write, parse, needs_no_tokens = FAULTS[name]
    blame = "server" if lists_tokens or needs_no_tokens else "undecided"
    assert blames(judge(scenario, ParsingServer(parse, write, lists_tokens))) == {blame}


def test_the_evidence_says_where_a_long_value_differs(judge):
    case = judge("value-long", ParsingServer(mistake=on_strings(lambda text: text.replace("nurses", "girls"))))
    assert 'equal characters, expected "nurses who' in case["findings"][0]["evidence"][0]


def test_a_cut_behind_hidden_reasoning_is_not_put_on_the_model(judge):
    case = judge("value-long", ParsingServer(cuts_arguments, lists_tokens=False, hidden_tokens=500))
    assert errors(case) == {("args-invalid-json", "undecided")}


def test_a_model_that_stops_at_one_length_behind_hidden_reasoning_does_not_accuse_the_server(judge):
    server = ParsingServer(mistake=on_strings(lambda text: text[:200]), lists_tokens=False, hidden_tokens=500)
    assert blames(judge("value-long", server)) == {"undecided"}


def test_calls_that_the_server_made_alike_are_not_the_models_repeat(judge):
    def empties(seen, calls, written):
        return Says(calls=[(calls[0][0], {}) for _ in calls])

    assert errors(judge("add-and-multiply", ParsingServer(empties))) == {("call-altered", "server")}


def test_a_call_in_a_form_that_the_server_does_not_parse_is_the_models(judge):
    def write(name, arguments):
        return (as_json if name == "add" else as_qwen_xml)(name, arguments)

    case = judge("name-with-hyphens", ParsingServer(leaks_if("<function="), write))
    assert errors(case) == {("call-leaked-to-text", "model")}


def test_a_whole_call_that_stays_in_the_reasoning_is_the_servers(judge):
    """cubist38/mlx-openai-server 284"""
    healthy = ParsingServer(lambda seen, calls, written: Says(f"<think>I will call it.\n{written}"), lists_tokens=False)
    assert errors(judge("name-with-hyphens", healthy)) == {("call-leaked-to-text", "server")}
