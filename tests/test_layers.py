import ast
from pathlib import Path

import toolconform

PACKAGE = Path(toolconform.__file__).parent
ORDER = [
    "core",
    "formats",
    "scenario",
    "wire",
    "targets",
    "serving",
    "results",
    "judge",
    "standin",
    "gateway",
    "traffic",
    "report",
    "audit",
    "watch",
    "importers",
    "explain",
    "plugin",
]
ORDER += ["commands", "cli", "__main__", "__init__"]


def rank(part):
    return ORDER.index(part) if part in ORDER else -1


def test_each_part_imports_only_from_earlier_ones():
    imports = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), f"{node.module}.{name.name}".split(".")[1])
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("toolconform")
        for name in node.names
    }
    assert ("judge", "wire") in imports
    assert [(part, other) for part, other in imports if rank(other) > rank(part)] == []
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(ORDER)
