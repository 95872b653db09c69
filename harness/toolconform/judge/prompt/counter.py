"""Asks for prompt-token counts, and classes a target's counter before it is trusted.

Servers round their counts, leave out what they have cached, route each request to another tokenizer, or estimate from
the messages alone. Each test for such a flaw uses the same small requests in every case, so they are sent once for a
target.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice, pairwise
from math import gcd
from typing import ParamSpec

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.judge.prompt.changes import FILLER
from toolconform.judge.prompt.questions import model_sees_arguments, model_sees_tools
from toolconform.judge.requests import GREETING, Play, RequestLog, if_recorded
from toolconform.wire.request import Inexpressible

MEDIUM_WORDS = 256  # more than any server rounds away

_WORDS = ("the", "old", "road", "runs", "past", "that", "mill", "and", "then", "home")  # a token each, or more
_STEADY_WORDS = 20
_STEADY_SAMPLES = 10
_SMALLEST_ROUNDING = 8  # tokens; two words take fewer
_FEWEST_TOOL_TOKENS = 8  # the name, description and schema of a tool take more

P = ParamSpec("P")


def _flaw_test(test: Callable[P, Play[bool]]) -> Callable[P, Play[bool | None]]:
    """Mark a test for a flaw of the counter. A recording that lacks the test does not show the flaw."""
    return lambda *arguments, **options: if_recorded(test(*arguments, **options))


def words(number: int) -> str:
    return " ".join(islice(cycle(_WORDS), number))


def sample_tool(argument_text: str = "", more_arguments: tuple[str, ...] = ()) -> Conversation:
    """Return a greeting with one small tool."""
    properties = {"name": {"type": "string", "description": f"Its name.{argument_text}"}}
    properties |= {name: {"type": "string"} for name in more_arguments}
    return replace(GREETING, tools=(Tool("find", "Finds it.", {"type": "object", "properties": properties}),))


class TokenCounter(Struct, frozen=True):
    """The counts of one mode. A proxy may pass on true counts in one mode, and make them up in the other."""

    log: RequestLog
    stream: bool = False
    for_free: Callable[[Conversation], Play[int | None]] | None = None  # counts without running the model

    def count(self, label: str, conversation: Conversation) -> Play[int]:
        """Return a request's prompt-token count, or 0 if the server refuses the request or gives no count."""
        with suppress(Inexpressible):
            if self.for_free:
                return (yield from self.for_free(conversation)) or 0
            answer = yield from self.log.control(label, self.log.with_min_output(conversation), self.stream)
            if not answer.reply.failure:
                return answer.reply.usage.prompt or 0
        return 0

    def greeting(self) -> Play[int]:
        return self.count("a bare greeting", GREETING)

    def growth(self, number: int = 0) -> Play[int]:
        """Return how much the count of a greeting grows with that many words, or by default with `FILLER`."""
        label = f"a greeting with {number} more words" if number else "a longer greeting"
        short = yield from self.greeting()
        long = yield from self.count(label, Conversation((UserMessage(f"Hi {words(number) or FILLER}"),)))
        return long - short if short and long else 0

    @_flaw_test
    def is_unsteady(self) -> Play[bool]:
        """Return whether requests that differ only in their last digit get different counts, as a cache would cause."""
        tool = Tool("ping", "Checks the line.", {"type": "object", "properties": {}})
        counts = set()
        for digit in range(_STEADY_SAMPLES):
            sample = Conversation((UserMessage(f"{words(_STEADY_WORDS)} {digit}"),), (tool,))
            counts.add((yield from self.count(f"equal length {digit}", sample)))
            if len(counts) > 1 or min(counts) < _STEADY_WORDS:
                return True
        return False

    @_flaw_test
    def is_coarse(self, sent: int) -> Play[bool]:
        """Return whether the count is constant or rounded, so that it may stay the same through a small change."""
        short, growth = (yield from self.greeting()), (yield from self.growth())
        if growth <= 0 or gcd(short, growth, sent) % _SMALLEST_ROUNDING == 0:
            return True
        growths = []
        for more in (0, 2, 4):
            growths.append((yield from self.growth(MEDIUM_WORDS + more)))
        return not all(0 < later - earlier < _SMALLEST_ROUNDING for earlier, later in pairwise(growths))

    @_flaw_test
    def is_estimate(self, *, of_schemas: bool) -> Play[bool]:
        """Return whether the count leaves out the tools, or their schemas, although the model sees them."""
        with_tool = yield from self.count("a sample tool", sample_tool())

        def ignores(larger: Conversation) -> Play[bool]:
            tokens = yield from if_recorded(self.count("a larger sample tool", larger))
            return (tokens or 0) - with_tool <= MEDIUM_WORDS // 2

        adds_nothing = 0 < with_tool < (yield from self.greeting()) + _FEWEST_TOOL_TOKENS
        # A cache or a rounding can hide one small tool, but not a long description.
        if adds_nothing and (yield from ignores(sample_tool(f" {words(MEDIUM_WORDS)}"))):
            return (yield from model_sees_tools(self.log, self.stream))
        many_arguments = tuple(f"old_road_{number}" for number in range(MEDIUM_WORDS // 4))
        if of_schemas and (yield from ignores(sample_tool(more_arguments=many_arguments))):
            return (yield from model_sees_arguments(self.log, self.stream))
        return False

    def salt(self, label: str) -> Play[str]:
        """Return seven digits that no cache has seen. They come from the recorded greeting, so replay gets the same."""
        greeting = yield from self.log.control("a bare greeting", self.log.with_min_output(GREETING), self.stream)
        seed = repr((self.log.target.name, greeting.exchange.body, greeting.exchange.recorded))
        return f"{zlib.crc32((seed + label).encode()) % 10**7:07}"
