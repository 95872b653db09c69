"""Makes scenarios from a question file of the Berkeley Function Calling Leaderboard and its answers."""

import re
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.importers.bfcl_answers import PossibleArguments, allowing_defaults, arguments_pattern, json_schema
from toolconform.importers.conversations import tool_entry
from toolconform.importers.names import with_legal_names
from toolconform.importers.source import Notes, read_json_lines, schema_fault, shaped
from toolconform.scenario.subschemas import Schema

_KINDS = ("multiple", "parallel", "parallel_multiple", "irrelevance")
CATEGORIES = ("simple_python", *_KINDS, *(f"live_{kind}" for kind in ("simple", *_KINDS, "relevance")))


class _Identified(Struct):
    id: str


class _Message(Struct):
    role: Literal["system", "user", "assistant"]
    content: str


class _Function(Struct):
    name: str
    parameters: Schema
    description: str = ""


class _Question(_Identified):
    question: list[list[_Message]]
    function: list[_Function]


class _Answers(_Identified):
    ground_truth: list[dict[str, PossibleArguments]]


class _Inexpressible(Exception):
    """A question cannot become a scenario. The message says why."""


def scenario_document(path: Path, notes: Notes) -> dict[str, Any]:
    """Return a scenario file for the questions in a BFCL file."""
    questions = _questions(path)
    answers = _answers(path) if any("relevance" not in _category(question.id) for question in questions) else {}
    scenarios = []
    for question in questions:
        try:
            scenarios.append(_scenario(question, answers.get(question.id), notes))
        except _Inexpressible as error:
            notes.append(f"Left out {question.id}: {error}.")
    return {"tags": ["bfcl"], "scenarios": scenarios}


def _category(case_id: str) -> str:
    return re.sub(r"_[\d-]+$", "", case_id)


def _questions(path: Path) -> list[_Question]:
    questions: dict[str, _Question] = {}
    for line, data in read_json_lines(path):
        case_id = shaped(data, _Identified, path, line=line).id
        if _category(case_id) not in CATEGORIES:
            known = ", ".join(CATEGORIES)
            raise InputError(path, line, f"{case_id} is not in one of the single-turn Python categories: {known}")
        if "ground_truth" in data and "question" not in data:
            raise InputError(path, line, "these are answers. Give the question file, from the folder above.")
        if case_id in questions:
            raise InputError(path, line, f"the id {case_id} is used twice")
        questions[case_id] = shaped(data, _Question, path, line=line)
    return list(questions.values())


def _answers(questions: Path) -> dict[str, _Answers]:
    path = questions.parent / "possible_answer" / questions.name
    if not path.exists():
        raise InputError(questions, None, f"its answers should be in {path}, and there is no such file")
    answers = [shaped(data, _Answers, path, line=line) for line, data in read_json_lines(path)]
    return {answer.id: answer for answer in answers}


def _scenario(question: _Question, answers: _Answers | None, notes: Notes) -> dict[str, Any]:
    category = _category(question.id)
    scenario: dict[str, Any] = {"id": question.id, "capability": f"bfcl-{category.replace('_', '-')}"}
    opening = _opening(question.question)
    tools = with_legal_names([_tool(function) for function in question.function])
    calls: Any
    if "relevance" in category:
        calls = [] if "irrelevance" in category else {"$any": True}
    elif answers is None:
        raise _Inexpressible("the answer file has no answer to it")
    else:
        tools, calls, unchecked = _expected(tools, answers)
        if unchecked:
            flaw = f"BFCL's answer contradicts the schema, so these are not checked: {', '.join(unchecked)}."
            scenario |= {"description": flaw, "tags": ["flawed-answer"]}
            notes.append(f"Changed {question.id}: {flaw}")
    return scenario | opening | {"tools": [tool_entry(tool) for tool in tools], "expect": {"calls": calls}}


def _tool(function: _Function) -> Tool:
    schema = json_schema(function.parameters)
    if fault := schema_fault(schema, "parameters"):
        raise _Inexpressible(f"{function.name}: {fault}")
    return Tool(function.name, function.description, schema)


def _opening(turns: list[list[_Message]]) -> dict[str, Any]:
    if len(turns) != 1 or not turns[0] or turns[0][-1].role != "user":
        raise _Inexpressible("it is not one turn that ends with the user's words")
    *history, last = turns[0]
    opening: dict[str, Any] = {}
    if history and history[0].role == "system":
        opening["system"] = history.pop(0).content
    if history:
        opening["messages"] = [{"role": message.role, "content": message.content} for message in history]
    return opening | {"prompt": last.content}


def _expected(tools: list[Tool], answers: _Answers) -> tuple[list[Tool], list[dict[str, Any]], list[str]]:
    """Return the tools with widened schemas, the expected calls, and the arguments that cannot be checked."""
    by_name = {tool.original_name or tool.name: tool for tool in reversed(tools)}
    schemas = {tool.name: tool.parameters or {} for tool in tools}
    calls = []
    unchecked: dict[str, None] = {}
    for name, answer in (pair for call in answers.ground_truth for pair in call.items()):
        if name not in by_name:
            raise _Inexpressible(f"its answer calls {name}, which it does not offer")
        legal = by_name[name].name
        schemas[legal] = allowing_defaults(schemas[legal], answer)
        pattern, flawed = arguments_pattern(answer, schemas[legal])
        calls.append({"name": legal, "args": pattern})
        unchecked |= dict.fromkeys(flawed)
    return [replace(tool, parameters=schemas[tool.name]) for tool in tools], calls, list(unchecked)
