"""Reads what a scenario sends first: its prompts, history, tool options and extra fields."""

import re

from toolconform.core.conversation import (
    NO_LIMIT,
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    ToolChoice,
    UserMessage,
)
from toolconform.formats.files import read_text
from toolconform.scenario.history import read_history
from toolconform.scenario.node import Node
from toolconform.scenario.tools import Toolset, included_path


def read_system(holder: Node) -> str | None:
    """Return the `system` of a file or a scenario: its text, or that of the file named by `{from: PATH}`."""
    system = holder.get("system")
    if system is None:
        if "system" in holder and not holder.text("system"):
            raise holder.error("'system' has no value. Write null for no system prompt.", "system")
        return None
    if not isinstance(system, dict):
        return holder.prose("system")
    text = read_text(included_path(holder["system"]["from"])).strip("\n")
    if not text.strip():
        raise holder.error(f"'{system['from']}' is blank, which providers refuse", "system")
    return text


def read_opening(
    scenario: Node, toolset: Toolset, shared_system: str | None = None, history: list[Message] | None = None
) -> Conversation:
    """Return the first request's conversation. `shared_system` applies unless the scenario says what its own is.

    `history` holds the messages that the scenario takes from one of its file's histories.
    """
    system = read_system(scenario)
    messages = history or read_history(scenario, toolset)
    match messages:
        case [SystemMessage(role="system", parts=(), text=text), *rest] if system is None:
            system, messages = text, rest
    if "system" not in scenario and system is None and not (messages and isinstance(messages[0], SystemMessage)):
        system = shared_system
    if "prompt" in scenario:
        messages.append(UserMessage(scenario.prose("prompt")))
    if all(isinstance(message, SystemMessage) for message in messages):
        raise scenario.error("a scenario needs 'prompt', or 'messages' with one from the user")
    if isinstance(messages[-1], AssistantMessage):
        raise scenario.error("the history ends with the assistant's text. Add a 'prompt' to answer.", "messages")
    for option in ("tool_choice", "parallel_tool_calls", "strict"):
        if option in scenario and not toolset.tools:
            raise scenario.error(f"'{option}' needs tools, and there are none", option)
    return Conversation(
        tuple(messages),
        toolset.tools,
        system,
        _tool_choice(scenario["tool_choice"], toolset) if "tool_choice" in scenario else None,
        scenario.get("parallel_tool_calls"),
        scenario.get("strict"),
        _max_tokens(scenario),
        scenario.get("history_style", "standard"),
        scenario.get("extra_body"),
        tuple(_betas(scenario)),
    )


def _max_tokens(scenario: Node) -> int | None:
    if "max_tokens" not in scenario:
        return None
    return NO_LIMIT if scenario.get("max_tokens") == "none" else int(scenario.get("max_tokens"))


def _betas(scenario: Node) -> list[str]:
    for flag in scenario.each("betas"):
        if not re.fullmatch(r"[\w.-]+", flag.value, re.ASCII):
            raise flag.error("a beta flag holds only letters, digits, '_', '-' and '.'")
    return scenario.texts("betas")


def _tool_choice(choice: Node, toolset: Toolset) -> ToolChoice:
    if isinstance(choice.value, dict):
        return ToolChoice("named", toolset.named(choice.text("name"), choice["name"]).name)
    return ToolChoice(choice.value)
