"""Reads and writes AWS's binary event stream: messages of headers and a payload, each guarded by two checksums."""

import struct
from collections.abc import Iterator
from zlib import crc32

_PRELUDE = struct.Struct(">III")  # the message's length, its headers' length, and the checksum of those two
_CHECKSUM_SIZE = 4
_FIXED_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}  # by the type of a header's value
_BYTES, _STRING = 6, 7


class BrokenStream(ValueError):
    """Nothing from `offset` on can be trusted."""

    def __init__(self, problem: str, offset: int) -> None:
        super().__init__(problem)
        self.offset = offset


class CutStream(BrokenStream):
    """The body ends inside a message."""


def messages(body: bytes) -> Iterator[tuple[dict[str, str], bytes]]:
    """Yield the string headers and the payload of each sound message, then raise BrokenStream if the body goes on."""
    start = 0
    while start < len(body):
        if len(body) - start < _PRELUDE.size:
            raise CutStream("is cut short", start)
        length, headers_length, prelude_checksum = _PRELUDE.unpack_from(body, start)
        if crc32(body[start : start + 8]) != prelude_checksum:
            raise BrokenStream("has a prelude that fails its checksum", start)
        payload_start = _PRELUDE.size + headers_length
        if length < payload_start + _CHECKSUM_SIZE:
            raise BrokenStream("is shorter than its headers", start)
        if len(body) - start < length:
            raise CutStream("is cut short", start)
        end = start + length
        message = body[start : end - _CHECKSUM_SIZE]
        if crc32(message) != int.from_bytes(body[end - _CHECKSUM_SIZE : end]):
            raise BrokenStream("fails its checksum", start)
        try:
            headers = _headers(message[_PRELUDE.size : payload_start])
        except (LookupError, UnicodeDecodeError):
            raise BrokenStream("has headers that cannot be read", start) from None
        yield headers, message[payload_start:]
        start = end


def encode(kind: str, payload: bytes) -> bytes:
    """Return an event or an exception, with the headers that Bedrock gives it."""
    category = "exception" if kind.endswith("Exception") else "event"
    fields = {f":{category}-type": kind, ":content-type": "application/json", ":message-type": category}
    headers = b""
    for name, value in fields.items():
        headers += bytes([len(name)]) + name.encode() + struct.pack(">BH", _STRING, len(value)) + value.encode()
    lengths = struct.pack(">II", _PRELUDE.size + len(headers) + len(payload) + _CHECKSUM_SIZE, len(headers))
    encoded = lengths + crc32(lengths).to_bytes(_CHECKSUM_SIZE) + headers + payload
    return encoded + crc32(encoded).to_bytes(_CHECKSUM_SIZE)


def _headers(block: bytes) -> dict[str, str]:
    headers = {}
    at = 0
    while at < len(block):
        name_end = at + 1 + block[at]
        name, kind = block[at + 1 : name_end], block[name_end]
        at = name_end + 1
        if kind in (_BYTES, _STRING):
            value_start = at + 2
            at = value_start + int.from_bytes(block[at:value_start])
            if kind == _STRING:
                headers[name.decode()] = block[value_start:at].decode()
        else:
            at += _FIXED_SIZES[kind]
    if at > len(block):
        raise IndexError(at)
    return headers
