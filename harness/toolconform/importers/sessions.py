"""Gathers logged turns into sessions, so that a history which many turns share is held and worked on once."""

from collections import defaultdict
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from toolconform.audit.exchanges import Audited
from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation, Message, Tool, ToolChoice, ToolResult, text_of
from toolconform.core.findings import Finding
from toolconform.importers.private_values import new_redaction, tools_without_secrets
from toolconform.importers.scenarios import is_usable
from toolconform.importers.source import Unusable
from toolconform.scenario.digest import digest
from toolconform.scenario.schemas import type_name
from toolconform.targets.redaction import Redaction
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request_reading import ReadRequest, read_request

_SESSIONS_COMPARED = 16  # of those that open alike, a turn may continue one of the latest so many
_LOST_CALLS = {Code.CALL_LEAKED_TO_TEXT, Code.CALL_SWALLOWED, Code.FINISH_WITHOUT_CALL, Code.GENERATION_REJECTED}


class LoggedTurn(Struct, frozen=True):
    place: str
    start: int  # how many of its session's messages the model had
    options: Conversation  # with neither messages nor tools
    calls: tuple[Call, ...] | None  # None if the log holds no answer
    is_faulty: bool  # the reply shows only which tools the model meant to call


class Session(Struct):
    """Turns with the same tools, of which each continues the one before."""

    conversation: Conversation  # the longest
    tools_digest: str
    usable_tools: tuple[Tool, ...]  # without their secrets
    redaction: Redaction  # shared by the sessions that open with the same message
    turns: list[LoggedTurn] = []


class Sessions:
    def __init__(self, given_tools: tuple[Tool, ...], notes: list[str]) -> None:
        """`given_tools` stand in where a log lists none."""
        self.all: list[Session] = []
        self._given_tools = given_tools
        self._notes = notes
        self._redactions: dict[str, Redaction] = defaultdict(partial(Redaction, new_redaction().secrets))
        self._alike: dict[tuple[str, str, str | None], list[Session]] = defaultdict(list)
        self._toolsets: dict[str, tuple[tuple[Tool, ...], tuple[Tool, ...]]] = {}  # the logged ones, and the usable
        self._last: tuple[ReadRequest, Session] | None = None

    def add(self, logged: Audited) -> None:
        """Add a turn, or raise Unusable. The secrets of an unusable one are still learnt."""
        if logged.read is None and logged.request is None:
            raise Unusable(logged.skipped)
        read = logged.read or read_request(DIALECTS[logged.dialect], logged.request or {}, logged.path)
        if self._last is None or self._last[0] is not read:  # the turns of a transcript share their session
            self._last = read, self._session_of(read, is_transcript=logged.turn_start is not None)
        session = self._last[1]
        session.redaction.secrets.update(logged.keys)
        session.redaction.learn([logged.reply.calls, logged.reply.text])
        is_open_end = logged.turn_start is not None and not logged.status
        if logged.skipped and not is_open_end:
            raise Unusable(logged.skipped)
        if read.is_partial:
            raise Unusable(f"a scenario cannot hold {read.notes[0].removeprefix('Left out ').rstrip('.')}")
        if logged.is_disowned:
            raise Unusable("the answer has `weight: 0`")
        asked = read.conversation
        start = len(asked.messages) if logged.turn_start is None else logged.turn_start
        # A transcript's tool choice belongs to its last request. Earlier turns may have had another.
        has_choice = start >= len(asked.messages) - 1 and asked.tool_choice != ToolChoice("auto")
        options = Conversation(
            (),
            tool_choice=asked.tool_choice if has_choice else None,
            parallel_tool_calls=None if asked.parallel_tool_calls else asked.parallel_tool_calls,
            strict=asked.strict,
        )
        faults = [found for found in logged.reply.findings if found.severity == "error" and found.code.kind.hides]
        calls = None if is_open_end else _meant_calls(logged, faults, session.conversation.tools)
        is_faulty = bool(faults) or logged.reply.is_openly_cut
        session.turns.append(LoggedTurn(logged.place, start, options, calls, is_faulty=is_faulty))

    def _session_of(self, read: ReadRequest, *, is_transcript: bool) -> Session:
        """Return the session that this conversation continues or is part of, or else a new one."""
        if not read.is_partial:
            self._notes += read.notes
        messages = read.conversation.messages
        tools = read.conversation.tools or self._given_tools
        if not tools and is_transcript and (tools := _tools_called(messages)):
            self._notes.append(
                "The log lists no tools, so their names and types are inferred from its calls. "
                "Give the real ones with --tools."
            )
        tools_digest = digest([[tool.name, tool.description, tool.parameters, tool.strict] for tool in tools])
        if tools_digest not in self._toolsets:
            usable = tuple(tool for tool in tools_without_secrets(tools, self._notes) if is_usable(tool, self._notes))
            self._toolsets[tools_digest] = tools, usable
        tools, usable = self._toolsets[tools_digest]
        conversation = Conversation(messages, tools, read.conversation.system)
        opening = text_of(messages[0]) if messages else ""
        alike = self._alike[opening, tools_digest, conversation.system]
        for session in reversed(alike[-_SESSIONS_COMPARED:]):
            held = session.conversation.messages
            if held[: len(messages)] == messages[: len(held)]:
                session.conversation = replace(session.conversation, messages=held + messages[len(held) :])
                return session
        alike.append(Session(conversation, tools_digest, usable, self._redactions[opening]))
        self.all.append(alike[-1])
        return alike[-1]


def _meant_calls(logged: Audited, faults: list[Finding], tools: tuple[Tool, ...]) -> tuple[Call, ...]:
    """Return the calls of a reply. Of one that a fault has lost, at most the tool's name is known."""
    reply = logged.reply
    if reply.failure:
        raise Unusable("the server answered with an error")
    codes = {found.code for found in faults}
    if reply.calls and Code.CALL_PHANTOM not in codes:
        return tuple(reply.calls)
    if reply.is_openly_cut:
        raise Unusable("the reply was cut short")
    if codes & _LOST_CALLS:
        evidence = "\n".join([reply.text, *(text for found in faults for text in found.evidence)])
        return (Call(max((tool.name for tool in tools if tool.name in evidence), key=len, default=""), None),)
    if faults:
        raise Unusable(f"the reply has the fault {faults[0].code}")
    if not reply.text.strip():
        raise Unusable("the reply has neither a call nor text")
    return ()


def _tools_called(messages: tuple[Message, ...]) -> tuple[Tool, ...]:
    """Return the tools that a transcript calls, each with the arguments of those calls that did not fail."""
    failed = {id(message.call) for message in messages if isinstance(message, ToolResult) and message.is_error}
    types: dict[str, dict[str, set[str]]] = {}
    for call in (call for message in messages for call in getattr(message, "calls", ()) if call.name):
        arguments = types.setdefault(call.name, {})
        for name, value in (call.arguments or {}).items() if id(call) not in failed else ():
            arguments.setdefault(name, set()).add(type_name(value))
    return tuple(Tool(name, parameters=_schema_of(arguments)) for name, arguments in sorted(types.items()))


def _schema_of(types: dict[str, set[str]]) -> dict[str, object]:
    properties = {name: {"type": min(kinds) if len(kinds) == 1 else sorted(kinds)} for name, kinds in types.items()}
    return {"type": "object", "properties": properties}
