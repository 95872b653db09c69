"""The cue: the characters at the end of a request's last message that tell a stand-in what to write.

Each token that a stand-in can write has a character of its own, its code. The stand-in writes the token whose code
stands a fixed number of places back (the lag), so a cue is the script's codes and enough padding to fill the lag.
Codes keep the script itself out of the prompt, where a server could trim it or act on its markers.
"""

from itertools import takewhile
from string import ascii_lowercase

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Text, ToolResult
from toolconform.standin.script import Script

SHORT_LAG = 256
LONG_LAG = 3072  # for scripts that do not fit the short lag
LONGEST_TAIL = 120  # the tail is the tokens that a server's template puts after the last message
LONGEST_SCRIPT = 2560  # leaves more padding than the short lag and a tail, so the two lags never both see codes
CONTEXT = 32768
_BLANK_LIMIT = 16  # the lowest limit on output tokens that every API takes

PADDING = "\N{MIDDLE DOT}"
_FIRST_CODE = 0x3400  # CJK Extension A: letters that Unicode normalisation keeps and that prompts rarely hold
_FIRST_RULER_CODE = 0x4D00

# A ruler is a cue that works from wherever the stand-in starts to read it. What is missing of it measures the tail.
RULER_LETTERS = ascii_lowercase
RULER = (RULER_LETTERS * 5)[: LONGEST_TAIL + 8]


def code_of(token: int) -> str:
    """Return the character that makes the stand-in write the token with this id."""
    return chr(_FIRST_CODE + token)


def ruler_code_of(letter: str) -> str:
    return chr(_FIRST_RULER_CODE + RULER_LETTERS.index(letter))


def padded(codes: str, tail: int, *, long: bool = False) -> str:
    """Return the cue for these codes, on a server whose template adds `tail` tokens after it."""
    lag = LONG_LAG if long or len(codes) + tail >= SHORT_LAG else SHORT_LAG
    return "\n" + codes + PADDING * (lag - tail - len(codes))


def ruler() -> str:
    # The full stop is no code, so the stand-in ends its reply there.
    return padded("".join(map(ruler_code_of, RULER)) + ".", 0)


def tail_shown_by(echo: str) -> int | None:
    """Return the tail's length, given what came back for the ruler, or None if that is no part of the ruler."""
    letters = "".join(takewhile(RULER_LETTERS.__contains__, echo))  # some parsers leave the end token in the text
    tail = len(RULER) - len(letters)
    return tail if RULER.endswith(letters) and tail <= LONGEST_TAIL else None


def cued(conversation: Conversation, script: Script, *, long: bool = False) -> Conversation:
    """Return the conversation that makes the stand-in write the script. `long` forces the long lag."""
    return with_cue(conversation, padded(script.codes, script.tail, long=long), script.limit)


def blank(conversation: Conversation, script: Script) -> Conversation:
    """Return a conversation that needs as much context as the script's cue and reply do, and cues nothing."""
    length = len(padded(script.codes, script.tail)) + script.limit
    return with_cue(conversation, "\n" + PADDING * length, _BLANK_LIMIT)


def with_cue(conversation: Conversation, cue: str, limit: int) -> Conversation:
    """Return the conversation with the cue at the end of its last message, and with this limit on output tokens."""
    *earlier, last = conversation.messages
    if last.parts:
        last = replace(last, parts=(*last.parts, Text(cue)))
    elif isinstance(last, ToolResult):
        last = replace(last, content=last.content + cue)
    else:
        last = replace(last, text=last.text + cue)
    return replace(conversation, messages=(*earlier, last), max_tokens=limit)


def without_cue(conversation: Conversation) -> Conversation:
    """Return the conversation as it was before `with_cue`, but for its limit. The stand-in then writes nothing."""
    *earlier, last = conversation.messages
    if last.parts:
        last = replace(last, parts=last.parts[:-1])
    elif isinstance(last, ToolResult):
        last = replace(last, content=last.content.rpartition("\n")[0])
    else:
        last = replace(last, text=last.text.rpartition("\n")[0])
    return replace(conversation, messages=(*earlier, last))
