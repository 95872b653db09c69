"""Further requests of a turn, which name the cause of a damaged reply or try what one request cannot."""

from collections.abc import Callable

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation
from toolconform.core.findings import Finding
from toolconform.formats.jsonvalues import as_objects
from toolconform.gateway.asking import Asker, marked
from toolconform.gateway.delivered import reply_faults
from toolconform.gateway.evidence import contrast, fault
from toolconform.gateway.far_side import FarSide
from toolconform.judge.probes import features
from toolconform.judge.requests import ParsedExchange, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.examples import example_arguments
from toolconform.serving.contract import ScriptedReply

_OVERLAPPING_STREAMS = 4


def _errors(answer: ParsedExchange, script: ScriptedReply, far_side: FarSide) -> list[Finding]:
    """Return the errors in the reply to a further request. One that never reached the upstream shows none."""
    findings = reply_faults(answer, script, far_side) if answer.exchange.arrivals else []
    return [found for found in findings if found.severity == "error"]


def narrowed(asker: Asker, script: ScriptedReply, far_side: FarSide, findings: list[Finding]) -> Play[list[Finding]]:
    """Return the findings of a call that packs many values, each under the name of the value that provokes it."""
    call = script.calls[0]
    values = call.arguments or {}

    def errors_with(keys: list[str]) -> Play[list[Finding]]:
        fewer = replace(script, calls=(replace(call, arguments={key: values[key] for key in keys}),))
        answer = yield from asker.ask(fewer, f"with {len(keys)} values from {keys[0]}" if keys else "with no values")
        return _errors(answer, fewer, far_side)

    def culprits(keys: list[str], errors: list[Finding]) -> Play[list[Finding]]:
        if len(keys) == 1:
            return [
                replace(found, topic=f"a reply is damaged when an argument holds the test value {keys[0]}")
                for found in errors
            ]
        found = []
        for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
            if errors := (yield from errors_with(half)):
                found += yield from culprits(half, errors)
        return found

    if (yield from errors_with([])):
        return findings
    return (yield from culprits(list(values), findings)) or findings


def overlap_faults(asker: Asker, script: ScriptedReply, far_side: FarSide) -> Play[list[Finding]]:
    """Return a finding if a stream that is whole by itself is damaged among others."""
    # The upstream pauses in a stream of this kind, which gives the others time to begin.
    scripts = [replace(script, text=f"№ {place}", chunking="split-character") for place in range(_OVERLAPPING_STREAMS)]
    answers = yield from asker.log.together("overlapping", [marked(asker.conversation, each) for each in scripts])
    for own, answer in zip(scripts, answers, strict=True):
        if errors := _errors(answer, own, far_side):
            if _errors((yield from asker.ask(own, "alone")), own, far_side):
                return []
            return [fault(Code.REPLIES_MIXED, "streams that overlap damage each other", errors[0].message)]
    return []


def disguise_faults(asker: Asker, far_side: FarSide) -> Play[list[Finding]]:
    """Call each custom or namespaced tool that arrived as a plain function, and see that it gets its own form back."""
    findings = []
    for tool in asker.conversation.tools:
        function = far_side.tools.get(tool.name)
        is_special = tool.kind == "custom" or tool.namespace
        if not is_special or function is None or function.kind != "function" or function.namespace:
            continue
        call = Call(function.name, next(example_arguments(function.parameters or {})))
        answer = yield from asker.ask(ScriptedReply(calls=(call,), enforces_rules=False), f"calling {tool.name}")
        wanted = {"type": "custom_tool_call" if tool.kind == "custom" else "function_call", "name": tool.name}
        wanted |= {"namespace": tool.namespace.name} if tool.namespace else {}
        item = next((each for each in as_objects(answer.reply.echo) if "call_id" in each), {})
        delivered = {key: item[key] for key in wanted if key in item}
        if far_side.client.has_namespaces and delivered != wanted:
            topic = f"a call to a {'custom tool' if tool.kind == 'custom' else 'tool in a namespace'} loses its form"
            evidence = contrast(wanted, delivered, names=("expected", "delivered"))
            findings.append(fault(Code.CALL_ALTERED, topic, *evidence, path=tool.name))
    return findings


def pair_faults(
    log: RequestLog, plain: Conversation, play: Callable[[Conversation, bool], Play[tuple[Round, Ruling]]]
) -> Play[list[tuple[Round, Finding]]]:
    """Return the faults that need one feature or more, each with the round that shows it.

    `play` sends a request along the route, streamed or not.
    """
    seen: dict[features.Row, features.Faults] = {}
    rounds: dict[features.Row, Round] = {}
    causes: dict[features.Key, features.Row] = {}

    def faults_of(row: features.Row) -> Play[features.Faults]:
        if row not in seen:
            variant = features.with_features(plain, row, log.target.dialect)
            rounds[row], ruling = yield from play(variant, features.is_streamed(row))
            seen[row] = {(found.code, found.path): found for found in ruling.findings if found.blame == "server"}
        return seen[row]

    def rule(row: features.Row, found: Finding) -> Play[Finding | None]:
        if found.code == Code.REQUEST_REJECTED:
            found = yield from features.rule_on_refusal(row, found, faults_of)
        elif len(row) > 1:  # one feature's fault stays under its own topic, which other cases may share
            found = features.about(row, found)
            found = replace(found, topic=found.message)
        causes.setdefault((found.code, found.path), row)
        return found

    findings = yield from features.search(log, plain, faults_of, rule, faults_of)
    return [(rounds[causes[found.code, found.path]], found) for found in findings]
