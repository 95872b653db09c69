"""Finds the recording that answers a request, or says why there is none."""

import re
from collections.abc import Sequence
from typing import Any

from toolconform.formats import jsontext
from toolconform.judge.requests import PendingRequest
from toolconform.traffic.cassette import Recording
from toolconform.traffic.staleness import is_same_control, is_same_request, what_changed
from toolconform.wire.tokens import LIST_TOKENS

_TOKENS_FIELD = jsontext.encode(LIST_TOKENS)[1:-1]


class RecordingLookup:
    """Searches one cassette.

    A request may have been recorded with or without the preset's `optional_fields`,
    and with or without the field that asks for the model's tokens.
    """

    def __init__(self, recordings: Sequence[Recording], optional_fields: dict[str, Any]) -> None:
        self._recordings = recordings
        self._optional_fields = optional_fields
        self._conversations: list[dict[str, Any]] = []  # the bodies of all requests so far but the controls
        self._found: set[bytes] = set()

    def find(self, pending: PendingRequest, body: bytes, *, accept_reworded: bool = False) -> Recording | None:
        """Return the recording of a request. With `accept_reworded`, a control's own wording may differ."""
        if not pending.control:
            self._conversations.append(pending.request.body)
        may_be_reworded = accept_reworded and pending.control and not pending.request.is_lookup
        own = self._labelled(pending.label)
        candidates = [*own, *self._recordings] if pending.shared else own
        if may_be_reworded and own:
            # With both modes recorded and one replayed, the label may be the other mode's, and ours the next.
            candidates += self._labelled(f"{pending.label} #2")
        candidates = [each for each in candidates if each.url.endswith(pending.request.path)]
        found = next((each for each in candidates if self._is_same(pending, body, each)), None)
        if found is None and may_be_reworded:
            found = next((each for each in candidates if self._is_reworded(pending, each)), None)
        if found:
            self._found.add(found.request)
        return found

    def change(self, pending: PendingRequest, body: bytes) -> str:
        """Say how a turn of the conversation differs from its recording. It is empty if the turn has none."""
        outdated = self._labelled(pending.label)
        if pending.control or not outdated:
            return ""
        if self._is_same(pending, body, outdated[0]):
            return f"its path is now {pending.request.path}"
        return what_changed(outdated[0].request, self._body_like(pending, outdated[0]))

    def _labelled(self, label: str) -> list[Recording]:
        return [each for each in self._recordings if each.label == label]

    def _is_same(self, pending: PendingRequest, body: bytes, recording: Recording) -> bool:
        if self._optional_fields:
            body = jsontext.encode(self._body_like(pending, recording))
        if is_same_request(recording.request, body):
            return True
        has_tokens = not pending.request.is_lookup and _TOKENS_FIELD in recording.request
        return has_tokens and is_same_request(recording.request, jsontext.encode(pending.request.body | LIST_TOKENS))

    def _is_reworded(self, pending: PendingRequest, recording: Recording) -> bool:
        if _unnumbered(recording.label) != _unnumbered(pending.label):
            return False
        if pending.shared and recording.request in self._found:  # it has answered another request already
            return False
        return is_same_control(recording.request, self._body_like(pending, recording), self._conversations)

    def _body_like(self, pending: PendingRequest, recording: Recording) -> dict[str, Any]:
        """Return a request's body, with those optional fields that `recording` was sent with."""
        fields = self._optional_fields.items()
        sent = {name: value for name, value in fields if jsontext.encode(value) in recording.request}
        return pending.request.body | sent


def _unnumbered(label: str) -> str:
    return re.sub(r" #\d+$", "", label)
