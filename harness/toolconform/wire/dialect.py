"""What each wire format provides, and the facts about it that other parts go by."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Severity
from toolconform.core.conversation import Conversation, HistoryStyle, ToolKind
from toolconform.wire.params import Place, complete_body, merge
from toolconform.wire.reply import Reply
from toolconform.wire.request import Inexpressible, Request, RequestSummary, Settings

_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens")  # a server may refuse to get both


@dataclass(frozen=True, kw_only=True, eq=False)
class Dialect:
    """One wire format: how its requests are written and its replies are read, and what it can express."""

    name: str
    write: Callable[[Conversation, Settings, bool], Request]  # the dialect's own part of `build`
    place_params: Callable[[dict[str, Any]], dict[str, Any]] = dict  # nests and respells a target's parameters
    summarize: Callable[[str, dict[str, Any]], RequestSummary]  # from a request's path and body, ours or anyone's
    read: Callable[[bytes, RequestSummary], Reply]  # a 2xx body, with the findings that only this dialect can make
    path: re.Pattern[str]  # found in the URL path of this dialect's requests
    call_mark: re.Pattern[bytes]  # found where a body first shows a call
    key_header: tuple[str, str] = ("authorization", "Bearer ")  # the header's name, and what precedes the key
    routes_by_path: bool = False  # whether the model and the mode stand in the path, and not in the body
    messages_field: str = "messages"
    system_field: str = ""  # of the system prompt, if that is not a message
    roles: str  # those that its vendor reads, with spaces between them
    block_types: str = ""  # likewise; none where a block is known by its keys, and has no `type`
    limit_places: tuple[Place, ...]  # the spellings of the output limit, the usual one first
    min_max_tokens: int = 1  # the lowest output limit that the format allows
    logprobs_at: tuple[str | int, ...] = ()  # where an unstreamed reply lists its tokens, given `logprobs: true`
    history_styles: tuple[HistoryStyle, ...] = ()  # besides the standard one
    tool_kinds: tuple[ToolKind, ...] = ()  # besides functions
    has_error_flag: bool = False  # whether a failed result is marked apart from its text
    has_namespaces: bool = False
    has_images_in_results: bool = True  # whether its specification promises them
    signs_reasoning: bool = True  # whether its maker takes back only reasoning that it can verify
    needs_ids: bool = True  # whether a result finds its call by an id
    reused_id: Severity = "warning"  # for the id of an earlier turn; an error where the format refuses such a history
    unannounced_call: Severity | None = None  # for calls without their finish reason, if the format has such a reason

    def build(self, conversation: Conversation, settings: Settings, stream: bool) -> Request:
        """Return the request for a conversation, or raise Inexpressible if this format cannot say all of it."""
        self._check_expressible(conversation)
        request = self.write(conversation, settings, stream)
        params = self.place_params({key: value for key, value in settings.params.items() if key != "max_tokens"})
        body = complete_body(request.body, params, conversation.max_tokens, settings, self.limit_places)
        if conversation.extra_body is not None:
            extra = conversation.extra_body[self.name]
            if not stream and "stream_options" in extra:  # servers refuse it there, and a control may change the mode
                extra = {**extra, "stream_options": None}
            body = merge(body, extra)
        return replace(request, body=body)

    def with_settings(self, body: dict[str, Any], settings: Settings) -> dict[str, Any]:
        """Return somebody else's request with the parameters, each in its place, and with the settings' `body`."""
        limit_field = next((name for name in _LIMIT_FIELDS if name in body), settings.max_tokens_field)
        bare, placed = (
            self.build(Conversation(()), Settings(settings.model, params, {}, limit_field), stream=False).body
            for params in ({}, settings.params)
        )
        fields = {name: value for name, value in placed.items() if value != bare.get(name)}
        return merge(merge(body, fields), settings.body)

    def _check_expressible(self, conversation: Conversation) -> None:
        if conversation.extra_body is not None and self.name not in conversation.extra_body:
            raise Inexpressible(f"The scenario's extra fields are for {' and '.join(conversation.extra_body)}.")
        if conversation.history_style not in ("standard", *self.history_styles):
            raise Inexpressible(f"This format has no {conversation.history_style} form of a history.")
        for tool in conversation.tools:
            if tool.kind != "function" and tool.kind not in self.tool_kinds:
                raise Inexpressible(f"This format has no {tool.kind} tools.")
            if tool.deferred and "tool_search" not in self.tool_kinds:
                raise Inexpressible("This format has no deferred tools.")
            if tool.namespace and not self.has_namespaces:
                raise Inexpressible("This format has no namespaces of tools.")
