"""What the speed benchmarks share: our installed wheel, a network with only loopback, the server, and the stopwatch."""

import hashlib
import http.client
import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent
CONCURRENCY = 64
_OUTER_NETWORK = "TOOLCONFORM_BENCHMARK_OUTER_NETWORK"

# A child's peak memory starts at its parent's, so a small process stands between the benchmark and the command.
_STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, used = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
wall, code = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
with open(sys.argv[1], "w") as file:
    print(code, used.ru_utime + used.ru_stime, wall, used.ru_maxrss / 1024, file=file)
"""

# Pytest keeps bytecode of its own for a plugin's modules, which a user's first run writes.
_FIRST_RUN = """
import contextlib, importlib, pkgutil, toolconform.core.errors
def test_import():
    for module in pkgutil.walk_packages(toolconform.__path__, "toolconform."):
        if not module.name.endswith("__main__"):
            with contextlib.suppress(ImportError, toolconform.core.errors.ToolconformError):
                importlib.import_module(module.name)
"""


class Usage(NamedTuple):
    cpu: float  # user and system seconds of the whole process, and of the children that it waited for
    wall: float
    megabytes: float  # peak resident memory


def median_usage(usages):
    return Usage(*map(median, zip(*usages, strict=True)))


def check(holds, problem):
    if not holds:
        sys.exit(f"The measurement is void: {problem}")


def check_verdicts(who, found, expected):
    differing = sorted(key for key in found.keys() | expected.keys() if found.get(key) != expected.get(key))
    shown = [f"{key} is {found.get(key)}, not {expected.get(key)}" for key in differing[:5]]
    check(not differing, f"{who} has {len(differing)} unexpected verdicts: {'; '.join(shown)}")


def note(text):
    print(text, file=sys.stderr, flush=True)


def write_yaml(path, data):
    """In block style and without aliases, as a person would write it."""
    path.write_text(yaml.dump(json.loads(json.dumps(data)), Dumper=yaml.CSafeDumper, sort_keys=False))


def measure(command, folder, *, exits=(0,), **variables):
    """Runs a command in `folder`, which is also its home, with no other environment. Its output goes to output.txt."""
    environment = {"PATH": os.defpath, "HOME": folder, "TMPDIR": folder, "LANG": "C.UTF-8", **variables}
    figures, output = folder / "usage.txt", folder / "output.txt"
    with output.open("wb") as file:
        subprocess.run(
            [sys.executable, "-I", "-S", "-c", _STOPWATCH, figures, *map(str, command)],
            cwd=folder,
            env={name: str(value) for name, value in environment.items()},
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=subprocess.STDOUT,
            check=True,
        )
    code, *used = figures.read_text().split()
    if int(code) not in exits:
        check(False, f"`{' '.join(map(str, command))}` exited with {code}:\n{output.read_text()[-3000:]}")
    return Usage(*map(float, used))


def add_common_options(parser):
    parser.add_argument("--runs", type=int, default=1, help="report the median of this many (default: 1)")
    parser.add_argument(
        "--installs",
        type=lambda text: Path(text).resolve(),
        default=Path.home() / ".cache/toolconform-peers",
        metavar="DIR",
        help="the folder given to install-peers; our wheel is installed there too",
    )
    parser.add_argument("--keep", action="store_true", help="keep the working folder, to profile a command in it")


def _digest(paths):
    return hashlib.sha256(b"".join(bytes(path) + path.read_bytes() for path in sorted(paths))).hexdigest()


def install_us(venv):
    """Builds a wheel of the working tree, and installs it with the stand-ins' extra. Skips what has not changed."""
    pip = [venv / "bin/pip", "-q", "--disable-pip-version-check"]
    constraints = REPOSITORY / "constraints.txt"
    files = [path for name in ("harness", "scenarios") for path in (REPOSITORY / name).rglob("*") if path.is_file()]
    stamp = venv / "installed.txt"
    wanted = [_digest([REPOSITORY / "pyproject.toml", constraints]), _digest(f for f in files if f.suffix != ".pyc")]
    present = stamp.read_text().split() if stamp.exists() else []
    if present == wanted:
        return
    note(f"Installing a wheel of the working tree into {venv}")
    project = f"{REPOSITORY}[standin]"
    is_new = present[:1] != wanted[:1]
    steps = [[sys.executable, "-m", "venv", "--clear", venv]] if is_new else []
    steps.append([*pip, "install", *(["-c", constraints] if is_new else ["--force-reinstall", "--no-deps"]), project])
    for step in steps:
        done = subprocess.run(step, capture_output=True, text=True)
        check(done.returncode == 0, f"cannot install the wheel:\n{done.stderr[-3000:]}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_first_run.py").write_text(_FIRST_RUN)
        measure([venv / "bin/pytest"], Path(folder))
    stamp.write_text("\n".join(wanted))


def install_and_isolate(installs):
    """Installs us, then starts this script again in a network that has only loopback. Returns our `bin` folder."""
    network = os.readlink("/proc/self/ns/net")
    if os.environ.get(_OUTER_NETWORK, network) == network:
        install_us(installs / "toolconform")
        unshare = ["unshare", "-n", *(["--map-root-user"] if os.geteuid() else [])]
        again = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable, *sys.argv]
        os.execvpe("unshare", [*unshare, *again], os.environ | {_OUTER_NETWORK: network})
    return installs / "toolconform/bin"


@contextmanager
def working_folder(keep):
    if keep:
        folder = tempfile.mkdtemp(prefix="toolconform-benchmark-")
        note(f"Working in {folder}")
        yield Path(folder)
    else:
        with tempfile.TemporaryDirectory(prefix="toolconform-benchmark-") as folder:
            yield Path(folder)


class Server:
    def __init__(self, port):
        self.port = port
        self.root = f"http://127.0.0.1:{port}"

    def configure(self, **behaviour):
        """Sets how the server answers from now on, and returns its counts since the last call."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request("POST", "/control", json.dumps(behaviour).encode())
        counts = json.load(connection.getresponse())
        connection.close()
        return counts


@contextmanager
def serving():
    command = [sys.executable, HERE / "loopback.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Server(int(process.stdout.readline()))


def record_command(bin_folder, url, stream="off"):
    target = ["--provider", "openai-compatible", "--base-url", url, "--model", "m"]
    return [bin_folder / "pytest", "cases.yaml", *target, "--stream", stream, "--concurrency", CONCURRENCY, "--record"]


def replay_command(bin_folder):
    return [bin_folder / "pytest", "cases.yaml", "--replay"]


def our_verdicts(reports):
    """By case number. The fake server is sound, so a finding against it voids the run."""
    check((reports / "index.html").is_file(), "the run wrote no report")
    (path,) = (reports / "results").glob("*.json")
    cases = json.loads(path.read_bytes())["cases"]
    against = next((found for case in cases for found in case["findings"] if found["blame"] == "server"), None)
    check(against is None, f"the server was blamed: {against}")
    return {int(case["scenario"].removeprefix("case-")): case["verdict"] for case in cases}


def machine():
    load = os.getloadavg()[0]
    return f"{len(os.sched_getaffinity(0))} cores, load {load:.1f} at the end, Python {sys.version.split()[0]}"
