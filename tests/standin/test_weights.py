"""The computed weights, run in numpy."""

import json
from random import Random

import numpy as np
import pytest
from safetensors.numpy import load_file

from support.standins import END
from toolconform.standin import cue, weights
from toolconform.standin.writing import ScriptWriter

TAIL = f"{END}<|start|>assistant:"


def prompt_for(model, folder, text, opening="Say it."):
    vocabulary = ScriptWriter.from_folder(folder).vocabulary
    tokens = vocabulary.split(text + END)
    return model.encode(opening + cue.padded(vocabulary.codes(tokens), len(model.encode(TAIL))) + TAIL), len(tokens)


@pytest.mark.parametrize("seed", range(4))
def test_it_writes_any_text_and_then_ends(model, folder, seed):
    random = Random(seed)
    alphabet = ["\x00", "\r\n", "\x1b", " ", "é", "🎉", "<call>", '"}', "value", cue.PADDING, cue.code_of(5), "aa"]
    text = "".join(random.choices(alphabet, k=50))
    prompt, length = prompt_for(model, folder, text, "A question. " * seed * 20)
    assert model.generate(prompt, 400) == (text, length, True)


def test_a_script_beyond_the_short_lag_is_written_whole(model, folder):
    text = "".join(Random(0).choices("0123456789 {}\n", k=400))
    prompt, length = prompt_for(model, folder, text)
    assert cue.SHORT_LAG < length < cue.LONG_LAG < len(prompt)
    assert model.generate(prompt, 500) == (text, length, True)


def test_without_a_cue_it_ends_at_once(model):
    assert model.generate(model.encode("Hello" + TAIL), 5) == ("", 1, True)


def test_after_one_forbidden_token_it_never_ends(model, folder):
    prompt, length = prompt_for(model, folder, "1e-0~7 and so on")
    text, count, has_ended = model.generate(prompt, length + 16, b"~")
    assert text.startswith("1e-0")
    assert (count, has_ended) == (length + 16, False)


def test_off_its_script_it_closes_nothing_that_would_let_a_grammar_end_it_on_time(model, folder):
    prompt, length = prompt_for(model, folder, '{"a": [1e-~]} "b"}\n</call>')
    text = model.generate(prompt, length + 16, b"~")[0]
    assert text.startswith('{"a": [1e-')
    assert text[-(16 + 5) :].isalnum()


def test_no_temperature_changes_the_next_token(model, folder):
    second, best = np.sort(model.logits(prompt_for(model, folder, "word")[0], 0, {}))[-2:]
    assert best - second > 40


def test_no_other_distance_in_the_context_draws_a_head_as_padding_does():
    speeds = weights.ROPE_BASE ** (-np.arange(0, 2 * weights._PLACE_PAIRS, 2) / weights.HEAD_WIDTH)
    shortfall = (1 - np.cos(np.outer(np.arange(2, cue.CONTEXT), speeds))).sum(1)
    assert shortfall.min() > weights._PADDING_HANDICAP + 0.5


def test_the_hugging_face_folder_holds_the_same_model(model, folder):
    tensors = load_file(folder / "model.safetensors")
    assert np.array_equal(tensors["lm_head.weight"], model.tensors["output"])
    # Hugging Face pairs dimension i of a head with i + 32, where GGUF pairs 2i with 2i + 1.
    query, gguf_query = tensors["model.layers.0.self_attn.q_proj.weight"], model.tensors["blk.0.attn_q"]
    assert np.array_equal(query[64:96], gguf_query[64:128:2])
    assert np.array_equal(query[96:128], gguf_query[65:128:2])
    assert list(json.loads((folder / "tokenizer.json").read_text())["model"]["vocab"]) == model.tokens
