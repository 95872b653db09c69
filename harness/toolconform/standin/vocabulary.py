"""A stand-in's tokens: single bytes, longer pieces of text, the family's markers, and the characters of cues.

Only the characters of cues have merges. So a server reads a prompt byte by byte, whatever its tokenizer's rules, and
the longer pieces appear only where a script asks for them.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from toolconform.standin import cue

PIECES = 1100

# Cuts text into words much as real tokenizers do, so that a piece may straddle quotes, braces and newlines.
_WORD = re.compile(r"[^\r\nA-Za-z0-9]?[A-Za-z]+|[0-9]{1,3}| ?[!-/:-@\[-`{-~]+[\r\n]*|\s*[\r\n]+| +(?= )", re.ASCII)
_LONGEST_PIECE = 16
_BYTES = [bytes([byte]) for byte in range(256)]

# Byte-level BPE spells each byte as a printable character.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_RESPELT = {byte: 256 + place for place, byte in enumerate(each for each in range(256) if each not in _PRINTABLE)}


def byte_spelling(text: str | bytes) -> str:
    """Return the text as byte-level BPE spells it, with one character for each byte."""
    data = text.encode() if isinstance(text, str) else text
    return data.decode("latin-1").translate(_RESPELT)


def common_pieces(samples: Iterable[str], markers: Sequence[str]) -> list[str]:
    """Return the ASCII words that are most common in the samples. Other characters stay bytes, as rare ones do."""
    between_markers = (part for sample in samples for part in _marker_pattern(markers).split(sample)[::2])
    words = Counter(word for part in between_markers for word in _WORD.findall(part))
    fitting = [word for word, _ in words.most_common() if word.isascii() and 1 < len(word) <= _LONGEST_PIECE]
    return fitting[:PIECES]


class Vocabulary:
    """The tokens by id: first those that the stand-in can write, and then those of cues."""

    def __init__(self, pieces: Sequence[str], markers: Sequence[str], template: str = "") -> None:
        self._markers = _marker_pattern(markers)
        # A token that no other stand-in has, by which a run knows that the server loaded this one.
        # No piece holds its first character, so it is never split.
        digest = hashlib.sha256(repr((pieces, markers, template)).encode()).hexdigest()
        self.fingerprint = "\N{NUMERO SIGN}" + digest[:12]
        # Each token that the stand-in can write, by its bytes, as the tokenizer's files spell it.
        self._spellings = {token: byte_spelling(token) for token in (*_BYTES, *map(str.encode, pieces))}
        self._spellings |= {marker.encode(): marker for marker in markers}
        self._spellings[self.fingerprint.encode()] = byte_spelling(self.fingerprint)
        self._ids = {token: place for place, token in enumerate(self._spellings)}
        self.writable = len(self._ids)

    @cached_property
    def merges(self) -> list[tuple[str, str]]:
        codes = [cue.PADDING, *map(cue.ruler_code_of, cue.RULER_LETTERS), *map(cue.code_of, range(self.writable))]
        pairs = ((code[:end], code[end]) for code in map(byte_spelling, codes) for end in range(1, len(code)))
        return list(dict.fromkeys(pairs))

    @cached_property
    def tokens(self) -> list[str]:
        return [*self._spellings.values(), *map("".join, self.merges)]

    def codes(self, tokens: Iterable[bytes]) -> str:
        return "".join(cue.code_of(self._ids[token]) for token in tokens)

    def split(self, text: str, *, longest_piece: int = _LONGEST_PIECE) -> list[bytes]:
        """Return the longest tokens that write the text. A server reads a prompt with a `longest_piece` of 1."""
        tokens = []
        for index, part in enumerate(self._markers.split(text)):
            data, start, is_marker = part.encode(), 0, index % 2
            while start < len(data):
                lengths = [len(data)] if is_marker else range(longest_piece, 0, -1)
                tokens.append(next(filter(self._ids.__contains__, (data[start : start + each] for each in lengths))))
                start += len(tokens[-1])
        return tokens


def _marker_pattern(markers: Sequence[str]) -> re.Pattern[str]:
    return re.compile("(" + "|".join(map(re.escape, sorted(markers, key=len, reverse=True))) + ")")
