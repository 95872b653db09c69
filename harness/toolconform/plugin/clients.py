"""Makes `-m codex` and the like test what that client sends, in a dialect that it speaks."""

import re
from collections.abc import Iterable

import pytest

from toolconform.core.escaping import one_line
from toolconform.plugin import options
from toolconform.plugin.inventory import is_bundled
from toolconform.report.clients import client_status
from toolconform.results.model import CaseResult
from toolconform.scenario.clients import CLIENTS, Client
from toolconform.scenario.discovery import default_suite, plain_id
from toolconform.targets.spec import in_dialect
from toolconform.targets.target import Target, TargetSpec, resolve

_NEGATED = re.compile(r"\bnot\s*(?:\([^)]*\)|\s[\w.-]+)")


def selected_words(config: pytest.Config) -> set[str]:
    """Return the markers that `-m` asks for, as against those that it rules out."""
    return set(re.findall(r"[\w.-]+", _NEGATED.sub("", config.getoption("markexpr") or ""))) - {"and", "or", "not"}


def selected_clients(config: pytest.Config) -> list[Client]:
    """Return the clients whose markers `-m` asks for."""
    words = selected_words(config)
    return [client for client in CLIENTS if client.marker in words]


def in_clients_dialects(config: pytest.Config, specs: list[TargetSpec]) -> list[TargetSpec]:
    """Return the targets, with each that names no dialect moved to one that the selected clients speak.

    Its provider's default stays too if a client speaks that, or if `-m` also asks for something else.
    """
    clients = selected_clients(config)
    if not clients or not _runs_bundled_suite(config):
        return specs
    asks_for_more = len(selected_words(config)) > len(clients) and " or " in config.getoption("markexpr")
    chosen = [spec for spec in specs if spec.dialect]
    for spec in (spec for spec in specs if not spec.dialect):
        provider = resolve(spec, offline=True).provider
        dialects = [provider.dialect] if asks_for_more else []
        for client in clients:
            spoken = (name for name in (provider.dialect, *client.probes) if name in client.probes)
            dialects += [name for name in spoken if name in provider.paths][:1]
        for dialect in dict.fromkeys(dialects) or [provider.dialect]:
            moved = spec if dialect == provider.dialect else in_dialect(spec, dialect)
            if name_of(moved) not in map(name_of, chosen) or moved is spec:
                chosen.append(moved)
    return chosen


def name_of(spec: TargetSpec) -> str:
    return resolve(spec, offline=True).name


def _runs_bundled_suite(config: pytest.Config) -> bool:
    """Return False where a client's marker can only be a tag of the project's own scenarios."""
    home = config.invocation_params.dir
    paths = config.args if config.args_source == pytest.Config.ArgsSource.ARGS else [default_suite()]
    return options.value(config, "bundled") or any(is_bundled(home / path) for path in paths)


def why_client_may_fail(config: pytest.Config, target: Target, case: CaseResult) -> str:
    """Return a message unless the probe confirms what a client that `-m` names always sends.

    A refusal stops a client however honest it is, and a probe with no answer confirms nothing.
    """
    for client in selected_clients(config):
        status = client_status(client, target.dialect.name, [case], target.model)
        if status is None:
            continue
        if status.state == "breaks":
            problem = status.problems[0]
            return one_line(f"{client.name} cannot work on {target.name} ({problem.headline}). {problem.symptom}")
        if plain_id(case.scenario) in status.in_doubt:
            why = case.reason or "it was not asked in the client's stream mode"
            return one_line(f"{client.name} is not confirmed on {target.name}: {why}. --update-baseline accepts this.")
    return ""


def uncollected_probes(config: pytest.Config, target: Target, collected: Iterable[str]) -> dict[Client, list[str]]:
    """Return, for each client that `-m` names and the target could serve, those of its probes that the run lacks."""
    ids = set(map(plain_id, collected))
    lacking = {}
    for client in selected_clients(config):
        probes = client.probes.get(target.dialect.name)
        if probes is None:
            continue
        is_due = not ids.isdisjoint(probes.always) or (_runs_bundled_suite(config) and not target.tags)
        if is_due and (names := [name for name in probes.always if name not in ids]):
            lacking[client] = names
    return lacking


def check_clients_tested(config: pytest.Config, targets: list[Target], items: list[pytest.Item]) -> None:
    """Raise a usage error if `-m` names a client for which nothing was collected, or one that is not known."""
    words = selected_words(config)
    is_mistyped = words and items and _runs_bundled_suite(config) and not selected_clients(config)
    if is_mistyped and not any(marker.name in words for item in items for marker in item.iter_markers()):
        raise pytest.UsageError(
            f"No case has the marker {' or '.join(sorted(words))}. "
            f"The known clients are {', '.join(client.marker for client in CLIENTS)}. "
            "To check another agent, run it through `toolconform watch`."
        )
    for client in selected_clients(config):
        if any(item.get_closest_marker(client.marker) for item in items):
            continue
        dialects = " or ".join(client.probes)
        if not _runs_bundled_suite(config):
            hint = "Its probes are in the bundled suite: add --bundled."
        elif any(target.dialect.name in client.probes for target in targets):
            hint = "The targets have no recording of its probes, or their tags leave those out."
        elif any(client.probes.keys() & target.provider.paths for target in targets):
            hint = f"It speaks {dialects}, and no target does. Use --dialect {client.dialect}."
        else:
            hint = f"It speaks {dialects}, which the provider does not offer, so it works only through a gateway."
        raise pytest.UsageError(f"Nothing was tested for {client.name}. {hint}")
