"""The `agent_proxy` fixture, with agents that are written as users write them."""

import json
import textwrap

import pytest

from support.project import errors
from support.server import Raw, Says, calls, refusal
from toolconform import check_exchange
from toolconform.serving.listening import serving_in_thread
from toolconform.serving.upstream import Upstream

AGENT = """
import asyncio, json, os, subprocess, sys, time, uuid
from concurrent.futures import ThreadPoolExecutor
import httpx, pytest

ORDER = {"type": "object", "properties": {"order_id": {"type": os.environ.get("ID_TYPE", "integer")}}}
TOOLS = [{"type": "function", "function": {"name": "refund", "description": "Refund an order.", "parameters": ORDER}}]
REFUND = {"name": "refund", "args": {"order_id": 4821}}

def post(proxy, messages, path="/chat/completions", key=None, timeout=60, **fields):
    body = {"model": proxy.model, "messages": messages, "seed": 7, **fields}
    headers = {"authorization": f"Bearer {key or proxy.api_key}"}
    return httpx.post(proxy.base_url + path, json=body, headers=headers, timeout=timeout)

def run_agent(proxy, order=4821, system=os.environ.get("SYSTEM", "Be brief."), **fields):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": f"Refund order {order}."}]
    for _ in range(int(os.environ.get("TURNS", 2))):
        message = post(proxy, messages, tools=TOOLS, **fields).raise_for_status().json()["choices"][0]["message"]
        for call in message.get("tool_calls", ()):
            call["id"] = str(uuid.uuid4())
            messages += [message, {"role": "tool", "tool_call_id": call["id"], "content": "done"}]
        if not message.get("tool_calls"):
            break

def test_refund(agent_proxy, request):
"""
RUN = "run_agent(agent_proxy)\n"
EXPECT = 'agent_proxy.expect(calls=[REFUND], text={"$word": "refunded"})\n'


def refunding(seen):
    if not seen.tools:
        return Says("A title")
    if seen.results:
        return Says("It is refunded.")
    digits = "".join(filter(str.isdigit, seen.prompt))
    return calls("refund", order_id=int(digits or 0))


@pytest.fixture
def run_test(project, serve, request):
    name = f"test_{abs(hash(request.node.nodeid))}.py"

    def run(body, model=refunding, *arguments):
        project.write(name, AGENT + textwrap.indent(textwrap.dedent(body), "    "))
        run.server = serve(model)
        return project.pytest(*run.server.arguments(), name, *arguments)

    run.replay = lambda *arguments: project.pytest("--replay", *arguments)
    return run


def only_case(project):
    (case,) = project.cases().values()
    return case


def test_records_for_each_target_and_replays_with_no_server(project, run_test):
    outcome = run_test(RUN + EXPECT, refunding, "--model", "other", "--record")
    assert outcome.code == 0, outcome.output
    assert [(seen.body["model"], seen.body["seed"]) for seen in run_test.server.requests] == [
        *[("m", 7)] * 2,
        *[("other", 7)] * 2,
    ]
    assert run_test.server.requests[0].body.keys() == {"model", "messages", "seed", "tools"}
    recorded = project.results()
    assert [case["capability"] for cases in recorded.values() for case in cases.values()] == ["agent"] * 2
    assert len({case["version"] for cases in recorded.values() for case in cases.values()}) == 1
    assert "2 passed" in run_test.replay().output
    assert len(run_test.server.requests) == 4
    assert project.results() == recorded


def test_a_given_parameter_replaces_the_agents_own_and_replays(run_test):
    body = "run_agent(agent_proxy, temperature=1, max_completion_tokens=9)\n" + EXPECT
    params = ["--param", "temperature=0", "--param", "max_tokens=77"]
    assert run_test(body, refunding, *params, "--record").code == 0
    sent = run_test.server.requests[0].body
    assert (sent["temperature"], sent["max_completion_tokens"], sent["seed"]) == (0, 77, 7)
    assert "max_tokens" not in sent
    assert run_test.replay().code == run_test.replay(*run_test.server.arguments(), *params).code == 0
    assert "seed was 7 and is now 8" in run_test.replay("--param", "seed=8").output


def test_the_agent_never_sees_the_real_key(project, run_test, monkeypatch):
    monkeypatch.setenv("REAL_KEY", key := "sk-real-0123456789abcdef")
    body = """
        reply = post(agent_proxy, [{"role": "user", "content": "Hi"}])
        assert "sk-real" not in reply.text + agent_proxy.api_key
        assert "[redacted]" in reply.text
    """
    outcome = run_test(body, lambda seen: Says(seen.headers["authorization"][7:], []), "--api-key-env", "REAL_KEY")
    assert outcome.code == 0, outcome.output
    assert run_test.server.requests[0].headers["authorization"] == f"Bearer {key}"


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("SYSTEM", "Never call any tool.", 'messages[0].content was "Be brief." and is now "Never call any tool."'),
        ("ID_TYPE", "string", 'order_id.type was "integer" and is now "string"'),
        ("TURNS", "1", "the agent no longer sends request 2 of 2"),
    ],
)
def test_a_changed_agent_makes_the_recording_stale(run_test, monkeypatch, variable, value, said):
    body = f"try:\n    {RUN}except Exception:\n    pass\n"
    assert run_test(body, refunding, "--record").code == 0
    monkeypatch.setenv(variable, value)
    outcome = run_test.replay()
    assert outcome.code == 1
    assert said in " ".join(outcome.output.split())


def test_recording_again_drops_what_the_agent_no_longer_sends(project, run_test, monkeypatch):
    run_test(RUN, refunding, "--record")
    monkeypatch.setenv("TURNS", "1")
    assert project.pytest(*run_test.server.arguments(), "--record", next(project.root.glob("test_*.py"))).code == 0
    assert len(run_test.server.requests) == 2
    assert run_test.replay().code == 0


def test_ignored_text_may_change_and_the_blame_still_replays(project, run_test):
    body = """
        agent_proxy.ignore(r"now \\d+")
        run_agent(agent_proxy, 4820, system=f"It is now {time.time_ns()}.")
        agent_proxy.expect(calls=[REFUND])
    """
    assert run_test(body, refunding, "--record").code == 1
    recorded = only_case(project)
    assert errors(recorded) == {("arg-wrong-value", "model")}
    assert run_test.replay("--update-baseline").code == 0
    assert only_case(project) == recorded
    assert "1 xfailed" in run_test.replay().output


def test_controls_vary_the_agents_own_request(project, run_test):
    def model(seen):
        return Says('{"answer": "No."}') if "response_format" in seen.body else refunding(seen)

    outcome = run_test('run_agent(agent_proxy, response_format={"type": "json_object"})\n' + EXPECT, model)
    assert ("format-blocks-tools", "server") in errors(only_case(project)), outcome.output
    variants = [seen.body for seen in run_test.server.requests if seen.prompt == "Refund order 4821."]
    assert len(variants) > 1
    assert {(body["seed"], "temperature" in body) for body in variants} == {(7, False)}


def test_requests_at_once_replay_in_any_order(project, run_test, monkeypatch):
    body = """
        orders = json.loads(os.environ["ORDERS"])
        with ThreadPoolExecutor(int(os.environ["THREADS"])) as pool:
            list(pool.map(lambda order: run_agent(agent_proxy, order), orders))
        post(agent_proxy, [{"role": "user", "content": "Give this a title."}])
        refunds = [{"name": "refund", "args": {"order_id": order}} for order in (1, 2, 2)]
        agent_proxy.expect(calls=refunds, text="It is refunded.")
    """
    monkeypatch.setenv("ORDERS", "[1, 2, 2]")
    monkeypatch.setenv("THREADS", "3")
    assert run_test(body, refunding, "--record").code == 0
    recorded = only_case(project)
    monkeypatch.setenv("ORDERS", "[2, 2, 1]")
    monkeypatch.setenv("THREADS", "1")
    assert run_test.replay().code == 0
    assert only_case(project) == recorded


HI = '[{"role": "user", "content": "Hi there"}]'
WRONG_ID = [
    {"role": "user", "content": "Refund order 1."},
    {"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "refund", "arguments": "{}"}}]},
    {"role": "tool", "tool_call_id": "b", "content": "done"},
]
NEVER_GREEN = {
    "pass": "sent no request",
    "agent_proxy.expect(calls=[])": "sent no request",
    "httpx.get(agent_proxy.base_url + '/models').raise_for_status()": "sent no request",
    f"post(agent_proxy, {HI}, key='mine'); {RUN}{EXPECT}": "Give it agent_proxy.api_key",
    f"post(agent_proxy, {HI}, model='other'); {RUN}{EXPECT}": "Give it agent_proxy.model",
    f"post(agent_proxy, {HI}, '/responses'); {RUN}{EXPECT}": "--dialect openai-responses",
    f"{RUN}{EXPECT}post(agent_proxy, {HI}, '/embeddings')": "serves only the model's API",
    f"{RUN}{EXPECT}post(agent_proxy, {HI}, refused=True)": "request-rejected",
    f"{RUN}{EXPECT}post(agent_proxy, {WRONG_ID})": 'the call "a" has no result',
    f"{RUN}{EXPECT}httpx.post(agent_proxy.base_url, headers={{'origin': 'null'}})": "has an Origin header",
    f"{RUN}agent_proxy.expect()": "needs calls",
    f"{RUN}agent_proxy.expect(never=['refunds'])": "refunds",
    f"{RUN}try:\n    agent_proxy.expect(calls=[])\nexcept BaseException:\n    pass": "call-unexpected",
    f"post(agent_proxy, {HI}, key='mine'); pytest.skip('no model')": "Give it agent_proxy.api_key",
    f"post(agent_proxy, {HI}, refused=True); pytest.xfail('no model')": "request-rejected",
    f"{RUN}request.addfinalizer(lambda: post(agent_proxy, {HI}))": "after its test had ended",
    f"{RUN}raise RuntimeError('gave up')": "gave up",
    "agent_proxy.ignore('.*')": "would ignore every change",
    "import missing_module": "missing_module",
}


@pytest.mark.parametrize("body", NEVER_GREEN)
def test_a_test_that_shows_nothing_fails(run_test, body):
    outcome = run_test(body, lambda seen: refusal(400, "no") if "refused" in seen.body else refunding(seen))
    assert outcome.code == 1
    assert NEVER_GREEN[body] in " ".join(outcome.output.split())


def test_a_reply_that_the_agent_did_not_wait_for_counts_for_nothing(project, run_test):
    def model(seen):
        while not (project.root / "left").exists():
            pass
        return refunding(seen)

    body = f"""
        with pytest.raises(httpx.ReadTimeout):
            post(agent_proxy, {HI}, timeout=0.5)
        time.sleep(0.2)
        open("left", "w").close()
    """
    outcome = run_test(body, model)
    assert outcome.code == 1
    assert only_case(project)["verdict"] == "error"


SDK_AGENTS = {
    "openai-chat": """
        from pydantic_ai import Agent
        from pydantic_ai.models.openai import OpenAIChatModel
        from pydantic_ai.providers.openai import OpenAIProvider
        provider = OpenAIProvider(base_url=agent_proxy.base_url, api_key=agent_proxy.api_key)
        asyncio.run(Agent(OpenAIChatModel(agent_proxy.model, provider=provider)).run("Hi"))
    """,
    "openai-responses": """
        import openai
        client = openai.OpenAI(base_url=agent_proxy.base_url, api_key=agent_proxy.api_key)
        list(client.responses.create(model=agent_proxy.model, input="Hi", stream=True))
    """,
    "anthropic": f"""
        import anthropic
        client = anthropic.Anthropic(base_url=agent_proxy.base_url, api_key=agent_proxy.api_key)
        client.messages.create(model=agent_proxy.model, max_tokens=99, messages={HI})
    """,
    "gemini": """
        from google import genai
        client = genai.Client(api_key=agent_proxy.api_key, http_options={"base_url": agent_proxy.base_url})
        list(client.models.generate_content_stream(model=agent_proxy.model, contents="Hi"))
    """,
    "ollama": f"""
        program = '''import ollama, sys; ollama.chat(sys.argv[1], {HI})'''
        variables = dict(os.environ, OLLAMA_HOST=agent_proxy.base_url, OLLAMA_API_KEY=agent_proxy.api_key)
        subprocess.run([sys.executable, "-c", program, agent_proxy.model], env=variables, check=True)
    """,
    "bedrock": """
        import botocore.session
        client = botocore.session.Session().create_client(
            "bedrock-runtime", "us-east-1", endpoint_url=agent_proxy.base_url,
            aws_access_key_id=agent_proxy.api_key, aws_secret_access_key="unused",
        )
        messages = [{"role": "user", "content": [{"text": "Hi"}]}]
        reply = client.converse_stream(modelId=agent_proxy.model, messages=messages)
        list(reply["stream"])
    """,
}


def anthropic_pair(call, result, result_id):
    blocks = [{"type": call, "id": "a", "name": "f", "input": {}}], [{"type": result, "tool_use_id": result_id}]
    return [{"role": role, "content": content} for role, content in zip(("assistant", "user"), blocks, strict=True)]


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (anthropic_pair("tool_use", "tool_result", "a"), 0),
        (anthropic_pair("tool_use", "tool_result", "b"), 1),
        (anthropic_pair("server_tool_use", "web_search_tool_result", "a"), 0),
    ],
)
def test_only_a_result_that_answers_no_call_is_refused(project, messages, code):
    body = f"post(agent_proxy, {HI} + {messages}, '/v1/messages', max_tokens=9)\n"
    project.write("test_pairs.py", AGENT + "    " + body)
    with serving_in_thread(Upstream().handle) as url:
        target = ["--provider", "openai-compatible", "--base-url", url, "--model", "m", "--dialect", "anthropic"]
        outcome = project.pytest(*target, "test_pairs.py")
    assert (outcome.code, "A strict server would refuse it" in outcome.output) == (code, bool(code)), outcome.output


def test_a_parameter_goes_where_the_dialect_keeps_it(project, serve):
    body = f"post(agent_proxy, {HI}, '/api/chat', stream=False, options={{'top_k': 3, 'num_ctx': 1}})\n"
    project.write("test_nested.py", AGENT + "    " + body)
    server = serve(refunding)
    target = ["--provider", "ollama", "--base-url", server.root, "--model", "m"]
    project.pytest(*target, "--param", "options.num_ctx=8192", "--param", "max_tokens=5", "test_nested.py")
    assert server.requests[0].body["options"] == {"top_k": 3, "num_ctx": 8192, "num_predict": 5}


@pytest.mark.parametrize("dialect", SDK_AGENTS)
def test_each_dialects_sdk_takes_the_base_url(project, dialect):
    body = textwrap.dedent(SDK_AGENTS[dialect]) + "assert agent_proxy.text\n"
    project.write(f"test_{dialect.replace('-', '_')}.py", AGENT + textwrap.indent(body, "    "))
    with serving_in_thread(Upstream().handle) as url:
        target = ["--provider", "openai-compatible", "--base-url", url, "--model", "m", "--dialect", dialect]
        outcome = project.pytest(*target, "--record", *project.root.glob("test_*.py"))
    assert "1 passed" in outcome.output, outcome.output
    assert "1 passed" in project.pytest("--replay").output


def test_a_fault_in_a_later_choice_fails_the_test_and_check_exchange(project, run_test):
    def two_choices(second_arguments):
        def choice(index, arguments):
            call = {"id": f"call_{index}", "type": "function", "function": {"name": "refund", "arguments": arguments}}
            return {
                "index": index,
                "message": {"role": "assistant", "tool_calls": [call]},
                "finish_reason": "tool_calls",
            }

        choices = [choice(0, '{"order_id": 4821}'), choice(1, second_arguments)]
        return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": choices}

    body = 'post(agent_proxy, [{"role": "user", "content": "Refund order 4821."}], tools=TOOLS, n=2)\n'
    sound, faulty = two_choices('{"order_id": 4821}'), two_choices({"order_id": 4821})
    assert run_test(body, lambda seen: Raw(json.dumps(sound))).code == 0
    assert run_test(body, lambda seen: Raw(json.dumps(faulty))).code == 1
    (found,) = only_case(project)["findings"]
    assert (found["code"], found["message"][:12]) == ("args-not-string", "In choice 2:")
    request = run_test.server.requests[0].body
    assert run_test(body, lambda seen: Raw(json.dumps(two_choices('{"order_id": 48')))).code == 1
    assert errors(only_case(project)) == {("args-invalid-json", "undecided")}
    assert check_exchange("/v1/chat/completions", request, sound) == []
    assert [each.message for each in check_exchange("/v1/chat/completions", request, faulty)] == [found["message"]]
