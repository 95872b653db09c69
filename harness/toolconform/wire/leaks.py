"""Finds calls that a model wrote as markup and that no parser took out of its text."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.scenario.schemas import violations
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

# `stray` is a marker with no call in it. `foreign` is a call in a form that no chat template asks for.
State = Literal["complete", "broken", "foreign", "stray"]

_MOST_CANDIDATES = 20  # read in one text
_BAR = "[|｜]{1,2}"
_DSML = r"(?:[|｜]+ ?DSML ?[|｜]+ ?)?"


class CallFormat(NamedTuple):
    """How a family of models writes a call, as patterns. The tags are those of an XML-like format."""

    opener: str
    closer: str = ""  # a format with none ends in a stop token, which servers remove
    name_tag: str = ""  # opens a call, and its one group is the tool's name
    key_tag: str = ""  # opens a value, and its one group is the parameter's name
    padding: str = ""  # what stands on each side of a value, and is no part of it


FORMATS = (
    CallFormat(
        r"<(?:\w+:)?(?:tool_?calls?|function_calls?|tool_use)>",
        r"</(?:\w+:)?(?:tool_?calls?|function_calls?|tool_use)>",
        r"<tool_call>([\w.-]+)\s*(?=<arg_key>|</tool_call>)",  # GLM. Most others put JSON between these markers
        r"<arg_key>([^<>]+)</arg_key>\s*<arg_value>",
    ),
    CallFormat(r"<function[= ]", r"</function>", r"<function=([^<>\s]+)>", r"<parameter=([^<>]+)>", "\n"),  # Qwen
    # MiniMax, and DeepSeek with its mark in each tag.
    CallFormat(
        r"<invoke name=", r"</invoke>", rf'<{_DSML}invoke name="([^"]+)">', rf'<{_DSML}parameter name="([^"]+)"[^<>]*>'
    ),
    CallFormat(rf"<{_BAR} ?DSML ?{_BAR}", rf"</{_BAR} ?DSML"),
    CallFormat(rf"<{_BAR}tool[_▁]calls?[_▁](?:section_)?begin{_BAR}>", rf"tool[_▁]call[_▁]end{_BAR}>"),
    CallFormat(r"<\|tool_call_start\|>", r"<\|tool_call_end\|>"),
    CallFormat(r"<\|tool_call>", r"<tool_call\|>"),
    CallFormat(r"<start_function_call>", r"<end_function_call>"),
    CallFormat(r"<\|START_ACTION\|>", r"<\|END_ACTION\|>"),
    CallFormat(r"\[TOOL_REQUEST\]", r"\[END_TOOL_REQUEST\]"),
    CallFormat(r"\[TOOL_CALLS\]|\[ARGS\]|<\|(?:python_tag|python_start|tool_calls?)\|>|to=functions\.|functools(?=\[)"),
    CallFormat(r"<\|channel\|>(?=commentary to=)"),
)
TAGGED_END = rf"</{_DSML}(?:function|invoke|tool_call)>(?:\s*<[^<>]*>){{0,4}}\s*\Z"
TAGGED_VALUE = rf"(?s)(.*)</{_DSML}(?:parameter|arg_value)>(?:\s*<[^<>]*>)*\s*"
_OPENER = re.compile("|".join(f"({form.opener})" for form in FORMATS), re.IGNORECASE)
_HINT = re.compile(r"[<\[{(]|to=functions")
_CLOSER = re.compile(r"</(?:tool_call|function)>")
_CUT_OPENER = re.compile(r"(?:<[|｜]?(?:tool|func|pyth|DSML)[\w▁|｜]*|\[TOOL\w*)\Z")
_BRACE = r"""\{\s*(?:["']type["']\s*:\s*["']function["']\s*,\s*)?"""
_JSON_START = re.compile(_BRACE + r"""["'](?:name|tool_name|arguments|parameters)["']\s*:""")
_JSON_CALL = re.compile(
    _BRACE + r"""["'](?:tool_)?name["']\s*:\s*["']([^"'\n]{1,100})["']\s*,\s*["'](?:arguments|parameters|args)["']"""
)
_JUST_BEGUN = re.compile(r'\[?\s*\{\s*(?:"\w*"?)?|[<\[][\w|｜▁]*')
_STRAY_BRACKET = re.compile(r'\s*[}\])"]')
_BARE_CALL = re.compile(r"\s*(?:```\w*\s*)?(\[?)([\w.-]{1,100})(?=[({])")
_FIRST_WORD = re.compile(r"""[\s"']*(?:name=["']|call:|functions\.)?([\w.-]{1,100})(?=\s*[<>({\["'\n]|:\d)""")
_FENCE = re.compile(r"```\w*\s*(?:\[\s*)?\Z")
_SENTENCE_END = re.compile(r"(?<!e\.g)[.!?]\s")
_EXPLAINING = re.compile(
    r"(?i)\b(?:for (?:example|instance)|an example|example:|e\.g|such as|like (?:this|so)|looks? like|syntax"
    r"|would (?:be|write|emit|look|send|output))"
)
# These also turn up where a model announces a call, as in "I will write the file".
_MAYBE_EXPLAINING = re.compile(
    r"(?i)\b(?:examples?|format(?:ted)?|tags?|markers?|tokens?|written|wrap(?:s|ped)?|writes?|emits?)\b"
)
_THINKING_OPENER = re.compile(r"\s*(?:<think(?:ing)?>|\[THINK\])")
_THINKING_CLOSER = re.compile(r"</think(?:ing)?>|\[/THINK\]")
_decoder = json.JSONDecoder()


class Markup(NamedTuple):
    """One call, or what is left of one, in a model's text."""

    text: str
    state: State
    name: str  # of the tool, where one can be made out
    calls: list[Call]  # those written as JSON
    is_discussed: bool  # prose quotes it, and does not mean it
    after: str  # what follows it


def split_thinking(text: str) -> tuple[str, str]:
    """Return the reasoning that a model wrote between tags, and its answer.

    A chat template may write the opening tag, so a closing tag alone also ends reasoning, unless it is only mentioned.
    """
    if "think" not in text and "THINK" not in text:
        return "", text
    opener = _THINKING_OPENER.match(text)
    start = opener.end() if opener else 0
    closers = list(islice(_THINKING_CLOSER.finditer(text), _MOST_CANDIDATES))
    meant = [closer for closer in closers if not _is_mentioned(text, closer)]
    if meant:
        return text[start : meant[-1].start()], text[meant[-1].end() :]
    if opener and closers:
        return text[start : closers[0].start()], text[closers[0].end() :]
    return (text[start:], "") if opener else ("", text)


def _is_mentioned(text: str, tag: re.Match[str]) -> bool:
    """Return whether a tag is a word in a sentence, a quotation or a piece of code."""
    before, after = text[: tag.start()], text[tag.end() :]
    if before.count("```") % 2 == 1 and "```" in after:
        return True
    if after.startswith("\n") and after.strip() and not before.endswith(": "):
        return False
    is_inline_pair = bool(re.search(r"""[ `"'(«]<think(?:ing)?>[^\n]*\Z""", before[-500:]))
    is_quoted = before.endswith(("`", '"', "'")) and after[:1] == before[-1]
    is_in_sentence = before.endswith((" ", "(", "“", "«", "**")) or after.startswith((".", ",", " is"))
    return is_inline_pair or is_quoted or is_in_sentence


def reasoning_of(reply: Reply) -> str:
    """Return the model's reasoning, whether the server set it apart or left it in the text."""
    return reply.reasoning or split_thinking(reply.text)[0]


def shows_call_markup(text: str) -> bool:
    """Return whether a text holds a call, or the beginning of one, whatever tools there are."""
    answer = split_thinking(text)[1].strip()
    if _JSON_START.match(answer.lstrip("[ \n")) or _JUST_BEGUN.fullmatch(answer) or _CUT_OPENER.search(answer[-40:]):
        return True
    return any(not markup.is_discussed for markup in find_markup(answer, RequestSummary()))


def is_acceptable_call(text: str, summary: RequestSummary) -> bool:
    """Return whether a text holds only whole calls that the request allows."""
    found = find_markup(text, summary)
    if not found or not all(markup.state == "complete" and markup.calls for markup in found):
        return False
    for markup in found:
        text = text.replace(markup.text, "", 1)
    choice = summary.tool_choice
    allowed = summary.tools if choice is None or choice.mode in ("auto", "required") else (choice.name,)
    calls = [call for markup in found for call in markup.calls]
    if text.strip("[], \n") or any(call.name not in allowed or call.name not in summary.tools for call in calls):
        return False
    return not any(violations(summary.tools[call.name] or {}, call.arguments) for call in calls)


def find_markup(text: str, summary: RequestSummary) -> list[Markup]:
    """Return the calls in a text: those between markers, or else bare JSON, or else a call by name alone."""
    if not _HINT.search(text):
        return []
    marked = list(islice(_marked_calls(text, summary), _MOST_CANDIDATES))
    return marked or list(_bare_json(text, summary)) or _bare_name(text, summary)


def _marked_calls(text: str, summary: RequestSummary) -> Iterator[Markup]:
    position = 0
    while opener := _OPENER.search(text, position):
        closer_pattern = FORMATS[(opener.lastindex or 1) - 1].closer
        start = opener.start()
        if opener[0] == "[ARGS]":  # the name precedes it
            start -= len(re.split(r"[^\w.-]", text[max(0, start - 100) : start])[-1])
        # JSON is read first, since its strings may hold markers of their own.
        brace = text.find("{", opener.end())
        value, position = _json_at(text, brace)
        closing = re.compile(closer_pattern or r"(?=\[TOOL_CALLS\])|\Z", re.IGNORECASE)
        closer = closing.search(text, opener.end())
        if closer and value is not None and brace < closer.start() < position:
            closer = closing.search(text, position)
        position = closer.end() if closer else len(text)
        payload = text[opener.end() : closer.start() if closer else None]
        name, calls, is_whole = _read_payload(text[start : opener.start()], payload, summary)
        if opener[0] == "<function=" and not re.match(r"[\w.-]+>", payload):
            is_whole = False
        state: State = "stray"
        if closer and is_whole:
            state = "complete"
        elif name or "{" in payload[:20]:
            state = "broken"
        if state == "stray" and not (closer and closer_pattern):
            position = opener.end()
        yield _markup(text, summary, start, position, state, name, calls)


def _read_payload(head: str, payload: str, summary: RequestSummary) -> tuple[str, list[Call], bool]:
    """Return the tool's name, the calls if they are JSON, and whether what is between the markers is a whole call."""
    stripped = payload.strip()
    if not head and re.match(r"\[?\s*\{", stripped):
        calls = _json_calls(_tidy_json_at(stripped, 0))
        if calls:
            return calls[0].name, calls, True
        named = _JSON_CALL.search(stripped)
        return (named[1] if named else ""), [], False
    if (words := re.match(r" ([a-z]+) [a-zA-Z]", payload)) and words[1] not in summary.tools:
        return "", [], False  # a sentence goes on
    # The name comes before the arguments, among tags or special tokens.
    lead = re.sub(r"<[^<>]*[|｜]>", " ", head or payload[:200]).partition("{")[0]
    offered = (word for word in re.findall(r"[\w.-]+", lead.replace("functions.", " ")) if word in summary.tools)
    first_word = _FIRST_WORD.match(stripped) or re.search(r"""(?:name=["']|=|functions\.|\A\[)([\w.-]+)""", lead)
    name = next(offered, head or (first_word[1] if first_word else ""))
    brace = stripped.find("{")
    if brace < 0 or re.search(r"<(?:param|arg_)|DSML|parameter name=|\(|call:", stripped[:brace]):
        return name, [], bool(name)
    arguments = _tidy_json_at(stripped, brace)
    is_whole = bool(name) and isinstance(arguments, dict)
    return name, [Call(name, arguments)] if is_whole else [], is_whole


def _bare_json(text: str, summary: RequestSummary) -> Iterator[Markup]:
    end = 0
    for match in islice(_JSON_START.finditer(text), _MOST_CANDIDATES):
        start = match.start()
        if start < end:
            continue
        value, stop = _json_at(text, start)
        calls, named = _json_calls(value), _JSON_CALL.match(text, start)
        if not calls and not (named and value is None):
            continue
        end = stop if calls else len(text)
        # Only Cohere's template, whose key is `tool_name`, asks for a Markdown fence.
        is_fenced = _FENCE.search(text[max(0, start - 40) : start]) and "tool_name" not in match[0]
        state: State = "broken"
        if calls:
            state = "foreign" if is_fenced else "complete"
        yield _markup(text, summary, start, end, state, named[1] if named else calls[0].name, calls)
    if not end and (closer := _CLOSER.search(text)):
        yield _markup(text, summary, closer.start(), closer.end(), "stray", "", [])


def _bare_name(text: str, summary: RequestSummary) -> list[Markup]:
    """Find a reply that is `[f(x=1)]`, as Llama writes calls, or `f{"x": 1}`, as Mistral's look without markers."""
    match = _BARE_CALL.match(text)
    if not match or match[2] not in summary.tools:
        return []
    written = text.strip().rstrip("`").rstrip()
    arguments = _json_at(text, match.end())[0]
    if isinstance(arguments, dict):
        return [Markup(written, "complete", match[2], [Call(match[2], arguments)], False, "")]
    if not written.endswith((")", ")]")):
        return []
    return [Markup(written, "complete" if match[1] else "foreign", match[2], [], False, "")]


def _json_at(text: str, start: int) -> tuple[Any, int]:
    """Return the JSON value that begins at `start`, or None, and where it ends."""
    try:
        end = _decoder.raw_decode(text, start)[1] if start >= 0 else start
        return jsontext.parse(text[start:end]), end
    except (ValueError, RecursionError):
        return None, start


def _tidy_json_at(text: str, start: int) -> Any:
    """Return the JSON value that begins at `start`, or None if there is none or a bracket too many follows it."""
    value, end = _json_at(text, start)
    return None if _STRAY_BRACKET.match(text, end) else value


def _json_calls(value: Any) -> list[Call]:
    calls = []
    for item in value if isinstance(value, list) else [value]:
        if not isinstance(item, dict) or "description" in item:  # that is a tool's definition
            return []
        name = item.get("name", item.get("tool_name"))
        arguments = item.get("arguments", item.get("parameters", item.get("args")))
        if isinstance(arguments, str):
            arguments = _json_at(arguments, 0)[0]
        if not isinstance(name, str) or not isinstance(arguments, dict):
            return []
        calls.append(Call(name, arguments))
    return calls


def _markup(
    text: str, summary: RequestSummary, start: int, end: int, state: State, name: str, calls: list[Call]
) -> Markup:
    before, after = text[max(0, start - 300) : start], text[end : end + 300]
    is_fenced = text.count("```", 0, start) % 2 == 1
    looks_meant = state == "complete" and name in summary.tools and not is_fenced
    sentence = _SENTENCE_END.split(before)[-1]
    is_discussed = bool(
        _is_quoted(before.rpartition("\n")[2], after.partition("\n")[0])
        or (state == "stray" and re.match(r" [a-z]+ ", after))
        or (is_fenced and name not in summary.tools and not text.lstrip().startswith("```"))
        or _EXPLAINING.search(sentence)
        or (not looks_meant and _MAYBE_EXPLAINING.search(sentence))
    )
    return Markup(text[start:end], state, name, calls, is_discussed, after)


def _is_quoted(line_before: str, line_after: str) -> bool:
    """Return whether markup stands in code marks, in quotes, or in the middle of a sentence."""
    if line_before.replace("```", "").count("`") % 2 == 1 or re.search(r"""(?:\A> |\s["'“])\Z""", line_before):
        return True
    return bool(re.search(r"\w[,:]? \(?\Z", line_before) and re.match(r"\)?[.,;]| [a-z]+", line_after))
