"""Makes scenarios from a question file of the Berkeley Function Calling Leaderboard and its answers."""

import re
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from toolconform.core.conversation import Tool
from toolconform.core.errors import InputError
from toolconform.importers.bfcl_answers import PossibleArguments, allowing_defaults, arguments_pattern, standard_level
from toolconform.importers.conversations import tool_entry
from toolconform.importers.names import with_legal_names
from toolconform.importers.source import Notes, Unusable, left_out_if_unusable, read_json_lines, schema_fault, shaped
from toolconform.scenario.subschemas import rewritten

_KINDS = ("multiple", "parallel", "parallel_multiple", "irrelevance")
CATEGORIES = ("simple_python", *_KINDS, *(f"live_{kind}" for kind in ("simple", *_KINDS, "relevance")))

_Calls = list[dict[str, PossibleArguments]]


class _Case(Struct):
    id: str

    @property
    def category(self) -> str:
        return re.sub(r"_[\d-]+$", "", self.id)


class _Message(Struct):
    role: Literal["system", "user", "assistant"]
    content: str


class _Question(_Case):
    question: list[list[_Message]]
    function: list[Tool]


class _Answers(_Case):
    ground_truth: _Calls


def scenario_document(path: Path, notes: Notes) -> dict[str, Any]:
    """Return a scenario file for the questions in a BFCL file."""
    questions = _questions(path)
    answers = _answers(path) if any("relevance" not in question.category for question in questions) else {}
    scenarios = []
    for question in questions:
        with left_out_if_unusable(question.id, notes):
            scenarios.append(_scenario(question, answers.get(question.id), notes))
    return {"tags": ["bfcl"], "scenarios": scenarios}


def _questions(path: Path) -> list[_Question]:
    questions: dict[str, _Question] = {}
    for line, data in read_json_lines(path):
        case = shaped(data, _Case, path, line=line)
        if case.category not in CATEGORIES:
            known = ", ".join(CATEGORIES)
            raise InputError(path, line, f"{case.id} is not in one of the single-turn Python categories: {known}")
        if "ground_truth" in data and "question" not in data:
            raise InputError(path, line, "these are answers. Give the question file, from the folder above.")
        if case.id in questions:
            raise InputError(path, line, f"the id {case.id} is used twice")
        questions[case.id] = shaped(data, _Question, path, line=line)
    return list(questions.values())


def _answers(questions: Path) -> dict[str, _Calls]:
    path = questions.parent / "possible_answer" / questions.name
    if not path.exists():
        raise InputError(questions, None, f"its answers should be in {path}, and there is no such file")
    answers = [shaped(data, _Answers, path, line=line) for line, data in read_json_lines(path)]
    return {answer.id: answer.ground_truth for answer in answers}


def _scenario(question: _Question, answers: _Calls | None, notes: Notes) -> dict[str, Any]:
    scenario: dict[str, Any] = {"id": question.id, "capability": f"bfcl-{question.category.replace('_', '-')}"}
    opening = _opening(question.question)
    tools = with_legal_names([_tool(function) for function in question.function])
    calls: Any
    if "relevance" in question.category:
        calls = [] if "irrelevance" in question.category else {"$any": True}
    elif answers is None:
        raise Unusable("the answer file has no answer to it")
    else:
        tools, calls, unchecked = _expected(tools, answers)
        if unchecked:
            flaw = f"BFCL's answer contradicts the schema, so these are not checked: {', '.join(unchecked)}."
            scenario |= {"description": flaw, "tags": ["flawed-answer"]}
            notes.append(f"Changed {question.id}: {flaw}")
    return scenario | opening | {"tools": [tool_entry(tool) for tool in tools], "expect": {"calls": calls}}


def _tool(function: Tool) -> Tool:
    schema = rewritten(function.parameters or {}, standard_level)
    if fault := schema_fault(schema, "parameters"):
        raise Unusable(f"{function.name}: {fault}")
    return Tool(function.name, function.description, schema)


def _opening(turns: list[list[_Message]]) -> dict[str, Any]:
    if len(turns) != 1 or not turns[0] or turns[0][-1].role != "user":
        raise Unusable("it is not one turn that ends with the user's words")
    *history, last = turns[0]
    opening: dict[str, Any] = {}
    if history and history[0].role == "system":
        opening["system"] = history.pop(0).content
    if history:
        opening["messages"] = to_builtins(history)
    return opening | {"prompt": last.content}


def _expected(tools: list[Tool], answers: _Calls) -> tuple[list[Tool], list[dict[str, Any]], list[str]]:
    """Return the tools with widened schemas, the expected calls, and the arguments that cannot be checked."""
    legal_names = {tool.original_name or tool.name: tool.name for tool in reversed(tools)}
    schemas = {tool.name: tool.parameters or {} for tool in tools}
    calls = []
    unchecked: dict[str, None] = {}
    for name, answer in (pair for call in answers for pair in call.items()):
        if not (legal := legal_names.get(name)):
            raise Unusable(f"its answer calls {name}, which it does not offer")
        schemas[legal] = allowing_defaults(schemas[legal], answer)
        pattern, flawed = arguments_pattern(answer, schemas[legal])
        calls.append({"name": legal, "args": pattern})
        unchecked |= dict.fromkeys(flawed)
    return [replace(tool, parameters=schemas[tool.name]) for tool in tools], calls, list(unchecked)
