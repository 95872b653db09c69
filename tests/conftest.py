import gc
import os

import pytest

from support.project import Project, load_bundled_once
from support.server import Server


def can_hold_an_environment(folder):
    """Return whether a virtual environment fits in the folder, and its programs may run."""
    if not os.access(folder, os.W_OK):
        return False
    mount = os.statvfs(folder)
    return mount.f_bavail * mount.f_frsize > 2 * 2**30 and not mount.f_flag & os.ST_NOEXEC


# Without cached bytecode, each of the many processes that the tests start would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# numpy's idle threads spin, on the core that the other worker needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)

# The tests replace and delete files by the ten thousand, and on a disk each can take milliseconds.
if can_hold_an_environment("/dev/shm"):
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_collection_finish():
    gc.freeze()  # the vendors' SDKs are a million objects, which no search for garbage need go through


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("COLUMNS", "120")
    for name in ("GITHUB_STEP_SUMMARY", "OLLAMA_HOST", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)
    for module in ("plugin.inventory", "gateway.suite"):
        monkeypatch.setattr(f"toolconform.{module}.load_file", load_bundled_once)
    return Project(tmp_path, capsys)


@pytest.fixture
def quick_backoff(monkeypatch):
    """Retries that would wait 8 s in all wait next to nothing."""
    monkeypatch.setattr("toolconform.traffic.live.FIRST_BACKOFF_SECONDS", 0.001)


@pytest.fixture
def serve():
    """Starts loopback servers, each with a function for its model."""
    servers = []

    def start(model, pages=None):
        servers.append(Server(model, pages))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
