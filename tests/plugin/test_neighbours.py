"""The plugin beside other people's projects, options and plugins."""

import json
import re

import pytest

from support.server import Says
from support.sums import OFF, adder, asked, sums, verdicts, write_sums
from toolconform.cli import main

OWN_OPTIONS = """
def pytest_addoption(parser):
    parser.addoption("--model")
    parser.addoption("--provider")
"""


def test_dormant_it_collects_writes_and_imports_nothing(project):
    write_sums(project, 1)
    project.write("conftest.py", OWN_OPTIONS)
    project.write(
        "test_own.py",
        """
        import sys

        def test_own(request, base_url, record_mode):
            assert (request.config.option.model, request.config.option.provider) == ("big", "ollama")
            assert (base_url, record_mode) == ("http://site.invalid", "once")
            ours = {name for name in sys.modules if name.startswith("toolconform")}
            assert ours == {"toolconform", "toolconform.plugin", "toolconform.plugin.options"}
        """,
    )
    theirs = "--model big --provider ollama --base-url http://site.invalid --record-mode once -p no:cacheprovider"
    run = project.spawn(*theirs.split(), PYTHONDONTWRITEBYTECODE="1", PYTEST_ADDOPTS="")
    assert run.code == 0, run.output
    assert "1 passed" in run.output
    assert {path.name for path in project.root.iterdir()} == {"scenarios", "conftest.py", "test_own.py"}


def test_prefixed_options_work_where_the_plain_ones_are_taken(project, serve):
    write_sums(project, 1)
    project.write("conftest.py", OWN_OPTIONS)
    server = serve(adder)
    ours = [word.replace("--", "--tc-") for word in server.arguments()]
    assert project.pytest(*ours, "--model", "theirs").code == 0
    assert {seen.body["model"] for seen in server.requests} == {"m"}
    assert "as --tc-provider" in project.pytest(*server.arguments()).output
    assert "Use --tc-model" in project.pytest(*ours[:4], "--model", "m").output


def test_it_shares_base_url_with_pytest_base_url_and_runs_beside_pytest_recording(project, serve):
    write_sums(project, 1)
    server = serve(adder)
    plugins = ("-p", "pytest_base_url.plugin", "-p", "pytest_recording.plugin")
    assert project.pytest(*plugins, *server.arguments(), *OFF, "--record").code == 0
    assert asked(server) == [0]


@pytest.mark.parametrize("option", ["--model", "--tc-model"])
def test_a_model_that_is_a_file_keeps_rootdir_and_configuration(project, serve, tmp_path_factory, option):
    model = tmp_path_factory.mktemp("model") / "file.gguf"
    model.touch()
    model.with_name("pytest.ini").write_text("[pytest]\n")
    write_sums(project, 2)
    project.write("pytest.ini", "[pytest]\naddopts = -k s1\n")
    project.write("conftest.py", "def pytest_addoption(parser): parser.addoption('--mine', action='store_true')")
    server = serve(adder)
    run = project.pytest(*server.arguments()[:4], option, model, *OFF, "--mine")
    assert run.code == 0
    assert f"rootdir: {project.root}\n" in run.output
    assert asked(server) == [1]
    assert server.requests[0].body["model"] == str(model)


def test_a_restarted_run_prints_once_and_keeps_its_exit_code(project, serve):
    write_sums(project, 1)
    target = {"provider": "openai-compatible", "model": "m", "base_url": serve(lambda seen: Says("No")).url}
    project.write("targets.yaml", json.dumps([target]))
    run = project.spawn("--targets", "targets.yaml", *OFF)
    assert run.code == 1
    assert run.output.count("test session starts") == run.output.count("Report:") == 1
    assert re.search(r"= 1 failed in [^\n]* =+\n$", run.output)
    assert "warning" not in run.output.lower()


def test_an_empty_folder_gets_the_bundled_suite_and_last_failed_works_there(project, serve):
    server = serve(lambda seen: Says("Hello"))
    first = project.pytest(*server.arguments(), *OFF, "-m", "smoke")
    assert "the bundled suite" in first.output
    failed = {name for name, verdict in verdicts(project).items() if verdict == "fail"}
    assert 0 < len(failed) < len(verdicts(project))
    assert all("file" not in case for case in project.cases().values())
    again = project.pytest(*server.arguments(), "--lf", "--collect-only", "-q")
    assert set(re.findall(r"^scenarios/\S+::(\S+)\[", again.output, re.MULTILINE)) == failed


def test_with_no_path_the_projects_own_tests_stay_out_and_the_header_is_true(project, serve):
    write_sums(project, 1)
    project.write("pytest.ini", "[pytest]\ntestpaths = tests\n")
    project.write("tests/test_own.py", "def test_own(): assert False")
    recorded = project.pytest(*serve(adder).arguments(), "--record")
    assert "toolconform: asking openai-compatible/m for what cassettes lacks; ./scenarios\n" in recorded.output
    replayed = project.pytest("--replay")
    assert recorded.code == replayed.code == 0
    assert "toolconform: replaying openai-compatible/m from cassettes; ./scenarios\n" in replayed.output


def test_a_named_folder_runs_its_scenarios_and_tests_and_passes_other_yaml_by(project, serve):
    project.write("mine/a.yml", sums(0))
    project.write("mine/test_beside.py", "def test_beside(): pass")
    project.write("compose.yaml", "services: {}")
    server = serve(adder)
    for _ in range(2):
        assert "2 passed" in project.pytest(".", *server.arguments(), "--record").output


def test_toolconform_run_is_the_same_run(project, serve, monkeypatch, capsys):
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p toolconform.plugin")
    write_sums(project, 2)
    server = serve(adder)
    assert main(["run", *server.arguments(), "-k", "s1"]) == 0
    assert verdicts(project) == {"s1": "pass"}
    assert main(["run"]) == 4
    assert "needs --provider and --model" in capsys.readouterr().err
