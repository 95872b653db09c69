"""Makes the first request for each kind of source, and has the judge rule on it."""

from typing import NamedTuple

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.explain.explanation import LOSSES, Explanation
from toolconform.explain.investigation import Investigation, ruling_on
from toolconform.explain.lost_input import explain_loss, find_cut, find_losses
from toolconform.explain.rewrites import other_mode
from toolconform.explain.sending import Sender
from toolconform.explain.signs import errors_in, signs_of
from toolconform.explain.sources import SavedRequest
from toolconform.judge.case import Plan, play_case
from toolconform.judge.requests import NoAnswer, RequestLog
from toolconform.judge.rounds import Round, converse
from toolconform.judge.scenario_driver import ScenarioDriver
from toolconform.scenario.model import Expectation, Scenario
from toolconform.targets.params import settings_for
from toolconform.targets.target import Target, stored_spec
from toolconform.wire.layout import Body

_TRIES = 3  # a model that samples does not fail every time
# The ruling leaves requests for shrinking and rewrites: a few, and one more for each tool.
_FEWEST_RESERVED = 8
_MOST_RESERVED = 18


class NoFailure(NamedTuple):
    untested: tuple[str, ...] = ()  # the parts that were not shown to reach the model


def _body_for(target: Target, saved: SavedRequest, stream: bool) -> Body:
    """Return a saved request as it is, but for the model, mode and parameters that the user has named."""
    body = saved.body
    if stream != saved.summary.stream:
        body = other_mode(target.dialect, saved.summary.stream).apply(body)
    # Pinned settings leave out the preset's defaults, such as its temperature.
    named = settings_for(replace(target.spec, pinned=stored_spec(target).pinned), target.provider, target.dialect.name)
    if not target.dialect.routes_by_path:
        body = body | {"model": target.model}
    return target.dialect.with_settings(body, named)


def explain_request(sender: Sender, saved: SavedRequest, stream: bool) -> Explanation | NoFailure:
    """Explain a request that comes with no expectation: by its replies, or else by what the server drops from it."""
    body = _body_for(sender.target, saved, stream)
    for passes in range(_TRIES):
        played = sender.play(body, stream)
        if not played.reply.failure and (cut := sender.judge(find_cut, played)):
            return Explanation(played, cut)
        if signs_of(sender, played):
            return _explain_failure(sender, played, None, has_passed=passes > 0)
    losses, untested = sender.judge(find_losses, played)
    return explain_loss(sender, played, losses, None) if losses else NoFailure(tuple(part.name for part in untested))


def explain_case(sender: Sender, scenario: Scenario, streams: tuple[bool, ...]) -> Explanation | NoFailure:
    """Explain the first turn of a scenario that fails, in any of these modes."""
    if scenario.probe:
        return next(filter(None, (_explain_probe(sender, scenario, stream) for stream in streams)), NoFailure())
    for stream in streams:
        rounds: list[Round] = []
        sender.drive(converse(RequestLog(sender.target), ScenarioDriver(scenario), stream, 1, rounds))
        if failed := next((played for played in rounds if signs_of(sender, played)), None):
            return _explain_failure(sender, failed, failed.step.expected)
    # A reply without a call may be right only because the model never saw the tools.
    if losses := [found for found in ruling_on(sender, rounds[0]) if found.code in LOSSES]:
        return explain_loss(sender, rounds[0], losses, rounds[0].step.expected)
    return NoFailure()


def _explain_failure(
    sender: Sender, played: Round, expectation: Expectation | None, *, has_passed: bool = False
) -> Explanation:
    """Rule on the whole request if the model may be at fault, since shrinking takes away what the model goes by."""
    findings: list[Finding] = []
    if not played.reply.failure and errors_in(played)[0].blame != "server":
        with sender.reserve(min(_FEWEST_RESERVED + len(played.conversation.tools), _MOST_RESERVED)):
            findings = ruling_on(sender, played)
    result = Explanation(played, findings, expectation)
    if not (findings and result.is_about_input):
        result = Investigation(sender, result).run(has_passed=has_passed)
    return explain_loss(sender, played, result.findings, expectation) if result.is_about_input else result


def _explain_probe(sender: Sender, scenario: Scenario, stream: bool) -> Explanation | None:
    """Play a probe in one mode. Its warnings count as faults, since a probe exists to report them."""
    first = len(sender.exchanges)
    case = sender.drive(play_case(scenario, sender.target, Plan((stream,))))
    if case.verdict == "error" or len(sender.exchanges) == first:
        raise NoAnswer(case.reason)
    faults = [found for found in case.findings if found.blame == "server" and found.code != Code.PROBE_INCONCLUSIVE]
    if not faults:
        if case.verdict == "unsupported":
            raise NoAnswer(f"The probe {scenario.id} is inconclusive here, so there is nothing to explain.")
        return None
    played = sender.as_round(sender.exchanges[first], sender.exchanges[first].pending.request.body)
    if played.reply.failure or faults[0].code in (found.code for found in errors_in(played)):
        return Investigation(sender, Explanation(played, faults)).run()
    return replace(explain_loss(sender, played, faults, None), probe=scenario.probe)
