"""Reads a model family from a Hugging Face repository or folder, a GGUF file, a bare chat template or Ollama."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.formats.files import read_text
from toolconform.standin.family import Family, gguf_tokens
from toolconform.standin.ollama import Ollama

LONGEST_TEMPLATE = 2**20

_REPOSITORY = re.compile(r"\w[\w.-]*/[\w.-]+")
_MODEL_NAME = re.compile(r"\w[\w./-]*(:[\w.-]+)?")  # Ollama's, which has a tag if it has one slash
_PARSER_SETTINGS = ("response_template", "response_schema", "tool_parser_type")  # for transformers, and for mlx-lm
_TEMPLATE_SUFFIXES = (".jinja", ".jinja2", ".j2", ".txt", ".gguf")
_HUB_FILES = [
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "generation_config.json",
    "chat_template.jinja",
    "chat_template.json",
    "additional_chat_templates/tool_use.jinja",
]


def read_family(source: str) -> Family:
    """Return the family that `source` describes."""
    path = Path(source).expanduser()
    if os.path.isdir(path):
        family = _read_folder(path, path.resolve().name)
    elif os.path.isfile(path):
        family = _read_file(path)
    elif path.suffix in _TEMPLATE_SUFFIXES or not _MODEL_NAME.fullmatch(source):
        raise InputError(source, None, "there is no such file or folder")
    elif _REPOSITORY.fullmatch(source):
        family = _read_folder(_download(source), source.partition("/")[2])
    else:
        family = Ollama().read_family(source)
    if not family.template.strip():
        raise InputError(source, None, "it has no chat template. Give the template's file.")
    return replace(family, markers=_telling_markers(family))


def _telling_markers(family: Family) -> dict[str, bool]:
    """Return the markers without the many numbered spares, and the added tokens that are only words or spaces."""
    return {
        text: is_special
        for text, is_special in family.markers.items()
        if len(text.strip()) > 1 and not text.isalnum() and (text in family.template or not re.search(r"\d", text))
    }


def _download(repository: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, allow_patterns=_HUB_FILES))
    except Exception as error:  # the Hub's errors and its HTTP client's have no common base
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        problem = f"it is no file here, and the Hub did not give it: {reason}"
        raise InputError(repository, None, f"{problem} Check the id, and for a gated model set HF_TOKEN.") from None


def _read_folder(folder: Path, name: str) -> Family:
    try:
        config = _read_json(folder / "special_tokens_map.json") | _read_json(folder / "tokenizer_config.json")
        added = {int(place): token for place, token in config.get("added_tokens_decoder", {}).items()}
        added |= {token["id"]: token for token in _read_json(folder / "tokenizer.json").get("added_tokens", ())}
        end_ids = np.atleast_1d(_read_json(folder / "generation_config.json").get("eos_token_id", ())).tolist()
        ends = [_token_text(config.get("eos_token")), *(added[each]["content"] for each in end_ids if each in added)]
        return Family(
            name=name,
            origin="huggingface",
            template=_folder_template(folder, config),
            markers={token["content"]: bool(token.get("special")) for token in added.values()},
            ends=tuple(filter(None, ends)),
            bos=_token_text(config.get("bos_token")),
            parser_settings={key: config[key] for key in _PARSER_SETTINGS if config.get(key)},
        )
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError(folder, None, f"its tokenizer files are not in Hugging Face's form ({error!r})") from None


def _folder_template(folder: Path, config: dict[str, Any]) -> str:
    """Return the template for requests that have tools, where a model has several."""
    for file in (folder / "additional_chat_templates/tool_use.jinja", folder / "chat_template.jinja"):
        if file.is_file():
            return read_text(file, LONGEST_TEMPLATE)
    template = (config | _read_json(folder / "chat_template.json")).get("chat_template") or ""
    if isinstance(template, list):
        named = {each["name"]: each["template"] for each in template}
        template = named.get("tool_use") or named.get("default", "")
    return str(template)


def _token_text(token: Any) -> str:
    return str(token["content"] if isinstance(token, dict) else token or "")


def _read_json(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return dict(json.loads(read_text(path)))
    except json.JSONDecodeError as error:
        cure = "If it is a Git LFS pointer, fetch the real file."
        raise InputError(path, error.lineno, f"this is not JSON ({error.msg}). {cure}") from None


def _read_file(path: Path) -> Family:
    with suppress(OSError), path.open("rb") as file:  # `read_text` then says what is wrong
        if path.suffix.lower() == ".gguf" or file.read(4) == b"GGUF":
            return _read_gguf(path)
    return Family(path.stem, "template", read_text(path, LONGEST_TEMPLATE), {}, ())


class _Reader(gguf.GGUFReader):
    """Reads through a plain array. Slicing the memory map for each of 250,000 tokens takes several times as long."""

    def _get(self, offset: int, dtype: Any, count: int = 1, override_order: Any = None) -> Any:
        values = np.frombuffer(self.data, dtype, int(count), offset)
        order = override_order or self.byte_order
        return values if order == "I" else values.view(values.dtype.newbyteorder(order))


def _read_gguf(path: Path) -> Family:
    try:
        about = {key: field.contents() for key, field in _Reader(path).fields.items() if not key.endswith(".merges")}
        template = about.get("tokenizer.chat_template.tool_use") or about.get("tokenizer.chat_template") or ""
        bos_id = about.get("tokenizer.ggml.bos_token_id")
        bos = "" if bos_id is None else about["tokenizer.ggml.tokens"][bos_id]
        return Family(path.stem, "gguf", template, *gguf_tokens(about), bos)
    except (IndexError, KeyError, ValueError, OverflowError) as error:
        raise InputError(path, None, f"this is not a whole GGUF file with a tokenizer ({error})") from None
