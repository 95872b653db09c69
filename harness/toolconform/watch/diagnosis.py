"""Words a line for each turn of a session, and the diagnosis at its end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from shlex import quote
from typing import NamedTuple

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.findings import Finding
from toolconform.core.wording import count, some_of
from toolconform.formats.jsontext import brief
from toolconform.report.words import clipped, cure_of, plain
from toolconform.watch.recording import Place
from toolconform.wire.reply import Reply

_CALLS_SHOWN = 4
_LONGEST_ARGUMENTS = 60
_LONGEST_MESSAGE = 400
_MOST_EXAMPLES = 8


@dataclass
class Turn:
    """What is kept of an exchange with a model, once it has been checked."""

    number: int
    place: Place | None
    outcome: str = ""  # the calls and the tokens, or why there are none
    findings: Sequence[Finding] = ()
    is_checked: bool = False
    failure: str = ""  # the kind of error that the agent got in place of an answer
    has_prompt: bool = False  # its rendered prompt was read
    check_prompt: Callable[[], list[Finding] | None] | None = None

    def take_reply(self, reply: Reply, tools_offered: int) -> None:
        self.outcome, self.findings = _describe_reply(reply, tools_offered), reply.findings
        if reply.failure and not reply.findings:
            self.failure = reply.failure.kind
        self.is_checked = not self.failure


class _Kind(NamedTuple):
    code: Code
    blame: Blame
    severity: Severity

    def __str__(self) -> str:
        return f"[{self.code}, {self.blame} {self.severity}]"


def _describe_reply(reply: Reply, tools_offered: int) -> str:
    """Return the calls and the token counts of a reply."""
    if reply.failure:
        return f"HTTP {reply.failure.status} ({reply.failure.kind}): {clipped(reply.failure.message)}"
    calls = [
        f"{clipped(call.name)}({brief(call.arguments or call.raw_arguments or {}, _LONGEST_ARGUMENTS)})"
        for call in reply.calls
    ]
    output = some_of(calls, _CALLS_SHOWN) or f"no call, {count(tools_offered, 'tool')} on offer"
    if reply.usage.prompt is None:
        return f"{output}; no token count"
    return f"{output}; {count(reply.usage.prompt, 'token')} in, {reply.usage.output or 0:,} out"


@dataclass
class _Fault:
    """One kind of finding or of failure, over a session."""

    first_turn: Turn
    turns: int = 0
    examples: dict[str, Finding] = field(default_factory=dict)  # by the part of the request that each concerns


class Diagnosis:
    """Counts the faults of a session by kind. It keeps only a few examples of each, so it does not grow."""

    def __init__(self) -> None:
        self.turns = self.checked = self._prompts = 0
        self._faults: dict[_Kind, _Fault] = {}
        self._failures: dict[str, _Fault] = {}

    @property
    def has_server_error(self) -> bool:
        return any(kind.blame == "server" and kind.severity == "error" for kind in self._faults)

    def add(self, turn: Turn) -> list[str]:
        """Count a turn, and return its lines. An error is named in each turn, but a warning or a cure only once."""
        self.turns += 1
        self.checked += turn.is_checked
        self._prompts += turn.has_prompt
        if turn.failure:
            self._failures.setdefault(turn.failure, _Fault(turn)).turns += 1
        lines = [turn.outcome]
        for kind, group in groupby(sorted(turn.findings, key=_rank), _kind):
            findings = list(group)
            fault = self._faults.setdefault(kind, _Fault(turn))
            fault.turns += 1
            known = len(fault.examples)
            for found in findings:
                if len(fault.examples) < _MOST_EXAMPLES:
                    fault.examples.setdefault(found.path, found)
            new = list(fault.examples.values())[known:]
            label = f"{kind} and {len(findings) - 1} more like it" if len(findings) > 1 else kind
            if new:
                lines.append(f"{_sentence(new[0])} Cure: {cure_of(new[0])} {label}")
            elif kind.severity == "error":
                lines.append(f"{_sentence(findings[0])} {label}")
        return [f"turn {turn.number}: {line}" for line in lines]

    def lines(self, server: str) -> Iterator[str]:
        """Yield the diagnosis. `server` is the options by which `explain` reaches the server."""
        if not self.turns:
            yield "No request to a model came through, so nothing was checked."
            return
        seen = f"the rendered prompt was read in {self._prompts:,}" if self._prompts else "no rendered prompt was seen"
        checked = f"{count(self.turns, 'turn')}, of which {self.checked:,} could be checked; {seen}."
        if self._faults:
            yield f"{checked} {count(len(self._faults), 'fault')}."
        else:
            yield f"{checked} No fault was found in those." if self.checked else checked
        faults = sorted(self._faults.items(), key=lambda item: _rank(item[0]))
        for number, (kind, fault) in enumerate(faults, 1):
            yield f"{number}. {kind.code.kind.meaning} {kind}"
            yield f"   Seen in:  {count(fault.turns, 'turn')}, first in turn {fault.first_turn.number}"
            yield from (f"   Example:  {_sentence(found)}" for found in fault.examples.values())
            first = next(iter(fault.examples.values()))
            yield from (f"   Evidence: {clipped(evidence)}" for evidence in first.evidence[:1])
            yield f"   Breaks:   {plain(first.effect)}"
            yield from (f"   Cure:     {cure}" for cure in dict.fromkeys(map(cure_of, fault.examples.values())))
        for failure in self._failures.values():
            turn = failure.first_turn
            yield f"No answer in {count(failure.turns, 'turn')}, first in turn {turn.number}: {turn.outcome}"
        worst = faults[0][1] if faults else next(iter(self._failures.values()), None)
        if worst and (place := worst.first_turn.place):
            command = f"toolconform explain {quote(str(place.path))} --exchange {place.position}"
            yield f"To find the cause in turn {worst.first_turn.number}: {command} {server}"


def _sentence(found: Finding) -> str:
    return clipped(found.message, _LONGEST_MESSAGE).rstrip(".") + "."


def _kind(found: Finding) -> _Kind:
    return _Kind(found.code, found.blame, found.severity)


def _rank(found: Finding | _Kind) -> tuple[bool, bool, str, str]:
    """Return a key that puts errors first, and among them the server's."""
    return found.severity != "error", found.blame != "server", found.code, found.blame
