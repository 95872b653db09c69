"""Measures how often blame is wrong, by playing the judge against simulated servers whose truth is known.

    .venv/bin/python benchmarks/blame/simulate.py [--seed N] [--quick] [--details]

Healthy servers pair every fallible model with every way of counting. Faulty ones pair every fault with every way of
counting, behind an able model. The exit status is 1 if a figure misses its bound.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from random import Random

from counters import COUNTERS, HONEST
from faults import FAULTS, Fault
from models import ABLE_MODELS, FALLIBLE_MODELS
from server import Server

from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import Exchange, NoAnswer, drive
from toolconform.judge.rounds import attempt_label
from toolconform.scenario.load import load_file
from toolconform.targets.target import TargetSpec, resolve
from toolconform.traffic.exchanges import parse_exchange

SCENARIOS = load_file(Path(__file__).with_name("scenarios.yaml"))
ROUNDS = 4  # servers for each healthy pairing
QUICK_COUNTERS = (*HONEST, "rounded to 64", "two tokenizers", "missing")
MOST_WRONG = 0.005
LEAST_DECIDED = 0.7


class Run:
    """One run against one server. Like a live run, it sends each shared control once."""

    def __init__(self, server, plan):
        self._server = server
        self._plan = plan
        provider = "llamacpp" if server.renders else "openai-compatible"
        params = {"max_tokens": 4096, **(server.fault.params or {})}
        self._target = resolve(TargetSpec(provider=provider, model="m", base_url="http://127.0.0.1:1", params=params))
        self._shared = {}
        self.control_tokens = 0

    def play(self, scenario):
        """Return the case's result, and the truth about each request by its label."""
        truths = {}

        def answer(pending):
            key = (pending.request.path, json.dumps(pending.request.body)) if pending.shared else None
            is_new = key not in self._shared
            status, body, truths[pending.label] = known = self._shared.get(key) or self._send(pending)
            if key:
                self._shared[key] = known
            if status >= 500:
                raise NoAnswer(f"HTTP {status}")
            parsed = parse_exchange(self._target.dialect, pending, Exchange(status, body, "2030-01-01T00:00:00Z", 0.0))
            if is_new and pending.control:
                self.control_tokens += parsed.reply.usage.output or 0
            return parsed

        return drive(play_case(scenario, self._target, self._plan), answer), truths

    def _send(self, pending):
        body = pending.request.body | ({"logprobs": True} if pending.with_tokens else {})
        return self._server.answer(pending.request.path, body)


class Tally:
    """Counts outcomes, in all and by situation, and keeps an example of each."""

    def __init__(self):
        self.total = Counter()
        self.by_situation = defaultdict(Counter)
        self.examples = {}

    def add(self, outcome, situations, case):
        self.total[outcome] += 1
        for situation in situations:
            self.by_situation[situation][outcome] += 1
        self.examples[outcome, situations[0], case.scenario] = (situations[1:], case.findings)

    def share(self, outcome):
        return self.total[outcome] / self.total.total()

    def line(self, outcome):
        return f"{self.total[outcome]} of {self.total.total()} ({self.share(outcome):.2%})"


def blames(findings):
    return {found.blame for found in findings if found.severity == "error"}


def accuses_server(case):
    return any(found.code == "input-dropped" for found in case.findings) or "server" in blames(case.findings)


def describe(server):
    return f"{'lists' if server.lists_tokens else 'no'} tokens, {'renders' if server.renders else 'no'} prompt"


def healthy(seed, rounds, counters):
    """Return how failed cases were blamed, how probes came out, and the output tokens that controls cost."""
    failures, probes, cost = Tally(), Tally(), 0
    for number, model, counter in product(range(rounds), FALLIBLE_MODELS, counters):
        name = f"{seed} {number} {model} {counter}"
        server = Server(FALLIBLE_MODELS[model], COUNTERS[counter], Fault(), SCENARIOS, name)
        run = Run(server, Plan(repeat=Random(name).choice((1, 1, 1, 5))))
        # Probes hardly depend on the model, so each round runs them behind one.
        has_probes = model == list(FALLIBLE_MODELS)[-1 - number % len(FALLIBLE_MODELS)]
        for scenario in (each for each in SCENARIOS if has_probes or not each.probe):
            case, _ = run.play(scenario)
            situations = (model, counter, describe(server))
            if scenario.probe:
                probes.add("accused" if accuses_server(case) else case.verdict, (counter,), case)
            elif accuses_server(case):
                failures.add("server", situations, case)
            elif case.verdict != "pass":
                failures.add("model" if blames(case.findings) == {"model"} else "undecided", situations, case)
        cost += run.control_tokens
    return failures, probes, cost


def planted(seed, counters_per_fault):
    """Return how the replies that a fault spoiled were blamed, and how the probes for those faults came out."""
    failures, probes = Tally(), Tally()
    chosen = Random(seed)
    pairs = [(fault, counter) for fault in FAULTS for counter in chosen.sample(list(COUNTERS), counters_per_fault)]
    for fault, counter in pairs:
        name = f"{seed} {fault} {counter}"
        model = Random(name).choice(list(ABLE_MODELS))
        server = Server(ABLE_MODELS[model], COUNTERS[counter], FAULTS[fault], SCENARIOS, name)
        run = Run(server, Plan())
        for scenario in (each for each in SCENARIOS if not each.probe or each.id in FAULTS[fault].probes):
            case, truths = run.play(scenario)
            if scenario.probe:
                probes.add("found" if accuses_server(case) else case.verdict, (fault, counter), case)
            elif found := _blames_for_the_fault(case, truths):
                outcome = next(blame for blame in ("model", "server", "undecided") if blame in found)
                failures.add(outcome, (fault, counter, model, describe(server)), case)
    return failures, probes


def _blames_for_the_fault(case, truths):
    """Return the blames in those turns that the fault struck and in which the model made no mistake of its own."""
    found = set()
    for attempt in case.attempts:
        for number, turn in enumerate(attempt.turns, 1):
            truth = truths[attempt_label(attempt.stream, attempt.repeat, number)]
            if truth and truth.fault_struck and not truth.model_erred:
                found |= blames(turn.findings)
    return found


def print_details(title, tally, wrong):
    print(f"\n{title}")
    for situation, outcomes in tally.by_situation.items():
        print(f"  {situation}: {dict(outcomes)}")
    for (outcome, situation, scenario), (others, findings) in tally.examples.items():
        if outcome == wrong:
            told = [(str(found.code), found.blame, *found.evidence[-1:]) for found in findings]
            print(f"  WRONG {situation}, {', '.join(others)}, {scenario}: {told}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="play about a tenth of the servers")
    parser.add_argument("--details", action="store_true", help="print each situation, and examples of wrong blame")
    options = parser.parse_args()
    mistakes, healthy_probes, cost = healthy(
        options.seed, *((1, QUICK_COUNTERS) if options.quick else (ROUNDS, COUNTERS))
    )
    faults, faulty_probes = planted(options.seed, 2 if options.quick else len(COUNTERS))
    honest = Tally()
    honest.total = sum((mistakes.by_situation[counter] for counter in HONEST), Counter())
    if options.details:
        print_details("Healthy servers", mistakes, "server")
        print_details("Probes of healthy servers", healthy_probes, "accused")
        print_details("Planted faults", faults, "model")
        print_details("Probes of planted faults", faulty_probes, "pass")
    print(f"Model's failures put on a healthy server: {mistakes.line('server')}")
    print(f"Planted faults put on the model: {faults.line('model')}")
    print(f"Model's failures put on the model, where counts are honest: {honest.line('model')}")
    print(f"Planted faults left undecided: {faults.line('undecided')}")
    print(f"Model's failures left undecided, wholly or in part: {mistakes.line('undecided')}")
    print(f"Probes that accuse a healthy server: {healthy_probes.line('accused')}")
    print(f"Probes that pass a planted fault: {faulty_probes.line('pass')}")
    print(f"Output tokens of controls for each of the model's failures: {cost / mistakes.total.total():.1f}")
    is_too_wrong = max(mistakes.share("server"), faults.share("model")) >= MOST_WRONG
    return int(is_too_wrong or honest.share("model") < LEAST_DECIDED)


if __name__ == "__main__":
    sys.exit(main())
