"""mlx-lm has no endpoint for its version, and names it in each reply."""

import json
from pathlib import Path

import pytest

from support.server import Raw

SCENARIO = "scenarios: [{id: case, prompt: Greet., expect: {text: Hi.}}]"


def mlx(fingerprint):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hi."}}
    usage = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}
    reply = {"id": "c", "object": "chat.completion", "model": "m", "created": 1, "choices": [choice], "usage": usage}
    return lambda seen: Raw(reply | {"system_fingerprint": fingerprint()})


def run(project, server, *options):
    project.write("scenarios/s.yaml", SCENARIO)
    outcome = project.pytest(*server.arguments(), "--provider", "mlx", "--stream", "off", *options)
    assert outcome.code == 0, outcome.output


def published():
    (file,) = Path("reports/results").glob("*.json")
    return json.loads(file.read_text())["target"].get("server")


@pytest.mark.parametrize(
    ("fingerprint", "version"),
    [("0.32.2-0.32.5-macOS-26.1-arm64-arm-64bit-applegpu_g16s", "mlx-lm 0.32.2"), ("fp_44709d6fcb", None)],
)
def test_the_results_name_the_version_and_not_the_platform(project, serve, fingerprint, version):
    run(project, serve(mlx(lambda: fingerprint)))
    assert published() == version


def test_a_recording_without_a_version_shows_that_of_its_replies_and_is_made_again_after_an_upgrade(project, serve):
    version = ["0.31.0"]
    server = serve(mlx(lambda: f"{version[0]}-0.32.5-Linux"))
    run(project, server, "--record")
    (cassette,) = Path("cassettes").glob("*/case.yaml")
    cassette.write_text(cassette.read_text().replace("server: mlx-lm 0.31.0", "server: ''"))
    assert "mlx-lm" not in cassette.read_text()
    project.pytest("--replay")
    assert published() == "mlx-lm 0.31.0"
    version[0] = "0.32.2"
    run(project, server, "--record")
    assert published() == "mlx-lm 0.32.2"
