import re
from pathlib import Path

from toolconform.findings import KINDS
from toolconform.wire.endings import FEW_TOKENS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")


def test_the_page_has_each_code_as_the_code_defines_it():
    rows = re.findall(r"(?m)^\| `([a-z0-9-]+)` \| ([^|]+) \| ([^|]+) \| [^|]+ \| [^|]+ \|$", PAGE)
    assert rows == [(code, kind.meaning, f"{kind.blame}, {kind.severity}") for code, kind in KINDS.items()]


def test_the_page_has_the_threshold_for_empty_replies():
    assert f"more than {FEW_TOKENS} of its output tokens" in PAGE


def test_every_code_is_raised_somewhere():
    modules = (path for path in (ROOT / "harness").rglob("*.py") if path.name != "findings.py")
    source = "".join(path.read_text(encoding="utf-8") for path in modules)
    assert [code for code in KINDS if f'"{code}"' not in source] == []
