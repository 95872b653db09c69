"""Checks a session as a whole: whether the server's token counts show that it cut a conversation.

A turn is compared only with an earlier one that it repeats word for word and then extends. So side requests, such as
for a title, and histories that the agent has compacted are never compared with the main conversation.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from toolconform.audit.exchanges import Audited
from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Message, UserMessage, text_of
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_text
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.layout import MESSAGE_FIELDS
from toolconform.wire.request_reading import read_request

_MOST_REMEMBERED = 1024
# Tokenizers do not merge across these, so a text has about as many tokens at least. The share allows for exceptions.
_WORD = re.compile(r"[^\W_]+|[^\w\s](?=\s)")
_LEAST_TOKENS_A_WORD = 0.9
# A cache holds whole blocks of up to this many tokens, so the end of the earlier prompt may be counted again.
_CACHE_BLOCK_TOKENS = 128
_SMALLEST_CONTEXT = 256
_CONTEXT_MARGIN = 5  # a server may keep a few tokens free, or add a few to the half that it keeps

# These fields change the prompt, so turns that differ in one are not compared.
_PROMPT_OPTIONS = ["tool_choice", "response_format", "format", "text", "think", "thinking", "chat_template_kwargs"]
_PROMPT_OPTIONS += ["reasoning", "reasoning_effort"]
_ASKS_FOR_CUT = re.compile(r"auto|clear_tool_uses|compact|middle-out|^-?\d+$")
_CUT_OPTIONS = ("truncation", "context_management", "transforms", "truncate_prompt_tokens")
_REASONING_KEY = re.compile(r"(?i)reasoning|thinking|thought|signature|encrypted|summary|^data$")


class _Turn(NamedTuple):
    """The size of a request, and the server's count of it."""

    size: int  # in bytes
    tokens: int  # as the server counted them
    least: int  # the fewest tokens that the whole prompt can have
    reasoning_size: int


class SessionChecks:
    """Checks the exchanges of one recording, in their order. It remembers a few numbers about the latest ones."""

    def __init__(self) -> None:
        self._turns: dict[int, _Turn] = {}  # by the hash of the conversation
        self._counters: dict[int, Literal["whole", "partial"]] = {}  # what each server's counts have been seen to cover

    def check(self, audited: Audited) -> None:
        """Add to the reply's findings what this and earlier counts show, and what `watch` saw in the prompt."""
        self._check_counts(audited)
        noted = as_text(as_object(audited.response.get("toolconform")).get("prompt_fault"))
        code, _, message = unquote(noted.strip()).partition(" ")
        if code in list(Code):
            audited.reply.findings = with_prompt_findings(audited.reply.findings, [finding(Code(code), message)])

    def _check_counts(self, audited: Audited) -> None:
        body, count = audited.request or {}, audited.reply.usage.prompt
        # A server's own tools, such as a web search, add their results to the count.
        if not count or audited.reply.other_output or _asks_for_cut(body):
            return
        if audited.read:  # a span or a transcript, which may hold only part of what was sent
            return
        request = read_request(DIALECTS[audited.dialect], body, audited.path)
        conversation = request.conversation
        server = hash((audited.host, audited.model, audited.dialect, audited.served_by))
        head = hash(repr((server, conversation.system, conversation.tools, [*map(body.get, _PROMPT_OPTIONS)])))
        prefixes = list(accumulate(map(repr, conversation.messages), lambda *both: hash(both), initial=head))
        turn = _Turn(len(jsontext.encode(body)), count, count, _reasoning_size([*map(body.get, MESSAGE_FIELDS)]))
        found = None
        known = [length for length, prefix in enumerate(prefixes[:-1]) if prefix in self._turns]
        if known and not request.is_partial:
            earlier, added = self._turns[prefixes[known[-1]]], conversation.messages[known[-1] :]
            turn = turn._replace(least=max(count, _least_after(earlier, added, turn)))
            found = self._compare(server, earlier, turn, conversation, audited.reply.usage.cached or 0)
        if found := _cut_at_context(conversation, count) or found:
            audited.reply.findings.append(found)
        if not request.is_partial:
            _remember(self._turns, prefixes[-1], turn)

    def _compare(
        self, server: int, earlier: _Turn, turn: _Turn, conversation: Conversation, cached: int
    ) -> Finding | None:
        """Return a finding if the count is too low for a conversation that has grown, and no cache explains it."""
        counter = self._counters.get(server)
        if counter == "partial":
            return None
        # Some servers count only what their cache lacked, which is little more than the new messages.
        growth = max(turn.size - earlier.size, 0)
        may_be_uncached_part = turn.tokens <= max(growth, growth // 2 + _CACHE_BLOCK_TOKENS)
        if turn.tokens >= turn.least:
            if not may_be_uncached_part:
                _remember(self._counters, server, "whole")
            return None
        if counter is None:
            is_placeholder = turn.tokens == earlier.tokens and not _is_context_size(turn.tokens)
            is_explained = may_be_uncached_part or is_placeholder or turn.tokens + cached >= turn.least
        else:
            # A server that drops messages keeps the instructions and the tools, and a cache does not.
            is_explained = may_be_uncached_part and turn.tokens < _least_tokens(_head_texts(conversation))
        if is_explained:
            _remember(self._counters, server, "partial")
            return None
        message = (
            f"The conversation grew from {earlier.size:,} to {turn.size:,} bytes, while the server's count of it went "
            f"from {earlier.tokens:,} to {turn.tokens:,} tokens. It has at least {turn.least:,}"
        )
        if may_be_uncached_part:
            message += ". Either the server cut it, or its count leaves out cached tokens."
            return finding(Code.CONTEXT_TRUNCATED, message, blame="undecided", severity="warning")
        return finding(Code.CONTEXT_TRUNCATED, f"{message}, so the server cut it.")


def with_session_checks(exchanges: Iterable[Audited]) -> Iterator[Audited]:
    """Yield the exchanges of one file, each with the findings that the earlier ones lead to."""
    session = SessionChecks()
    for audited in exchanges:
        session.check(audited)
        yield audited


def with_prompt_findings(findings: Iterable[Finding], seen_in_prompt: list[Finding]) -> list[Finding]:
    """Return a turn's findings once its prompt has been seen, which settles what counts only suggest."""
    return [*seen_in_prompt, *(found for found in findings if found.code != Code.CONTEXT_TRUNCATED)]


def _least_after(earlier: _Turn, added: tuple[Message, ...], turn: _Turn) -> int:
    """Return the fewest tokens that a conversation can have once these messages have been added to it."""
    least = earlier.least + _least_tokens(text_of(message).rpartition("</think>")[2] for message in added)
    # Templates leave out earlier reasoning once the user speaks again. So may the agent.
    if any(isinstance(message, UserMessage) for message in added) or turn.reasoning_size < earlier.reasoning_size:
        least -= earlier.reasoning_size
    return least


def _cut_at_context(conversation: Conversation, count: int) -> Finding | None:
    """Return a finding if the count is a context's size, and the request has more words than that."""
    if not _is_context_size(count):
        return None
    answers = (text_of(message).rpartition("</think>")[2] for message in conversation.messages)
    least = _least_tokens([*_head_texts(conversation), *answers])
    if least <= count:
        return None
    message = f"The server cut the prompt to {count:,} tokens. The request has at least {least:,}."
    return finding(Code.CONTEXT_TRUNCATED, message)


def _is_context_size(count: int) -> bool:
    """Return whether a count is within a few tokens of a power of two, as the size of a context nearly always is."""
    power = 1 << (count + _CONTEXT_MARGIN).bit_length() - 1
    return power >= _SMALLEST_CONTEXT and abs(count - power) <= _CONTEXT_MARGIN


def _head_texts(conversation: Conversation) -> list[str]:
    shown = (tool for tool in conversation.tools if not tool.deferred)
    return [conversation.system or "", *(f"{tool.name} {tool.description}" for tool in shown)]


def _least_tokens(texts: Iterable[str]) -> int:
    return int(_LEAST_TOKENS_A_WORD * sum(len(_WORD.findall(text)) for text in texts))


def _asks_for_cut(body: dict[str, Any]) -> bool:
    """Return whether the agent itself has asked the server to shorten the conversation."""
    return any(_ASKS_FOR_CUT.search(str(body.get(option))) for option in _CUT_OPTIONS)


def _reasoning_size(value: Any, *, is_reasoning: bool = False) -> int:
    """Return the characters of reasoning, plain or encrypted, in a part of a request's history."""
    if isinstance(value, str):
        return len(value) if is_reasoning or "</think>" in value else 0
    if isinstance(value, list):
        return sum(_reasoning_size(item, is_reasoning=is_reasoning) for item in value)
    if not isinstance(value, dict):
        return 0
    size = len(repr(value)) if value.get("type") == "reasoning" else 0
    for key, item in value.items():
        size += _reasoning_size(item, is_reasoning=is_reasoning or _names_reasoning(key))
    return size


@lru_cache(maxsize=_MOST_REMEMBERED)  # every message has the same few keys
def _names_reasoning(key: str) -> bool:
    return bool(_REASONING_KEY.search(key))


def _remember(latest: dict[int, Any], key: int, value: Any) -> None:
    latest.pop(key, None)
    latest[key] = value
    if len(latest) > _MOST_REMEMBERED:
        del latest[next(iter(latest))]
