"""Writes an explanation as a short Markdown bug report, with no secrets."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.escaping import printable, visible_line
from toolconform.core.findings import Finding
from toolconform.core.wording import count
from toolconform.explain.explanation import Effect, Excess, Explanation
from toolconform.explain.sending import MAX_REQUESTS, Sender
from toolconform.formats.jsontext import brief
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.record import as_written
from toolconform.judge.rounds import mode_name
from toolconform.report import words
from toolconform.report.markdown import escaped
from toolconform.targets.curl import curl_line
from toolconform.targets.redaction import Redaction, without_stream_events
from toolconform.traffic.privacy import Redactor
from toolconform.wire.layout import message_entries, tool_entries
from toolconform.wire.reply import Reply

FOUND_BY = "- Found by toolconform"

_BLAMES = {
    "server": "The server is at fault.",
    "model": "The model is at fault.",
    "undecided": "Nothing shows whether the model or the server is at fault.",
}
_EFFECTS: dict[Effect, str] = {
    "cures": "**cures it**, in the whole request too.",
    "smallest-only": "cures the smallest request, but was not seen to cure the whole one, which may have more faults.",
    "no-effect": "does not cure it.",
}
_EXCESS_CURES: dict[Excess, str] = {
    "length": "Send a shorter request, or raise the server's limit on the context or on a request's size.",
    "number": "Send fewer at a time.",
}
_MOST_NAMED_PARTS = 8
_MOST_FINDINGS = 8
_LONGEST_VALUE = 600


class BugReport:
    def __init__(self, sender: Sender, explanation: Explanation, redaction: Redaction) -> None:
        """`redaction` knows the whole request, since shrinking may take out the part that marks a secret."""
        self._sender = sender
        self._result = explanation
        self._cause = explanation.findings[0]
        self._reply = explanation.smallest.reply
        self._redaction = redaction
        redaction.learn([explanation.smallest.body, self._reply])
        self._redactor = Redactor(sender.target, Path("cassettes"))

    def text(self) -> str:
        sections = (self._summary(), self._reproduction(), self._comparison(), self._evidence(), self._cures())
        return "\n\n".join(paragraph for section in sections for paragraph in section) + "\n"

    def _summary(self) -> Iterator[str]:
        target, server = self._sender.target, self._sender.server.version()
        names = tuple(self._result.smallest.summary.tools)
        title = self._cause.message
        if not title.startswith(names):
            title = title[:1].upper() + title[1:]
        yield f"# {self._prose(title)}"
        yield f"{self._blame()} {self._what_is_left()}".strip()
        yield (
            f"- Server: {self._prose(server.server or f'{target.provider.name}, which gives no version')}\n"
            f"- Model: {self._prose(f'{target.model} {server.quantisation}')}\n"
            f"- API: {target.dialect.name}, {mode_name(self._result.smallest.stream)}\n"
            f"{FOUND_BY} {version('toolconform')} with {count(self._sender.sent, 'request')}"
        )

    def _blame(self) -> str:
        if self._result.request_flaw:
            return f"The request is at fault, since {self._prose(self._result.request_flaw.rstrip('.'))}."
        if self._result.excess and self._cause.code == Code.REQUEST_REJECTED:
            return "The request exceeds a limit of the server."
        if self._reply.failure and self._cause.blame == "undecided":
            return "Nothing shows whether the request or the server is at fault."
        return _BLAMES[self._cause.blame]

    def _what_is_left(self) -> str:
        if self._result.recurrence == "once":
            return "The failure did not come again when the request was repeated, so the request was not shrunk."
        if not self._result.is_shrunk:
            return ""
        body = self._result.smallest.body
        size = f"{count(len(tool_entries(body)), 'tool')} and {count(len(message_entries(body)) or 1, 'message')}"
        sentences = [f"The smallest request that fails in the same way has {size}."]
        if self._result.recurrence == "sometimes":
            sentences.append("The same request fails only some of the time, so no part is named as the cause.")
        if 0 < len(self._result.needed) <= _MOST_NAMED_PARTS:
            sentences.append(f"It needs {self._prose(', '.join(self._result.needed))}.")
        if self._result.ran_out:
            sentences.append(f"Shrinking used up its share of the {MAX_REQUESTS} requests, so a smaller one may exist.")
        return " ".join(sentences)

    def _reproduction(self) -> Iterator[str]:
        request = self._result.smallest.answer.pending.request
        yield "## To reproduce"
        body = self._redaction.apply(request.body)
        yield _fenced(curl_line(self._sender.target, replace(request, body=body)), "sh")
        if body != request.body:
            yield "Secrets in this request were replaced after it was sent."

    def _comparison(self) -> Iterator[str]:
        yield "## Expected"
        if self._result.is_about_input:
            yield "All of the request reaches the model."
            return
        if self._reply.failure and self._result.request_flaw:
            yield "The server accepts a valid request, or refuses an invalid one with a 4xx status."
        elif self._reply.failure:
            yield "The server accepts the request."
        elif self._result.expectation:
            yield self._block(words.expected_lines(as_written(self._result.expectation)))
        else:
            yield "A reply that keeps to the API and to the request, with calls that fit their tools' schemas."
        yield "## Got"
        yield self._block(_reply_lines(self._redaction.apply(self._reply)))

    def _evidence(self) -> Iterator[str]:
        if self._reply.failure and len(self._cause.evidence) < 2:  # only the refusal itself
            return
        yield "## Evidence"
        lines = [line for found in self._result.findings[:_MOST_FINDINGS] for line in _finding_lines(found)]
        holds_secret = self._redaction.apply(self._reply) != self._reply
        yield self._block(list(map(without_stream_events, lines)) if holds_secret else lines)
        yield f"What it breaks: {words.plain(self._cause.effect)}"

    def _cures(self) -> Iterator[str]:
        tried = self._result.rewrites
        yield "## Cure"
        if tried:
            yield "\n".join(
                f"- {self._prose(name[0].upper() + name[1:])}: {self._effect(tried[name])}" for name in tried
            )
        if self._result.new_schemas:
            yield self._block(self._result.new_schemas)
        if "cures" not in tried.values():
            yield f"No rewrite was seen to cure it.\n\n{self._advice()}" if tried else self._advice()

    def _effect(self, effect: Effect) -> str:
        is_of_probe = effect == "cures" and self._result.probe  # a loss is cured on the small request alone
        return "**cures it**." if is_of_probe else _EFFECTS[effect]

    def _advice(self) -> str:
        if self._result.request_flaw:
            return "Mend the request."
        if self._result.excess:
            return _EXCESS_CURES[self._result.excess]
        if self._result.recurrence != "always":
            return "No rewrite was tried, since one could pass by chance. Try again with `--param temperature=0`."
        if self._reply.failure and self._result.needed:
            return "Leave out or change what the failure needs, or send this report to the server's makers."
        # A cure for this very cause may hold a schema, which must stay fit to be copied.
        return self._block([self._cause.cure]) if self._cause.cure else words.plain(self._cause.code.kind.cure)

    def _public(self, text: str) -> str:
        return self._redaction.scrub(self._redactor.error(text))

    def _prose(self, text: str) -> str:
        return escaped(self._public(text))

    def _block(self, lines: list[str]) -> str:
        return _fenced("\n".join(visible_line(self._public(line)) for line in lines), "text")


def _reply_lines(reply: Reply) -> list[str]:
    if reply.failure:
        return [quoted(reply.failure)]
    lines = [
        f"{call.name}({brief(call.raw_arguments if call.arguments is None else call.arguments, _LONGEST_VALUE)})"
        for call in reply.calls
    ]
    if reply.text:
        lines.append(f"text: {brief(reply.text, _LONGEST_VALUE)}")
    return lines or ["no call and no text"]


def _finding_lines(found: Finding) -> list[str]:
    return [f"{found.code} ({found.blame}): {found.message}", *(f"  {each}" for each in found.evidence)]


def _fenced(text: str, language: str) -> str:
    """Return a code block whose fence is longer than any run of backticks in the text."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{printable(text)}\n{fence}"
