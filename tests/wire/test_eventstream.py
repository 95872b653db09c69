import pytest
from botocore.eventstream import EventStreamBuffer

from support.block_dialects import aws_header, aws_message
from toolconform.wire.eventstream import BrokenStream, CutStream, messages

SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}
OTHER_TYPES = b"".join(b"\x01" + bytes([97 + kind, kind]) + b"\x07" * size for kind, size in SIZES.items())
FIRST = aws_message(OTHER_TYPES + b"\x01z\x06\x00\x02\xff\xfe" + aws_header(":event-type", "one"), b"{}")
BODY = FIRST + aws_message(b"", b"")


def test_messages_are_those_that_botocore_reads():
    buffer = EventStreamBuffer()
    buffer.add_data(BODY)
    theirs = [({k: v for k, v in one.headers.items() if isinstance(v, str)}, one.payload) for one in buffer]
    assert list(messages(BODY)) == theirs == [({":event-type": "one"}, b"{}"), ({}, b"")]


def test_any_changed_byte_is_caught_at_its_message():
    for at in range(len(BODY)):
        with pytest.raises(BrokenStream, match="checksum") as caught:
            list(messages(BODY[:at] + bytes([BODY[at] ^ 1]) + BODY[at + 1 :]))
        assert caught.value.offset == (0 if at < len(FIRST) else len(FIRST))


def test_any_cut_inside_a_message_is_caught():
    for length in set(range(1, len(BODY))) - {len(FIRST)}:
        with pytest.raises(CutStream):
            list(messages(BODY[:length]))


@pytest.mark.parametrize(
    "headers", [b"\x09a", b"\x01a\x0a", b"\x01a\x07\x00\x09x", b"\x01a\x07\x00\x01\xff", b"\x01a\x05\x00"]
)
def test_unreadable_headers_under_sound_checksums(headers):
    with pytest.raises(BrokenStream, match="headers"):
        list(messages(aws_message(headers, b"{}")))
