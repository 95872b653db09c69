"""toolconform's own CPU time and peak memory on other shapes of work, through the real commands. For Linux.

    .venv/bin/python benchmarks/wide.py                       # everything
    .venv/bin/python benchmarks/wide.py failing 'long-*'      # some, by name
    .venv/bin/python benchmarks/wide.py --scale 0.1           # a tenth of each size

The set-up is that of peers.py: whole processes from an installed wheel, 64 requests at a time, and a loopback server
whose CPU is not counted. Each shape of run is recorded and then replayed. A figure is void unless every verdict is the
expected one, no finding blames the server, a replay sends nothing, and each other command's output is right.

one, thousand, ten-thousand   unstreamed cases, one in ten wrong; compare the last two for growth
failing                       1,000 cases, all wrong, with the controls that settle their blame
schemas                       1,000 cases, each with a tool schema of its own
stream-DIALECT                250 streamed cases, with arguments in pieces of four characters where the dialect has them
long-DIALECT                  10 streamed replies of 5,000 events each
validate, audit, report       on the file, cassettes and results of `thousand`
diff                          `thousand` against `failing`
import                        an OpenAPI document of 1,000 operations that share referenced schemas
explain-small, explain-large  a request of 4 tools and 1 turn, or 1,000 and 1,000, that is refused for one keyword
logs-small, logs-large        `import logs` on 1 or 500 conversations, each of 5 turns with 40 tools
standin-small, standin-large  a model's folder with 4 or 6,400 added tokens
dormant                       a one-test project with the plugin and with `-p no:toolconform`, in turns; the median
                              of the paired differences, and the plugin's own line in `-X importtime`
"""

import argparse
import json
import re
import shutil
from fnmatch import fnmatchcase
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

import rig
import workload
import yaml
from tabulate import tabulate

PATHS = {"openai-chat": "/v1", "openai-responses": "/v1", "anthropic": "", "gemini": "/v1", "bedrock": "", "ollama": ""}
LONG_EVENTS = 5000
DORMANT_PAIRS = 20
LOGGED_TURNS = 5
CHAT_TEMPLATE = (
    "{% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}"
    "{% for message in messages %}<|start|>{{ message.role }}:{{ message.content or '' }}"
    "{% for call in message.tool_calls or [] %}<call>{{ call.function | tojson }}</call>{% endfor %}<|end|>{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant:{% endif %}"
)


def distinct_schemas(count):
    scenarios = []
    for number in workload.numbers(count):
        tool = workload.TOOLS[number % len(workload.TOOLS)]
        note = {"type": "string", "maxLength": number, "pattern": f"^n{number}-[a-z]+$"}
        schema = tool["parameters"] | {"properties": tool["parameters"]["properties"] | {f"note_{number}": note}}
        scenarios.append(workload.scenario(number) | {"tools": [tool | {"parameters": schema}]})
    return {"scenarios": scenarios}


def openapi_document(count):
    address = {"type": "object", "properties": {key: {"type": "string"} for key in ("street", "city", "postcode")}}
    schemas, paths = {"Address": address}, {}
    for number in range(count):
        name = f"Thing{number // 4}"
        fields = {"name": {"type": "string"}, "size": {"type": "integer", "minimum": number // 4}}
        fields |= {"state": {"enum": ["open", "closed"]}, "address": {"$ref": "#/components/schemas/Address"}}
        schemas[name] = {"type": "object", "properties": fields, "required": ["name"]}
        method = ("get", "put", "patch", "delete")[number % 4]
        operation = {
            "operationId": f"{method}{name}",
            "summary": f"{method.title()} a thing of kind {number // 4}.",
            "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "integer"}}],
            "responses": {"200": {"description": "Done."}},
        }
        if method in ("put", "patch"):
            content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
            operation["requestBody"] = {"required": True, "content": content}
        paths.setdefault(f"/things{number // 4}/{{id}}", {})[method] = operation
    about = {"openapi": "3.1.0", "info": {"title": "Things", "version": "1"}}
    return about | {"paths": paths, "components": {"schemas": schemas}}


def agent_request(tools, turns, first=workload.FIRST):
    """Return a Chat request whose history has a call, its result and an answer in each turn."""
    spare = [workload.TOOLS[0] | {"name": f"spare_{number}"} for number in range(tools - len(workload.TOOLS))]
    messages = [{"role": "system", "content": "You work at a help desk. " * 40}]
    for number in range(first, first + turns):
        prompt, name, arguments = workload.case(number)
        call = {"id": f"c{number}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        messages += [
            {"role": "user", "content": prompt},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": "Done."},
            {"role": "assistant", "content": "That is done."},
        ]
    wrapped = [{"type": "function", "function": tool} for tool in (*workload.TOOLS, *spare)]
    return {"model": "m", "messages": messages, "tools": wrapped}


class Shape(NamedTuple):
    cases: int
    wrong_every: int = 0
    dialect: str = ""  # streamed in this one, if any
    words: int = 0
    document: object = workload.scenario_file


SHAPES = {
    "one": Shape(1),
    "thousand": Shape(1000, workload.WRONG_EVERY),
    "ten-thousand": Shape(10_000, workload.WRONG_EVERY),
    "failing": Shape(1000, 1),
    "schemas": Shape(1000, workload.WRONG_EVERY, document=distinct_schemas),
    **{f"stream-{dialect}": Shape(250, dialect=dialect) for dialect in PATHS},
    **{f"long-{dialect}": Shape(10, dialect=dialect, words=LONG_EVENTS) for dialect in PATHS},
}


class Row(NamedTuple):
    label: str
    size: int  # cases, exchanges, operations, tools, conversations or tokens
    usage: rig.Usage
    requests: int = 0


class Bench:
    def __init__(self, bin_folder, server, work, scale):
        self.bin, self.server, self.work, self.scale = bin_folder, server, work, scale

    def scaled(self, size):
        return max(1, round(size * self.scale))

    def fresh(self, name):
        shutil.rmtree(self.work / name, ignore_errors=True)
        (self.work / name).mkdir()
        return self.work / name

    def play(self, name):
        shape, folder = SHAPES[name], self.fresh(name)
        cases = self.scaled(shape.cases)
        rig.write_yaml(folder / "cases.yaml", shape.document(cases))
        record = rig.record_command(self.bin, f"{self.server.root}/v1")
        if shape.dialect:
            record = rig.record_command(self.bin, self.server.root + PATHS[shape.dialect], "on")
            record += ["--dialect", shape.dialect, "--param", f"max_tokens={2 * LONG_EVENTS}"]
        rows = []
        for mode, command in (("record", record), ("replay", rig.replay_command(self.bin))):
            shutil.rmtree(folder / "reports", ignore_errors=True)
            self.server.configure(wrong_every=shape.wrong_every, words=shape.words)
            usage = rig.measure(command, folder, exits=(0, 1))
            seen, label = self.server.configure(), f"{name}, {mode}"
            rig.check_verdicts(label, rig.our_verdicts(folder / "reports"), workload.verdicts(cases, shape.wrong_every))
            asked = seen["streamed"] if shape.dialect else seen["requests"] - seen["streamed"]
            rig.check(asked >= cases if mode == "record" else not seen["requests"], f"{label} sent {seen}")
            rows.append(Row(label, cases, usage, seen["requests"]))
        return rows

    def played(self, name):
        """The folder of a run, which is made now if it was not selected."""
        if not (self.work / name).exists():
            self.play(name)
        return self.work / name

    def command(self, folder, *arguments, exits=(0,)):
        usage = rig.measure([self.bin / "toolconform", *arguments], folder, exits=exits)
        return usage, (folder / "output.txt").read_text()

    def validate(self):
        cases = self.scaled(1000)
        usage, output = self.command(self.played("thousand"), "validate", "cases.yaml")
        rig.check(output.startswith(f"{cases:,} scenario"), f"validate said {output}")
        return [Row("validate", cases, usage)]

    def audit(self):
        cases = self.scaled(1000)
        usage, output = self.command(self.played("thousand"), "audit", "cassettes", "--json")
        exchanges = [json.loads(line) for line in output.splitlines()]
        firsts = [exchange for exchange in exchanges if exchange["index"] == 0]
        found = {
            int(re.search(r"case-(\d+)", each["file"])[1]): [
                (call["name"], call["arguments"]) for call in each["calls"]
            ]
            for each in firsts
        }
        answers = {number: workload.answer(number, workload.WRONG_EVERY) for number in workload.numbers(cases)}
        rig.check_verdicts("audit", found, {number: [call] if call else [] for number, call in answers.items()})
        return [Row("audit", len(exchanges), usage)]

    def report(self):
        run, folder = self.played("thousand") / "reports", self.fresh("report")
        shutil.copytree(run / "results", folder / "reports/results")
        usage, _ = self.command(folder, "report")
        for name in ("index.html", "matrix.md", "matrix.csv"):
            rig.check((folder / "reports" / name).read_bytes() == (run / name).read_bytes(), f"report's {name} differs")
        return [Row("report", self.scaled(1000), usage)]

    def diff(self):
        cases = self.scaled(1000)
        sides = [self.played(name) / "reports" for name in ("thousand", "failing")]
        usage, output = self.command(self.fresh("diff"), "diff", *sides, "--check", exits=(1,))
        # A case that was wrong already breaks too, where it now has another mistake.
        broke = sum(
            workload.answer(number, workload.WRONG_EVERY) != workload.answer(number, 1)
            for number in workload.numbers(cases)
        )
        rig.check(
            re.search(rf"(?im)^broke\D*{broke:,}\b", output), f"diff did not find {broke} broken:\n{output[:600]}"
        )
        return [Row("diff", cases, usage)]

    def import_(self):
        operations, folder = self.scaled(1000), self.fresh("import")
        rig.write_yaml(folder / "api.yaml", openapi_document(operations))
        usage, _ = self.command(folder, "import", "openapi", "api.yaml", "--out", "cases.yaml")
        written = yaml.load((folder / "cases.yaml").read_bytes(), yaml.CSafeLoader)
        counts = len(written["tools"]), len(written["scenarios"])
        rig.check(counts == (operations, 2 * operations + 1), f"import wrote {counts} tools and scenarios")
        return [Row("import", operations, usage)]

    def explain(self, tools, turns):
        tools, folder = max(len(workload.TOOLS), self.scaled(tools)), self.fresh("explain")
        request = agent_request(tools, self.scaled(turns))
        request["messages"].append({"role": "user", "content": "Book a seat."})
        culprit = {"name": "book", "parameters": {"type": "object", "properties": {"seat": {"const": "aisle"}}}}
        request["tools"][tools // 3] = {"type": "function", "function": culprit}
        (folder / "request.json").write_text(json.dumps(request))
        self.server.configure(refused='"const"')
        target = ["--provider", "openai-compatible", "--base-url", f"{self.server.root}/v1"]
        usage, output = self.command(folder, "explain", "request.json", *target, exits=(1,))
        rig.check("It needs the keyword const of book.seat." in output, f"explain said {output[:600]}")
        return [Row("explain", tools, usage, self.server.configure()["requests"])]

    def logs(self, conversations):
        conversations, folder = self.scaled(conversations), self.fresh("logs")
        firsts = workload.numbers(conversations * LOGGED_TURNS)[::LOGGED_TURNS]
        lines = (json.dumps(agent_request(40, LOGGED_TURNS, first)) for first in firsts)
        (folder / "chat.jsonl").write_text("\n".join(lines))
        usage, output = self.command(folder, "import", "logs", "chat.jsonl", "--out", "cases.yaml")
        rig.check(f"Wrote {2 * LOGGED_TURNS * conversations:,} scenarios" in output, f"import said {output[:600]}")
        return [Row("import logs", conversations, usage)]

    def standin(self, tokens):
        folder = self.fresh("standin")
        texts = ["<|end|>", "<|start|>", "<call>", "</call>"]
        texts += [f"<|spare_{number}|>" for number in range(self.scaled(tokens) - len(texts))]
        added = [{"id": place, "content": text, "special": "|" in text} for place, text in enumerate(texts)]
        (folder / "model").mkdir()
        (folder / "model/tokenizer.json").write_text(json.dumps({"added_tokens": added}))
        settings = {"eos_token": texts[0], "chat_template": CHAT_TEMPLATE}
        (folder / "model/tokenizer_config.json").write_text(json.dumps(settings))
        usage, _ = self.command(folder, "standin", "model", "--out", "built")
        rig.check((folder / "built/model.gguf").is_file(), "standin wrote no model")
        return [Row("standin", len(texts), usage)]

    def dormant(self):
        folder = self.fresh("dormant")
        (folder / "test_one.py").write_text(
            "def test_one(pytestconfig):\n"
            "    blocked = 'no:toolconform' in pytestconfig.invocation_params.args\n"
            "    assert (pytestconfig.pluginmanager.get_plugin('toolconform') is None) == blocked\n"
        )
        pytest = [self.bin / "pytest", "-q"]
        pairs = [
            (rig.measure(pytest, folder), rig.measure([*pytest, "-p", "no:toolconform"], folder))
            for _ in range(1 + max(4, self.scaled(DORMANT_PAIRS)))
        ][1:]
        added = [1000 * (loaded.cpu - blocked.cpu) for loaded, blocked in pairs]
        low, _, high = quantiles(added, method="inclusive")
        rig.measure([self.bin / "python", "-X", "importtime", "-c", "import pytest, toolconform.plugin"], folder)
        own = re.search(r"(?m)(\d+) \| toolconform\.plugin$", (folder / "output.txt").read_text())
        print(
            f"The dormant plugin adds {median(added):.1f} ms of CPU (quartiles {low:.1f} and {high:.1f}, "
            f"{len(pairs)} pairs). Importing it takes {int(own[1]) / 1000:.1f} ms.\n"
        )
        loaded, blocked = map(rig.median_usage, zip(*pairs, strict=True))
        return [Row("dormant", 1, loaded), Row("dormant, plugin blocked", 1, blocked)]


MEASUREMENTS = {
    **{name: partial(Bench.play, name=name) for name in SHAPES},
    "validate": Bench.validate,
    "audit": Bench.audit,
    "report": Bench.report,
    "diff": Bench.diff,
    "import": Bench.import_,
    "explain-small": partial(Bench.explain, tools=4, turns=1),
    "explain-large": partial(Bench.explain, tools=1000, turns=1000),
    "logs-small": partial(Bench.logs, conversations=1),
    "logs-large": partial(Bench.logs, conversations=500),
    "standin-small": partial(Bench.standin, tokens=4),
    "standin-large": partial(Bench.standin, tokens=6400),
    "dormant": Bench.dormant,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=["*"], metavar="NAME", help="* stands for anything")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of cases (default: 1)")
    rig.add_common_options(parser)
    options = parser.parse_args()
    for pattern in options.names:
        if not any(fnmatchcase(name, pattern) for name in MEASUREMENTS):
            parser.error(f"no measurement is named {pattern}; there are {', '.join(MEASUREMENTS)}")
    chosen = [name for name in MEASUREMENTS if any(fnmatchcase(name, pattern) for pattern in options.names)]
    bin_folder = rig.install_and_isolate(options.installs)
    table = []
    with rig.serving() as server, rig.working_folder(options.keep) as work:
        bench = Bench(bin_folder, server, work, options.scale)
        for name in chosen:
            for runs in zip(*(MEASUREMENTS[name](bench) for _ in range(options.runs)), strict=True):
                labels, sizes, usages, requests = zip(*runs, strict=True)
                cpu, wall, megabytes = rig.median_usage(usages)
                rig.note(f"{labels[0]}: {cpu:.2f} CPU s, {megabytes:.0f} MB")
                table.append([labels[0], sizes[0], requests[0], cpu, 1000 * cpu / sizes[0], wall, megabytes])
    headers = ["", "count", "requests", "CPU s", "CPU ms each", "wall s", "peak MB"]
    print(tabulate(table, headers, "github", floatfmt=("", "", "", ".2f", ".2f", ".2f", ".0f")))
    print(f"\nMedian of {options.runs}; {rig.machine()}.")


if __name__ == "__main__":
    main()
