"""The pytest plugin. It loads in every pytest run, so it imports nothing more until a target is named."""

import gc
from collections.abc import Generator, Iterator
from functools import partial
from typing import TYPE_CHECKING

import pytest

from toolconform.plugin import options

if TYPE_CHECKING:
    from toolconform.plugin.agent_proxy import AgentProxy
    from toolconform.plugin.fixture import ToolLoop
    from toolconform.plugin.run import Run

FIXTURES = ("tool_loop", "agent_proxy")
RUN = "toolconform-run"

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # most of a run's objects stay, so frequent searches for garbage are wasted
_RESTART = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_prefixed(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, None, None]:
    yield
    taken = early_config.stash[options.TAKEN] = options.add_plain(parser, args)
    # Pytest picks its rootdir before it knows our options, and takes a value that names a file for a test path.
    typed = list(early_config.invocation_params.args)
    if (joined := options.with_paths_joined(typed, taken)) != typed:
        early_config.stash[_RESTART] = joined
        # Options from a conftest that was missed would be refused before the restart.
        unknown = parser.parse_known_and_unknown_args(args)[1]
        args[:] = [word for word in args if word not in unknown]


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    if arguments := config.stash.get(_RESTART, None):
        return pytest.main(arguments, list(config.invocation_params.plugins or ()))
    return None


def pytest_configure(config: pytest.Config) -> None:
    if options.is_active(config):
        config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        from toolconform.plugin.session import start

        start(config, RUN)
    else:
        options.refuse_strays(config)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    taken = [name for name in FIXTURES if name in metafunc.fixturenames]
    if taken and (run := metafunc.config.pluginmanager.get_plugin(RUN)):
        metafunc.parametrize(taken[0], run.sources, ids=[source.target.name for source in run.sources], indirect=True)


@pytest.fixture(name="tool_loop")
def _tool_loop(request: pytest.FixtureRequest) -> "ToolLoop":
    """Run a prompt with real functions as tools, once for each selected target."""
    run = _current_run(request)
    from toolconform.plugin.fixture import ToolLoop

    return ToolLoop(run, request)


@pytest.fixture(name="agent_proxy")
def _agent_proxy(request: pytest.FixtureRequest) -> Iterator["AgentProxy"]:
    """Record, replay and judge the requests of a real agent, once for each selected target."""
    run = _current_run(request)
    from toolconform.plugin.agent_proxy import AgentProxy

    proxy = AgentProxy(run, request)
    with proxy.serving():
        yield proxy


def _current_run(request: pytest.FixtureRequest) -> "Run":
    run: Run | None = request.config.pluginmanager.get_plugin(RUN)
    if run is None:
        pytest.skip("no target: run with --provider and --model, --targets or --replay")
    return run
