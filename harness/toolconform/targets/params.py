"""Reads and checks a target's request parameters, and lays them over the preset's."""

import math
from collections.abc import Mapping
from typing import Any

from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.targets.providers import GREEDY, Provider
from toolconform.targets.secrecy import safe_name, secrets_in
from toolconform.targets.spec import SpecError, TargetSpec
from toolconform.wire.request import Settings

KEY_IN_SETTINGS = (
    "would reach cassettes and reports. Put the key in a variable, and name that with --api-key-env or in `headers`."
)

_THINKING_BUDGETS = (
    ("thinking", "budget_tokens"),  # Anthropic, and gateways in front of it
    ("additionalModelRequestFields", "thinking", "budget_tokens"),  # Bedrock
    ("additionalModelRequestFields", "reasoning_config", "budget_tokens"),
    ("reasoning", "max_tokens"),  # OpenRouter
)


def parse_param(text: str) -> tuple[str, Any]:
    """Split `KEY=VALUE`, where the value is JSON if it parses and a string otherwise."""
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise ToolconformError("--param takes KEY=VALUE, such as temperature=0.7 or options.num_ctx=8192.")
    try:
        return key.strip(), jsontext.parse(value)
    except ValueError:
        return key.strip(), value


def settings_for(spec: TargetSpec, provider: Provider, dialect: str) -> Settings:
    """Return what the dialect needs to build the target's requests."""
    # A stored target is not refused: it sends nothing, and its recordings must still replay.
    if not spec.pinned and (secrets := secrets_in({"params": spec.params, "body": spec.body})):
        path = next(iter(secrets.values()))
        raise SpecError(f"`{'.'.join(path)}` seems to hold a key, which {KEY_IN_SETTINGS}", *path)
    defaults = {} if spec.pinned else {**provider.params, **dict.fromkeys(provider.refused.get(dialect, ()))}
    if spec.upstream:
        defaults.pop("temperature", None)  # no model samples, and gateways refuse it for some models' names
    if defaults.get("max_tokens", math.inf) <= thinking_budget(spec):
        defaults["max_tokens"] += thinking_budget(spec)
    params = defaults | _nested(spec.params)
    limit = params.get("max_tokens")
    if limit is not None and (type(limit) is not int or limit < 1):
        raise SpecError("max_tokens must be a whole number above 0, or null for no limit.", "params", "max_tokens")
    # Any other null stays, to remove a field that the dialect writes.
    params = {key: value for key, value in params.items() if value is not None or key not in GREEDY}
    quirks = spec.pinned or provider
    return Settings(spec.model, params, spec.body, quirks.max_tokens_field, quirks.stream_usage)


def thinking_budget(spec: TargetSpec) -> int:
    """Return the tokens that the target's parameters set aside for thinking. Any output limit must exceed them."""
    fields = _overlay(_nested(spec.params), spec.body)
    for path in _THINKING_BUDGETS:
        if type(value := value_at(fields, path)) is int:
            return value
    return 0


def _nested(params: Mapping[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in params.items():
        parts = key.split(".")
        if not all(parts) or len(parts) > 10:
            raise SpecError(f"'{safe_name(key)}' is not a parameter name such as options.num_ctx.", "params", key)
        for part in reversed(parts):
            value = {part: value}
        nested = _overlay(nested, value)
    return nested


def _overlay(base: Any, extra: Any) -> Any:
    if isinstance(base, dict) and isinstance(extra, dict):
        return base | {key: _overlay(base.get(key), value) for key, value in extra.items()}
    return extra
