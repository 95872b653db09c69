"""Reads what `explain` was pointed at: a file that holds a request, or the id of a case."""

import os
from pathlib import Path
from typing import NamedTuple

from toolconform.audit.exchanges import Audited, audit_exchange
from toolconform.audit.recordings import ForeignExchange, NotARecording, headers, read_recording
from toolconform.core.errors import InputError, ToolconformError, did_you_mean
from toolconform.explain.layout import Body, holds_messages
from toolconform.formats import jsontext
from toolconform.formats.files import read_text
from toolconform.scenario.discovery import bundled_suite, scenario_files
from toolconform.scenario.load import load_file
from toolconform.scenario.model import Scenario
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import RequestSummary
from toolconform.wire.request_reading import dialect_of

# Of a recording's headers, only those that change the API's behaviour are sent again. Others may hold keys.
_RESENT_HEADERS = ("anthropic-beta", "anthropic-version", "openai-beta")


class SavedRequest(NamedTuple):
    body: Body
    dialect: Dialect
    summary: RequestSummary
    headers: dict[str, str]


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


def read_saved_request(path: Path, position: int | None) -> SavedRequest:
    """Return the request in a JSON file, or the chosen exchange of a HAR file or cassette."""
    try:
        data = jsontext.parse(read_text(path))
    except ValueError:
        data = None
    if isinstance(data, dict) and holds_messages(data) and (dialect := dialect_of(data)):
        return SavedRequest(data, dialect, dialect.summarize("", data), {})
    try:
        exchanges = read_recording(path, met_in_walk=False)
    except NotARecording:
        problem = "this is neither a request body, with a list of messages, input or contents, nor a HAR or a cassette."
        raise InputError(path, None, problem) from None
    chosen = _chosen_exchange(path, exchanges, position)
    body, dialect = chosen.request or {}, DIALECTS[chosen.dialect]
    resent = {
        name: value for name, value in headers(exchanges[chosen.position].request).items() if name in _RESENT_HEADERS
    }
    return SavedRequest(body, dialect, dialect.summarize(chosen.path, body), resent)


def _chosen_exchange(path: Path, exchanges: list[ForeignExchange], position: int | None) -> Audited:
    """Return the exchange at `position`, or else the only one with a model, or else the first that failed."""
    audited = (audit_exchange(path, index, exchange) for index, exchange in enumerate(exchanges))
    usable = [each for each in audited if each and holds_messages(each.request)]
    if not usable:
        raise InputError(path, None, "it holds no request to a model.")
    failed = [each for each in usable if each.reply.failure or any(f.severity == "error" for f in each.reply.findings)]
    if position is not None:
        chosen = [each for each in usable if each.position == position]
    else:
        chosen = usable if len(usable) == 1 else failed
    if not chosen:
        positions = ", ".join(str(each.position) for each in usable[:50])
        raise InputError(path, None, f"its exchanges with a model are {positions}. Choose one with --exchange.")
    return chosen[0]


def find_scenario(case: CaseId) -> Scenario:
    """Return the case's scenario, from its own file, from the project or from the bundled suite."""
    if case.file.endswith(".py"):
        raise ToolconformError("A Python test cannot be played from here. Record it, and name its cassette.")
    wanted = case.scenario.removeprefix("bundled:")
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
