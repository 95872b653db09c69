"""Saving and loading `<reports>/results/<target>.json`."""

from collections.abc import Collection
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.formats import jsonfile
from toolconform.formats.files import portable_name, write_atomically
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, MAX_BYTES, CaseResult, Results, TargetInfo

_CURE = "Restore it from git, or delete it and run its target again (`pytest --replay` if it is recorded)."
_AND = " + "


def read_results(path: Path) -> Results:
    results = jsonfile.read(path, Results, FORMAT, _CURE, MAX_BYTES)
    seen: set[str] = set()
    for case in results.cases:
        if case.scenario in seen:
            raise InputError(path, None, f"it holds the scenario '{case.scenario}' twice. {_CURE}")
        seen.add(case.scenario)
    return results


def load_results(reports_dir: Path) -> list[Results]:
    """The results of every target in the folder, by name."""
    found: dict[str, tuple[Path, Results]] = {}
    for path in sorted((reports_dir / "results").glob("[!.]*.json")):
        results = read_results(path)
        name = results.target.name
        if name in found:
            raise InputError(path, None, f"{found[name][0]} also holds the target '{name}'. Delete one of the two.")
        found[name] = path, results
    return [found[name][1] for name in sorted(found)]


def require_results(reports_dir: Path) -> list[Results]:
    if results := load_results(reports_dir):
        return results
    raise InputError(reports_dir, None, "there is no results/*.json here. Name the --reports folder of a run.")


def save_results(
    reports_dir: Path, info: TargetInfo, cases: list[CaseResult], *, existing: Collection[str] | None
) -> None:
    """Replaces the stored cases that ran again, and drops those whose scenario is not in `existing`."""
    if not cases:
        return
    path = reports_dir / "results" / f"{portable_name(info.name)}.json"
    merged = {case.scenario: case for case in cases}
    with locked(reports_dir):
        if path.is_file():
            earlier = read_results(path)
            if would_erase_verdicts(cases, earlier.cases):
                return
            if same_settings(earlier.target, info):
                in_suite = None if existing is None else set(existing)
                for case in earlier.cases:
                    if in_suite is None or case.scenario in in_suite:
                        merged.setdefault(case.scenario, case)
                if len(merged) > len(cases):
                    info = joint_info(earlier.target, info)
        write_atomically(path, _encode(info, [merged[scenario] for scenario in sorted(merged)]))


def same_settings(one: TargetInfo, other: TargetInfo) -> bool:
    """Whether cases of the two belong in one column."""
    return all(getattr(one, name) == getattr(other, name) for name in ("provider", "model", "dialect", "params"))


def joint_info(earlier: TargetInfo, later: TargetInfo) -> TargetInfo:
    """A column whose cases came from two versions of a server names both."""

    def both(one: str, other: str) -> str:
        return _AND.join(sorted({*one.split(_AND), *other.split(_AND)} - {""}))

    return replace(
        later, server=both(earlier.server, later.server), quantisation=both(earlier.quantisation, later.quantisation)
    )


def would_erase_verdicts(new: list[CaseResult], stored: list[CaseResult]) -> bool:
    """A run with nothing but errors is not saved over one that judged something."""
    return all(case.verdict == "error" for case in new) and any(case.verdict != "error" for case in stored)


def _encode(info: TargetInfo, cases: list[CaseResult]) -> bytes:
    body = jsonfile.lines(map(_encode_case, cases), 2)
    return b'{"format":%d,\n "target":%b,\n "cases":[%b\n]}\n' % (FORMAT, jsonfile.encode(info), body)


def _encode_case(case: CaseResult) -> bytes:
    # Attempts get lines of their own: their timings change with every live run, and the verdict's line should not.
    head = {name: getattr(case, name) for name in _HEAD_FIELDS if name in _REQUIRED or getattr(case, name)}
    attempts = jsonfile.lines(map(jsonfile.encode, case.attempts), 4)
    return b'%b,"attempts":[%b]}' % (jsonfile.encode(head)[:-1], attempts)


_HEAD_FIELDS = [name for name in CaseResult.__struct_fields__ if name != "attempts"]
_REQUIRED = CaseResult.__struct_fields__[: -len(CaseResult.__struct_defaults__)]
