"""Saves the smallest failing request as a scenario, which then guards against the fault's return."""

from pathlib import Path
from typing import Any

from toolconform.core.codes import Code
from toolconform.explain.explanation import Explanation
from toolconform.explain.sending import Sender
from toolconform.explain.signs import signs_of
from toolconform.importers.conversations import scenario_fields
from toolconform.importers.output import write_scenarios
from toolconform.judge.record import as_written
from toolconform.judge.requests import NoAnswer
from toolconform.scenario.load import load_file
from toolconform.targets.redaction import Redaction
from toolconform.wire.request import Inexpressible
from toolconform.wire.request_reading import read_request


def save_scenario(sender: Sender, explanation: Explanation, redaction: Redaction, out: Path, *, force: bool) -> None:
    """Write the smallest failing request to `out` as a scenario file."""
    target, smallest = sender.target, explanation.smallest
    body = smallest.body
    conversation = read_request(target.dialect, body).conversation
    scenario = {"id": out.stem, **scenario_fields(conversation)}
    # Keep what the failure needs and a conversation does not hold, such as a field that the server refuses.
    rebuilt = target.dialect.build(conversation, target.settings, smallest.stream).body
    if extra := {key: body[key] for key in explanation.needed_fields if rebuilt.get(key) != body[key]}:
        scenario["extra_body"] = {target.dialect.name: extra}
    scenario |= _check(explanation, has_tools=bool(conversation.tools))
    write_scenarios({"scenarios": [redaction.scrub(scenario) | {"id": out.stem}]}, out, force=force)


def saved_scenario_fails(sender: Sender, explanation: Explanation, path: Path) -> bool:
    """Send the saved scenario's request, and return whether it fails in the same way.

    It may not, since a scenario cannot hold every detail of a request, and its secrets have been replaced.
    """
    if explanation.is_about_input or explanation.probe:  # one reply cannot show these
        return True
    if explanation.recurrence != "always":  # one request would show nothing, and the report says so
        return True
    (scenario,) = load_file(path)
    smallest, target = explanation.smallest, sender.target
    try:
        body = target.dialect.build(scenario.opening, target.settings, smallest.stream).body
        played = sender.play(body, smallest.stream, explanation.expectation)
    except (NoAnswer, Inexpressible):
        return False
    return not set(signs_of(sender, played)).isdisjoint(signs_of(sender, smallest))


def _check(explanation: Explanation, *, has_tools: bool) -> dict[str, Any]:
    """Return the scenario's `expect` or `probe`."""
    if probe := explanation.probe:
        return {"probe": {"kind": probe.kind} | ({"keywords": list(probe.keywords)} if probe.keywords else {})}
    if explanation.findings[0].code == Code.CONTEXT_TRUNCATED or not has_tools:
        return {"expect": {"calls": []}}
    if explanation.expectation:
        return {"expect": as_written(explanation.expectation)}
    return {"expect": {"any_of": [{"calls": {"$any": True}}, {"calls": []}]}}
