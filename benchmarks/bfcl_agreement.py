"""How often imported BFCL scenarios get the verdict that BFCL's own checker gives.

    python benchmarks/bfcl_agreement.py FOLDER      # the unpacked bfcl-eval package: it holds bfcl_eval/

Answers are made from BFCL's ground truth, never from our patterns, and both judges see each one.
"""

import argparse
import copy
import io
import json
import random
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from tabulate import tabulate

from toolconform.cli import main as toolconform
from toolconform.core.conversation import Call
from toolconform.importers.bfcl import CATEGORIES
from toolconform.judge.expectation import judge_calls
from toolconform.scenario.load import load_file

WITH_ANSWERS = [category for category in CATEGORIES if "relevance" not in category]


class Trial(NamedTuple):
    case: str
    answer: str  # the name of the way in which it was made
    calls: list
    bfcl_passes: bool
    we_pass: bool
    difference: str


# An answer is a list of [function's name, arguments].


def answer(truth, choose):
    return [[name, _filled(arguments, choose)] for call in truth for name, arguments in call.items()]


def _filled(value, choose):
    if isinstance(value, list):
        return [_filled(item, choose) for item in value]
    if not isinstance(value, dict):
        return value
    chosen = {key: choose(options or [""]) if isinstance(options, list) else options for key, options in value.items()}
    return {key: _filled(item, choose) for key, item in chosen.items() if item != ""}


def fullest(options):
    return next((option for option in options if option != ""), "")


def barest(options):
    return "" if "" in options else options[0]


def places(calls, fits):
    """Each (container, key) in the arguments, at any depth, whose value fits."""
    containers = [arguments for _, arguments in calls]
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            if isinstance(container[key], dict | list):
                containers.append(container[key])
            if fits(container[key]):
                yield container, key


def changing(fits, change):
    def apply(calls, rng, functions):
        if found := list(places(calls, fits)):
            container, key = rng.choice(found)
            container[key] = change(container[key])

    return apply


def of_type(*types):
    return lambda value: type(value) in types


def drop_call(calls, rng, functions):
    calls.pop(rng.randrange(len(calls)))


def repeat_call(calls, rng, functions):
    calls.append(rng.choice(calls))


def other_function(calls, rng, functions):
    call = rng.choice(calls)
    call[0] = rng.choice([name for name in functions if name != call[0]] or ["not_offered"])


def drop_value(calls, rng, functions):
    if found := list(places(calls, lambda value: True)):
        container, key = rng.choice(found)
        del container[key]


def invent_key(calls, rng, functions):
    nested = [container[key] for container, key in places(calls, of_type(dict))]
    rng.choice([arguments for _, arguments in calls] + nested)["invented"] = 1


def unasked_argument(calls, rng, functions):
    name, arguments = rng.choice(calls)
    declared = functions[name]["parameters"]["properties"]
    if unused := [key for key in declared if key not in arguments]:
        key = rng.choice(unused)
        samples = {"integer": 7, "float": 7.5, "boolean": True, "array": [], "tuple": [], "dict": {}}
        arguments[key] = samples.get(declared[key]["type"], rng.choice(declared[key].get("enum", ["other"])))


CHANGES = {
    "a call dropped": drop_call,
    "a call repeated": repeat_call,
    "another function": other_function,
    "a value dropped": drop_value,
    "a key invented": invent_key,
    "a declared argument added": unasked_argument,
    "a string changed": changing(of_type(str), lambda text: text + "x"),
    "a number changed": changing(of_type(int, float), lambda number: number + 1),
    "a boolean flipped": changing(of_type(bool), lambda flag: not flag),
    "a value sent as JSON text": changing(of_type(int, float, bool, list, dict), json.dumps),
    "a value made null": changing(lambda value: True, lambda value: None),
    "a list reversed": changing(of_type(list), lambda items: items[::-1]),
}
# Other spellings of a value. These aim at the places where the two judges differ by design.
RESPELLINGS = {
    "a string in other case and spacing": changing(of_type(str), lambda text: text.swapcase().replace(" ", "_")),
    '"15" as "-1.5"': changing(lambda value: type(value) is str and value.isdecimal(), lambda n: f"-{n[0]}.{n[1:]}"),
    "5 as 5.0": changing(of_type(int), float),
    "5.0 as 5": changing(lambda value: type(value) is float and value.is_integer(), int),
}


def answers(truth, functions, rng):
    full = answer(truth, fullest)
    yield "right: every argument", full
    yield "right: fewest arguments", answer(truth, barest)
    drawn = answer(truth, rng.choice)
    yield "right: values and order drawn at random", rng.sample(drawn, len(drawn))
    for name, change in (CHANGES | RESPELLINGS).items():
        calls = copy.deepcopy(full)
        change(calls, rng, functions)
        if json.dumps(calls) != json.dumps(full):
            yield name, calls


def bfcl_checker(folder):
    """BFCL's own code. Only its table of models is stood in for, since that imports every provider's SDK."""
    models = SimpleNamespace(MODEL_CONFIG_MAPPING=defaultdict(lambda: SimpleNamespace(underscore_to_dot=False)))
    with (
        patch.dict(sys.modules, {"bfcl_eval.constants.model_config": models}),
        patch.object(sys, "path", [str(folder), *sys.path]),
    ):
        checker = import_module("bfcl_eval.eval_checker.ast_eval.ast_checker")

    def check(functions, calls, truth, category):
        output = [{name: arguments} for name, arguments in calls]
        try:
            return checker.ast_checker(functions, output, truth, checker.Language.PYTHON, category, "model")
        except (TypeError, AttributeError) as error:
            return {"valid": False, "error_type": f"crash: {type(error).__name__}"}

    return check


def imported(questions):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as log:
        out = Path(folder, "bfcl.yaml")
        if toolconform(["import", "bfcl", str(questions), "--out", str(out)]):
            raise SystemExit(log.getvalue())
        return {scenario.id: scenario for scenario in load_file(out)}


def json_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def trials(folder, categories=WITH_ANSWERS, cases_each=None, seed=0):
    check = bfcl_checker(folder)
    data = Path(folder, "bfcl_eval", "data")
    for category in categories:
        name = f"BFCL_v4_{category}.json"
        scenarios = imported(data / name)
        truths = {entry["id"]: entry["ground_truth"] for entry in json_lines(data / "possible_answer" / name)}
        questions = json_lines(data / name)
        rng = random.Random(f"{seed} {category}")
        for question in rng.sample(questions, min(cases_each or len(questions), len(questions))):
            scenario, truth = scenarios[question["id"]], truths[question["id"]]
            tools = scenario.opening.tools
            legal = {tool.original_name: tool.name for tool in tools}
            functions = {function["name"]: function for function in question["function"]}
            for how, calls in answers(truth, functions, rng):
                theirs = check(question["function"], calls, truth, category)
                made = [Call(legal.get(function, function), arguments) for function, arguments in calls]
                findings = judge_calls(scenario.turns[0].expect, made, tools).findings
                if theirs["valid"] != bool(findings):
                    difference = ""
                elif "flawed-answer" in scenario.tags:
                    difference = "a case tagged flawed-answer"
                else:
                    difference = (
                        f"only we fail: {findings[0].code}" if findings else f"only BFCL fails: {theirs['error_type']}"
                    )
                yield Trial(scenario.id, how, calls, theirs["valid"], not findings, difference)


def agreement(some):
    return sum(not trial.difference for trial in some) / len(some)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--list", action="store_true", help="print every disagreement")
    options = parser.parse_args()
    everything = list(trials(options.folder, seed=options.seed))
    groups = defaultdict(list)
    for trial in everything:
        groups[trial.answer].append(trial)
    groups["ALL RIGHT"] = [trial for trial in everything if trial.answer.startswith("right")]
    groups["ALL DAMAGED"] = [trial for trial in everything if trial.answer in CHANGES]
    groups["RIGHT AND DAMAGED"] = groups["ALL RIGHT"] + groups["ALL DAMAGED"]
    groups["ALL RESPELLED"] = [trial for trial in everything if trial.answer in RESPELLINGS]
    groups["EVERYTHING"] = everything
    rows = [
        (name, len(some), sum(t.bfcl_passes for t in some), sum(t.we_pass for t in some), f"{agreement(some):.2%}")
        for name, some in groups.items()
    ]
    print(f"{len({trial.case for trial in everything})} cases\n")
    print(tabulate(rows, ["answer", "count", "BFCL passes", "we pass", "agreement"]), end="\n\n")
    differences = Counter((t.difference, t.answer in RESPELLINGS) for t in everything if t.difference)
    rows = [(kind, differences[kind, False], differences[kind, True]) for kind in sorted({k for k, _ in differences})]
    print(tabulate(rows, ["disagreement", "right and damaged", "respelled"]))
    if options.list:
        for trial in everything:
            if trial.difference:
                print(trial.difference, trial.answer, trial.case, json.dumps(trial.calls), sep=" | ")


if __name__ == "__main__":
    main()
