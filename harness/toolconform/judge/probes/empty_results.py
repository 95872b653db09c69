"""Tests whether a tool result without text keeps its place in the prompt."""

from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.conversation import ToolResult
from toolconform.core.findings import Finding
from toolconform.judge.controls.dropped_input import dropped
from toolconform.judge.controls.token_counts import TokenCounter, lost
from toolconform.judge.probes.method import with_message
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round

_MOST_TOKENS_A_WORD = 2
_FEWEST_MARKUP_TOKENS = 4  # around a message. The text's first word can split fewer tokens than this


def lost_empty_results(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Return a finding for each empty result whose first word adds the markup of a whole message to the count."""
    counter, sent = TokenCounter(log, played.stream), played.reply.usage.prompt
    findings = []
    for place, result in enumerate(played.conversation.messages):
        if not sent or not isinstance(result, ToolResult) or result.content or result.parts:
            continue
        with suppress(NotRecorded):
            counts = []
            for text in ("done", "done now"):
                filled = with_message(played.conversation, place, replace(result, content=text))
                counts.append((yield from counter.count(f"with '{text}' in message {place + 1}", filled)) or 0)
            one_word, two_words = counts
            word = two_words - one_word
            markup = one_word - word - sent
            if 0 < word <= _MOST_TOKENS_A_WORD and markup >= _FEWEST_MARKUP_TOKENS and (yield from counter.is_steady()):
                proof = f"{sent} tokens with an empty result, {one_word} with one word in it and {two_words} with two"
                findings.append(dropped(f"the empty result of {result.call.name}", lost(proof)))
    return findings
