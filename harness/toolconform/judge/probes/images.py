"""The probe of whether an image in a result, or right after one, reaches the model as an image."""

from itertools import pairwise

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Text, ToolResult, UserMessage
from toolconform.core.findings import finding
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.probes.method import inconclusive, rule_on_parts, rule_on_refused_form
from toolconform.judge.prompt.changes import with_copies
from toolconform.judge.prompt.counts import Counts
from toolconform.judge.prompt.delivery import Delivery, damage_finding
from toolconform.judge.prompt.parts import Part, message_parts
from toolconform.judge.prompt.sources import counts_for
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

_MOST_PLACEHOLDER_TOKENS = 24  # a note such as "[image omitted]" takes fewer, and a picture more
_SEPARATOR_TOKENS = 2  # between two images, which the first one lacks


def _last_image(conversation: Conversation) -> Part:
    return [part for part in message_parts(conversation) if part.kind == "image"][-1]


def _from_the_user(image: Part) -> Conversation:
    return Conversation((UserMessage("", (Text("What is this?"), image.value)),))


def rule_on_image(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Check that the image is in the prompt. Only counts can then tell a picture from a placeholder or from text."""
    image = _last_image(played.conversation)
    ruling = yield from rule_on_parts(log, played, [image])
    if ruling.findings:
        return ruling
    counts = yield from counts_for(log, played)
    is_in_result = isinstance(played.conversation.messages[image.place], ToolResult)
    if image.value.is_inline and is_in_result and (proof := (yield from _shown_as_text(counts, image))):
        loss = damage_finding(image, Delivery("lost", proof))
        return Ruling([replace(loss, message="the image reached the model only as text", path="")])
    without = yield from counts.counter.count("without the image", with_copies(played.conversation, image, 0))
    cost = counts.tokens - without
    if 0 < cost <= _MOST_PLACEHOLDER_TOKENS:
        return inconclusive(f"the image adds only {cost} tokens, as a placeholder would for a model that cannot see")
    if image.value.is_inline and (yield from _check_padding(counts, image)).state == "intact":
        return inconclusive("the count follows the image's bytes, so it is an estimate or the image is sent as text")
    return ruling


def _shown_as_text(counts: Counts, image: Part) -> Play[str]:
    """Return evidence that a result's image became its base64 or a placeholder, unlike a user's, or nothing."""
    of_user = Counts(counts.counter, _from_the_user(image), counts.tokens)
    users_image = _last_image(of_user.conversation)
    padding = yield from _check_padding(counts, image)
    if padding.state == "intact":
        # A count that grows in a user's message too is an estimate from the request's bytes.
        has_sight = yield from counts.counter.count("the image in a user's message", of_user.conversation)
        if not has_sight or (yield from _check_padding(of_user, users_image)).state == "lost":
            proof = "the count grows with unused bytes after the image, so its base64 is in the prompt"
            return f"{proof}: {padding.evidence}"
    cost = yield from _exact_cost(counts, image, "a result")
    if 0 < cost <= _MOST_PLACEHOLDER_TOKENS:
        user_cost = yield from _exact_cost(of_user, users_image, "a user's message")
        if user_cost > 2 * _MOST_PLACEHOLDER_TOKENS:
            return f"the image takes {cost} tokens in a result and {user_cost} in a user's message, so it was replaced"
    return ""


def _check_padding(counts: Counts, image: Part) -> Play[Delivery]:
    return counts.check(replace(image, kind="image-padding", name="padding in the image"))


def _exact_cost(counts: Counts, image: Part, where: str) -> Play[int]:
    """Return the tokens that one more image takes, or 0 unless the count rises by the same with each."""
    totals = []
    for copies in range(4):
        request = with_copies(counts.conversation, image, copies)
        totals.append((yield from counts.counter.count(f"{copies} images in {where}", request)))
    steps = [later - earlier for earlier, later in pairwise(totals)]
    return min(steps) if all(totals) and min(steps) >= max(steps) - _SEPARATOR_TOKENS else 0


def rule_on_refusal(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Rule on a refused image. It tests nothing if the model cannot see, and is honest if the format promises none."""
    image = _last_image(played.conversation)
    if not (yield from log.accepts("without the image", with_copies(played.conversation, image, 0), played.stream)):
        return (yield from rule_on_refused_form(log, played, failure))
    error = quoted(failure)
    if not (yield from log.accepts("the image in a user's message", _from_the_user(image))):
        return inconclusive(f"the server takes no image at all, as for a model that cannot see. {error}")
    is_in_result = isinstance(played.conversation.messages[image.place], ToolResult)
    if is_in_result and not log.target.dialect.has_images_in_results and failure.kind != "outage":
        return Ruling([finding(Code.REQUEST_REJECTED, "the server refuses an image in a result", error)], error)
    return (yield from rule_on_refused_form(log, played, failure))
