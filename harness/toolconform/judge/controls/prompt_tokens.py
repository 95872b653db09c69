"""Whether part of a request reached the model, told from prompt-token counts.

A part is called lost only when changing it leaves the count exactly the same, on a server whose count is shown to
follow its input. Any other outcome clears the server or says nothing.
"""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import AssistantMessage, Conversation, Message, Tool, ToolResult, UserMessage
from toolconform.formats.jsontext import encode
from toolconform.judge.expectation import answer_in
from toolconform.judge.keywords import FILLER, UNCOUNTABLE, KeywordLocation, variants
from toolconform.judge.requests import Play, RequestLog
from toolconform.wire.reply import Reply

GREETING = Conversation((UserMessage("Hi"),))

_CANARY = Conversation(
    (UserMessage("Call the one tool that you have, or else tell me its name."),),
    (Tool("quillwort_ping", "Checks the line.", {"type": "object", "properties": {}}),),
    max_tokens=32,
)
# More than any chat template spends on one message or call, apart from its text.
_TOKENS_AROUND_A_MESSAGE = 40


class Delivery(Struct, frozen=True):
    state: Literal["reached", "lost", "unknown"]
    evidence: str = ""


UNKNOWN = Delivery("unknown")


def with_min_output(log: RequestLog, conversation: Conversation) -> Conversation:
    """The same request, for as little output as the server allows."""
    return replace(conversation, max_tokens=log.target.min_max_tokens)


def count(log: RequestLog, label: str, conversation: Conversation, stream: bool = False) -> Play[int | None]:
    answer = yield from log.control(label, with_min_output(log, conversation), stream)
    return (answer.reply.usage.prompt or None) if answer and not answer.reply.failure else None


def server_accepts(log: RequestLog, label: str, conversation: Conversation, stream: bool) -> Play[bool]:
    answer = yield from log.control(label, with_min_output(log, conversation), stream)
    return answer is not None and not answer.reply.failure


class PromptTokenTest:
    """Measures variants of one request against the count that it was given."""

    def __init__(self, log: RequestLog, conversation: Conversation, tokens: int | None, stream: bool) -> None:
        self._log = log
        self._stream = stream
        self._conversation = conversation
        self._tokens = tokens or None

    def check_text(self, wording: str, enlarged: Callable[[str], Conversation]) -> Play[Delivery]:
        """Test a part that holds text. `enlarged(filler)` returns the request with `filler` appended to that part."""
        return (yield from self._compare(wording, enlarged(f" {FILLER}")))

    def check_copies(self, name: str, with_copies: Callable[[int], Conversation], most: int = 40) -> Play[Delivery]:
        """Test a part that holds no text. `with_copies(n)` returns the request with 0 to `most` copies of it."""
        return (yield from self._compare(f"without {name}", with_copies(0), grows=False))

    def tools(self) -> Play[Delivery]:
        if self._tokens is None:
            return UNKNOWN
        # A token is at least a byte, so a count above all else in the request can only come from the tools.
        floor = yield from count(self._log, "a bare greeting", GREETING)
        if floor is not None and self._tokens > floor + _most_tokens_without_tools(self._conversation):
            return Delivery("reached", f"prompt tokens: {self._tokens} with the tools, {floor} for a bare greeting")
        conversation = self._conversation
        if any(isinstance(message, ToolResult) for message in conversation.messages):
            # Some servers refuse a history of calls that comes without tools.
            return (yield from self.tool(conversation.tools[0]))
        bare = Conversation(conversation.messages, system=conversation.system)
        return (yield from self._compare_tools("without the tools", bare, grows=False))

    def tool(self, tool: Tool) -> Play[Delivery]:
        """A list that takes one more was not cut short. Otherwise the name decides, which every template shows."""
        more = replace(self._conversation, tools=(*self._conversation.tools, *_CANARY.tools))
        if (delivery := (yield from self._compare("with one more tool", more))).state == "reached":
            return delivery
        renamed = self._with_tool(tool, replace(tool, name=f"{tool.name[:24]}_f1_f2_f3_f4_f5_f6_f7_f8_f9"))
        return (yield from self._compare_tools(f"with a longer name for {tool.name}", renamed))

    def description(self, tool: Tool) -> Play[Delivery]:
        if cleared := (yield from self._sample_grows("a longer description", _sample(tool_text=FILLER))):
            return cleared
        longer = self._with_tool(tool, replace(tool, description=f"{tool.description} {FILLER}"))
        return (yield from self._compare_tools(f"with a longer description of {tool.name}", longer))

    def keyword(self, tool: Tool, site: KeywordLocation) -> Play[Delivery]:
        """Taking a keyword out can leave the count the same by chance (`string[]`, `any[]`), so it is enlarged too."""
        if (*site.route, site.keyword) == ("properties", "description") and (
            cleared := (yield from self._sample_grows("a longer argument description", _sample(argument_text=FILLER)))
        ):
            return cleared
        lost = []
        delivery = UNKNOWN
        for wording, schema in variants(tool.parameters or {}, site):
            variant = self._with_tool(tool, replace(tool, parameters=schema))
            delivery = yield from self._compare(f"{wording} {site.pointer} in {tool.name}", variant, grows=False)
            if delivery.state == "reached":
                return delivery
            lost += [delivery.evidence] if delivery.evidence else []
        if delivery.state == "unknown" or site.keyword in UNCOUNTABLE:
            return UNKNOWN
        # Only a count that follows the tools can speak about one keyword of theirs.
        tools = yield from self.tools()
        return UNKNOWN if tools.state == "unknown" else Delivery("lost", "; ".join(lost))

    def system(self) -> Play[Delivery]:
        longer = replace(self._conversation, system=f"{self._conversation.system} {FILLER}")
        return (yield from self._compare("with a longer system prompt", longer))

    def tool_results(self) -> Play[Delivery]:
        """Each result is enlarged apart, since a server may keep one of several."""
        delivery = UNKNOWN
        for place, message in enumerate(self._conversation.messages):
            if isinstance(message, ToolResult):
                longer = self._with_message(place, replace(message, content=f"{message.content} {FILLER}"))
                delivery = yield from self._compare(f"with a longer result of {message.call.name}", longer)
                if delivery.state != "reached":
                    break
        return delivery

    def start(self) -> Play[Delivery]:
        """A prompt that is cut to fit the context does not grow with its first message."""
        for place, message in enumerate(self._conversation.messages):
            if isinstance(message, UserMessage):
                longer = self._with_message(place, UserMessage(f"{message.text} {FILLER}"))
                return (yield from self._compare("with a longer first message", longer))
        return UNKNOWN

    def _compare(self, wording: str, variant: Conversation, *, grows: bool = True) -> Play[Delivery]:
        tokens = (yield from self._count(wording, variant)) if self._tokens else None
        # A count that falls as the request grows is not of the whole prompt: it may leave out what was cached.
        if tokens is None or (grows and tokens < (self._tokens or 0)):
            return UNKNOWN
        evidence = f"prompt tokens: {self._tokens} as sent, {tokens} {wording}"
        if tokens != self._tokens:
            return Delivery("reached", evidence)
        return Delivery("lost", evidence) if (yield from self._count_follows_input()) else UNKNOWN

    def _compare_tools(self, wording: str, variant: Conversation, *, grows: bool = True) -> Play[Delivery]:
        delivery = yield from self._compare(wording, variant, grows=grows)
        return UNKNOWN if delivery.state == "lost" and (yield from self._count_leaves_out_tools()) else delivery

    def _sample_grows(self, wording: str, longer: Conversation) -> Play[Delivery | None]:
        """Most failures could hang on a description, so one small tool, which all cases share, is tried first."""
        if not (self._tokens and (before := (yield from self._count("a sample tool", _sample())))):
            return None
        after = yield from self._count(f"a sample tool with {wording}", longer)
        evidence = f"prompt tokens: {before} for a sample tool, {after} with {wording}"
        return Delivery("reached", evidence) if after and after > before else None

    def _count(self, label: str, conversation: Conversation) -> Play[int | None]:
        """In this meter's own mode, since a proxy may pass on true counts in one and make them up in the other."""
        return count(self._log, label, conversation, self._stream)

    def _count_follows_input(self) -> Play[bool]:
        short = yield from self._count("a bare greeting", GREETING)
        long = yield from self._count("a longer greeting", Conversation((UserMessage(f"Hi {FILLER}"),)))
        return short is not None and long is not None and long > short

    def _count_leaves_out_tools(self) -> Play[bool]:
        """A proxy may estimate usage from the messages alone. A model that names a tool shows that it saw it."""
        canary = yield from self._log.control("can the model name a tool", _CANARY, self._stream)
        if canary and _was_still_thinking(canary.reply):
            unhurried = replace(_CANARY, max_tokens=None)
            canary = yield from self._log.control("can it, given time to think", unhurried, self._stream)
        if not (canary and _names_the_canary(canary.reply)):
            return False
        bare = yield from self._count("that prompt without its tool", Conversation(_CANARY.messages))
        return bare in (None, canary.reply.usage.prompt)

    def _with_tool(self, old: Tool, new: Tool) -> Conversation:
        tools = tuple(new if tool.name == old.name else tool for tool in self._conversation.tools)
        return replace(self._conversation, tools=tools)

    def _with_message(self, place: int, message: Message) -> Conversation:
        messages = self._conversation.messages
        return replace(self._conversation, messages=(*messages[:place], message, *messages[place + 1 :]))


def _sample(tool_text: str = "Finds it.", argument_text: str = "Its name.") -> Conversation:
    parameters = {"type": "object", "properties": {"name": {"type": "string", "description": argument_text}}}
    return replace(GREETING, tools=(Tool("find", tool_text, parameters),))


def _names_the_canary(reply: Reply) -> bool:
    return b"quillwort" in encode([reply.text, reply.reasoning, [call.name for call in reply.calls]]).lower()


def _was_still_thinking(reply: Reply) -> bool:
    return reply.finish == "length" and not answer_in(reply.text) and not _names_the_canary(reply)


def _most_tokens_without_tools(conversation: Conversation) -> int:
    texts: list[Any] = [conversation.system] if conversation.system else []
    for message in conversation.messages:
        if isinstance(message, ToolResult):
            texts += [message.content, [message.call.name, message.call.arguments, message.call.id]]
        else:
            texts.append([message.text, message.echo] if isinstance(message, AssistantMessage) else message.text)
    return len(encode(texts)) + _TOKENS_AROUND_A_MESSAGE * (len(texts) - 1)
