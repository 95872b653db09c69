"""How each harness is given the cases, run, and asked for its verdicts. peers.py says why they are set up so."""

import json
import os
import shutil

import rig
import workload


class Us:
    name = "toolconform"
    replay_tries = 1

    def __init__(self, bin_folder, url):
        self.bin, self.url = bin_folder, url

    def write(self, folder, count):
        rig.write_yaml(folder / "cases.yaml", workload.scenario_file(count))

    def run(self, folder, replay):
        shutil.rmtree(folder / "reports", ignore_errors=True)
        command = rig.replay_command(self.bin) if replay else rig.record_command(self.bin, self.url)
        return rig.measure(command, folder, exits=(0, 1))

    def verdicts(self, folder):
        return rig.our_verdicts(folder / "reports")


class Promptfoo:
    replay_tries = 4  # a reply that comes while its cache file is being written may never be saved
    _CALLS = (
        "Array.isArray(output) ? "
        "JSON.stringify(output.map(c => [c.function.name, JSON.parse(c.function.arguments)])) : '[]'"
    )

    def __init__(self, installs, url):
        self.node, self.url = installs / "node/bin/node", url
        package = installs / "promptfoo/node_modules/promptfoo"
        rig.check(package.is_dir(), "promptfoo is missing: run benchmarks/install-peers")
        about = json.loads((package / "package.json").read_text())
        self.name, self.script = f"promptfoo {about['version']}", package / about["bin"]["promptfoo"]

    def write(self, folder, count):
        tools = [{"type": "function", "function": tool} for tool in workload.TOOLS]
        tests = []
        for number in workload.numbers(count):
            prompt, *call = workload.case(number)
            same_call = {"type": "equals", "value": [call], "transform": self._CALLS}
            tests.append({"description": str(number), "vars": {"prompt": prompt}, "assert": [same_call]})
        config = {
            "prompts": ["{{prompt}}"],
            "providers": [
                {"id": "openai:chat:m", "config": {"apiBaseUrl": self.url, "apiKey": "none", "tools": tools}}
            ],
            "defaultTest": {"assert": [{"type": "is-valid-openai-tools-call"}]},
            "tests": tests,
        }
        rig.write_yaml(folder / "promptfooconfig.yaml", config)

    def run(self, folder, replay):
        (folder / "results.json").unlink(missing_ok=True)
        quiet = ["--no-progress-bar", "--no-table", "--no-share"]
        command = [self.node, self.script, "eval", "-j", rig.CONCURRENCY, *quiet, "-o", "results.json"]
        off = {f"PROMPTFOO_DISABLE_{what}": "1" for what in ("TELEMETRY", "UPDATE", "SHARING", "DEBUG_LOG")}
        return rig.measure(command, folder, exits=(0, 100), PATH=f"{self.node.parent}:{os.defpath}", **off)

    def verdicts(self, folder):
        rows = json.loads((folder / "results.json").read_bytes())["results"]["results"]
        names = ("pass", "fail", "error")
        return {int(row["testCase"]["description"]): names[row["failureReason"]] for row in rows}


class Inspect:
    replay_tries = 1
    # A log is a Zstandard zip, whose summaries hold the scores. Reading it so spares seconds of imports.
    _READ = "import sys, zipfile_zstd, zipfile; print(zipfile.ZipFile(sys.argv[1]).read('summaries.json').decode())"

    def __init__(self, installs, url):
        self.bin, self.url = installs / "inspect/bin", url
        about = next(installs.glob("inspect/lib/*/site-packages/inspect_ai-*.dist-info"), None)
        rig.check(about, "inspect-ai is missing: run benchmarks/install-peers")
        self.name = about.stem.replace("inspect_ai-", "inspect-ai ")

    def write(self, folder, count):
        shutil.copy(rig.HERE / "inspect_task.py", folder)
        (folder / "tools.json").write_text(json.dumps(workload.TOOLS))
        with (folder / "cases.jsonl").open("w") as file:
            for number in workload.numbers(count):
                prompt, *call = workload.case(number)
                print(json.dumps({"id": number, "input": prompt, "target": json.dumps(call)}), file=file)

    def run(self, folder, replay):
        shutil.rmtree(folder / "logs", ignore_errors=True)
        model = ["--model", "openai-api/local/m", "--model-base-url", self.url, "-M", "stream=false"]
        quiet = ["--display", "none", "--no-log-realtime", "--no-score-display"]
        rest = ["--max-connections", rig.CONCURRENCY, "--cache", "true"]
        command = [self.bin / "inspect", "eval", "inspect_task.py", *model, *quiet, *rest]
        return rig.measure(command, folder, LOCAL_API_KEY="none")

    def verdicts(self, folder):
        (log,) = (folder / "logs").glob("*.eval")
        rig.measure([self.bin / "python", "-c", self._READ, log], folder)
        names = {"C": "pass", "I": "fail"}
        return {
            row["id"]: names.get((row.get("scores") or {}).get("same_call", {}).get("value"), "error")
            for row in json.loads((folder / "output.txt").read_bytes())
        }
