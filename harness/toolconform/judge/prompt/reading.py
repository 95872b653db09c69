"""Finds the parts of a request in its rendered prompt, without sending anything.

Templates differ in spacing, quoting, escaping and key order, so texts are compared by their letters and digits alone.
Where a template's own notation could hide a part, or imitate it, the answer is "unknown".
"""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from toolconform.core.conversation import Conversation, SystemMessage, Tool, ToolResult, part_text, parts_of
from toolconform.core.findings import Finding
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import brief, dump, parse, parse_next, scalars, strings_in
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.keywords import types_at
from toolconform.judge.prompt.delivery import UNKNOWN, Delivery, arrived, cut_finding, damage_finding
from toolconform.judge.prompt.parts import Part, is_inside, parts_in
from toolconform.scenario.subschemas import DEFINITIONS, Path

SHOWN = arrived("the rendered prompt shows it")

_ESCAPE = re.compile(r"(?:\\+u[0-9a-fA-F]{4})+|\\+[bfnrt]")
_MARKUP_ESCAPES = {"<": "\\u003c", ">": "\\u003e", "&": "\\u0026"}  # Go's JSON encoder writes these
_LONG_NUMBER = re.compile(r"-?\d(?:\.\d+)?e\+?\d+|-?\d{16,30}")
_THINKING = re.compile(r"\A.*</think>|/(?:no_?)?think\b", re.DOTALL)  # templates take these out by design
_DEFINITION = re.compile(r'\{\s*"(?:type|function|name|description|parameters)"')
_DISTINCTIVE_LETTERS = 8  # a shorter text may be one of the template's own words
_EDGE_LETTERS = 40


def letters(text: str) -> str:
    """Return the letters and digits of a text, once its escapes are decoded."""
    return re.sub(r"[\W_]+", "", html.unescape(_ESCAPE.sub(_unescaped, text)))


def _unescaped(escape: re.Match[str]) -> str:
    units = "".join(re.findall(r"u([0-9a-fA-F]{4})", escape[0]))
    return bytes.fromhex(units).decode("utf-16-be", "ignore")


class Prompt:
    """A rendered prompt, and the request that it was built from."""

    def __init__(self, conversation: Conversation, text: str) -> None:
        self.text = text
        self._conversation = conversation
        self._letters = letters(text)

    def find(self, part: Part) -> Delivery:
        """Say what the prompt shows of a part."""
        match part.kind:
            case "call":
                return self._find_values(part.value.arguments or {}, part.value.name)
            case "text" if not isinstance(part.value, str):
                return self._find_values(part.value)
            case "text":
                return self._split_result(part) or self._find_text(part.value)
            case "system" | "context" | "reasoning" | "description":
                return self._find_text(part.value)
            case "tool":
                return SHOWN if part.tool.name in self._schemas else self._find_text(part.tool.name)
            case "tools":
                return self._find_tools()
            case "property" | "keyword":
                return self._find_in_schema(part)
        return UNKNOWN

    def find_copied(self, wanted: str, given: str) -> Delivery:
        """Return an alteration if the request holds only the wanted value, and the prompt only the model's value."""
        was_sent = wanted in self._sent_text and given not in self._sent_text
        if was_sent and self._spells(given) and not self._spells(wanted):
            proof = f"{brief(wanted)} was sent, and the rendered prompt has {brief(given)}"
            return Delivery("altered", f"{proof}, so the model copied what it was shown")
        return UNKNOWN

    def find_retyped(self, tool: Tool, path: Path) -> Delivery:
        """Return an alteration if the prompt gives an argument a type that its schema does not."""
        sent, shown = (types_at(as_object(each), path) for each in (tool.parameters, self._schemas.get(tool.name)))
        same = sent | {"number"} if "integer" in sent else sent  # many notations have no integers
        if sent and shown - same:
            types = f"{' or '.join(sorted(sent))} was sent, and the rendered prompt has {' or '.join(sorted(shown))}"
            return Delivery("altered", f"the type {types}, so the model was asked for another type")
        return UNKNOWN

    def shows_in_order(self, texts: list[str]) -> bool | None:
        """Return whether the prompt has these texts in this order, or None unless it has each exactly once."""
        wanted = [letters(text) for text in texts]
        if any(self._letters.count(each) != 1 for each in wanted):
            return None
        return wanted == sorted(wanted, key=self._letters.find)

    def _spells(self, text: str) -> bool:
        """Return whether the prompt holds exactly this text, as it is or inside a JSON string."""
        return any(form in self.text for form in (text, dump(text)[1:-1], json.dumps(text)[1:-1]))

    def _find_text(self, text: str) -> Delivery:
        wanted = letters(_THINKING.sub("", text))
        if not wanted:
            return UNKNOWN
        if found := self._letters.count(wanted):
            for character, escape in _MARKUP_ESCAPES.items():
                if character in text and self._holds_escaped(text, character):
                    return Delivery("altered", f"the rendered prompt shows {character} as {escape}", is_minor=True)
            # Another part of the request may hold the same text.
            is_sure = len(wanted) >= _DISTINCTIVE_LETTERS and found >= self._sent_letters.count(wanted)
            return SHOWN if is_sure else UNKNOWN
        with suppress(ValueError):
            if isinstance(value := parse(text), dict | list):  # a server may write JSON again in its own way
                return self._find_values(value)
        if wanted[-_EDGE_LETTERS:] not in self._letters:
            missing = f"its end, {brief(text[-80:])}" if wanted[:_EDGE_LETTERS] in self._letters else brief(text)
            return Delivery("lost", f"the rendered prompt lacks {missing}")
        if wanted[:_EDGE_LETTERS] not in self._letters:
            return Delivery("altered", f"the rendered prompt lacks its start, {brief(text)}")
        span = self._letters.rfind(wanted[-_EDGE_LETTERS:]) + _EDGE_LETTERS - self._letters.find(wanted[:_EDGE_LETTERS])
        if span < len(wanted) - _EDGE_LETTERS:
            return Delivery("altered", f"the rendered prompt shows only {max(span, 0) / len(wanted):.0%} of it")
        return Delivery("unknown", f"the rendered prompt has other words in the middle of {brief(text)}")

    def _holds_escaped(self, text: str, character: str) -> bool:
        surroundings = re.search(rf"[a-zA-Z0-9 ]{{0,8}}{character}[a-zA-Z0-9 ]{{0,8}}", text)
        escaped = surroundings[0].replace(character, _MARKUP_ESCAPES[character]) if surroundings else ""
        return escaped in self.text and escaped not in self._sent_text

    def _find_values(self, value: Any, *names: str) -> Delivery:
        """Find each string and number of a JSON value, in whatever notation."""
        leaves = [*names, *scalars(value)]
        if None in leaves and "<nil>" in self.text and "<nil>" not in self._sent_text:
            return Delivery("altered", "the rendered prompt shows null as <nil>")
        found = [self._find_text(leaf) for leaf in leaves if isinstance(leaf, str)]
        found += [self._find_integer(leaf) for leaf in leaves if type(leaf) is int]
        if damaged := [each for each in found if each.is_damaged]:
            return min(damaged, key=lambda each: each.is_minor)
        return SHOWN if found and UNKNOWN not in found else UNKNOWN

    def _find_integer(self, number: int) -> Delivery:
        digits = str(number)
        for written in _LONG_NUMBER.findall(self.text):
            if written != digits and float(written) == float(digits) and written not in self._sent_text:
                return Delivery("altered", f"the rendered prompt shows {digits} as {written}")
        return self._find_text(digits)

    def _split_result(self, part: Part) -> Delivery | None:
        """Return an alteration if the markup that closes a result also follows its first part."""
        message = self._conversation.messages[part.place]
        if not isinstance(message, ToolResult) or part.index != 1:
            return None
        first, *_, last = (re.escape(part_text(each)) for each in parts_of(message))
        closing = re.search(rf"{first}(\W{{1,8}}\w[\w.]{{3,}}\W).{{0,200}}?{last}\1", self.text, re.DOTALL)
        if closing is None or re.search(r"type|text", closing[1]):
            return None
        proof = f"the rendered prompt shows it as a second result: {brief(closing[0])}"
        return Delivery("altered", proof, is_minor=True)

    def _find_tools(self) -> Delivery:
        tools = self._conversation.tools
        if any(tool.name in self._schemas or self._find_text(tool.description) == SHOWN for tool in tools):
            return SHOWN
        if any(letters(tool.name) in self._letters for tool in tools):
            return UNKNOWN
        return Delivery("lost", f"the rendered prompt names none of {brief([tool.name for tool in tools])}")

    def _find_in_schema(self, part: Part) -> Delivery:
        holder = part.location[:-1] if part.kind == "property" else part.location
        sent, shown = value_at(part.tool.parameters, holder), value_at(self._schemas.get(part.tool.name), holder)
        value = sent[part.value]
        if not isinstance(shown, dict):
            # In a notation other than JSON, only words can be looked for.
            words = self._find_values(part.value if part.kind == "property" else value)
            has_words = part.kind == "property" or part.value in ("description", "enum")
            return words if has_words and words.is_damaged else UNKNOWN
        if part.value in shown:
            if part.kind == "keyword" and part.value == "description" and isinstance(value, str):
                return self._find_text(value)
            if part.kind == "property" or shown[part.value] == value:
                return SHOWN
            if part.value == "enum" and _choices(value) - _choices(shown["enum"]):
                proof = f"the enum {brief(value)} was sent, and the rendered prompt has {brief(shown['enum'])}"
                return Delivery("altered", proof)
            return UNKNOWN
        # What the server added or reworded may say the same: an inlined `$ref`, or a `const` as an `enum`.
        is_rewritten = any(each and key not in sent for key, each in shown.items())
        is_reworded = shown.get("description") not in ("", None, sent.get("description"))
        if part.value in DEFINITIONS or is_rewritten or (is_reworded and part.kind == "keyword"):
            return UNKNOWN
        proof = f"{brief({part.value: value})} was sent, and the rendered prompt has only {brief(shown)}"
        return Delivery("lost", proof)

    @cached_property
    def _schemas(self) -> dict[str, Any]:
        """The schemas that the prompt shows as JSON, by the tool's name."""
        schemas: dict[str, Any] = {}
        end = 0
        for start in _DEFINITION.finditer(self.text):
            if start.start() >= end:
                with suppress(ValueError, RecursionError):
                    definition, end = parse_next(self.text, start.start())
                    function = as_object(definition.get("function")) or definition
                    if "description" in function and "parameters" in function:
                        schemas.setdefault(str(function.get("name")), function["parameters"])
        return schemas

    @cached_property
    def _sent_text(self) -> str:
        return "\n".join(_texts_sent(self._conversation))

    @cached_property
    def _sent_letters(self) -> str:
        return "\n".join(map(letters, _texts_sent(self._conversation)))


def _choices(enum: Any) -> set[str]:
    """Return the strings of an enum. Servers may write its other values in their own way."""
    return {value for value in scalars(enum) if isinstance(value, str) and value}


def _texts_sent(conversation: Conversation) -> Iterator[str]:
    for part in parts_in(conversation):
        if part.kind == "call":
            yield from map(str, (part.value.name, *scalars(part.value.arguments)))
        elif part.kind in ("system", "text", "reasoning"):
            yield from map(str, scalars(part.value))
        elif part.kind == "tool":
            yield from strings_in([part.tool.name, part.tool.description, part.tool.parameters])


def what_never_arrived(conversation: Conversation, text: str, *, overflows: bool = False) -> list[Finding]:
    """Return a finding for each part of a request that its rendered prompt lacks or alters.

    `overflows` is the answer of `Engine.overflows`. The messages that such a request loses are then one finding.
    """
    prompt = Prompt(conversation, text)
    damaged: list[tuple[Part, Delivery]] = []
    for part in parts_in(conversation):
        if not any(is_inside(part, outer) for outer, _ in damaged) and (found := prompt.find(part)).is_damaged:
            damaged.append((part, found))
    if not overflows:
        return [damage_finding(*each) for each in damaged]
    last_lost = max((part.place for part, found in damaged if not found.is_minor), default=-1)
    others = (damage_finding(part, found) for part, found in damaged if not 0 <= part.place <= last_lost)
    return [cut_before(conversation, last_lost + 1), *others]


def cut_before(conversation: Conversation, place: int, *evidence: str) -> Finding:
    """Return the finding for a prompt that lacks the messages before `place`, but for system messages."""
    dropped = sum(not isinstance(message, SystemMessage) for message in conversation.messages[:place])
    total = len(conversation.messages) + bool(conversation.system)
    proof = f"the server dropped {dropped} of your {total} messages" if dropped else "the server cut the prompt"
    return cut_finding(f"{proof} to fit the context", *evidence)
