import pytest

from support.project import ADD_ONCE
from support.server import Says, calls
from toolconform.cli import main

TEST = 'def test_greeting(tool_loop):\n    tool_loop("Greet me.", []).expect(text="%s")\n'


def model(seen):
    return calls("add", a=11, b=23) if seen.tools else Says("Hello")


@pytest.mark.parametrize("own_suite", [True, False])
def test_replay_with_no_path_judges_recorded_python_tests_again(project, serve, own_suite):
    if own_suite:
        project.write("scenarios/add.yaml", ADD_ONCE)
    project.write("checks/test_greeting.py", TEST % "Hello")
    assert project.pytest("checks", *serve(model).arguments(), "--record").code == 0
    project.write("checks/test_greeting.py", TEST % "Goodbye")
    outcome = project.spawn("--replay", "-k", "greeting")
    assert "1 failed" in outcome.output
    assert project.cases()["checks/test_greeting.py::test_greeting"]["verdict"] == "fail"


def test_it_says_what_the_baseline_took_and_what_earlier_runs_gave(project, serve):
    project.write("scenarios/add.yaml", ADD_ONCE)
    server = serve(model)
    first = project.pytest(*server.arguments(), "--update-baseline").output
    assert "now known in reports/baseline.json: add." in first
    assert "Earlier runs" not in first
    assert "now known" not in project.pytest(*server.arguments(), "--update-baseline").output
    assert "Earlier runs gave 1 of the cases" in project.pytest(*server.arguments("other")).output


def test_run_has_a_help_of_its_own(capsys):
    assert main(["run", "--help"]) == 0
    text = capsys.readouterr().out
    assert "--provider NAME" in text
    assert "--tc-" not in text
