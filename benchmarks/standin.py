"""Times `toolconform standin` on a small and a large source, and the round-trip suite on real engines.

    .venv/bin/python benchmarks/standin.py [--family qwen3-coder] [--engine ollama ...] [--runs 3]

The engines are the lab's, with one inference thread, and `scripts/lab/standins` installs and starts them. The suite's
time is pytest's whole session: the check that the stand-in answers, every case in both modes, and recording.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

import rig
from tabulate import tabulate

BIN = Path(sys.executable).parent
LAB_SCRIPTS = rig.REPOSITORY / "scripts/lab"


def suite_seconds(family, engine, folder):
    report = folder / "junit.xml"
    command = [LAB_SCRIPTS / "standins", "-q", "--tb=no", f"--junitxml={report}"]
    command += [f"--cassettes={folder / 'cassettes'}", f"--reports={folder / 'reports'}", "--bundled"]
    variables = {"FAMILIES": family, "ENGINES": engine, "BIN": str(BIN)}
    subprocess.run(command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL, check=True)
    suite = ElementTree.parse(report).find("testsuite")
    passed = int(suite.get("tests")) - sum(int(suite.get(kind)) for kind in ("failures", "errors", "skipped"))
    rig.check(passed >= 100, f"only {passed} cases passed on {engine}, so the stand-in was not served properly")
    return float(suite.get("time"))


def build_seconds(source, folder):
    command = [BIN / "toolconform", "standin", *source, "--out", folder / "out"]
    return rig.measure(command, folder).wall


def median_of(runs, measure, *arguments):
    seconds = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            seconds.append(measure(*arguments, Path(folder)))
    return median(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--family", default="qwen3-coder")
    parser.add_argument("--engine", action="append", choices=("llamacpp", "ollama", "vllm"))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    rows = [
        (f"The suite for {options.family} on {engine}", median_of(options.runs, suite_seconds, options.family, engine))
        for engine in options.engine or ("llamacpp", "ollama")
    ]
    locate = ["bash", "-c", '. "$0" && printf %s "$llama_source"', LAB_SCRIPTS / "install.sh"]
    models = Path(subprocess.check_output(locate, text=True), "models")
    sources = {
        "a template": [models / "templates/Qwen3-Coder.jinja", "--eos", "<|im_end|>"],
        "a GGUF file of 262,144 tokens": [models / "ggml-vocab-gemma-4.gguf"],
    }
    rows += [(f"Building from {name}", median_of(options.runs, build_seconds, each)) for name, each in sources.items()]
    print(tabulate(rows, ("Step", f"Seconds, median of {options.runs}"), floatfmt=".1f", tablefmt="github"))


if __name__ == "__main__":
    main()
