"""The probe of features in pairs on a route, where both ends of each request show what a pair does."""

from collections.abc import Callable

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding
from toolconform.judge.probes import features
from toolconform.judge.probes.features import Faults, Row
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Ruling


def pair_faults(
    log: RequestLog, plain: Conversation, play: Callable[[Conversation, bool], Play[Ruling]]
) -> Play[list[Finding]]:
    """Return the faults that need one feature or more. `play` sends a request along the route, streamed or not."""
    seen: dict[Row, Faults] = {}

    def faults_of(row: Row) -> Play[Faults]:
        if row not in seen:
            ruling = yield from play(features.with_features(plain, row, log.target.dialect), features.is_streamed(row))
            seen[row] = {(found.code, found.path): found for found in ruling.findings if found.blame == "server"}
        return seen[row]

    def rule(row: Row, found: Finding) -> Play[Finding | None]:
        if found.code == Code.REQUEST_REJECTED:
            return (yield from features.rule_on_refusal(row, found, faults_of))
        if len(row) == 1:  # under its own topic, which other cases may share
            return found
        found = features.about(row, found)
        return replace(found, topic=found.message)

    return features.search(log, plain, faults_of, rule, faults_of)
