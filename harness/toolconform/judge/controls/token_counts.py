"""Reads prompt-token counts as a measuring instrument, and tests the instrument before trusting it.

If a part of the request never reaches the model, changing that part leaves the prompt as it was. But servers round
their counts, leave out what they have cached, or route each request to another tokenizer. So a small change settles
the matter only where the count is steady. Otherwise the change is made so large that no such error can hide it.
"""

import zlib
from collections.abc import Callable, Sequence
from itertools import cycle, islice, pairwise
from math import gcd
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.formats.jsontext import encode
from toolconform.judge.keywords import FILLER
from toolconform.judge.requests import Play, RequestLog

GREETING = Conversation((UserMessage("Hi"),))

_WORDS = ("the", "old", "road", "runs", "past", "that", "mill", "and", "then", "home")  # a token each, or more
_MEDIUM_WORDS = 256  # more than any server rounds away
_MOST_WORDS = 32768
_BOUNDARY_TOKENS = 2  # the same text can take this many more or fewer tokens in another place
_FEWEST_FILLER_TOKENS = 11  # a smaller growth may be no more than the difference between two vendors
_FEWEST_TOKENS = 4  # no whole prompt is shorter, so a lower count leaves out what was cached
_SAMPLES = 5
_STEADY_WORDS = 20
_LONG_PROMPT = 1000  # tokens

# Returns a request with room for `slots` copies of a part, of which `present` are filled. `salt` is a few digits that
# it may put early in the prompt, so that no cache holds the rest.
WithCopies = Callable[[int, int, str], Conversation]


class Delivery(Struct, frozen=True):
    """Whether a part of the request reached the model."""

    state: Literal["reached", "lost", "unknown"]
    evidence: str = ""  # the counts, and what they show
    lacks_count: bool = False  # unknown because the server's counts are missing, constant, estimated or erratic
    is_amplified: bool = False  # the count is too coarse or unsteady for a small change, so a large one decided
    is_intermittent: bool = False  # unknown because the part seems to reach the model in some requests only
    unsettled: bool = False  # replay lacks a request that would have confirmed the state


UNKNOWN = Delivery("unknown")
NO_COUNT = Delivery(
    "unknown", "the server gives no prompt-token count that could show what the model saw", lacks_count=True
)
ERRATIC = Delivery("unknown", "the prompt-token counts vary too much to show what the model saw", lacks_count=True)


def reached(counts: str) -> Delivery:
    return Delivery("reached", f"{counts}, so the model saw it")


def lost(counts: str) -> Delivery:
    return Delivery("lost", f"{counts}, so the model never saw it")


def with_min_output(log: RequestLog, conversation: Conversation) -> Conversation:
    """Return the same request, asking for as little output as the server allows."""
    return replace(conversation, max_tokens=log.target.min_max_tokens)


def count_tokens(log: RequestLog, label: str, conversation: Conversation, stream: bool = False) -> Play[int | None]:
    """Return the server's prompt-token count for a request, or None if it refuses the request or gives no count."""
    answer = yield from log.control(label, with_min_output(log, conversation), stream)
    if answer is None or answer.reply.failure:
        return None
    return answer.reply.usage.prompt or None


class TokenCounter:
    """The counts of one mode. A proxy may pass on true counts in one mode, and make them up in the other."""

    def __init__(self, log: RequestLog, stream: bool) -> None:
        self._log = log
        self._stream = stream

    def count(self, label: str, conversation: Conversation) -> Play[int | None]:
        return count_tokens(self._log, label, conversation, self._stream)

    def filler_tokens(self, words: int = 0) -> Play[int]:
        """Return how much the count of a greeting grows with that many words, or by default with `FILLER`."""
        label, filler = (
            (f"a greeting with {words} more words", _words(words)) if words else ("a longer greeting", FILLER)
        )
        short = yield from self.count("a bare greeting", GREETING)
        long = yield from self.count(label, Conversation((UserMessage(f"Hi {filler}"),)))
        return long - short if short and long else 0

    def follows_input(self) -> Play[bool]:
        """Return whether the count moves at all. Some servers report a constant."""
        return (yield from self.filler_tokens()) > 0 or (yield from self.filler_tokens(_MEDIUM_WORDS)) > 0

    def is_steady(self) -> Play[bool]:
        """Return whether ten small requests of one length all get one count. All of a target's cases share them.

        They differ only in their last digit, so a count that leaves out a cached prefix shows up as well as a router.
        """
        counts = set()
        for digit in range(10):
            tokens = yield from self.count(f"equal length {digit}", _of_equal_length(digit))
            counts.add(tokens)
            if tokens is None or tokens < _STEADY_WORDS or len(counts) > 1:
                return False
        return True

    def proves_arrival(self, sent: int, changed: int) -> Play[bool]:
        """Return whether one change of the count is enough to show that the changed part is in the prompt."""
        # Some caches only hold long prompts, which the test of steadiness cannot see.
        may_be_cached = max(sent, changed) > _LONG_PROMPT and 2 * min(sent, changed) < max(sent, changed)
        may_be_cached |= sent < _FEWEST_TOKENS
        return changed != sent and not may_be_cached and (yield from self.is_steady())

    def higher_count(self, conversation: Conversation, tokens: int) -> Play[int | None]:
        """Return a count far above `tokens` that the very same request gets at another time, if it does."""
        if tokens < _FEWEST_TOKENS:
            return None
        brief = with_min_output(self._log, conversation)
        for number in range(1, _SAMPLES + 1):
            again = yield from self._log.sample("the same again, for its count", number, brief, self._stream)
            if again and (again.reply.usage.prompt or 0) > tokens + max(tokens // 2, _STEADY_WORDS):
                return again.reply.usage.prompt
        return None

    def seems_exact(self) -> Play[bool]:
        """Return whether the counts at hand give no sign of being constant, rounded, or different on asking again.

        This is all that can be known where a recording lacks the requests that would confirm a loss.
        """
        if (yield from self.filler_tokens()) <= 0:
            return False
        answers = [each for each in self._log.answers.values() if each.reply.usage.prompt]
        counts = [each.reply.usage.prompt or 0 for each in answers if each.pending.summary.stream == self._stream]
        return min(counts) >= _FEWEST_TOKENS and gcd(*counts) % 8 != 0

    def confirm_text(
        self, wording: str, enlarged: Callable[[str], Conversation], sent: int, longer: int
    ) -> Play[Delivery]:
        """Rule on a part that holds text, given the counts as `sent` and with `FILLER` added to that part."""
        growth = longer - sent
        if growth >= _FEWEST_FILLER_TOKENS and abs(growth - (yield from self.filler_tokens())) <= _BOUNDARY_TOKENS:
            return reached(f"{sent} tokens as sent and {longer} {wording}")
        if growth > 0 and (yield from self.proves_arrival(sent, longer)):
            return reached(f"{sent} tokens as sent and {longer} {wording}")
        if sent > _LONG_PROMPT and (yield from self.is_steady()):
            # A long prompt is too costly to enlarge, unless the count is too coarse to do without.
            if growth:
                return ERRATIC
            sample = _of_equal_length(0)
            tokens = yield from self.count("equal length 0", sample)
            if (yield from self._resolves_two_words("anything", sample, tokens or 0)):
                return lost(f"{sent} tokens as sent and {longer} {wording}")
        if longer == sent:
            if not (yield from self.follows_input()):
                return NO_COUNT
            resolved = yield from self.filler_tokens(_MEDIUM_WORDS)
            salt = yield from self._salt(wording, enlarged(""))
            much = yield from self.count(
                f"{wording}, by {_MEDIUM_WORDS} words", enlarged(f" {salt} {_words(_MEDIUM_WORDS)}")
            )
            if much == sent and sent >= _FEWEST_TOKENS and resolved >= _MEDIUM_WORDS // 4:
                return lost(f"{sent} tokens as sent and {much} {wording}")
        return replace((yield from self._outweigh_errors(wording, enlarged, max(sent, longer))), is_amplified=True)

    def _outweigh_errors(self, wording: str, enlarged: Callable[[str], Conversation], tokens: int) -> Play[Delivery]:
        """Add more text than the whole prompt holds. Tokenizers differ by far less, and no cache holds new text."""
        again = yield from self._log.sample(
            "as sent, for its count", 1, with_min_output(self._log, enlarged("")), self._stream
        )
        if again is None or not (sent := again.reply.usage.prompt):
            return ERRATIC
        # The count may leave out a cached prefix, so the request's own length is consulted too.
        size = max(tokens, sent, len(encode(again.pending.request.body)) // 5)
        words = max(_MEDIUM_WORDS, 2 ** (size * 3 // 2).bit_length())
        if words > _MOST_WORDS:
            return ERRATIC
        expected = yield from self.filler_tokens(words)
        salt = yield from self._salt(f"{wording}, {words}", enlarged(""))
        much = yield from self.count(f"{wording}, by {words} new words", enlarged(f" {salt} {_words(words)}"))
        if much is None:
            return ERRATIC
        counts = f"{sent} tokens as sent and {much} {wording}, by {words} words"
        if much - sent >= words // 2:
            return reached(counts)
        if expected >= words // 2 and abs(much - sent) <= expected // 4:
            return lost(f"{counts}, which add {expected} tokens to a greeting")
        return ERRATIC

    def confirm_copies(self, name: str, with_copies: WithCopies, most: int) -> Play[Delivery]:
        """Rule on a part that holds no text: if it reaches the model, each copy of it adds the same to the count."""
        steps: list[int] = []
        for present in range(4):
            tokens = yield from self.count(f"{present} of 3 copies of {name}", with_copies(present, 3, ""))
            if tokens is None:
                return UNKNOWN
            steps.append(tokens)
            if not (_moves_evenly(steps) or len(set(steps)) == 1):
                break
        if _moves_evenly(steps):
            return reached(f"{steps[0]} tokens with no copy of {name} and {steps[-1]} with 3")
        if len(set(steps)) == 1:
            if not (yield from self.follows_input()):
                return NO_COUNT
            if (yield from self._resolves_two_words(name, with_copies(0, 3, ""), steps[0])):
                return lost(f"{steps[0]} tokens with no copy of {name} and {steps[-1]} with 3")
        return replace((yield from self._compare_many_copies(name, with_copies, most)), is_amplified=True)

    def _resolves_two_words(self, name: str, conversation: Conversation, tokens: int) -> Play[bool]:
        """Return whether the count moves twice in a row with two more words, as a rounded count cannot."""
        counts = [tokens]
        for words in (2, 4):
            label = f"no copy of {name}, and {words} more words"
            counts.append((yield from self.count(label, _with_words(conversation, words))) or 0)
        return tokens >= _FEWEST_TOKENS and all(0 < later - earlier <= 8 for earlier, later in pairwise(counts))

    def _compare_many_copies(self, name: str, with_copies: WithCopies, most: int) -> Play[Delivery]:
        """Count several times with many copies and with none. If the part is lost, both give the same counts."""
        none = yield from self._samples(f"no copy of {name}", lambda salt: with_copies(0, most, salt))
        many = yield from self._samples(f"{most} copies of {name}", lambda salt: with_copies(most, most, salt))
        if not (none and many):
            return ERRATIC
        counts = f"{_span(none)} tokens with no copy of {name} and {_span(many)} with {most}"
        if _is_higher(many, none, most) or _is_higher(none, many, most):
            return reached(counts)
        if not _are_alike(many, none, most // 3):
            return ERRATIC
        # A copy takes two tokens at least, so the count has to show a change of that size.
        padded = yield from self._samples(
            f"no copy of {name}, and many more words", lambda salt: _with_words(with_copies(0, most, salt), 2 * most)
        )
        return lost(counts) if padded and _is_higher(padded, none, most) else ERRATIC

    def _samples(self, label: str, build: Callable[[str], Conversation]) -> Play[list[int]]:
        """Return the counts of requests that differ only in their salt, or none if one count is missing."""
        counts = []
        for number in range(1, _SAMPLES + 1):
            salt = yield from self._salt(f"{label} {number}", build(""))
            tokens = yield from self.count(f"{label}, sample {number}", build(salt))
            if tokens is None:
                return []
            counts.append(tokens)
        return counts

    def _salt(self, label: str, conversation: Conversation) -> Play[str]:
        """Return seven digits that no cache has seen: they are new with each request and each live run.

        They come from the recorded greeting, so replay gets the same ones.
        """
        greeting = yield from self._log.control("a bare greeting", with_min_output(self._log, GREETING), self._stream)
        seed = repr((self._log.target.name, greeting and greeting.exchange, label, conversation))
        return f"{zlib.crc32(seed.encode()) % 10**7:07}"


def _words(number: int) -> str:
    return " ".join(islice(cycle(_WORDS), number))


def _of_equal_length(digit: int) -> Conversation:
    tool = Tool("ping", "Checks the line.", {"type": "object", "properties": {}})
    return Conversation((UserMessage(f"{_words(_STEADY_WORDS)} {digit}"),), (tool,))


def _with_words(conversation: Conversation, number: int) -> Conversation:
    """Return the request with that many more words in its last user message."""
    messages = list(conversation.messages)
    for place, message in reversed(list(enumerate(messages))):
        if isinstance(message, UserMessage):
            messages[place] = replace(message, text=f"{message.text} {_words(number)}")
            break
    return replace(conversation, messages=tuple(messages))


def _moves_evenly(counts: Sequence[int]) -> bool:
    steps = [later - earlier for earlier, later in pairwise(counts)]
    if not steps or 0 in steps:
        return False
    # A count that is estimated from characters may step by one more or less.
    slack = 1 if min(map(abs, steps)) >= 2 else 0
    return max(steps) - min(steps) <= slack


def _is_higher(counts: Sequence[int], reference: Sequence[int], margin: int) -> bool:
    """Return whether `counts` lie above `reference`: all of them, or vendor by vendor where a router has several."""
    if min(counts) - max(reference) >= margin:
        return True
    shift = min(min(counts) - min(reference), max(counts) - max(reference))
    has_few_values = all(len(set(each)) <= 3 for each in (counts, reference))
    return shift >= margin and has_few_values


def _are_alike(first: Sequence[int], second: Sequence[int], tolerance: int) -> bool:
    """Return whether, on each side, all counts but one are matched by a count on the other."""

    def unmatched(counts: Sequence[int], others: Sequence[int]) -> int:
        return sum(all(abs(each - other) > tolerance for other in others) for each in counts)

    return max(unmatched(first, second), unmatched(second, first)) <= 1


def _span(counts: Sequence[int]) -> str:
    return str(counts[0]) if len(set(counts)) == 1 else f"{min(counts)} to {max(counts)}"
