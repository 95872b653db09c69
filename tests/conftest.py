import pytest

from support.project import Project
from support.server import Server


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("COLUMNS", "120")
    for name in ("GITHUB_STEP_SUMMARY", "OLLAMA_HOST", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)
    return Project(tmp_path, capsys)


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
