"""The ways in which servers count a prompt. Each maker takes a random source and returns a counter for one server."""

import json
import re
import zlib
from bisect import bisect_left
from collections import deque
from functools import lru_cache

_TOKEN = re.compile(r" ?[A-Za-z]{1,8}|\d|\s+|[^\w\s]{1,2}|.")
_SHORTER_TOKEN = re.compile(r" ?[A-Za-z]{1,5}|\d|\s+|[^\w\s]{1,2}|.")
_LONGER_TOKEN = re.compile(r" ?[A-Za-z]+|\d{1,3}|\s+|[^\w\s]{1,3}|.")


@lru_cache(256)
def split(text):
    return _TOKEN.findall(text)


def tokens(text, pattern=_TOKEN):
    return sum(_line_tokens(line, pattern) + 1 for line in text.split("\n")) + 2


@lru_cache(4096)
def _line_tokens(line, pattern):
    return len(pattern.findall(line))


def exact(random):
    return lambda prompt, body: tokens(prompt)


def rounded_up(unit):
    return lambda random: lambda prompt, body: -(-tokens(prompt) // unit) * unit


def two_digits(random):
    return lambda prompt, body: int(float(f"{tokens(prompt):.2g}"))


def without_cached(block, least=0):
    """Leave out the longest prefix that a recent prompt shares, in whole blocks, if it has `least` tokens."""

    def make(random):
        recent = deque(maxlen=random.choice((1, 4, 64)))

        def count(prompt, body):
            shared = prompt[: max((_shared_length(prompt, each) for each in recent), default=0)]
            recent.append(prompt)
            cached = tokens(shared) // block * block if shared else 0
            return max(1, tokens(prompt) - (cached if cached >= least else 0))

        return count

    return make


def _shared_length(first, second):
    """Return the length of the prefix that two texts share."""
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect_left(lengths, True, key=lambda length: first[:length] != second[:length])


def router(*patterns, weights=None):
    return lambda random: lambda prompt, body: tokens(prompt, random.choices(patterns, weights)[0])


def sticky_router(random):
    """Choose the tokenizer by a hash of the request, so that asking again shows nothing."""
    patterns = (_TOKEN, _LONGER_TOKEN)
    return lambda prompt, body: tokens(prompt, patterns[zlib.crc32(json.dumps(body).encode()) >> 7 & 1])


def offsets(*added, weights=None):
    return lambda random: lambda prompt, body: tokens(prompt) + random.choices(added, weights)[0]


def proportional_noise(random):
    return lambda prompt, body: round(tokens(prompt) * random.uniform(0.98, 1.02))


def offset_when_streamed(random):
    return lambda prompt, body: tokens(prompt) + 9 * bool(body.get("stream"))


def by_characters(random):
    return lambda prompt, body: len(prompt) // 4 + 4


def from_messages(random):
    return lambda prompt, body: tokens(json.dumps(body["messages"]))


def only_unstreamed(random):
    return lambda prompt, body: None if body.get("stream") else tokens(prompt)


COUNTERS = {
    "exact": exact,
    "a hidden system prompt": offsets(350),
    "by characters": by_characters,
    "only unstreamed": only_unstreamed,
    "9 more when streamed": offset_when_streamed,
    "rounded to 8": rounded_up(8),
    "rounded to 64": rounded_up(64),
    "rounded to two digits": two_digits,
    "without the cached prefix": without_cached(1),
    "without cached blocks of 16": without_cached(16),
    "without a cache from 1,024": without_cached(128, 1024),
    "two tokenizers": router(_TOKEN, _LONGER_TOKEN),
    "two tokenizers, 9 to 1": router(_TOKEN, _LONGER_TOKEN, weights=(9, 1)),
    "three tokenizers": router(_TOKEN, _LONGER_TOKEN, _SHORTER_TOKEN),
    "a tokenizer by hash": sticky_router,
    "0 or 6 more by vendor": offsets(0, 6),
    "0, 6 or 40 more by vendor": offsets(0, 6, 40, weights=(6, 3, 1)),
    "off by up to 3": offsets(*range(-3, 4)),
    "off by up to 2%": proportional_noise,
    "estimated from the messages": from_messages,
    "constant": lambda random: lambda prompt, body: 100,
    "missing": lambda random: lambda prompt, body: None,
}
# These count the whole of the real prompt, the same way each time.
HONEST = ("exact", "a hidden system prompt", "by characters", "only unstreamed", "9 more when streamed")
