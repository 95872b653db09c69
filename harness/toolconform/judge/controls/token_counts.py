"""Asks for prompt-token counts, and classes a target's counter before it is trusted.

Servers round their counts, leave out what they have cached, route each request to another tokenizer, or estimate from
the messages alone. Each test for such a flaw uses the same small requests in every case, so they are sent once for a
target. A recording that lacks a test's requests does not show the flaw.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice, pairwise
from math import gcd

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.judge.controls.tool_naming import model_sees_arguments, model_sees_tools
from toolconform.judge.keywords import FILLER
from toolconform.judge.requests import GREETING, NotRecorded, Play, RequestLog

MEDIUM_WORDS = 256  # more than any server rounds away

_WORDS = ("the", "old", "road", "runs", "past", "that", "mill", "and", "then", "home")  # a token each, or more
_STEADY_WORDS = 20
_STEADY_SAMPLES = 10
_SMALLEST_ROUNDING = 8  # tokens; two words take fewer
_FEWEST_TOOL_TOKENS = 8  # the name, description and schema of a tool take more


def with_min_output(log: RequestLog, conversation: Conversation) -> Conversation:
    """Return the same request, asking for as little output as the server allows."""
    return replace(conversation, max_tokens=log.target.min_max_tokens)


def server_accepts(log: RequestLog, label: str, conversation: Conversation, stream: bool) -> Play[bool]:
    """Return whether the server answers a request without an error."""
    answer = yield from log.control(label, with_min_output(log, conversation), stream)
    return answer is not None and not answer.reply.failure


def words(number: int) -> str:
    return " ".join(islice(cycle(_WORDS), number))


def sample_tool(argument_text: str = "", more_arguments: tuple[str, ...] = ()) -> Conversation:
    """Return a greeting with one small tool."""
    properties = {"name": {"type": "string", "description": f"Its name.{argument_text}"}}
    properties |= {name: {"type": "string"} for name in more_arguments}
    return replace(GREETING, tools=(Tool("find", "Finds it.", {"type": "object", "properties": properties}),))


class TokenCounter:
    """The counts of one mode. A proxy may pass on true counts in one mode, and make them up in the other."""

    def __init__(
        self, log: RequestLog, *, stream: bool, for_free: Callable[[Conversation], Play[int | None]] | None = None
    ) -> None:
        self.log = log
        self.stream = stream
        self.for_free = for_free  # counts without running the model

    def count(self, label: str, conversation: Conversation) -> Play[int]:
        """Return a request's prompt-token count, or 0 if the server refuses the request or gives no count."""
        if self.for_free:
            return (yield from self.for_free(conversation)) or 0
        answer = yield from self.log.control(label, with_min_output(self.log, conversation), self.stream)
        if answer is None or answer.reply.failure:
            return 0
        return answer.reply.usage.prompt or 0

    def greeting(self) -> Play[int]:
        return self.count("a bare greeting", GREETING)

    def growth(self, number: int = 0) -> Play[int]:
        """Return how much the count of a greeting grows with that many words, or by default with `FILLER`."""
        label = f"a greeting with {number} more words" if number else "a longer greeting"
        short = yield from self.greeting()
        long = yield from self.count(label, Conversation((UserMessage(f"Hi {words(number) or FILLER}"),)))
        return long - short if short and long else 0

    def is_unsteady(self) -> Play[bool]:
        """Return whether requests that differ only in their last digit get different counts, as a cache would cause."""
        tool = Tool("ping", "Checks the line.", {"type": "object", "properties": {}})
        counts = set()
        with suppress(NotRecorded):
            for digit in range(_STEADY_SAMPLES):
                sample = Conversation((UserMessage(f"{words(_STEADY_WORDS)} {digit}"),), (tool,))
                counts.add((yield from self.count(f"equal length {digit}", sample)))
                if len(counts) > 1 or min(counts) < _STEADY_WORDS:
                    return True
        return False

    def is_coarse(self, sent: int) -> Play[bool]:
        """Return whether the count is constant or rounded, so that it may stay the same through a small change."""
        growths = []
        with suppress(NotRecorded):
            short, growth = (yield from self.greeting()), (yield from self.growth())
            if growth <= 0 or gcd(short, growth, sent) % _SMALLEST_ROUNDING == 0:
                return True
            for more in (0, 2, 4):
                growths.append((yield from self.growth(MEDIUM_WORDS + more)))
        return not all(0 < later - earlier < _SMALLEST_ROUNDING for earlier, later in pairwise(growths))

    def is_estimate(self, *, of_schemas: bool) -> Play[bool]:
        """Return whether the count leaves out the tools, or their schemas, although the model sees them."""
        with suppress(NotRecorded):
            with_tool = yield from self.count("a sample tool", sample_tool())
            adds_nothing = 0 < with_tool < (yield from self.greeting()) + _FEWEST_TOOL_TOKENS
            # A cache or a rounding can hide one small tool, but not a long description.
            if adds_nothing and not (yield from self._grows_with(with_tool, sample_tool(f" {words(MEDIUM_WORDS)}"))):
                return (yield from model_sees_tools(self.log, self.stream))
            if of_schemas and not (yield from self._grows_with(with_tool, _with_many_arguments())):
                return (yield from model_sees_arguments(self.log, self.stream))
        return False

    def _grows_with(self, tokens: int, larger: Conversation) -> Play[bool]:
        with suppress(NotRecorded):
            return (yield from self.count("a larger sample tool", larger)) - tokens > MEDIUM_WORDS // 2
        return False

    def salt(self, label: str) -> Play[str]:
        """Return seven digits that no cache has seen. They come from the recorded greeting, so replay gets the same."""
        greeting = yield from self.log.control("a bare greeting", with_min_output(self.log, GREETING), self.stream)
        seed = repr(
            (self.log.target.name, greeting and greeting.exchange.body, greeting and greeting.exchange.recorded)
        )
        return f"{zlib.crc32((seed + label).encode()) % 10**7:07}"


def _with_many_arguments() -> Conversation:
    return sample_tool(more_arguments=tuple(f"old_road_{number}" for number in range(MEDIUM_WORDS // 4)))
