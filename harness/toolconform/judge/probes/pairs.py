"""The probe of features in pairs on a server with a model, whose own choices must never count against the server."""

from functools import partial

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding, finding
from toolconform.judge.controls.easy_calls import leaked_calls
from toolconform.judge.controls.refusals import looks_like_crash, model_limit, quoted, rule_on_failure
from toolconform.judge.controls.significance import compare_arms
from toolconform.judge.masking import shows_cut_call
from toolconform.judge.probes import features
from toolconform.judge.probes.features import Faults, Row, about, is_streamed, named
from toolconform.judge.probes.method import inconclusive, lacked_room, of_server
from toolconform.judge.probes.replies import OPTION_CODES
from toolconform.judge.prompt.delivery import damage_finding
from toolconform.judge.prompt.parts import TOOLS
from toolconform.judge.prompt.sources import source_for
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario
from toolconform.wire.assembly import has_finding
from toolconform.wire.reply import Failure
from toolconform.wire.tokens import has_markers

_MAY_BE_THE_MODELS = (Code.CALL_MISSING, Code.CALL_LEAKED_TO_TEXT, Code.CALL_SWALLOWED, Code.ARGS_INVALID_JSON)
_FEWEST_TOOL_TOKENS = 16  # a prompt that loses its tools is shorter by more than this
_CALL_TOKENS = 28  # enough for a short call
_SPARE_TOKENS = 7
_MOST_UNPROVEN = 3  # after so many losses that were the model's whim, no more are looked into


class _Pairs:
    """Sends the features to one target, and rules on what they need to fail."""

    def __init__(self, log: RequestLog, plain: Round) -> None:
        self._log = log
        self._plain = plain
        self._conversation = plain.conversation
        target, output = log.target, plain.reply.usage.output
        # A local engine at temperature 0 repeats itself. It is also where each token costs the user's time.
        self._is_steady = target.provider.local and target.settings.params.get("temperature") == 0
        if self._is_steady and output and plain.reply.calls and plain.conversation.max_tokens:
            self._conversation = replace(plain.conversation, max_tokens=max(output + _SPARE_TOKENS, _CALL_TOKENS))
        self.unproven = 0 if plain.reply.calls else _MOST_UNPROVEN

    def _ask(self, row: Row, sample: int = 1, *, is_brief: bool = False) -> Play[Round]:
        if not row and sample == 1:
            return self._plain
        conversation = features.with_features(self._conversation, row, self._log.target.dialect)
        stream, label = is_streamed(row), named(row)
        if is_brief and not self._log.known(conversation, stream):
            conversation, label = self._log.with_min_output(conversation), f"{label}, briefly"
        for limit in (conversation.max_tokens, None):  # the second leaves room to think
            conversation = replace(conversation, max_tokens=limit)
            answer = self._log.known(conversation, stream) if sample == 1 else None
            answer = answer or (yield from self._log.sample(label, sample, conversation, stream))
            played = Round(label, 1, stream, conversation, answer)
            if is_brief or not lacked_room(answer.reply):
                break
        return played

    def faults(self, row: Row, sample: int = 1, *, is_brief: bool = False) -> Play[Faults]:
        is_brief = is_brief or any(each.bars_calls and not each.choice for each in row)
        played = yield from self._ask(row, sample, is_brief=is_brief)
        if failure := played.reply.failure:
            found = self._refusal_faults(played, failure)
        else:
            found = yield from self._lost_tools(played)
        if not (failure or found or is_brief):
            found = self._reply_faults(played)
        return {(each.code, each.path): each for each in found}

    def _refusal_faults(self, played: Round, failure: Failure) -> list[Finding]:
        if limit := model_limit(self._log, failure):
            return limit.findings
        if failure.kind in ("rejected", "unsupported"):
            return [finding(Code.REQUEST_REJECTED, "the server refused the request", quoted(failure))]
        if played.answer.exchange.interruption or looks_like_crash(failure):
            return [finding(Code.REQUEST_CRASHES_SERVER, "the server fails", quoted(failure))]
        if failure.kind == "opaque-state":  # it takes only turns that its own model wrote
            return []
        raise NoAnswer(f"no answer to {played.label}. {quoted(failure)}")

    def _lost_tools(self, played: Round) -> Play[list[Finding]]:
        tokens, usual = played.reply.usage.prompt, self._plain.reply.usage.prompt or 0
        is_short = tokens and tokens < usual - _FEWEST_TOOL_TOKENS
        if not is_short or played.forbids_calls or not played.conversation.tools:
            return []
        delivery = yield from (yield from source_for(self._log, played)).check(TOOLS)
        return [damage_finding(TOOLS, delivery)] if delivery.is_damaged else []

    def _reply_faults(self, played: Round) -> list[Finding]:
        reply = played.reply
        certain = of_server(reply.findings)
        if has_finding(reply, Code.LENGTH_MASKED):  # that is for the probe of the token limit
            return []
        # What breaks only some measured readers may be in every stream, and must not hide what a feature does.
        is_damaged = any(each.severity == "error" and not each.breaks for each in certain)
        if is_damaged or played.forbids_calls or self.unproven >= _MOST_UNPROVEN:
            return certain
        is_whole_leak = has_markers(reply.text) and leaked_calls(played)
        is_billed = reply.usage.output and not (reply.reasoning or reply.usage.reasoning)
        is_swallowed = is_billed and has_finding(reply, Code.CALL_SWALLOWED)
        if not (reply.calls or is_whole_leak or is_swallowed):
            is_cut = reply.is_openly_cut and (shows_cut_call(reply) or not reply.text.strip())
            return certain if is_cut else [*certain, finding(Code.CALL_MISSING, "no call comes", reply.text)]
        return certain + [each for each in reply.findings if each.code in _MAY_BE_THE_MODELS]

    def rule(self, row: Row, found: Finding) -> Play[Finding | None]:
        others = [each for each in row if not each.stream]
        if len(others) == 1 and found.code in OPTION_CODES:
            return None  # the probe of that option reports it
        if found.code in _MAY_BE_THE_MODELS and found.blame != "server":
            return (yield from self._rule_on_loss(row, found))
        is_refusal = found.code in features.REFUSALS
        if (found.code, found.path) not in (yield from self.faults(row, 2, is_brief=is_refusal)):
            return None
        if found.code == Code.REQUEST_REJECTED:
            return (yield from features.rule_on_refusal(row, found, partial(self.faults, is_brief=True)))
        played = yield from self._ask(row, 2, is_brief=is_refusal)
        if played.reply.failure:
            found = (yield from rule_on_failure(self._log, played, played.reply.failure)).findings[0]
        return about(row, found)

    def _rule_on_loss(self, row: Row, found: Finding) -> Play[Finding | None]:
        """Blame the server if the loss follows one feature beyond chance, and the model had no reason to differ.

        A model may choose otherwise once its prompt changes. It cannot choose to have a whole call withheld.
        """
        is_withheld = found.code in (Code.CALL_LEAKED_TO_TEXT, Code.CALL_SWALLOWED)
        suspect = next((each for each in row if is_withheld or not each.steers), None)
        rest = tuple(each for each in row if each is not suspect)
        played = yield from self._ask(row)
        counts = {played.reply.usage.prompt, (yield from self._ask(rest)).reply.usage.prompt}
        if suspect is None or (len(counts - {None}) > 1 and not is_withheld):
            self.unproven += suspect is not None
            return None
        code = found.code
        if code == Code.CALL_MISSING and suspect.field == "format":
            code = Code.FORMAT_BLOCKS_TOOLS
        elif code == Code.CALL_MISSING:
            code = Code.CALL_LEAKED_TO_TEXT if leaked_calls(played) else Code.CALL_SWALLOWED
        loss = about(row, finding(code, found.message, *found.evidence, blame="server"))

        def shows(sent: Row, sample: int) -> Play[bool | None]:
            is_shown = (found.code, found.path) in (yield from self.faults(sent, sample))
            answer = (yield from self._ask(sent, sample)).answer
            is_telling = (is_shown or answer.reply.calls) and not self._log.is_copy(answer)
            return is_shown if is_telling else None

        if self._is_steady and code == Code.FORMAT_BLOCKS_TOOLS and (yield from shows(rest, 1)) is False:
            proof = "at temperature 0 the same prompt gets a call without the format"
            return replace(loss, evidence=(*loss.evidence, proof)) if (yield from shows(row, 2)) else None
        rates = yield from compare_arms(partial(shows, row), partial(shows, rest), is_erratic=False)
        if not rates.is_significant:
            self.unproven += 1
            return None
        proof = f"it happened in {rates.suspect} replies with {suspect.name}, and in {rates.reference} without"
        return replace(loss, evidence=(*loss.evidence, proof))


def rule_on_pairs(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    pairs = _Pairs(log, played)
    glance = partial(pairs.faults, is_brief=True)
    findings = yield from features.search(log, played.conversation, pairs.faults, pairs.rule, glance)
    if pairs.unproven >= _MOST_UNPROVEN:
        return inconclusive("the model calls too seldom to show whether a feature loses calls", *findings)
    return Ruling(findings)
