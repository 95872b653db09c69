"""Joins the results of runs that each took a share of the cases."""

from collections.abc import Sequence
from pathlib import Path

from toolconform.core.errors import InputError
from toolconform.results.causes import causes
from toolconform.results.model import FORMAT, CaseResult, Results, TargetInfo
from toolconform.results.store import joint_info, same_settings

_CURE = "Give each shard a reports folder with no earlier results in it."


def join_shards(shards: Sequence[tuple[Path, list[Results]]], before: list[Results]) -> list[Results]:
    """Return one set of results for each target, or raise InputError if two shards disagree.

    `before` is what was stored before they ran. A shard that began with a copy of it still holds those old cases.
    """
    old = {results.target.name: {case.scenario: case for case in results.cases} for results in before}
    targets: dict[str, tuple[Path, TargetInfo]] = {}
    cases: dict[str, dict[str, tuple[Path, CaseResult]]] = {}
    for folder, shard in shards:
        for results in shard:
            name = results.target.name
            first, info = targets.get(name, (folder, results.target))
            if not same_settings(info, results.target):
                problem = f"'{name}' has another provider, model, dialect or parameters than in {first}."
                raise InputError(folder, None, f"{problem} Give the two targets different labels.")
            targets[name] = first, joint_info(info, results.target)
            joined = cases.setdefault(name, {})
            for case in results.cases:
                source, held = joined.get(case.scenario, (folder, case))
                stale = old.get(name, {}).get(case.scenario)
                if held is not case and case == stale:
                    continue
                if held != stale and _disagree(held, case):
                    problem = f"'{case.scenario}' on '{name}' has another result than in {source}."
                    raise InputError(folder, None, f"{problem} {_CURE}")
                joined[case.scenario] = folder, case
    return [Results(FORMAT, info, [case for _, case in cases[name].values()]) for name, (_, info) in targets.items()]


def _disagree(one: CaseResult, other: CaseResult) -> bool:
    return one is not other and (one.verdict, one.version, causes(one)) != (other.verdict, other.version, causes(other))
