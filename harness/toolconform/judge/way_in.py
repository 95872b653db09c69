"""Observes the way in for one symptom: did every part of the request whose loss could explain it reach the model?"""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Tool, ToolResult, UserMessage
from toolconform.core.wording import some_of
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import encode, scalars
from toolconform.judge.controls.result_end import check_result_end, observe_result_order
from toolconform.judge.controls.stream_mode import STREAM_CURE, right_twin
from toolconform.judge.controls.tool_naming import model_sees_tools
from toolconform.judge.expectation import Symptom
from toolconform.judge.keywords import (
    STRUCTURE,
    WRAPPERS,
    KeywordUse,
    keyword_uses,
    property_at,
    tag_uses,
    uses_along,
)
from toolconform.judge.observation import INTACT, Observation, broken, intact, observe, unknown
from toolconform.judge.prompt import parts
from toolconform.judge.prompt.counts import ERRATIC, NO_COUNT
from toolconform.judge.prompt.delivery import Delivery, Source, damage_finding
from toolconform.judge.prompt.parts import TOOLS, Part
from toolconform.judge.prompt.reading import letters
from toolconform.judge.prompt.sources import Rendered, check_context, source_for, with_answer
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round
from toolconform.scenario.schemas import violations
from toolconform.scenario.subschemas import BRANCHES, Path

_SHORTEST_TRUNCATED_BYTES = 2500  # no server is run with a context so small that a shorter request overflows it
_FEW_TOOLS = 4
_SHORT_DESCRIPTION = 200  # characters; the limits that servers are known to set start well above it
_MOST_GUESSED = 2
_MOST_EVIDENCE = 3  # parts that arrived, of which evidence tells
_ABOUT_CHOICE = (Code.CALL_MISSING, Code.TOOL_WRONG)
_ABOUT_NAME = (Code.ARG_MISSING, Code.ARG_INVENTED)
_ABOUT_VALUES = (Code.TEXT_WRONG, Code.ARG_WRONG_VALUE, Code.ARGS_VALUE_ALTERED)
_ABOUT_ORDER = ("pairing", "order")
_MALFORMED = (Code.GENERATION_REJECTED, Code.ARGS_INVALID_JSON, Code.CALL_LEAKED_TO_TEXT)
_END_OF_RESULT = Part(kind="text", name="the end of the last tool result", path="tool-result")
_COPIED_VALUE = Part(kind="text", name="a value in the request", path="value")
_TYPE = Part(kind="keyword", name="a parameter's type", path="type", value="type")
_REWRITING_CURE = "Look for a filter, an escaping template or a wrong text encoding between your client and the model."


class _Suspect(Struct, frozen=True, kw_only=True):
    """A part whose loss could explain a symptom."""

    part: Part
    explains: bool  # its loss would surely explain it, and not only perhaps


def observe_way_in(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[Observation]:
    """Check each suspect part. With no symptom, check that a first reply without a call was shown the tools at all."""
    is_abstention = played.turn == 1 and not (played.reply.calls or played.step.symptoms or played.forbids_calls)
    if symptom is None and not is_abstention:
        return INTACT
    suspects = list(_whole_request_suspects(played, symptom))
    if not suspects and symptom is None:
        return INTACT
    source = yield from source_for(log, played)
    if symptom:
        suspects += _message_suspects(played, symptom, source)
        suspects += _tool_suspects(played, symptom, source)
    seen: list[Observation] = []
    damaged: list[Part] = []
    for suspect in suspects:
        if any(parts.is_inside(suspect.part, outer) for outer in damaged):
            continue
        observation = yield from observe(_check(log, played, source, suspect))
        if observation.state == "broken":
            (cause,) = observation.causes
            # Several lost messages are one fault, and the one that explains the symptom stands for it.
            others = (each for one in seen for each in one.causes if each.path != cause.path)
            unstreamed = yield from observe(_check_unstreamed(log, played, symptom, suspect))
            cure = STREAM_CURE if unstreamed.state == "intact" else ""
            return replace(observation, causes=(*others, cause), cure=cure)
        damaged += [suspect.part] if observation.causes else []
        seen.append(observation)
    ends_in_result = isinstance(played.conversation.messages[-1], ToolResult)
    may_be_cut = symptom and symptom.finding.code in _ABOUT_VALUES and ends_in_result and not source.is_free
    if may_be_cut and (cut := (yield from check_result_end(log, played))):
        return broken(cut, causes=(damage_finding(_END_OF_RESULT, Delivery("lost", cut)),))
    if symptom and isinstance(source, Rendered) and (copied := _copied_from_prompt(symptom, source)):
        return copied
    if symptom and isinstance(source, Rendered) and (retyped := _retyped_in_prompt(symptom, source)):
        if retyped.state == "broken":
            return retyped
        seen.append(retyped)
    doubts = [each for each in seen if each.state != "intact"]
    if suspects and not doubts and isinstance(source, Rendered):
        names = some_of([suspect.part.name for suspect in reversed(suspects)], _MOST_EVIDENCE)
        return intact(f"the rendered prompt shows {names}, so the model saw all that bears on this")
    return Observation(
        state="unknown" if doubts else "intact",
        evidence=tuple(dict.fromkeys(text for each in doubts or seen for text in each.evidence if text))[
            -_MOST_EVIDENCE:
        ],
        causes=tuple(cause for each in doubts for cause in each.causes),
        control_missing=any(each.control_missing for each in doubts),
    )


def _check_unstreamed(log: RequestLog, played: Round, symptom: Symptom | None, lost: _Suspect) -> Play[Observation]:
    """Check a part that a stream lost in the unstreamed request, if the reply to that is right."""
    twin = yield from right_twin(log, played, symptom)
    if twin is None:
        return unknown()
    unstreamed = with_answer(played, played.conversation, twin)
    return (yield from _check(log, unstreamed, (yield from source_for(log, unstreamed)), lost))


def _retyped_in_prompt(symptom: Symptom, source: Rendered) -> Observation | None:
    """Observe an argument to which the prompt gives another type. That surely explains only a wrong type."""
    if not (symptom.tool and symptom.path):
        return None
    delivery = source.prompt.find_retyped(symptom.tool, symptom.path)
    if not delivery.is_damaged:
        return None
    if symptom.finding.code != Code.ARGS_WRONG_TYPE:
        return unknown(delivery.evidence)
    return broken(delivery.evidence, causes=(damage_finding(_TYPE, delivery),))


def _copied_from_prompt(symptom: Symptom, source: Rendered) -> Observation | None:
    """Return the way in as broken if a wrong string is what the prompt shows in place of the right one."""
    for wanted in scalars(symptom.expected):
        if isinstance(wanted, str) and isinstance(symptom.actual, str):
            delivery = source.prompt.find_copied(wanted, symptom.actual)
            if delivery.is_damaged:
                cause = replace(damage_finding(_COPIED_VALUE, delivery), cure=_REWRITING_CURE)
                return broken(delivery.evidence, causes=(cause,))
    return None


def _check(log: RequestLog, played: Round, source: Source, suspect: _Suspect) -> Play[Observation]:
    part = suspect.part
    if part.kind in _ABOUT_ORDER and not isinstance(source, Rendered):
        return (yield from observe_result_order(log, played, is_in_order=part.kind == "order"))
    if part.kind == "context":
        part, delivery = yield from check_context(log, played, source, replace(part, kind="text"))
    else:
        delivery = yield from source.check(part)
    if part is TOOLS and delivery in (NO_COUNT, ERRATIC) and (yield from model_sees_tools(log, played.stream)):
        return intact("the model responds to a sample tool, so tools reach it")
    if not delivery.is_damaged:
        return intact(delivery.evidence) if delivery.state == "intact" else unknown(delivery.evidence)
    cause = damage_finding(part, delivery)
    if part.kind == "keyword":
        cause = replace(cause, severity="error" if suspect.explains and not delivery.is_minor else "warning")
    if suspect.explains and not delivery.is_minor:
        return broken(delivery.evidence, causes=(cause,))
    return Observation(evidence=(delivery.evidence,), causes=(cause,))


def _whole_request_suspects(played: Round, symptom: Symptom | None) -> Iterator[_Suspect]:
    """Yield the context, if the request is long, and the tools, unless the reply shows or does not need them."""
    conversation = played.conversation
    if len(encode(played.answer.pending.request.body)) > _SHORTEST_TRUNCATED_BYTES:
        texts = (part for part in parts.message_parts(conversation) if part.kind == "text")
        if first := next((part for part in texts if isinstance(conversation.messages[part.place], UserMessage)), None):
            yield _Suspect(part=replace(first, kind="context"), explains=True)
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    needs_no_tools = has_results and (symptom is None or symptom.finding.code == Code.TEXT_WRONG)
    names = {tool.name for tool in conversation.tools if parts.is_shown(tool)}
    has_tried_a_call = symptom is not None and symptom.finding.code == Code.GENERATION_REJECTED
    shows_tools = has_tried_a_call or any(call.name in names for call in played.reply.calls)
    if names and not needs_no_tools and not shows_tools:
        yield _Suspect(part=TOOLS, explains=True)


def _message_suspects(played: Round, symptom: Symptom, source: Source) -> Iterator[_Suspect]:
    """Yield the parts of the messages, results first. Where checks cost tokens, a few of each sort stand for all."""
    messages = played.conversation.messages

    def sort_of(part: Part) -> tuple[bool, str, str, bool]:
        role = type(messages[part.place]).__name__
        return part.path != "tool-result", part.kind, role, part.index is None

    listed = [part for part in parts.message_parts(played.conversation) if part.kind not in ("reasoning", "error-flag")]
    listed += parts.order_parts(played.conversation)
    if symptom.finding.code not in (*_ABOUT_VALUES, *_ABOUT_CHOICE, Code.CALL_UNEXPECTED):
        listed = [part for part in listed if part.kind not in _ABOUT_ORDER]  # swapped results only mislead
    if not source.is_free and len(messages) == 1:
        listed = [part for part in listed if part.kind != "text"]  # no server loses the only message
    for _, group in groupby(sorted(listed, key=sort_of), sort_of):
        alike = list(group)
        for place, part in enumerate(alike):
            if source.is_free or place in (0, 1, len(alike) // 2, len(alike) - 2, len(alike) - 1):
                is_models_own = isinstance(messages[part.place], AssistantMessage) and part.kind not in _ABOUT_ORDER
                may_not_matter = part.kind == "system" or is_models_own
                yield _Suspect(part=part, explains=not may_not_matter or _holds_the_answer(part, played))


def _holds_the_answer(part: Part, played: Round) -> bool:
    """Return whether an earlier text or call of the assistant holds a value that the reply was expected to have."""
    expected = played.step.expected
    if expected is None or part.kind == "system":
        return False
    held = letters(str(part.value.arguments if part.kind == "call" else part.value)).lower()
    wanted = (letters(str(each)).lower() for each in scalars([expected.text, [call.args for call in expected.calls]]))
    return any(len(value) > 1 and value not in ("none", "true") and value in held for value in wanted)


def _tool_suspects(played: Round, symptom: Symptom, source: Source) -> Iterator[_Suspect]:
    """Yield the parts of the tool's definition on which the symptom could depend, the outermost first."""
    tool, code = symptom.tool, symptom.finding.code
    if code in _MALFORMED:
        yield from _wrappers_of_expected_tools(played)
    if tool is None or not parts.is_shown(tool):
        return
    # A server that keeps only some of a few tools keeps the first.
    tools, is_called = played.conversation.tools, any(call.name == tool.name for call in played.reply.calls)
    may_be_lost = len(tools) > _FEW_TOOLS or not (is_called or tool == tools[0])
    if code in _ABOUT_CHOICE and (source.is_free or may_be_lost):
        yield _Suspect(part=parts.tool_part(tool), explains=True)
    may_be_cut = "\n" in tool.description.strip() or len(tool.description) > _SHORT_DESCRIPTION
    if tool.description and (code == Code.TOOL_WRONG or may_be_cut or isinstance(source, Rendered)):
        yield _Suspect(part=parts.description_part(tool), explains=False)
    if tool.parameters is None or symptom.path is None:
        return
    routes = set()
    for use, explains in _keywords_needed(played, symptom, tool):
        # A server treats a keyword alike in all branches of a union.
        is_repeat = use.keyword in ("const", "enum") and (use.route, use.keyword) in routes
        routes.add((use.route, use.keyword))
        if is_repeat:
            continue
        part = parts.keyword_part(tool, use)
        yield _Suspect(part=part, explains=explains)
        if use.keyword == "enum" and not isinstance(source, Rendered):
            yield from (_Suspect(part=choice, explains=explains) for choice in _choice_that_may_be_cut(part, symptom))
    for argument, explains in _properties_needed(symptom, tool):
        if location := property_at(tool.parameters, argument):
            yield _Suspect(part=parts.property_part(tool, location, argument), explains=explains)
    if code == Code.ARG_MISSING:
        # A parameter that is shown without its shape is one that the model cannot fill in.
        for use, describes in uses_along(tool.parameters, symptom.path):
            if describes and use.keyword in WRAPPERS:
                yield _Suspect(part=parts.keyword_part(tool, use), explains=True)


def _choice_that_may_be_cut(enum: Part, symptom: Symptom) -> Iterator[Part]:
    """Yield the wanted value of an enum, unless the model gave a later one. A server that cuts keeps the start."""
    choices = value_at(enum.tool.parameters, (*enum.location, "enum"))
    if isinstance(choices, list) and symptom.actual is not None:
        wanted = choices.index(symptom.expected) if symptom.expected in choices else len(choices) - 1
        if wanted > 0 and isinstance(choices[wanted], str) and symptom.actual not in choices[wanted:]:
            yield replace(enum, name=f"value {wanted + 1} of {enum.name}", index=wanted)


def _wrappers_of_expected_tools(played: Round) -> Iterator[_Suspect]:
    """Yield one use of each wrapper. A model that lacks an argument's shape may write no valid JSON."""
    names = {call.name for call in played.step.expected.calls} if played.step.expected else set()
    first_uses: dict[str, Part] = {}
    for tool in parts.visible_tools(played.conversation):
        for use in keyword_uses(tool.parameters) if tool.name in names else ():
            if use.keyword in WRAPPERS:
                first_uses.setdefault(use.keyword, parts.keyword_part(tool, use))
    return (_Suspect(part=part, explains=False) for part in first_uses.values())


def _keywords_needed(played: Round, symptom: Symptom, tool: Tool) -> Iterator[tuple[KeywordUse, bool]]:
    """Yield the keywords that a wrong argument could depend on, each with whether its loss would explain it."""
    schema, path, code = tool.parameters or {}, symptom.path or (), symptom.finding.code
    violated = symptom.keyword or ("format" if _breaks_format(played, tool, path) else "")
    is_about_name = code in _ABOUT_NAME
    declared = schema.get("properties") or {}
    knew_names = any(call.name == tool.name and declared.keys() & (call.arguments or {}) for call in played.reply.calls)
    for use, describes in uses_along(schema, path[:-1] if is_about_name else path):
        if use == KeywordUse((), "properties") and (knew_names or not is_about_name):
            continue
        # A value that fits no branch of a union may break any keyword in them.
        is_violated = use.keyword == violated or (violated in BRANCHES and violated in use.route)
        if use.keyword in STRUCTURE:
            # An argument's own enum, say, does not explain a break of its own minimum.
            is_beside_the_point = describes and not (is_about_name or is_violated or use.keyword in WRAPPERS)
            is_off_schema = bool(violated) or code == Code.ARG_INVENTED
            yield use, is_off_schema and not is_beside_the_point
        elif describes and use.keyword == violated != "additionalProperties":
            yield use, violated != "required"  # the prompt may ask for the argument in other words
        elif describes and not violated and not is_about_name and use.keyword in ("description", "default"):
            yield use, False
    if violated in BRANCHES:
        yield from ((use, True) for use in tag_uses(schema, path))


def _properties_needed(symptom: Symptom, tool: Tool) -> Iterator[tuple[Path, bool]]:
    """Yield the arguments on whose whole declaration the symptom could depend, as `_keywords_needed` does."""
    code, path = symptom.finding.code, symptom.path or ()
    if code in (Code.ARG_MISSING, Code.ARGS_WRONG_TYPE):
        yield path, True
    elif code == Code.ARG_INVENTED and len(path) == 1 and symptom.call:
        # The model may have guessed at the name of an argument that it was not shown.
        given = symptom.call.arguments or {}
        absent = [name for name in (tool.parameters or {}).get("properties", ()) if name not in given]
        yield from (((name,), False) for name in absent[:_MOST_GUESSED])


def _breaks_format(played: Round, tool: Tool, path: Path) -> bool:
    return any(
        violation.keyword == "format" and violation.path == path
        for call in played.reply.calls
        if call.name == tool.name and call.arguments is not None
        for violation in violations(tool.parameters, call.arguments, formats=True)
    )
