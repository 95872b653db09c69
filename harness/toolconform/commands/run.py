"""`toolconform run`: pytest under another name."""

import sys
from collections.abc import Sequence


def run_pytest(arguments: Sequence[str]) -> int:
    """Run pytest with these arguments, and return its exit code."""
    import pytest

    from toolconform.plugin.options import TRIGGERS, plain_help

    names = {word.partition("=")[0] for word in arguments}
    if names & {"-h", "--help"}:
        print(plain_help(), end="")
        return pytest.ExitCode.OK
    if names.isdisjoint(f"--{prefix}{name}" for name in TRIGGERS for prefix in ("", "tc-")):
        print("toolconform run needs --provider and --model, --targets or --replay.", file=sys.stderr)
        return pytest.ExitCode.USAGE_ERROR
    return int(pytest.main(list(arguments)))
