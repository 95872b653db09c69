"""Follows one failure of a reply: sees that it repeats, shrinks its request, and tries the rewrites."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.explain import parts, rewrites
from toolconform.explain.explanation import Explanation, Recurrence
from toolconform.explain.parts import Part
from toolconform.explain.rewrites import Rewrite
from toolconform.explain.sending import Sender
from toolconform.explain.signs import errors_in, signs_of
from toolconform.formats import jsontext
from toolconform.judge.cures import with_cure
from toolconform.judge.probes.replies import OPTION_CODES
from toolconform.judge.raw_requests import rule_on_raw
from toolconform.judge.request_flaws import request_flaw
from toolconform.judge.requests import GREETING, NoAnswer, Play
from toolconform.judge.rounds import Round
from toolconform.judge.shrinking import TooManyParts, needed_parts
from toolconform.traffic.budget import BudgetSpent
from toolconform.wire.layout import Body

PartLister = Callable[[Body], list[Part]]

_REQUESTS_FOR_REWRITES = 6
_REQUESTS_FOR_REFUSAL = 2  # its controls are a greeting, and the request in standard form
_MOST_REPEATS = 6  # to see a failure a second time
_TRIES_IF_UNSTEADY = 3  # before a request counts as passing
_LENGTH_STEPS = 5
_PADDING = "The old road runs past that mill. "
_PLURALS: dict[PartLister, str] = {parts.tool_parts: "tools", parts.message_parts: "messages or groups of them"}
_MOST_DROPPED = 3


def ruling_on(sender: Sender, played: Round) -> list[Finding]:
    """Return the judge's findings for a round: its errors, the server's first. What it cannot settle is undecided."""
    try:
        findings = sender.judge(rule_on_raw, played).findings
    except NoAnswer as error:
        if played.reply.failure:
            return [finding(Code.REQUEST_REJECTED, "the request fails", str(error), blame="undecided")]
        return [replace(found, blame="undecided") for found in errors_in(played)]
    # The last evidence of an unsettled finding speaks of recording, which explain does not do.
    findings = [replace(found, evidence=found.evidence[:-1]) if found.control_missing else found for found in findings]
    errors = [found for found in findings if found.severity == "error" or played.reply.failure]
    return sorted((with_cure(each, sender.target.provider) for each in errors), key=lambda each: each.blame != "server")


class Investigation:
    """The steps that complete the explanation of one failing request. If it has no ruling yet, they end with one."""

    def __init__(self, sender: Sender, result: Explanation) -> None:
        self._sender = sender
        self._result = result
        self._first = result.smallest
        self._sign = signs_of(sender, self._first)[0]
        self._refusal = self._first.reply.failure
        # A server refuses by rule. What a model writes, and a crash, may come by chance.
        self._may_be_chance = self._refusal is None or self._refusal.kind == "outage"
        self._amounts: list[str] = []
        self._name_matters: bool | None = None  # whether renaming the one tool that is left ends the failure
        self._needed: list[Part] = []

    def run(self, *, has_passed: bool = False) -> Explanation:
        """Return what could be found out. `has_passed` says that the same request has also been answered well."""
        result = self._result
        with self._sender.reserve(_REQUESTS_FOR_REFUSAL if self._refusal else 0), suppress(BudgetSpent):
            self._follow(has_passed)
        if result.recurrence == "always":
            result.needed = [*self._amounts, *self._names_of_needed()]
        paths = [path for part in self._needed if part.key for path in part.edits]
        result.needed_fields = [str(path[0]) for path in paths if len(path) == 1]
        if not result.findings:
            result.findings = ruling_on(self._sender, result.smallest)
        elif result.findings[0].control_missing:  # it lacked requests, and goes on from the answers that it has had
            result.findings = ruling_on(self._sender, self._first)
        if refusal := result.smallest.reply.failure:
            result.request_flaw = request_flaw(result.smallest.summary, self._sender.target.dialect.name, refusal)
        # Renaming is explain's own control, and a single refusal may have been the server's passing trouble.
        is_doubtful = self._name_matters and result.findings[0].blame == "model"
        if is_doubtful or (refusal and result.recurrence == "once"):
            result.findings = [replace(found, blame="undecided") for found in result.findings]
        return result

    def _follow(self, has_passed: bool) -> None:
        result = self._result
        result.recurrence = self._recurrence(has_passed)
        if result.recurrence == "once" or self._sign.kind == Code.OUTPUT_CUT:  # no part causes a reply's length
            return
        result.is_shrunk = True
        try:
            with self._sender.reserve(_REQUESTS_FOR_REWRITES if result.recurrence == "always" else 0):
                self._shrink()
        except BudgetSpent:
            result.ran_out = True
        smallest = result.smallest.body
        if result.recurrence == "always" and self._may_be_chance and not all(map(self._fails_once, [smallest] * 2)):
            result.recurrence = "sometimes"
        if result.recurrence == "always" and not result.excess:
            self._try_rewrites()

    def _recurrence(self, has_passed: bool) -> Recurrence:
        """Send the first request again, and return how its failure recurs."""
        body = self._first.body
        if not self._fails_once(body):
            return "sometimes" if any(self._fails_once(body) for _ in range(_MOST_REPEATS - 1)) else "once"
        is_steady = not has_passed and (not self._may_be_chance or self._fails_once(body))
        return "always" if is_steady else "sometimes"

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

    def _attempt(self, body: Body, stream: bool) -> Round | None:
        """Return None where a request got nothing to judge. If the server has gone, the command ends."""
        try:
            return self._sender.play(body, stream, self._result.expectation)
        except NoAnswer as error:
            if self._sender.server.stop_reason or isinstance(error, BudgetSpent):
                raise
            return None

    def _fails(self, body: Body) -> bool:
        tries = _TRIES_IF_UNSTEADY if self._result.recurrence == "sometimes" else 1
        return any(self._fails_once(body) for _ in range(tries))

    def _fails_once(self, body: Body) -> bool:
        """Return whether a body fails in the same way. If it does, it is the new smallest."""
        played = self._attempt(body, self._first.stream)
        if played is None or self._sign not in signs_of(self._sender, played):
            return False
        self._result.smallest = played
        return True

    def _shrink(self) -> None:
        is_too_long = self._refusal and (self._refusal.kind == "too-long" or self._refusal.status == 413)
        if is_too_long and self._shrink_by_length():
            return
        for list_parts in self._part_listers():
            try:
                self._needed += self._remove_needless(list_parts)
            except TooManyParts as many:
                if self._shrink_by_length():
                    return
                self._result.excess = "number"
                self._amounts.append(f"{many.size} {_PLURALS.get(list_parts, 'parts')} at once")

    def _remove_needless(self, list_parts: PartLister) -> list[Part]:
        """Take out each part of one kind that the failure does not need, and return the innermost of the others."""
        body = self._result.smallest.body
        listed = list_parts(body)

        def fails_with(kept: Collection[Part]) -> Play[bool]:
            yield from ()
            staying = set(kept)
            candidate = parts.without(body, [part for part in listed if part not in staying])
            return candidate == self._result.smallest.body or self._fails(candidate)

        reply = self._first.reply
        said = [self._refusal.message] if self._refusal else [found.message for found in errors_in(self._first)]
        words = " ".join((*said, *(call.name for call in reply.calls)))
        named = [part for part in listed if part.is_whole_tool and part.tool in words]
        is_among_named = bool(named) and self._sender.drive(fails_with(named))
        candidates = named if is_among_named else listed
        needed = self._sender.drive(needed_parts(candidates, fails_with, Part.lineage, gives_up_on_many=True))
        holders = {part.parent for part in needed}
        return [part for part in needed if part not in holders]

    def _shrink_by_length(self) -> bool:
        """Return whether a long plain prompt fails in the same way. If it does, look for the shortest that fails."""
        # Plain words take fewer tokens than JSON of the same length.
        too_few, enough = 0, 2 * len(jsontext.encode(self._result.smallest.body)) // len(_PADDING)
        if not (self._refusal and self._fails(self._padded(enough))):
            return False
        self._result.excess = "length"
        self._needed = []
        self._amounts = []
        for _ in range(_LENGTH_STEPS):
            middle = (too_few + enough) // 2
            if self._fails(self._padded(middle)):
                enough = middle
            else:
                too_few = middle
        self._amounts = [f"only length: {enough * len(_PADDING):,} characters of plain text fail too"]
        return True

    def _padded(self, sentences: int) -> Body:
        target, first = self._sender.target, self._first
        prompt = UserMessage(_PADDING * sentences)
        conversation = replace(GREETING, messages=(prompt,), max_tokens=first.summary.max_tokens)
        return target.dialect.build(conversation, target.settings, first.stream).body

    def _part_listers(self) -> list[PartLister]:
        """Return the kinds of part that can be taken out safely, the largest first."""
        expectation, first = self._result.expectation, self._first
        if expectation and self._sign not in signs_of(self._sender, self._sender.as_round(first.answer, first.body)):
            # Without the prompt or the right tool the model would fail too, for a new reason that looks the same.
            expected = {call.name for call in expectation.calls}
            return [lambda body: [part for part in parts.tool_parts(body) if expected and part.tool not in expected]]
        # The expectation may speak of parts that are about to go, and the failure shows without it.
        self._result.expectation = None
        listers: list[PartLister] = [parts.tool_parts, parts.message_parts, parts.field_parts, parts.keyword_parts]
        listers.append(parts.message_detail_parts)
        return [*listers, parts.text_parts] if self._refusal else listers

    def _try_rewrites(self) -> None:
        result, smallest = self._result, self._result.smallest
        for rewrite in self._rewrites(smallest):
            if rewrite.apply(smallest.body) == smallest.body and not rewrite.changes_mode:
                continue
            is_cured = self._cures(rewrite, smallest, wholly=False)
            if rewrite.renames_tool:
                self._name_matters = is_cured
            result.rewrites[rewrite.name] = "smallest-only" if is_cured else "no-effect"
            # If nothing was taken out this asks the same again, which guards against a model's lucky answer.
            if is_cured and self._cures(rewrite, self._first, wholly=True):
                result.rewrites[rewrite.name] = "cures"
                result.new_schemas = rewrites.new_schemas(rewrite, self._first.body, smallest.body)
                return

    def _rewrites(self, smallest: Round) -> Iterator[Rewrite]:
        """Yield the rewrites, first those that keep all of the request's meaning."""
        yield from rewrites.schema_rewrites()
        yield from rewrites.message_rewrites(is_refused=self._refusal is not None)
        yield rewrites.other_mode(self._sender.target.dialect, smallest.stream)
        droppable = [part for part in self._needed if part.key]
        if not any(part.tool for part in droppable):
            yield from rewrites.renamings(smallest.body)
        # Any request keeps to a tool option once it stops asking for it, so dropping a part cures nothing.
        if self._sign.kind not in OPTION_CODES:
            yield from map(rewrites.dropping, droppable[:_MOST_DROPPED])

    def _cures(self, rewrite: Rewrite, failed: Round, *, wholly: bool) -> bool:
        """Return whether a rewritten request is free of this fault, or `wholly` of all. A call must still come.

        The smallest request has lost its descriptions, so the model may make new mistakes there.
        """
        played = self._attempt(rewrite.apply(failed.body), failed.stream != rewrite.changes_mode)
        if played is None or played.reply.failure:
            return False
        # The reply is judged by the schemas and names that were meant.
        answer = replace(played.answer, reply=rewrite.read_back(played.reply))
        signs = signs_of(self._sender, self._sender.as_round(answer, failed.body, self._result.expectation))
        if self._sign in signs or (wholly and signs):
            return False
        tried_to_call = self._first.reply.calls or self._sign.kind == Code.CALL_LEAKED_TO_TEXT
        return bool(played.reply.calls) or not tried_to_call
