"""Seconds a route, for each of the lab's real gateways in front of the scripted upstream. For Linux.

    .venv/bin/python benchmarks/gateways.py                   # every gateway
    .venv/bin/python benchmarks/gateways.py litellm rosetta

Each gateway is started first, and its start is not timed. One `pytest` process then records all its routes from
nothing, with reports on. The wall time holds the work of all three processes, and the CPU time is pytest's alone.
A figure is void unless every route has results, and every case has a verdict.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import rig
import yaml

LAB = rig.REPOSITORY / "scripts/lab"


def measure(name):
    """Runs beside the gateway, and prints its row."""
    targets = LAB / "gateways.d" / name / "targets.yaml"
    routes = sum(len(target["dialect"]) for target in yaml.safe_load(targets.read_text())["targets"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        command = [sys.executable, "-m", "pytest", "--record", "--targets", targets]
        usage = rig.measure(command, folder, exits=(0, 1), GATEWAY_KEY=os.environ["GATEWAY_KEY"])
        results = [json.loads(path.read_bytes()) for path in (folder / "reports/results").glob("*.json")]
    verdicts = [case["verdict"] for result in results for case in result["cases"]]
    rig.check(len(results) == routes, f"{name} has results for {len(results)} of its {routes} routes")
    rig.check("error" not in verdicts, f"{verdicts.count('error')} of {name}'s cases have no verdict")
    print(f"| {name} | {routes} | {len(verdicts) // routes} | {usage.wall / routes:.1f} | {usage.cpu / routes:.1f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=sorted(os.listdir(LAB / "gateways.d")), metavar="GATEWAY")
    parser.add_argument("--inside", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:
        measure(arguments.inside)
        return
    print(
        "| Gateway | Routes | Cases a route | Wall s a route | Our CPU s a route |\n|---|--:|--:|--:|--:|", flush=True
    )
    environment = os.environ | {"BIN": str(Path(sys.executable).parent)}
    for name in arguments.names:
        command = [LAB / "gateways", "exec", name, sys.executable, __file__, "--inside", name]
        if code := subprocess.run(command, env=environment).returncode:
            sys.exit(code)
    print(rig.machine())


if __name__ == "__main__":
    main()
