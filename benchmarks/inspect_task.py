"""The benchmark's cases as an inspect-ai task. peers.py copies this beside tools.json and cases.jsonl."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef, ToolParams


def _tool(name, description, parameters):
    async def never_run(**arguments):
        raise NotImplementedError

    return ToolDef(never_run, name, description, ToolParams(**parameters)).as_tool()


@scorer(metrics=[accuracy()])
def same_call():
    async def score(state, target):
        calls = [[call.function, call.arguments] for call in state.output.message.tool_calls or []]
        return Score(value=CORRECT if calls == [json.loads(target.text)] else INCORRECT)

    return score


@task
def calls():
    tools = [_tool(**tool) for tool in json.loads(Path("tools.json").read_text())]
    return Task(json_dataset("cases.jsonl"), solver=[use_tools(tools), generate(tool_calls="none")], scorer=same_call())
