import pytest


@pytest.fixture(autouse=True)
def no_step_summary(monkeypatch):
    """Made-up results must not reach the summary of the CI job that runs these tests."""
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
