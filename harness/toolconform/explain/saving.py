"""Saves the smallest failing request as a scenario, which then guards against the fault's return."""

from pathlib import Path
from typing import Any

from toolconform.core.codes import Code
from toolconform.explain.investigation import Explanation
from toolconform.explain.sending import Sender
from toolconform.explain.trials import conversation_of
from toolconform.importers.conversations import scenario_fields
from toolconform.importers.output import write_scenarios
from toolconform.importers.private_values import Scrubber
from toolconform.judge.record import as_written
from toolconform.scenario.model import Probe


def save_scenario(sender: Sender, explanation: Explanation, out: Path, *, force: bool) -> None:
    body = explanation.smallest.variant.body
    conversation = conversation_of(sender, body)
    scenario = {"id": out.stem, **scenario_fields(conversation)}
    # Keep what the failure needs and a conversation does not hold, such as a field that the server refuses.
    rebuilt = sender.target.dialect.build(
        conversation, sender.target.settings, explanation.smallest.variant.stream
    ).body
    if extra := {key: body[key] for key in explanation.needed_fields if rebuilt.get(key) != body[key]}:
        scenario["extra_body"] = {sender.target.dialect.name: extra}
    scenario |= _check(explanation, has_tools=bool(conversation.tools))
    write_scenarios(Scrubber().data({"scenarios": [scenario]}, name=""), out, force=force)


def _check(explanation: Explanation, *, has_tools: bool) -> dict[str, Any]:
    """Return the scenario's `expect` or `probe`."""
    if explanation.probe:
        return {"probe": _probe_as_written(explanation.probe)}
    if explanation.findings[0].code == Code.CONTEXT_TRUNCATED or not has_tools:
        return {"expect": {"calls": []}}
    if explanation.expectation:
        return {"expect": as_written(explanation.expectation)}
    return {"expect": {"any_of": [{"calls": {"$any": True}}, {"calls": []}]}}


def _probe_as_written(probe: Probe) -> dict[str, Any]:
    return {"kind": probe.kind} | ({"keywords": list(probe.keywords)} if probe.keywords else {})
