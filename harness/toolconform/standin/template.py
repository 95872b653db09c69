"""Renders an assistant's turn with a family's chat template, in whichever form the template takes calls."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from os.path import commonprefix
from typing import Any, NamedTuple

from toolconform.core.conversation import Call, Tool
from toolconform.standin.family import Family, recognise
from toolconform.standin.sandbox import LimitExceeded, RenderError, render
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

Entry = dict[str, Any]  # a message, as a template takes it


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

    def around(self, *messages: Entry) -> str:
        """Return all that follows the user's message when these messages do, or nothing if the template fails."""
        try:
            return self._render(messages, think=True)
        except RenderError:
            return ""

    def turn_with_reasoning(self) -> str:
        """Return the sample call's turn with reasoning, or nothing if the template shows none."""
        turn = self._assistant("", (SAMPLE_CALL,), self._style)
        rendered = self.around(_with_reasoning(turn, THOUGHT, as_part=self._takes_reasoning_as_part))
        return rendered if _shows_thought(rendered) else ""

    def assistant(self, content: Any, calls: Sequence[Call], reasoning: str) -> Entry:
        """Return an earlier turn of the assistant, in the form in which this template takes calls and reasoning."""
        turn = _with_calls(content, calls, self._style)
        return _with_reasoning(turn, reasoning, as_part=self._takes_reasoning_as_part) if reasoning else turn

    def prompt(self, messages: Sequence[Entry], tools: Sequence[Tool]) -> str:
        """Return the whole prompt for a request, or raise RenderError."""
        return render(self._source, self._variables(messages, tools, think=True, prompt=True))

    @cached_property
    def _takes_reasoning_as_part(self) -> bool:
        turn = self._assistant("", (SAMPLE_CALL,), self._style)
        if _shows_thought(self.around(_with_reasoning(turn, THOUGHT, as_part=False))):
            return False
        return _shows_thought(self.around(_with_reasoning(turn, THOUGHT, as_part=True)))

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
        turns: Sequence[Entry],
        tools: Sequence[Tool] = (),
        *,
        think: bool = False,
        prompt: bool = False,
        json_literals: bool = False,
    ) -> str:
        messages = [{"role": "user", "content": PROMPT}, *turns]
        tools = tools or (SAMPLE_TOOL,)  # some templates fail without tools
        variables = self._variables(messages, tools, think=think, prompt=prompt)
        return render(self._source, variables, json_literals=json_literals).partition(PROMPT)[2]

    def _variables(
        self, messages: Sequence[Entry], tools: Sequence[Tool], *, think: bool, prompt: bool
    ) -> dict[str, Any]:
        declared = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters or NO_PARAMETERS}
            for tool in tools
        ]
        return self._tokens | {
            "messages": messages,
            "tools": [{"type": "function", "function": each} for each in declared] or None,
            "functions": json.dumps(declared),
            "datetime": "",
            "add_generation_prompt": prompt,
            "enable_thinking": think,
            "thinking": think,
        }

    def _assistant(self, text: str, calls: Sequence[Call], style: _CallStyle) -> Entry:
        if calls and not self.prints_calls:
            plain = [{"name": call.name, "arguments": call.arguments} for call in calls]
            return {"role": "assistant", "content": text + render(self.known.calls, {"calls": plain})}
        return _with_calls(text, calls, style)


def _with_calls(content: Any, calls: Sequence[Call], style: _CallStyle) -> Entry:
    entries = []
    for place, call in enumerate(calls):
        arguments = json.dumps(call.arguments, ensure_ascii=False) if style.arguments_as_text else call.arguments
        call_id = f"functions.{call.name}:{place}" if style.name_in_id else call.id or f"call{place:05d}"
        entries.append({"id": call_id, "type": "function", "function": {"name": call.name, "arguments": arguments}})
    return {"role": "assistant", "content": content} | ({"tool_calls": entries} if entries else {})


def _with_reasoning(turn: Entry, reasoning: str, *, as_part: bool) -> Entry:
    if not as_part:
        return turn | dict.fromkeys(("reasoning_content", "reasoning", "thinking"), reasoning)
    content = turn["content"] or []
    others = content if isinstance(content, list) else [{"type": "text", "text": content}]
    return turn | {"content": [{"type": "thinking", "thinking": reasoning}, *others]}


def _shows_thought(rendered: str) -> bool:
    """Return whether the reasoning stands in the turn as text, and not inside a list that was printed whole."""
    return THOUGHT in rendered and repr(THOUGHT) not in rendered and json.dumps(THOUGHT) not in rendered
