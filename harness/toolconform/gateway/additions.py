"""Finds the texts and tools that reached the upstream though the client never sent them."""

import re
from collections.abc import Iterator

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import Conversation, ToolResult
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.gateway.evidence import contrast, fault
from toolconform.gateway.far_side import calls_in, role_of, text_in
from toolconform.wire.exact_request import ExactRequest

_FEWEST_WORDS = 4  # fewer are a label, or fill a turn that the upstream's dialect needs
_DESCRIPTION = "a tool's description"


def added_texts(sent: ExactRequest, received: ExactRequest) -> Iterator[Finding]:
    """Yield each message and description that says more than all the texts of the request do.

    A gateway may have to explain a part that it moves, or an option that it imitates. A plain question has neither.
    """
    roles = [role_of(each) for each in sent.conversation.messages]
    is_plain = set(roles[:-1]) <= {"system"} and not sent.must_call and "output schema" not in sent.options
    known = sorted(dict.fromkeys(map(str.strip, jsontext.strings_in(sent.summary.body))), key=len, reverse=True)
    for holder, text in _texts(received.conversation):
        rest = text
        for each in known:
            rest = rest.replace(each, "") if len(each) > 1 else rest
        if len(re.findall(r"[^\W\d]{2,}", rest)) >= _FEWEST_WORDS:
            original = next((each for at, each in _texts(sent.conversation) if at == holder and each in text), None)
            severity: Severity = "error" if is_plain and holder != _DESCRIPTION else "warning"
            evidence = contrast(original, text)
            yield fault(Code.INPUT_ALTERED, f"{holder} gains words", *evidence, severity=severity, path="added-text")


def _texts(conversation: Conversation) -> list[tuple[str, str]]:
    messages = [each for each in conversation.messages if not isinstance(each, ToolResult)]
    texts = [(f"the {role_of(each)} text", text_in(each)) for each in messages]
    return texts + [(_DESCRIPTION, tool.description) for tool in conversation.tools]


def added_tools(sent: ExactRequest, received: ExactRequest) -> Iterator[Finding]:
    """Yield a finding if the model is offered more tools than the client declared."""
    ours, theirs = ([tool.name for tool in each.conversation.tools] for each in (sent, received))
    # A tool may stand for the schema of the output, and Bedrock refuses a history of calls with no tool at all.
    may_add_one = "output schema" in sent.options or bool(calls_in(sent.conversation) and not ours)
    if len(theirs) > len(ours) + may_add_one:
        yield fault(Code.INPUT_ALTERED, "the request gains a tool", *contrast(ours, theirs), path="added-tool")
