"""Writes a Jinja template that renders turns as a server does, from a few prompts that the server has rendered.

Ollama's models have a Go template or a renderer in code, and often no Jinja template. Only the text around the parts of
a turn is taken from those prompts, so the way in which Ollama spells values for a model is not imitated.
"""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from toolconform.standin.template import ANSWER, PROMPT, TAG, THOUGHT, Entry, Unwritable, shared_end, shared_start

_NAME, _OTHER_NAME, _NUMBER = "qztool", "qzother", 73519
_TWO_STRINGS = {"qzfirst": "qzone", "qzsecond": "qztwo"}
_PROPERTIES = {key: {"type": "string", "description": "A key."} for key in _TWO_STRINGS}
_FUNCTION = {"description": "A tool.", "parameters": {"type": "object", "properties": _PROPERTIES}}
_TOOLS = [{"type": "function", "function": {"name": name} | _FUNCTION} for name in (_NAME, _OTHER_NAME)]
_USER = {"role": "user", "content": PROMPT}
# What ends a turn in a family that has no end token between turns.
_NEXT_HEADER = re.compile(r"(?i)<[|｜](?:user|observation|tool.?(?:response|output)s?)")

# `t` holds the texts that were found. The template is the same for every family.
_TEMPLATE = """\
{%- macro plain(value) -%}
  {%- if not t.bare_keys -%}{{ value if t.python_values else value | tojson }}
  {%- elif value is string -%}{{ t.quote ~ value ~ t.unquote }}
  {%- elif value is mapping -%}
    {{ '{' }}{% for key, item in value.items() %}{{ key }}:{{ plain(item) }}{{ '' if loop.last else ',' }}{% endfor %}}
  {%- elif value is sequence -%}[{% for item in value %}{{ plain(item) }}{{ '' if loop.last else ',' }}{% endfor %}]
  {%- else -%}{{ value | tojson }}{%- endif -%}
{%- endmacro -%}
{%- macro arguments(values) -%}
  {%- if t.is_json -%}{{ t.after_name ~ values | tojson }}
  {%- elif not values -%}{{ t.no_arguments }}
  {%- else -%}
    {%- for key, value in values.items() -%}
      {{ (t.after_name if loop.first else t.between_arguments) ~ key }}
      {%- if value is not string -%}{{ t.after_key ~ plain(value) }}
      {%- elif t.unquote == '"' -%}{{ t.after_string_key[:-1] ~ value | tojson }}
      {%- else -%}{{ t.after_string_key ~ value ~ t.unquote }}{%- endif -%}
    {%- endfor -%}{{ t.after_arguments }}
  {%- endif -%}
{%- endmacro -%}
{{ messages[0].content }}
{%- for message in messages[1:2] -%}
  {%- if message.thinking and t.opening is string -%}{{ t.opening ~ message.thinking ~ t.closing }}
  {%- else -%}{{ t.header }}{%- endif -%}
  {%- if not message.tool_calls -%}{{ t.before_text ~ message.content ~ t.after_text }}
  {%- else -%}
    {%- if message.content and t.text_lead is string -%}{{ t.text_lead ~ message.content ~ t.after_lead }}
    {%- else -%}{{ t.before_calls }}{%- endif -%}
    {%- for call in message.tool_calls if t.between_calls is string or call == message.tool_calls[0] -%}
      {{ ('' if loop.first else t.between_calls) ~ call.function.name ~ arguments(call.function.arguments) }}
    {%- endfor -%}{{ t.after_calls }}
  {%- endif -%}
{%- endfor -%}
{{ t.tail if add_generation_prompt else '' }}"""

Render = Callable[[list[Entry], list[Any]], str]


def imitating_template(render: Render, ends: Sequence[str], *, thinks: bool) -> str:
    """Return the template. `render` gives the server's prompt for some messages and tools."""
    tail = render([_USER], _TOOLS).rpartition(PROMPT)[2]

    def turn(*calls: tuple[str, Any], text: str = "", thinking: str = "", followed_by: str = "tool") -> str:
        """Return an assistant's turn, as the history shows it before the next message."""
        entries = [{"function": {"name": name, "arguments": arguments}} for name, arguments in calls]
        message = {"role": "assistant", "content": text, "thinking": thinking, "tool_calls": entries}
        following = {"role": followed_by, "content": "qznext", "tool_name": "qznext"}
        written = render([_USER, message, following], _TOOLS).rpartition(PROMPT)[2].partition("qznext")[0]
        own = re.match(rf"(?s)(.*(?:qz[a-z]+|{_NUMBER}))(.*)", written)
        if not own:
            raise Unwritable("Ollama leaves the assistant's turn out of this model's prompts")
        closed = re.match(rf"(?s).*?(?:{'|'.join(map(re.escape, ends))})", own[2]) if ends else None
        return _spaced_as(tail, own[1]) + (closed[0] if closed else _NEXT_HEADER.split(own[2])[0])

    one = (_NAME, _TWO_STRINGS)
    call = turn(one)
    header = shared_start(tail, call)
    texts: dict[str, Any] = {"tail": tail, "header": header} | _call_texts(turn, call, header)
    # A turn that a user's message follows is closed as a text is, but may have lost the tags of its reasoning.
    texts["before_text"] = turn(text=ANSWER).removeprefix(header).partition(ANSWER)[0]
    texts["after_text"] = turn(text=ANSWER, followed_by="user").partition(ANSWER)[2]
    with_text = turn(one, text=ANSWER).removeprefix(header)
    if beside := re.match(rf"(?s)(.*){ANSWER}(.*?){_NAME}", with_text):
        texts["text_lead"], texts["after_lead"] = beside.groups()
    elif TAG.search(texts["before_calls"]):  # the history moves the text after the calls, where a model has stopped
        texts["text_lead"], texts["after_lead"] = texts["before_text"], texts["before_calls"]
    # With text, since some renderers close a thought only before text.
    opening, thought, after = turn(one, text=ANSWER, thinking=THOUGHT).partition(THOUGHT)
    if thinks and thought:
        before_next = after.removesuffix(shared_end(after, with_text))
        closing_tag = re.match(r"\s*</\w+>", after)  # which a turn without reasoning may have as well
        texts |= {"opening": opening, "closing": max(before_next, closing_tag[0] if closing_tag else "", key=len)}
    return f"{{%- set t = {json.dumps(texts, ensure_ascii=False)} -%}}\n{_TEMPLATE}"


def _spaced_as(tail: str, turn: str) -> str:
    """Return the turn with the prompt's own spacing in as much of its header as the two share."""
    words = list(re.finditer(rf"{TAG.pattern}|\S", tail))
    for shared in range(len(words), 0, -1):
        if found := re.match(r"\s*" + r"\s*".join(re.escape(word[0]) for word in words[:shared]), turn):
            return tail[: words[shared - 1].end()] + turn[found.end() :]
    return turn


def _call_texts(turn: Callable[..., str], call: str, header: str) -> dict[str, Any]:
    """Return the texts around a call's name and arguments, and between two calls."""
    parts = re.split("|".join((_NAME, *_TWO_STRINGS, *_TWO_STRINGS.values())), call.removeprefix(header))
    if len(parts) != 2 + 2 * len(_TWO_STRINGS):
        raise Unwritable("Ollama's prompts for this model do not show a call's name and arguments once each")
    before, after_name, after_string_key, between, _, ending = parts
    texts: dict[str, Any] = {"before_calls": before}
    if json_start := re.search(r'\{\s*"\Z', after_name):
        texts |= {"is_json": True, "after_name": after_name[: json_start.start()]}
        closing = ending[: ending.index("}") + 1]
    else:
        with_number = turn((_NAME, {"qzfirst": _NUMBER})).partition("qzfirst")[2]
        after_key, _, number_ending = with_number.partition(str(_NUMBER))
        unquote = ending.removesuffix(number_ending)
        no_arguments = turn((_NAME, {})).partition(_NAME)[2]
        after_calls = shared_end(no_arguments, number_ending)
        closing = ending.removesuffix(after_calls)
        nested = turn((_NAME, {"qzfirst": {"qzinner": True}}))
        texts |= {
            "after_name": after_name,
            "after_key": after_key,
            "after_string_key": after_string_key,
            "quote": after_string_key.removeprefix(after_key),
            "unquote": unquote,
            "between_arguments": between.removeprefix(unquote),
            "after_arguments": closing.removeprefix(unquote),
            "no_arguments": no_arguments.removesuffix(after_calls),
            "bare_keys": "{qzinner:" in nested,
            "python_values": "True" in nested,
        }
    texts["after_calls"] = ending.removeprefix(closing)
    second = re.search(rf"(?s)qztwo(.*?){_OTHER_NAME}", turn((_NAME, _TWO_STRINGS), (_OTHER_NAME, _TWO_STRINGS)))
    if second:
        texts["between_calls"] = second[1].removeprefix(closing)
    return texts
