"""Every bundled probe's request, in each dialect that can send it, against the official SDK's types."""

import base64
import typing
from collections.abc import Iterable, Sequence
from functools import cache
from types import UnionType

import botocore.session
import pytest
from anthropic.types.beta.message_create_params import MessageCreateParamsNonStreaming
from botocore.validate import validate_parameters
from google.genai import types as gemini
from ollama._types import ChatRequest
from ollama._types import Message as OllamaMessage
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from typing_extensions import get_type_hints, is_typeddict

from support.agent_server import objects_in
from support.suite import SUITE
from toolconform.judge.probes.features import covering_rows, with_features
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Inexpressible, Settings

# Real clients send these, although the SDKs have no type for them.
BEYOND_THE_SDK = {
    "openai-chat": {"reasoning-content-in-history", "reasoning-in-history", "image-in-result"},
    "openai-responses": {"codex-fields", "items-with-ids"},
}


@cache
def fields_of(kind):
    hints = get_type_hints(kind, include_extras=True)
    return hints, {name for name, hint in hints.items() if typing.get_origin(hint) is typing.Required}


def fits(value, kind):
    """Return whether JSON data has a TypedDict's type, with no key that it lacks."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if is_typeddict(kind):
        hints, required = fields_of(kind)
        has_keys = isinstance(value, dict) and required <= value.keys() <= hints.keys()
        return has_keys and all(fits(item, hints[key]) for key, item in value.items())
    if origin in (typing.Required, typing.NotRequired, typing.Annotated):
        return fits(value, arguments[0])
    if origin in (typing.Union, UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, Iterable, Sequence):
        return isinstance(value, list) and all(fits(item, arguments[0]) for item in value)
    return isinstance(value, origin or kind)


@cache
def converse_shape():
    return botocore.session.get_session().get_service_model("bedrock-runtime").operation_model("Converse").input_shape


def fits_bedrock(body):
    for node in objects_in(body):
        if "bytes" in node:
            node["bytes"] = base64.b64decode(node["bytes"])
    validate_parameters({"modelId": "m", **body}, converse_shape())
    return True


def fits_gemini(body):
    gemini.GenerationConfig.model_validate(body.get("generationConfig", {}))
    return all(map(gemini.Content.model_validate, [*body["contents"], body.get("systemInstruction", {})]))


def fits_ollama(body):
    return all(message.keys() <= OllamaMessage.model_fields.keys() for message in body["messages"])


CHECKS = {
    "openai-chat": lambda body: fits(body, CompletionCreateParamsNonStreaming),
    "openai-responses": lambda body: fits(body, ResponseCreateParamsNonStreaming),
    "anthropic": lambda body: fits(body, MessageCreateParamsNonStreaming),
    "bedrock": fits_bedrock,
    "gemini": fits_gemini,
    "ollama": fits_ollama,
}


@pytest.mark.parametrize("dialect", CHECKS)
def test_the_requests_have_the_sdks_types(dialect):
    misfits = set()
    for scenario in SUITE:
        try:
            body = DIALECTS[dialect].build(scenario.opening, Settings("m"), False).body
        except Inexpressible:
            continue
        if scenario.probe and not CHECKS[dialect](body):
            misfits.add(scenario.id)
    assert misfits == BEYOND_THE_SDK.get(dialect, set())


@pytest.mark.parametrize("name", CHECKS)
def test_the_requests_of_features_in_pairs_have_the_sdks_types(name):
    plain, dialect = next(each.opening for each in SUITE if each.id == "features-in-pairs"), DIALECTS[name]
    for row in covering_rows(plain, dialect):
        body = dialect.build(with_features(plain, row, dialect), Settings("m"), False).body
        body.pop("chat_template_kwargs", None)  # the engines' own field
        assert CHECKS[name](body), row
        if name == "ollama":
            assert body.keys() <= ChatRequest.model_fields.keys()
            ChatRequest.model_validate(body)
