"""Works out from a target's probes whether each agent client will work on it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import ONE_CALL_A_TURN, Finding
from toolconform.report import words
from toolconform.results.model import Attempt, CaseResult
from toolconform.scenario.clients import CLIENTS, Client, ClientProbes
from toolconform.scenario.discovery import by_plain_id
from toolconform.wire import failures
from toolconform.wire.request import RequestSummary

ClientState = Literal[
    "works",
    "limited",  # its ordinary session works, but less well, or not with certain tools, models or settings
    "breaks",  # its ordinary session fails
    "unconfirmed",  # nothing that it needs is broken, but some probes were not run or were inconclusive
]


class Problem(Struct, frozen=True):
    scenario: str  # the probe's id
    summary: str  # as in "namespaced tools: lost"
    symptom: str  # what the client's user would see
    is_fatal: bool  # it ends an ordinary session
    condition: str = ""  # the setting on which it depends
    cure: str = ""  # one that lies in the hands of the client's user

    @property
    def headline(self) -> str:
        return f"{self.summary}, {self.condition}" if self.condition else self.summary


class Feature(NamedTuple):
    name: str
    if_lost: str = "The model answers without seeing part of the conversation."
    condition: str = ""  # when a client that does not always need it does

    @property
    def is_vital(self) -> bool:
        """Whether a session fails without it. Without the others it goes on, though the model knows less."""
        return self.if_lost in (_UNSEEN_TOOLS, _UNSEEN_RESULT, _UNSEEN_QUESTION, _ONE_CALL, _NO_CALLS)


_UNSEEN_TOOLS = "The model never learns of these tools, and says that it cannot do the task."
_UNSEEN_RESULT = "The model repeats the call, or makes up its result."
_UNSEEN_INSTRUCTIONS = "The model ignores those instructions."
_UNSEEN_SCHEMA = "The model guesses at arguments, and the tool refuses them."
_UNSEEN_IMAGE = "The model makes up what the image shows."
_UNSEEN_REASONING = "The model loses its plan after each call."
_UNSEEN_QUESTION = "The model misses the question or its context."
_ONE_CALL = "The model stops after its first call."
_NO_CALLS = "No tool runs."
_OWN_TOOLS = "only if your tools have that"
_IMAGES = "only if a tool returns an image"
_THINKING = "only with a model that thinks"
_OPENAI_NAMES = "only under the name of an OpenAI model"
_PARALLEL = "only with a model that calls in parallel"
_CONTEXT = "until the context length is raised"

FEATURES = {
    **{row.always[0]: Feature("its turn") for client in CLIENTS for row in client.probes.values()},
    "tools-delivered": Feature("tools", _UNSEEN_TOOLS),
    "calls-come-through": Feature("tool calls", _NO_CALLS),
    "system-prompt-delivered": Feature("system prompt", _UNSEEN_INSTRUCTIONS),
    "long-system-prompt": Feature("40 kB request", "The model forgets its instructions, its tools or the question."),
    "high-output-limit": Feature("output limit of 32,000"),
    "no-output-limit": Feature("request with no output limit"),
    "tool-choice-auto": Feature("tool_choice: auto", _UNSEEN_TOOLS),
    "reasoning-settings": Feature("reasoning settings", condition="only with reasoning turned on"),
    "codex-fields": Feature("cache and metadata fields"),
    "claude-code-fields": Feature("beta flags and metadata"),
    "gemini-cli-fields": Feature("topK"),
    "empty-include": Feature("empty include"),
    "system-after-user": Feature("second system message", _UNSEEN_INSTRUCTIONS),
    "system-after-result": Feature("second system message", _UNSEEN_INSTRUCTIONS, _IMAGES),
    "developer-messages": Feature("developer messages", _UNSEEN_INSTRUCTIONS),
    "system-text-in-parts": Feature("system prompt in parts", _UNSEEN_INSTRUCTIONS),
    "user-text-in-parts": Feature("user text in parts", _UNSEEN_QUESTION),
    "user-after-result": Feature("user message after a result", condition=_IMAGES),
    "namespaced-tools": Feature(
        "namespaced tools", "The model cannot use them.", "only for sub-agents, goals and questions to the user"
    ),
    "web-search-tool": Feature("web_search tool", _UNSEEN_TOOLS),
    "custom-tool": Feature("custom tools", _UNSEEN_TOOLS, _OPENAI_NAMES),
    "custom-tool-call": Feature("custom tool calls", _UNSEEN_RESULT, _OPENAI_NAMES),
    "deferred-tool-found": Feature("tool search", _UNSEEN_TOOLS, "only for deferred tools"),
    "additional-tools": Feature("additional_tools item", _UNSEEN_TOOLS, _OPENAI_NAMES),
    "strict-on-some-tools": Feature("strict tools", _UNSEEN_TOOLS),
    "long-description": Feature("long tool description", "The model misuses the tool."),
    "parameters-named-as-keywords": Feature("parameter named as a schema keyword", _UNSEEN_SCHEMA),
    "untyped-parameter": Feature("untyped parameter", _UNSEEN_SCHEMA, "only if your tools have optional parameters"),
    "zod-schema": Feature("zod's bounds and records", _UNSEEN_SCHEMA, _OWN_TOOLS),
    "pydantic-schema": Feature("optional Pydantic models", _UNSEEN_SCHEMA, _OWN_TOOLS),
    "schema-with-large-bounds": Feature("large bounds and patterns", _UNSEEN_SCHEMA, "only for deferred tools"),
    "schema-ref-in-any-of": Feature("$ref inside anyOf", _UNSEEN_SCHEMA, _OWN_TOOLS),
    "schema-one-of": Feature("oneOf", _UNSEEN_SCHEMA),
    "schema-type-array": Feature("type array", _UNSEEN_SCHEMA, _OWN_TOOLS),
    "history-standard": Feature("tool results", _UNSEEN_RESULT),
    "history-parallel-results": Feature("parallel results", _UNSEEN_RESULT, _PARALLEL),
    "history-bare-result": Feature("result with no id or name", _UNSEEN_RESULT),
    "tools-after-result": Feature("tools after a result", _ONE_CALL),
    "calls-in-history": Feature("earlier calls", _UNSEEN_RESULT, _PARALLEL),
    "call-to-withdrawn-tool": Feature(
        "call to a tool no longer offered", _UNSEEN_RESULT, "only in requests between turns"
    ),
    "text-beside-calls": Feature("text beside calls", "The model forgets what it said, and repeats itself."),
    "empty-text-beside-calls": Feature("empty text beside calls", _UNSEEN_RESULT),
    "results-reversed": Feature(
        "results out of order", "The model takes one call's result for another's.", "only if a later call ends first"
    ),
    "error-result": Feature("error result", _UNSEEN_RESULT),
    "result-in-parts": Feature("result in parts", _UNSEEN_RESULT, _IMAGES),
    "image-in-result": Feature("images", _UNSEEN_IMAGE, _IMAGES),
    "image-after-result": Feature("images", _UNSEEN_IMAGE, _IMAGES),
    "reasoning-content-in-history": Feature("reasoning in the history", _UNSEEN_REASONING, _THINKING),
    "reasoning-in-history": Feature("reasoning in the history", _UNSEEN_REASONING, _THINKING),
    "items-with-ids": Feature("items with ids"),
    "items-without-types": Feature("messages with no type"),
    "item-reference": Feature("item references", "The model forgets its own earlier answers."),
}

# These hold parallel calls, so only the client's turn shows whether an ordinary session sends them.
_PARALLEL_PROBES = ("history-parallel-results", "calls-in-history", "results-reversed")

_LOSSES = {
    Code.INPUT_DROPPED: "lost",
    Code.CONTEXT_TRUNCATED: "cut",
    Code.RESULTS_SWAPPED: "swapped",
    Code.INPUT_ALTERED: "altered",
}
_REFUSALS = (Code.FORM_REJECTED, Code.REQUEST_REJECTED, Code.OWN_TURN_REJECTED, Code.OPAQUE_STATE_LOST)
_CRASHES = (Code.REQUEST_CRASHES_SERVER, Code.REQUEST_HANGS_SERVER, Code.VENDOR_WOULD_REFUSE)
_ABOUT_REPLIES = ("turn", "parser")  # the kinds of probe whose outcome holds only for the mode that was played
_BAD_REQUEST = 400


class ClientStatus:
    """How a client fares in one mode, by those of its probes that `ran`."""

    def __init__(
        self, client: Client, probes: ClientProbes, ran: dict[str, CaseResult], model: str, *, streams: bool | None
    ) -> None:
        self.client = client
        self.streams = probes.streams if streams is None else streams
        self.scenarios = probes.ids
        self.always, turn = probes.always, ran.get(probes.always[0])
        if turn and turn.verdict == "unsupported" and not any(attempt.turns for attempt in turn.attempts):
            # A stand-in cannot write the turn's two calls, so its family's sessions may never hold parallel ones.
            self.always = tuple(name for name in self.always if name not in _PARALLEL_PROBES)
        ids = [name for name in (*probes.always, *probes.sometimes) if client.sends(name, model)]
        problems = {name: problem for name in ids if name in ran and (problem := self._gravest(ran[name]))}
        self.problems = tuple(sorted(problems.values(), key=self._rank))  # the gravest first
        fatal = {name for name, problem in problems.items() if problem.is_fatal}
        # The probes that were not run or were inconclusive, and first those that could have shown a fatal problem.
        self.in_doubt = tuple(name for name in ids if name not in fatal and self._is_in_doubt(name, ran.get(name)))
        settled = {name for name in ids if name in problems or _is_clear(ran.get(name))}
        self.unconfirmed = tuple(name for name in ids if name in self.in_doubt or name not in settled)
        self.state: ClientState = "limited" if problems else "works"
        if fatal or self.in_doubt:
            self.state = "breaks" if fatal else "unconfirmed"
        self.way_out = ""  # a setting of the client with which its session was seen to work
        if probes.way_out and fatal and fatal <= {probes.always[0], *probes.way_out.spares}:
            self.way_out = probes.way_out.setting if self._completes(ran.get(probes.way_out.probe)) else ""

    def _rank(self, problem: Problem) -> tuple[bool, bool, bool]:
        """Order problems: the fatal ones, and then those that most sessions meet."""
        is_grave = problem.is_fatal or problem.condition == _CONTEXT
        return not problem.is_fatal, not is_grave, not is_grave and problem.scenario not in self.always

    def _is_in_doubt(self, name: str, case: CaseResult | None) -> bool:
        """Return whether a probe has yet to show that an ordinary session gets past what it tests."""
        if name not in self.always:
            return False
        if case is None or case.later_error or case.verdict == "error":
            return True
        if case.probe in _ABOUT_REPLIES:
            return not self._completes(case)
        # A server that wants its own signature takes no written history. The turn shows what becomes of a real one.
        return (
            FEATURES[name].is_vital and case.verdict == "unsupported" and not any(map(_wants_own_state, case.findings))
        )

    def _completes(self, case: CaseResult | None) -> bool:
        """Return whether the client gets through a probe of replies, in its own mode."""
        attempts = [attempt for attempt in case.attempts if attempt.stream == self.streams] if case else []
        if case is None or not attempts or case.later_error:
            return False
        requests = 2 if case.probe == "turn" else 1
        is_played = all(
            one.verdict == "pass" or (one.verdict == "fail" and len(one.turns) >= requests) for one in attempts
        )
        return is_played and not any(each.is_fatal for each in self._problems(case, attempts, Feature("")))

    def _gravest(self, case: CaseResult) -> Problem | None:
        """Return the gravest thing that a probe found and that the client would meet."""
        if case.verdict == "error":
            return None
        feature = FEATURES[case.scenario]
        if case.probe not in _ABOUT_REPLIES:
            found = list(self._problems(case, case.attempts, feature))
        else:
            found = list(self._problems(case, [one for one in case.attempts if one.stream == self.streams], feature))
            others = [one for one in case.attempts if one.stream != self.streams and self.client.is_library]
            condition = "only when unstreamed" if self.streams else "only when streamed"
            found += (
                replace(each, is_fatal=False, condition=condition)
                for each in self._problems(case, others, feature)
                if each.is_fatal
            )
        return min(found, key=lambda problem: (not problem.is_fatal, not problem.condition), default=None)

    def _problems(self, case: CaseResult, attempts: list[Attempt], feature: Feature) -> Iterator[Problem]:
        findings = [found for attempt in attempts for turn in attempt.turns for found in turn.findings]
        if len(attempts) == len(case.attempts):
            findings = case.findings
        is_resent = case.scenario in self.client.resends and any(
            turn.status == _BAD_REQUEST for one in attempts for turn in one.turns
        )
        # Of two errors, the one that breaks fewer clients says more about this one.
        for found in sorted(
            findings, key=lambda found: (found.severity != "error", len(found.broken_clients) or len(CLIENTS))
        ):
            if not (is_resent or self._is_immune(case, found)):
                yield self._problem(case, found, feature)

    def _is_immune(self, case: CaseResult, found: Finding) -> bool:
        if found.code in _REFUSALS:  # an honest refusal stops a client too
            # A session's history holds only what its own model wrote.
            return case.probe != "turn" and (_wants_own_state(found) or found.message == ONE_CALL_A_TURN)
        if case.probe not in _ABOUT_REPLIES and found.code == Code.ENVELOPE_MALFORMED:
            return True  # such a probe asks for next to no output, so its reply is not one that a session gets
        if found.code in _LOSSES and found.blame == "model" and case.verdict == "unsupported":
            return False  # a family's own template loses it, which is no fault of the server and still hurts
        if found.breaks:
            return self.client.marker not in found.broken_clients
        return found.severity != "error" or (found.code, found.path) == (Code.TEXT_ALTERED, "reasoning")

    def _problem(self, case: CaseResult, found: Finding, feature: Feature) -> Problem:
        is_usual = case.scenario in self.always or case.probe == "turn"
        condition = "" if is_usual and (feature.is_vital or feature.condition == _OWN_TOOLS) else feature.condition
        if found.code == Code.CONTEXT_TRUNCATED or _is_too_long(found):
            verb = _LOSSES.get(found.code, "refused")
            summary, cure = f"{feature.name}: {verb}", found.cure or Code.CONTEXT_TRUNCATED.kind.cure
            return Problem(case.scenario, summary, feature.if_lost, is_fatal=False, condition=_CONTEXT, cure=cure)
        if found.code in _REFUSALS or found.code in _CRASHES:
            symptom = "The request fails" + (f": {found.evidence[0]}" if found.evidence else ".")
            verb, is_fatal = "refused", is_usual
        elif found.code in _LOSSES and _is_detail_of_route(found):
            verb, symptom, is_fatal = "partly lost", words.sentence(found.topic), False
        elif found.code in _LOSSES:
            verb, symptom = _LOSSES[found.code], feature.if_lost
            is_fatal = is_usual and feature.is_vital and found.code != Code.INPUT_ALTERED
        else:
            verb, symptom = found.code.replace("-", " "), f"{words.sentence(found.message)} {found.effect}"
            is_fatal = is_usual and found.code not in (Code.TEXT_ALTERED, Code.CALL_BLOCKED)
        # A library's user writes the schemas. Other cures change requests that only the client's makers can.
        is_the_users = found.blame != "server" or (self.client.is_library and words.lost_keyword(found))
        cure = found.cure if is_the_users else ""
        return Problem(case.scenario, f"{feature.name}: {verb}", symptom, is_fatal, "" if is_fatal else condition, cure)


def client_status(
    client: Client, dialect: str, cases: Iterable[CaseResult], model: str = "", *, streams: bool | None = None
) -> ClientStatus | None:
    """Return how a client fares on one target, or None if the target ran none of its probes in its dialect.

    `model` is the name that the client would be given. `streams` is its mode, if not its default one.
    """
    probes = client.probes.get(dialect)
    if probes is None:
        return None
    named = by_plain_id({case.scenario: case for case in cases if case.probe})
    ran = {name: replace(named[name], scenario=name) for name in probes.ids if name in named}
    return ClientStatus(client, probes, ran, model, streams=streams) if ran else None


def _is_clear(case: CaseResult | None) -> bool:
    """Return whether a probe showed all that it is for, when it was last run."""
    if case is None or case.later_error or case.verdict not in ("pass", "fail"):
        return False
    return case.probe != "turn" or all(found.code != Code.PROBE_INCONCLUSIVE for found in case.findings)


def _is_detail_of_route(found: Finding) -> bool:
    """Return whether a gateway lost only an option, a flag or a part of a schema, and passed on the thing itself."""
    is_in_schema = "#" in found.path and not found.path.endswith("#properties")
    return bool(found.topic) and (is_in_schema or found.path.startswith("options."))


def _wants_own_state(found: Finding) -> bool:
    return found.code == Code.OPAQUE_STATE_LOST or "only turns that its own model wrote" in found.message


def _is_too_long(found: Finding) -> bool:
    if found.code not in _REFUSALS or not found.evidence:
        return False
    return failures.classify(failures.read_report(found.evidence[0], _BAD_REQUEST, RequestSummary())) == "too-long"
