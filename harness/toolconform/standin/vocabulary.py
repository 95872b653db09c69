"""A stand-in's tokenizer: a small byte-level BPE, the family's markers, and the characters of cues."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, pre_tokenizers, trainers

from toolconform.standin import cue

PIECES = 1400  # single bytes and the longer tokens that are learnt from them
# Llama 3's rule for cutting text into words. As in real models, a token may then straddle quotes, braces and newlines.
_WORD = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
GGUF_WORD_RULE = "dbrx"  # llama.cpp's name for that rule, without Llama 3's other settings

_BYTE_LEVEL = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)


class Vocabulary(NamedTuple):
    """The tokens by id: first those that the stand-in can write, and then those of cues."""

    tokens: list[str]
    merges: list[tuple[str, str]]
    writable: int  # how many of the tokens it can write

    def id_of(self, character: str) -> int:
        return self.tokens.index(byte_spelling(character))


def byte_spelling(text: str) -> str:
    """Return the text as byte-level BPE spells it, with one character for each byte."""
    return "".join(word for word, _ in _BYTE_LEVEL.pre_tokenize_str(text))


def learn_vocabulary(samples: Iterable[str], markers: Sequence[str]) -> Vocabulary:
    """Learn tokens from the ASCII in the samples. Other characters stay split into bytes, as rare ones really are."""
    learner = _tokenizer(models.BPE())
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=PIECES, initial_alphabet=alphabet, show_progress=False)
    learner.train_from_iterator((sample.encode("ascii", "ignore").decode() for sample in samples), trainer)
    learnt = json.loads(learner.to_str())["model"]
    tokens = list(dict.fromkeys([*sorted(learnt["vocab"], key=learnt["vocab"].get), *markers]))
    characters = [cue.PADDING, *map(cue.ruler_code_of, cue.RULER_LETTERS), *map(cue.code_of, range(len(tokens)))]
    spellings = map(byte_spelling, characters)
    cue_merges = dict.fromkeys((each[:end], each[end]) for each in spellings for end in range(1, len(each)))
    merges = [*cue_merges, *map(tuple, learnt["merges"])]
    return Vocabulary([*tokens, *map("".join, cue_merges)], merges, len(tokens))


def build_tokenizer(vocabulary: Vocabulary, is_special: dict[str, bool]) -> Tokenizer:
    """Return the Hugging Face tokenizer. `is_special` has each marker, and whether servers may strip it."""
    ids = {token: place for place, token in enumerate(vocabulary.tokens)}
    tokenizer = _tokenizer(models.BPE(ids, vocabulary.merges))
    tokenizer.add_tokens([AddedToken(text, special=special, normalized=False) for text, special in is_special.items()])
    return tokenizer


def script_tokens(tokenizer: Tokenizer, writable: int, text: str) -> list[tuple[int, int]]:
    """Return each token that writes the text, with the place in the text at which it starts."""
    encoded = tokenizer.encode(text, add_special_tokens=False)
    tokens = []
    for token, spelling, (start, _) in zip(encoded.ids, encoded.tokens, encoded.offsets, strict=True):
        # The text may hold a character that is also a code. That is written byte by byte.
        parts = [token] if token < writable else [tokenizer.token_to_id(byte) for byte in spelling]
        tokens += [(part, start) for part in parts]
    return tokens


def _tokenizer(model: models.BPE) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Split(Regex(_WORD), "isolated"), _BYTE_LEVEL])
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer
