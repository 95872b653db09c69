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
        spelt = [*(byte_spelling(bytes([byte])) for byte in range(256)), *map(byte_spelling, pieces), *markers]
        spelt.append(byte_spelling(self.fingerprint))
        self._writable_ids = {token: place for place, token in enumerate(dict.fromkeys(spelt))}
        self.writable = len(self._writable_ids)

    @cached_property
    def merges(self) -> list[tuple[str, str]]:
        codes = [cue.PADDING, *map(cue.ruler_code_of, cue.RULER_LETTERS), *map(cue.code_of, range(self.writable))]
        pairs = ((code[:end], code[end]) for code in map(byte_spelling, codes) for end in range(1, len(code)))
        return list(dict.fromkeys(pairs))

    @cached_property
    def tokens(self) -> list[str]:
        return [*self._writable_ids, *map("".join, self.merges)]

    def prompt_length(self, text: str) -> int:
        """Return how many tokens a server makes of text in a prompt."""
        parts = self._markers.split(text)
        return len("".join(parts[::2]).encode()) + len(parts[1::2])

    def split(self, text: str, *, split_markers: bool = False) -> list[tuple[int, int]]:
        """Return the longest tokens that write the text, each with the byte at which it starts.

        With `split_markers`, each marker is written byte by byte, but for the one that ends the text.
        """
        tokens, offset, length = [], 0, len(text.encode())
        for index, part in enumerate(self._markers.split(text)):
            is_last = offset + len(part.encode()) == length
            if index % 2 and split_markers and not is_last:
                tokens += [(self._writable_ids[byte], offset + at) for at, byte in enumerate(byte_spelling(part))]
            elif index % 2:
                tokens.append((self._writable_ids[part], offset))
            else:
                tokens += [(token, offset + start) for token, start in self._split_plain(byte_spelling(part))]
            offset += len(part.encode())
        return tokens

    def split_finely(self, text: str) -> list[int]:
        """Return the tokens that write the text with its markers and single bytes alone."""
        parts = enumerate(self._markers.split(text))
        return [
            self._writable_ids[each] for index, part in parts for each in ([part] if index % 2 else byte_spelling(part))
        ]

    def _split_plain(self, spelt: str) -> list[tuple[int, int]]:
        tokens, start = [], 0
        while start < len(spelt):
            candidates = (spelt[start : start + length] for length in range(_LONGEST_PIECE, 0, -1))
            piece = next(each for each in candidates if each in self._writable_ids)
            tokens.append((self._writable_ids[piece], start))
            start += len(piece)
        return tokens


def _marker_pattern(markers: Sequence[str]) -> re.Pattern[str]:
    return re.compile("(" + "|".join(map(re.escape, sorted(markers, key=len, reverse=True))) + ")")
