"""Rewrites LiteLLM's log payloads and pydantic-ai's message dumps in the forms that other logs have."""

from collections.abc import Iterator
from typing import Any

from toolconform.formats.jsontext import strings_in
from toolconform.formats.jsonvalues import as_object, as_objects, as_text

_LITELLM_GAPS = ("redacted-by-litellm", "litellm_truncated")
_FROM_URL_SAFE = str.maketrans("-_", "+/")


def litellm_record(payload: dict[str, Any]) -> dict[str, Any] | None:
    """Return LiteLLM's standard logging payload as a request with its reply, or None for any other record."""
    if "model_parameters" not in payload or "call_type" not in payload:
        return None
    prompt_field = "input" if "responses" in as_text(payload["call_type"]) else "messages"
    parameters = as_object(payload["model_parameters"])
    request = {"model": payload.get("model"), prompt_field: payload.get("messages"), **parameters}
    record = {"request": request, "response": payload.get("response"), "url": payload.get("api_base")}
    if payload.get("status") != "failure":
        return record
    code = str(as_object(payload.get("error_information")).get("error_code"))
    status = int(code) if code.isdecimal() and len(code) == len("500") else 500
    return record | {"status": status, "response": {"error": {"message": payload.get("error_str")}}}


def is_withheld_by_litellm(payload: dict[str, Any]) -> bool:
    """Return whether LiteLLM has put a placeholder where the text of a message was."""
    texts = strings_in(payload.get("messages")) if "call_type" in payload else ()
    return any(gap in text for text in texts for gap in _LITELLM_GAPS)


def pydantic_ai_transcript(record: dict[str, Any]) -> dict[str, Any] | None:
    """Return the messages that `all_messages_json()` wrote as a transcript, or None for any other record."""
    dumped = as_objects(record.get("messages"))
    if not dumped or not all(message.get("kind") in ("request", "response") for message in dumped):
        return None
    messages = []
    for message in dumped:
        parts = as_objects(message.get("parts"))
        if message["kind"] == "response":
            messages.append({"role": "assistant", "content": [block for part in parts for block in _blocks(part)]})
            continue
        for part in parts:
            role = "system" if part.get("part_kind") == "system-prompt" else "user"
            messages.append({"role": role, "content": list(_blocks(part))})
    latest = {key: value for message in dumped for key, value in message.items() if value}
    if instructions := latest.get("instructions"):  # they follow the system prompts
        start = next((index for index, each in enumerate(messages) if each["role"] != "system"), 0)
        messages.insert(start, {"role": "system", "content": instructions})
    return {"model": latest.get("model_name"), "messages": messages, "tools": record.get("tools")}


def _blocks(part: dict[str, Any]) -> Iterator[Any]:
    """Yield a part as blocks of content. One of an unknown kind keeps its kind, so that it is named as left out."""
    kind, content = part.get("part_kind"), part.get("content")
    call = {"id": part.get("tool_call_id"), "name": part.get("tool_name")}
    if kind == "tool-call":
        yield {"type": "tool_use", **call, "input": part.get("args")}
    elif kind in ("tool-return", "retry-prompt") and call["name"]:
        has_failed = kind == "retry-prompt" or part.get("outcome", "success") != "success"
        yield {"type": "tool_result", **call, "content": content, "is_error": has_failed}
    elif kind in ("text", "system-prompt", "user-prompt", "retry-prompt", "retry-feedback"):
        yield from map(_content_block, content if isinstance(content, list) else [content])
    elif not as_text(kind).startswith("instruction"):
        yield {"type": kind}


def _content_block(item: Any) -> Any:
    fields = as_object(item)
    if fields.get("kind") == "image-url":
        return {"image_url": fields.get("url")}
    if fields.get("kind") == "binary" and as_text(fields.get("media_type")).startswith("image/"):
        data = as_text(fields.get("data")).translate(_FROM_URL_SAFE)
        return {"image_url": f"data:{fields['media_type']};base64,{data}"}
    return {"type": fields["kind"]} if "kind" in fields else {"json": item} if fields else item
