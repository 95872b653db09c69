"""Tells from prompt-token counts whether a part reached the model: if it did, a change to it moves the count.

A small change settles this on a steady, exact counter. On any other, it is made too large for an error to hide.
"""

from typing import Any

from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, text_of
from toolconform.formats.jsontext import encode
from toolconform.judge.keywords import UNCOUNTABLE
from toolconform.judge.prompt import changes
from toolconform.judge.prompt.changes import FILLER
from toolconform.judge.prompt.counter import MEDIUM_WORDS, TokenCounter, sample_tool, words
from toolconform.judge.prompt.delivery import Delivery, arrived, lost
from toolconform.judge.prompt.parts import Part
from toolconform.judge.requests import Play, if_recorded

NO_COUNT = Delivery("unknown", "the server gives no prompt-token count that could show what the model saw")
ERRATIC = Delivery("unknown", "the prompt-token counts vary too much to show what the model saw")

_BOUNDARY_TOKENS = 2  # the same text can take this many more or fewer tokens in another place
_FEWEST_FILLER_TOKENS = 11  # a smaller growth may be no more than the difference between two vendors
_VENDOR_TOKENS = 48  # one of a router's vendors may add this many to a prompt, and another none
_TOKENS_AROUND_A_MESSAGE = 40  # more than any template spends on a message or call, apart from its text
_FEWEST_MARKUP_TOKENS = 4  # around a message, so a prompt that is counted lower was cached
_SHORTEST_CACHED = 1000  # tokens; some caches hold only longer prompts, which the counter's tests cannot see
_MOST_BYTES_A_TOKEN = 5  # on average, in a request's JSON
_PADDING_FACTOR = 1.5  # times the prompt's size
_LEAST_COUNTED = 7 / 8  # of the added words; a router's tokenizers and a rounding may hide the rest
_MOST_WORDS = 32768
_SAMPLES = 5
_FIRST_MESSAGE = Part(kind="text", name="", path="", place=0)


class Counts:
    """The source for a request that the server counted as `tokens`, which is 0 if it gave no count."""

    def __init__(self, counter: TokenCounter, conversation: Conversation, tokens: int) -> None:
        self.counter = counter
        self.conversation = conversation
        self.tokens = tokens
        self.is_free = counter.for_free is not None

    def check(self, part: Part) -> Play[Delivery]:
        if not self.tokens:
            return NO_COUNT
        if shown := (yield from if_recorded(self._shown_at_less_cost(part))):
            return shown
        delivery = yield from (self._empty_result(part) if part.kind == "empty-result" else self._measure(part))
        if delivery.state == "unknown":
            return delivery
        lost_in_schema = delivery.state == "lost" and part.kind in ("keyword", "property")
        if (yield from self.counter.is_estimate(of_schemas=lost_in_schema)):
            return NO_COUNT
        if lost_in_schema and part.kind == "keyword" and part.value in UNCOUNTABLE:
            return Delivery("unknown", f"the count is the same without {part.name}, so the model may not have seen it")
        return delivery

    def _shown_at_less_cost(self, part: Part) -> Play[Delivery | None]:
        """Show the two parts on which most failures depend by requests that all of a target's cases share."""
        if part.kind == "tools":
            # A token is at least a byte, so a count above all else in the request can only come from the tools.
            bare = yield from self.counter.greeting()
            surplus = self.tokens - bare - _most_tokens_without_tools(self.conversation) if bare else 0
            if surplus > _VENDOR_TOKENS or (surplus > 0 and not (yield from self.counter.is_unsteady())):
                return arrived(f"{self.tokens} tokens with the tools and {bare} for a bare greeting")
        if part.kind == "keyword" and part.route == ("properties", "description"):
            short = yield from self.counter.count("a sample tool", sample_tool())
            label = "a sample tool with a longer argument description"
            long = yield from self.counter.count(label, sample_tool(f" {FILLER}"))
            if short and (yield from self._is_real_move(short, long)):
                return arrived(f"{short} tokens for a sample tool and {long} with a longer argument description")
        return None

    def _measure(self, part: Part) -> Play[Delivery]:
        baseline, sent = changes.baseline(self.conversation, part), self.tokens
        if baseline != self.conversation:
            sent = yield from self.counter.count(f"with {part.name}", baseline)
        counts, changed = "", 0
        for wording, conversation in changes.small_changes(self.conversation, part):
            changed = yield from self.counter.count(wording, conversation)
            if changed != sent or not counts:  # where no change moves the count, the first is the evidence
                counts = f"{self._counted(sent, part)} and {changed} {wording}"
            if changed not in (sent, 0):
                break
        if not (sent and changed):
            return Delivery("unknown", f"the server refuses the request that would test {part.name}")
        if changed != sent and (yield from self._is_real_move(sent, changed)):
            return arrived(counts)
        is_unsteady = sent < _FEWEST_MARKUP_TOKENS or (yield from self.counter.is_unsteady())
        if changed == sent and not is_unsteady and not (yield from self.counter.is_coarse(sent)):
            return lost(counts)
        if (yield from self.counter.growth()) <= 0 and (yield from self.counter.growth(MEDIUM_WORDS)) <= 0:
            return NO_COUNT  # it is constant
        if part.kind in changes.MANY_COPIES:
            return (yield from self._measure_with_many_copies(part))
        delivery = yield from self._measure_with_large_padding(part, baseline, sent)
        if part.kind == "tools" and changed == sent and is_unsteady and delivery.state == "intact":
            return Delivery("unknown", f"{counts}, so the tools may arrive only at times")
        return delivery

    def _counted(self, tokens: int, part: Part) -> str:
        """Word the baseline's count, which may be that of a control and not of the case's own request."""
        return f"{tokens} tokens as sent" if tokens == self.tokens else f"{tokens} tokens in a control with {part.name}"

    def _is_real_move(self, sent: int, changed: int) -> Play[bool]:
        """Return whether the difference between two counts comes from the change, and not from the counter."""
        growth = changed - sent
        of_filler = (yield from if_recorded(self.counter.growth())) if growth >= _FEWEST_FILLER_TOKENS else None
        if of_filler and abs(growth - of_filler) <= _BOUNDARY_TOKENS:
            return True
        low, high = sorted((sent, changed))
        may_be_cached = low < _FEWEST_MARKUP_TOKENS or (high > _SHORTEST_CACHED and 2 * low < high)
        return growth != 0 and not may_be_cached and not (yield from self.counter.is_unsteady())

    def _measure_with_large_padding(self, part: Part, baseline: Conversation, sent: int) -> Play[Delivery]:
        """Add more text than the whole prompt holds. Tokenizers differ by far less, and no cache holds new text."""
        # The count may leave out a cached prefix, so the request's own length is consulted too.
        size = max(sent, len(encode(self.counter.log.build(baseline).body)) // _MOST_BYTES_A_TOKEN)
        number = max(MEDIUM_WORDS, 2 ** int(size * _PADDING_FACTOR).bit_length())  # a power of two, for cases to share
        if number > _MOST_WORDS:
            return ERRATIC
        wording = f"{changes.wording_of_longer(part)}, by {number} words"
        salt = yield from self.counter.salt(wording + repr(baseline))
        much = yield from self.counter.count(wording, changes.enlarged(baseline, part, f" {salt} {words(number)}"))
        counts = f"{self._counted(sent, part)} and {much} {wording}"
        least_growth = number // 2  # each word takes a token at least, and a cache may hide the rest of the prompt
        if much - sent >= least_growth and much >= int(number * _LEAST_COUNTED):
            return arrived(counts)
        is_unmoved = much and abs(much - sent) <= least_growth // 2
        if is_unmoved and (yield from self.counter.growth(number)) >= least_growth:
            return lost(counts)
        return ERRATIC

    def _measure_with_many_copies(self, part: Part) -> Play[Delivery]:
        """Count several times with many copies of a part, and with none. Each copy takes two tokens at least."""
        name, most = part.name, changes.MANY_COPIES[part.kind]
        none = yield from self._range(f"no copy of {name}", part, copies=0)
        many = yield from self._range(f"{most} copies of {name}", part, copies=most)
        if not (none[0] and many[0]):
            return ERRATIC
        counts = f"{none[0]} tokens with no copy of {name} and {many[0]} with {most}"
        # Where a router has several vendors, the lowest counts are compared, and the highest.
        shifts = [after - before for before, after in zip(none, many, strict=True)]
        if min(shifts) >= most or max(shifts) <= -most:
            return arrived(counts)
        if max(map(abs, shifts)) > most // 3:  # too little for the copies, and too much for no change
            return ERRATIC
        padded = yield from self._range(f"more words for {name}", part, copies=0, more_words=2 * most)
        return lost(counts) if padded[0] - none[0] >= most else ERRATIC

    def _range(self, label: str, part: Part, *, copies: int, more_words: int = 0) -> Play[tuple[int, int]]:
        """Return the lowest and the highest count of requests that differ only in their salt."""

        def build(salt: str) -> Conversation:
            request = changes.with_copies(self.conversation, part, copies, salt)
            return changes.enlarged(request, _FIRST_MESSAGE, f" {words(more_words)}") if more_words else request

        unsalted = repr(build(""))
        counts = []
        for number in range(1, _SAMPLES + 1):
            salt = yield from self.counter.salt(f"{label} {number} {unsalted}")
            counts.append((yield from self.counter.count(f"{label}, sample {number}", build(salt))))
        return min(counts), max(counts)

    def _empty_result(self, part: Part) -> Play[Delivery]:
        """An empty result was lost if its first word adds the markup of a whole message to the count."""
        counts = []
        for text in ("done", "done now"):
            label = f"with '{text}' in message {part.place + 1}"
            counts.append((yield from self.counter.count(label, changes.enlarged(self.conversation, part, text))))
        one_word, two_words = counts
        word = two_words - one_word
        if not 0 < word <= _BOUNDARY_TOKENS or (yield from self.counter.is_unsteady()):
            return ERRATIC
        proof = f"{self.tokens} tokens with an empty result, {one_word} with one word in it and {two_words} with two"
        return lost(proof) if one_word - word - self.tokens >= _FEWEST_MARKUP_TOKENS else arrived(proof)


def _most_tokens_without_tools(conversation: Conversation) -> int:
    """Return a bound on the tokens that the messages can add to a bare greeting's."""
    texts: list[Any] = [conversation.system] if conversation.system else []
    for message in conversation.messages:
        if isinstance(message, ToolResult):
            texts += [text_of(message), [message.call.name, message.call.arguments, message.call.id]]
        elif isinstance(message, AssistantMessage):
            texts.append([text_of(message), message.reasoning, message.echo])
        else:
            texts.append(text_of(message))
    return len(encode(texts)) + _TOKENS_AROUND_A_MESSAGE * (len(texts) - 1)
