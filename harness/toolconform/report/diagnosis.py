"""The end of a run in plain sentences: each server fault once, then what each model is weak at."""

from collections import Counter
from collections.abc import Iterator

from toolconform.core.codes import Blame, Code
from toolconform.core.escaping import one_line, visible_line
from toolconform.core.findings import Finding
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, how_many
from toolconform.report.gateways import unavoidable_losses
from toolconform.report.layout import Style
from toolconform.report.matrix import Matrix
from toolconform.report.tally import Scored

# With more targets than this, the terminal gives an overview and leaves the rest to the page.
FEW_TARGETS = 4

_FAULTS_OF_MANY_TARGETS = 3
_FAULTS_OF_FEW_TARGETS = 6
_FAULTS_OF_ROUTES = 10
_MOST_LOSSES = 3
_MOST_FAULTS = 20
_MOST_WEAKNESSES = 4
_OTHER_CASES_NAMED = 5
_LONGEST_QUOTE = 400
_INDENT = "   "
_NO_FAULT = "No fault was proved on a server."


def diagnose(matrix: Matrix, style: Style) -> list[list[str]]:
    """Return the diagnosis as blocks of lines."""
    if len(matrix.columns) > FEW_TARGETS and style.verbosity <= 0:
        return diagnose_briefly(matrix, style)
    most = _MOST_FAULTS if style.verbosity <= 0 else len(matrix.faults)
    blocks = [list(_fault(number, fault, style)) for number, fault in enumerate(matrix.faults[:most], 1)]
    if len(matrix.faults) > most:
        blocks.append([f"The report has {count(len(matrix.faults) - most, 'more fault')}."])
    heading = style.bold(how_many(matrix.faults) or _NO_FAULT)
    blocks[:1] = [[heading, *blocks[0]]] if blocks else [[heading]]
    return [*blocks, _unavoidable(matrix, style), *(list(_other_failures(column, style)) for column in matrix.columns)]


def diagnose_briefly(matrix: Matrix, style: Style) -> list[list[str]]:
    """Return the worst server faults with their cures and, for a few targets, a line on each one's other failures."""
    if all(column.target.upstream for column in matrix.columns):
        return [_overview(matrix.faults, _FAULTS_OF_ROUTES, style), _unavoidable(matrix, style)]
    if len(matrix.columns) > FEW_TARGETS:
        return [_overview(matrix.faults, _FAULTS_OF_MANY_TARGETS, style)]
    others = [line for column in matrix.columns for line in _other_failures_briefly(column, style)]
    return [_overview(matrix.faults, _FAULTS_OF_FEW_TARGETS, style), others]


def first_step(matrix: Matrix, style: Style) -> list[str]:
    """Return the lines that say what to do first. A server's fault goes first, since it may cause other failures."""
    if matrix.faults and matrix.faults[0].is_serious:
        return list(map(style.bold, style.wrap(f"Do this first, for fault 1: {_cure(matrix.faults[0])}")))
    errors = [
        (scored.case.scenario, found)
        for column in matrix.columns
        for scored in column.cases
        for found in scored.case.findings
        if found.severity == "error"
    ]
    if not errors:
        return []
    [(commonest, _)] = Counter(found.code for _, found in errors).most_common(1)
    scenario, found = next(error for error in errors if error[1].code == commonest)
    return list(map(style.bold, style.wrap(f"Do this first, for {scenario}: {words.cure_of(found)}")))


def _cure(fault: Fault) -> str:
    return words.clipped(fault.cure, _LONGEST_QUOTE)


def _overview(faults: list[Fault], most: int, style: Style) -> list[str]:
    shown = faults[:most]
    more = ". The worst follow, and -v shows the rest." if len(faults) > len(shown) else ""
    lines = [style.bold((how_many(faults) or _NO_FAULT) + more)]
    for number, fault in enumerate(shown, 1):
        lines.append(_headline(number, fault, style))
        column, scored, _ = fault.sightings[0]
        # Only the gateway's makers can cure its faults, so a case to show them is of more use.
        advice = f"See {scored.case.scenario}." if column.target.upstream else f"Cure: {_cure(fault)}"
        lines += style.wrap(f"{fault.extent}. {advice}", _INDENT, _INDENT)
    return lines


def _unavoidable(matrix: Matrix, style: Style) -> list[str]:
    losses = unavoidable_losses(matrix.columns)
    if style.verbosity <= 0 and len(losses) > _MOST_LOSSES:
        losses[_MOST_LOSSES:] = [f"and {len(losses) - _MOST_LOSSES} more, which -v shows"]
    return style.wrap(f"Unavoidable, and no fault: {'; '.join(losses)}.", rest=_INDENT) if losses else []


def _headline(number: int, fault: Fault, style: Style) -> str:
    return style.paint(f"{number}. {_quoted(fault.title)}", "bad" if fault.is_serious else "warn")


def _fault(number: int, fault: Fault, style: Style) -> Iterator[str]:
    column, _, found = fault.sightings[0]
    is_route = bool(column.target.upstream)
    yield _headline(number, fault, style)
    hits = Counter(sighting.column for sighting in fault.sightings)
    extent = "; ".join(f"{words.cases(cases)} on {column.label}" for column, cases in hits.items())
    yield from _labelled("Seen in", f"{fault.extent if is_route else extent} [{fault.key.code}]", style)
    yield _label("Example") + _quoted(fault.example)
    if is_route:
        yield from (_label("Evidence") + _quoted(text) for text in found.evidence[:2])
    elif found.evidence and style.verbosity >= 0 and found.evidence[-1] not in fault.headline:
        yield _label("Evidence") + _quoted(found.evidence[-1])
    if others := list(dict.fromkeys(each.scored.case.scenario for each in fault.sightings))[1:]:
        yield from _labelled("Also", some_of(others, _OTHER_CASES_NAMED), style)
    yield from _labelled("Breaks", fault.breaks, style)
    yield from _labelled("Cure", fault.cure, style)


def _other_failures(column: Column, style: Style) -> Iterator[str]:
    """Yield what the model is weak at, and what is undecided."""
    cases = column.cases
    name = one_line(column.target.name)
    if weak := [scored for scored in cases if scored.outcome in ("model", "both")]:
        yield style.bold(f"The model of {name} failed {words.cases(len(weak))}.")
        yield from _labelled("Weak at", _weaknesses(column, weak), style)
        yield from _commonest(weak, "model", style)
    if undecided := [scored for scored in cases if scored.outcome == "undecided"]:
        yield style.bold(f"{words.cases(len(undecided))} failed on {name} with no proof of whose fault.")
        yield from _commonest(undecided, "undecided", style)


def _other_failures_briefly(column: Column, style: Style) -> list[str]:
    cases = column.cases
    sentences = []
    if weak := [scored for scored in cases if scored.outcome in ("model", "both")]:
        sentences.append(f"The model failed {words.cases(len(weak))}. It is weak at {_weaknesses(column, weak)}")
    if undecided := sum(scored.outcome == "undecided" for scored in cases):
        sentences.append(f"{words.cases(undecided)} failed with no proof of whose fault.")
    return style.wrap(f"{column.target.name}: {' '.join(sentences)}", rest=_INDENT) if sentences else []


def _weaknesses(column: Column, weak: list[Scored]) -> str:
    failed = Counter(scored.case.capability for scored in weak)
    ran = Counter(scored.case.capability for scored in column.cases)
    worst_first = sorted(failed, key=lambda name: (-failed[name] / ran[name], -failed[name], name))
    return some_of([f"{name} ({failed[name]} of {ran[name]} failed)" for name in worst_first], _MOST_WEAKNESSES) + "."


def _commonest(cases: list[Scored], blame: Blame, style: Style) -> Iterator[str]:
    examples: dict[Code, dict[str, Finding]] = {}
    for scored in cases:
        for found in scored.case.findings:
            if found.blame == blame and found.severity == "error":
                examples.setdefault(found.code, {}).setdefault(scored.case.scenario, found)
    if not examples:
        return
    code, findings = max(examples.items(), key=lambda item: len(item[1]))
    scenario, found = next(iter(findings.items()))
    yield from _labelled("Mostly", f"{code.kind.meaning} ({words.cases(len(findings))}) [{code}]", style)
    yield _label("Example") + _quoted(f"{scenario}: {found.message}")
    yield from _labelled("Try", words.cure_of(found), style)


def _label(label: str) -> str:
    return f"{_INDENT}{label + ':':<10}"


def _labelled(label: str, text: str, style: Style) -> list[str]:
    return style.wrap(text, _label(label), " " * len(_label(label)))


def _quoted(text: str) -> str:
    """Return text that may be a model's or a server's. It is never wrapped, so none of it can start a line."""
    return visible_line(words.clipped(text, _LONGEST_QUOTE))
