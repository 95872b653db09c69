"""Chooses the cure for a fault that no control has cured, by what went wrong, whose fault it is, and the server."""

import re

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.targets.providers import Provider

_IN_PARSER = frozenset(
    {
        Code.ARGS_INVALID_JSON,
        Code.ARGS_VALUE_ALTERED,
        Code.CALL_ALTERED,
        Code.CALL_LEAKED_TO_TEXT,
        Code.CALL_REFUSED,
        Code.CALL_SWALLOWED,
        Code.FINISH_WITHOUT_CALL,
        Code.NAME_HAS_MARKUP,
        Code.TEXT_ALTERED,
    }
)
_REFUSALS = frozenset({Code.FORM_REJECTED, Code.OWN_TURN_REJECTED})

_PARSER_CURES = {
    "ollama": "Update Ollama and pull the model again, since its `PARSER` or template reads the calls.",
    "llamacpp": "Update llama.cpp, and run it with `--jinja` and the template of the model's maker.",
    "vllm": "Run vLLM with `--enable-auto-tool-choice` and the `--tool-call-parser` made for the model, or update it.",
    "sglang": "Run SGLang with the `--tool-call-parser` made for the model, or update it.",
}
_TEMPLATE_CURES = {
    "ollama": "Update Ollama and pull the model again, or change the `TEMPLATE` in its Modelfile.",
    "llamacpp": "Update llama.cpp, or give it a template that takes this request with `--chat-template-file`.",
    "vllm": "Update vLLM, or give it a template that takes this request with `--chat-template`.",
    "sglang": "Update SGLang, or give it a template that takes this request with `--chat-template`.",
}
# The cures of these codes are for a server, and do nothing where the model wrote the mistake.
_MODEL_CURES = {
    Code.ARGS_WRONG_TYPE: "Set `strict: true` on the tool, or convert the value in your tool.",
    Code.ARGS_INVALID_JSON: "Set `strict: true` on the tool, or use a stronger model.",
    Code.ARGS_VALUE_ALTERED: "Say in the parameter's description that it must be copied exactly, or try another model.",
    Code.CALL_LEAKED_TO_TEXT: "Force a call with `tool_choice`, or use a model that keeps to its format for calls.",
    Code.CALL_PHANTOM: "Drop a call that repeats the one before it, or try another model.",
}
_HOSTED_CURE = "Send the request's curl line to the provider. Until it is mended, try another of its APIs or models."


def with_cure(found: Finding, provider: Provider) -> Finding:
    """Return the finding with the cure for its cause on this provider, unless it has one or its code's will do."""
    if found.blame == "model" and not found.cure:
        return replace(found, cure=_MODEL_CURES.get(found.code, ""))
    if found.cure or found.blame != "server" or found.severity != "error":
        return found
    is_hosted = provider.aws or (bool(provider.root) and provider.key_needed)
    if is_hosted and found.code in _IN_PARSER | _REFUSALS:
        return replace(found, cure=_HOSTED_CURE)
    if found.code in _IN_PARSER:
        return replace(found, cure=_PARSER_CURES.get(provider.name, ""))
    # The server's reader of requests refuses forms too, and no template helps there.
    if found.code in _REFUSALS and re.search("template|jinja", " ".join(found.evidence), re.IGNORECASE):
        return replace(found, cure=_TEMPLATE_CURES.get(provider.name, ""))
    return found
