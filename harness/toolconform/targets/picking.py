"""Picks from a list of targets by the options that stand beside it on a command line."""

from collections.abc import Collection
from pathlib import Path

from toolconform.core.errors import ToolconformError
from toolconform.targets.target import TargetSpec, resolve


def picked_targets(
    listed: list[TargetSpec], where: Path, provider: str | None, models: Collection[str], dialects: Collection[str]
) -> list[TargetSpec]:
    """Return the targets that fit each option that was given. Every model and dialect that is named must have one."""
    picked = [
        spec
        for spec in listed
        if provider in (None, spec.provider)
        and (not models or spec.model in models)
        and (not dialects or _dialect_of(spec) in dialects)
    ]
    unmatched = (set(models) - {spec.model for spec in picked}) | (set(dialects) - set(map(_dialect_of, picked)))
    if unmatched or not picked:
        which = f": {', '.join(sorted(unmatched))}" if picked else ""
        raise ToolconformError(f"No target in {where} has that provider, model and dialect{which}.")
    return picked


def _dialect_of(spec: TargetSpec) -> str:
    return resolve(spec, offline=True).dialect.name
