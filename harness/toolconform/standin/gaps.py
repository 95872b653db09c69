"""Finds what a family's own chat template makes of a request, with no engine between the two.

Templates differ in the form in which they take a message, and finding that form is an engine's job. So the request is
rendered in each form, and a part counts as lost only if none shows it.
"""

from contextlib import suppress
from itertools import product

from toolconform.core.conversation import (
    AssistantMessage,
    Conversation,
    Message,
    SystemMessage,
    ToolResult,
    part_text,
    parts_of,
    text_of,
)
from toolconform.judge.probes.method import address_of
from toolconform.judge.prompt.parts import TOOLS, is_inside, parts_in, visible_tools
from toolconform.judge.prompt.sources import FreeLook, Rendered
from toolconform.judge.requests import Play, RequestLog
from toolconform.standin.sandbox import RenderError
from toolconform.standin.template import ChatTemplate, Entry
from toolconform.targets.target import TemplateGaps
from toolconform.wire.dialects.function_tools import with_error_in_text


class _Form(FreeLook, frozen=True):
    """One way to hand a request to a template. It answers the judge as an engine that shows its prompts does."""

    template: ChatTemplate
    joins_parts: bool
    renames_developer: bool

    def prompt(self, conversation: Conversation) -> str:
        system = [SystemMessage(conversation.system)] if conversation.system else []
        entries = [self._entry(message) for message in (*system, *conversation.messages)]
        return self.template.prompt(entries, visible_tools(conversation))

    def render(self, conversation: Conversation) -> Play[str | None]:
        yield from ()
        with suppress(RenderError):
            return self.prompt(conversation)
        return None

    def _entry(self, message: Message) -> Entry:
        entry: Entry = {"role": "user"}
        match message:
            case SystemMessage():
                entry = {"role": "system" if self.renames_developer else message.role}
            case ToolResult():
                entry = {"role": "tool", "tool_call_id": message.call.id, "name": message.call.name}
                message = with_error_in_text(message)
        if message.parts and not self.joins_parts:
            entry["content"] = [{"type": "text", "text": part_text(part)} for part in parts_of(message)]
        else:
            entry["content"] = text_of(message)
        if isinstance(message, AssistantMessage):
            return self.template.assistant(entry["content"], message.calls, message.reasoning)
        return entry


def gaps_in(log: RequestLog, template: ChatTemplate, conversation: Conversation) -> Play[TemplateGaps]:
    """Return the errors with which the template refuses the request, or else the parts that it loses or alters."""
    sources: dict[str, Rendered] = {}  # by prompt, since most forms give the same one
    refusals = []
    for joins_parts, renames_developer in product((False, True), repeat=2):
        form = _Form(log, None, template, joins_parts, renames_developer)
        try:
            prompt = form.prompt(conversation)
        except RenderError as error:
            refusals.append(str(error))
        else:
            sources.setdefault(prompt, Rendered(form, conversation, prompt))
    if not sources:
        return TemplateGaps(refusals=tuple(dict.fromkeys(refusals)))
    damage: dict[str, str] = {}
    for part in parts_in(conversation):
        # An engine that shows tools where the template shows none has its own notation, and answers for its losses.
        if address_of(TOOLS) in damage and is_inside(part, TOOLS):
            break
        for source in sources.values():
            delivery = yield from source.check(part)
            if delivery.state != "lost":
                break
        if delivery.is_damaged:
            damage[address_of(part)] = delivery.state
    return TemplateGaps(damage)
