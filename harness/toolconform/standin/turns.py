"""Works out from a chat template what a family's models write for a reply.

A conversation is rendered with and without the assistant's turn, and the difference is what the model writes.
"""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from toolconform.core.conversation import Call, Tool
from toolconform.standin.family import Family
from toolconform.standin.sandbox import LimitExceeded, RenderError, Sandbox

# Words that no template holds, by which the parts of a rendered turn are found.
_PROMPT, _ANSWER, _THOUGHT = "qzquestion", "qzanswer", "qzthought"
_REASONING = dict.fromkeys(("reasoning_content", "reasoning", "thinking"), _THOUGHT)
SAMPLE_KEY, SAMPLE_VALUE = "qzkey", "qzvalue"
SAMPLE_TOOL = Tool(
    "qztool", "A tool.", {"type": "object", "properties": {SAMPLE_KEY: {"type": "string", "description": "A key."}}}
)
SAMPLE_CALL = Call(SAMPLE_TOOL.name, {SAMPLE_KEY: SAMPLE_VALUE})

TAG = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")


class Unwritable(Exception):
    """The family's format has no way to say this, or none with a single reading. The message says why."""


class CallStyle(NamedTuple):
    """The form in which a template takes calls."""

    arguments_as_text: bool
    name_in_id: bool  # the template prints only the id, which then has the form `functions.NAME:0`


class Thinking(NamedTuple):
    """What a model writes around its reasoning. The opening is empty where the prompt already holds it."""

    opening: str
    closing: str


class TurnWriter:
    """Writes assistant turns in one family's format. Raises Unwritable if the template cannot write calls."""

    def __init__(self, family: Family) -> None:
        self.family = family
        self._sandbox = Sandbox(family.template)
        try:
            # What follows the user's message, with thinking on and off.
            self.tails = {think: self._render([], (SAMPLE_TOOL,), think, prompt=True) for think in (True, False)}
            self._style = self._find_style()
        except RenderError as error:
            raise Unwritable(f"the template cannot be rendered: {error}") from None
        sample = self._turn("", (SAMPLE_CALL,), (SAMPLE_TOOL,), json_literals=False)
        if SAMPLE_VALUE not in sample:
            raise Unwritable("the template cannot write tool calls: it puts them after the end of the assistant's turn")
        self.is_pythonic = f"{SAMPLE_CALL.name}({SAMPLE_KEY}=" in sample
        self.text_end = self._last_marker(self._turn(_ANSWER, (), (SAMPLE_TOOL,), json_literals=False))
        # A template that closes no turn leaves the end token to the next message.
        self.call_end = self._last_marker(sample) if self.text_end else ""
        self.ends = tuple(dict.fromkeys(filter(None, (self.text_end, self.call_end, *family.ends))))

    def body(self, text: str, calls: Sequence[Call], tools: Sequence[Tool]) -> str:
        """Return what the model writes after any reasoning, without the end token."""
        written = self._turn(text, calls, tools, json_literals=not self.is_pythonic)
        end = self.call_end if calls else self.text_end
        return written.rstrip().removesuffix(end) if end else written

    def end(self, calls: Sequence[Call]) -> str:
        return (self.call_end if calls else self.text_end) or self.ends[0]

    @cached_property
    def sample(self) -> str:
        """What the model writes for one call with one string argument."""
        return self.body("", (SAMPLE_CALL,), (SAMPLE_TOOL,))

    @cached_property
    def thinking(self) -> Thinking | None:
        """How the family's models write reasoning, or None if the template does not show it."""
        tail = self.tails[True]
        turn = self._assistant("", (SAMPLE_CALL,), self._style) | _REASONING
        try:
            rendered = self._render([turn], (SAMPLE_TOOL,), think=True)
        except RenderError:
            return None
        if _THOUGHT not in rendered:
            return self._thinking_in_prompts()
        before, _, after = rendered.partition(_THOUGHT)
        if not before.startswith(tail) or self.sample not in after:
            return None
        return Thinking(before.removeprefix(tail), after[: after.index(self.sample)])

    def _thinking_in_prompts(self) -> Thinking | None:
        """Find the tags in a prompt that turns thinking off, which it does by adding an empty thought or its end."""
        added = self.tails[False].removeprefix(self.tails[True])
        tags = TAG.findall(added)
        if added == self.tails[False] or not tags:
            return None
        if len(tags) > 1:
            start = added.rindex(tags[-1])
            return Thinking(added[:start], added[start:])
        closes_prompt = tags[0].replace("/", "") in TAG.findall(self.tails[True])[-1:]
        return Thinking("", added) if closes_prompt else None

    @cached_property
    def markup(self) -> frozenset[str]:
        """The markers and tags that the family's replies are built of."""
        shown = "".join((self.sample, self.body(_ANSWER, (), ()), *(self.thinking or ()), *self.tails.values()))
        own = {re.sub(r"qz.*", "", tag) for tag in TAG.findall(shown)}
        return frozenset(own | {marker for marker in self.family.markers if marker in shown})

    def _find_style(self) -> CallStyle:
        problem = "it leaves them out of the assistant's turn"
        for name_in_id, arguments_as_text in product((False, True), repeat=2):
            style = CallStyle(arguments_as_text, name_in_id)
            try:
                rendered = self._render([self._assistant("", (SAMPLE_CALL,), style)], (SAMPLE_TOOL,), think=False)
            except LimitExceeded:
                raise
            except RenderError as error:
                problem = str(error)
                continue
            is_python_repr = repr(SAMPLE_CALL.arguments) in rendered
            if all(part in rendered for part in (SAMPLE_CALL.name, SAMPLE_KEY, SAMPLE_VALUE)) and not is_python_repr:
                return style
        raise Unwritable(f"the template cannot write tool calls: {problem}")

    def _last_marker(self, turn: str) -> str:
        """Return the marker or tag with which a turn ends, if there is one."""
        known = (*self.family.markers, *TAG.findall(turn))
        return max(filter(turn.rstrip().endswith, known), key=len, default="")

    def _turn(self, text: str, calls: Sequence[Call], tools: Sequence[Tool], *, json_literals: bool) -> str:
        """Return the assistant's turn from where the prompt and any reasoning end, up to its first end token."""
        turn = self._assistant(text, calls, self._style)
        try:
            rendered = self._render([turn], tools, think=False, json_literals=json_literals)
            tail = max(filter(rendered.startswith, self.tails.values()), key=len, default=None)
            if tail is None:
                # Some templates end each prompt with a thinking tag, and show it only in turns that have reasoning.
                rendered = self._render([turn | _REASONING], tools, think=True, json_literals=json_literals)
                tail = self._through_reasoning(rendered)
        except RenderError as error:
            raise Unwritable(f"the template fails on this reply: {error}") from None
        written = rendered.removeprefix(tail)
        ends = (written.index(end) + len(end) for end in self.family.ends if end in written)
        return written[: min(ends, default=None)]

    def _through_reasoning(self, rendered: str) -> str:
        closed = re.match(rf"(?s).*?{_THOUGHT}\s*(?:{TAG.pattern})", rendered)
        if not closed or not rendered.startswith(self.tails[True]):
            raise Unwritable("the template's turns do not continue its prompts, so they are not what a model writes")
        return closed[0]

    def _render(
        self,
        turns: list[dict[str, Any]],
        tools: Sequence[Tool],
        think: bool,
        *,
        prompt: bool = False,
        json_literals: bool = False,
    ) -> str:
        """Return all that the template writes after the user's message."""
        variables = {
            "messages": [{"role": "user", "content": _PROMPT}, *turns],
            "tools": [{"type": "function", "function": _declaration(tool)} for tool in tools] or None,
            "add_generation_prompt": prompt,
            "enable_thinking": think,
            "thinking": think,
            "bos_token": self.family.bos,
            "eos_token": self.family.ends[0],
        }
        return self._sandbox.render(variables, json_literals=json_literals).partition(_PROMPT)[2]

    @staticmethod
    def _assistant(text: str, calls: Sequence[Call], style: CallStyle) -> dict[str, Any]:
        entries = []
        for place, call in enumerate(calls):
            arguments = json.dumps(call.arguments, ensure_ascii=False) if style.arguments_as_text else call.arguments
            call_id = f"functions.{call.name}:{place}" if style.name_in_id else f"call{place:05d}"
            entries.append({"id": call_id, "type": "function", "function": {"name": call.name, "arguments": arguments}})
        return {"role": "assistant", "content": text} | ({"tool_calls": entries} if entries else {})


def _declaration(tool: Tool) -> dict[str, Any]:
    parameters = tool.parameters or {"type": "object", "properties": {}}
    return {"name": tool.name, "description": tool.description, "parameters": parameters}
