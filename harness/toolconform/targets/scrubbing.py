"""Takes known secrets out of text, however JSON, a URL or a shell has escaped them."""

import re
from collections.abc import Iterable
from functools import lru_cache

REDACTED = "[redacted]"

_LETTERS_SPELT = 100
_LONGEST_ESCAPE = 12  # characters for one letter, as in a URL


def scrub(content: bytes, secrets: Iterable[str], mark: str = REDACTED) -> bytes:
    if not (present := [secret for secret in secrets if _plainest_part(secret).encode() in content]):
        return content
    return scrub_text(content.decode("utf-8", "surrogateescape"), present, mark).encode("utf-8", "surrogateescape")


def scrub_text(text: str, secrets: Iterable[str], mark: str = REDACTED, *, as_word_below: int = 0) -> str:
    """Replace each secret with `mark`. One shorter than `as_word_below` is replaced only as a whole word."""
    present = [secret for secret in secrets if _plainest_part(secret) in text]  # this saves compiling the others
    for secret in sorted(present, key=lambda each: (-len(each), each)):  # one may hold another
        pattern = _spellings(secret)
        if len(secret) < as_word_below:
            pattern = rf"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])){pattern}(?![A-Za-z0-9])"
        text = re.sub(pattern, mark, text)
    return text


@lru_cache(maxsize=4096)
def _plainest_part(secret: str) -> str:
    """Return the longest part of a secret that no escaping changes."""
    return max(re.split("[^A-Za-z0-9]", secret), key=len)


@lru_cache(maxsize=1024)
def _spellings(secret: str) -> str:
    """Return a pattern for the secret as it is, and as it has been escaped, once or more."""
    between = len(secret) - 2 * _LETTERS_SPELT
    if between <= 0:
        return "".join(map(_spellings_of_letter, secret))
    # A long one is known by its ends, since a pattern for all of it is slow to compile.
    start, end = _spellings(secret[:_LETTERS_SPELT]), _spellings(secret[-_LETTERS_SPELT:])
    return rf"{start}[\s\S]{{{between},{between * _LONGEST_ESCAPE}}}?{end}"


def _spellings_of_letter(letter: str) -> str:
    if letter.isascii() and letter.isalnum():
        return letter
    escapes = {"\n": "|n", "\r": "|r", "\t": "|t"}.get(letter, "")
    in_shell = "|'\"'\"'|'\\\\''" if letter == "'" else ""
    in_url = "".join(f"%{byte:02x}" for byte in letter.encode("utf-8", "replace"))
    return rf"(?:\\{{0,8}}{re.escape(letter)}|\\{{1,8}}(?:(?i:u{ord(letter):04x}){escapes})|(?i:{in_url}){in_shell})"
