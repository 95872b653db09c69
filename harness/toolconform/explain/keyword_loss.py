"""Looks for a schema keyword that the server drops in silence, which no reply can show."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.conversation import Conversation, Tool
from toolconform.explain.sending import Sender
from toolconform.judge.controls.token_counts import GREETING
from toolconform.judge.keywords import (
    STRUCTURE,
    UNCOUNTABLE,
    KeywordUse,
    along_route,
    keyword_uses,
    without_keyword,
)
from toolconform.judge.prompt.parts import is_shown
from toolconform.scenario.model import Probe, Scenario
from toolconform.scenario.subschemas import DEFINITIONS


class KeywordSearch:
    """Tests each keyword that a request's tools use, in one place, by the server's prompt-token count."""

    def __init__(self, sender: Sender, conversation: Conversation) -> None:
        self._sender = sender
        self._places = _one_place_for_each_keyword(conversation)
        self._tools = {tool.name: tool for tool, _ in self._places.values()}
        self.untested = list(self._places)

    def probes_of_suspects(self) -> Iterator[Scenario]:
        """Yield a probe, with one small tool, for each keyword whose removal leaves the count as it was.

        That first look takes one request a keyword. Only the probe, which takes many, can show a loss.
        """
        tokens = self._count(self._tools) if self._places else None
        if tokens is None or tokens != self._count(self._tools):
            return
        for keyword, (tool, use) in self._places.items():
            schema = tool.parameters or {}
            stripped = replace(tool, parameters=without_keyword(schema, use))
            fewer = self._count(self._tools | {tool.name: stripped})
            if fewer == tokens:
                opening = replace(GREETING, tools=(Tool(tool.name, parameters=along_route(schema, use.location)),))
                yield Scenario("explain", "explain", opening, (), Path(), 0, "", probe=Probe("schema", (keyword,)))
            elif fewer:
                self.untested.remove(keyword)

    def _count(self, tools: dict[str, Tool]) -> int | None:
        target = self._sender.target
        conversation = replace(GREETING, tools=tuple(tools.values()), max_tokens=target.min_max_tokens)
        reply = self._sender.send(target.dialect.build(conversation, target.settings, False).body, False).reply
        return reply.usage.prompt or None


def _one_place_for_each_keyword(conversation: Conversation) -> dict[str, tuple[Tool, KeywordUse]]:
    """Return each keyword's deepest use, since servers lose more of what is nested. Those that give shape are first."""
    uses = [(tool, use) for tool in filter(is_shown, conversation.tools) for use in keyword_uses(tool.parameters)]
    uses.sort(key=lambda use: (use[1].keyword not in STRUCTURE, -len(use[1].location)))
    places: dict[str, tuple[Tool, KeywordUse]] = {}
    for tool, use in uses:
        if use.keyword not in (*places, *UNCOUNTABLE, *DEFINITIONS):
            places[use.keyword] = tool, use
    return places
