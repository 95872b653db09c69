from support.project import ADD_ONCE
from support.server import calls


def run(project, serve, conftest, how="pytest"):
    project.write("scenarios/add.yaml", ADD_ONCE)
    project.write("conftest.py", conftest)
    return getattr(project, how)(*serve(lambda seen: calls("add", a=11, b=22)).arguments(), "-s")


def test_a_plugin_that_watches_tests_sees_every_phase(project, serve):
    outcome = run(project, serve, "def pytest_runtest_logreport(report): print(f'<{report.when}>')")
    assert all(f"<{phase}>" in outcome.output for phase in ("setup", "call", "teardown"))


def test_a_skip_mark_from_a_conftest_holds(project, serve):
    conftest = "import pytest\ndef pytest_collection_modifyitems(items): items[0].add_marker(pytest.mark.skip)"
    assert "1 skipped" in run(project, serve, conftest).output


def test_pytest_does_not_rewrite_the_package(project, serve):
    conftest = """
    import sys
    def pytest_configure(config):
        config.pluginmanager.rewrite_hook.mark_rewrite("toolconform.judge")
    def pytest_unconfigure():
        print("loaded by", type(sys.modules["toolconform.judge.case"].__loader__).__name__)
    """
    assert "loaded by SourceFileLoader" in run(project, serve, conftest, "spawn").output
