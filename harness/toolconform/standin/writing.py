"""Writes the script for an intent, from a stand-in's folder. Only live runs import this."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from toolconform.core.conversation import Call, Tool
from toolconform.core.errors import InputError
from toolconform.formats.jsontext import strings_in
from toolconform.standin import cue, readings, variations
from toolconform.standin.family import read_manifest
from toolconform.standin.script import Intent, Script
from toolconform.standin.template import Unwritable
from toolconform.standin.turns import TurnWriter
from toolconform.standin.vocabulary import Vocabulary

_NO_TEXT_BETWEEN = "this format has no place for text between calls"
USUAL_REASONING = "Fine."
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_SPARE_TOKENS = 16  # beyond a script's end, so that a stand-in that left it shows a higher count


class Calibration(NamedTuple):
    """What was measured of a server before the first case."""

    tail: int
    thinks: bool  # its prompt lets the model reason, and it keeps the reasoning out of the text
    shows_reasoning: bool = True
    uncounted: int | None = None  # how many of a reply's tokens its count leaves out; None if the count is not exact
    steerable: bool = False  # it was not seen to let the model write a call that any grammar forbids


class ScriptWriter(NamedTuple):
    """Turns intents into scripts, in one family's format and with one stand-in's tokens."""

    turns: TurnWriter
    vocabulary: Vocabulary

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        manifest = read_manifest(folder)
        family = manifest.family
        try:
            return cls(TurnWriter(family), Vocabulary(manifest.pieces, list(family.markers), family.template))
        except Unwritable as error:
            raise InputError(folder, None, f"this stand-in is damaged ({error}). Build it again.") from None

    def write(self, intent: Intent, tools: Sequence[Tool], calibration: Calibration) -> Script:
        try:
            written, body_start = self._text(intent, tools, calibration)
            tokens = self._tokens(written, intent, min(cue.LONGEST_SCRIPT, cue.LONG_LAG - calibration.tail))
            for call in () if intent.raw else intent.calls:
                readings.check_call(self.turns, call, tools)
            cut_at = _cut_place(written, body_start, intent) if intent.cut else None
        except Unwritable as error:
            return Script(unsupported=str(error))
        codes = self.vocabulary.codes(tokens)
        script = Script(written=written, codes=codes, tail=calibration.tail, steerable=calibration.steerable)
        if cut_at is None:
            count = len(tokens) - (calibration.uncounted or 0)
            script = replace(script, limit=len(tokens) + _SPARE_TOKENS)
            if calibration.steerable and len(finer := self.vocabulary.split(written, longest_piece=1)) < cue.SHORT_LAG:
                script = replace(script, finer_codes=self.vocabulary.codes(finer))
        else:
            starts = list(accumulate(map(len, tokens[:-1]), initial=0))
            count = min(max(1, bisect_left(starts, len(written[:cut_at].encode()))), len(tokens) - 1)
            script = replace(script, written=b"".join(tokens[:count]).decode(errors="ignore"), limit=count)
        return script if calibration.uncounted is None else replace(script, count=count)

    def _text(self, intent: Intent, tools: Sequence[Tool], calibration: Calibration) -> tuple[str, int]:
        """Return all that the model writes, and the place at which its reasoning has ended."""
        said = [intent.text, intent.between, intent.reasoning, intent.raw, *(call.arguments for call in intent.calls)]
        if _SURROGATE.search("".join(strings_in(said))):
            raise Unwritable("the reply holds half of a surrogate pair, which no model can write")
        thinking = self.turns.thinking if calibration.thinks else None
        if intent.reasoning and not self.turns.thinking:
            raise Unwritable("the reply has reasoning, and this family's template shows none")
        if intent.reasoning and not (thinking and calibration.shows_reasoning):
            raise Unwritable("the reply has reasoning, and this server is not set up to deliver any")
        for prose in (intent.reasoning,) if intent.raw else (intent.text, intent.between, intent.reasoning):
            readings.check_prose(self.turns, prose)
        if thinking and thinking.closing.strip() in intent.raw:
            thinking = None  # the dictated text has its own reasoning
        reasoning = intent.reasoning or (USUAL_REASONING if thinking else "")
        opening = thinking.opening + reasoning + thinking.closing if thinking else ""
        if intent.slip == "call-in-reasoning":
            if not thinking:
                raise Unwritable("the slip needs reasoning, which this family or this server does not have")
            opening = f"{thinking.opening}{USUAL_REASONING}\n"
        return opening + self._reply(intent, tools), len(opening)

    def _reply(self, intent: Intent, tools: Sequence[Tool]) -> str:
        """Return what follows the reasoning, with the end token."""
        end = self.turns.end(intent.calls)
        if intent.raw:
            return intent.raw if intent.raw.endswith(self.turns.family.ends) else intent.raw + end
        body = self._body(intent, tools)
        if intent.form:
            return variations.in_form(self.turns, intent.form, intent.calls, tools)
        if intent.slip:
            return variations.with_slip(body, intent.slip, intent.calls) + end
        return body + end

    def _tokens(self, written: str, intent: Intent, longest: int) -> list[bytes]:
        """Return the text's tokens. Raise Unwritable unless it holds the intent's calls, and ends exactly once."""
        if len(ends := self.turns.ends_in(written)) > 1:
            raise Unwritable(f"the reply holds the end token {ends[0]} before its end")
        if "\0" in written:  # Ollama, for one, drops it only where it runs the stand-in's architecture
            raise Unwritable("this format writes NUL unescaped, and whether that survives depends on the real model")
        for name, calls in Counter(call.name for call in intent.calls).items():
            if not intent.raw and written.count(name) < calls:
                raise Unwritable(f"the template leaves out a call to {name}")
        tokens = self.vocabulary.split(written)
        if intent.slip == "split-markers":
            tokens = variations.with_split_markers(tokens, self.turns.family.markers)
        if len(tokens) > longest:
            raise Unwritable(f"the reply is longer than the {longest} tokens that a stand-in can write")
        return tokens

    def _body(self, intent: Intent, tools: Sequence[Tool]) -> str:
        calls = self._calls(intent.calls, intent.between, tools) if intent.calls else ""
        if not intent.text:
            return calls
        text = self.turns.body(intent.text, (), tools)
        if intent.text.strip() not in text:
            raise Unwritable("the template changes this text")
        if not intent.calls:
            return text
        if self.turns.known.preamble:
            return self.turns.known.preamble.replace("{text}", intent.text) + calls
        whole = self.turns.body(intent.text, intent.calls, tools)
        lead, found, rest = whole.partition(intent.text.strip())
        if not found or intent.calls[-1].name not in lead + rest:
            raise Unwritable("this family writes no text beside calls")
        plain = self.turns.body("", intent.calls, tools).strip()
        if whole.strip().startswith(plain):
            return text + calls  # the template moves the text after the calls, where a model has already stopped
        if lead.strip() != text.partition(intent.text.strip())[0].strip():
            raise Unwritable("the template puts text beside calls elsewhere than other text, such as in the reasoning")
        if intent.between and plain not in whole:
            raise Unwritable(_NO_TEXT_BETWEEN)
        return whole.replace(plain, calls.strip())

    def _calls(self, calls: Sequence[Call], between: str, tools: Sequence[Tool]) -> str:
        whole = self.turns.body("", calls, tools)
        if len(calls) > 1 and whole == self.turns.body("", calls[:-1], tools):
            raise Unwritable("this family makes one call in a reply")
        if not between:
            return whole
        singles = [self.turns.body("", [call], tools) for call in calls]
        if "".join("".join(singles).split()) != "".join(whole.split()):
            raise Unwritable(_NO_TEXT_BETWEEN)
        return f"\n{between}\n".join(singles)


def _cut_place(written: str, body_start: int, intent: Intent) -> int:
    """Return the place in the written text, within the last call for a stage of a call, at which to cut it."""
    if intent.cut == "reasoning":
        return _middle(written, intent.reasoning, 0)
    if intent.cut == "text":
        return _middle(written, intent.text, body_start)
    call = intent.calls[-1]
    name_start = written.rfind(call.name)
    if intent.cut == "opening":
        return name_start
    strings = list(strings_in(call.arguments)) or [""]
    part = {"name": call.name, "key": strings[0]}.get(str(intent.cut), strings[-1])
    middle = _middle(written, part, name_start)
    return middle + (len(part) + 1) // 2 + 1 if intent.cut == "closing" else middle


def _middle(written: str, part: str, start: int) -> int:
    found = written.find(part, start)
    if found < 0 or not part:
        raise Unwritable("the place of the cut cannot be found in what this family writes")
    return found + len(part) // 2
