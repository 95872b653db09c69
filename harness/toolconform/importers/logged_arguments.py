"""Makes a pattern from a logged call that takes any other right answer too.

A value is checked only where the conversation or the schema settles it. Free text is left to the schema.
"""

import re
from typing import Any

from toolconform.core.wording import words_in_name
from toolconform.formats.jsontext import dump, scalars
from toolconform.scenario.matchers import is_number, may_be_absent
from toolconform.scenario.shape import Shape, required_by
from toolconform.scenario.whole_words import has_word
from toolconform.targets.scrubbing import REDACTED

_UNCHECKED: Any = object()
_MOST_WORDS_IN_A_NAME = 4
_MOST_ITEMS = 50
# The last word of the name of an argument that a model words for itself, however short its value is.
_FREE_TEXT_NAME = re.compile(
    r"q|quer(y|ie)|search|keyword|term|phrase|topic|question|prompt|instruction|task|goal|input|text|message|msg|body"
    r"|content|description|summary|title|subject|note|comment|reason|reasoning|thought|explanation|answer|response"
    r"|reply|caption|detail|feedback|label|tag|sql|command|cmd|script|expression|pattern|filter|memo|string"
)


def arguments_pattern(arguments: dict[str, Any], schema: dict[str, Any], conversation_text: str) -> dict[str, Any]:
    """Return the pattern for the arguments of a logged call. It is empty if none of them can be checked."""
    pattern = _pattern(arguments, Shape(schema), "", conversation_text)
    return {} if pattern is _UNCHECKED else dict(pattern)


def _pattern(value: Any, shape: Shape, name: str, conversation_text: str) -> Any:
    if isinstance(value, dict):
        return _object_pattern(value, shape, conversation_text)
    if isinstance(value, list):
        items = [
            _pattern(item, shape.child(index), name, conversation_text)
            for index, item in enumerate(value[:_MOST_ITEMS])
        ]
        is_settled = 0 < len(value) <= _MOST_ITEMS and all(item is not _UNCHECKED for item in items)
        return {"$unordered": items} if is_settled else _UNCHECKED
    if value is None:
        return _UNCHECKED
    if isinstance(value, bool) or _is_a_choice(value, shape):
        return value
    if is_number(value):
        return value if _is_mentioned(value, conversation_text) else _UNCHECKED
    return _text_pattern(value, name, conversation_text)


def _object_pattern(value: dict[str, Any], shape: Shape, conversation_text: str) -> Any:
    required = {name for form in shape.forms for name in required_by(form)}
    pattern = {}
    for key, item in value.items():
        child = shape.child(key)
        part = _UNCHECKED if key.startswith("$") else _pattern(item, child, key, conversation_text)
        if part is _UNCHECKED:
            continue
        is_default = any(node.get("default") == item for form in child.forms for node in form)
        is_needed = key in required or (not is_default and _is_mentioned(item, conversation_text))
        pattern[key] = part if is_needed or may_be_absent(part) else {"$optional": part}
    return pattern or _UNCHECKED


def _is_a_choice(value: Any, shape: Shape) -> bool:
    """Return whether the schema lists every value that this one could have been."""
    forms = shape.forms_of("string" if isinstance(value, str) else "integer")
    return bool(forms) and all(any("enum" in node or "const" in node for node in form) for form in forms)


def _is_mentioned(value: Any, conversation_text: str) -> bool:
    """Return whether the conversation holds the value, or for a container some value in it, as a whole word."""
    words = (
        item if isinstance(item, str) else dump(item) for item in scalars(value) if not isinstance(item, bool | None)
    )
    return any(has_word(conversation_text.casefold(), word.casefold()) for word in words)


def _text_pattern(value: str, name: str, conversation_text: str) -> Any:
    """Return a pattern for a name or an identifier that the conversation gives. Any other text is unchecked."""
    name_words = words_in_name(name)
    if name_words and _FREE_TEXT_NAME.fullmatch(name_words[-1].removesuffix("s")):
        return _UNCHECKED
    # "Paris, France" is as right as "Paris", so only the part before a comma is checked.
    core = re.sub(r"^https?://", "", value).partition(", ")[0].strip("#./ \n")
    words = core.split()
    if REDACTED in value or not words or not _is_mentioned(core, conversation_text):
        return _UNCHECKED
    if re.fullmatch(r"\d{4}-\d\d-\d\d", core):
        return {"$contains": core}  # a time may follow the date
    if re.fullmatch(r"-?[\d.]+", core):
        return {"$word": core}
    is_identifier = len(words) == 1 and re.search(r"\d|\w[@_/.]\w", core) and not re.search(r"[()*+=]", core)
    is_name = (
        len(value.split()) <= _MOST_WORDS_IN_A_NAME and all(map(_is_capitalised, words)) and core in conversation_text
    )
    return {"$ignore_case": {"$word": core}} if is_identifier or is_name else _UNCHECKED


def _is_capitalised(word: str) -> bool:
    return word.isalpha() and word[0].isupper()
