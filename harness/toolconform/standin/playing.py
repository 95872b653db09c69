"""Plays a scenario with a stand-in: cues each expected reply, and holds the server to what was written."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Conversation, ToolResult, UserMessage
from toolconform.formats.jsontext import strings_in
from toolconform.judge.case import AttemptState, Plan, case_result
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, play_round
from toolconform.judge.script import Step
from toolconform.results.model import CaseResult
from toolconform.scenario.model import Expectation, ExpectedCall, Scenario
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.standin import cue
from toolconform.standin.intents import Indefinite, IntendedTurn, intended_turns
from toolconform.standin.rulings import rule_on
from toolconform.standin.script import Intent, Script, ScriptSource
from toolconform.standin.shrinking import smallest_failure
from toolconform.targets.discovery import can_unload
from toolconform.targets.target import Target
from toolconform.wire.request import Inexpressible

_BREAKDOWNS = (Code.CALL_REFUSED, Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER)


def play_standin_case(scenario: Scenario, target: Target, plan: Plan, scripts: ScriptSource) -> Play[CaseResult]:
    """Play and judge every attempt of a scenario, with the stand-in as the model."""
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
    smallest = yield from smallest_failure(log, scenario, attempts, scripts)
    case = case_result(scenario, log, attempts)
    case.smallest = smallest
    for attempt, state, own_scripts in zip(case.attempts, attempts, written, strict=True):
        for turn, played, script in zip(attempt.turns, state.rounds, own_scripts, strict=False):
            if turn.findings:
                turn.written, turn.reasoning = script.written, played.reply.reasoning
    return case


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
    own_turn = AssistantMessage(reply.text, tuple(reply.calls), reply.echo)
    pairs = zip(reply.calls, intended.outcomes, strict=False)
    results = [ToolResult(call, outcome.result or "", outcome.is_error) for call, outcome in pairs]
    choice = conversation.tool_choice
    if choice and choice.mode in ("required", "named"):
        choice = None  # it binds only the first reply
    return replace(conversation, messages=(*conversation.messages, own_turn, *results), tool_choice=choice)


def _expectation(intent: Intent) -> Expectation:
    calls = []
    for call in intent.calls:
        looks_like_matcher = any(text.startswith("$") for text in strings_in(call.arguments))
        calls.append(ExpectedCall(call.name, {"$literal": call.arguments} if looks_like_matcher else call.arguments))
    return Expectation(tuple(calls), intent.text or None)
