"""Makes the first request for each kind of source, and chooses the trial that shows its failure."""

from contextlib import suppress

from msgspec.structs import replace

from toolconform.explain.investigation import Explanation, Investigation
from toolconform.explain.rewrites import other_mode
from toolconform.explain.sending import OutOfRequests, Sender
from toolconform.explain.sources import SavedRequest
from toolconform.explain.trials import ControlledTrial, ProbeTrial, ReplyTrial, Variant, play_probe
from toolconform.judge.controls.prompt_tokens import GREETING
from toolconform.judge.requests import RequestLog
from toolconform.judge.rounds import Round, converse
from toolconform.judge.script import ScenarioScript
from toolconform.scenario.model import Expectation, Scenario
from toolconform.targets.params import settings_for
from toolconform.targets.target import Target, stored_spec
from toolconform.wire.params import merge
from toolconform.wire.request import Inexpressible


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


def explain_request(sender: Sender, variant: Variant) -> Explanation | None:
    """Explain a request that comes with no expectation. Return None if nothing is wrong with its reply."""
    trial = ReplyTrial(sender, None)
    first = trial(variant)
    if first.faults:
        return Investigation(sender, trial, first, None).run()
    return None if first.answer.reply.calls else _explain_silent_loss(sender, variant, None)


def explain_case(sender: Sender, scenario: Scenario, streams: tuple[bool, ...]) -> Explanation | None:
    """Explain the first turn of a scenario that fails, in any of these modes. Return None if it passes."""
    if scenario.probe:
        return _explain_probe(sender, scenario, streams)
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


def _explain_probe(sender: Sender, scenario: Scenario, streams: tuple[bool, ...]) -> Explanation | None:
    for stream in streams:
        first = play_probe(sender, scenario, stream)
        if not first.faults:
            continue
        trial = ReplyTrial(sender, None)
        shown_by_reply = trial.read(first.variant, first.answer).faults
        if shown_by_reply.keys() >= first.faults.keys():
            return Investigation(sender, trial, first, None).run()
        return Investigation(sender, ProbeTrial(sender, scenario), first, None).run()
    return None
