"""Rules out, before the model is blamed, that the server kept from it what it needed."""

from collections.abc import Callable

from toolconform.core.codes import Blame, Code, Severity
from toolconform.core.conversation import Tool, ToolResult, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import encode
from toolconform.judge.controls.prompt_tokens import UNKNOWN, Delivery, PromptTokenTest, count
from toolconform.judge.controls.stream_mode import ask_twin, needs_twin
from toolconform.judge.expectation import Symptom, is_open, reblame
from toolconform.judge.keywords import STRUCTURE, UNCOUNTABLE, WRAPPERS, KeywordLocation, sites_along
from toolconform.judge.requests import NotRecorded, Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.schemas import violations

# No server is run with a context so small that a shorter request overflows it.
_SHORTEST_TRUNCATED_BYTES = 2500
_FEW_TOOLS = 4
_ABOUT_CHOICE = (Code.CALL_MISSING, Code.TOOL_WRONG)


def dropped(part: str, delivery: Delivery, severity: Severity = "error", path: str = "") -> Finding:
    return finding(
        Code.INPUT_DROPPED, f"{part} never reached the model", delivery.evidence, severity=severity, path=path
    )


def dropped_keyword(tool: Tool, site: KeywordLocation, delivery: Delivery, severity: Severity) -> Finding:
    return dropped(f"{site.keyword} in the schema of {tool.name}", delivery, severity, f"{tool.name}#{site.pointer}")


def weigh_inputs(log: RequestLog, played: Round, symptoms: list[Symptom]) -> Play[list[Symptom]]:
    """With no open symptom, checks only that a reply without a call had tools to choose from."""
    meter = yield from _meter(log, played, symptoms)
    settled = [symptom for symptom in symptoms if not is_open(symptom)]
    suspects = [symptom for symptom in symptoms if is_open(symptom)]
    cleared: list[str] = []
    for part, measure in _parts_needed(meter, played, suspects):
        delivery = yield from measure()
        if delivery.state == "lost":
            if part == "the start":
                cause = finding(Code.CONTEXT_TRUNCATED, "the prompt was cut to fit, with no error", delivery.evidence)
            else:
                cause = dropped(part, delivery)
            # Nothing shows whether a failure hangs on the system prompt.
            blame: Blame = "undecided" if part == "the system prompt" else "server"
            return [*settled, Symptom(cause), *(reblame(symptom, blame, delivery.evidence) for symptom in suspects)]
        cleared += [delivery.evidence] if delivery.evidence else []
    for symptom in suspects:
        settled += yield from _weigh_schema(meter, played, reblame(symptom, symptom.finding.blame, *cleared))
    return settled


def _meter(log: RequestLog, played: Round, symptoms: list[Symptom]) -> Play[PromptTokenTest]:
    """Unstreamed counts serve both modes, unless the stream's own count is the only one or shows a shorter prompt.

    The choice must not depend on which attempts were played, or a replay of one mode would miss its recordings.
    """
    tokens, unstreamed = played.reply.usage.prompt, None
    if played.stream and (played.turn == 1 or needs_twin(played, symptoms)):
        twin = yield from ask_twin(log, played)
        unstreamed = twin.usage.prompt if twin else None
    elif played.stream and not tokens:
        unstreamed = yield from count(log, "unstreamed, for its count", played.conversation)
    if unstreamed and not (tokens and tokens < 0.9 * unstreamed):
        return PromptTokenTest(log, played.conversation, unstreamed, False)
    return PromptTokenTest(log, played.conversation, tokens, played.stream)


def _parts_needed(
    meter: PromptTokenTest, played: Round, suspects: list[Symptom]
) -> list[tuple[str, Callable[[], Play[Delivery]]]]:
    conversation = played.conversation
    names = {tool.name for tool in conversation.tools}
    parts: list[tuple[str, Callable[[], Play[Delivery]]]] = []
    prompts = sum(isinstance(message, UserMessage) for message in conversation.messages)
    if (suspects and prompts > 1) or len(encode(played.answer.pending.request.body)) > _SHORTEST_TRUNCATED_BYTES:
        parts.append(("the start", meter.start))
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    only_text = has_results and all(symptom.finding.code == Code.TEXT_WRONG for symptom in suspects)
    if names and not only_text and not any(call.name in names for call in played.reply.calls):
        parts.append(("the tools", meter.tools))
    wanted = next((each.tool for each in suspects if each.finding.code in _ABOUT_CHOICE and each.tool), None)
    if wanted and len(names) > _FEW_TOOLS:
        parts.append((f"the tool {wanted.name}", lambda: meter.tool(wanted)))
    if suspects and has_results:
        parts.append(("a tool result", meter.tool_results))
    if suspects and conversation.system:
        parts.append(("the system prompt", meter.system))
    return parts


def _weigh_schema(meter: PromptTokenTest, played: Round, symptom: Symptom) -> Play[list[Symptom]]:
    tool = symptom.tool
    if tool and tool.description and symptom.finding.code == Code.TOOL_WRONG:
        delivery = yield from _unless_unrecorded(meter.description(tool))
        if delivery.state == "lost":
            cause = dropped(f"the description of {tool.name}", delivery)
            return [Symptom(cause), reblame(symptom, "undecided", delivery.evidence)]
    if tool is None or tool.parameters is None or symptom.path is None:
        return [symptom]
    for site, blame in _sites_needed(played, symptom, tool):
        measuring = meter.keyword(tool, site)
        delivery = yield from (_unless_unrecorded(measuring) if site.keyword == "description" else measuring)
        if delivery.state == "lost":
            cause = dropped_keyword(tool, site, delivery, "error" if blame == "server" else "warning")
            return [Symptom(cause), reblame(symptom, blame, delivery.evidence)]
        if delivery.evidence:
            symptom = reblame(symptom, symptom.finding.blame, delivery.evidence)
    return [symptom]


def _unless_unrecorded(measuring: Play[Delivery]) -> Play[Delivery]:
    """Nearly every argument has a description. An edited expectation keeps its plain reading without this control."""
    try:
        return (yield from measuring)
    except NotRecorded:
        return UNKNOWN


def _sites_needed(played: Round, symptom: Symptom, tool: Tool) -> list[tuple[KeywordLocation, Blame]]:
    """The keywords that a wrong argument could depend on, each with whose fault it is if that one was lost."""
    schema, path, broken = tool.parameters or {}, symptom.path or (), symptom.keyword
    code = symptom.finding.code
    if not broken and _breaks_format(played, tool, path):
        broken = "format"
    about_its_name = code in (Code.ARG_MISSING, Code.ARG_INVENTED)
    declared = schema.get("properties") or {}
    knew_names = any(call.name == tool.name and declared.keys() & (call.arguments or {}) for call in played.reply.calls)
    needed: list[tuple[KeywordLocation, Blame]] = []
    for site, describes in sites_along(schema, path[:-1] if about_its_name else path):
        if site.keyword == "properties" and not site.location and (knew_names or not about_its_name):
            continue
        if site.keyword in STRUCTURE:
            # An argument's own enum, say, does not explain a break of its own minimum.
            hides_it = about_its_name or not describes or site.keyword in (*WRAPPERS, broken)
            needed.append((site, "server" if hides_it and (broken or code == Code.ARG_INVENTED) else "undecided"))
        elif describes and site.keyword == broken and broken not in ("additionalProperties", *UNCOUNTABLE):
            needed.append((site, "server"))
        elif describes and not broken and not about_its_name and site.keyword in ("description", "default"):
            needed.append((site, "undecided"))
    return needed


def _breaks_format(played: Round, tool: Tool, path: tuple[str | int, ...]) -> bool:
    return any(
        violation.keyword == "format" and violation.path == path
        for call in played.reply.calls
        if call.name == tool.name and call.arguments is not None
        for violation in violations(tool.parameters, call.arguments, formats=True)
    )
