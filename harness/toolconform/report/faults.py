"""Gathers the findings that are blamed on a server into faults, so that each is told once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from toolconform.core.codes import Code
from toolconform.core.findings import EFFECTS, Finding
from toolconform.core.wording import count, some_of
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.tally import Scored
from toolconform.results.model import CaseResult

_KEYWORDS = "schema keywords"
_HAVE_A_WORKAROUND = (Code.ARGS_WRONG_TYPE, Code.ARGS_VALUE_ALTERED)  # their cures help whoever is to blame
# Few cases provoke these, yet each ends every long session.
_SPOIL_A_SESSION = (Code.REQUEST_HANGS_SERVER, Code.CONTEXT_TRUNCATED)
_WORD = re.compile(r"[\w-]+")


class FaultKey(NamedTuple):
    """What makes two findings the same fault."""

    code: Code
    topic: str = ""  # for the codes that cover unrelated faults: what was lost, or what the refusal said


class Sighting(NamedTuple):
    """One case in which a fault showed."""

    column: Column
    scored: Scored
    finding: Finding


class Fault(NamedTuple):
    """One fault of a server, or the same fault of several."""

    key: FaultKey
    sightings: list[Sighting]  # the first is the clearest example
    headline: str  # what is wrong, in a sentence
    extent: str  # how many cases it hit and where, as in `12 cases on Ollama 0.24.0`
    cure: str
    is_serious: bool

    @property
    def title(self) -> str:
        return self.headline if self.is_serious else f"Warning: {self.headline}"

    @property
    def example(self) -> str:
        _, scored, found = self.sightings[0]
        return f"{scored.case.scenario}: {found.message}"

    @property
    def breaks(self) -> str:
        """What the user of an agent would see, unless the code's text is about other losses than this one."""
        found = self.sightings[0].finding
        is_general = found.code in (Code.INPUT_DROPPED, Code.INPUT_ALTERED) and not found.breaks
        return "" if found.topic and is_general else words.plain(found.effect)


def how_many(faults: list[Fault]) -> str:
    """Return the numbers of faults and warnings in words, or nothing if there are none."""
    serious = sum(fault.is_serious for fault in faults)
    return " and ".join(words.counts({"server fault": serious, "server warning": len(faults) - serious}))


def is_serious(found: Finding) -> bool:
    """Return whether the finding costs a case its pass. Other findings are only warnings."""
    return found.severity == "error" or found.code in (Code.REQUEST_REJECTED, Code.INPUT_DROPPED)


def faults_in(case: CaseResult) -> dict[FaultKey, Finding]:
    """Return the server's faults in one case. A wrong answer counts only if no other finding names its cause."""
    blamed = [found for found in case.findings if found.blame == "server"]
    if any(found.code not in EFFECTS and is_serious(found) for found in blamed):
        blamed = [found for found in blamed if found.code not in EFFECTS]
    faults: dict[FaultKey, Finding] = {}
    for found in sorted(blamed, key=lambda found: found.severity != "error"):
        faults.setdefault(FaultKey(found.code, _topic(found, case)), found)
    return faults


def _topic(found: Finding, case: CaseResult) -> str:
    if words.lost_keyword(found):
        return _KEYWORDS
    if found.code in (Code.INPUT_DROPPED, Code.STREAM_BREAKS_CLIENT):
        return generalised(found.message, case)
    if found.code in words.REFUSALS and found.evidence:
        return generalised(found.evidence[0], case)
    return ""


def generalised(text: str, case: CaseResult) -> str:
    """Return a message without the tool names, numbers and ids that differ from case to case."""

    def general(word: re.Match[str]) -> str:
        return "_" if word[0] in case.tools or any(map(str.isdigit, word[0])) else word[0]

    return _WORD.sub(general, text)


def find_faults(columns: Sequence[Column]) -> list[Fault]:
    """Return every server fault of the columns. The gravest come first, then those that cost most cases."""
    sightings = defaultdict(list)
    for column in columns:
        for scored in filter(lambda scored: scored.case.findings, column.cases):
            for key, found in faults_in(scored.case).items():
                # The headline lists the keywords, so one server must not be charged with another's.
                if key.topic == _KEYWORDS:
                    key = FaultKey(key.code, f"{_KEYWORDS} on {column.server}")
                sightings[key].append(Sighting(column, scored, found))
    faults = [fault for key, seen in sightings.items() for fault in _told_apart(key, sorted(seen, key=clarity))]
    return sorted(faults, key=_gravity)


def _told_apart(key: FaultKey, seen: list[Sighting]) -> list[Fault]:
    """Split a loss by its probes, since each sends the lost part in its own way. Those that agree stay together."""
    by_probe = defaultdict(list)
    for sighting in seen:
        case = sighting.scored.case
        by_probe[case.scenario if case.probe else "scenarios"].append(sighting)
    by_servers = defaultdict(list)
    for probe, own in by_probe.items():
        by_servers[frozenset(each.column.server for each in own)].append(probe)
    if key.code != Code.INPUT_DROPPED or len(by_servers) == 1:
        return [_fault(key, seen)]
    faults = []
    for probes in by_servers.values():
        own = [each for probe in probes for each in by_probe[probe]]
        where = f", in {some_of(sorted(probes), 3)}"
        faults.append(_fault(FaultKey(key.code, f"{key.topic} in {min(probes)}"), own, where))
    return faults


def _fault(key: FaultKey, seen: list[Sighting], where: str = "") -> Fault:
    found = seen[0].finding
    if words.lost_keyword(found):
        losses = (each for one in seen for each in one.scored.case.findings if each.blame == "server")
        keywords = dict.fromkeys(map(words.lost_keyword, losses))
        headline = f"Parts of tool schemas never reach the model: {words.listed(*keywords)}"
    elif key.code in words.REFUSALS and found.evidence:
        headline = f"A valid request is refused with {words.clipped(found.evidence[0])}"
    else:
        headline = found.message + where if key.topic else key.code.kind.meaning
    return Fault(key, seen, words.sentence(headline), _extent(seen), words.plain(_cure(*seen[0])), is_serious(found))


def _extent(seen: list[Sighting]) -> str:
    parts = []
    for noun, is_standin in (("case", False), ("stand-in case", True)):
        if targets := [one.column.target for one in seen if bool(one.column.target.standin) == is_standin]:
            servers = list(
                dict.fromkeys(target.server or (target.provider if is_standin else target.name) for target in targets)
            )
            parts.append(f"{count(len(targets), noun)} on {some_of(servers, 5)}")
    return "; ".join(parts)


def _cure(column: Column, scored: Scored, found: Finding) -> str:
    """Return what to do about a fault. A code's own cure is passed over where it is meant for a weak model."""
    if found.cure:
        return found.cure
    if found.code == Code.INPUT_DROPPED and not words.lost_keyword(found):
        return "Update the server, try another of its APIs, or serve the model with its maker's chat template."
    could_be_the_model = found.code.kind.blame != "server" and found.code not in _HAVE_A_WORKAROUND
    if found.code not in EFFECTS and not (column.target.standin and could_be_the_model):
        return found.code.kind.cure
    if scored.modes_differ:
        return "Stream the reply." if scored.streamed else "Do not stream, or update the server."
    return "Update the server, or send the case's curl line to its makers."


def clarity(sighting: Sighting) -> tuple[bool, bool, int]:
    """Order examples: an error before a warning, and a case with little else wrong before others."""
    found = sighting.finding
    return not is_serious(found), found.severity != "error", len(sighting.scored.case.findings)


def _gravity(fault: Fault) -> tuple[bool, int, int, FaultKey]:
    # A scenario counts once on each server, however many families and dialects repeat it there.
    lost = {(column.server, scored.case.scenario) for column, scored, found in fault.sightings if is_serious(found)}
    is_grave = fault.is_serious and fault.key.code in _SPOIL_A_SESSION
    return not is_grave, -len(lost), -len(fault.sightings), fault.key
