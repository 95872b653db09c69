"""A model family as its maker's files describe it, and as a stand-in's folder remembers it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from toolconform.core.errors import InputError, ToolconformError
from toolconform.formats import jsonfile

FORMAT = 1
MANIFEST = "standin.json"
AUTHOR = "toolconform"  # in the GGUF file, by which a stand-in is told from other models
SUITE = Path(__file__).parent / "suite"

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


class Manifest(Struct, frozen=True):
    """The contents of a stand-in's `standin.json`."""

    format: int
    family: Family
    pieces: list[str]  # the tokens of several bytes that it can write, besides the markers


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
