"""Gets back the bytes of a recorded body, however the recorder stored them."""

import gzip
import zlib
from base64 import b64decode
from importlib import import_module
from io import BytesIO
from typing import Any

from toolconform.audit.recordings import headers
from toolconform.formats import jsontext
from toolconform.formats.files import MAX_FILE_BYTES
from toolconform.formats.jsonvalues import as_object

MAX_BODY_BYTES = MAX_FILE_BYTES

_MAGIC = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "zstd"}
_PLAIN_STARTS = (b"{", b"[{", b"data:", b"event:", b"id:", b":", b"<", b"\0\0", b"\xef\xbb\xbf")


class BodyLost(Exception):
    """The recording does not hold the bytes that were sent. The message continues the words "the body"."""


def recorded_body(side: dict[str, Any]) -> bytes:
    """Return the decompressed body of a request or a response. Raises BodyLost if the recording lacks it."""
    fields = headers(side)
    stored = _stored(side)
    if not stored and fields.get("content-length") != "0":
        raise BodyLost("was not recorded")
    if isinstance(stored, str):
        if stored.startswith(("\0", "\x1f")):  # an event stream or gzip, neither of which survives decoding
            raise BodyLost("is binary and was recorded as text")
        return stored.encode("utf-8", "replace")
    # The header alone cannot tell how a body is compressed: some recorders decompress it and keep its
    # Content-Encoding, and others remove the header and keep it compressed.
    for magic, encoding in _MAGIC.items():
        if stored.startswith(magic):
            return _decompressed(stored, encoding)
    declared = fields.get("content-encoding", "").strip().lower()
    is_plain = declared in ("", "identity") or stored.isascii() or stored.lstrip().startswith(_PLAIN_STARTS)
    return stored if is_plain else _decompressed(stored, declared)


def _stored(side: dict[str, Any]) -> str | bytes:
    """Return the body as it was sent, from whichever field and encoding the recorder uses."""
    body = next((side[key] for key in ("body", "content", "postData") if key in side), None)
    fields = as_object(body)
    try:
        if side.get("parsed_body") is not None:
            return jsontext.encode(side["parsed_body"])
        if encoded := fields.get("base64_string"):
            return b64decode(encoded)
        if fields.get("text") and fields.get("encoding") == "base64":
            return b"".join(map(b64decode, _chunks(fields["text"])))
        if fields.get("text") and fields.get("_isBinary"):  # Polly.js before version 6
            return b"".join(map(bytes.fromhex, _chunks(fields["text"])))
    except (TypeError, ValueError):
        raise BodyLost("is not valid base64, hexadecimal or JSON") from None
    body = fields.get("string") or fields.get("text") or body
    return body if isinstance(body, str | bytes) else b""


def _chunks(text: Any) -> list[Any]:
    """Return the encoded pieces of a HAR body. Polly.js stores a compressed body as a JSON array of its chunks."""
    is_array = isinstance(text, str) and text.startswith("[")
    return list(jsontext.parse(text)) if is_array else [text]


def _decompressed(data: bytes, encoding: str) -> bytes:
    try:
        plain = _first_bytes(data, encoding, MAX_BODY_BYTES + 1)
    except ImportError as error:
        raise BodyLost(f"is compressed with {encoding}; install {error.name} to read it") from None
    except Exception:  # each library has errors of its own
        raise BodyLost(f"cannot be decompressed as {encoding[:20]}") from None
    if len(plain) > MAX_BODY_BYTES:
        raise BodyLost(f"is larger than the limit of {MAX_BODY_BYTES // 2**20} MiB when decompressed")
    return plain


def _first_bytes(data: bytes, encoding: str, limit: int) -> bytes:
    """Return at most `limit` decompressed bytes. Raises if the data is cut short, which would look like a cut reply."""
    plain: bytes
    match encoding:
        case "gzip":
            return gzip.GzipFile(fileobj=BytesIO(data)).read(limit)
        case "deflate":
            inflater = zlib.decompressobj()
            plain, is_whole = inflater.decompress(data, limit), inflater.eof
        case "br":
            brotli = import_module("brotli").Decompressor()
            plain, is_whole = brotli.process(data, output_buffer_limit=limit), brotli.is_finished()
        case "zstd":
            zstd = import_module("zstandard").ZstdDecompressor()
            plain = zstd.stream_reader(data).read(limit)
            # Only the second interface tells a whole frame from a cut one, and only the first has a limit.
            is_whole = len(plain) < limit and bool((frame := zstd.decompressobj()).decompress(data)) and frame.eof
        case _:
            raise ValueError(encoding)
    if not is_whole and len(plain) < limit:
        raise EOFError
    return plain
