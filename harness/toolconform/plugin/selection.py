"""Reads from the command line which targets to run, and whether to ask, record or replay them."""

from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from toolconform.core.errors import ToolconformError
from toolconform.plugin.clients import in_clients_dialects
from toolconform.plugin.options import value
from toolconform.plugin.routes import in_every_dialect
from toolconform.targets.picking import picked_targets
from toolconform.targets.target import Target, TargetSpec, parse_param, resolve
from toolconform.traffic.budget import RequestBudget
from toolconform.traffic.folders import as_recorded, recorded_targets
from toolconform.traffic.source import RecordMode

_TARGET_DETAILS = ("base_url", "api_key_env", "standin", "upstream")  # these describe the target of --provider
_MODES: tuple[RecordMode, ...] = ("replay", "rerecord", "record")


def chosen_mode(config: pytest.Config) -> RecordMode:
    """Return where the run's replies come from, and whether they are recorded."""
    modes = [mode for mode in _MODES if value(config, mode)]
    if "replay" in modes and len(modes) > 1:
        raise ToolconformError(f"--replay asks no server, so it cannot go with --{modes[1]}.")
    if value(config, "dry-run") and "replay" in modes:
        raise ToolconformError("--replay asks no server, so --dry-run has nothing to estimate.")
    if value(config, "dry-run") and config.getoption("dist", "no") != "no":
        raise ToolconformError("--dry-run needs no workers. Add -n 0.")
    if value(config, "prune") and not modes:
        raise ToolconformError("--prune needs --replay, --record or --rerecord.")
    return modes[0] if modes else "live"


def chosen_budget(config: pytest.Config) -> RequestBudget:
    """Return the budget that `--max-requests` sets. Each of xdist's workers gets its share."""
    limit = value(config, "max-requests")
    worker = getattr(config, "workerinput", None)
    if limit is not None and worker:
        limit = len(range(int(worker["workerid"].removeprefix("gw")), limit, worker["workercount"]))
    return RequestBudget(limit)


def chosen_targets(config: pytest.Config, mode: RecordMode, cassettes: Path) -> list[Target]:
    """Return the run's targets, with the options that apply to all of them."""
    replay = mode == "replay"
    overrides = {name: value(config, name) for name in ("concurrency", "timeout") if value(config, name) is not None}
    params = dict(map(parse_param, value(config, "param") or ()))
    workers = getattr(config, "workerinput", {}).get("workercount", 1)  # each of xdist's takes its share of a rate
    targets: dict[str, Target] = {}
    for spec in in_clients_dialects(config, _specs(config, replay, cassettes)):
        rate = spec.requests_per_minute and spec.requests_per_minute / workers
        own = replace(spec, params={**spec.params, **params}, requests_per_minute=rate, **overrides)
        target = resolve(own, offline=replay)
        if target.name in targets:
            raise ToolconformError(f"The target {target.name} is named twice.")
        targets[target.name] = target
    chosen = list(targets.values())
    if replay and (value(config, "targets") or (value(config, "provider") and value(config, "model"))):
        chosen = [as_recorded(target, cassettes) for target in chosen]
    if value(config, "generate") and not any(target.spec.standin for target in chosen):
        raise ToolconformError("--generate makes cases for a stand-in, so it needs --standin.")
    return chosen


def _specs(config: pytest.Config, replay: bool, cassettes: Path) -> list[TargetSpec]:
    provider, models, file = value(config, "provider"), value(config, "model") or [], value(config, "targets")
    dialects = list(dict.fromkeys(value(config, "dialect") or ()))
    details: dict[str, Any] = {name: value(config, name.replace("_", "-")) for name in _TARGET_DETAILS}
    named = [
        TargetSpec(provider=provider, model=model, dialect=dialect, **details)
        for model in dict.fromkeys(models)
        for dialect in dialects or [None]
        if provider
    ]
    if named and not file:
        return in_every_dialect(named)
    if not named and (stray := next((name for name in _TARGET_DETAILS if details[name]), None)):
        raise ToolconformError(f"--{stray.replace('_', '-')} needs --provider and --model.")
    if file:
        from toolconform.targets.file import load_targets

        listed, where = in_every_dialect(load_targets(Path(file))), file
    elif replay:
        listed, where = recorded_targets(cassettes), cassettes
        if not listed:
            raise ToolconformError(f"There are no recordings in {cassettes}. Make some with --record.")
    else:
        raise ToolconformError("--provider needs --model.")
    if named:
        return listed + in_every_dialect(named)
    return picked_targets(listed, Path(where), provider, models, dialects)
