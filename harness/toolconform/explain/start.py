"""Makes the first request for each kind of source, and chooses the trial that shows its failure."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from toolconform.explain.explanation import Explanation
from toolconform.explain.investigation import Investigation
from toolconform.explain.keyword_loss import KeywordSearch
from toolconform.explain.rewrites import other_mode
from toolconform.explain.sending import OutOfRequests, Sender
from toolconform.explain.sources import SavedRequest
from toolconform.explain.trials import ControlledTrial, ProbeTrial, ReplyTrial, Variant, conversation_of, play_probe
from toolconform.judge.controls.token_counts import GREETING
from toolconform.judge.requests import NoAnswer, RequestLog
from toolconform.judge.rounds import Round, converse
from toolconform.judge.script import ScenarioScript
from toolconform.scenario.model import Expectation, Scenario
from toolconform.targets.params import settings_for
from toolconform.targets.target import Target, stored_spec
from toolconform.wire.params import merge
from toolconform.wire.request import Inexpressible

_TRIES = 3  # a model that samples does not fail every time


class NoFailure(NamedTuple):
    untested_keywords: tuple[str, ...] = ()  # not shown to reach the model


def variant_for(target: Target, saved: SavedRequest, stream: bool) -> Variant:
    """Return a saved request as it is, but for the model, mode and parameters that the user has named."""
    body = saved.body
    if stream != saved.summary.stream:
        body = other_mode(saved.summary.stream, target.dialect.name).apply(body)
    # Pinned settings leave out the preset's defaults, such as its temperature.
    named = settings_for(replace(target.spec, pinned=stored_spec(target).pinned), target.provider, target.dialect.name)
    with_named, plain = (
        target.dialect.build(GREETING, settings, stream).body
        for settings in (named, replace(named, params={}, body={}))
    )
    overrides = {key: value for key, value in with_named.items() if key == "model" or value != plain.get(key)}
    return Variant(merge(body, overrides), stream)


def explain_request(sender: Sender, variant: Variant) -> Explanation | NoFailure:
    """Explain a request that comes with no expectation: by its replies, or else by what the server drops from it."""
    trial = ReplyTrial(sender, None)
    for passes in range(_TRIES):
        first = trial(variant)
        if first.faults:
            return Investigation(sender, trial, first, None).run(has_passed=passes > 0)
    if not first.answer.reply.calls and (loss := _explain_silent_loss(sender, variant, None)):
        return loss
    search = KeywordSearch(sender, conversation_of(sender, variant.body))
    with suppress(Inexpressible, OutOfRequests, NoAnswer):
        for probe in search.probes_of_suspects():
            if loss := _explain_probe(sender, probe, (False,), is_asked_for=False):
                return loss
    return NoFailure(tuple(search.untested))


def explain_case(sender: Sender, scenario: Scenario, streams: tuple[bool, ...]) -> Explanation | None:
    """Explain the first turn of a scenario that fails, in any of these modes. Return None if it passes."""
    if scenario.probe:
        return _explain_probe(sender, scenario, streams, is_asked_for=True)
    for stream in streams:
        rounds: list[Round] = []
        sender.drive(converse(RequestLog(sender.target), ScenarioScript(scenario), stream, 1, rounds))
        for played in rounds:
            expectation = played.step.expected
            trial = ReplyTrial(sender, expectation)
            first = trial.read(Variant(played.answer.pending.request.body, stream), played.answer)
            if first.faults:
                return Investigation(sender, trial, first, expectation).run()
    if rounds[0].reply.calls:
        return None
    opening = Variant(rounds[0].answer.pending.request.body, rounds[0].stream)
    return _explain_silent_loss(sender, opening, rounds[0].step.expected)


def _explain_silent_loss(sender: Sender, variant: Variant, expectation: Expectation | None) -> Explanation | None:
    """Check a sound reply with no call, since the server may have kept the tools or the prompt from the model."""
    trial = ControlledTrial(sender, expectation)
    with suppress(Inexpressible, OutOfRequests):
        first = trial(variant)
        if not first.answer.reply.failure and any(found.blame == "server" for found in first.faults.values()):
            return Investigation(sender, trial, first, expectation).run()
    return None


def _explain_probe(
    sender: Sender, scenario: Scenario, streams: tuple[bool, ...], *, is_asked_for: bool
) -> Explanation | None:
    for stream in streams:
        first = play_probe(sender, scenario, stream)
        if first.is_inconclusive and is_asked_for:
            raise NoAnswer(f"The probe {scenario.id} is inconclusive here, so there is nothing to explain.")
        if not first.faults:
            continue
        trial = ReplyTrial(sender, None)
        shown_by_reply = trial.read(first.variant, first.answer).faults
        if shown_by_reply.keys() >= first.faults.keys():
            return Investigation(sender, trial, first, None).run()
        return Investigation(sender, ProbeTrial(sender, scenario), first, None).run()
    return None
