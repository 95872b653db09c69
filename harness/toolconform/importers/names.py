"""Gives tools names that every provider takes."""

import hashlib
import re
import unicodedata
from collections.abc import Container, Sequence

from msgspec.structs import replace

from toolconform.core.conversation import Tool

MAX_LENGTH = 64

# OpenAI's alphabet and length, with Gemini's rule for the first character.
_LEGAL = re.compile(rf"[A-Za-z_][A-Za-z0-9_-]{{0,{MAX_LENGTH - 1}}}")


def with_legal_names(tools: Sequence[Tool]) -> list[Tool]:
    """Return the tools in order, each under a legal name of its own. A tool whose name is legal already keeps it."""
    unclaimed = {tool.name for tool in tools if _LEGAL.fullmatch(tool.name)}
    taken = set(unclaimed)
    named = []
    for tool in tools:
        if tool.name in unclaimed:
            unclaimed.remove(tool.name)
            named.append(tool)
        else:
            name = unused_name(legal_name(tool.name), taken)
            taken.add(name)
            named.append(replace(tool, name=name, original_name=tool.name))
    return named


def unused_name(wanted: str, taken: Container[str]) -> str:
    """Return `wanted`, or if that is taken the first of `wanted_2`, `wanted_3` and so on that is not."""
    name, number = wanted, 1
    while name in taken:
        number += 1
        suffix = f"_{number}"
        name = wanted[: MAX_LENGTH - len(suffix)] + suffix
    return name


def legal_name(original: str) -> str:
    """Return the legal name that is closest to this one."""
    if _LEGAL.fullmatch(original):
        return original
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", original) if not unicodedata.combining(c))
    name = "_".join(re.findall(r"[A-Za-z0-9_-]+", unaccented)) or "tool"
    if not _LEGAL.match(name):
        name = f"_{name}"
    if len(name) > MAX_LENGTH:
        # A digest keeps long names apart whatever their order in the source.
        digest = hashlib.sha256(original.encode("utf-8", "backslashreplace")).hexdigest()[:8]
        name = f"{name[: MAX_LENGTH - 9]}_{digest}"
    return name
