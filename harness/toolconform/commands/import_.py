"""`toolconform import KIND SOURCE --out FILE`."""

import argparse
import os
import re
import shlex
import sys
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from typing import Any

from toolconform.core.errors import InputError, ToolconformError, did_you_mean
from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.importers import scenarios
from toolconform.importers.names import with_legal_names
from toolconform.importers.output import check_destination, write_scenarios
from toolconform.importers.source import Found, Notes

# For each kind: its module, what its source looks like, and its help.
KINDS = {
    "python": ("python", "MODULE[:NAME]", "Python functions and LangChain tools"),
    "mcp": ("mcp", "SERVER", "an MCP server: its command, its URL, or a saved tools/list reply"),
    "openapi": ("openapi", "FILE", "the operations of an OpenAPI 3 document"),
    "spec": ("spec", "FILE", "Easy LLM Tools specs, with their examples"),
    "json": ("tool_arrays", "FILE", "a tools array in any dialect"),
    "bfcl": ("bfcl", "FILE", "a question file of the Berkeley Function Calling Leaderboard"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", required=True, metavar="KIND")
    for kind, (_, source, summary) in KINDS.items():
        options = kinds.add_parser(kind, help=summary, description=f"Write scenarios from {summary}.")
        options.add_argument("sources", nargs=1 if kind == "bfcl" else "+", metavar=source)
        options.add_argument("--out", required=True, type=Path, metavar="FILE", help="the scenario file to write")
        options.add_argument("--force", action="store_true", help="replace it if it exists")
        if kind != "bfcl":
            only = "take only the tools with this name, in which * stands for anything; may be repeated"
            options.add_argument("--only", action="append", default=[], metavar="NAME", help=only)
        if kind == "mcp":
            options.add_argument("--timeout", type=_seconds, default=30, metavar="SECONDS", help="default: 30")
            options.add_argument("--api-key-env", metavar="VARIABLE", help="holds the bearer token for a URL")


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not float(text):
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def main(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    check_destination(out, force=arguments.force)
    if any(os.path.realpath(source) == os.path.realpath(out) for source in arguments.sources):
        raise InputError(out, None, "this is the source. Write the scenarios to another file.")
    notes: Notes = []
    try:
        document = _document(arguments, notes)
    finally:
        notes = [one_line(note) for note in notes]
        for note in notes:
            print(note, file=sys.stderr)
    if not document["scenarios"]:
        raise ToolconformError("Nothing was written: the source has nothing to import.")
    description = "\n".join([f"Written by `toolconform import {arguments.kind}`.", *notes])
    write_scenarios({"description": description, **document}, out, force=arguments.force)
    print(one_line(f"Wrote {_contents(document)} to {out}."))
    print(one_line(f"Run them with: pytest {shlex.quote(str(out))} --provider NAME --model NAME"))
    return 0


def _document(arguments: argparse.Namespace, notes: Notes) -> dict[str, Any]:
    importer = import_module(f"toolconform.importers.{KINDS[arguments.kind][0]}")
    if arguments.kind == "bfcl":
        return dict(importer.scenario_document(Path(arguments.sources[0]), notes))
    if arguments.kind == "mcp":
        found = importer.find_tools(arguments.sources, notes, timeout=arguments.timeout, key_env=arguments.api_key_env)
    else:
        found = [item for source in arguments.sources for item in importer.find_tools(source, notes)]
    prefix = re.sub(r"[^\w.-]+", "-", arguments.out.stem)[:64]
    return scenarios.scenario_document(_picked(found, arguments.only), prefix, notes)


def _picked(found: list[Found], patterns: list[str]) -> list[Found]:
    """By the name at the source or the legal one."""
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
    renamed = sum("original_name" in tool for tool in document["tools"])
    return f"{written} for {count(len(document['tools']), 'tool')}" + (f" ({renamed} renamed)" if renamed else "")
