"""Compares what was written with what was delivered.

What was written is known from a model's listed tokens, from a stand-in's script, or from a scripted upstream.
"""

import re
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code, Difference
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding, finding
from toolconform.core.wording import count
from toolconform.formats.jsontext import brief
from toolconform.judge.expectation import LARGEST_FLOAT, cure_for_value
from toolconform.scenario.matchers import is_number
from toolconform.scenario.model import CutStage
from toolconform.scenario.subschemas import Path, show_path
from toolconform.wire.reply import Reply

_MOST_FINDINGS = 4
_CONTEXT = 20  # characters shown before the first that differs


class WrittenReply(Struct, frozen=True):
    """One reply as its author wrote it, in no family's format: what must arrive."""

    calls: tuple[Call, ...] = ()
    text: str = ""  # before any call
    between: str = ""  # text after each call but the last
    reasoning: str = ""
    cut: CutStage | None = None  # where the token limit falls


def faults_in(reply: Reply, written: WrittenReply) -> list[Finding]:
    """Return the wire checks' findings and the differences that those do not explain, all as the server's."""
    if refusal := next((found for found in reply.findings if found.code == Code.GENERATION_REJECTED), None):
        call = "a call that the token limit cut" if written.cut else "a well-formed reply"
        return [finding(Code.CALL_REFUSED, f"the server answered {call} with an error", *refusal.evidence)]
    if written.cut:
        differences = list(_cut_differences(reply, written))
    else:
        differences = [*call_differences(written.calls, reply.calls), *_prose_differences(reply, written)]
    # Checks that leave the blame open only guess at what the model wrote, which is known here.
    noticed = [found for found in reply.findings if found.blame == "server"]
    if differences and not written.cut:
        noticed = [found for found in reply.findings if found.code != Code.ARGS_VALUE_ALTERED]
    explained = Difference.NONE
    for found in noticed:
        if found.severity == "error":
            explained |= found.code.kind.hides
    codes = {found.code for found in noticed if found.severity == "error"}
    unexplained = [found for kind, found in differences if not (kind & explained or found.code in codes)]
    if not (differences or written.cut) and reply.finish in ("length", "filtered", "other"):
        message = f"the model ended its reply itself, but the finish reason is '{reply.finish}'"
        unexplained.append(finding(Code.FINISH_WRONG, message))
    return [replace(found, blame="server") for found in (*noticed, *unexplained[:_MOST_FINDINGS])]


_Differences = Iterator[tuple[Difference, Finding]]


def _cut_differences(reply: Reply, written: WrittenReply) -> _Differences:
    if reply.finish == "length":
        return
    message = f"the token limit cut the reply, but the finish reason is '{reply.finish}'"
    has_all_calls = bool(written.calls) and not any(call_differences(written.calls, reply.calls))
    yield Difference.NONE, finding(Code.LENGTH_MASKED, message, severity="warning" if has_all_calls else "error")


def call_differences(written: Sequence[Call], delivered: Sequence[Call]) -> _Differences:
    """Yield each way in which the delivered calls differ from the written ones."""
    if len(delivered) != len(written):
        message = f"the model wrote {count(len(written), 'call')}, and the server delivered {len(delivered)}"
        if len(delivered) < len(written):
            yield Difference.MISSING_CALL, finding(Code.CALL_SWALLOWED, message)
        else:
            yield Difference.EXTRA_CALL, finding(Code.CALL_PHANTOM, message)
        return
    said = [[(call.name, call.arguments) for call in calls] for calls in (written, delivered)]
    if said[0] != said[1] and all(said[0].count(each) == said[1].count(each) for each in said[0]):
        yield Difference.ALTERED_VALUE, finding(Code.CALL_ALTERED, "the calls arrive in another order")
        return
    for call, arrived in zip(written, delivered, strict=True):
        yield from _one_call_differences(call, arrived)


def _one_call_differences(written: Call, delivered: Call) -> _Differences:
    if delivered.name != written.name:
        message = f"the model called {written.name}, and the server delivered {brief(delivered.name)}"
        yield Difference.UNKNOWN_TOOL, finding(Code.CALL_ALTERED, message, path=written.name)
    elif delivered.arguments is None:
        message = f"{written.name}: the arguments arrived as {brief(delivered.raw_arguments)}"
        yield Difference.WRONG_ARGUMENT, finding(Code.ARGS_INVALID_JSON, message, path=written.name)
    else:
        yield from _value_differences(written.arguments, delivered.arguments, (written.name,))


def _value_differences(written: Any, delivered: Any, path: Path) -> _Differences:
    where = show_path(path)
    is_same_type = type(written) is type(delivered) or (is_number(written) and is_number(delivered))
    if not is_same_type:
        yield Difference.WRONG_ARGUMENT, finding(Code.ARGS_WRONG_TYPE, _contrast(where, written, delivered), path=where)
    elif isinstance(written, dict) and written.keys() != delivered.keys():
        message = f"{where}: the model wrote the keys {brief(list(written))}, and {brief(list(delivered))} arrived"
        yield Difference.MISSING_ARGUMENT, finding(Code.CALL_ALTERED, message, path=where)
    elif isinstance(written, dict):
        for key, item in written.items():
            yield from _value_differences(item, delivered[key], (*path, key))
    elif isinstance(written, list) and len(written) == len(delivered):
        for index, item in enumerate(written):
            yield from _value_differences(item, delivered[index], (*path, index))
    elif not _is_same_value(written, delivered):
        message = _contrast(where, written, delivered)
        yield (
            Difference.ALTERED_VALUE,
            finding(Code.ARGS_VALUE_ALTERED, message, path=where, cure=cure_for_value(written, delivered)),
        )


def _is_same_value(written: Any, delivered: Any) -> bool:
    """Return whether they are equal. A float such as 1e23 equals the integer that its digits spell."""
    if isinstance(written, float) and isinstance(delivered, int) and abs(delivered) < LARGEST_FLOAT:
        return written == float(delivered)
    return bool(written == delivered)


def _prose_differences(reply: Reply, written: WrittenReply) -> _Differences:
    """Compare text and reasoning. The whitespace around each stretch belongs to the format, and may go."""
    betweens = [written.between] * (len(written.calls) - 1)
    stretches = [stretch.strip() for stretch in (written.text, *betweens) if stretch]
    if not re.fullmatch(r"\s*".join(map(re.escape, stretches)), reply.text.strip()):
        message = _contrast("text", " ".join(stretches), reply.text.strip())
        yield Difference.WRONG_TEXT, finding(Code.TEXT_ALTERED, message, path="text")
    if written.reasoning and reply.reasoning.strip() != written.reasoning.strip():
        message = _contrast("reasoning", written.reasoning.strip(), reply.reasoning.strip())
        yield Difference.WRONG_TEXT, finding(Code.TEXT_ALTERED, message, path="reasoning")


def _contrast(where: str, written: Any, delivered: Any) -> str:
    """Return a sentence with both values. Of long strings, it shows the part where they first differ."""
    if isinstance(written, str) and isinstance(delivered, str):
        start = len(commonprefix([written, delivered])) - _CONTEXT  # noqa: RUF071 (these are not paths)
        if start > _CONTEXT:
            written, delivered = "…" + written[start:], "…" + delivered[start:]
    return f"{where}: the model wrote {brief(written)}, and {brief(delivered)} arrived"
