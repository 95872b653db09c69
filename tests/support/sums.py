"""A suite of numbered sums, and models that get them right or wrong."""

import re
import threading
from collections import Counter
from contextlib import contextmanager

from support.project import ADD
from support.server import Says, calls

OFF = ("--stream", "off")
PATIENCE = 60  # seconds, which only a failing test waits out


def sums(*numbers, tools=ADD, extra=""):
    """Scenario sN asks for N plus 1. `extra` goes into each."""
    one = "  - {id: sN, " + extra + "prompt: 'What is N plus 1?', expect: {calls: [{name: add, args: {a: N, b: 1}}]}}\n"
    return tools + "scenarios:\n" + "".join(one.replace("N", str(number)) for number in numbers)


def write_sums(project, count):
    return project.write("scenarios/sums.yaml", sums(*range(count)))


def number(seen):
    found = re.search(r"(\d+) plus", seen.prompt)
    return int(found[1]) if found else None


def asked(server):
    return [number(seen) for seen in server.requests if number(seen) is not None]


def adder(seen):
    return Says("Hello") if number(seen) is None else calls("add", a=number(seen), b=1)


def wrong_on(*numbers):
    return lambda seen: calls("add", a=-1, b=1) if number(seen) in numbers else adder(seen)


def verdicts(project):
    return {name: case["verdict"] for name, case in project.cases().items()}


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def cassette(project, scenario="s0"):
    (path,) = project.root.glob(f"cassettes/*/{scenario}.yaml")
    return path


class Gauge:
    """Notes the most requests, and the most models, that were in flight together."""

    def __init__(self):
        self.most = self.most_models = 0
        self._now = Counter()
        self._changed = threading.Condition()

    @contextmanager
    def holding(self, seen):
        with self._changed:
            self._now[seen.body["model"]] += 1
            self.most = max(self.most, self._now.total())
            self.most_models = max(self.most_models, len(+self._now))
            self._changed.notify_all()
            in_flight = self._now.total()
        try:
            yield in_flight
        finally:
            with self._changed:
                self._now[seen.body["model"]] -= 1

    def wait_for(self, count, seconds=PATIENCE):
        with self._changed:
            self._changed.wait_for(lambda: self.most >= count, seconds)
