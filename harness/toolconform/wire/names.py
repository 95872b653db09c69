"""Restores the tool name that the model meant, where markup or a prefix came with it."""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.wire.assembly import add_finding, show_calls
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

_MARKUP = re.compile(r"""[<>|｜\[\]{}()"=\x00-\x1f]|\A\s|\s\Z""")
_NAME_WORDS = re.compile(r"[\w.-]+")
_CHANNEL_WORDS = ("commentary", "analysis", "json")  # what is left of gpt-oss's header without its special tokens


def restore_names(reply: Reply, request: RequestSummary) -> None:
    """Note each damaged name, and give its call the name that was meant, so that the arguments can be judged."""
    for position, call in enumerate(reply.calls):
        name = call.name
        if name in request.tools:
            continue
        meant = _offered_name_in(name, request)
        if _MARKUP.search(name):
            message = f"The name {jsontext.brief(name)} holds markup."
            add_finding(reply, finding(Code.NAME_HAS_MARKUP, message, show_calls(call)))
        elif meant or not name:
            message = f"The name {jsontext.brief(name)} is garbled." if name else "A call has no name."
            add_finding(reply, finding(Code.NAME_HAS_MARKUP, message, show_calls(call), blame="undecided"))
        if meant:
            reply.calls[position] = replace(call, name=meant)


def _offered_name_in(name: str, request: RequestSummary) -> str:
    words: list[str] = _NAME_WORDS.findall(name[:300])
    for word in words[:10]:
        word = word.removeprefix("functions.")
        for meant in (word, *(word.removesuffix(rest) for rest in _CHANNEL_WORDS)):
            if meant in request.tools and (_MARKUP.search(name) or re.fullmatch(r"[\w.-]+(:\d+)?", name)):
                return meant
        if word == 2 * (half := word[: len(word) // 2]) and half in request.tools:
            return half
    return ""
