"""Shortens long text for the results file, and keeps the parts that are evidence."""

from collections.abc import Sequence

_CONTEXT = 1000  # characters on each side of a quote: a few stream events
_MOST_QUOTES = 6


def excerpt(text: str, quotes: Sequence[str], limit: int) -> str:
    """Return `text` whole if it is within `limit`, and else its two ends and the surroundings of each quote in it."""
    if len(text) <= limit:
        return text
    found = [(text.index(quote), len(quote)) for quote in dict.fromkeys(quotes) if quote in text]
    spans = [(start - _CONTEXT, start + length + _CONTEXT) for start, length in found[:_MOST_QUOTES]]
    spans += [(0, limit // 2), (len(text) - limit // 2, len(text))]
    parts = []
    kept_until = 0
    for start, end in sorted(spans):
        if start > kept_until:
            parts.append(f"\n[… {start - kept_until} characters left out …]\n")
        parts.append(text[max(start, kept_until) : end])
        kept_until = max(kept_until, end)
    return "".join(parts)
