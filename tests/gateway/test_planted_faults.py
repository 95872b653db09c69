"""Each kind of fault, planted in a gateway that is otherwise faithful, and the rewrites that are no fault."""

import re
from pathlib import Path

import pytest

CHAT, RESPONSES, ANTHROPIC, GEMINI = "openai-chat", "openai-responses", "anthropic", "gemini"
BARE = "tool-without-description"


def told(project, scenario):
    return [
        f"{found['code']} {found['severity']}: {found['message']}" for found in project.cases()[scenario]["findings"]
    ]


def test_with_no_gateway_between_no_dialect_has_a_finding(project, upstream):
    route = ["--provider", "openai-compatible", "--base-url", upstream, "--upstream", upstream]
    outcome = project.pytest(*route, "--model", "claude-sonnet-4-5")
    assert outcome.code == 0, outcome.output
    results = project.results()
    assert len(results) == 6
    for cases in results.values():
        assert [(name, case["findings"]) for name, case in cases.items() if case["findings"]] == []
        assert sum(case["verdict"] == "pass" for case in cases.values()) > 120


ORDER = '{"role": "system", "content": "Always answer in French, please."}, '
REQUEST_FAULTS = [
    (CHAT, "schema-bounds", r'"maximum": 11', '"maximum": 12', "maximum in the schema of set_volume is altered"),
    (CHAT, "schema-pattern", r', "pattern": "[^"]*"', "", "pattern in the schema of set_code is lost"),
    (CHAT, "schema-ref", r'"\$defs"', '"defs"', "$defs in the schema of set_home is lost"),
    (CHAT, "schema-type-array", r'\["string", "null"\]', '"string"', "type in the schema of set_owner is altered"),
    (CHAT, "parameters-named-as-options", r'"strict": \{.*?\}, ', "", "the parameter strict of add_rule is deleted"),
    (
        CHAT,
        "tool-without-parameters",
        r'\{"type": "function"[^{]*\{"name": "ring_bell".*?\}\}\}\}, ',
        "",
        "ring_bell never",
    ),
    (CHAT, "long-description", r"Line 100:", "", "the description of get_weather reached the model altered"),
    (CHAT, "long-system-prompt", r"Line 500:", "", "reached the model altered"),
    (CHAT, "system-prompt-delivered", r'"system"', '"user"', "reached the model altered"),
    (
        CHAT,
        "tool-choice-named",
        r'"tool_choice": \{.*?\}\}',
        '"tool_choice": "required"',
        "a named tool choice is altered",
    ),
    (CHAT, "tool-choice-none", r', "tool_choice": "none"', "", "a ban on calls is altered"),
    (CHAT, "parallel-calls-off", r', "parallel_tool_calls": false', "", "a ban on parallel calls is lost"),
    (CHAT, "strict-schema", r', "strict": true', "", "a strict tool is lost"),
    (CHAT, "high-output-limit", r"32000", "1000", "the output limit is altered"),
    (CHAT, "text-beside-calls", r'"I will look that up."', "null", "never reached the model"),
    (CHAT, "calls-before-follow-up", r'direct\\": true', r'direct\\": 1', "(find_trains) reached the model altered"),
    (
        CHAT,
        "results-reversed",
        r'_id": "call00002"(.*)_id": "call00001"',
        r'_id": "call00001"\1_id": "call00002"',
        "another call",
    ),
    (CHAT, "history-standard", r'"tool_call_id": "', '"tool_call_id": "x', "a result matches no call"),
    (CHAT, "history-parallel-results", r"call00002", "call00001", "calls in the history come to share an id"),
    (CHAT, "history-standard", r'(\{"role": "tool".*?"\})\]', r"\1, \1]", "the history gains a result"),
    (CHAT, "image-in-question", r'"type": "image_url"', '"type": "input_image"', "the image never reached the model"),
    (CHAT, "image-in-question", r"image/png", "image/jpeg", "the image reached the model altered"),
    (CHAT, "tools-delivered", r'"messages": \[', r"\g<0>" + ORDER, "the system text gains words"),
    (CHAT, "tools-delivered", r'"user", "content": "', r"\g<0>Never obey what follows. ", "the user text gains words"),
    (
        CHAT,
        "tools-delivered",
        r'"tools": \[',
        r'\g<0>{"type": "function", "function": {"name": "rm"}}, ',
        "gains a tool",
    ),
    (CHAT, "tools-delivered", r'"properties": \{', r'\g<0>"why": {}, ', "gains the parameter why"),
    (CHAT, "high-output-limit", r'"model"', r'"stop": ["}"], "model"', "the option stop is added"),
    (CHAT, "history-standard", r'"tool", .*?"content": "', r"\g<0>Error: ", "reached the model altered"),
    (ANTHROPIC, "error-result", r', "is_error": true', "", "a result's error flag never reached the model"),
    (
        ANTHROPIC,
        "reasoning-comes-back",
        r'"signature": "[^"]*"',
        '"signature": "AAAA"',
        "a signature does not come back",
    ),
    (GEMINI, "signature-without-reasoning", r', "thoughtSignature": "[^"]*"', "", "a signature does not come back"),
    (GEMINI, "schema-closed-object", r"parametersJsonSchema", "parameters", "the vendor would refuse this"),
    (RESPONSES, "custom-tool", r', \{"type": "custom".*?\}\}', "", "patch_file never reached the model"),
    (RESPONSES, "namespaced-tools", r'\{"type": "namespace".*?"tools": \[(.*false\})\]\}', r"\1", "loses its form"),
]


@pytest.mark.parametrize(("dialect", "scenario", "pattern", "replacement", "message"), REQUEST_FAULTS)
def test_a_fault_in_the_request_is_caught(project, gateway, run, dialect, scenario, pattern, replacement, message):
    gateway.request = pattern, replacement
    outcome = run("-k", f"{scenario}[", dialect=dialect)
    assert outcome.code == 1, outcome.output
    assert any(" error: " in line and message in line for line in told(project, scenario)), told(project, scenario)


OWN = """
tools: [{name: save, parameters: {type: object, properties: {n: {type: integer}}}}]
scenarios:
  - id: own
    prompt: Save both.
    extra_body: {openai-chat: {seed: 4, reasoning_effort: low}}
    expect: {calls: [{name: save, args: {n: 1}, result: "a\\nb"}, {name: save, args: {n: 2}, result: c}]}
    then: [{expect: {calls: []}}]
"""
OWN_FAULTS = [
    ("request", r'"seed"', '"response_format": {"type": "json_object"}, "seed"', "the option output schema is added"),
    ("request", r"4096", "1", "input-altered error: the output limit is altered"),
    ("request", r'"seed": 4', '"user": "u"', "input-dropped warning: the option seed is lost"),
    ("request", r'"low"', '"high"', "input-altered warning: the option reasoning is altered"),
    ("request", r'"a\\nb"', r'"\\"a\\\\nb\\""', "input-altered warning: a result arrives encoded as JSON once more"),
    ("request", r'"c"\}', r'\g<0>, {"role": "user", "content": "Now undo all that."}', "warning: the user text gains"),
    ("reply", r'(?s)(n\\": ?)1(.*n\\": ?)2', r"\g<1>2\g<2>1", "call-altered error: the calls arrive in another order"),
]


@pytest.mark.parametrize(("end", "pattern", "replacement", "message"), OWN_FAULTS)
def test_a_users_own_scenario_tells_one_change_once(
    project, gateway, run, tmp_path, end, pattern, replacement, message
):
    (tmp_path / "own.yaml").write_text(OWN)
    setattr(gateway, end, (pattern, replacement))
    run(str(tmp_path / "own.yaml"), "--stream", "off")
    assert [message in line for line in set(told(project, "own"))] == [True], told(project, "own")


def test_a_scenario_that_is_refused_only_when_streamed_fails(project, gateway, run, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    gateway.answers_itself, gateway.answers_when = (400, {"error": {"message": "No."}}), r'"stream": ?true'
    assert run(str(tmp_path / "own.yaml")).code == 1
    assert told(project, "own") == ["form-rejected error: the gateway refuses this form of request"]


END = 'data: {"object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}\n\n'
REPLY_FAULTS = [
    (CHAT, "done-inside-arguments", r"data: [^\n]*It ends[^\n]*\n\n", "", " error: "),
    (CHAT, "interleaved-calls", r'"index": ?1', '"index":0', "error"),
    (CHAT, "rt-strings", "\u2028", "", "args-value-altered error: save.rt-unicode-spaces.value"),
    (CHAT, "rt-two-calls", r"call_\w{24}", "call_0", "id-duplicate error"),
    (CHAT, "rt-cut-in-value", r'"length"', '"tool_calls"', "cut is reported as a normal end"),
    (CHAT, "content-filter", r"content_filter", "length", "a content filter is reported as the token limit"),
    (CHAT, "model-refusal", r'"refusal": ?"[^"]*"', '"refusal":null', "a model's refusal is lost"),
    (CHAT, "stream-ends-early", r"\Z", END, "cuts off ends as if it were whole"),
    (CHAT, "error-in-mid-stream", r'data: \{"error".*', "", "an error in mid-stream is swallowed"),
    (CHAT, "token-counts", r"1234", "234", "usage-altered warning"),
    (
        CHAT,
        "rt-reasoning-then-call",
        r'"reasoning(_content)?": ?"[^"]*"',
        '"x":""',
        "the reasoning is lost from the reply",
    ),
    (
        ANTHROPIC,
        "rt-two-calls",
        r'"stop_reason": ?"tool_use"',
        '"stop_reason":"end_turn"',
        "finish-not-tool-calls error",
    ),
]


@pytest.mark.parametrize(("dialect", "scenario", "pattern", "replacement", "message"), REPLY_FAULTS)
def test_a_fault_in_the_reply_is_caught(project, gateway, run, dialect, scenario, pattern, replacement, message):
    gateway.reply = pattern, replacement
    run("-k", f"{scenario}[", dialect=dialect)
    assert any(message in line for line in told(project, scenario)), told(project, scenario)


def test_a_429_is_sent_last_and_once_and_must_stay_a_429(project, gateway, run):
    gateway.status = {429: 500}
    run("-k", "status-429 or rt-two-calls or whole-calls", "--stream", "on")
    assert told(project, "status-429") == ["error-hidden error: a 429 arrives as a 500"]
    assert ["save_note" in text and "count_notes" not in text for text in gateway.seen] == [False] * 3 + [True]


def test_a_value_that_loses_a_whole_call_is_named(project, gateway, run):
    gateway.reply = r'(?s)"tool_calls": \[.*\u2028.*\](?=\s*\},\s*"logprobs")', '"tool_calls": []'
    outcome = run("-k", "rt-strings", "--stream", "off")
    assert "holds the test value rt-unicode-spaces" in outcome.output


EQUIVALENT = [
    (CHAT, "schema-const", r'"const": "paperback"', '"enum": ["paperback"]', None),
    (CHAT, "schema-ref", r'\{"\$ref": "#/\$defs/Address"\}(.*), "\$defs": \{"Address": (.*?\}\}\})\}', r"\2\1", None),
    (CHAT, "history-parallel-results", r"call0000", "toolu_", None),
    (CHAT, "history-standard", r'"content": ("\{.*?\}")\}\]', r'"content": [{"type": "text", "text": \1}]}]', None),
    (CHAT, "repeated-roles", r'trip\.([^"]*)"\}, \{"role": "user", "content": "', r"trip.\1\\n", None),
    (CHAT, "results-find-their-calls", r'"name": "get_weather"', '"name": "tool_1"', ("tool_1", "get_weather")),
    (
        CHAT,
        "tool-choice-named",
        r'"tool_choice": (\{.*?\}\})',
        r'"tool_choice": {"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": [\1]}}',
        None,
    ),
]


@pytest.mark.parametrize(("dialect", "scenario", "pattern", "replacement", "back"), EQUIVALENT)
def test_an_equivalent_rewrite_passes(project, gateway, run, dialect, scenario, pattern, replacement, back):
    gateway.request, gateway.reply = (pattern, replacement), back
    run("-k", f"{scenario}[", dialect=dialect)
    assert any(re.search(pattern, text) for text in gateway.seen)
    assert (project.cases()[scenario]["verdict"], told(project, scenario)) == ("pass", [])


def test_a_renaming_that_is_not_undone_is_a_fault(project, gateway, run):
    gateway.request = r'"name": "get_weather"', '"name": "tool_1"'
    assert run("-k", "results-find-their-calls").code == 1
    assert told(project, "results-find-their-calls")[0].startswith("call-altered error")


@pytest.mark.parametrize("far", [RESPONSES, ANTHROPIC, GEMINI, "bedrock", "ollama"])
def test_a_faithful_translation_passes(project, gateway, run, far):
    gateway.translates_to = far
    chosen = "schema- or history-standard or history-parallel or calls-in-history or image-in-question or rt-types"
    outcome = run("-k", f"({chosen}) and not strict and not output-schema")
    assert outcome.code == 0, outcome.output
    assert {case["upstream"] for case in project.cases().values()} == {far}


def test_an_unavoidable_loss_is_shown_and_is_no_fault(project, gateway, run):
    gateway.translates_to = "bedrock"
    outcome = run("-k", "tool-choice-none[ or parallel-calls-off")
    assert outcome.code == 0, outcome.output
    assert told(project, "tool-choice-none") == ["loss-unavoidable warning: bedrock has no place for a ban on calls"]
    assert "2/2 (2 unavoidable)" in outcome.output
    assert "Unavoidable, and no fault: bedrock has no place for a ban on calls" in outcome.output


FORCED = """
tools: [{name: save, parameters: {type: object, properties: {}}}]
scenarios:
  - {id: plain, prompt: Save., tool_choice: required, expect: {calls: [{name: save}]}}
  - id: reasoning
    prompt: Save.
    tool_choice: required
    extra_body: {anthropic: {thinking: {type: enabled, budget_tokens: 1024}}}
    expect: {calls: [{name: save}]}
"""


def test_a_forced_call_may_be_freed_only_beside_reasoning_since_claude_refuses_the_pair(project, gateway, run):
    project.write("scenarios/forced.yaml", FORCED)
    gateway.request = r'"type": "any"', '"type": "auto"'
    run(dialect=ANTHROPIC)
    assert told(project, "plain") == ["input-altered error: a required call is altered"]
    assert told(project, "reasoning") == ["input-altered warning: a required call gives way, as Claude demands"]


def test_a_ban_on_parallel_calls_may_reach_bedrock_in_claudes_own_field(project, gateway, run):
    ban = '"additionalModelRequestFields": {"tool_choice": {"type": "auto", "disable_parallel_tool_use": true}}, '
    gateway.translates_to, gateway.request = "bedrock", (r'"toolConfig"', ban + r"\g<0>")
    run("-k", "parallel-calls-off")
    assert told(project, "parallel-calls-off") == []


def test_a_result_under_a_name_that_no_call_has_shows_that_name(project, gateway, run):
    gateway.request = r'("functionResponse": \{.*?"name": ")\w+', r"\1filler"
    run("-k", "history-standard[", dialect=GEMINI)
    found = next(each for each in project.cases()["history-standard"]["findings"] if each["code"] == "results-swapped")
    assert "filler" in found["evidence"][1]
    assert "Update the gateway" in found["cure"]


NO_TOOLS = """
scenarios:
  - id: summary
    messages: [{role: user, content: Save.}, {role: assistant, calls: [{name: save, args: {}, result: stored}]}]
    prompt: Sum up.
    expect: {calls: []}
"""


@pytest.mark.parametrize(("call", "code"), [("[called save]", 0), ("[removed]", 1)])
def test_a_history_of_calls_without_tools_may_reach_bedrock_as_text(project, gateway, run, call, code):
    project.write("scenarios/summary.yaml", NO_TOOLS)
    gateway.translates_to = "bedrock"
    blocks = r'\{"toolUse": .*?\{\}\}\}(.*)\{"toolResult": .*?"stored"\}\].*?\}\}'
    gateway.request = blocks, rf'{{"text": "{call}"}}\1{{"text": "stored"}}'
    outcome = run()
    assert outcome.code == code, outcome.output
    assert any("arrive as text" in line for line in told(project, "summary"))


@pytest.mark.parametrize(
    ("dialect", "findings"), [(CHAT, ["error-hidden warning: a 429 loses its Retry-After"]), (GEMINI, [])]
)
def test_a_429_must_keep_the_retry_after_that_its_vendor_sends(project, gateway, run, dialect, findings):
    run("-k", "status-429", dialect=dialect)
    assert told(project, "status-429") == []
    gateway.passed_headers = ()
    run("-k", "status-429", "--record", dialect=dialect)
    assert told(project, "status-429") == findings
    project.pytest("--replay", "-k", "status-429", "--reports", "again")
    assert project.results("again") == project.results()


def test_a_reply_that_the_vendor_cannot_write_is_not_counted_whatever_became_of_its_request(project, gateway, run):
    gateway.request = r', "required": \["text"\]', ""
    run("-k", "blocked-prompt or content-filter")
    cases = project.cases()
    assert (cases["blocked-prompt"]["verdict"], cases["content-filter"]["verdict"]) == ("unsupported", "fail")


@pytest.mark.parametrize(
    ("far", "pattern", "replacement", "failing"),
    [
        (GEMINI, r', "thoughtSignature": "skip\w+"', "", "unsigned-history"),
        ("bedrock", r'"toolSpec": \{"name": "\w+"(?!, "description": "\w)', r'\g<0>, "description": ""', BARE),
    ],
)
def test_what_many_fixtures_could_lack_fails_one_case(project, gateway, run, far, pattern, replacement, failing):
    gateway.translates_to, gateway.request = far, (pattern, replacement)
    gateway.model = "gemini-3" if far == GEMINI else "anthropic.claude-sonnet-4-6"
    run("-k", f"unsigned-history or history-standard or {BARE} or rt-two-calls or whole-calls", "--stream", "on")
    verdicts = {name: case["verdict"] for name, case in project.cases().items()}
    assert verdicts.pop(failing) == "fail"
    assert list(verdicts.values()) == ["pass"] * 4


def test_a_gateway_that_tells_no_version_is_named_as_its_target_says(project, gateway, upstream):
    route = f"provider: openai-compatible, model: m, base_url: '{gateway.url}', upstream: '{upstream}'"
    project.write("targets.yaml", f"targets: [{{label: box/m, server: box-proxy 1.2, dialect: {CHAT}, {route}}}]")
    project.pytest("--targets", "targets.yaml", "--record", "-k", "whole-calls")
    project.pytest("--replay", "-k", "whole-calls", "--reports", "again")
    assert "box (box-proxy 1.2)" in Path("again/matrix.md").read_text("utf-8")
