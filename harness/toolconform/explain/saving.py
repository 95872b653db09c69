"""Saves the smallest failing request as a scenario, which then guards against the fault's return."""

from pathlib import Path
from typing import Any

from toolconform.core.codes import Code
from toolconform.explain.explanation import Explanation
from toolconform.explain.sending import OutOfRequests, Sender
from toolconform.explain.trials import ReplyTrial, Variant, conversation_of
from toolconform.importers.conversations import scenario_fields
from toolconform.importers.output import write_scenarios
from toolconform.judge.record import as_written
from toolconform.judge.requests import NoAnswer
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Probe
from toolconform.targets.redaction import Redaction
from toolconform.wire.request import Inexpressible


def save_scenario(sender: Sender, explanation: Explanation, redaction: Redaction, out: Path, *, force: bool) -> None:
    """Write the smallest failing request to `out` as a scenario file."""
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
    write_scenarios({"scenarios": [redaction.scrub(scenario) | {"id": out.stem}]}, out, force=force)


def saved_scenario_fails(sender: Sender, explanation: Explanation, path: Path) -> bool:
    """Send the saved scenario's request, and return whether it fails in the same way.

    It may not, since a scenario cannot hold every detail of a request, and its secrets have been replaced.
    """
    if explanation.is_about_input or explanation.probe:  # these were found with a scenario's own form of request
        return True
    if explanation.recurrence != "always":  # one request would show nothing, and the report says so
        return True
    (scenario,) = load_file(path)
    smallest, target = explanation.smallest, sender.target
    try:
        body = target.dialect.build(scenario.opening, target.settings, smallest.variant.stream).body
        outcome = ReplyTrial(sender, explanation.expectation)(Variant(body, smallest.variant.stream))
    except (OutOfRequests, NoAnswer, Inexpressible):
        return False
    return not outcome.faults.keys().isdisjoint(smallest.faults)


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
