"""A model family as its maker's files describe it, as we know it, and as a stand-in's folder remembers it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert

from toolconform.core.errors import InputError, ToolconformError
from toolconform.formats import jsonfile, yaml_reader
from toolconform.scenario.model import Form

FORMAT = 1
MANIFEST = "standin.json"
AUTHOR = "toolconform"  # in the GGUF file, by which a stand-in is told from other models
SUITE = Path(__file__).parent / "suite"
_CONTROL, _USER_DEFINED = 3, 4  # GGUF's types of token that are never split

# Where the family was read from. That kind of file says which of its markers a server may strip.
SourceKind = Literal["huggingface", "gguf", "template"]


class OllamaSettings(Struct, frozen=True, omit_defaults=True):
    """The parts of a Modelfile that decide how Ollama prompts a model and parses its replies."""

    template: str = ""
    renderer: str = ""
    parser: str = ""
    stop: tuple[str, ...] = ()


class Family(Struct, frozen=True):
    """A model family's chat template and special tokens."""

    name: str
    origin: SourceKind
    template: str
    markers: dict[str, bool]  # each text that is one token, and whether it is a special token
    ends: tuple[str, ...]  # the markers that end a reply
    bos: str = ""
    parser_settings: dict[str, Any] = {}  # the entries of `tokenizer_config.json` by which engines choose a parser
    ollama: OllamaSettings | None = None  # set if the family was read from a model of Ollama


class VllmParsers(Struct, frozen=True):
    """The values of vLLM's `--tool-call-parser` and `--reasoning-parser`."""

    tools: str = ""
    reasoning: str = ""
    needs_architecture: str = ""  # vLLM has the parser only for models of this architecture


class KnownFamily(Struct, frozen=True, forbid_unknown_fields=True):
    """What a family's template cannot show, from `families.yaml`. Nothing is known of the family that has no name."""

    name: str = ""
    signs: tuple[str, ...] = ()  # texts that its template holds, all of them, and no other family's does
    ollama: OllamaSettings = OllamaSettings()  # the names of Ollama's own code for it
    vllm: VllmParsers = VllmParsers()
    model_type: str = ""  # by which `transformers serve` chooses a parser, if it has one for the family
    markers: dict[str, bool] = {}  # those that cannot be found in the template, and whether each is a special token
    ends: tuple[str, ...] = ()  # end tokens that the template does not write
    calls: str = ""  # Jinja that writes `calls` as the models do, where the template never prints one
    preamble: str = ""  # how the models write `{text}` before a call, where the template does otherwise
    forms: dict[Form, tuple[str, str]] = {}  # other legal forms: a pattern for the usual one, and its rewrite


def recognise(template: str) -> KnownFamily:
    fitting = (family for family in _families() if all(sign in template for sign in family.signs))
    return next(fitting, KnownFamily())


@cache
def _families() -> list[KnownFamily]:
    path = Path(__file__).with_name("families.yaml")
    return convert(yaml_reader.parse(path.read_text("utf-8"), path), list[KnownFamily])


class Manifest(Struct, frozen=True):
    """The contents of a stand-in's `standin.json`."""

    format: int
    family: Family
    pieces: list[str]  # the tokens of several bytes that it can write, besides the markers


def gguf_tokens(metadata: dict[str, Any]) -> tuple[dict[str, bool], tuple[str, ...]]:
    """Return the markers and the end tokens that a GGUF file's metadata names."""
    tokens, kinds = metadata["tokenizer.ggml.tokens"], metadata["tokenizer.ggml.token_type"]
    markers = {tokens[at]: kind == _CONTROL for at, kind in enumerate(kinds) if kind in (_CONTROL, _USER_DEFINED)}
    end_ids = [metadata.get(f"tokenizer.ggml.{role}_token_id") for role in ("eos", "eot", "eom")]
    end_ids += metadata.get("tokenizer.ggml.eos_token_ids") or ()
    return markers, tuple(tokens[at] for at in end_ids if at is not None)


def read_manifest(folder: Path) -> Manifest:
    cure = "Build one with `toolconform standin SOURCE --out DIR`."
    if not (folder / MANIFEST).is_file():
        advice = f"Give its folder, {folder.parent}." if (folder.parent / MANIFEST).is_file() else cure
        raise InputError(folder, None, f"this is not a stand-in's folder, since it has no {MANIFEST}. {advice}")
    return jsonfile.read(folder / MANIFEST, Manifest, FORMAT, cure)


@contextmanager
def needing_extra() -> Iterator[None]:
    """Turn a failed import of the libraries that stand-ins need into a message that says how to install them."""
    try:
        import jinja2  # noqa: F401 (only the sandbox's own process uses it)

        yield
    except ModuleNotFoundError as error:
        raise ToolconformError(f"Stand-ins need {error.name}: pip install 'toolconform[standin]'") from None
