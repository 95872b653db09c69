"""Observes the way in for one symptom: did every part of the request whose loss could explain it reach the model?"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Tool, ToolResult
from toolconform.core.wording import some_of
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import encode, scalars, strings_in
from toolconform.judge.controls.damage import looks_rewritten
from toolconform.judge.controls.stream_mode import STREAM_CURE, right_twin
from toolconform.judge.expectation import Symptom
from toolconform.judge.keywords import STRUCTURE, WRAPPERS, keywords_along, property_at, tag_keywords
from toolconform.judge.observation import UNKNOWN, Observation, broken, intact, observe, unknown
from toolconform.judge.prompt import parts, questions
from toolconform.judge.prompt.counts import ERRATIC, NO_COUNT
from toolconform.judge.prompt.delivery import Delivery, damage_finding
from toolconform.judge.prompt.parts import TOOLS, Part
from toolconform.judge.prompt.reading import Prompt, letters
from toolconform.judge.prompt.sources import Rendered, Source, check_part, source_for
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


class _Suspect(NamedTuple):
    """A part whose loss could explain a symptom."""

    part: Part
    explains: bool  # its loss would surely explain it, and not only perhaps


def observe_way_in(log: RequestLog, played: Round, symptom: Symptom | None) -> Play[Observation]:
    """Check each suspect part. With no symptom, check that a first reply without a call was shown the tools at all."""
    is_abstention = played.turn == 1 and not (played.reply.calls or played.step.symptoms or played.forbids_calls)
    suspects = list(_whole_request_suspects(played, symptom)) if symptom or is_abstention else []
    if not (suspects or symptom):
        return intact()
    source = yield from source_for(log, played)
    if symptom:
        suspects += (*_message_suspects(played, symptom, source), *_tool_suspects(played, symptom, source))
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
        if observation.causes:
            damaged.append(suspect.part)
        seen.append(observation)
    altered = (yield from observe(_find_alteration(log, played, source, symptom))) if symptom else intact()
    if altered.state == "broken":
        return altered
    seen.append(altered)
    if suspects and isinstance(source, Rendered) and all(each.state == "intact" for each in seen):
        names = some_of([suspect.part.name for suspect in reversed(suspects)], _MOST_EVIDENCE)
        return intact(f"the rendered prompt shows {names}, so the model saw all that bears on this")
    return _all_of(seen)


def _all_of(seen: list[Observation]) -> Observation:
    """Return a link that is intact if each of its parts is. Its evidence tells of those that are not, if any."""
    doubts = [each for each in seen if each.state != "intact"]
    evidence = dict.fromkeys(text for each in doubts or seen for text in each.evidence if text)
    return Observation(
        state="unknown" if doubts else "intact",
        evidence=tuple(evidence)[-_MOST_EVIDENCE:],
        causes=tuple(cause for each in doubts for cause in each.causes),
        control_missing=any(each.control_missing for each in doubts),
    )


def _check(log: RequestLog, played: Round, source: Source, suspect: _Suspect) -> Play[Observation]:
    if suspect.part.kind in _ABOUT_ORDER and not isinstance(source, Rendered):
        return unknown("no count shows which result answers which call, so they may be swapped")
    part, delivery = yield from check_part(log, played, source, suspect.part)
    are_tools_uncounted = part is TOOLS and delivery in (NO_COUNT, ERRATIC)
    if are_tools_uncounted and (yield from questions.model_sees_tools(log, played.stream)):
        return intact("the model responds to a sample tool, so tools reach it")
    if not delivery.is_damaged:
        return intact(delivery.evidence) if delivery.state == "intact" else unknown(delivery.evidence)
    explains = suspect.explains and not delivery.is_minor
    cause = damage_finding(part, delivery)
    if part.kind == "keyword":
        cause = replace(cause, severity="error" if explains else "warning")
    return Observation(state="broken" if explains else "unknown", evidence=(delivery.evidence,), causes=(cause,))


def _check_unstreamed(log: RequestLog, played: Round, symptom: Symptom | None, lost: _Suspect) -> Play[Observation]:
    """Check a part that a stream lost in the unstreamed request, if the reply to that is right."""
    twin = yield from right_twin(log, played, symptom)
    if twin is None:
        return UNKNOWN
    unstreamed = played.with_answer(twin)
    return (yield from _check(log, unstreamed, (yield from source_for(log, unstreamed)), lost))


def _find_alteration(log: RequestLog, played: Round, source: Source, symptom: Symptom) -> Play[Observation]:
    """Look for damage that leaves each part in its place: another value or type, or a result without its end."""
    if isinstance(source, Rendered):
        return _copied_from_prompt(symptom, source.prompt) or _retyped_in_prompt(symptom, source.prompt) or intact()
    if _may_follow_altered_input(played, symptom):
        return unknown("counts do not show an altered value or type, so the model may have been shown this one")
    ends_in_result = isinstance(played.conversation.messages[-1], ToolResult)
    may_be_cut = symptom.code in _ABOUT_VALUES and ends_in_result and not source.is_free
    if not (may_be_cut and (yield from questions.result_end_is_cut(log, played))):
        return intact()
    proof = "the model repeats codes whole if words follow them, and in part if they end a result, so its end is cut"
    return broken(proof, causes=(damage_finding(_END_OF_RESULT, Delivery("lost", proof)),))


def _may_follow_altered_input(played: Round, symptom: Symptom) -> bool:
    """Return whether an argument is wrong as it would be if its type, or its value in the request, had been changed."""
    rewritten = (each for each in scalars(symptom.expected) if looks_rewritten(each, symptom.actual))
    was_sent = any(wanted in text for wanted in rewritten for text in strings_in(played.body))
    return symptom.code == Code.ARGS_WRONG_TYPE or was_sent


def _copied_from_prompt(symptom: Symptom, prompt: Prompt) -> Observation | None:
    """Return the way in as broken if a wrong string is what the prompt shows in place of the right one."""
    for wanted in scalars(symptom.expected):
        if isinstance(wanted, str) and isinstance(symptom.actual, str):
            delivery = prompt.find_copied(wanted, symptom.actual)
            if delivery.is_damaged:
                cause = replace(damage_finding(_COPIED_VALUE, delivery), cure=_REWRITING_CURE)
                return broken(delivery.evidence, causes=(cause,))
    return None


def _retyped_in_prompt(symptom: Symptom, prompt: Prompt) -> Observation | None:
    """Observe an argument to which the prompt gives another type. That surely explains only a wrong type."""
    if not (symptom.tool and symptom.path and (delivery := prompt.find_retyped(symptom.tool, symptom.path)).is_damaged):
        return None
    if symptom.code != Code.ARGS_WRONG_TYPE:
        return unknown(delivery.evidence)
    return broken(delivery.evidence, causes=(damage_finding(_TYPE, delivery),))


def _whole_request_suspects(played: Round, symptom: Symptom | None) -> Iterator[_Suspect]:
    """Yield the context, if the request is long, and the tools, unless the reply shows or does not need them."""
    conversation, code = played.conversation, symptom and symptom.code
    if len(encode(played.body)) > _SHORTEST_TRUNCATED_BYTES and (context := parts.first_prompt(conversation)):
        yield _Suspect(context, explains=True)
    has_results = any(isinstance(message, ToolResult) for message in conversation.messages)
    needs_no_tools = has_results and code in (None, Code.TEXT_WRONG)
    names = {tool.name for tool in conversation.tools if parts.is_shown(tool)}
    shows_tools = code == Code.GENERATION_REJECTED or any(call.name in names for call in played.reply.calls)
    if names and not needs_no_tools and not shows_tools:
        yield _Suspect(TOOLS, explains=True)


def _message_suspects(played: Round, symptom: Symptom, source: Source) -> Iterator[_Suspect]:
    """Yield the parts of the messages, results first. Where checks cost tokens, a few of each sort stand for all."""
    messages = played.conversation.messages

    def sort_of(part: Part) -> tuple[bool, str, str, bool]:
        role = type(messages[part.place]).__name__
        return part.path != "tool-result", part.kind, role, part.index is None

    listed = [part for part in parts.message_parts(played.conversation) if part.kind not in ("reasoning", "error-flag")]
    listed += parts.order_parts(played.conversation)
    if symptom.code not in (*_ABOUT_VALUES, *_ABOUT_CHOICE, Code.CALL_UNEXPECTED):
        listed = [part for part in listed if part.kind not in _ABOUT_ORDER]  # swapped results only mislead
    if not source.is_free and len(messages) == 1:
        listed = [part for part in listed if part.kind != "text"]  # no server loses the only message
    for _, group in groupby(sorted(listed, key=sort_of), sort_of):
        alike = list(group)
        for place, part in enumerate(alike):
            if source.is_free or place in (0, 1, len(alike) // 2, len(alike) - 2, len(alike) - 1):
                is_models_own = isinstance(messages[part.place], AssistantMessage) and part.kind not in _ABOUT_ORDER
                may_not_matter = part.kind == "system" or is_models_own
                yield _Suspect(part, explains=not may_not_matter or _holds_the_answer(part, played))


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
    tool, code = symptom.tool, symptom.code
    if code in _MALFORMED:
        yield from _wrappers_of_expected_tools(played)
    if tool is None or not parts.is_shown(tool):
        return
    # A server that keeps only some of a few tools keeps the first.
    tools, is_called = played.conversation.tools, any(call.name == tool.name for call in played.reply.calls)
    may_be_lost = len(tools) > _FEW_TOOLS or not (is_called or tool == tools[0])
    if code in _ABOUT_CHOICE and (source.is_free or may_be_lost):
        yield _Suspect(parts.tool_part(tool), explains=True)
    may_be_cut = "\n" in tool.description.strip() or len(tool.description) > _SHORT_DESCRIPTION
    if tool.description and (code == Code.TOOL_WRONG or may_be_cut or isinstance(source, Rendered)):
        yield _Suspect(parts.description_part(tool), explains=False)
    if tool.parameters and symptom.path is not None:
        yield from _schema_suspects(played, symptom, tool, source)


def _schema_suspects(played: Round, symptom: Symptom, tool: Tool, source: Source) -> Iterator[_Suspect]:
    """Yield the keywords and the declarations on which a wrong argument could depend."""
    schema, path = tool.parameters or {}, symptom.path or ()
    routes = set()
    for part, explains in _keyword_suspects(played, symptom, tool):
        if part.value in ("const", "enum") and part.route in routes:
            continue  # a server treats a keyword alike in all branches of a union
        routes.add(part.route)
        yield _Suspect(part, explains)
        if part.value == "enum" and not isinstance(source, Rendered):
            yield from (_Suspect(choice, explains) for choice in _choice_that_may_be_cut(part, symptom))
    arguments = [path] if symptom.code in (Code.ARG_MISSING, Code.ARGS_WRONG_TYPE) else []
    if symptom.code == Code.ARG_INVENTED and len(path) == 1 and symptom.call:
        # The model may have guessed at the name of an argument that it was not shown.
        given = symptom.call.arguments or {}
        arguments = [(name,) for name in schema.get("properties", ()) if name not in given]
    for argument in arguments[:_MOST_GUESSED]:
        if location := property_at(schema, argument):
            yield _Suspect(parts.property_part(tool, location, argument), explains=argument == path)
    if symptom.code == Code.ARG_MISSING:
        # A parameter that is shown without its shape is one that the model cannot fill in.
        for keyword, describes in keywords_along(schema, path):
            if describes and keyword[-1] in WRAPPERS:
                yield _Suspect(parts.keyword_part(tool, keyword), explains=True)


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
        for part in parts.keyword_parts(tool) if tool.name in names else ():
            if part.value in WRAPPERS:
                first_uses.setdefault(part.value, part)
    return (_Suspect(part, explains=False) for part in first_uses.values())


def _keyword_suspects(played: Round, symptom: Symptom, tool: Tool) -> Iterator[_Suspect]:
    """Yield the keywords that lead to a wrong argument, and those of its own that bear on the mistake."""
    schema, path = tool.parameters or {}, symptom.path or ()
    given = [call.arguments for call in played.reply.calls if call.name == tool.name and call.arguments is not None]
    violated = symptom.keyword or ("format" if any(_breaks_format(tool, each, path) for each in given) else "")
    is_off_schema = bool(violated) or symptom.code == Code.ARG_INVENTED
    is_about_name = symptom.code in _ABOUT_NAME
    knew_names = any(arguments.keys() & (schema.get("properties") or {}) for arguments in given)
    for location, describes in keywords_along(schema, path[:-1] if is_about_name else path):
        if location == ("properties",) and (knew_names or not is_about_name):
            continue
        part, keyword = parts.keyword_part(tool, location), location[-1]
        # A value that fits no branch of a union may break any keyword in them.
        is_violated = keyword == violated or (violated in BRANCHES and violated in part.route)
        if keyword in STRUCTURE:
            # An argument's own enum, say, does not explain a break of its own minimum.
            is_beside_the_point = describes and not (is_about_name or is_violated or keyword in WRAPPERS)
            yield _Suspect(part, explains=is_off_schema and not is_beside_the_point)
        elif describes and keyword == violated != "additionalProperties":
            yield _Suspect(part, explains=violated != "required")  # the prompt may ask for the argument in other words
        elif describes and not violated and not is_about_name and keyword in ("description", "default"):
            yield _Suspect(part, explains=False)
    if violated in BRANCHES:
        yield from (_Suspect(parts.keyword_part(tool, tag), explains=True) for tag in tag_keywords(schema, path))


def _breaks_format(tool: Tool, arguments: dict[str, Any], path: Path) -> bool:
    found = violations(tool.parameters, arguments, formats=True)
    return any(violation.keyword == "format" and violation.path == path for violation in found)
