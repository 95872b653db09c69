"""Makes regression scenarios from logged conversations: one for each distinct request that offered tools."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.audit.reader import read_logs
from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, UserMessage, text_of
from toolconform.core.errors import InputError
from toolconform.core.wording import count, some_of
from toolconform.formats import jsontext
from toolconform.importers import conversations
from toolconform.importers.logged_arguments import arguments_pattern
from toolconform.importers.sessions import LoggedTurn, Session, Sessions
from toolconform.importers.source import Notes, Unusable
from toolconform.judge.expectation import argument_symptoms
from toolconform.scenario.digest import digest
from toolconform.scenario.inline import scenario_problem
from toolconform.scenario.regexes import SearchUnfinished

_PLACES_SHOWN = 3
_MOST_OWN_MESSAGES = 8  # a scenario with more refers to its session's history, which is written once
_CHARACTERS_SEARCHED = 50_000  # of the system prompt, and of the latest messages, for the values of a call


class _Request(Struct):
    """A distinct request, with each distinct answer that it got."""

    place: str
    history: "_History"  # of its whole session
    length: int  # how many of that history's entries it sends
    fields: dict[str, Any]  # its prompt and its tool options
    answers: list[Any] = []  # each is the `calls` of an expectation
    loose_answers: list[Any] = []  # those of faulty replies, which count only if no reply was sound


def scenario_document(sources: Sequence[str], prefix: str, notes: Notes, tools: Sequence[Tool] = ()) -> dict[str, Any]:
    """Return a scenario file for the logs at these paths. Ids start with `prefix`. `tools` serve logs with none."""
    sessions, collector = Sessions(tuple(tools), notes), _Collector()
    problems: list[InputError] = []
    for logged in read_logs(map(Path, sources), problems):
        try:
            sessions.add(logged)
        except Unusable as error:
            collector.skipped[str(error)].append(logged.place)
    if problems:
        raise problems[0]
    for session in sessions.all:
        session.redaction.learn(replace(session.conversation, tools=()))
    for session in sessions.all:
        collector.add(session)
    notes += collector.summary()
    return _document(collector.requests, prefix)


class _History:
    """A session's messages as a scenario file lists them. It grows turn by turn, and nothing is done twice."""

    def __init__(self, conversation: Conversation, tools_digest: str) -> None:
        self.conversation = conversation
        self.tools_digest = tools_digest
        self.entries: list[dict[str, Any]] = []
        self.recent_text = ""
        self._taken = 0  # messages
        self._hashed = 0  # entries
        self._system = {"system": conversation.system} if conversation.system is not None else {}
        self._hash = hashlib.sha256(json.dumps([tools_digest, self._system | {"messages": []}])[: -len("]}]")].encode())

    def extend_to(self, end: int) -> None:
        """Take in the messages before `end`, or raise Unusable if a scenario could not send them."""
        added = self.conversation.messages[self._taken : end]
        if not added and self._taken:
            return
        entries = list(conversations.message_entries(added))
        if problem := scenario_problem({"messages": entries, "probe": "accepted"}, self.conversation.tools):
            raise Unusable(problem)
        self.entries += entries
        self.recent_text = "\n".join([self.recent_text, *map(text_of, added)])[-_CHARACTERS_SEARCHED:]
        self._taken = end

    def digest(self, length: int, fields: dict[str, Any]) -> str:
        """Return `digest([tools_digest, all fields])`, where the messages are the first `length` entries."""
        if not length:
            return digest([self.tools_digest, self._system | fields])
        for index in range(self._hashed, length):
            self._hash.update(f"{', ' if index else ''}{json.dumps(self.entries[index])}".encode())
        self._hashed = length
        whole = self._hash.copy()
        whole.update(f"]{', ' if fields else ''}{json.dumps(fields)[1:]}]".encode())
        return whole.hexdigest()


class _Collector:
    """Gathers the distinct requests, by the digest of what they send."""

    def __init__(self) -> None:
        self.requests: dict[str, _Request] = {}
        self.skipped: dict[str, list[str]] = defaultdict(list)  # places, by reason
        self._secret_places: list[str] = []
        self._duplicates = 0
        self._scrubbed = 0

    def add(self, session: Session) -> None:
        logged, usable = session.conversation, session.usable_tools
        scrubbed = session.redaction.apply(replace(logged, tools=()))
        self._scrubbed += scrubbed != replace(logged, tools=())
        renamed = conversations.with_legal_tool_names(replace(scrubbed, tools=usable))
        history = _History(conversations.without_call_ids(renamed), session.tools_digest)
        for turn in sorted(session.turns, key=lambda each: each.start):
            try:
                if logged.tools and not usable:
                    raise Unusable("none of the request's tools can be used")
                if not usable:
                    raise Unusable("the log lists no tools for the request. Give them with --tools")
                self._add_turn(turn, session, history)
            except (Unusable, SearchUnfinished) as error:
                self.skipped[str(error)].append(turn.place)

    def _add_turn(self, turn: LoggedTurn, session: Session, history: _History) -> None:
        history.extend_to(turn.start)
        tools, system = history.conversation.tools, history.conversation.system
        answered = replace(turn.options, messages=(AssistantMessage(calls=turn.calls or ()),))
        named = conversations.with_legal_tool_names(replace(answered, tools=session.usable_tools))
        last = history.conversation.messages[turn.start - 1]
        prompt = (last,) if isinstance(last, UserMessage) and not last.parts else ()
        fields = conversations.scenario_fields(replace(named, messages=prompt, tools=()))
        length = len(history.entries) - len(prompt)
        key = history.digest(length, fields)[:10]
        request = self.requests.get(key) or _Request(turn.place, history, length, fields)
        calls: tuple[Call, ...] = getattr(named.messages[0], "calls", ())
        scrubbed = session.redaction.apply(calls)
        expected: Any = None
        answers = request.answers
        if turn.is_faulty or not _are_valid(calls, tools):
            expected, answers = _any_valid_calls(calls, tools), request.loose_answers
        elif scrubbed != calls and not _are_valid(scrubbed, tools):
            # The model now sees a placeholder, which the schema refuses, so no answer is plainly right.
            self._secret_places.append(turn.place)
        elif turn.calls is not None:
            text = f"{(system or '')[:_CHARACTERS_SEARCHED]}\n{history.recent_text}"
            expected = _same_calls(scrubbed, tools, text)
        if expected not in answers:
            outcome = {"probe": "accepted"} if expected is None else {"expect": {"calls": expected}}
            instructions = {"system": system} if system and not system.strip() else {}
            if problem := scenario_problem({"prompt": "Hi"} | instructions | fields | outcome, tools):
                raise Unusable(problem)
            answers += [] if expected is None else [expected]
        self._duplicates += key in self.requests
        self.requests[key] = request

    def summary(self) -> Iterator[str]:
        for reason, places in self.skipped.items():
            yield f"Left out {count(len(places), 'turn')} because {reason}: {_some(places)}."
        if loose := [each.place for each in self.requests.values() if each.loose_answers and not each.answers]:
            yield f"Any valid call passes for {count(len(loose), 'turn')} whose logged call was faulty: {_some(loose)}."
        if places := self._secret_places:
            yield f"No answer is expected for {count(len(places), 'turn')} whose call needs a secret: {_some(places)}."
        if self._duplicates:
            yield f"Merged {count(self._duplicates, 'repeated request')}."
        if self._scrubbed:
            yield f"Replaced secrets in {count(self._scrubbed, 'conversation')}."


def _some(places: list[str]) -> str:
    return some_of(list(dict.fromkeys(places)), _PLACES_SHOWN)


def _are_valid(calls: Sequence[Call], tools: tuple[Tool, ...]) -> bool:
    by_name = {tool.name: tool for tool in tools}
    readable = all(call.name in by_name and call.arguments is not None for call in calls)
    return readable and not any(argument_symptoms(call, by_name[call.name]) for call in calls)


def _same_calls(calls: Sequence[Call], tools: tuple[Tool, ...], conversation_text: str) -> list[dict[str, Any]]:
    schemas = {tool.name: tool.parameters or {} for tool in tools}
    expected = []
    for call in calls:
        pattern = arguments_pattern(call.arguments or {}, schemas[call.name], conversation_text)
        expected.append({"name": call.name, "args": pattern} if pattern else {"name": call.name})
    return sorted(expected, key=jsontext.dump)


def _any_valid_calls(calls: Sequence[Call], tools: tuple[Tool, ...]) -> Any:
    """Return an expectation of a valid call to each of these tools, or to any tool if one was never offered."""
    names = sorted(call.name for call in calls)
    if not set(names) <= {tool.name for tool in tools}:
        return {"$any": True}
    # A fault may have doubled a call.
    return [{"name": name} | ({"optional": True} if name in names[:index] else {}) for index, name in enumerate(names)]


def _document(requests: dict[str, _Request], prefix: str) -> dict[str, Any]:
    """Return the file. The most common tools and system prompt are the file's own, and the others are shared."""
    if not requests:
        return {"scenarios": []}
    entries: dict[bytes, dict[str, Any]] = {}
    toolsets: dict[str, list[dict[str, Any]]] = {}
    for history in (request.history for request in requests.values()):
        if history.tools_digest not in toolsets:
            listed = map(conversations.tool_entry, history.conversation.tools)
            toolsets[history.tools_digest] = [entries.setdefault(jsontext.encode(entry), entry) for entry in listed]
    system_uses = Counter(request.history.conversation.system for request in requests.values())
    main_system = system_uses.most_common(1)[0][0]
    main_tools = Counter(request.history.tools_digest for request in requests.values()).most_common(1)[0][0]
    systems = {text: text for text, uses in system_uses.items() if text and text != main_system and uses > 1}
    history_names: dict[_History, str] = {}
    scenarios = []
    for key, request in requests.items():
        history, system = request.history, request.history.conversation.system
        answers = request.answers or request.loose_answers
        names = {call["name"] for answer in answers if isinstance(answer, list) for call in answer}
        topic = min(names, default="answer" if answers else "accepted")
        scenario: dict[str, Any] = {"id": f"{prefix}.{topic}.{key}", "description": f"From {request.place}"}
        if len(names) == 1:
            scenario["about"] = topic
        if history.tools_digest != main_tools:
            scenario["tools"] = toolsets[history.tools_digest]
        if system != main_system:
            scenario["system"] = systems.get(system or "", system)
        if request.length > _MOST_OWN_MESSAGES:
            name = history_names.setdefault(history, f"session-{len(history_names) + 1}")
            scenario["history"] = {"name": name, "first": request.length}
        elif request.length:
            scenario["messages"] = history.entries[: request.length]
        scenarios.append(scenario | request.fields | _outcome(answers))
    shared = {
        "system": main_system,
        "tools": toolsets[main_tools],
        "x-tools": [tools for name, tools in toolsets.items() if name != main_tools],
        "x-systems": list(systems.values()),
        "histories": {name: history.entries for history, name in history_names.items()},
    }
    return {key: value for key, value in shared.items() if value} | {"scenarios": scenarios}


def _outcome(answers: list[Any]) -> dict[str, Any]:
    """Return the scenario's `expect`, which takes any logged answer. With no answer, it is an `accepted` probe."""
    alternatives = [{"calls": calls} for calls in answers]
    if not alternatives:
        return {"probe": "accepted"}
    return {"expect": alternatives[0] if len(alternatives) == 1 else {"any_of": alternatives}}
