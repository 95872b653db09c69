"""Finds in a family's template the end tokens and markers that its source does not name."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from toolconform.core.errors import ToolconformError
from toolconform.standin.family import Family
from toolconform.standin.template import (
    ANSWER,
    PROMPT,
    SAMPLE_CALL,
    SAMPLE_VALUE,
    TAG,
    USUAL_END,
    ChatTemplate,
    Unwritable,
    shared_start,
)

MOST_MARKERS = 400

_NAMED_AS_END = re.compile(r"(?i)eo[st]|end.of.(turn|text|msg|sentence)|im_end|\|end\|")
# No ordinary text has these shapes: `<|name|>`, `<|name>`, `<name|>`, also with wide bars, and `[NAME]`.
_SHAPED_AS_TOKEN = re.compile(r"<[|｜][^|｜]+[|｜]?>|<[^|｜]+\|>|<\|.+\|>|\[/?[A-Z_]+\]")


def completed(family: Family, ends: Sequence[str], markers: Sequence[str]) -> tuple[Family, list[str]]:
    """Return the family with the user's end tokens and markers and those that were found, and what was assumed."""
    for token in (*ends, *markers):
        if len(token) < 2 or token != token.strip():
            raise ToolconformError(f"{token!r} cannot be a marker: give two characters or more, without space around.")
    own_ends = family.ends
    family = replace(family, ends=(*ends, *own_ends))
    template = ChatTemplate(family)
    replies = _sample_replies(template)
    inner = _inner_text(replies, own_ends)
    if wrong := next((end for end in ends if end in inner), None):
        raise Unwritable(f"{wrong} stands inside this family's replies, so it cannot end one. Leave out --eos.")
    all_ends = _ends(template, [end for end in family.ends if end not in inner], inner)
    all_markers = dict.fromkeys(markers, False) | family.markers
    if family.origin == "template":
        found = [] if markers else _markers(template, family.template, "".join(replies))
        all_markers |= dict.fromkeys(found, False) | template.known.markers
    all_markers |= dict.fromkeys(all_ends, True)
    if len(all_markers) > MOST_MARKERS:
        raise Unwritable(f"it has {len(all_markers)} markers, and a stand-in takes at most {MOST_MARKERS}")
    assumed = []
    if new_ends := [end for end in all_ends if end not in family.ends]:
        assumed.append(f"These end a reply (--eos adds one): {' '.join(new_ends)}")
    if new_markers := [each for each in all_markers if each not in (*markers, *family.markers, *all_ends)]:
        assumed.append(f"Each of these is one token (--marker replaces the list): {' '.join(new_markers)}")
    if not template.prints_calls:
        assumed.append(f"The template prints no call, so calls are written as {template.known.name} writes them.")
    return replace(family, markers=all_markers, ends=all_ends), assumed


def _sample_replies(template: ChatTemplate) -> list[str]:
    """Return turns with one call, with reasoning and with two calls, each from where it leaves the prompt."""
    turns = [template.turn("", (SAMPLE_CALL,)), template.turn_with_reasoning()]
    with suppress(Unwritable):  # some families make one call in a reply
        turns.append(template.turn("", (SAMPLE_CALL, SAMPLE_CALL)))
    starts = [max((shared_start(tail, turn) for tail in template.tails.values()), key=len) for turn in turns]
    return [turn.removeprefix(start) for turn, start in zip(turns, starts, strict=True)]


def _inner_text(replies: list[str], own_ends: Sequence[str]) -> str:
    """Return the text of the sample replies that a model writes before it may stop.

    Where one of the model's own end tokens stands between two calls, the model stops there and makes one call.
    """
    inner = [reply.rpartition(SAMPLE_VALUE)[0] for reply in replies]
    return "".join(text for text in inner if not any(end in text.partition(SAMPLE_VALUE)[2] for end in own_ends))


def _ends(template: ChatTemplate, named: list[str], inner: str) -> tuple[str, ...]:
    """Return the end tokens, first the one for text and then the one for calls. No tag in `inner` is one."""
    after_text = template.turn(ANSWER).partition(ANSWER)[2]
    closer = next((end for end in named if end in after_text), "") or _closer(after_text)
    text_end = closer
    if not closer and not named:  # the template closes a turn only when another follows, or not at all
        followed = template.around({"role": "assistant", "content": ANSWER}, {"role": "user", "content": PROMPT})
        text_end = next(iter(TAG.findall(followed.partition(ANSWER)[2])), "")
    if not text_end or text_end in inner:
        text_end = next(iter((*named, *template.known.ends)), USUAL_END)
    after_call = template.turn("", (SAMPLE_CALL,)).rpartition(SAMPLE_VALUE)[2]
    call_end = next((end for end in (text_end, *named) if end in after_call), "")
    if closer and not call_end:
        call_end = _closer(after_call)
    if call_end in inner:
        call_end = text_end
    return tuple(dict.fromkeys((text_end, call_end, *named, *template.known.ends)))


def _closer(ending: str) -> str:
    """Return the token that closes a turn, given what follows its content, or nothing if there is none."""
    tags = TAG.findall(ending)
    if not tags:
        return ending.strip() if re.fullmatch(r"\s*[\[<]\S+\s*", ending) else ""
    return str(next(filter(_NAMED_AS_END.search, tags), tags[-1]))


def _markers(template: ChatTemplate, source: str, replies: str) -> list[str]:
    """Return the tags that are likely to be single tokens.

    Those are the ones that are shaped as tokens, those that frame a prompt, and pairs such as `<tag>` and `</tag>`.
    A closing tag whose opening one takes a name, as in `<function=NAME>`, is ordinary text.
    """
    framing = TAG.findall("".join(template.tails.values()))
    written = [*framing, *TAG.findall(replies + template.turn(ANSWER))]
    shaped = filter(_SHAPED_AS_TOKEN.fullmatch, (*written, *re.findall(r"<[|｜][\w▁:]+[|｜]>", source)))
    names = [tag.strip("</>") for tag in written if tag.startswith("</") and tag.replace("/", "", 1) in written]
    names = [name for name in names if re.fullmatch(r"[\w:]+", name)]  # others hold a token, and are none
    names += re.findall(r"<(think)>", "".join(framing) + source)
    pairs = [tag for name in names for tag in (f"<{name}>", f"</{name}>")]
    opening = [tag for tag in framing if tag.startswith("<") and not tag.startswith("</")]
    return [tag for tag in dict.fromkeys((*shaped, *pairs, *opening)) if "qz" not in tag]
