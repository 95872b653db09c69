r"""Searches with the regular expressions of `$regex` and of schemas, on the `regex` engine and within a time limit.

The documented syntax differs from that engine's in a few places, so each expression is translated first. Untranslated,
`^a$` is found in "a\n", a schema's `\d` takes "٣", `/{e}` is found in "/x", and `/users/{id}` is refused.

The validator's own engine needs no translation, but cannot be trusted. When it gives up, it reports a plain mismatch:
`.*(?<!not )refunded` is not found behind a line of 1,200 characters. Nor has it a time limit: the time for `(?=.*x)a`
grows with the square of the text's length.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from toolconform.core.errors import ToolconformError

if TYPE_CHECKING:
    from regex import Match, Pattern

SEARCH_SECONDS = 2
MAX_EXPANDED_SIZE = 200_000  # the engine writes out `x{n}` n times

_SURROGATE = re.compile("[\ud800-\udfff]")
_HYPHEN_AFTER_CLASS = re.compile(r"(\\[wdsWDS])-|\\.")
_ESCAPE = r"\\(?:[pPxu]\{[^}]*\}|k<\w+>|c[A-Za-z]|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|.)"
_COUNT = r"\{(?:(?P<least>\d+),?\d*|,\d+)\}"
_POSIX_CLASS = r"\[:(?P<negation>\^?)(?P<posix>[a-z]+):\]"

_OUTSIDE_SETS = {
    # The engine's `$` also matches before a last newline. `^` can follow a newline only under (?m).
    "$": r"(?:\Z|(?=\n^))",
    r"\z": r"\Z",
    r"\Z": r"(?=\n*\Z)",
    "{": r"\{",  # the engine would read `{e}` as a request for fuzzy matching
    "[^]": r"[\s\S]",
    "[]": "(?!)",
}


class _Syntax(NamedTuple):
    """What differs between the expressions of `$regex` and those of schemas."""

    set_form: str  # finds one set of characters
    outside_sets: dict[str, str]
    escapes: dict[str, str]
    plain_in_sets: tuple[str, ...]  # characters that the engine could read as set operators


_ESCAPES = {r"\e": r"\x1b", r"\h": "[0-9A-Fa-f]", r"\H": "[^0-9A-Fa-f]"}
_PERL = _Syntax(
    r"(?P<set>\[\^?\]?(?:\\.|(?&set)|[^\]\\])*\])", _OUTSIDE_SETS | {r"\<": r"\m", r"\>": r"\M"}, _ESCAPES, ("[", "|")
)
# JSON Schema uses JavaScript's syntax, in which sets do not nest, \d and \w hold only ASCII, and \< is a plain <.
_JAVASCRIPT = _Syntax(
    r"(?P<set>\[(?:\\.|\[:\^?[a-z]+:\]|[^\]\\])*\])",
    _OUTSIDE_SETS,
    _ESCAPES | {r"\d": "[0-9]", r"\D": "[^0-9]", r"\w": "[A-Za-z0-9_]", r"\W": "[^A-Za-z0-9_]"},
    ("[", "|", "&", "~"),
)


class SearchUnfinished(ToolconformError):
    """A search ran out of time, so it is not known whether the text matches. The case is an `error`."""


def search(expression: str, text: str, *, in_schema: bool = False) -> bool:
    """Return whether the expression is found in the text. An invalid expression is never found."""
    compiled = _compiled(expression, in_schema)
    if isinstance(compiled, str):
        return False
    try:
        return compiled.search(encodable(text), timeout=SEARCH_SECONDS) is not None
    except (TimeoutError, MemoryError):
        raise SearchUnfinished(
            f"the search for the regular expression '{expression[:120]}' in {len(text):,} characters did not finish "
            f"in {SEARCH_SECONDS} s. Simplify the expression: avoid a repeat inside a repeat, and a leading .*"
        ) from None


def regex_problem(expression: str, *, in_schema: bool = False) -> str | None:
    """Return why the expression is invalid, or None if it is valid."""
    compiled = _compiled(expression, in_schema)
    if isinstance(compiled, str):
        return f"'{expression[:120]}' is not a valid regular expression: {compiled}"
    return None


def encodable(text: str) -> str:
    """Replace each lone surrogate, which the schema validator refuses, with U+FFFD."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def portable(expression: str) -> str:
    r"""Escape the hyphen in `[\w-.]`, which JavaScript takes as a plain hyphen and schemas often hold."""
    return _HYPHEN_AFTER_CLASS.sub(lambda found: rf"{found[1]}\-" if found[1] else found[0], encodable(expression))


@lru_cache(maxsize=4096)
def _compiled(expression: str, in_schema: bool) -> "Pattern[str] | str":
    """Return the compiled expression, or the reason why it is invalid."""
    import regex

    try:
        syntax = _JAVASCRIPT if in_schema else _PERL
        tokens = _tokens(portable(expression), _COUNT, syntax)
        if _expanded_size(tokens) > MAX_EXPANDED_SIZE:
            return f"its repeats come to more than the limit of {MAX_EXPANDED_SIZE:,} characters"
        translated = "".join(syntax.outside_sets.get(token[0]) or _translated(token, syntax) for token in tokens)
        # Version 1 has nested sets. Without `f`, ignoring case does not make "ß" equal "ss".
        return regex.compile(f"(?-f){translated}", regex.VERSION1)
    except regex.error as error:
        return str(error).partition(" at position")[0]  # the position is in the translation
    except (ValueError, OverflowError, RecursionError, TimeoutError) as error:
        return str(error)


def _tokens(text: str, other_form: str, syntax: _Syntax) -> list["Match[str]"]:
    """Split text into escapes, sets, `other_form` and single characters."""
    import regex

    return list(regex.finditer(f"(?s){_ESCAPE}|{other_form}|{syntax.set_form}|.", text, timeout=SEARCH_SECONDS))


def _expanded_size(tokens: list["Match[str]"]) -> int:
    """Return how many tokens there are once counted repeats are written out, which costs the engine memory."""
    group_sizes = [0]  # of each open group
    last_size = 1
    for token in tokens:
        if token[0] == "(":
            group_sizes.append(0)
            continue
        if token[0] == ")" and len(group_sizes) > 1:
            last_size = group_sizes.pop()
        else:
            last_size = last_size * max(int(token["least"]), 1) if token["least"] else 1
        group_sizes[-1] += last_size
    return max(group_sizes)


def _translated(found: "Match[str]", syntax: _Syntax) -> str:
    """Return an escape or a set in the engine's syntax, and any other token as it is."""
    token = found[0]
    if found["set"]:
        members = _tokens(token[1:-1], _POSIX_CLASS, syntax)
        return f"[{''.join(_translated_member(member, syntax) for member in members)}]"
    if token.startswith((r"\x{", r"\u{")):
        return rf"\U{int(token[3:-1], 16):08x}"
    if token.startswith(r"\k<"):
        return rf"\g{token[2:]}"
    if token.startswith(r"\c") and len(token) == 3:
        return rf"\x{ord(token[2]) % 32:02x}"
    if token.startswith(r"\u") and len(token) == 12:  # JavaScript's pair of surrogates
        return bytes.fromhex(token.replace(r"\u", "")).decode("utf-16-be")
    return syntax.escapes.get(token, token)


def _translated_member(member: "Match[str]", syntax: _Syntax) -> str:
    if member["posix"]:
        return rf"[{member['negation']}\p{{ASCII}}&&[:{member['posix']}:]]"
    is_last_hyphen = member[0] == "-" and member.end() == len(member.string)
    return f"\\{member[0]}" if member[0] in syntax.plain_in_sets or is_last_hyphen else _translated(member, syntax)
