"""The standard suite and the model-labelled answers to it. A reply is {text?, calls?: [{name, arguments}]}."""

import json
from pathlib import Path

from toolconform.core.conversation import Call
from toolconform.judge.scenario_driver import ScenarioDriver
from toolconform.scenario.discovery import scenario_files
from toolconform.scenario.load import load_file
from toolconform.wire.reply import Reply

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "scenarios"
SUITE = [scenario for file in scenario_files(FOLDER) for scenario in load_file(file)]
MODEL_SCENARIOS = {scenario.id: scenario for scenario in SUITE if not scenario.probe}
ANSWERS = {
    style: json.loads((ROOT / f"tests/suite/answers/{style}.json").read_text("utf-8"))["replies"]
    for style in ("terse", "chatty")
}


def call(tool, /, **arguments):
    return {"name": tool, "arguments": arguments}


def steps(scenario_id, replies):
    """The scenario's response to each reply, until it ends the conversation."""
    script = ScenarioDriver(MODEL_SCENARIOS[scenario_id])
    for reply in replies:
        calls = [Call(**made) for made in reply.get("calls", ())]
        step = script.respond(Reply(calls=calls, text=reply.get("text", "")))
        yield step
        if not step.follow_up:
            return


def faults(scenario_id, replies):
    """The codes of the findings. A model that has run out of replies says that it is done."""
    *_, last = steps(scenario_id, [*replies, {"text": "Done."}])
    assert not last.follow_up, "the conversation has not ended"
    return {symptom.finding.code for symptom in last.symptoms}
