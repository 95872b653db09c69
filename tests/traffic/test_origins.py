"""A recording belongs to the server that gave it."""

import json
import re

import pytest

from support.project import ADD
from support.server import refusal
from support.sums import OFF, adder, asked, cassette, number, verdicts, write_sums, wrong_on
from toolconform.judge.prompt import changes
from toolconform.traffic import origin
from toolconform.traffic.origin import route_without_values


@pytest.fixture(autouse=True)
def _three_sums(project):
    write_sums(project, 3)


def run(project, server, *options, **fields):
    target = {"provider": "vllm", "model": "m", "base_url": server.url, "concurrency": 1, **fields}
    project.write("targets.yaml", json.dumps([target]))
    server.requests.clear()
    return project.pytest("--targets=targets.yaml", *OFF, *options)


def versioned(version):
    return {"/version": {"version": version}}


def replayed_version(project):
    project.pytest("--replay", "--reports=replayed")
    (path,) = project.root.glob("replayed/results/*.json")
    return json.loads(path.read_text())["target"].get("server", "")


def as_first_release(project):
    """Takes out what the first release did not write."""
    for path in project.root.glob("cassettes/*/*.yaml"):
        text, found = re.subn(r"  origin:.*\n(    .*\n)*", "", path.read_text())
        assert found
        path.write_text(text)
    path = cassette(project).with_name("target.json")
    path.write_text(json.dumps({key: value for key, value in json.loads(path.read_text()).items() if key != "route"}))


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("change", ["port", "path", "header", "variable", "no header", "version"])
def test_record_asks_again_when_another_server_would_answer(project, serve, monkeypatch, change, is_old):
    monkeypatch.setenv("ROUTE", "blue")
    server = serve(adder, versioned("1.0"))
    fields = {"headers": {"x-route": "${ROUTE}"}} if change in ("header", "variable", "no header") else {}
    run(project, server, "--record", **fields)
    if is_old:
        as_first_release(project)
        assert project.pytest("--replay").code == 0
        if change == "variable":  # the old folder holds no value, so it takes that of the first later run
            run(project, server, "--record", **fields)
    if change == "port":
        server = serve(adder, versioned("1.0"))
    elif change == "path":
        fields = {"base_url": server.root + "/other/v1"}
    elif change == "version":
        server.pages = versioned("2.0")
    elif change == "variable":
        monkeypatch.setenv("ROUTE", "green")
    else:
        fields = {"headers": {"x-route": "green"}} if change == "header" else {}
    server.swap(wrong_on(0, 1, 2))
    run(project, server, "--record", "-k", "s0", **fields)
    run(project, server, "--record", **fields)
    assert set(asked(server)) == {1, 2}
    assert set(verdicts(project).values()) == {"fail"}


@pytest.mark.parametrize("is_old", [False, True])
def test_a_new_key_or_another_name_for_loopback_keeps_the_recordings(project, serve, monkeypatch, is_old):
    server = serve(adder, versioned("1.0"))
    headers = {"x-gateway-token": "${TOKEN}"}
    monkeypatch.setenv("TOKEN", "first-0123456789")
    run(project, server, "--record", headers=headers)
    if is_old:
        as_first_release(project)
    monkeypatch.setenv("TOKEN", "second-0123456789")
    url = server.url.replace("127.0.0.1", "localhost")
    assert run(project, server, "--record", headers=headers, base_url=url).code == 0
    assert server.requests == []


@pytest.mark.parametrize("header", ["app", "${TITLE}"])
@pytest.mark.parametrize("has_recorded_since", [False, True])
def test_an_old_target_with_a_plain_header_keeps_its_recordings(
    project, serve, monkeypatch, header, has_recorded_since
):
    monkeypatch.setenv("TITLE", "app")
    server, headers = serve(adder), {"X-Title": header}
    run(project, server, "--record", headers=headers)
    path = cassette(project).with_name("target.json")
    stored = json.loads(path.read_text())
    as_first_release(project)
    if has_recorded_since:  # as d1df112 left the folder
        path.write_text(json.dumps(stored | {"default_origin": {"route": route_without_values(server.url, headers)}}))
    assert project.pytest("--replay").code == 0
    write_sums(project, 4)
    assert run(project, server, "--record", "-k", "s3", headers=headers).code == 0
    assert "4 passed" in project.pytest("--replay").output
    assert run(project, server, "--record", headers=headers).code == 0
    assert server.requests == []
    run(project, server, "--record", headers={"X-Title": "other"})
    assert sorted(asked(server)) == [0, 1, 2, 3]


@pytest.mark.parametrize("is_key_at_first", [False, True])
def test_recordings_outlast_a_change_in_what_counts_as_a_key(project, serve, monkeypatch, is_key_at_first):
    server, headers = serve(adder), {"X-Title": "app", "X-Team": "blue"}
    for is_key in (is_key_at_first, not is_key_at_first):
        monkeypatch.setattr(origin, "is_secret_name", lambda name, is_key=is_key: is_key and name == "X-Team")
        assert run(project, server, "--record", headers=headers).code == 0
    assert server.requests == []
    assert project.pytest("--replay").code == 0


def test_replay_does_not_mix_the_recordings_of_two_addresses(project, serve):
    run(project, serve(adder), "--record")
    run(project, serve(adder), "--record", "-k", "s0")
    outcome = project.pytest("--replay")
    assert "2 failed, 1 passed" in outcome.output
    assert "recorded at another address" in outcome.output


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(("old", "both"), [("1.0", "vLLM 1.0 + vLLM 2.0"), ("", "unknown version + vLLM 2.0")])
def test_a_cassette_never_takes_a_newer_versions_label(project, serve, is_old, old, both):
    server = serve(adder, versioned(old))
    run(project, server, "--record")
    if is_old:
        as_first_release(project)
    server.pages = versioned("2.0")
    run(project, server, "--rerecord", "-k", "s0")
    assert replayed_version(project) == both
    run(project, server, "--rerecord")
    assert replayed_version(project) == "vLLM 2.0"


def test_record_finishes_a_rerecord_that_was_killed(project, serve):
    server = serve(adder)
    project.write("test_loop.py", "def test_loop(tool_loop):\n    tool_loop('Hi', [])\n")
    paths = ("scenarios", "test_loop.py", *server.arguments(), *OFF, "--concurrency", 1)
    project.pytest(*paths, "--record")
    server.swap(lambda seen: process.kill() or adder(seen) if number(seen) == 1 else wrong_on(0)(seen))
    process = project.start(*paths, "--rerecord")
    process.communicate()
    assert "has yet to replace 3 cassettes" in project.pytest("--replay").output
    server.swap(wrong_on(0, 1, 2))
    assert "3 failed, 1 passed" in project.pytest(*paths, "--record").output
    assert set(asked(server)) == {1, 2}
    assert server.requests[-1].prompt == "Hi"
    assert not list(project.root.glob("cassettes/*/unfinished*"))


def test_record_finishes_a_rerecord_that_a_quota_stopped_and_leaves_the_unselected(project, serve):
    server = serve(adder)
    run(project, server, "--record")
    run(project, server.swap(lambda seen: refusal(402, "Pay")), "--rerecord", "-k", "not s2")
    run(project, server.swap(adder), "--record")
    assert asked(server) == [0, 1]


def test_the_order_of_parameters_does_not_matter(project, serve):
    server = serve(wrong_on(1))
    params = ["--param=seed=1", "--param=extra.b=2", "--param=extra.a=3", "--param=top_p=0.5"]
    project.pytest(*server.arguments(), "--record", "--update-baseline", *params)
    server.requests.clear()
    for mode in ("--replay", "--record"):
        assert project.pytest(*server.arguments(), mode, *reversed(params)).code == 0
    assert server.requests == []


def test_the_order_of_a_tools_properties_does_matter(project, serve):
    project.pytest(*serve(adder).arguments(), "--record")
    path = project.root / "scenarios/sums.yaml"
    path.write_text(path.read_text().replace("{a: {type: integer}, b:", "{b: {type: integer}, a:"))
    assert "the order of its keys" in project.pytest("--replay").output


def test_a_control_whose_filler_was_reworded_still_replays(project, serve):
    probe = "scenarios: [{id: s0, prompt: Hi, system: Be brief., probe: system}]"
    project.write("scenarios/sums.yaml", ADD + probe)
    project.pytest(*serve(adder).arguments(), "--record")
    recorded = project.cases()
    word = max(re.findall("[a-z]+", changes.FILLER), key=len)
    path = cassette(project)
    assert word in path.read_text()
    path.write_text(path.read_text().replace(word, f"{word}ish"))
    assert project.pytest("--replay").code == 0
    assert project.cases() == recorded
