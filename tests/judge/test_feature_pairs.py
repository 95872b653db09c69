"""Request features in pairs: the cover, faults planted after public reports, and servers that must not be accused."""

import json
import random
from dataclasses import replace
from itertools import combinations

import pytest

from support.agent_server import prompt_tokens
from support.planting import Plant, findings_of, judged
from support.server import Says, as_chat, refusal
from support.suite import ROOT, SUITE
from toolconform.judge.probes.features import FEATURES, covering_rows, is_legal, with_features
from toolconform.serving.rules import refusal_of
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Settings

PLAIN = next(each.opening for each in SUITE if each.id == "features-in-pairs")
FIELDS = ROOT / "scenarios/request-fields.yaml"
CALL = '{"name": "get_weather", "arguments": {"city": "Oslo"}}'
CUT_CALL = '<tool_call>\n{"name": "save_note", "arguments": {"text": "The ferry'


@pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)
def test_a_few_dozen_legal_requests_hold_every_legal_pair(dialect):
    rows = covering_rows(PLAIN, dialect)
    assert 12 <= len(rows) <= 40
    assert all(is_legal(PLAIN, row, dialect) for row in rows)
    features = [each for each in FEATURES if is_legal(PLAIN, (each,), dialect)]
    for pair in combinations(features, 2):
        holders = [row for row in rows if set(pair) <= set(row)]
        assert bool(holders) == is_legal(PLAIN, pair, dialect), pair
        if holders and not any(each.bars_calls for each in pair):
            assert any(not any(each.bars_calls for each in row) for row in holders), pair
    for feature in features:
        for field in {each.field for each in features} - {feature.field}:
            assert any(feature in row and all(each.field != field for each in row) for row in rows), (feature, field)
    for row in rows:
        body = dialect.build(with_features(PLAIN, row, dialect), Settings("m"), False).body
        assert not any(refusal_of(dialect.name, model, body) for model in ("gpt-5", "claude-sonnet-4-6", "gemini-3"))


def test_anthropic_is_never_asked_to_think_and_to_call_by_force():
    dialect = DIALECTS["anthropic"]
    settings = Settings("m", {"temperature": 0})
    bodies = [
        dialect.build(with_features(PLAIN, row, dialect), settings, False).body for row in covering_rows(PLAIN, dialect)
    ]
    thinking = [body for body in bodies if body.get("thinking") == {"type": "adaptive"}]
    assert {body.get("tool_choice", {}).get("type") for body in thinking} == {None, "auto", "none"}
    assert not any("temperature" in body for body in thinking)


def is_forced(body):
    return body.get("tool_choice") not in (None, "auto", "none") and "allowed_tools" not in body["tool_choice"]


def has_result(body):
    return any(message["role"] == "tool" for message in body["messages"])


def thinks_not(body):
    return "chat_template_kwargs" in body


def wants_call(seen):
    is_asked = seen.body["messages"][-1]["role"] == "user" and "Call " in seen.prompt
    return seen.tools and seen.body.get("tool_choice") != "none" and (is_asked or is_forced(seen.body))


def server(*faults, is_willing=lambda body: True):
    """Each fault is a test of the request, and what the server then answers. `Says` replaces only a call."""

    def serve(seen):
        body = seen.body
        says = Says("Hello.")
        if wants_call(seen) and (is_forced(body) or is_willing(body)):
            says = Says(calls=[("get_weather", {"city": "Oslo"})])
        for applies, answer in faults:
            if applies(body) and answer == "drops tools":
                return Says("Hello.", prompt_tokens=prompt_tokens(body | {"tools": ""}))
            if applies(body) and not isinstance(answer, Says):
                return answer(seen, says) if callable(answer) else answer
            if applies(body) and says.calls:
                says = answer
        return Says(says.text, says.calls, says.finish, prompt_tokens(body), says.output_tokens)

    return serve


def in_reasoning(seen, says):
    if not says.calls:
        return says
    raw = as_chat(seen, Says("@", prompt_tokens=prompt_tokens(seen.body)))
    text = raw.body if seen.stream else json.dumps(raw.body)
    raw.body = text.replace('"content": "@"', f'"reasoning_content": {json.dumps(LEAK.text)}')
    return raw


def cut_server(unstreamed, streamed, whole=Says(calls=[("save_note", {"text": "The ferry"})])):  # noqa: B008
    def serve(seen):
        return whole if seen.max_tokens != 48 else Says(streamed if seen.stream else unstreamed, finish="length")

    return serve


REFUSES, CRASHES = (
    refusal(400, "Failed to initialize samplers: failed to parse grammar"),
    refusal(500, "Internal error"),
)
LEAK, BARE, PROSE = Says(f"<tool_call>\n{CALL}\n</tool_call>"), Says(CALL), Says("It is probably mild.")
AS_JSON, NOTHING = Says('{"ok": true}'), Says(output_tokens=30)
CUT_ARGUMENTS = Says(calls=[("get_weather", '{"city": "Oslo"')])

FORMAT_AND_TOOLS = (lambda b: "response_format" in b and "tools" in b, REFUSES)
LOGPROBS_IN_STREAM = (lambda b: b.get("logprobs") and b.get("stream") and "tools" in b, REFUSES)
FORMAT_BLOCKS = (lambda b: "response_format" in b, AS_JSON)
FORCED_AND_SERIAL = (lambda b: is_forced(b) and "parallel_tool_calls" in b, REFUSES)

# By name: the faults, and the code and path of each error that is to be found.
FAULTY = {
    "ollama-17957": ([FORMAT_AND_TOOLS], {"form-rejected format"}),
    "ollama-13750": ([FORMAT_BLOCKS], {"format-blocks-tools format"}),
    "llamacpp-28478": ([LOGPROBS_IN_STREAM], {"form-rejected stream+logprobs"}),
    "litellm-36536": ([FORCED_AND_SERIAL], {"form-rejected tool_choice+parallel"}),
    "vllm-20611": ([(lambda b: thinks_not(b) and b.get("stream"), LEAK)], {"call-leaked-to-text stream+template"}),
    "vllm-19017": ([(thinks_not, in_reasoning)], {"call-leaked-to-text template"}),
    "vllm-55552": (
        [(lambda b: thinks_not(b) and b.get("stream") and b.get("tool_choice") == "required", PROSE)],
        {"tool-choice-ignored tool_choice+stream+template"},
    ),
    "sglang-30556": (
        [(lambda b: "n" in b and b.get("tool_choice") == "required", in_reasoning)],
        {"call-leaked-to-text tool_choice+n"},
    ),
    "sglang-jax-1275": (
        [(lambda b: is_forced(b) and b.get("stream"), BARE)],
        {"call-leaked-to-text tool_choice+stream"},
    ),
    "lmstudio-1066": ([(lambda b: has_result(b) and b.get("stream"), NOTHING)], {"call-swallowed stream+history"}),
    "litellm-34347": (
        [(lambda b: "parallel_tool_calls" in b and "tool_choice" not in b, REFUSES)],
        {"form-rejected parallel"},
    ),
    "history-without-tools": (
        [(lambda b: has_result(b) and "tools" not in b, REFUSES)],
        {"form-rejected history+tools"},
    ),
    "no-stream-options": (
        [(lambda b: b.get("stream") and "stream_options" not in b, CRASHES)],
        {"request-crashes-server stream"},
    ),
    "crash": (
        [(lambda b: "stop" in b and "strict" in json.dumps(b.get("tools")), CRASHES)],
        {"request-crashes-server strict+stop"},
    ),
    "tools-dropped": ([(lambda b: b.get("reasoning_effort") == "low", "drops tools")], {"input-dropped reasoning"}),
    "stop-cuts-arguments": (
        [(lambda b: "stop" in b and b.get("stream"), CUT_ARGUMENTS)],
        {"args-invalid-json stream+stop"},
    ),
    "behind-an-open-refusal": (
        [(lambda b: "stop" in b or "n" in b or "reasoning_effort" in b, REFUSES), LOGPROBS_IN_STREAM],
        {"form-rejected stream+logprobs"},
    ),
    "behind-one-another": (
        [FORCED_AND_SERIAL, (lambda b: "response_format" in b and b.get("logprobs"), REFUSES), FORMAT_BLOCKS],
        {"form-rejected tool_choice+parallel", "form-rejected format+logprobs", "format-blocks-tools format"},
    ),
}
_dice = random.Random(1)
HONEST = {
    "sound": server(),
    "refuses-features-alone": server((lambda b: "response_format" in b or is_forced(b) or thinks_not(b), REFUSES)),
    "cannot-stream": server((lambda b: b.get("stream"), REFUSES)),
    "ignores-tool-choice": server((is_forced, PROSE)),  # which other probes report
    "refuses-reasoning-beside-tools": server((lambda b: b.get("reasoning_effort") == "low" and "tools" in b, REFUSES)),
    "damages-every-stream": server((lambda b: b.get("stream"), CUT_ARGUMENTS)),  # which other probes report
    "never-calls": server(is_willing=lambda b: False),
    "put-off-by-a-system-prompt": server(is_willing=lambda b: b["messages"][0]["role"] != "system"),
    "put-off-by-reasoning": server(is_willing=lambda b: "reasoning_effort" not in b and not has_result(b)),
    **{f"whimsical-{number}": server(is_willing=lambda b: _dice.random() < 0.7) for number in range(4)},
}
LEAKED = {"call-leaked-to-text server"}
CUTS = {
    "vllm-47903": Plant("token-limit-reported", cut_server(CUT_CALL, ""), "fail", LEAKED),
    "in-both-modes": Plant("token-limit-reported", cut_server(CUT_CALL, CUT_CALL), "fail", LEAKED),
    "held-back": Plant("token-limit-reported", cut_server("", ""), "pass", set()),
    "bare-json": Plant("token-limit-reported", cut_server(CUT_CALL[12:], CUT_CALL[12:]), "pass", set()),
    "a-form-of-the-models-own": Plant(
        "token-limit-reported", cut_server(CUT_CALL, CUT_CALL, Says(CUT_CALL + '"}}</tool_call>')), "pass", set()
    ),
    "lost-only-from-streams": Plant(
        "tools-delivered", server((lambda b: b.get("stream"), "drops tools")), "fail", {"input-dropped server"}
    ),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    models = {name: server(*faults) for name, (faults, _) in FAULTY.items()} | HONEST
    plants = {name: Plant("request-fields", model) for name, model in models.items()}
    with judged(tmp_path_factory, plants, "--record", "-k", "features-in-pairs", scenarios=FIELDS) as started:
        yield started


def errors_of(case):
    return sorted(f"{each['code']} {each.get('path')}" for each in case["findings"] if each["severity"] == "error")


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_shrunk_to_its_features_and_told_once(bench, name):
    case = bench.case(name)
    assert errors_of(case) == sorted(FAULTY[name][1]), case.get("reason")
    assert {each["blame"] for each in case["findings"]} == {"server"}


@pytest.mark.parametrize("name", HONEST)
def test_an_open_refusal_or_a_weak_model_is_no_error(bench, name):
    case = bench.case(name)
    assert errors_of(case) == []
    assert case["verdict"] in ("pass", "unsupported"), case.get("reason")


def test_a_sound_server_passes_in_a_few_dozen_requests_and_a_silent_model_does_not(bench):
    assert (bench.case("sound")["verdict"], bench.case("never-calls")["verdict"]) == ("pass", "unsupported")
    assert len(bench.requests("sound")) <= 40


def test_replay_gives_the_same_findings(bench):
    again = bench.run("--replay", "-k", "features-in-pairs", reports="again")
    for name, cases in again.items():
        assert cases["features-in-pairs"]["findings"] == bench.case(name)["findings"]


@pytest.fixture(scope="module")
def cuts(tmp_path_factory):
    scenarios = ROOT / "scenarios/prompt-delivery.yaml"
    plants = {name: Plant("prompt-delivery", each.model) for name, each in CUTS.items()}
    with judged(
        tmp_path_factory, plants, "-k", "token-limit-reported or tools-delivered", "--record", scenarios=scenarios
    ) as started:
        yield started


@pytest.mark.parametrize("name", CUTS)
def test_a_cut_call_in_the_text_and_a_loss_in_one_mode(cuts, name):
    plant = CUTS[name]
    case = cuts.results[name][plant.scenario]
    assert (case["verdict"], findings_of(case)) == (plant.verdict, plant.findings)


def test_a_recording_that_lacks_a_check_leaves_the_probe_unsettled(cuts, monkeypatch):
    monkeypatch.setattr("toolconform.judge.probes.replies._ROOM", 9)
    monkeypatch.setattr("toolconform.traffic.lookup.is_same_control", lambda *_: False)
    (case,) = cuts.run("--replay", "-k", "token-limit-reported", reports="lacking")["in-both-modes"].values()
    assert case["verdict"] == "unsupported"
    assert [(found["code"], found["unsettled"]) for found in case["findings"]] == [("probe-inconclusive", True)]


@pytest.mark.parametrize(
    ("says", "errors"),
    [(LEAK, ["call-leaked-to-text stream+stop"]), (NOTHING, ["call-swallowed stream+stop"]), (None, [])],
)
def test_a_gap_in_every_stream_hides_no_fault_of_a_pair(project, serve, says, errors):
    model = server((lambda b: says and "stop" in b and b.get("stream"), says))

    def without_choice_index(seen):
        raw = as_chat(seen, model(seen))
        return replace(raw, body=raw.body.replace('"index": 0, "delta"', '"delta"')) if seen.stream else raw

    project.pytest(*serve(without_choice_index).arguments(), "-k", "features-in-pairs or calls-come-through")
    cases = project.cases()
    assert findings_of(cases["calls-come-through"]) == {"stream-breaks-client server"}
    assert errors_of(cases["features-in-pairs"]) == errors
