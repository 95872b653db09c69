"""Regular expressions on the validator's engine, which no pattern can stall, as one can stall `re`."""

import re
from functools import lru_cache

import jsonschema_rs

ECMA = jsonschema_rs.FancyRegexOptions()  # the syntax of JSON Schema
PERL = jsonschema_rs.FancyRegexOptions(syntax="engine")  # close to Python's

_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPE = re.compile(r"(\\[wdsWDS])-|\\.")


def encodable(text: str) -> str:
    """The engine takes no lone surrogate, so each becomes U+FFFD."""
    return _SURROGATE.sub("\ufffd", text)


def portable(regex: str) -> str:
    r"""Escapes the hyphen in `[\w-.]`, which JavaScript takes and schemas often hold."""
    return _ESCAPE.sub(lambda found: rf"{found[1]}\-" if found[1] else found[0], encodable(regex))


@lru_cache(maxsize=4096)
def _compiled(regex: str) -> jsonschema_rs.Validator | None:
    for syntax in (PERL, ECMA):
        try:
            return jsonschema_rs.Draft202012Validator({"pattern": portable(regex)}, pattern_options=syntax)
        except ValueError:
            continue
    return None


def search(regex: str, text: str) -> bool:
    compiled = _compiled(regex)
    return compiled is not None and compiled.is_valid(encodable(text))


def regex_problem(regex: str) -> str | None:
    if _compiled(regex) is not None:
        return None
    reason = ""
    try:
        re.compile(regex)  # only for its explanation
    except (re.error, OverflowError, RecursionError) as error:
        reason = f": {error}"
    return f"'{regex[:120]}' is not a valid regular expression{reason}"
