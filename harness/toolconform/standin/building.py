"""Writes a stand-in's folder: a GGUF file, the files of a Hugging Face model, and an Ollama Modelfile."""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import gguf
import msgspec
import numpy as np
from safetensors.numpy import save

from toolconform.core.errors import InputError
from toolconform.standin import cue, serving, weights
from toolconform.standin.family import AUTHOR, FORMAT, MANIFEST, SUITE, Manifest, SourceKind
from toolconform.standin.turns import TurnWriter
from toolconform.standin.vocabulary import Vocabulary, common_pieces

_JSON_JOINTS = r'a"} a"}} a", a": "\n a\" a\\ a\n\n a"]} a}} a"], {" [{" a}, a'
_FORMAT_WEIGHT = 50  # how often the family's own markup stands among the samples that pieces are taken from


class _Model(NamedTuple):
    turns: TurnWriter
    vocabulary: Vocabulary
    tensors: dict[str, weights.Matrix]

    def markers_in(self, form: SourceKind) -> dict[str, bool]:
        """Return each marker, and whether it is a special token in this form. The package's docstring says why."""
        family = self.turns.family
        plain = () if form == family.origin else self.turns.markup.difference(family.ends)
        return {text: is_special and text not in plain for text, is_special in family.markers.items()}


def build_standin(turns: TurnWriter, folder: Path) -> None:
    """Write the stand-in into a folder that is new, empty, or holds an earlier stand-in."""
    family = turns.family
    pieces = common_pieces(_samples(turns), list(family.markers))
    vocabulary = Vocabulary(pieces, list(family.markers), family.template)
    model = _Model(turns, vocabulary, weights.compute_weights(vocabulary, family.ends))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not name.startswith(".") for name in os.listdir(folder)) and not (folder / MANIFEST).is_file():
            raise InputError(folder, None, "this folder holds other files. Give --out a new or empty folder.")
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as name:
            staging = Path(name)
            _write_gguf(model, staging / "model.gguf")
            _write_huggingface(model, staging, "llama")
            if model_type := turns.known.model_type:  # by which transformers chooses its parser, but not its code
                _write_huggingface(model, staging / serving.TRANSFORMERS_FOLDER, model_type)
            (staging / "Modelfile").write_text(serving.modelfile(turns), encoding="utf-8", newline="")
            (staging / MANIFEST).write_bytes(msgspec.json.encode(Manifest(FORMAT, family, pieces)))
            for file in [each for each in staging.rglob("*") if each.is_file()]:
                place = folder / file.relative_to(staging)
                place.parent.mkdir(exist_ok=True)
                file.replace(place)
    except OSError as error:
        raise InputError(folder, None, f"cannot write the stand-in there: {error.strerror}") from None


def _samples(turns: TurnWriter) -> Iterator[str]:
    """Yield text like that of scripts: the family's markup, and the bundled suite."""
    markup = "".join((*(turns.thinking or ()), turns.sample))
    yield from re.split("qz[a-z]+", markup) * _FORMAT_WEIGHT
    yield from [_JSON_JOINTS] * _FORMAT_WEIGHT
    for file in sorted(SUITE.glob("*.yaml")):
        text = file.read_text(encoding="utf-8")
        yield from (text, json.dumps(text))


def _write_gguf(model: _Model, path: Path) -> None:
    family, vocabulary, is_special = model.turns.family, model.vocabulary, model.markers_in("gguf")
    kinds = {True: gguf.TokenType.CONTROL, False: gguf.TokenType.USER_DEFINED, None: gguf.TokenType.NORMAL}
    tokens = vocabulary.tokens
    end_ids = [tokens.index(end) for end in family.ends]
    out = gguf.GGUFWriter(path, "llama")
    out.add_name(f"{family.name} stand-in")
    out.add_author(AUTHOR)
    out.add_file_type(gguf.LlamaFileType.ALL_F32)
    out.add_context_length(cue.CONTEXT)
    out.add_block_count(weights.LAYERS)
    out.add_embedding_length(weights.WIDTH)
    out.add_feed_forward_length(weights.FEED_FORWARD)
    out.add_head_count(weights.HEADS)
    out.add_head_count_kv(weights.HEADS)
    out.add_layer_norm_rms_eps(weights.NORM_EPSILON)
    out.add_rope_freq_base(weights.ROPE_BASE)
    out.add_rope_dimension_count(weights.HEAD_WIDTH)
    out.add_vocab_size(len(tokens))
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("gpt-2")
    out.add_token_list(tokens)
    out.add_token_types([kinds[is_special.get(token)] for token in tokens])
    out.add_token_merges([" ".join(merge) for merge in vocabulary.merges])
    out.add_chat_template(family.template)
    out.add_add_bos_token(False)
    out.add_bos_token_id(tokens.index(family.bos) if family.bos in is_special else end_ids[0])
    for add, token in zip((out.add_eos_token_id, out.add_eom_token_id, out.add_eot_token_id), end_ids, strict=False):
        add(token)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, weights.LAYERS)
    for name, values in model.tensors.items():
        out.add_tensor(f"{names[name]}.weight", values.astype(np.float32))
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def _write_huggingface(model: _Model, folder: Path, model_type: str) -> None:
    family, vocabulary, is_special = model.turns.family, model.vocabulary, model.markers_in("huggingface")
    folder.mkdir(exist_ok=True)
    tensors = {}
    for name, values in model.tensors.items():
        if name.endswith(("q_proj", "k_proj")):
            # GGUF's rotary position turns neighbouring dimensions of a head, and Hugging Face's its two halves.
            values = values.reshape(weights.HEADS, -1, 2, weights.WIDTH).swapaxes(1, 2).reshape(values.shape)
        tensors[f"{name}.weight"] = np.ascontiguousarray(values, np.float32)
    (folder / "model.safetensors").write_bytes(save(tensors, {"format": "pt"}))
    (folder / "chat_template.jinja").write_text(family.template, encoding="utf-8", newline="")
    end_ids = [vocabulary.tokens.index(end) for end in family.ends]
    files = {
        "tokenizer": _tokenizer_file(vocabulary, is_special),
        "tokenizer_config": {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "eos_token": family.ends[0],
            "bos_token": family.bos if family.bos in is_special else None,
            "clean_up_tokenization_spaces": False,
            **family.parser_settings,
        },
        "generation_config": {"eos_token_id": end_ids},
        "config": {
            "architectures": ["LlamaForCausalLM"],
            "model_type": model_type,
            "hidden_act": "silu",
            "vocab_size": len(vocabulary.tokens),
            "max_position_embeddings": cue.CONTEXT,
            "num_hidden_layers": weights.LAYERS,
            "hidden_size": weights.WIDTH,
            "intermediate_size": weights.FEED_FORWARD,
            "num_attention_heads": weights.HEADS,
            "num_key_value_heads": weights.HEADS,
            "head_dim": weights.HEAD_WIDTH,
            "rms_norm_eps": weights.NORM_EPSILON,
            "rope_theta": weights.ROPE_BASE,
            "bos_token_id": None,
            "eos_token_id": end_ids,
            "tie_word_embeddings": False,
            "torch_dtype": "float32",
        },
    }
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1), encoding="utf-8")


def _tokenizer_file(vocabulary: Vocabulary, is_special: dict[str, bool]) -> dict[str, object]:
    ids = {token: place for place, token in enumerate(vocabulary.tokens)}
    as_typed = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    added = [{"id": ids[text], "content": text, "special": special} | as_typed for text, special in is_special.items()]
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False}
    model = {"type": "BPE", "vocab": ids, "merges": [" ".join(merge) for merge in vocabulary.merges]}
    return {"version": "1.0", "added_tokens": added, "pre_tokenizer": byte_level, "decoder": byte_level, "model": model}
