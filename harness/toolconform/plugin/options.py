"""The command-line options. Each is `--tc-NAME` always, and `--NAME` when nobody else has taken that."""

import argparse
import os
import re
from typing import Any

import pytest

# The plain names that were typed and belong to someone else, with the value that followed each.
TAKEN = pytest.StashKey[dict[str, str]]()

# Any of these starts a run.
TRIGGERS = ("provider", "targets", "replay")


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError("takes a whole number above 0")
    return int(text)


def _share(text: str) -> float:
    number = re.fullmatch(r"(\d*\.?\d+)(%?)", text)
    if not number or (share := float(number[1]) / (100 if number[2] else 1)) > 1:
        raise argparse.ArgumentTypeError("takes a share such as 0.9 or 90%")
    return share


def _shard(text: str) -> tuple[int, int]:
    parts = re.fullmatch(r"(\d+)/(\d+)", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise argparse.ArgumentTypeError("takes I/N, such as 1/4")
    return int(parts[1]), int(parts[2])


_FLAG = {"action": "store_true"}
_OPTIONS: dict[str, dict[str, Any]] = {
    "provider": {"metavar": "NAME", "help": "a preset such as ollama or openai, or openai-compatible"},
    "model": {"metavar": "NAME", "action": "append", "help": "a model of that provider; may be given many times"},
    "targets": {"metavar": "FILE", "help": "a YAML file of targets"},
    "base-url": {"metavar": "URL", "help": "the server's address, in place of the preset's"},
    "dialect": {
        "metavar": "NAME",
        "help": "a wire format of the provider; may be given many times",
        "action": "append",
    },
    "api-key-env": {"metavar": "NAME", "help": "the environment variable that holds the key"},
    "param": {"metavar": "KEY=VALUE", "action": "append", "help": "a request parameter; null removes a default"},
    "stream": {"choices": ("both", "on", "off"), "help": "which modes to play (default: as each scenario needs)"},
    "repeat": {"metavar": "N", "type": _positive, "help": "play each mode N times"},
    "concurrency": {"metavar": "N", "type": _positive, "help": "requests in flight for each server"},
    "timeout": {"metavar": "SECONDS", "type": float, "help": "how long a server may be silent"},
    "dry-run": _FLAG | {"help": "estimate the requests, tokens and cost, and ask nothing"},
    "max-requests": {"metavar": "N", "type": _positive, "help": "stop after N requests; --record resumes"},
    "record": _FLAG | {"help": "ask only for what has no valid recording, and record it"},
    "rerecord": _FLAG | {"help": "ask for everything again, and record it"},
    "replay": _FLAG | {"help": "use recordings only: no network, no keys"},
    "prune": _FLAG | {"help": "delete the recordings of scenarios that no longer exist"},
    "cassettes": {"metavar": "DIR", "help": "where recordings are kept (default: cassettes)"},
    "reports": {"metavar": "DIR", "help": "where results and the matrix go (default: reports)"},
    "update-baseline": _FLAG | {"help": "accept this run's failures as known"},
    "min-pass-rate": {"metavar": "SHARE", "type": _share, "help": "fail only if a target passes less than this"},
    "standin": {"metavar": "DIR", "help": "the model is the stand-in in this folder, and writes the expected replies"},
    "upstream": {
        "metavar": "URL",
        "help": "the server is a gateway, and its route leads to `toolconform upstream` here",
    },
    "generate": {"metavar": "N", "type": _positive, "help": "add N random cases for a stand-in, and shrink failures"},
    "fail-on": {
        "metavar": "WHAT",
        "action": "append",
        "help": "fail only on errors with this blame, such as server; also on findings with these codes",
    },
    "bundled": _FLAG | {"help": "run the bundled suite in place of ./scenarios"},
    "shard": {"metavar": "I/N", "type": _shard, "help": "run the I-th of N equal parts"},
}


def _dest(name: str) -> str:
    return "tc_" + name.replace("-", "_")


def add_prefixed(parser: pytest.Parser) -> None:
    """Add every option under its `--tc-` name."""
    group = parser.getgroup("toolconform", "tool-calling conformance (each option also works without 'tc-')")
    for name, settings in _OPTIONS.items():
        group.addoption(f"--tc-{name}", dest=_dest(name), **settings)


def plain_help() -> str:
    """Return the help text of `toolconform run`."""
    parser = argparse.ArgumentParser(
        prog="toolconform run",
        usage="%(prog)s [PATH ...] [OPTION ...]",
        description="With no path, it runs ./scenarios, or else the bundled suite.",
        epilog="Every pytest option works too, such as -k, -m and -x.",
    )
    for name, settings in _OPTIONS.items():
        parser.add_argument(f"--{name}", **settings)
    return parser.format_help()


def add_plain(parser: pytest.Parser, arguments: list[str]) -> dict[str, str]:
    """Add the plain names that were typed and are free. Return the others, each with the value typed after it."""
    typed = {}
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        name, equals, value = word.partition("=")
        if name.startswith("--") and name[2:] in _OPTIONS:
            typed[name[2:]] = value if equals else following
    if not typed:
        return {}
    unknown = {word.partition("=")[0] for word in parser.parse_known_and_unknown_args(arguments)[1]}
    for name in [name for name in typed if f"--{name}" in unknown]:
        settings = _OPTIONS[name] | {"help": argparse.SUPPRESS}
        parser.getgroup("toolconform").addoption(f"--{name}", dest=_dest(name), **settings)
        del typed[name]
    return typed


def value(config: pytest.Config, name: str) -> Any:
    """Return the value of an option, under whichever spelling it was given."""
    return config.getoption(_dest(name))


def is_active(config: pytest.Config) -> bool:
    """Return whether the command line asks for a toolconform run."""
    return any(value(config, name) not in (None, False) for name in TRIGGERS)


def refuse_strays(config: pytest.Config) -> None:
    """Raise UsageError if one of our options was given without any target."""
    if stray := next((name for name in _OPTIONS if value(config, name)), None):
        taken = " (as --tc-provider: --provider is taken here)" if "provider" in config.stash.get(TAKEN, {}) else ""
        raise pytest.UsageError(f"toolconform: --{stray} needs --provider{taken}, --targets or --replay.")


def settle_taken(config: pytest.Config) -> None:
    """Share or refuse each typed option whose plain name belongs to another plugin, so that none is lost."""
    for name, typed in config.stash.get(TAKEN, {}).items():
        if value(config, name) or name == "timeout":  # pytest-timeout's, and meant for it
            continue
        if name == "base-url":
            if value(config, "provider"):
                setattr(config.option, _dest(name), typed)
        else:
            raise pytest.UsageError(f"toolconform: --{name} belongs to another plugin here. Use --tc-{name}.")


def with_paths_joined(arguments: list[str], taken: dict[str, str]) -> list[str]:
    """Return the arguments with `--model FILE` as `--model=FILE`, which pytest does not take for a path."""
    joined: list[str] = []
    for word in arguments:
        previous = joined[-1] if joined else ""
        name = previous.removeprefix("--").removeprefix("tc-")
        ours = previous.startswith("--") and name in _OPTIONS and previous[2:] not in taken
        if ours and _OPTIONS[name].get("action") != "store_true" and os.path.exists(word.partition("::")[0]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
