"""Wall time on a real Ollama, with cases in toolconform's order and in the order in which they were written.

    .venv/bin/python benchmarks/ordering.py --base-url http://127.0.0.1:11434 --model smollm2:1.7b-q4

The scenario file alternates between two sets of two tools. Replies are whole and unstreamed, one request at a time.

1. `pytest --record` runs the file, in the order that it chooses. Its time includes start-up, reports and any controls.
2. The recorded request bodies, without controls, are sent again by a bare client in that same order.
3. The same bodies are sent in naive order: the file's, and with several models, each scenario to every model in turn.

The ratio is of 3 to 2, which differ only in order. Before each pass, an unrelated prompt goes to every model, so that
each pass starts with the weights read and neither tool set cached. The gain depends on the server: one with several
slots (OLLAMA_NUM_PARALLEL) can cache both tool sets, and one with the memory keeps both models loaded.

At 30 prompt tokens and 13 output tokens a second, the default takes about two minutes for each model.
"""

import argparse
import json
import sys
import time
from itertools import pairwise
from typing import NamedTuple

import httpx
import rig
import workload
import yaml
from tabulate import tabulate

MAX_TOKENS = 96
_SPENT = ("load_duration", "prompt_eval_duration", "eval_duration")


class Recorded(NamedTuple):
    number: int
    model: str
    body: str
    reply: dict
    controls: int


def recorded_cases(folder):
    """In the order in which they ran: a cassette is written when its case ends."""
    cases = []
    for path in sorted(folder.glob("cassettes/*/*.yaml"), key=lambda path: path.stat().st_mtime_ns):
        first, *controls = yaml.safe_load(path.read_bytes())["interactions"]
        body, reply = first["request"]["body"], json.loads(first["response"]["body"]["string"])
        number = int(path.stem.removeprefix("case-"))
        cases.append(Recorded(number, json.loads(body)["model"], body, reply, len(controls)))
    return cases


def ask(client, body):
    response = client.post("/api/chat", content=body, headers={"content-type": "application/json"})
    rig.check(response.is_success and response.json().get("done"), f"Ollama said {response.text[:300]}")
    return response.json()


def level(client, models):
    """Ends with the first model, which every pass starts with."""
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi"}]
    for model in reversed(models):
        ask(client, json.dumps({"model": model, "messages": messages, "stream": False, "options": {"num_predict": 1}}))


def row(label, seconds, cases, replies):
    switches = sum((a.model, a.number % 2) != (b.model, b.number % 2) for a, b in pairwise(cases))
    spent = [sum(reply.get(field, 0) for reply in replies) / 1e9 for field in _SPENT]
    rig.note(f"{label}: {seconds:.1f} s")
    return [label, seconds, switches, *spent, sum(reply.get("eval_count", 0) for reply in replies)]


def resend(label, client, cases):
    start = time.perf_counter()
    replies = [ask(client, case.body) for case in cases]
    return row(label, time.perf_counter() - start, cases, replies)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--base-url", required=True, metavar="URL", help="Ollama's root")
    parser.add_argument("--model", required=True, action="append", help="give it twice for two models")
    parser.add_argument("--each", type=int, default=3, metavar="N", help="scenarios for each tool set (default: 3)")
    options = parser.parse_args()
    models, numbers = options.model, workload.numbers(2 * options.each)
    scenarios = [workload.scenario(number) | {"tools": workload.TOOLS[number % 2 :: 2]} for number in numbers]
    command = [sys.executable, "-m", "pytest", "cases.yaml", "--provider", "ollama", "--base-url", options.base_url]
    command += [f"--model={model}" for model in models]
    command += ["--stream", "off", "--param", f"max_tokens={MAX_TOKENS}", "--record"]
    with (
        rig.working_folder(keep=False) as folder,
        httpx.Client(base_url=options.base_url, timeout=600, trust_env=False) as client,
    ):
        rig.write_yaml(folder / "cases.yaml", {"scenarios": scenarios})
        level(client, models)
        seconds = rig.measure(command, folder, exits=(0, 1)).wall
        ours = recorded_cases(folder)
        output = (folder / "output.txt").read_text()[-3000:]
        rig.check(len(ours) == len(numbers) * len(models), f"only {len(ours)} cases were recorded:\n{output}")
        rows = [row("pytest --record", seconds, ours, [case.reply for case in ours])]
        naive = sorted(ours, key=lambda case: (case.number, models.index(case.model)))
        for label, cases in (("its requests, in its order", ours), ("its requests, in naive order", naive)):
            level(client, models)
            rows.append(resend(label, client, cases))
    headers = ["", "wall s", "switches of model or tools", "loading s", "prompt s", "output s", "output tokens"]
    print(tabulate(rows, headers, "github", floatfmt=".1f"))
    _, grouped, alternating = (each[1] for each in rows)
    print(f"\nNaive order takes {alternating / grouped:.2f} times as long, over {len(ours)} requests; {rig.machine()}.")
    print(f"The recordings of pytest's run also hold {sum(case.controls for case in ours)} controls.")


if __name__ == "__main__":
    main()
