"""The probe of whether an image in a result, or right after one, reaches the model as an image."""

import base64
import hashlib
from functools import partial

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Image, Text, ToolResult, UserMessage
from toolconform.core.findings import finding
from toolconform.judge.controls.prompt_tokens import count, server_accepts
from toolconform.judge.controls.refusals import quoted
from toolconform.judge.probes.method import (
    ProbeMethod,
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

# Decoders ignore bytes after an image's end. As base64 text, these take at least 500 tokens.
_PADDING = hashlib.shake_128(b"padding").digest(1800)
_PADDING_TOKENS = 100
_MOST_PLACEHOLDER_TOKENS = 24


def _last_image(conversation: Conversation) -> tuple[int, Image]:
    """Return the conversation's last image, and the place of the message that holds it."""
    messages = enumerate(conversation.messages)
    return [(place, part) for place, each in messages for part in each.parts if isinstance(part, Image)][-1]


def _with_images(conversation: Conversation, place: int, image: Image, copies: int = 1) -> Conversation:
    """Return the request with that many copies of `image` in place of one message's images."""
    message = conversation.messages[place]
    others = [part for part in message.parts if not isinstance(part, Image)] or [Text("Here it is.")]
    return with_message(conversation, place, replace(message, parts=(*others, *[image] * copies)))


def _from_the_user(*images: Image) -> Conversation:
    return Conversation((UserMessage("", (Text("What is this?"), *images)),))


def _rule(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    place, image = _last_image(played.conversation)
    with_copies = partial(_with_images, played.conversation, place, image)
    test = unless_estimated(log, token_test(log, played).check_copies("the image", with_copies, most=8))
    ruling = yield from rule_on_parts([("the image", test)])
    if ruling.findings or not image.is_inline or not isinstance(played.conversation.messages[place], ToolResult):
        return ruling
    proof = yield from _turned_into_text(log, played.conversation, place, image)
    return Ruling([finding(Code.INPUT_DROPPED, "the image reached the model only as text", proof)] if proof else [])


def _turned_into_text(log: RequestLog, conversation: Conversation, place: int, image: Image) -> Play[str]:
    """Return evidence that a result's image became base64 text or a placeholder, or nothing if there is none.

    The image is known by now to add to the count. It is compared with the same image in a user's message.
    """
    data = base64.b64encode(base64.b64decode(image.base64) + _PADDING).decode()
    padded = Image(f"data:{image.media_type};base64,{data}")
    without = yield from count(log, "the result without its image", _with_images(conversation, place, image, 0))
    plain = yield from count(log, "the result with its image", _with_images(conversation, place, image))
    longer = yield from count(log, "the result with a padded image", _with_images(conversation, place, padded))
    if not (without and plain and longer):
        return ""
    user_plain = yield from count(log, "the image in a user's message", _from_the_user(image))
    if longer - plain > _PADDING_TOKENS:
        user_longer = yield from count(log, "a padded image in a user's message", _from_the_user(padded))
        if user_plain and user_longer and user_longer - user_plain > _PADDING_TOKENS:
            return ""  # the count is an estimate from the request's bytes
        return f"{plain} tokens, and {longer} with unused bytes after the image, so its base64 is in the prompt"
    user_without = yield from count(log, "a user's message without the image", _from_the_user())
    cost = plain - without
    user_cost = user_plain - user_without if user_plain and user_without else 0
    if cost <= _MOST_PLACEHOLDER_TOKENS and user_cost > 2 * _MOST_PLACEHOLDER_TOKENS:
        return f"the image takes {cost} tokens in a result and {user_cost} in a user's message, so it was replaced"
    return ""


def _rule_on_refusal(log: RequestLog, played: Round, failure: Failure) -> Play[Ruling]:
    """Count a refusal as honest if the model takes no images, or if the format promises none in a result."""
    place, image = _last_image(played.conversation)
    is_promised = log.target.dialect.has_images_in_results or isinstance(
        played.conversation.messages[place], UserMessage
    )
    without = _with_images(played.conversation, place, image, 0)
    is_about_image = yield from server_accepts(log, "without the image", without, played.stream)
    if is_about_image and not (
        is_promised and (yield from server_accepts(log, "the image in a user's message", _from_the_user(image), False))
    ):
        said = quoted(failure)
        return Ruling([finding(Code.REQUEST_REJECTED, "the server refuses the image", said)], said)
    return (yield from rule_on_refused_form(log, played, failure))


IMAGES = ProbeMethod(_rule, _rule_on_refusal)
