"""The probe of whether an image in a result, or right after one, reaches the model as an image."""

import base64
import hashlib
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Image, Text, ToolResult, UserMessage
from toolconform.core.findings import finding
from toolconform.judge.controls.prompt_tokens import server_accepts
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.controls.token_counts import Delivery, count_tokens
from toolconform.judge.probes.method import (
    ProbeMethod,
    check_scalable,
    inconclusive,
    rule_on_parts,
    rule_on_refused_form,
    token_test,
    unless_estimated,
    with_message,
)
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Scenario
from toolconform.wire.reply import Failure

# Decoders ignore bytes after an image's end. A multiple of three bytes gives the same base64 in every copy.
_PADDING = hashlib.shake_128(b"padding").digest(96)
_MOST_PLACEHOLDER_TOKENS = 24

# Returns a request that has a number of copies of an image in one place.
WithImages = Callable[[Image, int], Conversation]


def _last_image(conversation: Conversation) -> tuple[int, Image]:
    """Return the conversation's last image, and the place of the message that holds it."""
    messages = enumerate(conversation.messages)
    return [(place, part) for place, each in messages for part in each.parts if isinstance(part, Image)][-1]


def _with_images(conversation: Conversation, place: int, image: Image, copies: int = 1) -> Conversation:
    """Return the request with that many copies of `image` in place of one message's images."""
    message = conversation.messages[place]
    others = [part for part in message.parts if not isinstance(part, Image)] or [Text("Here it is.")]
    return with_message(conversation, place, replace(message, parts=(*others, *[image] * copies)))


def _from_the_user(image: Image, copies: int = 1) -> Conversation:
    return Conversation((UserMessage("", (Text("What is this?"), *[image] * copies)),))


def _rule(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    place, image = _last_image(played.conversation)
    with_copies = partial(_with_images, played.conversation, place, image)
    test = unless_estimated(log, token_test(log, played).check_copies("the image", with_copies, most=8))
    ruling = yield from rule_on_parts([("the image", test)])
    if ruling.findings:
        return ruling
    is_in_result = isinstance(played.conversation.messages[place], ToolResult)
    where = "a result" if is_in_result else "its message"
    in_place = partial(_with_images, played.conversation, place)
    if image.is_inline and is_in_result:
        proof = (yield from _sent_as_base64(log, in_place, image)) or (yield from _replaced(log, in_place, image))
        if proof:
            return Ruling([finding(Code.INPUT_DROPPED, "the image reached the model only as text", proof)])
    without = yield from count_tokens(log, "without the image", with_copies(0), played.stream)
    cost = (played.reply.usage.prompt or 0) - (without or 0)
    if 0 < cost <= _MOST_PLACEHOLDER_TOKENS:
        return inconclusive(f"the image adds only {cost} tokens, as a placeholder would for a model that cannot see")
    if image.is_inline and (yield from _check_padding(log, where, in_place, image)).state == "reached":
        return inconclusive("the count follows the image's bytes, so it is an estimate or the image is sent as text")
    return ruling


def _sent_as_base64(log: RequestLog, in_result: WithImages, image: Image) -> Play[str]:
    """Return evidence that unused bytes add tokens to a result's image, as they cannot to a picture, or nothing."""
    padding = yield from _check_padding(log, "a result", in_result, image)
    if padding.state != "reached":
        return ""
    # A count that grows in a user's message too is an estimate from the request's bytes.
    has_sight = yield from server_accepts(log, "the image in a user's message", _from_the_user(image), False)
    if has_sight and (yield from _check_padding(log, "a user's message", _from_the_user, image)).state != "lost":
        return ""
    return f"the count grows with unused bytes after the image, so its base64 is in the prompt: {padding.evidence}"


def _check_padding(log: RequestLog, where: str, with_images: WithImages, image: Image) -> Play[Delivery]:
    def padded(copies: int) -> Conversation:
        data = base64.b64encode(base64.b64decode(image.base64) + _PADDING * copies).decode()
        return with_images(Image(f"data:{image.media_type};base64,{data}"), 1)

    return check_scalable(log, f"padding in the image in {where}", padded, most=32)


def _replaced(log: RequestLog, in_result: WithImages, image: Image) -> Play[str]:
    """Return evidence that a result's image costs no more than a placeholder, unlike a user's, or nothing."""
    cost = yield from _exact_cost(log, "a result", in_result, image)
    if cost is None or cost > _MOST_PLACEHOLDER_TOKENS:
        return ""
    user_cost = yield from _exact_cost(log, "a user's message", _from_the_user, image)
    if user_cost is None or user_cost <= 2 * _MOST_PLACEHOLDER_TOKENS:
        return ""
    return f"the image takes {cost} tokens in a result and {user_cost} in a user's message, so it was replaced"


def _exact_cost(log: RequestLog, where: str, with_images: WithImages, image: Image) -> Play[int | None]:
    """Return the tokens that one more image takes, or None unless the count rises by the same with each."""
    counts = []
    for copies in range(4):
        counts.append((yield from count_tokens(log, f"{copies} images in {where}", with_images(image, copies))) or 0)
    steps = [later - earlier for earlier, later in pairwise(counts)]
    return min(steps) if all(counts) and 0 < min(steps) >= max(steps) - 2 else None


def _rule_on_refusal(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Rule on a refused image. It tests nothing if the model cannot see, and is honest if the format promises none."""
    place, image = _last_image(played.conversation)
    without = _with_images(played.conversation, place, image, 0)
    if not (yield from server_accepts(log, "without the image", without, played.stream)):
        return (yield from rule_on_refused_form(log, played, failure))
    error = quoted(failure)
    if not (yield from server_accepts(log, "the image in a user's message", _from_the_user(image), False)):
        return inconclusive(f"the server takes no image at all, as for a model that cannot see. {error}")
    is_in_result = isinstance(played.conversation.messages[place], ToolResult)
    if is_in_result and not log.target.dialect.has_images_in_results and failure.kind != "outage":
        return Ruling([finding(Code.REQUEST_REJECTED, "the server refuses an image in a result", error)], error)
    return (yield from rule_on_refused_form(log, played, failure))


IMAGES = ProbeMethod(_rule, _rule_on_refusal)
