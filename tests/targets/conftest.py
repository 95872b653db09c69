import os

import pytest

from toolconform.targets.providers import PROVIDERS


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    """No key, .env or AWS profile of this machine, and no search for AWS credentials on the network."""
    ours = {name for provider in PROVIDERS.values() for name in (*provider.key_envs, provider.root_env)}
    for name in list(os.environ):
        if name in ours or name.startswith("AWS_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def env(monkeypatch):
    def set_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_variables
