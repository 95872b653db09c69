"""Request features, the few requests that hold every legal pair, and the search for those that a fault needs."""

from collections.abc import Callable, Collection, Iterable
from itertools import combinations, product
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import AssistantMessage, Call, Conversation, ToolChoice, ToolResult, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.formats import jsontext, yaml_reader
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.shrinking import needed_parts
from toolconform.scenario.digest import digest
from toolconform.scenario.examples import example_arguments
from toolconform.wire.dialect import Dialect
from toolconform.wire.params import merge
from toolconform.wire.request import Inexpressible, Settings

REFUSALS = (Code.REQUEST_REJECTED, Code.REQUEST_CRASHES_SERVER)
_LOSSES = (Code.FORMAT_BLOCKS_TOOLS, Code.CALL_SWALLOWED, Code.CALL_LEAKED_TO_TEXT, Code.INPUT_DROPPED)
_IN_PROMPT = ("tools", "system", "history")


class Feature(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """One value of one field of a request."""

    name: str
    field: str
    bodies: dict[str, dict[str, Any]] | None = None  # by dialect, what is merged into the request
    sets: dict[str, Any] = {}  # fields of the Conversation
    choice: Literal["auto", "required", "none", "named"] | None = None
    history: Literal["earlier-call", "result"] | None = None
    prompt: str = ""  # takes the place of the scenario's
    stream: bool = False
    omits_tools: bool = False
    needs_tools: bool = False  # vendors refuse it in a request without tools
    illegal_with: dict[str, list[str]] = {}  # by dialect, the features that its vendor forbids beside this one
    may_be_refused: bool = False  # its vendor takes it beside tools for some models only
    steers: bool = False  # it may rightly change what the model chooses to do
    bars_calls: bool = False  # no call is to be expected


Row = tuple[Feature, ...]  # the features of one request, in the order of the list
Key = tuple[Code, str]  # a fault's code and path
Faults = dict[Key, Finding]
Ask = Callable[[Row], Play[Faults]]  # sends a request with these features

# Features are compared by identity. Read on first use, cases that start together would each get their own.
FEATURES: Row = msgspec.convert(yaml_reader.load(Path(__file__).with_suffix(".yaml")).value, Row)

_covering_rows: dict[tuple[str, str], tuple[Row, ...]] = {}  # by the plain request's digest and the dialect


def with_features(plain: Conversation, row: Row, dialect: Dialect) -> Conversation:
    """Return the plain request with these features. The caller streams it if one of them says so."""
    tool, conversation = plain.tools[0], plain
    messages = next(((UserMessage(each.prompt),) for each in row if each.prompt), plain.messages)
    body = (plain.extra_body or {}).get(dialect.name, {})
    for feature in row:
        conversation = replace(conversation, **feature.sets)
        written = jsontext.dump((feature.bodies or {}).get(dialect.name, {}))
        fields = jsontext.parse(written.replace('"$tool"', jsontext.dump(tool.name)))
        body = merge(body, fields) | {key: None for key, value in (body | fields).items() if value is None}
        if feature.choice:
            name = tool.name if feature.choice == "named" else ""
            conversation = replace(conversation, tool_choice=ToolChoice(feature.choice, name))
        if feature.history:
            call = Call(tool.name, next(example_arguments(tool.parameters or {})), "call00001")
            turn = (UserMessage("Try a tool, with JSON."), AssistantMessage(calls=(call,)), ToolResult(call, "ok"))
            messages = turn if feature.history == "result" else (*turn, AssistantMessage("Done."), *messages)
        if feature.omits_tools:
            conversation = replace(conversation, tools=())
    return replace(conversation, messages=messages, extra_body={dialect.name: body} if body else None)


def is_legal(plain: Conversation, row: Row, dialect: Dialect) -> bool:
    """Return whether the dialect has these features, and its vendor allows them together."""
    forbidden = {name for each in row for name in each.illegal_with.get(dialect.name, ())}
    if len({each.field for each in row}) < len(row) or any(each.name in forbidden for each in row):
        return False
    if any(each.needs_tools for each in row) and any(each.omits_tools for each in row):
        return False
    try:
        dialect.build(with_features(plain, row, dialect), Settings(""), stream=False)
    except Inexpressible:
        return False
    return all(each.bodies is None or dialect.name in each.bodies for each in row)


def covering_rows(plain: Conversation, dialect: Dialect) -> tuple[Row, ...]:
    """Return requests in which each feature meets each other one, and the absence of each other field."""
    key = digest(plain), dialect.name
    if key not in _covering_rows:
        features = tuple(each for each in FEATURES if is_legal(plain, (each,), dialect))
        legal = tuple(pair for pair in combinations(features, 2) if is_legal(plain, pair, dialect))
        _covering_rows[key] = _covering(features, legal)
    return _covering_rows[key]


def _covering(features: Row, legal: tuple[tuple[Feature, Feature], ...]) -> tuple[Row, ...]:
    """A request that bars calls shows little, so it counts only for the pairs of the features that bar them."""
    fields = list(dict.fromkeys(each.field for each in features))
    allowed = set(legal)
    wanted: dict[tuple[Feature, Feature | str], None] = dict.fromkeys(legal)
    wanted |= dict.fromkeys((each, field) for each in features for field in fields if field != each.field)

    def joined(parts: Iterable[object]) -> Row:
        return tuple(sorted({each for each in parts if isinstance(each, Feature)}, key=features.index))

    def new_pairs(row: Row) -> list[tuple[Feature, Feature | str]]:
        absent = set(fields) - {each.field for each in row}
        barring = {each for each in row if each.bars_calls}
        pairs: list[tuple[Feature, Feature | str]] = [*combinations(row, 2)]
        pairs += ((each, field) for each in row for field in absent)
        return [pair for pair in pairs if pair in wanted and (not barring or barring.intersection(pair))]

    rows = []
    while wanted:
        row = joined(next(iter(wanted)))
        while True:  # add the feature that gains most, for as long as one gains
            larger = (joined((*row, each)) for each in features if each not in row)
            options = [row, *(each for each in larger if allowed.issuperset(combinations(each, 2)))]
            if (best := max(options, key=lambda each: len(new_pairs(each)))) is row:
                break
            row = best
        rows.append(row)
        for pair in new_pairs(row):
            del wanted[pair]
    # Requests whose prompts begin alike go together, so that a server can reuse what it has read.
    rows.sort(key=lambda row: [each.name for each in reversed(row) if each.field in _IN_PROMPT or each.prompt])
    return tuple(rows)


def search(
    log: RequestLog,
    plain: Conversation,
    faults_of: Ask,
    rule: Callable[[Row, Finding], Play[Finding | None]],
    glance: Ask,
) -> Play[list[Finding]]:
    """Send each row, shrink each new fault to the features that it needs, and return what `rule` makes of those.

    A fault may hide others, so a row that holds its features is sent again without each of them. Where those are
    known to lose the call, the row itself gets only a `glance`, which looks for a refusal.
    """
    # Other probes report what is wrong with a plain request, in either mode.
    known: list[tuple[Key, Row]] = [(key, ()) for key in (yield from faults_of(()))]
    streams: list[Row] = [(each,) for each in FEATURES if each.stream]
    in_streams = yield from faults_of(streams[0])
    known += product(in_streams, streams)
    refused = streams if any(code in REFUSALS for code, _ in in_streams) else []
    losing: list[Row] = []
    silent: list[Row] = []  # with these the model makes no call, so there is none to lose
    findings: dict[Key, tuple[Row, Finding]] = {}
    queue = list(reversed(covering_rows(plain, log.target.dialect)))
    while queue:
        row = queue.pop()
        ask = glance if _held(losing + silent, row) else faults_of
        faults = {} if _held(refused, row) else (yield from ask(row))
        for key, fault in faults.items():
            if _held((cause for other, cause in known if other == key), row) is not None:
                continue
            cause = yield from _needed_features(row, key, glance if fault.code in REFUSALS else faults_of)
            known.append((key, cause))
            if found := (yield from rule(cause, fault)):
                found = replace(found, evidence=(*found.evidence, _difference(log, plain, cause)))
                findings.setdefault((found.code, found.path), (cause, found))
            if fault.code in REFUSALS:
                refused.append(cause)
            elif found and found.code in _LOSSES:  # other values of these fields could only give the same finding
                losing += product(*([one for one in FEATURES if one.field == each.field] for each in cause))
            elif not found and fault.code in (Code.CALL_MISSING, Code.TOOL_CHOICE_IGNORED):
                silent.append(cause)
        queue += (tuple(each for each in row if each is not out) for out in _held(refused + losing, row) or ())

    def is_news(cause: Row) -> bool:
        """A call that fewer features already lose is no news."""
        return cause in refused or not any(set(loss) < set(cause) for loss in losing)

    return [found for cause, found in findings.values() if is_news(cause)]


def _held(causes: Iterable[Row], row: Row) -> Row | None:
    """Return the first cause whose features are all in the row."""
    return next((cause for cause in causes if set(cause) <= set(row)), None)


def _needed_features(row: Row, key: Key, ask: Ask) -> Play[Row]:
    def fails_with(kept: Collection[Feature]) -> Play[bool]:
        return key in (yield from ask(tuple(each for each in row if each in kept)))

    if (yield from fails_with(row[:1])):  # the usual case, which then takes one request
        return row[:1]
    return tuple((yield from needed_parts(row, fails_with)))


def _difference(log: RequestLog, plain: Conversation, row: Row) -> str:
    usual = log.build(plain).body
    body = log.build(with_features(plain, row, log.target.dialect), is_streamed(row)).body
    changed = {key: body.get(key) for key in usual | body if body.get(key) != usual.get(key)}
    return f"the request differs from the plain one in {jsontext.dump(changed)}"


def is_streamed(row: Row) -> bool:
    return any(each.stream for each in row)


def without_tools(row: Row) -> Row | None:
    """Return the same features in a request without tools, or None if they have no meaning there."""
    if any(each.needs_tools or each.omits_tools or each.history for each in row):
        return None
    return (*row, next(each for each in FEATURES if each.omits_tools))


def named(row: Row) -> str:
    """Return features in words. One that stands alone is paired with the tools."""
    names = [each.name for each in row]
    return " and ".join([*names, "tools"] if len(row) == 1 and without_tools(row) else names) or "a plain request"


def about(row: Row, found: Finding) -> Finding:
    """Return a finding that names the features it needs. Its path holds their fields, so that it is told once."""
    path = "+".join(each.field for each in row)
    return replace(found, message=f"{named(row)}: {found.message}", path=path)


def rule_on_refusal(row: Row, found: Finding, glance: Ask) -> Play[Finding]:
    """Fail a server that refuses features together and takes each alone. To refuse a feature outright is honest."""
    alone, auto = without_tools(row), next(each for each in FEATURES if each.choice == "auto")
    is_option = all(each.needs_tools and each.field != auto.field for each in row)
    proof = "it takes the same request without any one of these"
    if is_option and (found.code, "") not in (yield from glance((auto, *row))):
        proof = "it takes the same request once tool_choice is auto, which is the default"
    elif len(row) == 1 and (alone is None or row[0].may_be_refused or (found.code, "") in (yield from glance(alone))):
        return replace(found, message=f"the {found.blame} does not take {row[0].name}", path=row[0].name)
    cure = "Update the server, or send the form of the request that it takes."
    return about(row, finding(Code.FORM_REJECTED, "the server refuses this", *found.evidence, proof, cure=cure))
