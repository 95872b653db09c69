"""Clients' markers and probes on a stand-in."""

import shutil
from pathlib import Path

import pytest

from support.project import errors
from support.server import Raw, Says, refusal
from support.standins import Engine, QuickModel, parse_json_calls

SELECTION = ("-m", "opencode", "-k", "turn or come-through or tools-delivered or long-system")


def row(client="OpenCode"):
    return next(line for line in Path("reports/matrix.md").read_text("utf-8").splitlines() if client in line)


def test_a_clients_probes_play_on_a_standin_and_replay_without_it(project, serve, folder):
    own = shutil.copytree(folder, "toy")
    server = serve(Engine(QuickModel(folder / "model.gguf")))
    outcome = project.pytest(*server.arguments(), "--standin", own, "--record", *SELECTION)
    cases = project.cases()
    verdicts = {name: case["verdict"] for name, case in cases.items()}
    assert verdicts.pop("long-system-prompt") == "unsupported"
    assert (outcome.code, set(verdicts.values()), len(verdicts)) == (0, {"pass"}, 3), outcome.output
    first, second = cases["opencode-turn"]["attempts"][0]["turns"]
    assert (len(first["calls"]), first["text"], second["text"]) == (2, "I will read both files.", "Done.")
    assert row() and "work with the Toy stand-in?" in Path("reports/matrix.md").read_text("utf-8")
    shutil.rmtree(own)
    project.pytest("--replay", "--reports", "again")
    assert project.results("again") == project.results()


def test_a_renamed_call_breaks_the_familys_row(project, serve, folder):
    engine = Engine(QuickModel(folder / "model.gguf"), lambda text: parse_json_calls(text.replace('"read"', '"glob"')))
    assert project.pytest(*serve(engine).arguments(), "--standin", folder, *SELECTION).code == 1
    assert errors(project.cases()["opencode-turn"]) == {("call-altered", "server")}
    assert "breaks (its turn: call altered)" in row()


def test_a_refusal_of_the_returned_turn_breaks_the_row(project, serve, folder):
    engine = Engine(QuickModel(folder / "model.gguf"))
    server = serve(lambda seen: refusal(400, "one result only") if len(seen.results) > 1 else engine(seen))
    assert project.pytest(*server.arguments(), "--standin", folder, *SELECTION).code == 1
    assert "breaks (its turn: refused)" in row()


def test_a_reply_whose_cue_was_lost_with_a_list_of_parts_is_not_said_to_be_damaged(project, serve, folder):
    def dropping_parts(seen):
        for message in seen.body["messages"]:
            if isinstance(message.get("content"), list):
                kept = [] if message["role"] == "tool" else message["content"]
                message["content"] = "".join(part["text"] for part in kept)
        return Engine(QuickModel(folder / "model.gguf"))(seen)

    project.pytest(*serve(dropping_parts).arguments(), "--standin", folder, "-m", "qwen-code", "-k", "qwen-code-turn")
    case = project.cases()["qwen-code-turn"]
    assert (case["verdict"], errors(case)) == ("unsupported", set())
    assert "its cue is lost" in case["reason"]


def test_a_refusal_of_parallel_calls_that_the_family_never_makes_breaks_no_row(project, serve, folder):
    one_call_only = refusal(400, "This model only supports single tool-calls at once!")
    empty = Raw({"type": "message", "role": "assistant", "content": [], "stop_reason": "end_turn"})
    server = serve(lambda seen: one_call_only if "tool_result" in str(seen.body["messages"]) else empty)
    selection = ("--dialect", "anthropic", "-m", "claude-code", "-k", "results-reversed")
    project.pytest(*server.arguments(), "--standin", folder, *selection)
    assert project.cases()["results-reversed"]["verdict"] == "unsupported"
    assert "unconfirmed" in row("Claude Code") and "refused" not in row("Claude Code")


@pytest.mark.parametrize(
    ("error", "code"), [("Jinja Exception: No.", "form-rejected"), ("Segfault.", "request-crashes-server")]
)
def test_a_templates_refusal_is_no_crash_whatever_its_status(project, serve, folder, error, code):
    server = serve(lambda seen: refusal(500, error, retry_after=0) if seen.results else Says(""))
    project.pytest(*server.arguments(), "--standin", folder, "-m", "server", "-k", "user-after-result")
    assert errors(project.cases()["user-after-result"]) == {(code, "server")}
