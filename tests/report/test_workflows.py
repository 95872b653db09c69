import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="there is no actionlint on PATH")
@pytest.mark.parametrize("folder", [".github/workflows", "docs/workflows"])
def test_workflows_pass_actionlint(folder):
    workflows = list((ROOT / folder).glob("*.yml"))
    assert workflows
    linted = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
