import runpy
from pathlib import Path

from toolconform.core.codes import Code
from toolconform.wire.checks.endings import FEW_TOKENS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")


def test_the_page_is_current():
    updated = runpy.run_path(str(ROOT / "scripts" / "findings_page.py"))["updated"]
    assert updated(PAGE) == PAGE, "run: python scripts/findings_page.py"
    assert [code for code in Code if f"| `{code}`" not in PAGE] == []


def test_the_page_has_the_threshold_for_empty_replies():
    assert f"more than {FEW_TOKENS} of its output tokens" in PAGE


def test_every_code_is_raised_somewhere():
    modules = (path for path in (ROOT / "harness").rglob("*.py") if path.name not in ("codes.py", "findings.py"))
    source = "".join(path.read_text(encoding="utf-8") for path in modules)
    assert [code for code in Code if f"Code.{code.name}" not in source] == []
