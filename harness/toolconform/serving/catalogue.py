"""Answers what gateways ask a provider besides chat requests: its health, its models and token counts."""

import re
from typing import Any

from toolconform.serving.replies.writer import CREATED

# The upstream answers to any name. It lists these, since some gateways route only to a model that is listed.
MODELS = (
    "scripted",
    "gpt-4.1",
    "gpt-5",
    "gpt-5.1",
    "claude-sonnet-4-5",
    "claude-sonnet-4-6",
    "gemini-3-flash-preview",
    "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "qwen3",
)
_CONTEXT_TOKENS = 1_000_000
_BYTES_PER_TOKEN = 4
_ONE_MODEL = re.compile(r"/models/([^:]+)$")
_DATE = "2026-01-01T00:00:00Z"


def page_at(path: str, content: bytes) -> dict[str, Any] | None:
    """Return the answer at a path, or None. Where dialects share a path, it has the fields of each."""
    path = path.rstrip("/")
    last = path.rpartition("/")[2]
    if last in ("count_tokens", "count-tokens", "input_tokens") or last.endswith(":countTokens"):
        return dict.fromkeys(("input_tokens", "inputTokens", "totalTokens"), len(content) // _BYTES_PER_TOKEN)
    if last in ("", "v1", "health", "healthz"):
        return {"status": "ok", "server": "toolconform upstream"}
    if last == "models":
        models = [_model(name) for name in MODELS]
        return {"object": "list", "data": models, "has_more": False, "models": models}
    if named := _ONE_MODEL.search(path):
        return _model(named[1])
    if path.endswith(("/api/tags", "/api/ps")):
        return {"models": [{"name": name, "model": name, "modified_at": _DATE, "details": {}} for name in MODELS]}
    if path.endswith("/api/show"):
        model_info = {"general.architecture": "scripted", "scripted.context_length": _CONTEXT_TOKENS}
        capabilities = ["completion", "tools", "thinking", "vision"]
        return {"template": "{{ .Tools }}", "details": {}, "model_info": model_info, "capabilities": capabilities}
    if path.endswith("/api/version"):
        return {"version": "0.24.0"}
    if last == "foundation-models":
        return {"modelSummaries": [{"modelArn": name, "modelId": name} for name in MODELS]}
    return None


def _model(name: str) -> dict[str, Any]:
    openai = {"id": name, "object": "model", "created": CREATED, "owned_by": "toolconform"}
    anthropic = {"type": "model", "display_name": name, "created_at": _DATE}
    gemini = {"name": f"models/{name}", "supportedGenerationMethods": ["generateContent", "countTokens"]}
    return openai | anthropic | gemini | {"inputTokenLimit": _CONTEXT_TOKENS}
