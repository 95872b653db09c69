"""`toolconform run`: pytest under another name."""

import sys
from collections.abc import Sequence

_NEEDS_NO_TARGET = ("-h", "--help", "--version")


def run_pytest(arguments: Sequence[str]) -> int:
    import pytest

    from toolconform.plugin.options import TRIGGERS

    wakers = {*_NEEDS_NO_TARGET, *(f"--{prefix}{name}" for name in TRIGGERS for prefix in ("", "tc-"))}
    if wakers.isdisjoint(word.partition("=")[0] for word in arguments):
        print("toolconform run needs --provider and --model, --targets or --replay.", file=sys.stderr)
        return pytest.ExitCode.USAGE_ERROR
    return int(pytest.main(list(arguments)))
