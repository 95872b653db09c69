"""Works out from a chat template what a family's models write for a reply.

A conversation is rendered with and without the assistant's turn, and the difference is what the model writes.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from toolconform.core.conversation import Call, Tool
from toolconform.standin.family import Family
from toolconform.standin.template import (
    ANSWER,
    SAMPLE_CALL,
    SAMPLE_KEY,
    SAMPLE_VALUE,
    TAG,
    THOUGHT,
    ChatTemplate,
    Unwritable,
    shared_end,
    shared_start,
)


class Thinking(NamedTuple):
    """What a model writes around its reasoning. The opening is empty where the prompt already holds it."""

    opening: str
    closing: str


class TurnWriter:
    """Writes assistant turns in one family's format. Raises Unwritable if the template cannot write calls."""

    def __init__(self, family: Family) -> None:
        self.family = family
        self.template = template = ChatTemplate(family)
        self.known, self.tails = template.known, template.tails
        self._any_end = re.compile("|".join(map(re.escape, sorted(family.ends, key=len, reverse=True))))
        # Some templates put the next prompt after every conversation.
        self._trailer = "".join(self._any_end.split(template.around(), 1)[1:])
        with_call = template.turn("", (SAMPLE_CALL,))
        self._header = self._find_header(with_call)
        call, self._call_end = self._written(with_call)
        if SAMPLE_VALUE not in call:
            raise Unwritable("the template cannot write tool calls: it puts them after the end of the assistant's turn")
        self.is_pythonic = f"{SAMPLE_CALL.name}({SAMPLE_KEY}=" in call
        self.thinking = self._shown_thinking(call) or self._thinking_in_prompts()
        text, self._text_end = self._written(template.turn(ANSWER))
        # What closes a turn in the history, where the model writes an end token in its place.
        self._closer = "" if self._text_end else text.partition(ANSWER)[2].strip()

    def body(self, text: str, calls: Sequence[Call], tools: Sequence[Tool], *, python_literals: bool = False) -> str:
        """Return what the model writes after any reasoning, without the end token."""
        json_literals = not (python_literals or self.is_pythonic)
        written, _ = self._written(self.template.turn(text, calls, tools, json_literals=json_literals))
        if self._closer:
            written = written.rstrip().removesuffix(self._closer)
        if self.thinking:  # a history shows an empty thought where a turn has none
            opening, closing = (re.escape(part.strip()) for part in self.thinking)
            written = re.sub(rf"\A\s*(?:{opening})?\s*{closing}", "", written)
        return written

    def end(self, calls: Sequence[Call]) -> str:
        return (self._call_end if calls else self._text_end) or self.family.ends[0]

    def ends_in(self, text: str) -> list[str]:
        return self._any_end.findall(text)

    @cached_property
    def sample(self) -> str:
        """What the model writes for one call with one string argument."""
        return self.body("", (SAMPLE_CALL,), ())

    @cached_property
    def markup(self) -> frozenset[str]:
        """The markers and tags that the family's replies are built of."""
        shown = "".join((self.sample, self.body(ANSWER, (), ()), *(self.thinking or ()), *self.tails.values()))
        own = {re.sub(r"qz.*", "", tag) for tag in TAG.findall(shown)} - {"<", "</"}
        return frozenset(own | {marker for marker in self.family.markers if marker in shown})

    def _find_header(self, turn: str) -> str:
        """Return what stands between the user's message and the assistant's turn in a history.

        That is the prompt's tail, unless the prompt alone opens the reasoning or holds an instruction.
        """
        tail = self.tails[True]
        header = shared_start(tail, turn)
        if (tag := TAG.match(turn, len(header))) and tail.endswith(tag[0]):
            return header + tag[0]
        continues = any(map(turn.startswith, self.tails.values()))
        opens_reasoning = TAG.search(tail, len(header)) or self.template.turn_with_reasoning()
        if not continues and not opens_reasoning:
            raise Unwritable("the template's turns do not continue its prompts, so they are not what a model writes")
        return header

    def _written(self, rendered: str) -> tuple[str, str]:
        """Return the part of a rendered turn that the model writes before its end token, and that token if any."""
        start = max(filter(rendered.startswith, (self._header, *self.tails.values())), key=len, default=None)
        if start is None:
            raise Unwritable("the template starts this reply in another way than its prompt does")
        written = rendered.removeprefix(start)
        if self._trailer.strip():
            written = written.removesuffix(self._trailer)
        end = self._any_end.search(written)
        return (written[: end.start()], end[0]) if end else (written, "")

    def _shown_thinking(self, call: str) -> Thinking | None:
        """Find what surrounds the reasoning in a turn that has some. `call` is the same turn without."""
        rendered = self.template.turn_with_reasoning()
        if not rendered.startswith((self.tails[True], self._header + THOUGHT)):
            return None
        opening, _, after = self._written(rendered)[0].partition(THOUGHT)
        first_tag = TAG.search(after)
        if not first_tag or SAMPLE_VALUE not in after:
            return None
        closing = after.removesuffix(shared_end(after, call))
        if first_tag[0] not in closing and first_tag[0].startswith("</"):  # the turn without has an empty thought
            closing = after[: first_tag.end()]
        return Thinking(opening, closing) if closing.strip() else None

    def _thinking_in_prompts(self) -> Thinking | None:
        """Find the tags in the prompts: one opens a thought, or turns thinking off by adding an empty one."""
        on, off = self.tails[True], self.tails[False]
        added = off.removeprefix(on) if off.startswith(on) else ""
        tags = TAG.findall(added)
        if len(tags) > 1:
            start = added.rindex(tags[-1])
            return Thinking(added[:start], added[start:])
        opened = re.search(r"<(\w+)>(\s*)\Z", on)
        if opened and f"</{opened[1]}>" in added:
            return Thinking("", added)
        if opened and opened.start() >= len(self._header):
            return Thinking("", f"{opened[2]}</{opened[1]}>{opened[2]}")
        return None
