"""Compares two sets of results, scenario by scenario."""

from collections import Counter, defaultdict

from toolconform.core.escaping import one_line, printable
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.stats import mcnemar, percent
from toolconform.report.table import notes_of
from toolconform.report.tally import JUDGED, Scored
from toolconform.results.causes import Cause, causes, describe, losses, mode_of
from toolconform.results.changes import change_since, new_warnings, standing_of
from toolconform.results.model import Attempt, Results, seconds_of

SIGNIFICANCE = 0.05

_BY_THE_SERVER = ("server", "dropped", "both")

Pair = tuple[Scored, Scored]


class Comparison:
    """How the results B of a target differ from the reference results A. Cases are paired by scenario id."""

    def __init__(self, a: Results, b: Results) -> None:
        self.columns = Column(a), Column(b)
        # Where stand-ins or the scripted upstream wrote the replies of both, nothing was sampled.
        self.is_scripted = all(side.target.standin or side.target.upstream for side in (a, b))
        self.judged: list[Pair] = []  # the same version of a scenario, judged on both sides
        self.broke: list[Pair] = []
        self.fixed: list[Pair] = []
        self.changed: list[Pair] = []  # the outcomes differ, and B's is no worse
        self.untested: dict[str, str] = {}  # scenarios that B should have judged and did not, each with the reason
        self.warned: dict[str, set[Cause]] = {}  # the server's new warnings on scenarios that are no worse
        self.left_out: Counter[str] = Counter()
        before, after = ({scored.case.scenario: scored for scored in column.cases} for column in self.columns)
        for scenario in sorted(before.keys() | after.keys()):
            old, new = before.get(scenario), after.get(scenario)
            if reason := _why_left_out(old, new):
                self.left_out[reason] += 1
            elif old and new:
                self.judged.append((old, new))
            if reason := _why_untested(old, new):
                self.untested[scenario] = reason
            elif old and new and old.outcome != "error":
                self._note_change(old, new)
        self.is_replay = a.target.name == b.target.name and all(_is_replayed(*pair) for pair in self.judged)

    def _note_change(self, old: Scored, new: Scored) -> None:
        before = standing_of(old.case)
        has_same_replies = seconds_of(old.case) == seconds_of(new.case)
        # An inconclusive probe, or a reply that could not be written for this server, shows no fault of it.
        shows_nothing = new.outcome == "inconclusive" or (self.is_scripted and new.outcome == "inapplicable")
        match change_since(before, new.case, has_same_replies=has_same_replies).kind:
            case "worse" if not shows_nothing:
                self.broke.append((old, new))
                return
            case "worse" | "untested":
                self.untested[new.case.scenario] = _state(new)
            case "unasked":
                self.untested[new.case.scenario] = f"the mode that fails in A was not asked: {_state(old)}"
            case _ if old.outcome == "pass" and (modes := _modes(old) - _modes(new)):
                self.untested[new.case.scenario] = f"B has no {' or '.join(sorted(modes))} reply"
            case "fixed":
                self.fixed.append((old, new))
            case "changed" | "rejudged":
                self.changed.append((old, new))
        warnings = {cause for cause in causes(new.case, "warning") if cause.blame == "server"}
        if warnings := new_warnings(before, warnings):
            self.warned[new.case.scenario] = warnings

    @property
    def fails_check(self) -> bool:
        """Whether `--check` fails: something broke, or went untested."""
        return bool(self.broke or self.untested or not self.judged)

    def is_proved(self, pair: Pair) -> bool:
        """Return whether a change in this pair is the server's doing, and not a model's luck."""
        old, new = pair
        if losses(new.case) - losses(old.case):
            return True
        losing = old if new.outcome == "pass" else new
        return self.is_scripted or losing.outcome in (*_BY_THE_SERVER, "unsupported") or bool(losses(losing.case))


def decide(comparisons: list[Comparison], missing_targets: int) -> str:
    """Return the line that says whether B can take A's place."""
    decision = _decision(comparisons, missing_targets)
    if fixed := sum(len(found.fixed) for found in comparisons):
        decision += f" It fixes {count(fixed, 'case')}."
    if warned := sum(len(found.warned) for found in comparisons):
        decision += f" Read the new warnings about its server first, on {count(warned, 'case')}."
    return decision


def _decision(comparisons: list[Comparison], missing_targets: int) -> str:
    broke = [found.is_proved(pair) for found in comparisons for pair in found.broke]
    if any(broke):
        return f"Do not switch yet: B's server breaks {count(sum(broke), 'case')}."
    if any(_is_worse(found) for found in comparisons):
        return f"Do not switch yet: B's model does worse, and breaks {count(len(broke), 'case')}."
    gaps = {"case": sum(len(found.untested) for found in comparisons), "target": missing_targets}
    if untested := " and ".join(words.counts(gaps)):
        return f"Cannot tell yet: B leaves {untested} untested."
    if not all(found.judged for found in comparisons):
        return "Cannot tell yet: a pair of targets has no judged case in common."
    if broke:
        return f"Cannot tell yet: {count(len(broke), 'case')} broke, perhaps by chance. Run both with --repeat."
    if any(found.is_replay for found in comparisons):
        return "Cannot tell yet: B rests on the same recordings as A. Nothing is worse, but no server was asked again."
    return "You can switch: none of the cases that were compared is worse in B."


def _why_left_out(old: Scored | None, new: Scored | None) -> str:
    if old is None or new is None:
        return "only in A" if old else "only in B"
    if "error" in (old.outcome, new.outcome):
        return "with an error"
    if _is_copy(old, new):
        return "not run again"
    if old.case.version != new.case.version:
        return "in different versions"
    return "" if old.outcome in JUDGED and new.outcome in JUDGED else "unsupported or inconclusive"


def _why_untested(old: Scored | None, new: Scored | None) -> str:
    if new is None:
        return "only in A" if old and old.outcome in JUDGED else ""
    if new.case.later_error:
        return f"error ({new.case.later_error})"
    if old and old.outcome in JUDGED and _is_copy(old, new):
        return "not run again: this is a copy of A's result"
    return _state(new) if new.outcome == "error" else ""


def _is_copy(old: Scored, new: Scored) -> bool:
    """Return whether B still holds an attempt of A's own live run, which no replay can have given."""
    times = {attempt.live_at for attempt in old.case.attempts if attempt.live_at}
    return any(attempt.live_at in times for attempt in new.case.attempts)


def _is_replayed(old: Scored, new: Scored) -> bool:
    is_live = any(attempt.live_at for attempt in old.case.attempts + new.case.attempts)
    return not is_live and seconds_of(old.case) == seconds_of(new.case)


def _modes(scored: Scored) -> set[str]:
    return {mode_of(attempt) for attempt in scored.case.attempts if attempt.verdict in ("pass", "fail")}


def _attempt_keys(scored: Scored) -> set[tuple[bool, int]]:
    return {(attempt.stream, attempt.repeat) for attempt in scored.case.attempts}


def describe_comparison(found: Comparison) -> list[str]:
    """Return the lines that `toolconform diff` prints for one pair of targets."""
    lines = []
    sections = {
        "Broke": [(new.case.scenario, _state(new)) for _, new in found.broke],
        "Not tested in B": list(found.untested.items()),
        "New warnings": _warnings_by_kind(found),
        "Fixed": [(new.case.scenario, f"was {_state(old)}") for old, new in found.fixed],
        "Changed": [(new.case.scenario, f"was {_state(old)}; now {_state(new)}") for old, new in found.changed],
    }
    for title, items in sections.items():
        if items:
            lines.append(f"{title} ({len(items)})")
            lines += [printable("  " + one_line(f"{subject}: {why}")) for subject, why in items]
            lines.append("")
    a, b = map(_figure, found.columns)
    lines.append(f"Passed: A {a}; B {b}")
    if found.judged:
        lines += _significance(found)
        if not found.is_scripted:
            lines += _agreement(found.judged)
        # A failure may add the other mode by itself, which says nothing of the options.
        passes = [(old, new) for old, new in found.judged if old.outcome == new.outcome == "pass"]
        if unlike := sum(_attempt_keys(old) != _attempt_keys(new) for old, new in passes):
            lines.append(f"Take care: {count(unlike, 'scenario')} ran with another --stream or --repeat on each side.")
    else:
        lines.append("No scenario was judged on both sides.")
    if found.left_out:
        reasons = ", ".join(f"{number} {why}" for why, number in sorted(found.left_out.items()))
        lines.append(f"Left out of the comparison: {reasons}.")
    return lines


def _warnings_by_kind(found: Comparison) -> list[tuple[str, str]]:
    """Return each kind of new warning with its scenarios, since one fault of a server tends to touch many."""
    scenarios = defaultdict(list)
    for scenario, warnings in found.warned.items():
        for kind in {f"{cause.code} at {cause.path}" if cause.path else cause.code for cause in warnings}:
            scenarios[kind].append(scenario)
    return [(kind, some_of(scenarios[kind])) for kind in sorted(scenarios)]


def _figure(column: Column) -> str:
    not_counted = notes_of({"not counted": column.not_counted(column.total)})
    return words.listed(str(column.total.ratio), column.rate(column.total), *not_counted, column.caveat)


def _state(scored: Scored) -> str:
    if scored.case.verdict == "fail":
        return describe(causes(scored.case)) or "failed"
    if scored.case.verdict == "pass" and losses(scored.case):
        return f"a warning of {describe(losses(scored.case))}"
    return f"{scored.outcome} ({scored.case.reason})" if scored.case.reason else scored.outcome


def _flips(found: Comparison, *, proved: bool) -> tuple[int, int]:
    """Return how many cases stopped passing and how many began to, by the server's doing or else by a model's."""
    pairs = [pair for pair in found.judged if found.is_proved(pair) == proved]
    passes = Counter((old.outcome == "pass", new.outcome == "pass") for old, new in pairs)
    return passes[True, False], passes[False, True]


def _is_worse(found: Comparison) -> bool:
    broke, fixed = _flips(found, proved=False)
    return broke > fixed and mcnemar(broke, fixed) < SIGNIFICANCE


def _significance(found: Comparison) -> list[str]:
    """Say what the server changed, and whether the model's share differs by more than noise."""
    lines = []
    broke, fixed = _flips(found, proved=True)
    if broke + fixed:
        lines.append(f"The server's doing, and no chance: {broke} broke, {fixed} fixed.")
    broke, fixed = _flips(found, proved=False)
    if not broke + fixed:
        return lines or ["The same scenarios pass on both sides."]
    p = mcnemar(broke, fixed)
    p_value = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    test = f"{broke} broke, {fixed} fixed; McNemar's exact test, {p_value}"
    if p < SIGNIFICANCE:
        return [*lines, f"B is {'worse' if broke > fixed else 'better'} by more than noise ({test})."]
    return [*lines, f"The {'rest' if lines else 'difference'} could be noise ({test})."]


def _agreement(pairs: list[Pair]) -> list[str]:
    """Return the two figures by which vendors of one model are usually compared. Probes count in neither."""
    sides = [[_answered(pair[side]) for pair in pairs if not pair[0].case.probe] for side in (0, 1)]
    # Only first replies answer the same request: after that, each side has a history of its own.
    called = Counter(
        (bool(old[key].turns[0].calls), bool(new[key].turns[0].calls))
        for old, new in zip(*sides, strict=True)
        for key in old.keys() & new.keys()
    )
    both, only_a, only_b = called[True, True], called[True, False], called[False, True]
    lines = []
    if both + only_a + only_b:
        lines.append(
            f"Agreement on when to call: F1 {2 * both / (2 * both + only_a + only_b):.3f} "
            f"(in {count(called.total(), 'attempt')}: both called {both}, only A {only_a}, only B {only_b})"
        )
    if any(sides[0]):
        shares = [_valid_share([attempt for case in side for attempt in case.values()]) for side in sides]
        lines.append(f"Schema-valid calls: A {shares[0]}; B {shares[1]}")
    return lines


def _answered(scored: Scored) -> dict[tuple[bool, int], Attempt]:
    attempts = scored.case.attempts
    return {(one.stream, one.repeat): one for one in attempts if one.turns and one.verdict in ("pass", "fail")}


def _valid_share(attempts: list[Attempt]) -> str:
    turns = [turn for attempt in attempts for turn in attempt.turns if turn.calls]
    if not turns:
        return "made no call"
    if any(turn.valid_calls is None for turn in turns):
        return "not recorded"
    valid, made = sum(turn.valid_calls or 0 for turn in turns), sum(len(turn.calls) for turn in turns)
    return f"{valid}/{made}, {percent(valid / made)}%"
