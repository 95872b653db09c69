"""Follows one failure: sees that it repeats, shrinks its request, tries the rewrites, and settles the blame."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import UserMessage
from toolconform.core.findings import Finding
from toolconform.explain import parts, rewrites
from toolconform.explain.explanation import Explanation
from toolconform.explain.layout import Body, tool_entries
from toolconform.explain.parts import Part
from toolconform.explain.rewrites import Rewrite
from toolconform.explain.sending import OutOfRequests, Sender
from toolconform.explain.shrinking import Crowd, Shrinker
from toolconform.explain.trials import ControlledTrial, Outcome, ProbeTrial, ReplyTrial, Variant
from toolconform.formats import jsontext
from toolconform.judge.controls.token_counts import GREETING
from toolconform.judge.request_flaws import request_flaw
from toolconform.judge.requests import NoAnswer
from toolconform.scenario.model import Expectation
from toolconform.wire.request import Inexpressible

PartLister = Callable[[Body], list[Part]]

_REQUESTS_FOR_REWRITES = 6
_REQUESTS_FOR_BLAME = 7
_MOST_REPEATS = 6  # to see a failure a second time
_TRIES_IF_UNSTEADY = 3  # before a request counts as passing
_LENGTH_STEPS = 5
_PADDING = "The old road runs past that mill. "
_CROWD_NOUNS: dict[PartLister, str] = {parts.tool_parts: "tools", parts.message_parts: "messages or groups of them"}
_MOST_DROPPED = 3
# Any request passes these checks once it stops asking for the option, so dropping a part cures nothing.
_ABOUT_A_TOOL_OPTION = (Code.TOOL_CHOICE_IGNORED, Code.PARALLEL_FALSE_IGNORED, Code.STRICT_NOT_ENFORCED)
# The length of the request or the reply is the cause, and no single part.
_ABOUT_LENGTH = (Code.CONTEXT_TRUNCATED, Code.OUTPUT_CUT)


class Investigation:
    """The steps that turn one failing request into an explanation."""

    def __init__(
        self,
        sender: Sender,
        trial: ReplyTrial | ControlledTrial | ProbeTrial,
        first: Outcome,
        expectation: Expectation | None,
    ) -> None:
        self._sender = sender
        self._trial = trial
        self._first = first
        self._key, self._fault = next(iter(first.faults.items()))
        failure = first.answer.reply.failure
        self._is_refusal = failure is not None
        self._is_too_long = failure is not None and (failure.kind == "too-long" or failure.status == 413)
        # A server refuses by rule. What a model writes, and a crash, may come by chance.
        self._may_be_chance = isinstance(trial, ReplyTrial) and (failure is None or failure.kind == "outage")
        self._crowds: list[str] = []
        self._name_matters: bool | None = None  # whether renaming the one tool that is left ends the failure
        self._needed: list[Part] = []
        self._result = Explanation(first, [self._fault], expectation)
        if isinstance(trial, ProbeTrial):
            self._result.probe = trial.scenario.probe

    def run(self, *, has_passed: bool = False) -> Explanation:
        """Return what could be found out. `has_passed` says that the same request has also been answered well."""
        result = self._result
        lacks_blame = isinstance(self._trial, ReplyTrial) and self._fault.blame != "server"
        with self._sender.keeping_back(_REQUESTS_FOR_BLAME if lacks_blame else 0), suppress(OutOfRequests):
            self._follow(has_passed)
        if result.recurrence == "always":
            result.needed = [*self._crowds, *self._names_of_needed()]
        paths = [path for part in self._needed if part.key for path in part.edits]
        result.needed_fields = [str(path[0]) for path in paths if len(path) == 1]
        fault = result.smallest.faults[self._key]
        result.findings = [fault]
        refused = result.smallest.answer
        if result.recurrence == "once" and self._is_refusal:
            result.findings = [replace(fault, blame="undecided")]
        elif refused.reply.failure and not (result.ran_out or result.excess) and result.recurrence == "always":
            dialect = self._sender.target.dialect.name
            result.request_flaw = request_flaw(refused.pending.summary, dialect, refused.reply.failure)
        elif lacks_blame and fault.code == Code.TOOL_UNKNOWN and self._name_matters:
            proof = "the call comes through under a plainer name, so either side may have changed this one"
            result.findings = [replace(fault, blame="undecided", evidence=(*fault.evidence, proof))]
        elif lacks_blame:
            result.findings = self._blamed(fault)
        return result

    def _follow(self, has_passed: bool) -> None:
        result = self._result
        if isinstance(self._trial, ReplyTrial):
            self._repeat_first(has_passed)
        if result.recurrence == "once":
            return
        try:
            with self._sender.keeping_back(_REQUESTS_FOR_REWRITES if result.recurrence == "always" else 0):
                self._shrink()
        except OutOfRequests:
            result.ran_out = True
        if result.recurrence == "always" and self._may_be_chance and not self._fails_twice(result.smallest):
            result.recurrence = "sometimes"
        if result.recurrence == "always" and not result.excess:
            self._try_rewrites()

    def _repeat_first(self, has_passed: bool) -> None:
        """Send the first request again, and note how its failure recurs."""
        body = self._first.variant.body
        self._result.recurrence = "once"
        if self._fails_once(body):
            is_steady = not has_passed and (not self._may_be_chance or self._fails_once(body))
            self._result.recurrence = "always" if is_steady else "sometimes"
        elif any(self._fails_once(body) for _ in range(_MOST_REPEATS - 1)):
            self._result.recurrence = "sometimes"

    def _names_of_needed(self) -> Iterator[str]:
        """Yield what the failure needs. A tool that has been stripped bare is named only if its name matters."""
        tools_with_detail = {part.tool for part in self._needed if not part.is_whole_tool}
        for part in self._needed:
            if part.is_whole_tool and part.tool in tools_with_detail:
                continue
            if part.is_whole_tool and self._name_matters is not None:
                yield f"the name of {part.name}" if self._name_matters else "a tool, of any name"
            else:
                yield part.name

    def _attempt(self, variant: Variant) -> Outcome | None:
        """Return None where a variant got nothing to judge. If the server has gone, the command ends."""
        try:
            return self._trial(variant)
        except (NoAnswer, Inexpressible):
            if self._sender.server.stop_reason:
                raise
            return None

    def _fails(self, body: Body) -> bool:
        tries = _TRIES_IF_UNSTEADY if self._result.recurrence == "sometimes" else 1
        return any(self._fails_once(body) for _ in range(tries))

    def _fails_twice(self, outcome: Outcome) -> bool:
        return self._fails_once(outcome.variant.body) and self._fails_once(outcome.variant.body)

    def _fails_once(self, body: Body) -> bool:
        outcome = self._attempt(Variant(body, self._first.variant.stream))
        if outcome is None or self._key not in outcome.faults:
            return False
        self._result.smallest = outcome
        return True

    def _shrink(self) -> None:
        if self._fault.code in _ABOUT_LENGTH or (self._is_too_long and self._shrink_by_length()):
            return
        shrinker = Shrinker(self._first.variant.body, self._fails)
        named = self._tools_named_in_failure()
        for list_parts in self._part_listers():
            listed = list_parts(shrinker.smallest)
            suspects = [part for part in listed if part.is_whole_tool and part.tool in named]
            try:
                self._needed += shrinker.remove_needless(listed, suspects)
            except Crowd as crowd:
                if self._shrink_by_length():
                    return
                self._result.excess = "number"
                self._crowds.append(f"{crowd.size} {_CROWD_NOUNS.get(list_parts, 'parts')} at once")

    def _shrink_by_length(self) -> bool:
        """Return whether a long plain prompt fails in the same way. If it does, look for the shortest that fails."""
        if not (self._is_refusal and isinstance(self._trial, ReplyTrial)):
            return False
        # Plain words take fewer tokens than JSON of the same length.
        too_few, enough = 0, 2 * len(jsontext.encode(self._result.smallest.variant.body)) // len(_PADDING)
        if not self._fails(self._padded(enough)):
            return False
        self._result.excess = "length"
        self._needed = []
        self._crowds = []
        for _ in range(_LENGTH_STEPS):
            middle = (too_few + enough) // 2
            if self._fails(self._padded(middle)):
                enough = middle
            else:
                too_few = middle
        self._crowds = [f"only length: {enough * len(_PADDING):,} characters of plain text fail too"]
        return True

    def _padded(self, sentences: int) -> Body:
        target, first = self._sender.target, self._first
        prompt = UserMessage(_PADDING * sentences)
        conversation = replace(GREETING, messages=(prompt,), max_tokens=first.answer.pending.summary.max_tokens)
        return target.dialect.build(conversation, target.settings, first.variant.stream).body

    def _part_listers(self) -> list[PartLister]:
        """Return the kinds of part that can be taken out safely, the largest first."""
        if isinstance(self._trial, ProbeTrial):
            return [parts.tool_parts] if len(self._trial.scenario.opening.tools) > 1 else []
        if self._hangs_on_the_expectation():
            # Without the prompt or the right tool the model would fail too, for a new reason that looks the same.
            return [self._unexpected_tool_parts]
        # The expectation may speak of parts that are about to go, and the failure shows without it.
        self._result.expectation = None
        self._trial = type(self._trial)(self._sender, None)
        listers: list[PartLister] = [parts.tool_parts, parts.message_parts, parts.field_parts, parts.keyword_parts]
        listers.append(parts.message_detail_parts)
        return [*listers, parts.text_parts] if self._is_refusal else listers

    def _hangs_on_the_expectation(self) -> bool:
        if self._result.expectation is None or self._is_refusal:
            return False
        unaided = ReplyTrial(self._sender, None).read(self._first.variant, self._first.answer)
        return self._key not in unaided.faults

    def _unexpected_tool_parts(self, body: Body) -> list[Part]:
        expectation = self._result.expectation
        if expectation is None or not expectation.calls:
            return []
        expected = {call.name for call in expectation.calls}
        return [part for part in parts.tool_parts(body) if part.tool not in expected]

    def _tools_named_in_failure(self) -> set[str]:
        words = " ".join(
            (self._fault.message, *self._fault.evidence, *(c.name for c in self._first.answer.reply.calls))
        )
        return {tool.name for tool in tool_entries(self._first.variant.body) if tool.name and tool.name in words}

    def _try_rewrites(self) -> None:
        smallest, whole = self._result.smallest.variant, self._first.variant
        for rewrite in self._rewrites():
            variant = _rewritten(smallest, rewrite)
            if (variant.body, variant.stream) == (smallest.body, smallest.stream):
                continue
            is_probe = isinstance(self._trial, ProbeTrial)
            is_cured = self._is_cured(variant, wholly=is_probe)
            if rewrite.renames_tool:
                self._name_matters = is_cured
            if not is_cured:
                self._result.rewrites[rewrite.name] = "no-effect"
                continue
            self._result.rewrites[rewrite.name] = "smallest-only"
            # If nothing was taken out this asks the same again, which guards against a model's lucky answer.
            if (is_probe and smallest == whole) or self._is_cured(_rewritten(whole, rewrite), wholly=True):
                self._result.rewrites[rewrite.name] = "cures"
                return

    def _rewrites(self) -> Iterator[Rewrite]:
        """Yield the rewrites, first those that keep all of the request's meaning."""
        smallest = self._result.smallest.variant
        yield from rewrites.schema_rewrites()
        if isinstance(self._trial, ProbeTrial):
            return
        yield rewrites.system_first()
        if self._is_refusal:
            yield from rewrites.empty_content_swaps()
        yield rewrites.other_mode(smallest.stream, self._sender.target.dialect.name)
        if not isinstance(self._trial, ReplyTrial):
            return
        droppable = [part for part in self._needed if part.key]
        if not any(part.tool for part in droppable):
            yield from rewrites.renamings(smallest.body)
        if self._fault.code not in _ABOUT_A_TOOL_OPTION:
            yield from map(rewrites.dropping, droppable[:_MOST_DROPPED])

    def _is_cured(self, variant: Variant, *, wholly: bool) -> bool:
        """Return whether a rewritten request is free of this fault, or `wholly` of all. A call must still come.

        The smallest request has lost its descriptions, so the model may make new mistakes there.
        """
        outcome = self._attempt(variant)
        if outcome is None or outcome.answer.reply.failure or self._key in outcome.faults:
            return False
        if outcome.is_inconclusive or (wholly and outcome.faults):
            return False
        return isinstance(self._trial, ProbeTrial) or bool(outcome.answer.reply.calls) or not self._tried_to_call()

    def _tried_to_call(self) -> bool:
        return bool(self._first.answer.reply.calls) or self._fault.code == Code.CALL_LEAKED_TO_TEXT

    def _blamed(self, fault: Finding) -> list[Finding]:
        """Run the controls on the smallest request. Without their word, the model is not blamed."""
        with suppress(OutOfRequests, NoAnswer, Inexpressible):
            faults = ControlledTrial(self._sender, self._result.expectation)(self._result.smallest.variant).faults
            related = [found for found in faults.values() if found.blame == "server" or found.path == fault.path]
            if any(found.path == fault.path for found in related):
                return related
        return [replace(fault, blame="undecided")]


def _rewritten(variant: Variant, rewrite: Rewrite) -> Variant:
    stream = variant.stream != rewrite.changes_mode
    return Variant(rewrite.apply(variant.body), stream, variant.body, rewrite.renames)
