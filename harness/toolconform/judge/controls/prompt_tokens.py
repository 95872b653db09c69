"""Tests whether one part of a request reached the model, by changing it and watching the prompt-token count.

Each test takes a first look with one small change, and `token_counts` then confirms or overrules what that showed.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Message,
    Tool,
    ToolResult,
    UserMessage,
    text_of,
)
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.token_counts import (
    GREETING,
    NO_COUNT,
    UNKNOWN,
    Delivery,
    TokenCounter,
    count_tokens,
    lost,
    reached,
    with_min_output,
)
from toolconform.judge.controls.tool_naming import SECRET_TOOL, model_sees_arguments, model_sees_tools
from toolconform.judge.keywords import FILLER, UNCOUNTABLE, KeywordUse, along_route, property_at, variants
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.scenario.subschemas import Path, Schema

# More than any chat template spends on one message or call, apart from its text.
_TOKENS_AROUND_A_MESSAGE = 40
_VENDOR_TOKENS = 48  # one of a router's vendors may add this many to a prompt, and another none
_MANY_COPIES = 32


class _Change(Struct, frozen=True):
    """A small change to the request."""

    label: str
    conversation: Conversation
    wording: str = ""  # how evidence gives the two counts, as `{sent}` and `{changed}`; by default with the label
    is_direct: bool = False  # it changes the part itself, so on a steady server any move of the count shows the part


def is_shown(tool: Tool) -> bool:
    """Return whether a tool belongs in the prompt. A deferred tool, or one that the server runs, need not be there."""
    return not tool.deferred and tool.kind in ("function", "custom")


def server_accepts(log: RequestLog, label: str, conversation: Conversation, stream: bool) -> Play[bool]:
    """Return whether the server answers a request without an error."""
    answer = yield from log.control(label, with_min_output(log, conversation), stream)
    return answer is not None and not answer.reply.failure


class PromptTokenTest:
    """Tests the parts of one request, which the server counted as `tokens` in the mode `stream`."""

    def __init__(self, log: RequestLog, conversation: Conversation, tokens: int | None, stream: bool) -> None:
        self._log = log
        self._stream = stream
        self._counter = TokenCounter(log, stream)
        self._conversation = conversation
        self._tokens = tokens or 0

    def check_text(self, wording: str, enlarged: Callable[[str], Conversation]) -> Play[Delivery]:
        """Test a part that holds text. `enlarged(filler)` returns the request with `filler` appended to that part."""

        def confirm(longer: int) -> Play[Delivery]:
            return self._counter.confirm_text(wording, enlarged, self._tokens, longer)

        return self._test(_Change(wording, enlarged(f" {FILLER}")), confirm)

    def check_message(self, wording: str, enlarged: Callable[[str], Conversation]) -> Play[Delivery]:
        """Test a text among the messages. An estimate may skip some of them, so it proves no loss."""
        delivery = yield from self.check_text(wording, enlarged)
        with suppress(NotRecorded):
            if delivery.state == "lost" and (yield from self._ignores_tools_that_arrive()):
                return NO_COUNT
        return delivery

    def check_copies(
        self, name: str, with_copies: Callable[[int], Conversation], most: int = _MANY_COPIES
    ) -> Play[Delivery]:
        """Test a part that holds no text. `with_copies(n)` returns the request with 0 to `most` copies of it."""

        def salted(present: int, slots: int, salt: str) -> Conversation:
            conversation = with_copies(present)
            return replace(conversation, system=f"{salt} {conversation.system or ''}") if salt else conversation

        change = _Change(f"without {name}", with_copies(0), is_direct=True)
        return self._test(change, lambda _: self._counter.confirm_copies(name, salted, most))

    def system(self) -> Play[Delivery]:
        """Test the system prompt."""
        conversation = self._conversation
        return self.check_message(
            "with a longer system prompt", lambda filler: replace(conversation, system=f"{conversation.system}{filler}")
        )

    def start(self) -> Play[Delivery]:
        """Test the first user message. A prompt that is cut to fit the context does not grow with it."""
        for place, message in enumerate(self._conversation.messages):
            if isinstance(message, UserMessage):
                return (yield from self._message(place, "with a longer first message"))
        return UNKNOWN

    def tool_results(self) -> Play[Delivery]:
        """Test each tool result apart, since a server may keep one of several."""
        delivery = UNKNOWN
        for place, message in enumerate(self._conversation.messages):
            if isinstance(message, ToolResult):
                delivery = yield from self._message(place, f"with a longer result of {message.call.name}")
                if delivery.state != "reached":
                    break
        return delivery

    def tools(self) -> Play[Delivery]:
        """Test whether any tool reached the model."""
        if not self._tokens:
            return NO_COUNT
        conversation = self._conversation
        shown = next(filter(is_shown, conversation.tools), None)
        if shown is None:
            return UNKNOWN
        # A token is at least a byte, so a count above all else in the request can only come from the tools.
        floor = yield from count_tokens(self._log, "a bare greeting", GREETING)
        surplus = self._tokens - floor - _most_tokens_without_tools(conversation) if floor else 0
        counts = f"{self._tokens} tokens with the tools and {floor} for a bare greeting, so the model saw them"
        if surplus > _VENDOR_TOKENS:
            return Delivery("reached", counts)
        try:
            return (yield from self._tools_by_change(shown))
        except NotRecorded:
            if surplus > 0:
                return Delivery("reached", counts, unsettled=True)
            raise

    def _tools_by_change(self, shown: Tool) -> Play[Delivery]:
        conversation = self._conversation
        if any(isinstance(message, ToolResult) for message in conversation.messages):
            # Some servers refuse a history of calls that comes without tools.
            return (yield from self.tool(shown))
        bare = Conversation(conversation.messages, system=conversation.system)
        change = _Change(
            "without the tools", bare, "{sent} tokens with the tool list and {changed} without", is_direct=True
        )
        delivery = yield from self._test(change, lambda _: self._confirm_tool(shown))
        if delivery.state != "lost":
            with suppress(NotRecorded):
                return (yield from self._unless_intermittent(change, delivery))
        return (yield from self.unless_estimated(delivery))

    def _unless_intermittent(self, removal: _Change, delivery: Delivery) -> Play[Delivery]:
        """Doubt a request that was counted as if it had no tools, though its repeats are not.

        One of a router's vendors may drop the tools. A cache can give the same counts by chance.
        """
        if not self._tokens or (yield from self._counter.count(removal.label, removal.conversation)) != self._tokens:
            return delivery
        higher = yield from self._counter.higher_count(self._conversation, self._tokens)
        if higher is None:
            return delivery
        counts = f"{self._tokens} tokens as sent, as many as without the tools, and {higher} when sent again"
        return Delivery("unknown", f"{counts}, so the tools may arrive only at times", True, is_intermittent=True)

    def tool(self, tool: Tool) -> Play[Delivery]:
        """Test whether `tool` reached the model.

        A longer description shows it at once. Failing that, a tool is appended, and then this one is renamed.
        """
        with suppress(NotRecorded):
            if (delivery := (yield from self._own_description(tool))).state == "reached":
                return delivery
        more = replace(self._conversation, tools=(*self._conversation.tools, SECRET_TOOL))
        renamed = self._with_tool(replace(tool, name=f"{tool.name[:24]}_f1_f2_f3_f4_f5_f6_f7_f8_f9"), tool.name)
        for change in (_Change("with one more tool", more), _Change(f"with a longer name for {tool.name}", renamed)):
            delivery = yield from self._test(change, lambda _: self._confirm_tool(tool))
            if delivery.state == "reached":
                break
        return (yield from self.unless_estimated(delivery))

    def description(self, tool: Tool) -> Play[Delivery]:
        """Test the description of `tool`."""
        delivery = yield from self._sample_tool("a longer description", lambda filler: _sample(tool_text=filler))
        if delivery.state == "reached":
            return delivery
        return (yield from self.unless_estimated((yield from self._own_description(tool))))

    def keyword(self, tool: Tool, use: KeywordUse) -> Play[Delivery]:
        """Test one keyword of a tool's schema.

        Taking a keyword out can leave the count the same by chance (`string[]`, `any[]`), so it is enlarged too.
        """
        if (*use.route, use.keyword) == ("properties", "description"):
            delivery = yield from self._sample_tool(
                "a longer argument description", lambda filler: _sample(argument_text=filler)
            )
            if delivery.state == "reached":
                return delivery
        losses = []
        for verb, schema in variants(tool.parameters or {}, use):
            changed = "without" if verb == "without" else f"{verb} {use.keyword}"
            wording = f"{{sent}} tokens with the {use.keyword} and {{changed}} {changed}"
            delivery = yield from self._schema(tool, use.location, schema, f"{verb} {use.pointer}", wording)
            if delivery.state == "reached" or delivery.lacks_count:
                return delivery
            losses.append(delivery)
        if use.keyword in UNCOUNTABLE or not losses:
            return UNKNOWN
        # A server may refuse one of the changes. The last is the most telling.
        return (yield from self._if_tools_count(losses[0] if losses[0].state == losses[-1].state else losses[-1]))

    def argument(self, tool: Tool, path: Path) -> Play[Delivery]:
        """Test the whole property that declares the argument at `path`, its name included."""
        found = property_at(tool.parameters or {}, path)
        if found is None:
            return UNKNOWN
        location, schema = found
        pointer = "/".join(map(str, location))
        wording = "{sent} tokens with the property and {changed} without"
        return (
            yield from self._if_tools_count(
                (yield from self._schema(tool, location, schema, f"without {pointer}", wording))
            )
        )

    def _test(self, change: _Change, confirm: Callable[[int], Play[Delivery]]) -> Play[Delivery]:
        """Take a first look at `change`, and have `confirm`, which is given the changed count, rule on it."""
        if not self._tokens:
            return NO_COUNT
        changed = yield from self._counter.count(change.label, change.conversation)
        if changed is None:
            return UNKNOWN
        counts = f"{self._tokens} tokens as sent and {changed} {change.label}"
        if change.wording:
            counts = change.wording.format(sent=self._tokens, changed=changed)
        first_look = lost(counts) if changed == self._tokens else reached(counts)
        try:
            if change.is_direct and (yield from self._counter.proves_arrival(self._tokens, changed)):
                return first_look
            confirmed = yield from confirm(changed)
        except NotRecorded:
            is_credible = first_look.state == "reached" or (yield from self._counter.seems_exact())
            return replace(first_look if is_credible else NO_COUNT, unsettled=True)
        return first_look if confirmed.state == first_look.state and not confirmed.is_amplified else confirmed

    def _message(self, place: int, wording: str) -> Play[Delivery]:
        def enlarged(filler: str) -> Conversation:
            messages = list(self._conversation.messages)
            messages[place] = _lengthened(messages[place], filler)
            return replace(self._conversation, messages=tuple(messages))

        return self.check_message(wording, enlarged)

    def _schema(self, tool: Tool, location: Path, changed: Schema, label: str, wording: str) -> Play[Delivery]:
        """Test the difference, at `location`, between the tool's schema and `changed`."""
        sent, other = (along_route(schema, location) for schema in (tool.parameters or {}, changed))

        def with_copies(present: int, slots: int, salt: str) -> Conversation:
            tools = (Tool(f"t{salt}_{slot}", "", other if slot < present else sent) for slot in range(slots))
            return replace(GREETING, tools=tuple(tools), strict=self._conversation.strict)

        change = _Change(
            f"{label} in {tool.name}", self._with_tool(replace(tool, parameters=changed)), wording, is_direct=True
        )
        return self._test(
            change, lambda _: self._counter.confirm_copies(f"the tool {label}", with_copies, _MANY_COPIES)
        )

    def _own_description(self, tool: Tool) -> Play[Delivery]:
        return self.check_text(
            f"with a longer description of {tool.name}",
            lambda filler: self._with_tool(replace(tool, description=f"{tool.description}{filler}")),
        )

    def _confirm_tool(self, tool: Tool) -> Play[Delivery]:
        """Lengthen the tool's description and then, as some templates show none, its list of arguments."""

        def with_arguments(filler: str) -> Conversation:
            return self._with_tool(_with_more_arguments(tool, filler))

        delivery = yield from self._own_description(tool)
        if delivery.state != "lost":
            return delivery
        return (yield from self.check_text(f"with more arguments for {tool.name}", with_arguments))

    def _sample_tool(self, part: str, enlarged: Callable[[str], Conversation]) -> Play[Delivery]:
        """Test a description in one small tool, which all cases share. Most failures could depend on one."""
        if not self._tokens:
            return NO_COUNT
        tokens = yield from self._counter.count("a sample tool", enlarged(""))
        sample = PromptTokenTest(self._log, enlarged(""), tokens, self._stream)
        change = _Change(
            f"a sample tool with {part}",
            enlarged(f" {FILLER}"),
            f"{{sent}} tokens for a sample tool and {{changed}} with {part}",
        )
        return (
            yield from sample._test(
                change, lambda longer: self._counter.confirm_text(f"with {part}", enlarged, tokens or 0, longer)
            )
        )

    def _if_tools_count(self, delivery: Delivery) -> Play[Delivery]:
        """Withdraw a loss within a schema if the count is not known to cover the tools and their schemas."""
        if delivery.state != "lost":
            return delivery
        if (yield from self.tools()).state != "reached":
            return NO_COUNT
        with suppress(NotRecorded):
            if (yield from self._ignores_arguments_that_arrive()):
                return NO_COUNT
        return delivery

    def _ignores_arguments_that_arrive(self) -> Play[bool]:
        """Return whether the count is an estimate that leaves out the schemas."""

        def with_arguments(filler: str) -> Conversation:
            return replace(GREETING, tools=tuple(_with_more_arguments(tool, filler) for tool in _sample().tools))

        sample = yield from self._sample_tool("more arguments", with_arguments)
        return sample.state == "lost" and (yield from model_sees_arguments(self._log, self._stream))

    def _ignores_tools_that_arrive(self) -> Play[bool]:
        """Return whether the count is an estimate that leaves out the tools."""
        bare = yield from self._counter.count("a bare greeting", GREETING)
        if (yield from self._counter.count("a sample tool", _sample())) != bare:
            return False
        sample = yield from self._sample_tool("a longer description", lambda filler: _sample(tool_text=filler))
        return sample.state == "lost" and (yield from model_sees_tools(self._log, self._stream))

    def unless_estimated(self, delivery: Delivery) -> Play[Delivery]:
        """Withdraw the loss of a tool if the count is an estimate from the messages alone, as some proxies make."""
        if delivery.state != "lost":
            return delivery
        with suppress(NotRecorded):
            if not (yield from model_sees_tools(self._log, self._stream)):
                return delivery
            sample = yield from self._sample_tool("a longer description", lambda filler: _sample(tool_text=filler))
            if sample.state == "reached":
                return delivery
            bare = yield from self._counter.count("a bare greeting", GREETING)
            tooled = yield from self._counter.count("a sample tool", _sample())
            return delivery if bare and tooled and tooled >= 2 * bare + 16 else NO_COUNT
        is_seen = yield from model_sees_tools(self._log, self._stream, tries=1)
        return replace(NO_COUNT if is_seen else delivery, unsettled=True)

    def _with_tool(self, new: Tool, in_place_of: str = "") -> Conversation:
        name = in_place_of or new.name
        tools = tuple(new if tool.name == name else tool for tool in self._conversation.tools)
        return replace(self._conversation, tools=tools)


def _lengthened(message: Message, filler: str) -> Message:
    if isinstance(message, ToolResult):
        return replace(message, content=message.content + filler)
    return replace(message, text=message.text + filler)


def _with_more_arguments(tool: Tool, filler: str) -> Tool:
    """Return the tool with further arguments, whose names are made of `filler`."""
    if not filler:
        return tool
    words = filler.split()
    # Names must stay short. Their number must not depend on the wording of `FILLER`, or replay would.
    starts = range(0, len(words) if len(words) > 64 else 12, 6)
    names = ("_".join([f"a{start}", *words[start : start + 6]]) for start in starts)
    schema = {"type": "object", **(tool.parameters or {})}
    schema["properties"] = schema.get("properties", {}) | {name: {"type": "string"} for name in names}
    return replace(tool, parameters=schema)


def _sample(tool_text: str = "", argument_text: str = "") -> Conversation:
    parameters = {
        "type": "object",
        "properties": {"name": {"type": "string", "description": f"Its name.{argument_text}"}},
    }
    return replace(GREETING, tools=(Tool("find", f"Finds it.{tool_text}", parameters),))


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
