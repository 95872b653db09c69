"""The end of a run in plain sentences: each server fault once, then what each model is weak at."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from toolconform.core.codes import Blame, Code
from toolconform.core.escaping import visible_line
from toolconform.core.findings import Finding
from toolconform.core.wording import some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import Fault, how_many
from toolconform.report.gateways import unavoidable_losses
from toolconform.report.layout import Style
from toolconform.report.matrix import Matrix
from toolconform.report.tally import Scored

# With more targets than this, the terminal gives an overview and leaves the rest to the page.
FEW_TARGETS = 4

# How many of each are shown without -v.
_FAULTS_IN_FULL = 20
_FAULTS_OF_ROUTES = 10
_FAULTS_OF_FEW_TARGETS = 6
_FAULTS_OF_MANY_TARGETS = 3
_LOSSES = 3
_WEAKNESSES = 4
_OTHER_CASES = 5
_LONGEST_QUOTE = 400
_INDENT = "   "


def diagnose(matrix: Matrix, style: Style, *, in_full: bool) -> list[list[str]]:
    """Return the diagnosis as blocks of lines. Many targets get it in full only with -v."""
    has_few = len(matrix.columns) <= FEW_TARGETS
    in_full = style.is_verbose or (in_full and has_few)
    if in_full:
        most = None if style.is_verbose else _FAULTS_IN_FULL
    elif matrix.servers:
        most = _FAULTS_OF_FEW_TARGETS if has_few else _FAULTS_OF_MANY_TARGETS
    else:
        most = _FAULTS_OF_ROUTES
    shown = matrix.faults[:most]
    more = ". The worst follow, and -v shows the rest." if len(matrix.faults) > len(shown) else ""
    lines = [style.bold(how_many(matrix.faults) + more or "No fault was proved on a server.")]
    for number, fault in enumerate(shown, 1):
        if in_full and number > 1:
            lines.append("")
        lines.append(style.paint(f"{number}. {_quoted(fault.title)}", "bad" if fault.is_serious else "warn"))
        lines += _fault(fault, style) if in_full else _fault_briefly(fault, style)
    blocks = [lines]
    if in_full or not matrix.servers:
        blocks.append(_unavoidable(matrix, style))
    if in_full or has_few:
        blocks += (list(_other_failures(column, style, in_full=in_full)) for column in matrix.columns)
    return blocks


def first_step(matrix: Matrix, style: Style) -> list[str]:
    """Return the lines that say what to do first. A server's fault goes first, since it may cause other failures."""
    if matrix.faults and matrix.faults[0].is_serious:
        return style.heading(f"Do this first, for fault 1: {words.clipped(matrix.faults[0].cure, _LONGEST_QUOTE)}")
    if errors := _commonest_errors(scored for column in matrix.columns for scored in column.cases):
        scenario, found = next(iter(errors.items()))
        return style.heading(f"Do this first, for {scenario}: {words.cure_of(found)}")
    return []


def _unavoidable(matrix: Matrix, style: Style) -> list[str]:
    losses = unavoidable_losses(matrix.columns)
    if not style.is_verbose and len(losses) > _LOSSES:
        losses[_LOSSES:] = [f"and {len(losses) - _LOSSES} more, which -v shows"]
    return style.wrap(f"Unavoidable, and no fault: {'; '.join(losses)}.", rest=_INDENT) if losses else []


def _fault_briefly(fault: Fault, style: Style) -> list[str]:
    column, scored, _ = fault.sightings[0]
    advice = f"Cure: {words.clipped(fault.cure, _LONGEST_QUOTE)}"
    if column.target.upstream:  # only a gateway's makers can cure its faults, so a case to show them is of more use
        advice = f"See {scored.case.scenario}."
    return style.wrap(f"{fault.extent}. {advice}", _INDENT, _INDENT)


def _fault(fault: Fault, style: Style) -> Iterator[str]:
    column, _, found = fault.sightings[0]
    extent, evidence = fault.extent, list(found.evidence[:2])  # on a route, these are its two ends
    if not column.target.upstream:
        hits = Counter(sighting.column for sighting in fault.sightings)
        extent = "; ".join(f"{words.cases(cases)} on {column.label}" for column, cases in hits.items())
        evidence = [text for text in found.evidence[-1:] if style.verbosity >= 0 and text not in fault.headline]
    yield from _labelled("Seen in", f"{extent} [{fault.key.code}]", style)
    yield _label("Example") + _quoted(fault.example)
    yield from (_label("Evidence") + _quoted(text) for text in evidence)
    if others := list(dict.fromkeys(each.scored.case.scenario for each in fault.sightings))[1:]:
        yield from _labelled("Also", some_of(others, _OTHER_CASES), style)
    yield from _labelled("Breaks", fault.breaks, style)
    yield from _labelled("Cure", fault.cure, style)


def _other_failures(column: Column, style: Style, *, in_full: bool) -> Iterator[str]:
    """Yield what the model is weak at, and what is undecided."""
    name = column.target.name
    if weak := [scored for scored in column.cases if scored.outcome in ("model", "both")]:
        failed = Counter(scored.case.capability for scored in weak)
        ran = Counter(scored.case.capability for scored in column.cases)
        worst_first = sorted(failed, key=lambda skill: (-failed[skill] / ran[skill], -failed[skill], skill))
        weaknesses = [f"{skill} ({failed[skill]} of {ran[skill]} failed)" for skill in worst_first]
        yield from style.heading(f"The model of {name} failed {words.cases(len(weak))}.")
        yield from _labelled("Weak at", f"{some_of(weaknesses, _WEAKNESSES)}.", style)
        yield from _mostly(weak, "model", style) if in_full else ()
    if undecided := [scored for scored in column.cases if scored.outcome == "undecided"]:
        yield from style.heading(f"{words.cases(len(undecided))} failed on {name} with no proof of whose fault.")
        yield from _mostly(undecided, "undecided", style) if in_full else ()


def _commonest_errors(cases: Iterable[Scored], blame: Blame | None = None) -> dict[str, Finding]:
    """Return, by scenario, the errors of the code that most cases show."""
    errors: dict[Code, dict[str, Finding]] = defaultdict(dict)
    for scored in cases:
        for found in scored.case.findings:
            if found.severity == "error" and blame in (None, found.blame):
                errors[found.code].setdefault(scored.case.scenario, found)
    return max(errors.values(), key=len, default={})


def _mostly(cases: list[Scored], blame: Blame, style: Style) -> Iterator[str]:
    if errors := _commonest_errors(cases, blame):
        scenario, found = next(iter(errors.items()))
        yield from _labelled("Mostly", f"{found.code.kind.meaning} ({words.cases(len(errors))}) [{found.code}]", style)
        yield _label("Example") + _quoted(f"{scenario}: {found.message}")
        yield from _labelled("Try", words.cure_of(found), style)


def _label(label: str) -> str:
    return f"{_INDENT}{label + ':':<10}"


def _labelled(label: str, text: str, style: Style) -> list[str]:
    return style.wrap(text, _label(label), " " * len(_label(label)))


def _quoted(text: str) -> str:
    """Return text that may be a model's or a server's. It is never wrapped, so none of it can start a line."""
    return visible_line(words.clipped(text, _LONGEST_QUOTE))
