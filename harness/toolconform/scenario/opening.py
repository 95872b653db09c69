"""Reads what a scenario sends first: its prompts, history and controls."""

from collections.abc import Iterator
from itertools import count

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Message,
    ToolChoice,
    ToolResult,
    UserMessage,
)
from toolconform.scenario.node import Node
from toolconform.scenario.tools import Toolset, tool_name


def read_opening(scenario: Node, toolset: Toolset) -> Conversation:
    system = scenario.prose("system") if "system" in scenario else None
    messages: list[Message] = []
    numbers = count(1)
    for entry in scenario.each("messages"):
        role = entry.get("role")
        if role == "assistant":
            messages += _assistant_turn(entry, numbers)
        elif "calls" in entry:
            raise entry.error("only an assistant's message has 'calls'", "calls")
        elif entry.get("content") is None:
            raise entry.error(f"a {role} message needs 'content'")
        elif role == "user":
            messages.append(UserMessage(entry.prose("content")))
        elif system is not None or messages:
            raise entry.error("a scenario has one system prompt, in 'system' or as its first message")
        else:
            system = entry.prose("content")
    if "prompt" in scenario:
        messages.append(UserMessage(scenario.prose("prompt")))
    if not messages:
        raise scenario.error("a scenario needs 'prompt', or 'messages' with one from the user")
    if isinstance(messages[-1], AssistantMessage):
        raise scenario.error("the history ends with the assistant's text. Add a 'prompt' to answer.", "messages")
    for control in ("tool_choice", "parallel_tool_calls", "strict"):
        if control in scenario and not toolset.tools:
            raise scenario.error(f"'{control}' needs tools, and there are none", control)
    return Conversation(
        tuple(messages),
        toolset.tools,
        system,
        _tool_choice(scenario["tool_choice"], toolset) if "tool_choice" in scenario else None,
        scenario.get("parallel_tool_calls"),
        scenario.get("strict"),
        int(scenario.get("max_tokens", 0)) or None,
    )


def _assistant_turn(entry: Node, numbers: Iterator[int]) -> list[Message]:
    results = []
    for call in entry.each("calls"):
        content, is_error = call.outcome()
        if content is None:
            raise call.error("a call in a history needs 'result' or 'error'")
        # Nine letters and digits, since Mistral takes no other id.
        made = Call(tool_name(call), call.get("args", {}), f"call{next(numbers):05}")
        results.append(ToolResult(made, content, is_error))
    text = entry.optional_text("content")
    if not results and not text.strip():
        raise entry.error("an assistant's message needs 'content' or 'calls'")
    return [AssistantMessage(text, tuple(result.call for result in results)), *results]


def _tool_choice(choice: Node, toolset: Toolset) -> ToolChoice:
    if isinstance(choice.value, dict):
        return ToolChoice("named", toolset.named(choice.text("name"), choice["name"]).name)
    return ToolChoice(choice.value)
