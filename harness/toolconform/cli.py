"""The `toolconform` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import printable

# A command's module is imported only when it is chosen, to keep start-up short.
COMMANDS = {
    "run": ("run", "run scenarios; takes the same arguments as pytest"),
    "validate": ("validate", "check scenario files without sending anything"),
    "report": ("report", "render the matrix from stored results"),
    "diff": ("diff", "compare two runs or two targets"),
    "explain": ("explain", "shrink a failing request to its cause, and write a bug report"),
    "watch": ("watch", "stand between an agent and its server, and check each turn"),
    "audit": ("audit", "check recordings made by other tools"),
    "standin": ("standin", "build a stand-in model, which tests a server's parser for a model family"),
    "upstream": ("upstream", "serve a scripted provider, to test a gateway from both ends"),
    "import": ("import_", "write scenarios from your own tools"),
}


def _version() -> str:
    from importlib.metadata import version

    return f"toolconform {version('toolconform')}"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["run"]:
        from toolconform.commands.run import run_pytest

        return run_pytest(words[1:])
    parser = argparse.ArgumentParser(prog="toolconform", description="Tool-calling conformance tests.")
    parser.add_argument("--version", action="version", version=_version() if "--version" in words else "")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"toolconform.commands.{module_name}")
            module.configure(subparser)
            subparser.set_defaults(main=module.main)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.main(arguments))
    except ToolconformError as error:
        print(printable(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; the interpreter's last flush must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
