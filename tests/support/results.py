"""Builds results for the tests of the store, the baseline and the report."""

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import finding
from toolconform.results.model import FORMAT, Attempt, CaseResult, Results, SentMessage, TargetInfo, TurnResult
from toolconform.results.store import save_results
from toolconform.wire.reply import Usage

WRONG_VALUE = finding(Code("arg-wrong-value"), "add.a: expected 1, got 7", path="add.a")
NO_INDEX = finding(Code("index-missing"), "call 0 has no index", '{"id":"c1"}')
LEAK = finding(Code("call-leaked-to-text"), "markup in the text", "<tool_call>")
EMPTY_ARGS = finding(Code("args-empty"), "arguments are an empty string")
LOST_CONSTRAINT = finding(Code("input-dropped"), "pattern never reached the model", severity="warning")
INCONCLUSIVE = finding(Code("probe-inconclusive"), "the model obeyed without the control")

CALL = Call("add", {"a": 1, "b": 2}, "c1")


def turn(*findings, **fields):
    defaults = {
        "sent": [SentMessage("user", "What is 1 plus 2?")],
        "expected": {"calls": [{"name": "add", "args": {"a": 1, "b": 2}}]},
        "calls": [CALL],
        "valid_calls": 1,
        "finish": "tool_calls",
        "usage": Usage(100, 10),
        "seconds": 0.5,
    }
    if findings:
        defaults |= {"curl": "curl $BASE_URL/v1/chat/completions -d '{}'", "status": 200, "body": '{"choices":[]}'}
    return TurnResult(findings=list(findings), **defaults | fields)


def attempt(*findings, stream=False, repeat=1, **fields):
    failed = any(found.severity == "error" for found in findings)
    return Attempt(stream, repeat, "fail" if failed else "pass", [turn(*findings, **fields)])


def case(scenario, *findings, capability="single-call", attempts=None, verdict=None, **fields):
    """By default it ran in both modes, with the same findings in each."""
    if attempts is None:
        attempts = [attempt(*findings), attempt(*findings, stream=True)]
        for one in attempts:
            one.verdict = verdict or one.verdict
    found = list(dict.fromkeys(found for one in attempts for played in one.turns for found in played.findings))
    verdict = verdict or ("fail" if any(one.verdict == "fail" for one in attempts) else "pass")
    return CaseResult(scenario, capability, verdict, found, attempts, **{"version": "v1"} | fields)


def target(name="acme/one", **fields):
    return TargetInfo(name, **{"provider": name.split("/")[0], "model": "one", "dialect": "openai-chat"} | fields)


def results(name, *cases, **fields):
    return Results(FORMAT, target(name, **fields), list(cases))


def store(folder, *all_results):
    for one in all_results:
        save_results(folder, one.target, one.cases)
    return folder


def mixed():
    """Two comparable targets and a third that ran less, with every kind of outcome among them."""
    streamed_only = [attempt(), attempt(NO_INDEX, stream=True)]

    def probe(name, *findings, **fields):
        return case(name, *findings, capability="schema-keywords", probe="schema", **fields)

    return [
        results(
            "acme/weak",
            case("s1", recorded="2027-01-02"),
            case("s2", WRONG_VALUE, recorded="2027-01-03"),
            case("s3", attempts=streamed_only),
            case("s4", WRONG_VALUE, NO_INDEX),
            case("s5", LEAK),
            case("s6", verdict="unsupported", reason="no tools here"),
            case("loop", EMPTY_ARGS, capability="tool-loop"),
            probe("schema-enum"),
            probe("schema-pattern", LOST_CONSTRAINT),
            probe("schema-const", INCONCLUSIVE, verdict="unsupported"),
            server="Acme 1.2",
            quantisation="Q4_K_M",
            params={"temperature": 0},
        ),
        results(
            "zeta/strong",
            *(case(f"s{number}") for number in range(1, 7)),
            case("loop", capability="tool-loop"),
            *map(probe, ("schema-enum", "schema-pattern", "schema-const")),
        ),
        results("acme/brief", case("s1"), case("s2", verdict="error", reason="503")),
    ]
