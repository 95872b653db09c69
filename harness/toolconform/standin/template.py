"""Renders an assistant's turn with a family's chat template, in whichever form the template takes calls."""

import json
import re
from collections.abc import Sequence
from itertools import product
from os.path import commonprefix
from typing import Any, NamedTuple

from toolconform.core.conversation import Call, Tool
from toolconform.standin.family import Family, recognise
from toolconform.standin.sandbox import LimitExceeded, RenderError, render
from toolconform.targets.target import TemplateGap
from toolconform.wire.message_groups import NO_PARAMETERS

# Words that no template holds, by which the parts of a rendered turn are found.
PROMPT, ANSWER, THOUGHT = "qzquestion", "qzanswer", "qzthought"
SAMPLE_KEY, SAMPLE_VALUE = "qzkey", "qzvalue"
SAMPLE_TOOL = Tool(
    "qztool", "A tool.", {"type": "object", "properties": {SAMPLE_KEY: {"type": "string", "description": "A key."}}}
)
SAMPLE_CALL = Call(SAMPLE_TOOL.name, {SAMPLE_KEY: SAMPLE_VALUE})
USUAL_END = "</s>"

TAG = re.compile(r"<[^<>\s]+>|\[/?[A-Z][A-Z_ ]+\]")
_ATOM = re.compile(rf"(?s){TAG.pattern}|\w+|.")

Message = dict[str, Any]


class Unwritable(Exception):
    """The family's format has no way to say this, or none with a single reading. The message says why."""


class _CallStyle(NamedTuple):
    arguments_as_text: bool
    name_in_id: bool  # the template prints only the id, which then has the form `functions.NAME:0`


def shared_start(first: str, second: str) -> str:
    """Return the whole tags, words and characters with which both texts start."""
    return "".join(commonprefix([_ATOM.findall(first), _ATOM.findall(second)]))  # noqa: RUF071 (these are not paths)


def shared_end(first: str, second: str) -> str:
    """Return the whole tags, words and characters with which both texts end."""
    return "".join(commonprefix([_ATOM.findall(first)[::-1], _ATOM.findall(second)[::-1]])[::-1])  # noqa: RUF071


class ChatTemplate:
    """One family's template. Raises Unwritable wherever that fails, and at once if no call can be written."""

    def __init__(self, family: Family) -> None:
        self.known = recognise(family.template)
        self._source = family.template
        self._tokens = {"bos_token": family.bos, "eos_token": next(iter(family.ends), USUAL_END)}
        self.prints_calls = True
        try:
            # What follows the user's message, with thinking on and off.
            self.tails = {think: self._render([], think=think, prompt=True) for think in (True, False)}
            self._style = self._find_style()
        except RenderError as error:
            raise Unwritable(f"the template cannot be rendered: {error}") from None

    def turn(
        self, text: str, calls: Sequence[Call] = (), tools: Sequence[Tool] = (), *, json_literals: bool = False
    ) -> str:
        """Return all that follows the user's message, when the assistant's turn is the last and has no reasoning."""
        try:
            return self._render([self._assistant(text, calls, self._style)], tools, json_literals=json_literals)
        except RenderError as error:
            raise Unwritable(f"the template fails on this reply: {error}") from None

    def around(self, *messages: Message) -> str:
        """Return all that follows the user's message when these messages do, or nothing if the template fails."""
        try:
            return self._render(messages, think=True)
        except RenderError:
            return ""

    def turn_with_reasoning(self) -> str:
        """Return the sample call's turn with reasoning, or nothing if the template shows none."""
        turn = self._assistant("", (SAMPLE_CALL,), self._style)
        as_field = dict.fromkeys(("reasoning_content", "reasoning", "thinking"), THOUGHT)
        as_part = {"content": [{"type": "thinking", "thinking": THOUGHT}]}
        for reasoning in (as_field, as_part):
            rendered = self.around(turn | reasoning)
            if THOUGHT in rendered and repr(THOUGHT) not in rendered and json.dumps(THOUGHT) not in rendered:
                return rendered
        return ""

    def gaps(self) -> tuple[TemplateGap, ...]:
        """Return what the template leaves out of every prompt, or refuses."""
        one_call = self.around(self._assistant("", (SAMPLE_CALL,), self._style))
        two_calls = self.around(self._assistant("", (SAMPLE_CALL, SAMPLE_CALL), self._style))
        has_place: dict[TemplateGap, bool] = {
            "tools": bool(re.search("tools|functions", self._source)),  # some print them only with a system message
            "parallel calls": two_calls.count(SAMPLE_VALUE) > one_call.count(SAMPLE_VALUE),
            "text beside calls": ANSWER in self.around(self._assistant(ANSWER, (SAMPLE_CALL,), self._style)),
        }
        return tuple(gap for gap, is_there in has_place.items() if not is_there)

    def _find_style(self) -> _CallStyle:
        problem = "it leaves them out of the assistant's turn"
        for name_in_id, arguments_as_text in product((False, True), repeat=2):
            style = _CallStyle(arguments_as_text, name_in_id)
            try:
                rendered = self._render([self._assistant("", (SAMPLE_CALL,), style)])
            except LimitExceeded:
                raise
            except RenderError as error:
                problem = str(error)
                continue
            is_python_repr = repr(SAMPLE_CALL.arguments) in rendered
            if all(part in rendered for part in (SAMPLE_CALL.name, SAMPLE_KEY, SAMPLE_VALUE)) and not is_python_repr:
                return style
        if not self.known.calls:
            raise Unwritable(f"the template cannot write tool calls: {problem}")
        self.prints_calls = False
        return style

    def _render(
        self,
        turns: Sequence[Message],
        tools: Sequence[Tool] = (),
        *,
        think: bool = False,
        prompt: bool = False,
        json_literals: bool = False,
    ) -> str:
        declared = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters or NO_PARAMETERS}
            for tool in tools or (SAMPLE_TOOL,)  # some templates fail without tools
        ]
        variables = {
            "messages": [{"role": "user", "content": PROMPT}, *turns],
            "tools": [{"type": "function", "function": each} for each in declared],
            "functions": json.dumps(declared),
            "datetime": "",
            "add_generation_prompt": prompt,
            "enable_thinking": think,
            "thinking": think,
        }
        return render(self._source, variables | self._tokens, json_literals=json_literals).partition(PROMPT)[2]

    def _assistant(self, text: str, calls: Sequence[Call], style: _CallStyle) -> Message:
        if calls and not self.prints_calls:
            plain = [{"name": call.name, "arguments": call.arguments} for call in calls]
            return {"role": "assistant", "content": text + render(self.known.calls, {"calls": plain})}
        entries = []
        for place, call in enumerate(calls):
            arguments = json.dumps(call.arguments, ensure_ascii=False) if style.arguments_as_text else call.arguments
            call_id = f"functions.{call.name}:{place}" if style.name_in_id else f"call{place:05d}"
            entries.append({"id": call_id, "type": "function", "function": {"name": call.name, "arguments": arguments}})
        return {"role": "assistant", "content": text} | ({"tool_calls": entries} if entries else {})
