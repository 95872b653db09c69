"""Implements `toolconform import KIND SOURCE --out FILE`."""

import argparse
import gc
import re
import shlex
import sys
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from toolconform.core.errors import ToolconformError, did_you_mean
from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.importers import scenarios, tool_arrays
from toolconform.importers.comparison import differences
from toolconform.importers.names import with_legal_names
from toolconform.importers.output import WRITTEN_BY, check_destination, write_scenarios
from toolconform.importers.private_values import new_redaction
from toolconform.importers.source import Found, Notes, one_of_each_kind


class Kind(NamedTuple):
    module: str  # in `importers`
    source: str  # what the usage line calls its source
    summary: str
    lists_tools: bool = True  # its source is a set of tools, from which --only can pick


KINDS = {
    "python": Kind("python", "MODULE[:NAME]", "Python functions, and LangChain, pydantic-ai and openai-agents tools"),
    "mcp": Kind("mcp", "SERVER", "an MCP server: its command, its URL, or a saved tools/list reply"),
    "openapi": Kind("openapi", "FILE", "the operations of an OpenAPI 3 or Swagger 2.0 document"),
    "spec": Kind("spec", "FILE", "Easy LLM Tools specs, with their examples"),
    "json": Kind("tool_arrays", "FILE", "a tools array or a whole request, in any dialect"),
    "logs": Kind(
        "logs", "FILE", "real conversations: JSON Lines, spans, pydantic-ai messages, cassettes or HAR", False
    ),
    "bfcl": Kind("bfcl", "FILE", "a question file of the Berkeley Function Calling Leaderboard", False),
}
_MOST_DIFFERENCES_SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", required=True, metavar="KIND")
    for name, kind in KINDS.items():
        options = kinds.add_parser(name, help=kind.summary, description=f"Write scenarios from {kind.summary}.")
        options.set_defaults(only=[], tools=[])
        options.add_argument("sources", nargs=1 if name == "bfcl" else "+", metavar=kind.source)
        options.add_argument("--out", required=True, type=Path, metavar="FILE", help="the scenario file to write")
        existing = options.add_mutually_exclusive_group()
        existing.add_argument("--force", action="store_true", help="replace it if it exists")
        check = "write nothing, and exit with 1 if the file no longer matches its source"
        existing.add_argument("--check", action="store_true", help=check)
        if kind.lists_tools:
            only = "take only the tools with this name, in which * stands for anything; may be repeated"
            options.add_argument("--only", action="append", default=[], metavar="NAME", help=only)
        if name == "logs":
            tools = "the tools of a log that lists none: a tools array, or a file that `import` wrote; may be repeated"
            options.add_argument("--tools", action="append", default=[], metavar="FILE", help=tools)
        if name == "mcp":
            options.add_argument("--timeout", type=_seconds, default=30, metavar="SECONDS", help="default: 30")
            options.add_argument("--api-key-env", metavar="VARIABLE", help="holds the bearer token for a URL")


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not float(text):
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def main(arguments: argparse.Namespace) -> int:
    # An import makes many objects that all stay, so frequent searches for garbage among them are wasted.
    gc.set_threshold(100_000)
    out: Path = arguments.out
    inputs = [*arguments.sources, *arguments.tools]
    check_destination(out, () if arguments.check else inputs, force=arguments.force or arguments.check)
    notes: Notes = []
    try:
        document = _document(arguments, notes)
    finally:
        notes = [one_line(note) for note in new_redaction().scrub(list(dict.fromkeys(notes)))]
        for note in one_of_each_kind(notes):
            print(note, file=sys.stderr)
    if not document["scenarios"]:
        raise ToolconformError("Nothing was written: the source has nothing to import.")
    document = {"description": "\n".join([f"{WRITTEN_BY} {arguments.kind}`.", *notes]), **document}
    if arguments.check:
        return _check(document, out, arguments.only)
    write_scenarios(document, out, force=arguments.force)
    print(one_line(f"Wrote {_contents(document)} to {out}."))
    print(one_line(f"Run them with: pytest {shlex.quote(str(out))} --provider NAME --model NAME"))
    return 0


def _check(document: dict[str, Any], out: Path, only: list[str]) -> int:
    found = differences(document, out, only)
    if not found:
        print(one_line(f"{out} matches its source."))
        return 0
    print(one_line(f"{out} no longer matches its source:"))
    for sentence in found[:_MOST_DIFFERENCES_SHOWN]:
        print(f"  {one_line(sentence)}")
    if len(found) > _MOST_DIFFERENCES_SHOWN:
        print(f"  … and {len(found) - _MOST_DIFFERENCES_SHOWN} more")
    print("Edit it, or write it again with --force in place of --check.")
    return 1


def _document(arguments: argparse.Namespace, notes: Notes) -> dict[str, Any]:
    importer = import_module(f"toolconform.importers.{KINDS[arguments.kind].module}")
    prefix = re.sub(r"[^\w.-]+", "-", arguments.out.stem)[:64]
    if arguments.kind == "logs":
        tools = [item.tool for source in arguments.tools for item in tool_arrays.find_tools(source, notes)]
        return dict(importer.scenario_document(arguments.sources, prefix, notes, tools))
    if arguments.kind == "bfcl":
        return dict(importer.scenario_document(Path(arguments.sources[0]), notes))
    if arguments.kind == "mcp":
        found = importer.find_tools(arguments.sources, notes, timeout=arguments.timeout, key_env=arguments.api_key_env)
    else:
        found = [item for source in arguments.sources for item in importer.find_tools(source, notes)]
    document = scenarios.scenario_document(_picked(found, arguments.only), prefix, notes)
    if arguments.kind == "json" and arguments.only:
        notes.append("Left out any messages and system prompt, since --only picks tools.")
    elif arguments.kind == "json" and document["tools"]:
        document["scenarios"] += importer.request_scenarios(arguments.sources, prefix, notes)
    return document


def _picked(found: list[Found], patterns: list[str]) -> list[Found]:
    """Return the tools that match a pattern, by their name at the source or by their legal one."""
    if not patterns:
        return found
    tools = with_legal_names([item.tool for item in found])
    picked = set()
    for pattern in patterns:
        matching = {
            index
            for index, tool in enumerate(tools)
            if fnmatchcase(tool.name, pattern) or fnmatchcase(tool.original_name or tool.name, pattern)
        }
        if not matching:
            raise ToolconformError(f"No tool matches '{pattern}'.{did_you_mean(pattern, (t.name for t in tools))}")
        picked |= matching
    return [found[index] for index in sorted(picked)]


def _contents(document: dict[str, Any]) -> str:
    written = count(len(document["scenarios"]), "scenario")
    if "tools" not in document:
        return written
    tools = {id(tool): tool for listed in (document["tools"], *document.get("x-tools", ())) for tool in listed}
    renamed = sum("original_name" in tool for tool in tools.values())
    return f"{written} for {count(len(tools), 'tool')}" + (f" ({renamed} renamed)" if renamed else "")
