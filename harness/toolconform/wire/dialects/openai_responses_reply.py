"""Reads a Responses reply, whole or streamed."""

from typing import Any

from toolconform.core.codes import Blame, Code
from toolconform.core.findings import finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.wire.assembly import add_finding
from toolconform.wire.dialects.openai_reply import OpenAIReader, read_usage
from toolconform.wire.dialects.openai_responses_items import ItemStream
from toolconform.wire.framing import Event
from toolconform.wire.reply import Finish

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
_JOINS = ("__", ".", "", "_", "-", "/", ":", "::")  # between a namespace and a tool that became one name
_CUTS: dict[str, Finish] = {"max_output_tokens": "length", "max_tokens": "length", "content_filter": "filtered"}


class ResponsesReader(OpenAIReader):
    answer_field = "output"

    def take_whole(self, whole: dict[str, Any]) -> None:
        self._take_items(self._take_response(whole, as_text(whole.get("status"))))

    def take_stream(self, events: list[Event]) -> None:
        stream = ItemStream(self)
        for name, raw in events:
            if raw.startswith("[DONE]"):
                break
            event = self.parse(raw)
            if event is None:
                continue
            kind = as_text(event.get("type"))
            if "error" in (kind, name) or event.get("error"):
                self.note_error(event)
                break
            stream.take(kind, event)
            if kind == "response.output_item.done":  # Codex takes its calls from these, and not from the last event
                self._tool_of(as_object(event.get("item")))
            if kind in _LAST_EVENTS:
                response = as_object(event.get("response"))
                # Some servers send `response.completed` whatever the response's own status is.
                status = response.get("status") if response.get("status") in ("incomplete", "failed") else None
                final = self._take_response(response, status or kind.removeprefix("response."))
                self._take_items(stream.reconciled(final))
                return
        self.raw = events[-1].data
        self.note_unterminated("response.completed")
        self._take_items(stream.streamed())

    def _take_response(self, response: dict[str, Any], status: str) -> list[dict[str, Any]]:
        """Take a response's usage and ending, and return its output."""
        self.reply.usage = read_usage(as_object(response.get("usage")), "input_tokens", "output_tokens")
        reason = as_text(as_object(response.get("incomplete_details")).get("reason"))
        if status == "failed" or response.get("error"):
            self.note_error(response.get("error") or "the response failed")
        elif status == "incomplete":
            self.reply.finish = _CUTS.get(reason or "max_output_tokens", "other")
        else:
            self.reply.finish = _CUTS.get(reason) or ("stop" if status in ("completed", "") else "other")
        return self.objects_in(response.get("output"), "The output is not an array of items.")

    def _take_items(self, items: list[dict[str, Any]]) -> None:
        reply = self.reply
        reply.echo = items
        texts: list[str] = []
        thoughts: list[str] = []
        for item in items:
            kind, parts = item.get("type"), as_objects(item.get("content"))
            if kind == "message":
                texts += [as_text(item.get("content")), *(as_text(part.get("text")) for part in parts)]
                if any(part.get("type") == "refusal" for part in parts) and reply.finish == "stop":
                    reply.finish = "filtered"
            elif kind == "reasoning":
                thoughts += [as_text(part.get("text")) for part in parts or as_objects(item.get("summary"))]
            elif kind == "function_call":
                self._take_call(item)
            elif as_text(kind):
                self._tool_of(item)
                reply.other_output = True
            else:
                self.note_malformed("An output item has no type.", jsontext.dump(item))
        reply.text, reply.reasoning = "".join(texts), "".join(thoughts)

    def _tool_of(self, item: dict[str, Any]) -> str:
        """Return the name of the tool that an item calls, and note it if the call lacks that tool's namespace."""
        name, namespace, homes = as_text(item.get("name")), item.get("namespace"), self.summary.namespaces
        if item.get("type") not in ("function_call", "custom_tool_call"):
            return name
        if name in homes and namespace not in homes[name]:
            message = f"The call to {name} does not name its namespace, {' or '.join(homes[name])}."
            blame: Blame = "undecided" if namespace else "server"  # a wrong one may be the model's
            add_finding(self.reply, finding(Code.NAMESPACE_LOST, message, jsontext.dump(item), blame=blame))
        joined = (tool for tool in homes for home in homes[tool] for sign in _JOINS if name == home + sign + tool)
        if name not in self.summary.tools and (tool := next(joined, None)):
            self.note(Code.NAMESPACE_LOST, f"The call to {tool} has its namespace in its name.", jsontext.dump(item))
            return tool
        return name

    def _take_call(self, item: dict[str, Any]) -> None:
        name, arguments = self._tool_of(item), item.get("arguments")
        self.add_call(name, as_text(item.get("call_id")), [] if arguments is None else [arguments])
        is_cut = item.get("status") == "incomplete" and self.reply.calls[-1].arguments is None
        if is_cut and self.reply.finish == "stop":
            message = f"The call to {name} is incomplete, but the response is said to be completed."
            self.note(Code.LENGTH_MASKED, message, jsontext.dump(item))
