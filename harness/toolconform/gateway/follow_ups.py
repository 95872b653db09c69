"""Further requests of a turn, which name the cause of a damaged reply or try what one request cannot."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.core.findings import Finding
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.gateway.asking import Asker, marked
from toolconform.gateway.evidence import contrast, fault
from toolconform.gateway.far_side import counterparts
from toolconform.judge.requests import Play
from toolconform.scenario.examples import example_arguments
from toolconform.serving.contract import ScriptedReply
from toolconform.wire.exact_request import ExactRequest

_OVERLAPPING_STREAMS = 4


def narrowed(
    asker: Asker, script: ScriptedReply, received: ExactRequest, findings: list[Finding]
) -> Play[list[Finding]]:
    """Return the findings of a call that packs many values, each under the name of the value that provokes it."""
    call = script.calls[0]
    values = call.arguments or {}

    def errors_with(keys: list[str]) -> Play[list[Finding]]:
        fewer = replace(script, calls=(replace(call, arguments={key: values[key] for key in keys}),))
        answer = yield from asker.ask(fewer, f"with {len(keys)} values from {keys[0]}" if keys else "with no values")
        return asker.errors(answer, fewer, received)

    def culprits(keys: list[str], errors: list[Finding]) -> Play[list[Finding]]:
        if len(keys) == 1:
            return [replace(found, topic=f"the value of {keys[0]} is damaged in a reply") for found in errors]
        found = []
        for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
            if errors := (yield from errors_with(half)):
                found += yield from culprits(half, errors)
        return found

    if (yield from errors_with([])):
        return findings
    return (yield from culprits(list(values), findings)) or findings


def overlap_faults(asker: Asker, script: ScriptedReply, received: ExactRequest) -> Play[list[Finding]]:
    """Return a finding if a stream that is whole by itself is damaged among others."""
    # The upstream pauses in a stream of this kind, which gives the others time to begin.
    scripts = [replace(script, text=f"№ {place}", chunking="split-character") for place in range(_OVERLAPPING_STREAMS)]
    answers = yield from asker.log.together("overlapping", [marked(asker.conversation, each) for each in scripts])
    for own, answer in zip(scripts, answers, strict=True):
        if errors := asker.errors(answer, own, received):
            if asker.errors((yield from asker.ask(own, "alone")), own, received):
                return []
            return [fault(Code.REPLIES_MIXED, "streams that overlap damage each other", errors[0].message)]
    return []


def disguise_faults(asker: Asker, received: ExactRequest) -> Play[list[Finding]]:
    """Call each custom or namespaced tool that arrived as a plain function, and see that it gets its own form back."""
    findings = []
    arrived = counterparts(asker.conversation.tools, received.conversation.tools)
    for tool in asker.conversation.tools:
        function = arrived.get(tool.name)
        is_special = tool.kind == "custom" or tool.namespace
        if not is_special or function is None or function.kind != "function" or function.namespace:
            continue
        call = Call(function.name, next(example_arguments(function.parameters or {})))
        answer = yield from asker.ask(ScriptedReply(calls=(call,), enforces_rules=False), f"calling {tool.name}")
        wanted = {"type": "custom_tool_call" if tool.kind == "custom" else "function_call", "name": tool.name}
        wanted |= {"namespace": tool.namespace.name} if tool.namespace else {}
        item = as_object(next((each for each in as_objects(answer.reply.echo) if "call_id" in each), None))
        delivered = {key: item[key] for key in wanted if key in item}
        if asker.log.target.dialect.has_namespaces and delivered != wanted:
            topic = f"a call to a {'custom tool' if tool.kind == 'custom' else 'tool in a namespace'} loses its form"
            evidence = contrast(wanted, delivered, ("expected", "delivered"))
            findings.append(fault(Code.CALL_ALTERED, topic, *evidence, path=tool.name))
    return findings
