"""Recognises a model family by its chat template, and gives the facts about it that `families.yaml` holds."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from toolconform.formats import yaml_reader
from toolconform.scenario.model import Form


class OllamaParser(Struct, frozen=True):
    """The names by which a Modelfile chooses Ollama's own code for a family."""

    parser: str = ""
    renderer: str = ""


class VllmParsers(Struct, frozen=True):
    """The values of vLLM's `--tool-call-parser` and `--reasoning-parser`."""

    tools: str = ""
    reasoning: str = ""
    needs_architecture: str = ""  # vLLM has the parser only for models of this architecture


class KnownFamily(Struct, frozen=True, forbid_unknown_fields=True):
    """What a family's template cannot show. Nothing is known of the family that has no name."""

    name: str = ""
    signs: tuple[str, ...] = ()  # texts that its template holds, all of them, and no other family's does
    ollama: OllamaParser = OllamaParser()
    vllm: VllmParsers = VllmParsers()
    model_type: str = ""  # by which `transformers serve` chooses a parser, if it has one for the family
    markers: dict[str, bool] = {}  # those that cannot be found in the template, and whether each is a special token
    ends: tuple[str, ...] = ()  # end tokens that the template does not write
    calls: str = ""  # Jinja that writes `calls` as the models do, where the template never prints one
    preamble: str = ""  # how the models write `{text}` before a call, where the template does otherwise
    forms: dict[
        Form, tuple[str, str]
    ] = {}  # other legal forms: a regular expression for the usual one, and its rewrite


def recognise(template: str) -> KnownFamily:
    fitting = (family for family in _families() if all(sign in template for sign in family.signs))
    return next(fitting, KnownFamily())


@cache
def _families() -> list[KnownFamily]:
    path = Path(__file__).with_name("families.yaml")
    return msgspec.convert(yaml_reader.parse(path.read_text("utf-8"), path), list[KnownFamily])
