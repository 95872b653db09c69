"""Reads what `explain` was pointed at: a file that holds a request, or the id of a case."""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from toolconform.audit.exchanges import BEHAVIOUR_HEADERS, Audited
from toolconform.audit.reader import read_log
from toolconform.audit.session import with_session_checks
from toolconform.core.errors import InputError, ToolconformError, did_you_mean
from toolconform.core.findings import is_server_error
from toolconform.core.wording import some_of
from toolconform.formats import jsontext
from toolconform.scenario.discovery import bundled_suite, plain_id, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario
from toolconform.targets.redaction import Redaction
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.layout import MESSAGE_FIELDS, Body
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary, Settings

_POSITIONS_SHOWN = 50


class SavedRequest(NamedTuple):
    body: Body
    dialect: Dialect
    summary: RequestSummary
    headers: dict[str, str]
    secrets: frozenset[str] = frozenset()  # of its whole conversation, later turns included


class CaseId(NamedTuple):
    """The parts of `FILE::SCENARIO[TARGET]`. The file and the target may be empty."""

    file: str
    scenario: str
    target: str

    @classmethod
    def parse(cls, text: str) -> "CaseId":
        file, _, rest = text.rpartition("::") if "[" not in text.partition("::")[0] else ("", "", text)
        scenario, _, target = rest.removesuffix("]").partition("[") if rest.endswith("]") else (rest, "", "")
        return cls(file, scenario, target)


def read_saved_request(path: Path, position: int | None, dialect_name: str | None = None) -> SavedRequest:
    """Return the request in a JSON file, or the chosen exchange of a recording or a log.

    A span or a transcript holds no body as it was sent, so one is written, in `dialect_name` if that is given.
    """
    exchanges = list(with_session_checks(read_log(path)))
    chosen = _chosen_exchange(path, exchanges, position)
    dialect, body = DIALECTS[chosen.dialect or "openai-chat"], chosen.request or {}
    if chosen.read and (not body or chosen.turn_start is not None):
        dialect = DIALECTS.get(dialect_name or "", dialect)
        asked = replace(chosen.read.conversation, messages=chosen.read.conversation.messages[: chosen.turn_start])
        body = dialect.build(asked, Settings(chosen.model), stream=False).body
    resent = {name: value for name, value in chosen.headers.items() if name in BEHAVIOUR_HEADERS}
    summary = dialect.summarize(chosen.path, body)
    summary = replace(summary, model=summary.model or chosen.model)
    # A password may be in this request's text, and known as one only from the call that follows it.
    redaction = Redaction(chosen.keys)
    redaction.learn([body, [each.reply.calls for each in exchanges]])
    return SavedRequest(body, dialect, summary, resent, frozenset(redaction.secrets))


def _chosen_exchange(path: Path, exchanges: list[Audited], position: int | None) -> Audited:
    """Return the exchange at `position`, or else the only one, or the first server error, or the first failure."""
    usable = [each for each in exchanges if each.read or _holds_messages(each.request or {})]
    if not usable:
        reason = next((f": {each.skipped}" for each in exchanges if each.skipped), "")
        raise InputError(path, None, f"it holds no request that can be sent{reason}.")
    last = usable[-1]
    is_one_transcript = last.turn_start is not None and usable[0].read is last.read
    if position is not None:
        chosen = [each for each in usable if each.position == position]
    elif is_one_transcript and last.request and (last.model or not last.status):
        chosen = [replace(last, turn_start=None)]  # a request's body, which is sent whole
    else:
        proved = [each for each in usable if any(map(is_server_error, each.reply.findings))]
        chosen = usable if len(usable) == 1 else proved or [each for each in usable if _has_failed(each.reply)]
    if not chosen:
        positions = some_of([str(each.position) for each in usable], _POSITIONS_SHOWN)
        raise InputError(path, None, f"its exchanges with a model are {positions}. Choose one with --exchange.")
    return chosen[0]


def _holds_messages(body: Body) -> bool:
    return any(isinstance(body.get(key), list | str) for key in MESSAGE_FIELDS)


def _has_failed(reply: Reply) -> bool:
    return bool(reply.failure) or any(found.severity == "error" for found in reply.findings)


def find_scenario(case: CaseId) -> Scenario:
    """Return the case's scenario, from its own file, from the project or from the bundled suite."""
    if case.file.endswith(".py"):
        raise ToolconformError("A Python test cannot be played from here. Record it, and name its cassette.")
    wanted = plain_id(case.scenario)
    if os.path.isfile(case.file):
        files = [Path(case.file)]
    else:
        own = scenario_files(Path()) if wanted == case.scenario else []
        files = [*own, *scenario_files(bundled_suite())]
    known: list[str] = []
    damaged: list[InputError] = []
    for file in files:
        try:
            scenarios = {scenario.id: scenario for scenario in load_file(file)}
        except InputError as error:
            damaged.append(error)
            continue
        if wanted in scenarios:
            return scenarios[wanted]
        known += scenarios
    if damaged:
        raise damaged[0]
    hint = did_you_mean(case.scenario, known)
    raise ToolconformError(f"There is no file or scenario named {jsontext.brief(case.scenario)}.{hint}")
