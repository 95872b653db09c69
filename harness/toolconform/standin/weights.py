"""Computes a stand-in's weights: a two-layer Llama that follows a cue, and notices when it was kept from doing so.

A token's id is held as three one-hot digits. In the first layer, attention heads fetch the code that stands one lag
back, which names the next token, and the code before that, which names the token that was due just now. The layer's
feed-forward part raises a flag where the token that was really written is another, as after a server's grammar forbade
the due one. The second layer looks for that flag at every earlier place. Once it is up, the model writes filler and
refuses to end, so the count of output tokens shows that it left its script.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolconform.standin import cue
from toolconform.standin.vocabulary import Vocabulary, byte_spelling

Matrix = NDArray[np.float64]

WIDTH = 256
LAYERS = 2
HEADS = 4
HEAD_WIDTH = WIDTH // HEADS
FEED_FORWARD = 64
ROPE_BASE = 1e6
NORM_EPSILON = 1e-6

_BASE, _DIGITS = 16, 3
_SPAN = _BASE * _DIGITS

# Where the residual stream keeps each thing. The first five are spans of digits.
_OWN = 0  # this token
_CODED = _SPAN  # the token that this code stands for
_RULED = 2 * _SPAN  # the letter that this ruler code stands for; what follows a ruler is not checked
_NEXT = 3 * _SPAN  # the token to write next
_DUE = 4 * _SPAN  # the token that should have been written here
_ONE, _IS_PADDING, _HAS_PLACE, _IN_CUE, _IN_TEXT, _SLIPPED, _OFF_SCRIPT = range(5 * _SPAN, 5 * _SPAN + 7)
_EMBEDDING_RMS = np.sqrt((_DIGITS + 3) / WIDTH)  # the same for every token, so the first RMSNorm is a fixed scale

_PLACE_PAIRS = 24  # the pairs of a head's dimensions that rotary position turns fast enough to tell places apart
_STILL = HEAD_WIDTH - 2  # the pair that it turns too slowly to matter
_SHARPNESS = 20.0  # attention logits for each pair that is in phase
_PADDING_HANDICAP = 2.0  # in pairs: padding draws a head's attention unless the place that it seeks holds a token

_LAYER_NAMES = (
    *("input_layernorm", "post_attention_layernorm"),
    *("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.o_proj"),
    *("mlp.gate_proj", "mlp.up_proj", "mlp.down_proj"),
)


class Layer(NamedTuple):
    """The matrices of one layer, with rotary position on neighbouring dimensions, as GGUF has it."""

    query: Matrix
    key: Matrix
    value: Matrix
    output: Matrix
    gate: Matrix
    up: Matrix
    down: Matrix


def compute_weights(vocabulary: Vocabulary, ends: Sequence[str]) -> dict[str, Matrix]:
    """Return each tensor by its name in Hugging Face's files. With no cue, the model writes the first end token."""
    norm = np.ones(WIDTH)
    tensors = {"model.embed_tokens": _embedding(vocabulary), "model.norm": norm}
    tensors["lm_head"] = _unembedding(vocabulary, ends)
    for place, layer in enumerate((_following_layer(), _watching_layer())):
        for name, values in zip(_LAYER_NAMES, (norm, norm, *layer), strict=True):
            tensors[f"model.layers.{place}.{name}"] = values
    return tensors


def _digits(token: int) -> list[int]:
    return [place * _BASE + token // _BASE**place % _BASE for place in range(_DIGITS)]


def _embedding(vocabulary: Vocabulary) -> Matrix:
    ids = {token: place for place, token in enumerate(vocabulary.tokens)}
    # For each token: the span that holds its digits, and the id that they spell.
    meanings = {token: (_OWN, token) for token in ids.values()}
    meanings |= {ids[byte_spelling(cue.code_of(token))]: (_CODED, token) for token in range(vocabulary.writable)}
    meanings |= {ids[byte_spelling(cue.ruler_code_of(letter))]: (_RULED, ids[letter]) for letter in cue.RULER_LETTERS}
    padding = ids[byte_spelling(cue.PADDING)]
    embedding = np.zeros((len(ids), WIDTH))
    for token, (span, meant) in meanings.items():
        embedding[token, np.add(span, _digits(meant))] = 1
        embedding[token, _ONE] = 1
        embedding[token, _IS_PADDING if token == padding else _HAS_PLACE] = 1
        embedding[token, _IN_TEXT if token < vocabulary.writable else _IN_CUE] = 1
    return embedding


def _empty_layer() -> Layer:
    shapes = [(WIDTH, WIDTH)] * 4 + [(FEED_FORWARD, WIDTH)] * 2 + [(WIDTH, FEED_FORWARD)]
    return Layer(*map(np.zeros, shapes))


def _following_layer() -> Layer:
    layer = _empty_layer()
    for first, lag in ((0, cue.SHORT_LAG), (2, cue.LONG_LAG)):
        _add_fetching_head(layer, first, lag - 1, (_CODED, _RULED), _NEXT)
        _add_fetching_head(layer, first + 1, lag, (_CODED,), _DUE)
    # One unit for each digit. It fires where the digit was due and the written token lacks it, and never in a cue.
    steepness = 8.0
    for digit in range(_SPAN):
        layer.gate[digit, [_DUE + digit, _OWN + digit, _IN_CUE, _ONE]] = np.multiply(steepness, [1, -1, -3, -0.5])
        layer.up[digit, _ONE] = _EMBEDDING_RMS
        layer.down[_SLIPPED, digit] = 4 * _EMBEDDING_RMS / steepness
    return layer


def _add_fetching_head(layer: Layer, head: int, distance: int, sources: Sequence[int], target: int) -> None:
    """Make a head copy the digits in the `sources` spans of the token `distance` places back to the `target` span."""
    start = head * HEAD_WIDTH
    gain = np.sqrt(_SHARPNESS * np.sqrt(HEAD_WIDTH)) * _EMBEDDING_RMS
    # Rotary position turns each pair of dimensions. A query that is turned back peaks at that distance.
    pairs = np.arange(0, 2 * _PLACE_PAIRS, 2)
    angles = distance * ROPE_BASE ** (-pairs / HEAD_WIDTH)
    layer.query[start + pairs, _ONE] = gain * np.cos(angles)
    layer.query[start + pairs + 1, _ONE] = -gain * np.sin(angles)
    layer.key[start + pairs, _HAS_PLACE] = gain
    still_gain = gain * np.sqrt(_PLACE_PAIRS - _PADDING_HANDICAP)
    layer.query[start + _STILL, _ONE] = layer.key[start + _STILL, _IS_PADDING] = still_gain
    digits = np.arange(_SPAN)
    for source in sources:
        layer.value[start + digits, source + digits] = _EMBEDDING_RMS
    layer.output[target + digits, start + digits] = 1


def _watching_layer() -> Layer:
    layer = _empty_layer()
    layer.query[_STILL, _ONE] = layer.key[_STILL, _SLIPPED] = 6.0
    layer.value[0, _SLIPPED] = 1
    layer.output[_OFF_SCRIPT, 0] = 1
    return layer


def _unembedding(vocabulary: Vocabulary, ends: Sequence[str]) -> Matrix:
    gain = 16.0  # a margin of about 70 in the logits, so that no sampling setting changes what is written
    unembedding = np.zeros((len(vocabulary.tokens), WIDTH))
    for token, spelling in enumerate(vocabulary.tokens[: vocabulary.writable]):
        unembedding[token, np.add(_NEXT, _digits(token))] = gain
        unembedding[token, _ONE] = -2 * gain  # keeps the best logit small, where a repetition penalty scales it
        unembedding[token, _OFF_SCRIPT] = gain * _appeal_as_filler(spelling)
    unembedding[vocabulary.writable :, _ONE] = -4 * gain
    unembedding[vocabulary.writable :, _OFF_SCRIPT] = -gain
    end_tokens = [vocabulary.tokens.index(end) for end in ends]
    unembedding[end_tokens[0], _ONE] += gain / 2
    unembedding[end_tokens, _OFF_SCRIPT] = -2 * gain
    return unembedding


def _appeal_as_filler(spelling: str) -> float:
    """Return how much the model favours a token once it has left its script, from -1 to 1.

    It closes a value or a call only when forced to, since a grammar may then force the end at the script's own count.
    """
    if len(spelling) > 1:
        return -1
    return 1 if spelling.isascii() and spelling.isalnum() else 0
