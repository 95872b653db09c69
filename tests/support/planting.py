"""Plants faults in a loopback server, each as a model of its own, and judges them all in one run of pytest."""

import json
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.project import Project
from support.server import Raw, Says, Seen, Server, as_chat, calls

SCENARIOS = Path(__file__).parents[1] / "judge/planted.yaml"


@dataclass
class Plant:
    """`model` is a function of the request, or one answer for all. Findings are written "CODE BLAME [warning]"."""

    scenario: str  # a tag
    model: object
    verdict: str = "pass"
    findings: tuple = ()
    target: dict = field(default_factory=dict)


def passes(scenario, model, *warnings, **target):
    return Plant(scenario, model, "pass", warnings, target)


def fails(scenario, model, *findings, **target):
    return Plant(scenario, model, "fail", findings, target)


def findings_of(case):
    shown = {" ".join((found["code"], found["blame"], found["severity"])) for found in case["findings"]}
    return {each.removesuffix(" error") for each in shown}


def answer(model, seen):
    return model(seen) if callable(model) else model


def by_mode(unstreamed, streamed):
    return lambda seen: answer(streamed if seen.stream else unstreamed, seen)


def in_turn(*answers):
    """Gives these answers to a request and its repeats, and the last one from then on."""
    asked = Counter()

    def model(seen):
        key = json.dumps(seen.body)
        asked[key] += 1
        return answer(answers[min(asked[key], len(answers)) - 1], seen)

    return model


def but_for_easy_calls(model):
    """Gets the shared easy calls right, so that only the case's own request shows the fault."""
    return lambda seen: calls("add", a=2, b=1) if seen.prompt.startswith("Use a tool to add") else answer(model, seen)


def unless_told(mistake, right):
    """Makes the mistake, except when a control dictates the right reply in the system prompt."""
    return lambda seen: answer(right if "do exactly this" in json.dumps(seen.body) else mistake, seen)


def looping(first, after):
    return lambda seen: answer(after if seen.results else first, seen)


def tokens(*parts):
    """Words and runs of punctuation, roughly as a real tokenizer splits them."""
    return len(re.findall(r"\w+|[^\w\s]+", " ".join(each if type(each) is str else json.dumps(each) for each in parts)))


def true_count(seen, shown):
    return tokens(shown.body["messages"], shown.body.get("tools") or "")


def messages_count(seen, shown):
    return tokens(seen.body["messages"])


def constant_count(seen, shown):
    return 100


def no_count(seen, shown):
    return None


def stack(model, *losses, count=true_count):
    """A Chat server that loses parts of each request before the model sees it, and counts the prompt somehow."""

    def serve(seen):
        body = json.loads(json.dumps(seen.body))
        for lose in losses:
            lose(body)
        shown = replace(seen, body=body)
        says = answer(model, shown)
        if not isinstance(says, Says):
            return says
        counted = count(seen, shown)
        return replace(says, prompt_tokens=counted) if counted else with_usage(seen, says, None)

    return serve


def with_usage(seen, says, usage):
    raw = as_chat(seen, says)
    text = raw.body if seen.stream else json.dumps(raw.body)
    return replace(raw, body=re.sub(r'"usage": ?\{.*?\}\}', f'"usage": {json.dumps(usage)}', text))


def lose_tools(body):
    body.pop("tools", None)


def lose_role(role):
    def lose(body):
        body["messages"] = [each for each in body["messages"] if each["role"] != role]

    return lose


def lose_keywords(*keywords):
    def strip(node):
        if isinstance(node, dict):
            return {key: strip(value) for key, value in node.items() if key not in keywords}
        return [strip(each) for each in node] if isinstance(node, list) else node

    def lose(body):
        for tool in body.get("tools", ()):
            tool["function"]["parameters"] = strip(tool["function"].get("parameters"))

    return lose


def swap_results(body):
    results = [message for message in body["messages"] if message["role"] == "tool"]
    body["messages"] = [results.pop() if each["role"] == "tool" else each for each in body["messages"]]


def cut_to(words):
    """Keeps the start of each message, as a small context does."""

    def lose(body):
        for message in body["messages"]:
            message["content"] = " ".join((message.get("content") or "").split(" ")[:words])

    return lose


class _Pages:
    """Answers for Gemini and Bedrock, which name the model and the mode in the path."""

    def __init__(self, plants):
        self._plants = plants

    def get(self, path):
        named = re.search(r"/models?/([\w-]+)[:/](\w+.*)", path)
        if not named or named[1] not in self._plants:
            return None
        seen = Seen("POST", path, {}, {"stream": "stream" in named[2]})
        return answer(self._plants[named[1]].model, seen)


class Bench:
    def __init__(self, root, plants, scenarios):
        self.project = Project(root, SimpleNamespace(readouterr=lambda: SimpleNamespace(out="", err="")))
        self.server = Server(self._answer, _Pages(plants))
        self.plants = plants
        self._scenarios = scenarios
        common = {"provider": "openai-compatible", "base_url": self.server.root}
        targets = [
            {**common, "model": name, "label": name, "tags": plant.scenario.split(), **plant.target}
            for name, plant in plants.items()
        ]
        self.project.write("targets.yaml", json.dumps({"targets": targets}))

    def _answer(self, seen):
        said = answer(self.plants[seen.body["model"]].model, seen)
        return said if isinstance(said, Says | Raw) else Raw(said)

    def run(self, *arguments, reports="reports", scenarios=None):
        """Each plant's cases, by name and scenario."""
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.project.root)
            patch.setattr("toolconform.traffic.live.FIRST_BACKOFF_SECONDS", 0)
            patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
            for name in ("GITHUB_STEP_SUMMARY", "PYTEST_ADDOPTS"):
                patch.delenv(name, raising=False)
            options = ["--rootdir=.", "-p", "no:cacheprovider", "-q", "--targets=targets.yaml", f"--reports={reports}"]
            outcome = self.project.pytest(scenarios or self._scenarios, *options, *arguments)
        assert outcome.code in (0, 1), f"pytest exited with {outcome.code}"
        return self.project.results(reports)

    def requests(self, name):
        return [seen for seen in self.server.requests if seen.body["model"] == name]

    def case(self, name):
        (case,) = self.results[name].values()
        return case

    def check(self, name):
        plant, case = self.plants[name], self.case(name)
        told = f"{case['verdict']} {case.get('reason', '')} {case['findings']}"
        assert (case["verdict"], findings_of(case)) == (plant.verdict, set(plant.findings)), told
        assert all(found.get("evidence") for found in case["findings"] if found["blame"] == "server")


@contextmanager
def judged(tmp_path_factory, plants, *arguments, scenarios=SCENARIOS):
    bench = Bench(tmp_path_factory.mktemp("planted"), plants, scenarios)
    try:
        bench.results = bench.run(*arguments)
        yield bench
    finally:
        bench.server.close()
