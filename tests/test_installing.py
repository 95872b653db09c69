"""The package as users get it: installed outside the checkout, and run from an empty folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.server import Says
from toolconform.scenario.discovery import scenario_files
from toolconform.scenario.load import load_file

CHECKOUT = Path(__file__).parents[1]


def run(*command, **options):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "PYTHONPATH"))}
    environment.pop("GITHUB_STEP_SUMMARY", None)
    return subprocess.run(command, capture_output=True, text=True, env=environment | options.pop("env", {}), **options)


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder, check=True)
    return folder / "bin"


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT, check=True)  # by way of the sdist
    return next(folder.glob("*.whl"))


def git_url(folder):
    """The last commit, less the published recordings and results, which would take longer to clone than all else."""
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this is not a git checkout")
    run("git", "clone", "--shared", "--no-checkout", CHECKOUT, folder, check=True)
    git = "git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"
    run(*git, "read-tree", "HEAD", check=True)
    run(*git, "rm", "-rqf", "--cached", "cassettes", "reports", check=True)
    run(*git, "commit", "--no-verify", "-m", "Leave out the published data", check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_live_command_runs_the_bundled_suite(source, scripts, project, serve, tmp_path_factory):
    pip = sys.executable, "-m", "pip", "--python", scripts / "python"
    run(*pip, "uninstall", "-y", "toolconform")
    requirement = source(tmp_path_factory.mktemp("dist"))
    run(*pip, "install", "--no-compile", "-c", CHECKOUT / "constraints.txt", requirement, check=True)
    server = serve(lambda seen: Says("Hello there."))
    command = [scripts / "pytest", "--provider", "ollama", "--model", "qwen3"]
    outcome = run(*command, cwd=project.root, env={"OLLAMA_HOST": server.root})
    assert outcome.returncode == 1, outcome.stdout + outcome.stderr
    cases = project.results()["ollama/qwen3"]
    assert set(cases) == {each.id for file in scenario_files(CHECKOUT / "scenarios") for each in load_file(file)}
    assert (cases["small-talk"]["verdict"], cases["add"]["verdict"]) == ("pass", "fail")
    assert "error" not in {case["verdict"] for case in cases.values()}
    assert "<html" in (project.root / "reports/index.html").read_text("utf-8")
    assert run(scripts / "toolconform", "validate", cwd=project.root).returncode == 0
