"""Reads what a scenario sends first: its prompts, history, tool options and extra fields."""

import re

from toolconform.core import conversation
from toolconform.core.conversation import AssistantMessage, Conversation, Message, SystemMessage, UserMessage
from toolconform.formats.files import read_text
from toolconform.formats.jsonvalues import as_object
from toolconform.formats.node import Node
from toolconform.scenario.history import History
from toolconform.scenario.tools import Toolset, included_path


def read_system(holder: Node) -> str | None:
    """Return the `system` of a file or a scenario: its text, or that of the file named by `{from: PATH}`."""
    if "system" not in holder:
        return None
    system = holder["system"]
    system.refuse_no_value("Write null for no system prompt.")
    if isinstance(system.value, dict):
        system.value = read_text(included_path(system["from"])).strip("\n")
    return None if system.value is None else system.prose()


def read_opening(
    scenario: Node, toolset: Toolset, shared_system: str | None = None, history: list[Message] | None = None
) -> Conversation:
    """Return the first request's conversation. `shared_system` applies unless the scenario says what its own is.

    `history` holds the messages that the scenario takes from one of its file's histories.
    """
    system = read_system(scenario)
    messages = history or History(scenario["messages"], toolset).messages
    match messages:
        case [SystemMessage(role="system", parts=(), text=text), *rest] if system is None:
            system, messages = text, rest
        case [] | [UserMessage() | AssistantMessage(), *_] if "system" not in scenario:
            system = shared_system
    if "prompt" in scenario:
        messages.append(UserMessage(scenario["prompt"].prose()))
    if all(isinstance(message, SystemMessage) for message in messages):
        raise scenario.error("a scenario needs 'prompt', or 'messages' with one from the user")
    if isinstance(messages[-1], AssistantMessage):
        raise scenario.error("the history ends with the assistant's text. Add a 'prompt' to answer.", "messages")
    for option in ("tool_choice", "parallel_tool_calls", "strict"):
        if option in scenario and not toolset.tools:
            raise scenario.error(f"'{option}' needs tools, and there are none", option)
    for flag in scenario["betas"]:
        if not re.fullmatch(r"[\w.-]+", flag.text, re.ASCII):
            raise flag.error("a beta flag holds only letters, digits, '_', '-' and '.'")
    limit = scenario.get("max_tokens")
    return Conversation(
        tuple(messages),
        toolset.tools,
        system,
        _tool_choice(scenario["tool_choice"], toolset),
        scenario.get("parallel_tool_calls"),
        scenario.get("strict"),
        conversation.NO_LIMIT if limit == "none" else limit and int(limit),
        as_object(scenario.get("probe")).get("style") or scenario.get("history_style", "standard"),
        scenario.get("extra_body"),
        tuple(scenario.get("betas", ())),
    )


def _tool_choice(choice: Node, toolset: Toolset) -> conversation.ToolChoice | None:
    if isinstance(choice.value, dict):
        return conversation.ToolChoice("named", toolset.named(choice["name"]).name)
    return conversation.ToolChoice(choice.value) if choice.value else None
