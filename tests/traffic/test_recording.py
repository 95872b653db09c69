"""--record, --rerecord and --replay."""

import gzip
import re
import shutil
import socket

import pytest

from support.project import ADD
from support.server import Says, calls, refusal
from support.sums import OFF, adder, asked, cassette, files, number, sums, verdicts, write_sums, wrong_on

LOOP = (
    ADD
    + """scenarios:
  - id: s0
    prompt: What is 0 plus 1?
    expect: {calls: [{name: add, result: 1}]}
    then: [{expect: {calls: []}}]
"""
)


@pytest.fixture
def serve(serve):
    """All of a test's models answer at one address, since a recording belongs to the address that gave it."""
    server = serve(adder)

    def start(model, pages=None):
        server.pages = pages or {}
        return server.swap(model)

    return start


def looper(seen):
    return Says("Done") if seen.results else adder(seen)


def attempts(project):
    return [(attempt["stream"], attempt["repeat"]) for attempt in project.cases()["s0"]["attempts"]]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("provider", ["ollama", "llamacpp"])
def test_replay_gives_the_files_of_the_recording_anywhere_with_no_key_and_no_socket(
    project, serve, monkeypatch, tmp_path_factory, provider
):
    write_sums(project, 3)
    server = serve(wrong_on(1), {"/api/version": {"version": "0.1"}, "/props": {"build_info": "b1"}})
    monkeypatch.setenv("MY_KEY", "key-1234567890")
    target = ("--provider", provider, "--model", "m", "--base-url", server.url, "--api-key-env", "MY_KEY")
    project.pytest(*target, "--record", "--repeat", 2, "--param", "seed=7")
    recorded = files(project.root / "reports"), files(project.root / "cassettes")
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    for folder in ("scenarios", "cassettes"):
        shutil.copytree(folder, elsewhere / folder)
    monkeypatch.chdir(elsewhere)
    monkeypatch.delenv("MY_KEY")
    server.close()
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *arguments, **named: opened.append(arguments))
    for arguments in ([], ["--provider", provider, "--model", "m", "--param", "seed=7"]):
        assert "1 failed, 2 passed" in project.pytest("--replay", *arguments).output
        assert (files(elsewhere / "reports"), files(elsewhere / "cassettes")) == recorded
    assert opened == []


def test_record_asks_only_for_what_it_lacks_and_rerecord_for_everything(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), *OFF, "--record")
    before = cassette(project).read_bytes()
    write_sums(project, 2)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    assert asked(server) == [1]
    assert cassette(project).read_bytes() == before
    project.pytest(*serve(wrong_on(0)).arguments(), *OFF, "--rerecord")
    project.pytest("--replay", "--reports=again")
    assert [case["verdict"] for case in project.results("again")["openai-compatible/m"].values()] == ["fail", "pass"]


def test_a_gzipped_cassette_is_replayed_and_stays_gzipped(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), *OFF, "--record")
    plain = cassette(project)
    plain.with_suffix(".yaml.gz").write_bytes(gzip.compress(plain.read_bytes()))
    both = project.pytest("--replay")
    assert both.code == 1 and "Delete one of the two" in both.output
    plain.unlink()
    assert "1 passed" in project.pytest("--replay").output
    project.pytest(*serve(wrong_on(0)).arguments(), *OFF, "--rerecord")
    assert sorted(files(plain.parent)) == ["s0.yaml.gz", "target.json"]
    assert "1 failed" in project.pytest("--replay").output


@pytest.mark.parametrize(
    ("old", "new", "options", "change"),
    [
        (
            "0 plus 1?",
            "0 plus one?",
            [],
            'messages[0].content was "What is 0 plus 1?" and is now "What is 0 plus one?"',
        ),
        ("two integers", "numbers", [], 'tools[0].function.description was "Add two integers." and is now'),
        ("", "", ["--param", "temperature=0.5"], "temperature was 0 and is now 0.5"),
        ("", "", ["--param", "seed=1"], "seed was absent and is now 1"),
    ],
)
def test_an_edited_request_is_an_error_that_says_what_changed(project, serve, old, new, options, change):
    path = write_sums(project, 1)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record")
    edit(path, old, new)
    run = project.pytest("--replay", *options)
    assert run.code == 1
    assert change in run.output
    assert "with --record" in run.output
    assert "so its results keep the earlier verdicts" in run.output
    project.pytest(*server.arguments(), "--record", *options)
    assert len(server.requests) == 4
    assert project.pytest("--replay").code == 0


def test_an_edited_expectation_is_judged_again(project, serve):
    path = write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    edit(path, "a: 0", "a: 5")
    project.pytest("--replay")
    assert verdicts(project) == {"s0": "fail"}


def test_a_missing_recording_is_an_error_that_names_no_folder_of_this_machine(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    write_sums(project, 2)
    assert project.pytest("--replay").code == 1
    assert project.cases()["s1"]["reason"].startswith("there is no recording at cassettes/openai-compatible-m--")


@pytest.mark.parametrize("status", [401, 429, 503])
def test_an_outage_is_never_stored_and_replaces_nothing(project, serve, status):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    before = files(project.root / "cassettes")
    write_sums(project, 2)
    failing = serve(lambda seen: refusal(status, "no", retry_after=0) if seen.stream else adder(seen))
    assert "2 failed" in project.pytest(*failing.arguments(), "--rerecord").output
    assert files(project.root / "cassettes").items() >= before.items()
    assert not list(project.root.glob("cassettes/*/s1.yaml"))


def test_a_narrower_record_asks_and_loses_nothing(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record", "--repeat", 2)
    before = cassette(project).read_bytes()
    server = serve(adder)
    project.pytest(*server.arguments(), "--record", *OFF)
    assert server.requests == []
    assert cassette(project).read_bytes() == before
    project.pytest("--replay")
    assert attempts(project) == [(False, 1), (False, 2), (True, 1), (True, 2)]
    project.pytest("--replay", "--stream", "on", "--repeat", 1)
    assert attempts(project) == [(True, 1)]
    assert "no recording for 'unstreamed 3, turn 1'" in project.pytest("--replay", "--repeat", 3).output


def test_other_attempts_are_added_to_a_recording_and_replay_plays_the_latest_choice(project, serve):
    write_sums(project, 1)
    server = serve(adder)
    project.pytest(*server.arguments(), "--record", *OFF, "--repeat", 2)
    project.pytest(*server.arguments(), "--record", "--stream", "on")
    assert project.pytest("--replay").code == 0
    assert attempts(project) == [(True, 1)]
    project.pytest(*server.arguments(), "--record", "--repeat", 2)
    assert [seen.stream for seen in server.requests] == [False, False, True, True]


@pytest.mark.parametrize("first", [sums(0), LOOP.replace("result: 1", "result: 2")])
def test_a_changed_later_turn_keeps_the_first_turns_of_both_modes(project, serve, first):
    project.write("scenarios/a.yaml", first)
    project.pytest(*serve(looper).arguments(), "--record")
    project.write("scenarios/a.yaml", LOOP)
    server = serve(looper)
    project.pytest(*server.arguments(), "--record", *OFF)
    assert project.pytest("--replay").code == 0
    assert project.pytest(*server.arguments(), "--record").code == 0
    assert [(seen.stream, seen.results) for seen in server.requests] == [(False, ["1"]), (True, ["1"])]


def test_recordings_of_other_parameters_stay_and_are_not_passed_off_as_new(project, serve):
    write_sums(project, 2)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    run = project.pytest(*server.arguments(), *OFF, "--record", "--param", "seed=1", "-k", "s0")
    assert "its settings have changed, and 1 of its cassettes were not recorded again" in run.output
    assert project.pytest("--replay").code == 1
    assert project.results()["openai-compatible/m (seed=1)"]["s1"]["verdict"] == "error"
    server.requests.clear()
    project.pytest(*server.arguments(), *OFF, "--record")
    assert asked(server) == [0]
    assert project.pytest("--replay").code == 0


def test_a_parameter_that_the_server_refuses_costs_no_recording(project, serve):
    write_sums(project, 1)
    server = serve(lambda seen: refusal(400, "unknown field") if "sed" in seen.body else adder(seen))
    project.pytest(*server.arguments(), "--record")
    before = files(project.root / "cassettes")
    assert project.pytest(*server.arguments(), "--record", "--param", "sed=1").code == 1
    assert files(project.root / "cassettes") == before


def test_one_providers_recordings_do_not_pass_for_anothers(project, serve):
    write_sums(project, 1)
    server = serve(adder)
    for provider in ("vllm", "llamacpp"):
        project.write(f"{provider}.yaml", f"- {{provider: {provider}, model: m, label: x, base_url: '{server.url}'}}")
    project.pytest("--targets=vllm.yaml", "--record")
    for mode in ("--record", "--replay"):
        assert "recordings of the provider vllm, not llamacpp" in project.pytest("--targets=llamacpp.yaml", mode).output
    assert project.pytest("--targets=llamacpp.yaml", "--rerecord").code == 0


def test_one_hosts_recordings_do_not_pass_for_anothers(project, serve):
    write_sums(project, 1)
    server = serve(adder)
    project.pytest(*server.arguments(), *OFF, "--record")
    edit(cassette(project), server.root, "http://other.invalid")
    project.pytest(*server.arguments(), *OFF, "--record")
    assert asked(server) == [0, 0]


def test_awkward_model_names_get_distinct_portable_folders(project, serve):
    write_sums(project, 1)
    models = ["org/Model:7b", "org/model:7b", "org-model-7b", "../up", "模型"]
    server = serve(lambda seen: adder(seen) if seen.body["model"] == models[1] else calls("add", a=9, b=number(seen)))
    project.pytest(*server.arguments()[:4], *(f"--model={model}" for model in models), *OFF, "--record")
    folders = [path.name for path in (project.root / "cassettes").iterdir()]
    assert len(folders) == len(models)
    assert all(re.fullmatch(r"[a-z0-9-]+", name) for name in folders)
    assert "4 failed, 1 passed" in project.pytest("--replay").output
    assert "= 1 passed" in project.pytest("--replay", "--model", models[1]).output


def test_a_checkout_with_crlf_changes_nothing(project, serve):
    write_sums(project, 2)
    server = serve(wrong_on(1))
    project.pytest(*server.arguments(), "--record", "--update-baseline")
    before, count = files(project.root / "reports"), len(server.requests)
    for path in [*project.root.rglob("*.yaml"), *project.root.rglob("*.json")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert project.pytest("--replay", "--update-baseline").code == 0
    assert files(project.root / "reports") == before
    project.pytest(*server.arguments(), "--record")
    assert len(server.requests) == count


def test_an_either_mode_scenario_plays_its_second_mode_only_if_it_fails(project, serve):
    project.write("scenarios/sums.yaml", sums(*range(8), extra="tags: [either-mode], "))
    server = serve(wrong_on(1))
    project.pytest(*server.arguments(), "--record")
    recorded = project.cases()
    modes = {name: [each["stream"] for each in case["attempts"]] for name, case in recorded.items()}
    assert modes.pop("s1") == [False, True]
    assert {tuple(each) for each in modes.values()} == {(False,), (True,)}
    for options in (["--replay"], [*server.swap(adder).arguments(), "--record"]):
        project.pytest(*options)
        assert (project.cases(), server.requests) == (recorded, [])
    project.pytest(*server.arguments(), "--record", "--stream", "both")
    assert sorted(asked(server)) == [0, 2, 3, 4, 5, 6, 7]
    project.pytest("--replay")
    assert {len(case["attempts"]) for case in project.cases().values()} == {2}
