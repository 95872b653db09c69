"""What the model wrote before any parser saw it, pieced together from a reply's log probabilities."""

from toolconform.formats import jsontext
from toolconform.wire.assembly import as_objects, as_text
from toolconform.wire.dialect import Dialect
from toolconform.wire.framing import decode

_END_TOKENS = 2  # billed, and not listed


def written_text(dialect: Dialect, body: bytes, billed: int | None) -> str | None:
    """None unless the list accounts for every token that was billed."""
    try:
        listed = jsontext.parse(decode(body))
        for step in dialect.logprobs_at:
            listed = listed[step]
        tokens = as_objects(listed)
        # A token may be part of a character, which only its bytes show.
        pieces = [bytes(list(token.get("bytes") or as_text(token.get("token")).encode())) for token in tokens]
    except (ValueError, LookupError, TypeError):
        return None
    return decode(b"".join(pieces)) if tokens and billed and len(tokens) >= billed - _END_TOKENS else None
