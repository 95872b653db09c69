"""Two sets of results, scenario by scenario."""

from collections import Counter

from msgspec import Struct

from toolconform.core.escaping import one_line
from toolconform.core.wording import count
from toolconform.report.stats import mcnemar, percent
from toolconform.report.tally import JUDGED, Ratio, Scored, score
from toolconform.results.causes import causes, describe
from toolconform.results.model import Attempt, Results

SIGNIFICANCE = 0.05

Pair = tuple[Scored, Scored]


class Comparison(Struct):
    judged: list[Pair]  # the same version of a scenario, judged on both sides
    broke: list[Pair]
    fixed: list[Pair]
    changed: list[Pair]  # neither side passes, and the reasons differ
    left_out: Counter[str]


def compare(a: Results, b: Results) -> Comparison:
    before, after = ({case.scenario: score(case) for case in results.cases} for results in (a, b))
    found = Comparison([], [], [], [], Counter())
    for scenario in sorted(before.keys() | after.keys()):
        if scenario not in before or scenario not in after:
            found.left_out["only in A" if scenario in before else "only in B"] += 1
            continue
        old, new = pair = before[scenario], after[scenario]
        if old.case.version != new.case.version:
            found.left_out["in different versions"] += 1
        elif "error" in (old.outcome, new.outcome):
            found.left_out["with an error"] += 1
        else:
            if old.outcome in JUDGED and new.outcome in JUDGED:
                found.judged.append(pair)
            else:
                found.left_out["unsupported or inconclusive"] += 1
            if old.outcome == new.outcome and causes(old.case) == causes(new.case):
                continue
            if old.outcome == "pass":
                found.broke.append(pair)
            else:
                (found.fixed if new.outcome == "pass" else found.changed).append(pair)
    return found


def _attempt_keys(scored: Scored) -> set[tuple[bool, int]]:
    return {(attempt.stream, attempt.repeat) for attempt in scored.case.attempts}


def describe_comparison(found: Comparison) -> list[str]:
    lines = []
    sections = [
        ("Broke", [(new, _state(new)) for _, new in found.broke]),
        ("Fixed", [(new, f"was {_state(old)}") for old, new in found.fixed]),
        ("Changed", [(new, f"was {_state(old)}; now {_state(new)}") for old, new in found.changed]),
    ]
    for title, items in sections:
        if items:
            lines += [
                f"{title} ({len(items)})",
                *(f"  {one_line(f'{one.case.scenario}: {why}')}" for one, why in items),
                "",
            ]
    if found.judged:
        lines += [*_rates(found.judged), *_agreement(found.judged)]
        if unlike := sum(_attempt_keys(old) != _attempt_keys(new) for old, new in found.judged):
            lines.append(f"Take care: {count(unlike, 'scenario')} ran with another --stream or --repeat on each side.")
    else:
        lines.append("No scenario was judged on both sides.")
    if found.left_out:
        lines.append(
            f"Left out of the figures: {', '.join(f'{n} {why}' for why, n in sorted(found.left_out.items()))}."
        )
    return lines


def _state(scored: Scored) -> str:
    if scored.case.verdict == "fail":
        return describe(causes(scored.case)) or "failed"
    if scored.outcome == "dropped":
        return "input-dropped (warning)"
    return f"{scored.outcome} ({scored.case.reason})" if scored.case.reason else scored.outcome


def _rates(pairs: list[Pair]) -> list[str]:
    passes = Counter((old.outcome == "pass", new.outcome == "pass") for old, new in pairs)
    broke, fixed, both = passes[True, False], passes[False, True], passes[True, True]
    a, b = Ratio(both + broke, len(pairs)), Ratio(both + fixed, len(pairs))
    p = mcnemar(broke, fixed)
    test = f"{broke} broke, {fixed} fixed; McNemar's exact test, {'p < 0.001' if p < 0.001 else f'p = {p:.3f}'}"
    if not broke + fixed:
        verdict = "The same scenarios pass on both sides."
    elif p < SIGNIFICANCE:
        verdict = f"B is {'worse' if broke > fixed else 'better'} by more than noise ({test})."
    else:
        verdict = f"The difference could be noise ({test})."
    return [f"Passed: A {a}, {a.rate()}; B {b}, {b.rate()}", verdict]


def _agreement(pairs: list[Pair]) -> list[str]:
    """The two figures by which vendors of one model are usually compared. Probes say nothing about either."""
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
