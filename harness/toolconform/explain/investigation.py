"""Follows one failure: sees that it repeats, shrinks its request, tries the rewrites, and settles the blame."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.findings import Finding
from toolconform.explain import parts, rewrites
from toolconform.explain.layout import Body, tool_entries
from toolconform.explain.parts import Part
from toolconform.explain.rewrites import Rewrite
from toolconform.explain.sending import OutOfRequests, Sender
from toolconform.explain.shrinking import Shrinker
from toolconform.explain.trials import ControlledTrial, Outcome, ProbeTrial, ReplyTrial, Variant
from toolconform.judge.requests import NoAnswer
from toolconform.scenario.model import Expectation, Probe
from toolconform.wire.request import Inexpressible

PartLister = Callable[[Body], list[Part]]
# `smallest-only` cures the smallest request, while the whole one still fails or could not be tried.
Effect = Literal["cures", "smallest-only", "no-effect"]

_REQUESTS_FOR_REWRITES = 6
_REQUESTS_FOR_BLAME = 8
_MOST_DROPPED = 3
# Any request passes these checks once it stops asking for the option, so dropping a part cures nothing.
_ABOUT_A_TOOL_OPTION = (Code.TOOL_CHOICE_IGNORED, Code.PARALLEL_FALSE_IGNORED, Code.STRICT_NOT_ENFORCED)
# The length of the request or the reply is the cause, and no single part.
_ABOUT_LENGTH = (Code.CONTEXT_TRUNCATED, Code.OUTPUT_CUT)


class Explanation(Struct):
    smallest: Outcome  # the smallest request that was seen to fail in the same way
    findings: list[Finding]  # the failure, after any cause that a control found
    expectation: Expectation | None
    repeats: bool = True
    ran_out: bool = False  # the budget ended the shrinking
    needed: list[str] = []  # the parts that the failure was shown to need
    needed_fields: list[str] = []  # those of them that are fields of the body itself
    probe: Probe | None = None  # set if only a probe shows the failure
    rewrites: dict[str, Effect] = {}

    @property
    def is_about_input(self) -> bool:
        """Whether the failure is that part of the request was lost, whatever the reply was."""
        return all(found.code in (Code.INPUT_DROPPED, Code.CONTEXT_TRUNCATED) for found in self.findings)


class Investigation:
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
        self._is_refusal = first.answer.reply.failure is not None
        self._needed: list[Part] = []
        self._result = Explanation(first, [self._fault], expectation)
        if isinstance(trial, ProbeTrial):
            self._result.probe = trial.scenario.probe

    def run(self) -> Explanation:
        result = self._result
        lacks_blame = isinstance(self._trial, ReplyTrial) and self._fault.blame != "server"
        with self._sender.keeping_back(_REQUESTS_FOR_BLAME if lacks_blame else 0), suppress(OutOfRequests):
            if isinstance(self._trial, ReplyTrial):
                result.repeats = self._fails(self._first.variant.body)
            if result.repeats:
                try:
                    with self._sender.keeping_back(_REQUESTS_FOR_REWRITES):
                        self._shrink()
                except OutOfRequests:
                    result.ran_out = True
                tools_with_detail = {part.tool for part in self._needed if not part.is_whole_tool}
                result.needed = [
                    part.name for part in self._needed if not (part.is_whole_tool and part.tool in tools_with_detail)
                ]
                paths = [path for part in self._needed if part.key for path in part.edits]
                result.needed_fields = [str(path[0]) for path in paths if len(path) == 1]
                self._try_rewrites()
        result.findings = [result.smallest.faults[self._key]]
        if not result.repeats and self._is_refusal:
            result.findings = [replace(self._fault, blame="undecided")]
        elif lacks_blame:
            result.findings = self._blamed(result.findings[0])
        return result

    def _attempt(self, variant: Variant) -> Outcome | None:
        """Return None where a variant got nothing to judge. If the server has gone, the command ends."""
        try:
            return self._trial(variant)
        except (NoAnswer, Inexpressible):
            if self._sender.server.stop_reason:
                raise
            return None

    def _fails(self, body: Body) -> bool:
        outcome = self._attempt(Variant(body, self._first.variant.stream))
        if outcome is None or self._key not in outcome.faults:
            return False
        self._result.smallest = outcome
        return True

    def _shrink(self) -> None:
        if self._fault.code in _ABOUT_LENGTH:
            return
        shrinker = Shrinker(self._first.variant.body, self._fails)
        named = self._tools_named_in_failure()
        for list_parts in self._part_listers():
            listed = list_parts(shrinker.smallest)
            suspects = [part for part in listed if part.is_whole_tool and part.tool in named]
            self._needed += shrinker.remove_needless(listed, suspects)

    def _part_listers(self) -> list[PartLister]:
        """Return the kinds of part that can be taken out safely, the largest first."""
        if isinstance(self._trial, ProbeTrial):
            return [parts.tool_parts]
        if self._hangs_on_the_expectation():
            # Without the prompt or the right tool the model would fail too, for a new reason that looks the same.
            return [self._unexpected_tool_parts]
        # The expectation may speak of parts that are about to go, and the failure shows without it.
        self._result.expectation = None
        self._trial = type(self._trial)(self._sender, None)
        listers: list[PartLister] = [parts.tool_parts, parts.message_parts, parts.field_parts, parts.keyword_parts]
        listers.append(parts.message_detail_parts)
        return [*listers, parts.long_text_parts] if self._is_refusal else listers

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
            if not self._is_cured(variant, wholly=False):
                self._result.rewrites[rewrite.name] = "no-effect"
                continue
            self._result.rewrites[rewrite.name] = "smallest-only"
            # If nothing was taken out this asks the same again, which guards against a model's lucky answer.
            if self._is_cured(_rewritten(whole, rewrite), wholly=True):
                self._result.rewrites[rewrite.name] = "cures"
                return

    def _rewrites(self) -> Iterator[Rewrite]:
        """Yield the rewrites, first those that keep all of the request's meaning."""
        smallest = self._result.smallest.variant
        yield from rewrites.schema_rewrites()
        if isinstance(self._trial, ProbeTrial):
            return
        yield rewrites.system_first()
        yield rewrites.other_mode(smallest.stream, self._sender.target.dialect.name)
        if not isinstance(self._trial, ReplyTrial):
            return
        droppable = [part for part in self._needed if part.key]
        if not droppable:
            yield from rewrites.renamings(smallest.body)
        if self._fault.code not in _ABOUT_A_TOOL_OPTION:
            yield from map(rewrites.dropping, droppable[:_MOST_DROPPED])

    def _is_cured(self, variant: Variant, *, wholly: bool) -> bool:
        """Say whether a rewritten request is free of this fault, or `wholly` of all. A call must still come.

        The smallest request has lost its descriptions, so the model may make new mistakes there.
        """
        outcome = self._attempt(variant)
        if outcome is None or outcome.answer.reply.failure or self._key in outcome.faults:
            return False
        if wholly and outcome.faults:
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
