"""Answers the requests that a real agent writes, from a cassette or from the server.

They may come at once and in any order, so a recording is found by its content and not by its turn.
"""

import re
from threading import Lock
from typing import Any

from msgspec.structs import replace

from toolconform.formats import jsontext
from toolconform.judge.requests import NoAnswer, ParsedExchange, PendingRequest
from toolconform.scenario.digest import digest
from toolconform.traffic.cassette import Recording
from toolconform.traffic.runner import CaseRunner
from toolconform.traffic.source import ReplySource
from toolconform.traffic.staleness import is_same_request, what_changed
from toolconform.wire.request import Request

_LABEL = "agent"
_OWN_LABEL = re.compile(rf"{_LABEL} \w+( #\d+)?")
# These name a session or a user, and no model sees them.
_BOOKKEEPING = ("metadata", "client_metadata", "user", "prompt_cache_key", "safety_identifier", "requestMetadata")
# Clients make up ids for the calls of a server that gives none, and some for every item.
_ID_KEYS = ("tool_call_id", "call_id", "tool_use_id", "toolUseId")
_BESIDE_AN_ID = ("type", "function", "args", "response")
_DATA_KEYS = ("arguments", "args", "response", "json", "tools")


class AgentRunner(CaseRunner):
    """The runner of an `agent_proxy` test. `answer_agent` may be called from several threads."""

    def __init__(self, source: ReplySource, scenario_id: str, file: str) -> None:
        super().__init__(source, scenario_id, file)
        self.ignored: list[re.Pattern[str]] = []
        self._unasked = [each for each in self._recordings if _OWN_LABEL.fullmatch(each.label)]
        self._order = [each.label for each in self._unasked]
        self._comparables: dict[str, bytes] = {}  # of the recordings, by label
        self._lock = Lock()

    def answer_agent(self, request: Request) -> ParsedExchange:
        """Return the answer to one of the agent's requests, or raise NoAnswer."""
        if self._cassette_problem:
            raise NoAnswer(self._cassette_problem)
        server, comparable = self._source.server, self._comparable(request.body)
        with self._lock:
            if recording := self._take_recording(request.path, jsontext.encode(comparable)):
                # Controls vary the request as it was recorded, so that their own recordings fit too.
                request = replace(request, body=jsontext.parse(recording.request.decode()))
                return self._replay(self._pending(recording.label, request), recording)
            if server is None:
                raise self._not_recorded(_LABEL, self._change(request.path, comparable))
            pending = self._pending(self._new_label(comparable), request)
        body = jsontext.encode(request.body)
        with self._sending(pending):
            return self._use(server.ask(pending, body), body)

    def _pending(self, label: str, request: Request) -> PendingRequest:
        return PendingRequest(label, request, self._source.target.dialect.summarize(request.path, request.body))

    def in_recorded_order(self, answers: list[ParsedExchange]) -> list[ParsedExchange]:
        """Return the answers in the order of their first recording, so that no verdict depends on a race."""
        return sorted(answers, key=lambda answer: self._order.index(answer.pending.label))

    def check_all_asked(self) -> None:
        """In replay, raise NotRecorded if the agent has left out a recorded request. A recording run drops those."""
        self._used.sort(key=lambda each: self._order.index(each.label))
        if not self._unasked:
            return
        if self._source.server is None:
            number = self._order.index(self._unasked[0].label) + 1
            raise self._not_recorded(_LABEL, f"the agent no longer sends request {number} of {len(self._order)}")
        self._has_new_opening = True

    def _comparable(self, body: dict[str, Any]) -> dict[str, Any]:
        """Return a request's body without what changes on every run: ids, bookkeeping and what the test ignores."""
        ids: dict[str, str] = {}

        def plain(value: Any, *, is_data: bool) -> Any:
            if isinstance(value, list):
                return [plain(item, is_data=is_data) for item in value]
            if isinstance(value, str):
                for pattern in self.ignored:
                    value = pattern.sub("[ignored]", value)
            if not isinstance(value, dict):
                return value
            fields = {key: plain(item, is_data=is_data or key in _DATA_KEYS) for key, item in value.items()}
            id_keys = _ID_KEYS if value.keys().isdisjoint(_BESIDE_AN_ID) else (*_ID_KEYS, "id")
            for key in () if is_data else id_keys:
                if isinstance(value.get(key), str):
                    fields[key] = ids.setdefault(value[key], f"[id {len(ids) + 1}]")
            return fields

        return dict(plain({key: value for key, value in body.items() if key not in _BOOKKEEPING}, is_data=False))

    def _take_recording(self, path: str, comparable: bytes) -> Recording | None:
        for recording in self._unasked:
            if recording.url.endswith(path) and is_same_request(self._comparable_of(recording), comparable):
                self._unasked.remove(recording)
                return recording
        return None

    def _comparable_of(self, recording: Recording) -> bytes:
        if recording.label not in self._comparables:
            try:
                body = dict(jsontext.parse(recording.request.decode()))
            except (ValueError, TypeError):
                body = {}
            self._comparables[recording.label] = jsontext.encode(self._comparable(body))
        return self._comparables[recording.label]

    def _new_label(self, comparable: dict[str, Any]) -> str:
        first = f"{_LABEL} {digest([comparable])}"
        label, number = first, 1
        while label in self._order:
            number += 1
            label = f"{first} #{number}"
        self._order.append(label)
        return label

    def _change(self, path: str, comparable: dict[str, Any]) -> str:
        """Say how a request differs from the closest recording that is still unused."""
        if not self._unasked:
            return f"the agent sends more than the {len(self._order)} recorded requests"
        current = jsontext.encode(comparable)
        pieces = set(current.split(b'"'))
        closest = min(map(self._comparable_of, self._unasked), key=lambda each: len(pieces ^ set(each.split(b'"'))))
        if is_same_request(closest, current):
            return f"its path is now {path}"
        hint = "If that changes on every run, give agent_proxy.ignore() a pattern for it"
        return f"{what_changed(closest, comparable)}. {hint}"
