"""Probes and failures on engines that show their prompt, and behind gateways that forward, ignore or refuse that."""

import html
import json
import re
from copy import deepcopy
from dataclasses import replace

import pytest

from support.planting import answer, findings_of, lose_keywords, lose_role, lose_tools, swap_results, unless_told
from support.server import Raw, Says, as_chat, calls, refusal

FLAG = "_debug_render_only"
PASS = ("pass", set())
DROPPED = ("fail", {"input-dropped server"})
CUT = ("fail", {"context-truncated server"})


def template(body):
    tools = "".join(f"{json.dumps(tool)}\n" for tool in body.get("tools", ()))
    turns = []
    for message in body["messages"]:
        content = message.get("content") or ""
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        made = "".join(f"<call>{json.dumps(call['function'])}</call>" for call in message.get("tool_calls", ()))
        turns.append(f"<{message['role']}>{text}{made}</turn>\n")
    return f"<tools>{tools}</tools>{''.join(turns)}<assistant>"


def split(prompt):
    return re.findall(r"\w+|[^\w\s]+", prompt)


class Engine:
    """An engine that loses parts of a request. `between` is what a gateway does to real requests only."""

    def __init__(self, serve, name, *losses, between=None, context=16384, written=template, flag="renders", says=None):
        self.name, self.losses, self.between, self.context = name, losses, between, context
        self.written, self.flag, self.says = written, flag, says or Says("Hello.")
        self.server = serve(self.answer)
        self.server.pages = self

    def prompt(self, body):
        body = deepcopy(body)
        for lose in self.losses:
            lose(body)
        while self.name == "ollama" and len(body["messages"]) > 1 and len(split(self.written(body))) > self.context:
            del body["messages"][0]
        return self.written(body)

    def get(self, path):
        body = self.server.lookups[-1].body
        if self.name == "ollama":
            return {"models": [{"name": "m:latest", "context_length": self.context}]} if path == "/api/ps" else None
        pages = {
            "/props": lambda: {"default_generation_settings": {"n_ctx": self.context}, "model_path": "/home/ann/m"},
            "/apply-template": lambda: {"prompt": self.prompt(body)},
            "/tokenize": lambda: {"tokens": split(body["content"])},
        }
        return pages[path]() if path in pages else None

    def answer(self, seen):
        body = deepcopy(seen.body)
        if body.get(FLAG) and self.flag != "ignored":
            if self.flag == "refused":
                return refusal(400, f"Unrecognized request argument supplied: {FLAG}")
            return Raw({"_debug_info": {"rendered_template": self.prompt(body)}})
        if self.between:
            self.between(body)
        tokens = len(split(self.prompt(body)))
        if tokens > self.context and self.name != "ollama":
            return refusal(400, "the request exceeds the available context size")
        return as_chat(seen, replace(answer(self.says, seen), prompt_tokens=min(tokens, self.context)))

    @property
    def generated(self):
        return [seen for seen in self.server.requests if not (seen.body.get(FLAG) and self.flag == "renders")]

    def run(self, project, *arguments, provider=None):
        """Record the selected cases, check that replay agrees, and return each one's verdict and findings."""
        target = ["--provider", provider or self.name, "--dialect=openai-chat", "--base-url", self.server.url]
        outcomes = []
        for mode in ([*target, "--model=m", "--record"], ["--replay"]):
            project.pytest(*mode, *arguments)
            outcomes.append({name: (case["verdict"], findings_of(case)) for name, case in project.cases().items()})
        assert outcomes[0] == outcomes[1]
        return outcomes[0]


def probes(*names):
    return "--bundled", "-k", " or ".join(f"({name}[ and not -{name})" for name in names)


def lose_assistant_text(body):
    for message in body["messages"]:
        if message["role"] == "assistant":
            message["content"] = ""


def keep_last_message(body):
    del body["messages"][:-1]


def keep_ends_of_texts(body):
    for message in body["messages"]:
        message["content"] = message["content"][-16_000:]


def as_floats(body):
    return template(body).replace("12345678", "1.2345678e+07")


def with_escapes(body):
    return template(body).replace(" < ", " \\u003c ")


LONG = ("long-prompt-delivered", "long-system-prompt", "long-description", "long-result")


@pytest.mark.parametrize("provider", [None, "openai-compatible"])
@pytest.mark.parametrize("name", ["llamacpp", "ollama"])
def test_a_healthy_engine_passes_with_no_count_and_no_long_prompt(project, serve, name, provider):
    engine = Engine(serve, name)
    selected = ("schema-ref", "calls-in-history", "values-in-history", "parameters-named-as-keywords", *LONG)
    assert engine.run(project, *probes(*selected), provider=provider) == dict.fromkeys(selected, PASS)
    assert max(len(json.dumps(seen.body)) for seen in engine.generated) < 2000
    assert not any("filler" in json.dumps(seen.body) for seen in engine.generated)
    assert not any("/home/ann" in path.read_text("utf-8") for path in project.root.glob("cassettes/*/*"))


@pytest.mark.parametrize(
    ("probe", "losses", "written", "expected", "evidence"),
    [
        ("schema-ref", [lose_keywords("$ref")], template, DROPPED, '{"$ref": "#/$defs/Address"} was sent'),
        ("text-beside-calls", [lose_assistant_text], template, DROPPED, 'lacks "I will look that up."'),
        ("empty-call-and-result", [lose_role("tool")], template, DROPPED, "the same without the empty result"),
        ("long-system-prompt", [lose_role("system")], template, DROPPED, "lacks"),
        ("long-prompt-delivered", [keep_ends_of_texts], template, CUT, "shows only 38% of it"),
        ("values-in-history", [], as_floats, ("fail", {"input-altered server"}), "12345678 as 1.2345678e+07"),
        ("markup-in-description", [], with_escapes, ("pass", {"input-altered server warning"}), "< as \\u003c"),
        ("results-reversed", [], template, ("fail", {"results-swapped server"}), "each other's calls"),
    ],
)
def test_the_missing_part_is_the_evidence(project, serve, probe, losses, written, expected, evidence):
    assert Engine(serve, "llamacpp", *losses, written=written).run(project, *probes(probe)) == {probe: expected}
    (found,) = project.cases()[probe]["findings"]
    assert evidence in found["evidence"][-1]


def test_a_prompt_that_shows_ids_keeps_its_results_paired(project, serve):
    engine = Engine(serve, "llamacpp", written=json.dumps)
    assert engine.run(project, *probes("results-reversed")) == {"results-reversed": PASS}


def test_a_small_context_is_a_fault_only_where_it_is_silent(project, serve):
    ollama = Engine(serve, "ollama", context=4096)
    assert ollama.run(project, *probes(*LONG)) == dict(zip(LONG, (CUT, CUT, PASS, PASS), strict=True))
    assert "4,096 tokens" in project.cases()["long-prompt-delivered"]["findings"][0]["evidence"][0]
    assert max(len(json.dumps(seen.body)) for seen in ollama.generated) < 2000


def test_a_prompt_beyond_the_context_is_really_sent_to_an_engine_that_refuses_it(project, serve):
    engine = Engine(serve, "llamacpp", context=4096)
    assert engine.run(project, *probes("long-prompt-delivered")) == {"long-prompt-delivered": PASS}
    assert max(len(seen.prompt) for seen in engine.generated) > 40_000


def test_a_render_that_bypasses_a_gateway_is_not_believed(project, serve):
    engine = Engine(serve, "llamacpp", between=lose_tools)
    assert engine.run(project, *probes("tools-delivered")) == {"tools-delivered": DROPPED}


@pytest.mark.parametrize("flag", ["ignored", "refused"])
def test_a_flag_that_does_not_render_is_tried_once(project, serve, flag):
    engine = Engine(serve, "ollama", lose_keywords("$ref"), flag=flag)
    assert engine.run(project, *probes("schema-ref", "schema-enum")) == {"schema-ref": DROPPED, "schema-enum": PASS}
    assert [seen.max_tokens for seen in engine.server.requests if seen.body.get(FLAG)] == [1]


def test_an_unknown_server_gets_no_flag_and_no_post_but_its_own(project, serve):
    server = serve(lambda seen: Says("Hello."))
    assert project.pytest(*server.arguments(), *probes("schema-ref", "tools-delivered")).code == 0
    assert not any(FLAG in seen.body for seen in server.requests)
    assert sorted((seen.method, seen.path) for seen in server.lookups) == [
        ("GET", path) for path in ("/api/ps", "/props", "/v1/models")
    ]


def follow_up(padding=""):
    return f"""tools: [{{name: open_door, parameters: {{type: object, properties: {{code: {{type: integer}}}}}}}}]
scenarios:
  - id: a
    messages:
      - {{role: user, content: "Make up a door code. {padding}"}}
      - {{role: assistant, content: The code is 481736.}}
    prompt: Open the door with it.
    expect: {{calls: [{{name: open_door, args: {{code: 481736}}}}]}}
"""


@pytest.mark.parametrize("flag", ["renders", "ignored"])
@pytest.mark.parametrize(
    ("losses", "padding", "context", "cause"),
    [
        ([lose_assistant_text], "", 16384, "input-dropped"),
        ([keep_last_message], "Take your time. " * 200, 16384, "input-dropped"),
        ([], "Take your time. " * 200, 512, "context-truncated"),
    ],
    ids=["lost text", "lost history", "small context"],
)
def test_a_failure_has_one_cause(project, serve, flag, losses, padding, context, cause):
    project.write("scenarios/own.yaml", follow_up(padding))
    engine = Engine(serve, "ollama", *losses, context=context, flag=flag, says=calls("open_door", code=1))
    assert engine.run(project) == {"a": ("fail", {f"{cause} server", "arg-wrong-value server"})}


@pytest.mark.parametrize("flag", ["renders", "ignored"])
def test_an_argument_whose_reference_was_lost_is_not_the_models_to_give(project, serve, flag):
    project.write(
        "scenarios/own.yaml",
        """tools:
  - name: paint
    parameters: {type: object, properties: {color: {$ref: "#/$defs/C"}}, required: [color], $defs: {C: {enum: [red]}}}
scenarios:
  - {id: a, prompt: Paint it red., expect: {calls: [{name: paint, args: {color: red}}]}}
""",
    )
    engine = Engine(serve, "ollama", lose_keywords("$ref"), flag=flag, says=calls("paint"))
    assert engine.run(project) == {"a": ("fail", {"input-dropped server", "arg-missing server"})}


NOTE = "Café R&D,  Bob@example.com"
SAVE_NOTE = {
    "tools": [
        {"name": "wait"},
        {
            "name": "save",
            "description": "Saves a note.\nKeep its spelling.",
            "parameters": {"properties": {"text": {"enum": ["none", NOTE]}}, "required": ["text"]},
        },
    ],
    "scenarios": [
        {"id": "a", "prompt": f"Save {NOTE}", "expect": {"calls": [{"name": "save", "args": {"text": NOTE}}]}}
    ],
}


def blames(outcomes):
    return {each.split()[1] for each in outcomes["a"][1] if not each.endswith("warning")}


@pytest.mark.parametrize(
    "rewrite",
    [str.lower, html.escape, lambda text: text.encode().decode("latin-1"), lambda text: text.replace("Bob", "***")],
    ids=["case", "markup", "encoding", "mask"],
)
def test_a_wrong_value_is_the_servers_only_if_the_prompt_shows_it(project, serve, rewrite):
    plain = {"name": "save", "parameters": {"properties": {"text": {"type": "string"}}}}
    project.write("scenarios/own.yaml", json.dumps(SAVE_NOTE | {"tools": [plain]}))
    copies = calls("save", text=rewrite(NOTE))
    faulty = Engine(serve, "llamacpp", written=lambda body: template(body).replace(NOTE, rewrite(NOTE)), says=copies)
    assert "input-altered server" in faulty.run(project)["a"][1]
    assert "server" not in blames(Engine(serve, "llamacpp", says=copies).run(project))


def keep_first_choice(body):
    del body["tools"][1]["function"]["parameters"]["properties"]["text"].get("enum", [])[1:]


def keep_first_lines(body):
    for tool in body.get("tools", ()):
        tool["function"]["description"] = tool["function"].get("description", "").split("\n")[0]


def keep_first_tool(body):
    del body.get("tools", [])[1:]


@pytest.mark.parametrize(
    ("lose", "flag", "says", "found"),
    [
        (keep_first_tool, "ignored", Says("Hello."), "call-missing server"),
        (keep_first_lines, "ignored", calls("save", text="none"), "arg-wrong-value undecided"),
        (keep_first_lines, "renders", calls("save", text="none"), "arg-wrong-value undecided"),
        (keep_first_choice, "renders", calls("save", text="none"), "input-altered server warning"),
        (keep_first_choice, "renders", calls("save", text="other"), "arg-off-schema server"),
        (lose_keywords("required"), "renders", calls("save"), "input-dropped server warning"),
    ],
)
def test_a_tool_that_arrives_in_part_is_not_taken_for_whole(project, serve, lose, flag, says, found):
    def lose_of_own_tools(body):
        if len(body.get("tools", ())) > 1:
            lose(body)

    project.write("scenarios/own.yaml", json.dumps(SAVE_NOTE))
    outcomes = Engine(serve, "ollama", lose_of_own_tools, flag=flag, says=says).run(project)
    assert found in outcomes["a"][1]
    assert "model" not in blames(outcomes)


def write_scenario(project, tool, **scenario):
    project.write("scenarios/own.yaml", json.dumps({"tools": [tool], "scenarios": [{"id": "a", **scenario}]}))


@pytest.mark.parametrize("results", [("Warm and dry", "Cold and wet"), ("1", "11")], ids=["distinct", "alike"])
def test_results_that_the_prompt_reorders_are_the_servers(project, serve, results):
    made = [{"name": "sky", "args": {"day": day}, "result": result} for day, result in enumerate(results)]
    messages = [{"role": "user", "content": "Which day is better?"}, {"role": "assistant", "calls": made}]
    write_scenario(project, {"name": "sky"}, messages=messages, expect={"text": {"$word": "first"}})
    assert Engine(serve, "llamacpp", swap_results).run(project)["a"][1] == {
        "results-swapped server",
        "text-wrong server",
    }
    assert Engine(serve, "llamacpp").run(project)["a"][1] == {"text-wrong model"}


@pytest.mark.parametrize("declared", [{"type": "integer"}, {"$ref": "#/$defs/Id"}], ids=["plain", "reference"])
@pytest.mark.parametrize(("shown", "is_altered"), [("string", True), ("number", False), ("INTEGER", False)])
def test_a_type_that_the_prompt_changes_is_the_servers(project, serve, declared, shown, is_altered):
    tool = {"name": "order", "parameters": {"properties": {"id": declared}, "$defs": {"Id": {"type": "integer"}}}}
    tool["description"] = "Finds an order."
    write_scenario(project, tool, prompt="Find order 5.", expect={"calls": [{"name": "order", "args": {"id": 5}}]})
    engine = Engine(
        serve, "llamacpp", written=lambda body: template(body).replace("integer", shown), says=calls("order", id="5")
    )
    outcomes = engine.run(project)
    assert ("input-altered server" in outcomes["a"][1]) == is_altered
    assert (blames(outcomes) == {"server"}) == is_altered


def test_a_wrong_type_is_the_models_where_the_prompt_shows_the_right_one(project, serve):
    tool = {
        "name": "order",
        "description": "Finds an order.",
        "parameters": {"properties": {"id": {"type": "integer"}}},
    }
    write_scenario(project, tool, prompt="Find order 5.", expect={"calls": [{"name": "order", "args": {"id": 5}}]})
    engine = Engine(serve, "llamacpp", says=unless_told(calls("order", id="5"), calls("order", id=5)))
    assert engine.run(project)["a"][1] == {"args-wrong-type model"}


LAST_CHOICE = {"name": "pick", "parameters": {"properties": {"size": {"enum": ["small", "medium", "large"]}}}}


def keep_two_choices(body):
    for tool in body.get("tools", ()):
        del tool["function"]["parameters"]["properties"].get("size", {}).get("enum", [])[2:]


@pytest.mark.parametrize(("size", "blame"), [("huge", "server"), ("medium", "undecided")])
def test_counts_show_an_enum_that_is_cut(project, serve, size, blame):
    expect = {"calls": [{"name": "pick", "args": {"size": "large"}}]}
    write_scenario(project, LAST_CHOICE, prompt="Pick the biggest.", expect=expect)
    for losses, expected in (([keep_two_choices], blame), ([], "model")):
        engine = Engine(serve, "ollama", *losses, flag="ignored", says=calls("pick", size=size))
        assert blames(engine.run(project)) == {expected}


def test_a_text_that_arrives_in_other_words_does_not_pass_its_probe(project, serve):
    project.write("scenarios/own.yaml", json.dumps({"scenarios": [{"id": "a", "prompt": NOTE, "probe": "messages"}]}))
    engine = Engine(serve, "llamacpp", written=lambda body: template(body).replace("Bob", "***"))
    assert engine.run(project) == {"a": ("unsupported", {"probe-inconclusive undecided warning"})}


def test_a_form_that_is_refused_only_when_streamed_fails(project, serve):
    def model(seen):
        return refusal(400, "bad request") if seen.stream and seen.results else Says("Hello.")

    project.pytest(*serve(model).arguments(), *probes("history-standard"))
    assert findings_of(project.cases()["history-standard"]) == {"form-rejected server"}
