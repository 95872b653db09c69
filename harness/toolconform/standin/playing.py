"""Plays a scenario with a stand-in: cues each expected reply, and holds the server to what was written."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats import yaml_writer
from toolconform.formats.jsontext import dump
from toolconform.judge.case import AttemptState, Plan, case_result
from toolconform.judge.controls.refusals import quoted, weigh_refusal
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling, play_round
from toolconform.judge.script import Step
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.standin import cue
from toolconform.standin.differences import faults_in
from toolconform.standin.generating import is_generated, scenario_entry
from toolconform.standin.intents import Indefinite, IntendedTurn, intended_turns
from toolconform.standin.script import Intent, Script, ScriptSource
from toolconform.standin.shrinking import Example, shrink
from toolconform.standin.values import strings_in
from toolconform.targets.discovery import can_unload
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_BREAKDOWNS = (Code.GENERATION_REJECTED, Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER)
_STEERED = (
    "the stand-in left its script, as it does when the server's grammar forbids a token, "
    "so the reply says nothing about the parser"
)
_STALLED = "the server had answered until then, and was silent on the plain request that followed"
_UNCOUNTED = "the server gives no exact count of output tokens, so a grammar may have changed what the model wrote"


def play_standin_case(scenario: Scenario, target: Target, plan: Plan, scripts: ScriptSource) -> Play[CaseResult]:
    log = RequestLog(target)
    attempts = [AttemptState(stream, repeat) for stream in plan.streams for repeat in range(1, plan.repeat + 1)]
    written: list[list[Script]] = []
    for place, current in enumerate(attempts):
        if place and _may_have_hung(attempts[place - 1], target):
            attempts = attempts[:place]
            break
        written.append([])
        try:
            yield from _play_attempt(log, scenario, current, scripts, written[-1])
        except (Indefinite, Inexpressible) as error:
            current.unsupported_reason = str(error)
        except (NoAnswer, SearchUnfinished) as error:
            current.error = error if isinstance(error, NoAnswer) else NoAnswer(str(error))
            attempts, written = [current], written[-1:]
            break
    smallest = yield from _shrunk(log, scenario, attempts, scripts)
    case = case_result(scenario, log, attempts)
    case.smallest = smallest
    for attempt, state, own_scripts in zip(case.attempts, attempts, written, strict=True):
        for turn, played, script in zip(attempt.turns, state.rounds, own_scripts, strict=False):
            if turn.findings:
                turn.written, turn.reasoning = script.written, played.reply.reasoning
    return case


def _shrunk(log: RequestLog, scenario: Scenario, attempts: list[AttemptState], scripts: ScriptSource) -> Play[str]:
    """Return the smallest form of a generated case that fails, as YAML, and name it in the finding's evidence."""
    failed = next((each for each in attempts if each.rulings and _proven_codes(each.rulings[0])), None)
    if failed is None or not is_generated(scenario):
        return ""
    findings = failed.rulings[0].findings
    code = _proven_codes(failed.rulings[0])[0]

    def still_fails(example: Example) -> Play[bool]:
        conversation, intent = replace(scenario.opening, tools=(example.tool,)), Intent(example.calls)
        script = scripts(conversation, intent)
        if script.unsupported:
            return False
        request = cue.cued(conversation, script)
        answer = yield from log.control("a smaller case", request, failed.stream, shared=False)
        if answer is None:
            return False
        played = Round(answer.pending.label, 1, failed.stream, request, answer, Step([]))
        return code in _proven_codes((yield from rule_on(log, played, intent, script)))

    calls, schema = intended_turns(scenario)[0].intent.calls, scenario.opening.tools[0].parameters
    try:
        example = yield from shrink(
            Example(calls[0].name, schema or {}, calls[0].arguments or {}, len(calls)), still_fails
        )
    except NoAnswer:
        return ""  # the case keeps its verdict
    shown = f"smallest case: {example.name} {dump(example.arguments)}, with the schema {dump(example.schema)}"
    findings[:] = [replace(each, evidence=(*each.evidence, shown)) if each.code == code else each for each in findings]
    entry = scenario_entry(f"smallest-of-{scenario.id}", example.tool, example.calls)
    return yaml_writer.dump({"scenarios": [entry]})


def _proven_codes(ruling: Ruling) -> list[Code]:
    return [found.code for found in ruling.findings if found.blame == "server" and found.severity == "error"]


def _may_have_hung(attempt: AttemptState, target: Target) -> bool:
    """Return whether the server broke on this attempt, and could not be revived if another one hung it."""
    codes = {found.code for ruling in attempt.rulings for found in ruling.findings}
    return not can_unload(target) and not codes.isdisjoint(_BREAKDOWNS)


def _play_attempt(
    log: RequestLog, scenario: Scenario, attempt: AttemptState, scripts: ScriptSource, written: list[Script]
) -> Play[None]:
    """Play the turns until one goes wrong, and add them to `attempt` and their scripts to `written`."""
    conversation = scenario.opening
    for number, intended in enumerate(intended_turns(scenario), 1):
        if intended.prompt is not None:
            conversation = replace(conversation, messages=(*conversation.messages, UserMessage(intended.prompt)))
        script = scripts(conversation, intended.intent)
        if script.unsupported:
            raise Inexpressible(script.unsupported)
        if script.limit < log.target.min_max_tokens and intended.intent.cut:
            raise Inexpressible(f"this API takes no limit as low as {script.limit} tokens")
        request = cue.cued(conversation, script)
        played = yield from play_round(log, request, attempt.stream, attempt.repeat, number)
        ruling = yield from rule_on(log, played, intended.intent, script)
        # Results show the conversation without its cue.
        attempt.rounds.append(replace(played, conversation=conversation, step=Step([], _expectation(intended.intent))))
        attempt.rulings.append(ruling)
        written.append(script)
        if ruling.unsupported or intended.intent.cut or any(found.severity == "error" for found in ruling.findings):
            return
        conversation = _continued(conversation, played, intended)


def _continued(conversation: Conversation, played: Round, intended: IntendedTurn) -> Conversation:
    reply = played.reply
    said = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    pairs = zip(reply.calls, intended.outcomes, strict=False)
    results = [ToolResult(call, outcome.result or "", outcome.is_error) for call, outcome in pairs]
    choice = conversation.tool_choice
    if choice and choice.mode in ("required", "named"):
        choice = None  # it binds only the first reply
    return replace(conversation, messages=(*conversation.messages, said, *results), tool_choice=choice)


def _expectation(intent: Intent) -> Expectation:
    calls = []
    for call in intent.calls:
        looks_like_matcher = any(text.startswith("$") for text in strings_in(call.arguments))
        calls.append(ExpectedCall(call.name, {"$literal": call.arguments} if looks_like_matcher else call.arguments))
    return Expectation(tuple(calls), intent.text or None)


def rule_on(log: RequestLog, played: Round, intent: Intent, script: Script) -> Play[Ruling]:
    """Return the round's findings. A difference counts only if the stand-in is shown to have kept to its script."""
    reply = played.reply
    if played.answer.exchange.stalled:
        said = [quoted(reply.failure)] if reply.failure else []
        hang = finding(Code.REQUEST_HANGS_SERVER, "after this request, the model answers no other", *said, _STALLED)
        return Ruling([hang] if reply.failure else [*faults_in(reply, intent, script), hang])
    if reply.failure:
        return (yield from weigh_refusal(log, played, reply.failure))
    faults = faults_in(reply, intent, script)
    if not any(found.severity == "error" for found in faults):
        return Ruling(faults)
    if any(found.code in (Code.GENERATION_REJECTED, Code.STREAM_UNTERMINATED) for found in faults):
        return Ruling(faults)  # the server broke the reply off, and with it the count
    reported = reply.usage.output
    if played.stream and script.count is not None and reported != script.count:
        # A stream may lack its count, or have a gateway's estimate. The model writes the same in both modes.
        twin = yield from log.control(f"{played.label}, unstreamed", played.conversation)
        reported = twin.reply.usage.output if twin else None
    if script.count is None or reported is None:
        if reply.finish == "length" and not intent.cut:
            return Ruling([], _STEERED)
        return Ruling([_without_count(found, reply.findings) for found in faults])
    if reported != script.count:
        return Ruling([], f"{_STEERED} ({reported} tokens were written, not {script.count})")
    proof = f"the server counted the script's {reported} tokens, so the model wrote exactly its script"
    return Ruling([replace(found, evidence=(*found.evidence, proof)) for found in faults])


def _without_count(found: Finding, from_wire: list[Finding]) -> Finding:
    if found in from_wire:  # the server's whatever the model wrote
        return found
    return replace(found, blame="undecided", evidence=(*found.evidence, _UNCOUNTED))
