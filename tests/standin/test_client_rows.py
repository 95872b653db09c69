"""Clients' markers and probes on a stand-in."""

import shutil
from pathlib import Path

from support.project import errors
from support.server import refusal
from support.standins import Engine, QuickModel, parse_json_calls

SELECTION = ("-m", "opencode", "-k", "turn or come-through or tools-delivered or long-system")


def row():
    return next(line for line in Path("reports/matrix.md").read_text("utf-8").splitlines() if "OpenCode" in line)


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
