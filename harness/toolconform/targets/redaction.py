"""Finds the secrets in a conversation, and replaces each wherever it stands in that conversation.

A secret is known by its form, as a provider's key is, or by the name that it stands under, as in `password: …`.
`passwords` finds those in sentences and tables.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import asdict, replace

from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_text, parsed_if_json
from toolconform.targets.passwords import passwords_in
from toolconform.targets.scrubbing import REDACTED, scrub_text
from toolconform.targets.secrecy import AUTH_SCHEME, ISSUED_KEY, is_secret_name, is_surely_secret_name, words_of

T = TypeVar("T")

SCHEMA_VALUE_KEYWORDS = ("default", "example", "examples", "const", "x-default", "x-example")

_SHORTEST_SEARCHED = 4  # a shorter secret is replaced only under its name
_SHORTEST_UNMISTAKABLE = 12  # a shorter one is replaced only as a whole word
_UNESCAPED = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "/": "/"}
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions")

# In each of these, the last group that matches is the secret.
_FORMS = [
    re.compile(pattern)
    for pattern in (
        rf"((?:{ISSUED_KEY.pattern})(?:[.+/=]*+[\w-]++)*+=*)",
        r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|(?=\")|\Z))",
        r"://[^/\s:@]*+:([^/\s@]++)@",
        r"(?:[Bb]earer|: Basic|: Token) +(?=[A-Za-z._~+/-]*[\d=])([\w.~+/=-]{7,}[\w=])",
        r"hooks\.slack\.com/services/([\w/]{20,})|/api/webhooks/\d+/([\w-]{40,})",
        r"--password +([^\s\"'-][^\s\"']*)|curl [^\n]{0,200}?(?:-u|--user) +[\"']?[^\s:]+:([^\s\"']+)",
    )
]
_NAME_AND_SIGN = re.compile(
    r"""(?x) (?<![\w-]) (?P<name>[\w-]++) ["'`*\]]{0,3}+ (?:
        (?P<binds>                          # after these, even a plain word is a value
            =(?![>\ ])
          | >(?=[^<>\s]++</)                # <password>x</password>
          | ,?\s++value[:=]\ *              # name: PASSWORD, value: x
          | :\ [|>]-?\r?\n\s*               # a block in YAML
        )
      | (?::\ [A-Za-z\[\]]++(?:\ \|\ None)?\ =\  | [\ \t]*+(?::=|=>|[:=]) | \ is[:\ ])
        (?:\*\*\ )? [\ \t]*+ `?            # Markdown
    )"""
)
_VALUE = re.compile(
    r"""(?P<nested>[{\[])|(?P<quote>["'])(?P<quoted>(?![\s,)"']).{1,4000}?)(?:(?P=quote)|\Z)"""
    r"""|(?P<bare>(?:(?!</)[^\s&"',;]){0,500}[\w=!#$%*@])"""
)
# A call, an index, an attribute, or a variable that is passed on.
_CODE = re.compile(r"[\w.]*[(\[]|[A-Za-z_]\w*(\.[a-z_]+)+(?![\w.])|[A-Za-z_]+[,)]")
_COOKIE_HEADER = re.compile(r"(?i)cookie: *([\w.-]+=[^\n\"']+)")
_COOKIE_VALUE = re.compile(r"=([^;\s]+)")
_DIGIT_GROUPS = re.compile(
    r"(?<![\w.-])[2-6]\d{3}(?:[ -]?\d{4}[ -]?\d{4}[ -]?\d{4}|[ -]?\d{6}[ -]?\d{4,5})(?![\w]|[.-]\w)"
)
# Visa, Mastercard, Discover, UnionPay and JCB have 16 digits, American Express has 15, and Diners Club has 14.
_CARD_NUMBER = re.compile(r"(?=\d{16}$)(4|5[1-5]|2[2-7]|6[0245]|35)|(?=\d{15}$)3[47]|(?=\d{14}$)3[068]")
_ID_LABEL = re.compile(r"(?i:(?<![a-z])(id|order|tracking|invoice|serial|imei)s?( ?_?(number|no))?|(?-i:Ids?))\W{0,5}$")
_PAYMENT_NAME = re.compile(r"\b(cvv|cvc|card (number|no)|credit card)$")
_SHORT_SECRET_NAME = re.compile(r"\b(pw|pass|passcode|pin|pin code|otp)$")
_RANDOM = re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*+\d)(?=\d*+[A-Za-z])[A-Za-z0-9]{8}|[A-Za-z0-9]{20}")
_NOT_A_WORD = re.compile(r"[^\d\s]\d|\d[^\d\s]|\d{4}|\w[!#$%*@]|\S{20}")
# What stands under a secret's name when the secret itself does not.
_NO_SECRET = re.compile(
    r"(?i)\$\{?\w+\}?|<[^<>]*>|\{\{.*\}\}|\[(redacted|key).*|[*x.…\s]*|required|optional|missing|invalid|incorrect|wrong"
    r"|expired|valid|none|null|true|false|yes|no|ok|str|string|password|approved|denied|pending|include|omit|same-origin"
    r"|(?-i:~|/[a-z]+|/Users|[A-Z]:(?=[\\/]))([\\/].*)?"  # a path, as under PWD or GOOGLE_APPLICATION_CREDENTIALS
)
# The fields beside a secret, as in `credentials: {user: …, expires: …}`.
_DESCRIBES_SECRET = re.compile(
    r"\b(id|type|kind|name|user|username|login|email|host|port|domain|path|url|uri|region|scopes?|status|description"
    r"|provider|method|expires|expiry|date|at|in|site|amount|currency|count)$"
)
# These give a request or a result its structure, so a password such as `user` must not change them.
_STRUCTURE = {"role", "type", "name", "id", "model", "required", "enum", "tool_choice", "finish"}
_STRUCTURE |= {"code", "mode", "kind"}
_STRUCTURE |= {"scenario", "capability", "verdict", "blame", "severity", "version", "file", "tags", "probe", "tools"}
_PROVIDERS_STATE = re.compile(r"thought_?signature|encrypted_content", re.IGNORECASE)
_STREAM_EVENT = re.compile(r'(?m)^data:|"delta" ?:|"done" ?: ?false')
_ENCODED_FILE = re.compile(r"data:[\w/.+-]+;base64,[\w+/=-]*|[A-Za-z0-9+/]{1000,}=*")


class _Field(NamedTuple):
    """Where a value stands."""

    name: str = ""
    in_secret: bool = False  # it is inside an object with a secret's name
    is_schema: bool = False  # it describes the property `name`, and is not its value


class Redaction:
    """The secrets of one conversation. Let it `learn` from every part before it is applied to any."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self.secrets = set(known)

    def learn(self, value: Any, name: str = "") -> set[str]:
        """Note the secrets in text, JSON data or structs that stand under `name`. Return all that are known so far."""
        _mapped(value, _Field(name), self._learn_from)
        return self.secrets

    def apply(self, value: T, name: str = "") -> T:
        """Return the value with its secrets replaced."""
        return _mapped(value, _Field(name), self._replaced)  # type: ignore[no-any-return]

    def scrub(self, value: T, name: str = "") -> T:
        """Learn the secrets of a value, and return it without them."""
        self.learn(value, name)
        return self.apply(value, name)

    def _learn_from(self, value: str | int, field: _Field) -> str | int:
        text = str(value)
        if not (_ID_LABEL.search(field.name) and text.isdigit()):
            self.secrets.update(_secrets_in_text(text))
        if _is_named_secret(value, field) and (_is_named_secret(value, _Field(field.name)) or _NOT_A_WORD.search(text)):
            self.secrets.update(_with_parts(text))
        return value

    def _replaced(self, value: str | int, field: _Field) -> str | int:
        text = str(value)
        if field.name in _STRUCTURE and text.isalpha() and len(text) < _SHORTEST_UNMISTAKABLE:
            return value
        if _is_named_secret(value, field):
            return REDACTED
        if searched := [secret for secret in self.secrets if len(secret) >= _SHORTEST_SEARCHED]:
            text = scrub_text(text, searched, as_word_below=_SHORTEST_UNMISTAKABLE)
        is_kept = text == str(value) or (isinstance(value, int) and len(str(value)) < _SHORTEST_UNMISTAKABLE)
        return value if is_kept else text


def without_stream_events(text: str) -> str:
    """Return a reply's bytes, or a quote from them, unless they are events, over which a secret may be split."""
    return "[left out: a stream's events may spell a secret]" if _STREAM_EVENT.search(text) else text


def _mapped(value: Any, field: _Field, change: Callable[[str | int, _Field], str | int]) -> Any:
    """Return the value with `change` applied to each text and whole number, also in JSON that a text holds."""
    if type(value) is str:
        if (parsed := parsed_if_json(value)) is not value:
            changed = _mapped(parsed, field, change)
            return value if changed == parsed else jsontext.dump(changed)
        return value if _ENCODED_FILE.fullmatch(value) and not is_secret_name(field.name) else change(value, field)
    if type(value) is int:
        return change(value, field)
    if type(value) in (list, tuple):
        return type(value)(_mapped(item, field, change) for item in value)
    if isinstance(value, Struct):
        texts = {name: item for name, item in asdict(value).items() if name not in _STRUCTURE or _holds_structs(item)}
        return replace(value, **{name: _mapped(item, _Field(), change) for name, item in texts.items() if item})
    if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
        return value
    return {
        change(key, _Field("name")) if len(key) >= _SHORTEST_UNMISTAKABLE else key: (
            item if _is_providers_state(key, value) else _mapped(item, _field_of(key, value, field), change)
        )
        for key, item in value.items()
    }


def _holds_structs(value: Any) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(item, Struct) for item in value)


def _is_providers_state(key: str, holder: dict[str, Any]) -> bool:
    """Return whether this is the signature of a model's reasoning, without which a request is refused."""
    return bool(_PROVIDERS_STATE.fullmatch(key)) or (
        key == "signature" and not holder.keys().isdisjoint(("thinking", "text"))
    )


def _field_of(key: str, holder: dict[str, Any], outer: _Field) -> _Field:
    if outer.is_schema:
        return _Field(outer.name if key in SCHEMA_VALUE_KEYWORDS else key)
    if outer.name in _SCHEMA_MAPS and isinstance(holder[key], dict):
        return _Field(key, is_schema=True)
    in_secret = outer.in_secret or is_surely_secret_name(outer.name)
    label = as_text(holder.get("name") or holder.get("key")) if key == "value" else ""  # {name: Cookie, value: …}
    return _Field(label if is_secret_name(label) else key, in_secret)


def _is_named_secret(value: str | int, field: _Field) -> bool:
    """Return whether the name above a value marks all of it as a secret."""
    if not (field.in_secret or _may_name_secret(field.name)):
        return False
    words, text = words_of(field.name), str(value)
    if _PAYMENT_NAME.search(words):
        return bool(re.fullmatch(r"[\d -]{3,}", text))
    if _SHORT_SECRET_NAME.search(words) and len(text) >= _SHORTEST_SEARCHED:
        return " " not in text and bool(_NOT_A_WORD.search(text) or field.in_secret)
    if is_surely_secret_name(field.name) or (field.in_secret and not _DESCRIBES_SECRET.search(words)):
        return len(text) >= _SHORTEST_SEARCHED if isinstance(value, int) else not _NO_SECRET.fullmatch(text)
    if not is_secret_name(field.name) or " " in text:
        return False
    # A `key` is often a file's or a record's name.
    return bool(_RANDOM.search(text) or (words.endswith("token") and len(text) >= 8 and _NOT_A_WORD.search(text)))


def _with_parts(secret: str) -> Iterator[str]:
    """Yield a secret without a scheme such as `Bearer`, and the value of each cookie in it."""
    yield AUTH_SCHEME.sub("", secret.strip())
    yield from (value for value in _COOKIE_VALUE.findall(secret) if len(value) >= 8 and _NOT_A_WORD.search(value))


@lru_cache(maxsize=4096)  # logs repeat their prompts and histories
def _secrets_in_text(text: str) -> frozenset[str]:
    """Return the secrets in free text, which may quote JSON that is escaped or cut short."""
    text = re.sub(r"\\++([nrt\"/])?", lambda found: _UNESCAPED.get(found[1], found[0]), text)
    found = {match[match.lastindex or 0] for form in _FORMS for match in form.finditer(text)}
    found |= {unquote(secret) for secret in found}
    found.update(part for cookies in _COOKIE_HEADER.findall(text) for part in _with_parts(cookies))
    found.update(passwords_in(text))
    for match in _DIGIT_GROUPS.finditer(text):
        digits = re.sub(r"\D", "", match[0])
        if _is_card_number(digits) and not _ID_LABEL.search(text[max(0, match.start() - 24) : match.start()]):
            found |= {match[0], digits}
    for named in _NAME_AND_SIGN.finditer(text):
        if _may_name_secret(named["name"]) and (value := _VALUE.match(text, named.end())):
            found.update(_named_secrets(named, value))
    return frozenset(secret for secret in found if not _NO_SECRET.fullmatch(secret))


@lru_cache(maxsize=4096)
def _may_name_secret(name: str) -> bool:
    words = words_of(name)
    return is_secret_name(name) or bool(_PAYMENT_NAME.search(words) or _SHORT_SECRET_NAME.search(words))


def _named_secrets(named: re.Match[str], match: re.Match[str]) -> Iterable[str]:
    """Return the secrets of `api_key=abc123def`, `"password": "hunter2"` or `credentials: {…}`."""
    name = named["name"]
    if match["nested"]:
        inner = Redaction()
        if is_surely_secret_name(name):
            with suppress(ValueError):
                data = jsontext.parse_next(match.string, match.start("nested"))[0]
                jsontext.check_depth(data)
                inner.learn(data, "" if isinstance(data, dict) and "type" in data else name)  # it may be a schema
        return inner.secrets
    value = match["quoted"] or match["bare"]
    if match["bare"]:
        # In prose, a plain word often follows such a name: "the password is too short".
        is_prose = not named["binds"] and not _NOT_A_WORD.search(value)
        if is_prose or _CODE.match(match.string, match.start()):
            return ()
    return _with_parts(value) if value.lower() != name.lower() and _is_named_secret(value, _Field(name)) else ()


def _is_card_number(digits: str) -> bool:
    """Return whether the digits have an issuer's prefix and length, and pass Luhn's check."""
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return bool(_CARD_NUMBER.match(digits)) and sum(sum(divmod(each, 10)) for each in weighted) % 10 == 0
