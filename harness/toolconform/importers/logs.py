"""Makes regression scenarios from logged conversations: one for each distinct request that offered tools."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.audit.recordings import NotARecording, files_under
from toolconform.core.conversation import AssistantMessage, Call, Conversation, Tool, ToolChoice, text_of
from toolconform.core.errors import InputError
from toolconform.core.wording import count, some_of
from toolconform.formats import jsontext
from toolconform.importers.conversations import (
    scenario_fields,
    tool_entry,
    with_legal_tool_names,
    without_call_ids,
    without_secrets,
)
from toolconform.importers.log_formats import Entries, LoggedTurn, Skipped, read_log
from toolconform.importers.logged_arguments import arguments_pattern
from toolconform.importers.private_values import Scrubber
from toolconform.importers.scenarios import is_usable
from toolconform.importers.source import Notes
from toolconform.judge.expectation import argument_symptoms
from toolconform.scenario.digest import digest
from toolconform.scenario.inline import scenario_problem
from toolconform.scenario.regexes import SearchUnfinished

_SUFFIXES = (".jsonl", ".ndjson", ".json", ".har", ".yaml", ".yml")
_PLACES_SHOWN = 3


class _Unusable(Exception):
    """A turn cannot become a scenario. The message says why."""


class _Request(Struct):
    """A distinct request, with each distinct answer that it got."""

    place: str
    fields: dict[str, Any]  # of its scenario, without the tools
    tools: tuple[Tool, ...]
    tools_digest: str
    answers: list[list[dict[str, Any]]] = []  # each is a list of expected calls


def scenario_document(sources: Sequence[str], prefix: str, notes: Notes) -> dict[str, Any]:
    """Return a scenario file for the logs at these paths. Ids start with `prefix`."""
    collector = _Collector(notes)
    skipped: dict[str, list[str]] = defaultdict(list)
    for entry in _entries(sources):
        if isinstance(entry, Skipped):
            skipped[entry.reason].append(entry.place)
            continue
        try:
            collector.add(entry)
        except (_Unusable, SearchUnfinished) as error:
            skipped[str(error)].append(entry.place)
    for reason, places in skipped.items():
        where = some_of(list(dict.fromkeys(places)), _PLACES_SHOWN)
        notes.append(f"Left out {count(len(places), 'turn')} because {reason}: {where}.")
    if collector.duplicates:
        notes.append(f"Merged {count(collector.duplicates, 'repeated request')}.")
    if collector.scrubbed:
        notes.append(f"Replaced secrets in {count(collector.scrubbed, 'turn')}.")
    return _document(collector.requests, prefix)


def _entries(sources: Sequence[str]) -> Entries:
    for source in map(Path, sources):
        if not source.is_dir():
            yield from read_log(source)
            continue
        unreadable: list[InputError] = []
        for file in files_under(source, unreadable, _SUFFIXES):
            try:
                yield from read_log(file)
            except NotARecording:
                yield Skipped(str(file), "the file is no log and no recording")
        if unreadable:
            raise unreadable[0]


class _Collector:
    """Gathers the distinct requests, by the digest of what they send."""

    def __init__(self, notes: Notes) -> None:
        self.requests: dict[str, _Request] = {}
        self.duplicates = 0
        self.scrubbed = 0
        self._notes = notes
        self._noted: set[str] = set()
        self._scrubber = Scrubber()
        self._toolsets: dict[str, tuple[Tool, ...]] = {}  # the usable tools, by the digest of the logged ones
        self._last_tools: tuple[Tool, ...] | None = None
        self._last_digest = ""

    def _digest_of(self, tools: tuple[Tool, ...]) -> str:
        """Return the digest of a turn's tools. The turns of one conversation share them, so it is made once."""
        if tools is not self._last_tools:
            self._last_tools = tools
            self._last_digest = digest([[tool.name, tool.description, tool.parameters, tool.strict] for tool in tools])
        return self._last_digest

    def add(self, turn: LoggedTurn) -> None:
        tools_digest = self._digest_of(turn.conversation.tools)
        conversation = self._cleaned(turn, tools_digest)
        messages = conversation.messages
        answer = messages[-1] if messages and isinstance(messages[-1], AssistantMessage) else None
        asked = replace(conversation, messages=messages[:-1] if answer else messages)
        calls = None if answer is None else _expected_calls(answer.calls, asked)
        fields = scenario_fields(replace(asked, tools=()))
        key = digest([tools_digest, fields])
        request = self.requests.get(key) or _Request(turn.place, fields, asked.tools, tools_digest)
        is_new_answer = calls is not None and calls not in request.answers
        if key not in self.requests or is_new_answer:
            outcome = {"probe": "accepted"} if calls is None else {"expect": {"calls": calls}}
            if problem := scenario_problem(fields | outcome, asked.tools):
                raise _Unusable(problem)
        self.duplicates += key in self.requests
        self.requests[key] = request
        if calls is not None and is_new_answer:
            request.answers.append(calls)
        self._notes += [note for note in turn.notes if note not in self._noted]
        self._noted.update(turn.notes)

    def _cleaned(self, turn: LoggedTurn, tools_digest: str) -> Conversation:
        """Return the conversation without secrets, and without what belongs to the logged server and model."""
        logged = turn.conversation
        if tools_digest not in self._toolsets:
            tools = (self._scrubber.tool(tool, self._notes) for tool in logged.tools)
            self._toolsets[tools_digest] = tuple(tool for tool in tools if is_usable(tool, self._notes))
        if not self._toolsets[tools_digest]:
            raise _Unusable("the log lists no tools for the request")
        conversation = replace(
            logged,
            tools=self._toolsets[tools_digest],
            tool_choice=None if logged.tool_choice == ToolChoice("auto") else logged.tool_choice,
            parallel_tool_calls=None if logged.parallel_tool_calls else logged.parallel_tool_calls,
            max_tokens=None,
        )
        scrubbed = without_secrets(conversation, self._scrubber, turn.keys)
        self.scrubbed += scrubbed != conversation
        return without_call_ids(with_legal_tool_names(scrubbed))


def _expected_calls(calls: Sequence[Call], asked: Conversation) -> list[dict[str, Any]]:
    tools = {tool.name: tool for tool in asked.tools}
    conversation_text = "\n".join([asked.system or "", *map(text_of, asked.messages)]) if calls else ""
    expected = []
    for call in calls:
        if call.name not in tools:
            raise _Unusable("the model called a tool that was not offered")
        if call.arguments is None or argument_symptoms(call, tools[call.name]):
            raise _Unusable("the model's arguments do not fit the tool's schema")
        pattern = arguments_pattern(call.arguments, tools[call.name].parameters or {}, conversation_text)
        expected.append({"name": call.name, "args": pattern} if pattern else {"name": call.name})
    return sorted(expected, key=jsontext.dump)


def _document(requests: dict[str, _Request], prefix: str) -> dict[str, Any]:
    """Return the file. The most common tools and system prompt are the file's own, and the others are shared."""
    if not requests:
        return {"scenarios": []}
    entries: dict[bytes, dict[str, Any]] = {}
    toolsets: dict[str, list[dict[str, Any]]] = {}
    for request in requests.values():
        if request.tools_digest not in toolsets:
            listed = map(tool_entry, request.tools)
            toolsets[request.tools_digest] = [entries.setdefault(jsontext.encode(entry), entry) for entry in listed]
    toolset_uses = Counter(request.tools_digest for request in requests.values())
    system_uses = Counter(request.fields.get("system") for request in requests.values())
    main_tools = toolset_uses.most_common(1)[0][0]
    main_system = system_uses.most_common(1)[0][0]
    systems = {text: text for text, uses in system_uses.items() if text and text != main_system and uses > 1}

    def scenarios() -> Iterator[dict[str, Any]]:
        for key, request in requests.items():
            names = {call["name"] for answer in request.answers for call in answer}
            topic = min(names, default="answer" if request.answers else "accepted")
            scenario: dict[str, Any] = {"id": f"{prefix}.{topic}.{key[:10]}", "description": f"From {request.place}"}
            if len(names) == 1:
                scenario["about"] = topic
            if request.tools_digest != main_tools:
                scenario["tools"] = toolsets[request.tools_digest]
            system = request.fields.get("system")
            if system != main_system:
                scenario["system"] = systems.get(system, system)
            yield (
                scenario
                | {name: value for name, value in request.fields.items() if name != "system"}
                | _outcome(request)
            )

    shared = {
        "system": main_system,
        "tools": toolsets[main_tools],
        "x-tools": [tools for name, tools in toolsets.items() if name != main_tools],
        "x-systems": list(systems.values()),
    }
    return {key: value for key, value in shared.items() if value} | {"scenarios": list(scenarios())}


def _outcome(request: _Request) -> dict[str, Any]:
    """Return the scenario's `expect`, which takes any logged answer. With no answer, it is an `accepted` probe."""
    alternatives = [{"calls": calls} for calls in request.answers]
    if not alternatives:
        return {"probe": "accepted"}
    return {"expect": alternatives[0] if len(alternatives) == 1 else {"any_of": alternatives}}
