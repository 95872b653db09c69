"""Saves and loads `<reports>/results/<target>.json`."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.formats import jsonfile, jsontext
from toolconform.formats.files import portable_name, write_atomically
from toolconform.results.locking import locked
from toolconform.results.model import FORMAT, MAX_BYTES, CaseResult, Results, TargetInfo, was_refused

_CURE = "Restore it from git, or delete it and run its target again (`pytest --replay` if it is recorded)."
_AND = " + "
_SETTINGS = ("provider", "model", "dialect", "standin")

IsGone = Callable[[CaseResult], bool]


def read_results(path: Path) -> Results:
    """Read one results file."""
    results = jsonfile.read(path, Results, FORMAT, _CURE, MAX_BYTES)
    seen: set[str] = set()
    for case in results.cases:
        if case.scenario in seen:
            raise InputError(path, None, f"it holds the scenario '{case.scenario}' twice. {_CURE}")
        seen.add(case.scenario)
    return results


def load_results(reports_dir: Path) -> list[Results]:
    """Return the results of every target in the folder, in order of name."""
    found: dict[str, tuple[Path, Results]] = {}
    for path in sorted((reports_dir / "results").glob("[!.]*.json")):
        results = read_results(path)
        name = results.target.name
        if name in found:
            raise InputError(path, None, f"{found[name][0]} also holds the target '{name}'. Delete one of the two.")
        found[name] = path, results
    return [found[name][1] for name in sorted(found)]


def require_results(reports_dir: Path) -> list[Results]:
    """Return the folder's results, or raise InputError if it has none."""
    if results := load_results(reports_dir):
        return results
    raise InputError(reports_dir, None, "there is no results/*.json here. Name the --reports folder of a run.")


class Saved(NamedTuple):
    """Where `save_results` put a run's cases."""

    target: TargetInfo  # under another name, if the cases went into a column of their own
    kept_verdicts: int  # how many of the cases were errors that left an earlier verdict in place
    unasked: Collection[str] = ()  # the scenarios that keep a fault from a mode that this run did not play


def save_results(
    reports_dir: Path, info: TargetInfo, cases: list[CaseResult], is_gone: IsGone = lambda case: False
) -> Saved:
    """Merge a run's cases into the stored results of their target, and delete the stored ones that are gone.

    No verdict is lost. An error does not replace one, nor does a pass in one mode replace a failure in the other.
    Cases that were run with other settings go into a column of their own, which takes the place of the earlier one
    once it has judged all of that column's scenarios.
    """
    with locked(reports_dir):
        return _save(reports_dir, info, cases, is_gone)


def _save(reports_dir: Path, info: TargetInfo, cases: list[CaseResult], is_gone: IsGone) -> Saved:
    path = _path(reports_dir, info.name)
    earlier = _read_or_empty(path, info, is_gone)
    if same_settings(earlier.target, info):
        return _merge(path, earlier, info, cases)
    apart = replace(info, name=f"{info.name} ({_changed_settings(earlier.target, info)})")
    apart_path = _path(reports_dir, apart.name)
    so_far = _read_or_empty(apart_path, apart, is_gone)
    if _judged(earlier.cases) <= _judged(so_far.cases + cases):
        saved = _merge(path, so_far, info, cases)
        apart_path.unlink(missing_ok=True)
        return saved
    unjudged = _judged(earlier.cases) - _judged(cases)
    if errors := [case for case in cases if case.scenario in unjudged]:
        _merge(path, earlier, earlier.target, errors)
    if not _judged(cases):
        return Saved(info, len(errors))
    return _merge(apart_path, so_far, apart, cases)


def note_unplayed(reports_dir: Path, name: str, scenarios: Collection[str]) -> None:
    """Note beside the stored verdicts of these scenarios that a later run should have played them, and did not."""
    with locked(reports_dir):
        path = _path(reports_dir, name)
        if not path.is_file():
            return
        stored = read_results(path)
        cases = [
            replace(case, later_error="it did not run") if case.scenario in scenarios else case for case in stored.cases
        ]
        write_atomically(path, _encode(stored.target, cases))


def _path(reports_dir: Path, name: str) -> Path:
    return reports_dir / "results" / f"{portable_name(name)}.json"


def _read_or_empty(path: Path, info: TargetInfo, is_gone: IsGone) -> Results:
    if not path.is_file():
        return Results(FORMAT, info, [])
    stored = read_results(path)
    return replace(stored, cases=[case for case in stored.cases if not is_gone(case)])


def _judged(cases: list[CaseResult]) -> set[str]:
    return {case.scenario for case in cases if case.verdict != "error"}


def _merge(path: Path, earlier: Results, info: TargetInfo, cases: list[CaseResult]) -> Saved:
    merged = {case.scenario: case for case in earlier.cases}
    has_verdict = _judged(earlier.cases)
    taken = [case for case in cases if case.verdict != "error" or case.scenario not in has_verdict]
    merged.update({case.scenario: _with_unasked_faults(case, merged.get(case.scenario)) for case in taken})
    kept = has_verdict - _judged(cases)
    for case in cases:
        if case.scenario in kept:
            merged[case.scenario] = replace(merged[case.scenario], later_error=case.reason)
    if has_verdict and not _judged(cases):
        info = replace(earlier.target, name=info.name)
    elif kept:
        info = joint_info(earlier.target, info)
    if merged:
        write_atomically(path, _encode(info, [merged[scenario] for scenario in sorted(merged)]))
    unasked = {case.scenario for case in taken if merged[case.scenario].attempts != case.attempts}
    return Saved(info, len(cases) - len(taken), unasked)


def _with_unasked_faults(case: CaseResult, stored: CaseResult | None) -> CaseResult:
    """Return the case with the stored attempts that failed or were refused in a mode that it did not play."""
    if stored is None or not case.attempts or case.verdict == "error" or stored.probe != case.probe:
        return case
    asked = {attempt.stream for attempt in case.attempts}
    unasked = [attempt for attempt in stored.attempts if attempt.stream not in asked]
    if not any(attempt.verdict == "fail" or was_refused(attempt) for attempt in unasked):
        return case
    carried = [found for attempt in unasked for turn in attempt.turns for found in turn.findings]
    attempts = sorted(case.attempts + unasked, key=lambda attempt: attempt.stream)
    joined = replace(case, attempts=attempts, findings=list(dict.fromkeys(case.findings + carried)))
    if any(attempt.verdict == "fail" for attempt in unasked):
        joined.verdict, joined.reason = "fail", ""
        joined.control_requests = case.control_requests or stored.control_requests
    return joined


def _changed_settings(earlier: TargetInfo, later: TargetInfo) -> str:
    """Return the settings of `later` that differ, as in `max_tokens=1024`."""
    before, after = ({**info.params, **{name: getattr(info, name) for name in _SETTINGS}} for info in (earlier, later))
    changed = sorted(name for name in before | after if before.get(name, ...) != after.get(name, ...))
    return ", ".join(f"{name}={jsontext.dump(after.get(name))}" for name in changed)


def same_settings(one: TargetInfo, other: TargetInfo) -> bool:
    """Return whether cases of the two belong in one column."""
    return all(getattr(one, name) == getattr(other, name) for name in (*_SETTINGS, "params"))


def joint_info(earlier: TargetInfo, later: TargetInfo) -> TargetInfo:
    """Return `later`, naming the server versions of both, for a column whose cases came from both."""

    def both(one: str, other: str) -> str:
        return _AND.join(sorted({*one.split(_AND), *other.split(_AND)} - {""}))

    return replace(
        later, server=both(earlier.server, later.server), quantisation=both(earlier.quantisation, later.quantisation)
    )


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
