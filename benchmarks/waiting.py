"""Times the wait for the bundled suite on one of the lab's servers, which must be running.

    benchmarks/waiting.py ollama [--pytest OTHER/.venv/bin/pytest]

It runs the probes and then the other scenarios, each from an empty folder. Beside the wall time it gives the CPU time
of the server's processes. The lab's servers use one thread, so that is the wait on a quiet machine, and other work on
the machine changes it far less. `--pytest` names the command of another version, to compare with.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

LAB = Path(os.environ.get("LAB_DIR", Path.home() / ".cache/toolconform-lab"))
SERVERS = {"ollama": ("granite4:350m-q8", 22000), "llamacpp": ("granite", 22001)}
PARTS = {"probes": "server", "other scenarios": "not server"}


def cpu_seconds(leader):
    """Return the CPU time of a process and of all its children, living or ended. The lab gives each its own session."""
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # the process has ended
            fields = stat.read_text().rpartition(")")[2].split()
            if fields[3] == leader:
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine", choices=SERVERS)
    parser.add_argument("--pytest", default=Path(sys.executable).with_name("pytest"))
    arguments = parser.parse_args()
    model, port = SERVERS[arguments.engine]
    pid = (LAB / "pids" / arguments.engine).read_text().strip()
    target = ["--provider", arguments.engine, "--model", model, "--base-url", f"http://127.0.0.1:{port}"]
    options = ["--param", "temperature=0", "--param", "max_tokens=512", "--record", "-q"]
    for part, marker in PARTS.items():
        folder = Path(tempfile.mkdtemp(prefix="waiting-"))
        wall, cpu = time.monotonic(), cpu_seconds(pid)
        with (folder / "output.txt").open("w") as output:
            subprocess.run([arguments.pytest, *target, *options, "-m", marker], cwd=folder, stdout=output, check=False)
        wall, cpu = time.monotonic() - wall, cpu_seconds(pid) - cpu
        print(f"{arguments.engine}, {part}: {wall:.0f} s, server CPU {cpu:.0f} s; the run is in {folder}", flush=True)


if __name__ == "__main__":
    main()
