"""Every kind of finding: its code, its first blame, what it breaks and its cure."""

from enum import StrEnum
from typing import Any, Literal, NamedTuple, Self

Blame = Literal["model", "server", "undecided"]
Severity = Literal["error", "warning"]


class Kind(NamedTuple):
    code: str
    blame: Blame  # before any control has run
    severity: Severity
    meaning: str
    breaks: str  # what the user of an agent would see
    cure: str


class Code(StrEnum):
    """The stable name of a kind of finding, as results, baselines and `--fail-on` spell it."""

    _kind: Kind

    def __new__(cls, *fields: Any) -> Self:
        kind = Kind(*fields)
        member = str.__new__(cls, kind.code)
        member._value_ = kind.code
        member._kind = kind
        return member

    @property
    def kind(self) -> Kind:
        return self._kind

    # Stream assembly and call identity
    INDEX_MISSING = Kind(
        "index-missing",
        "server",
        "error",
        meaning="A streamed call has no index.",
        breaks="OpenAI's stream helper raises; LangChain loses arguments that come in pieces.",
        cure="Do not stream, or update the server.",
    )
    INDEX_REUSED = Kind(
        "index-reused",
        "server",
        "error",
        meaning="Separate calls share one index.",
        breaks="Clients glue the calls into one, with arguments like `{}{}`.",
        cure="Do not stream, or turn parallel calls off.",
    )
    INDEX_NOT_DENSE = Kind(
        "index-not-dense",
        "server",
        "error",
        meaning="Call indexes do not count up from 0.",
        breaks="OpenAI's stream helper raises. One call at index -1 survives, and is a warning.",
        cure="Do not stream. Look for a gateway that passes block numbers through.",
    )
    CALL_SPLIT = Kind(
        "call-split",
        "server",
        "error",
        meaning="One call is spread over several indexes.",
        breaks="Clients see a call with no name, or run a tool twice.",
        cure="Do not stream, or update the server.",
    )
    ID_OR_TYPE_MISSING = Kind(
        "id-or-type-missing",
        "server",
        "error",
        meaning="A call has no id, or no type.",
        breaks="A result cannot be matched to its call. A missing `type` is a warning.",
        cure="Give calls ids in your client until the server does.",
    )
    ID_DUPLICATE = Kind(
        "id-duplicate",
        "server",
        "error",
        meaning="Two calls have the same id.",
        breaks="Results get mixed up, or the next request is refused. A warning in dialects that need no ids.",
        cure="Turn parallel calls off, or update the server.",
    )
    ID_UNSTABLE = Kind(
        "id-unstable",
        "server",
        "error",
        meaning="An id changes during the stream.",
        breaks="Clients join the ids, split the call or raise. A changing completion id is a warning.",
        cure="Do not stream, or update the server.",
    )
    NAME_REPEATED = Kind(
        "name-repeated",
        "server",
        "error",
        meaning="Each delta repeats the call's name or id.",
        breaks="Clients join the copies and call `addadd`. An id that is repeated alone is a warning.",
        cure="Do not stream, or update the server.",
    )
    ARGS_RESENT = Kind(
        "args-resent",
        "server",
        "error",
        meaning="Argument deltas repeat what was already sent.",
        breaks="The joined arguments are not JSON; LangChain may run the tool with `{}`.",
        cure="Do not stream, or update the server.",
    )
    BLOCK_SEQUENCE_BROKEN = Kind(
        "block-sequence-broken",
        "server",
        "error",
        meaning="Content blocks do not start, continue and stop in order.",
        breaks="Anthropic's SDK raises, or silently gives a call an empty input. What it survives is a warning.",
        cure="Do not stream, or use the server's Chat endpoint.",
    )
    RESPONSES_EVENTS_BROKEN = Kind(
        "responses-events-broken",
        "server",
        "error",
        meaning="A Responses stream lacks required events or fields.",
        breaks="OpenAI's SDK raises, or a call is lost. What it survives, such as a missing `sequence_number`, is a "
        "warning.",
        cure="Do not stream, or use the server's Chat endpoint.",
    )

    # Arguments
    ARGS_NOT_STRING = Kind(
        "args-not-string",
        "server",
        "error",
        meaning="Arguments come in the wrong JSON type for the dialect.",
        breaks="Clients that decode them raise: OpenAI's formats have a JSON string, the others an object.",
        cure="Update the server.",
    )
    ARGS_EMPTY = Kind(
        "args-empty",
        "server",
        "warning",
        meaning="A call without arguments has an empty string, not {}.",
        breaks="`json.loads` fails, and some servers refuse the turn as history. For `null`, which the model may "
        "have written, the fault is undecided.",
        cure="Read empty arguments as `{}` in your client.",
    )
    ARGS_DOUBLE_ENCODED = Kind(
        "args-double-encoded",
        "undecided",
        "error",
        meaning="Arguments are a JSON string that holds JSON.",
        breaks="The tool gets a string in place of its arguments.",
        cure="If it is the server's, change its tool parser. Otherwise try `strict`.",
    )
    ARGS_INVALID_JSON = Kind(
        "args-invalid-json",
        "undecided",
        "error",
        meaning="Arguments are not a JSON object.",
        breaks="The call cannot run, or a client repairs it and runs it with a cut value. The server's under `strict`.",
        cure="If it is the server's, use the mode that works. Otherwise try `strict`.",
    )
    ARGS_WRONG_TYPE = Kind(
        "args-wrong-type",
        "undecided",
        "error",
        meaning="An argument has another JSON type than its schema.",
        breaks="The tool's validation fails. Some models write no types, and the server assigns them.",
        cure="If it is the server's, inline `$ref` or change its tool parser.",
    )
    ARGS_VALUE_ALTERED = Kind(
        "args-value-altered",
        "undecided",
        "error",
        meaning="A value lost or changed a few characters.",
        breaks="Nothing raises, but edits miss their match and look-ups fail.",
        cure="If it is the server's, use the mode that works, or change its tool parser.",
    )

    # The call is not where it belongs
    CALL_LEAKED_TO_TEXT = Kind(
        "call-leaked-to-text",
        "undecided",
        "error",
        meaning="Call markup is in the text.",
        breaks="No tool runs, and the user sees markup. See [leaked calls](#leaked-calls).",
        cure="Check that the server's tool parser and chat template fit the model.",
    )
    NAME_HAS_MARKUP = Kind(
        "name-has-markup",
        "server",
        "error",
        meaning="A tool name holds control tokens or markup.",
        breaks="The client finds no such tool. A name that is only garbled, such as `functions.add`, is undecided.",
        cure="Update the server, or change its tool parser.",
    )
    CALL_SWALLOWED = Kind(
        "call-swallowed",
        "undecided",
        "error",
        meaning="Output was generated and never delivered.",
        breaks="It looks as if the model chose to say nothing. See [empty replies](#empty-replies).",
        cure="Read the server's log: its parser may have dropped a bad call.",
    )
    CALL_PHANTOM = Kind(
        "call-phantom",
        "undecided",
        "error",
        meaning="A call is doubled, or was made from an example in the reasoning.",
        breaks="A tool runs twice, or when nobody meant it to.",
        cure="Turn on the server's reasoning parser, so that it seeks no calls in reasoning.",
    )

    # How the turn ends
    FINISH_NOT_TOOL_CALLS = Kind(
        "finish-not-tool-calls",
        "server",
        "warning",
        meaning="There are calls, but the finish reason does not say so.",
        breaks="A loop that goes by the reason never runs the tool. An error in the Anthropic and Bedrock dialects.",
        cure="Go by the calls, not by the reason.",
    )
    FINISH_WITHOUT_CALL = Kind(
        "finish-without-call",
        "server",
        "error",
        meaning="The finish reason announces a call that is not there.",
        breaks="An agent stalls, or sends a turn with no results.",
        cure="Check the server's tool parser.",
    )
    LENGTH_MASKED = Kind(
        "length-masked",
        "server",
        "error",
        meaning="The token limit cut the reply, and the finish reason hides it.",
        breaks="A cut call or answer is taken for a whole one. See [the token limit](#the-token-limit).",
        cure="Raise the limit, and compare the token count with it in your client.",
    )
    STREAM_UNTERMINATED = Kind(
        "stream-unterminated",
        "server",
        "error",
        meaning="The stream ends without its closing signal.",
        breaks="Clients return part of a reply as if it were all. A warning if whole output is followed by `[DONE]`.",
        cure="Look for a proxy's timeout, or a crash in the server's log.",
    )
    ERROR_IN_200 = Kind(
        "error-in-200",
        "server",
        "error",
        meaning="An error arrived after status 200.",
        breaks="Some clients read it as an empty answer. It is never scored as the model's.",
        cure="Try again; the message has the server's words.",
    )
    ENVELOPE_MALFORMED = Kind(
        "envelope-malformed",
        "server",
        "error",
        meaning="The body is not in the dialect's format.",
        breaks="SDKs raise, or find no choices. An extra event that they pass over is a warning.",
        cure="Check the base URL and the dialect, then any gateway.",
    )
    GENERATION_REJECTED = Kind(
        "generation-rejected",
        "model",
        "error",
        meaning="The server refused to pass on the model's malformed call.",
        breaks="The request fails. It is the server's if the output that it shows is a valid call.",
        cure="Try `strict`, a simpler schema or another model.",
    )
    STATUS_MISLEADING = Kind(
        "status-misleading",
        "server",
        "warning",
        meaning="A 5xx status stands for a bad call, not for an outage.",
        breaks="Clients retry a request that will fail again, and monitors see an outage.",
        cure="Read the error's text before retrying.",
    )
    OUTPUT_CUT = Kind(
        "output-cut",
        "undecided",
        "error",
        meaning="The token limit or a filter ended the reply before it could be judged.",
        breaks="The case shows neither a right nor a wrong answer.",
        cure="Raise `max_tokens`, or lower the reasoning effort.",
    )

    # Request controls
    TOOL_CHOICE_IGNORED = Kind(
        "tool-choice-ignored",
        "server",
        "error",
        meaning="tool_choice was accepted and not enforced.",
        breaks="Code that counts on a call, or on none, gets the other.",
        cure="Check the reply in your client, or offer only the tool that you want.",
    )
    PARALLEL_FALSE_IGNORED = Kind(
        "parallel-false-ignored",
        "server",
        "error",
        meaning="Several calls came despite parallel_tool_calls: false.",
        breaks="Steps that must go in turn run together.",
        cure="Run only the first call.",
    )
    STRICT_NOT_ENFORCED = Kind(
        "strict-not-enforced",
        "server",
        "error",
        meaning="Arguments break their schema despite strict.",
        breaks="Code that trusts the schema gets values outside it.",
        cure="Validate arguments yourself, or turn on the server's constrained decoding.",
    )
    FORMAT_BLOCKS_TOOLS = Kind(
        "format-blocks-tools",
        "server",
        "error",
        meaning="A response format makes calls impossible.",
        breaks="The model answers in JSON and never calls.",
        cure="Leave the response format out of requests that have tools.",
    )
    REQUEST_REJECTED = Kind(
        "request-rejected",
        "server",
        "warning",
        meaning="The server honestly refused a valid request.",
        breaks="The feature is not available, and the case is `unsupported`.",
        cure="Do without it, or turn it on in the server; the evidence has its words.",
    )
    REQUEST_CRASHES_SERVER = Kind(
        "request-crashes-server",
        "server",
        "error",
        meaning="One request always gets a 500 from a healthy server.",
        breaks="An agent retries for ever.",
        cure="Send the request's curl line to the server's makers.",
    )

    # The model never saw it, and the next turn
    INPUT_DROPPED = Kind(
        "input-dropped",
        "server",
        "error",
        meaning="Part of the request never reached the model.",
        breaks="The model guesses at tools, schema keywords or results that it was never shown.",
        cure="Check the chat template. Inline `$ref`, and repeat lost constraints in descriptions.",
    )
    CONTEXT_TRUNCATED = Kind(
        "context-truncated",
        "server",
        "error",
        meaning="A long prompt was cut without an error.",
        breaks="Tools or instructions vanish from long conversations.",
        cure="Raise the server's context size, such as Ollama's `num_ctx`.",
    )
    OWN_TURN_REJECTED = Kind(
        "own-turn-rejected",
        "server",
        "error",
        meaning="The server refuses its own turn, or its standard form, as history.",
        breaks="The first turn works, and the second gets an error.",
        cure="Update the server or its chat template.",
    )
    OPAQUE_STATE_LOST = Kind(
        "opaque-state-lost",
        "server",
        "error",
        meaning="The server misses a signature or reasoning in the history.",
        breaks="The second turn gets an error. A warning if an exact echo works and only a plainer history fails.",
        cure="Send the server's turn back unchanged, and check that no gateway strips it.",
    )
    PROBE_INCONCLUSIVE = Kind(
        "probe-inconclusive",
        "undecided",
        "warning",
        meaning="A probe could not provoke what it tests.",
        breaks="Nothing: the probe just does not pass.",
        cure="Try a model that makes calls, on a server that counts tokens.",
    )

    # The model's choices
    CALL_MISSING = Kind(
        "call-missing",
        "model",
        "error",
        meaning="An expected call was not made.",
        breaks="The task is not done.",
        cure="Say in the tool's description when to use it, or try another model.",
    )
    CALL_UNEXPECTED = Kind(
        "call-unexpected",
        "model",
        "error",
        meaning="A call was made that nothing asked for.",
        breaks="A tool runs for no reason.",
        cure="Say in the tool's description when not to use it.",
    )
    TOOL_WRONG = Kind(
        "tool-wrong",
        "model",
        "error",
        meaning="Another of the offered tools was called.",
        breaks="The wrong action is taken.",
        cure="Make names and descriptions differ more, or offer fewer tools.",
    )
    TOOL_UNKNOWN = Kind(
        "tool-unknown",
        "model",
        "error",
        meaning="A tool was called that was not offered.",
        breaks="The client finds no such tool.",
        cure="Send an error back as the result, so that the model can try again.",
    )
    ARG_MISSING = Kind(
        "arg-missing",
        "model",
        "error",
        meaning="A needed argument is absent.",
        breaks="The tool fails, or uses a default.",
        cure="List the argument in `required`, and describe it.",
    )
    ARG_INVENTED = Kind(
        "arg-invented",
        "model",
        "error",
        meaning="An argument is given that should not be.",
        breaks="The tool fails, or acts on something that nobody said.",
        cure="Try `strict`, and say when to leave the argument out.",
    )
    ARG_OFF_SCHEMA = Kind(
        "arg-off-schema",
        "model",
        "error",
        meaning="An argument breaks a constraint of its schema.",
        breaks="The tool's validation fails.",
        cure="Try `strict`, or repeat the constraint in the description.",
    )
    ARG_WRONG_VALUE = Kind(
        "arg-wrong-value",
        "model",
        "error",
        meaning="An argument has the wrong value.",
        breaks="The tool runs with wrong input.",
        cure="Describe the value's form. If the value is right, widen the scenario's matcher.",
    )
    TEXT_WRONG = Kind(
        "text-wrong",
        "model",
        "error",
        meaning="The answer is empty, or is not what was expected.",
        breaks="The user gets no answer, or a wrong one.",
        cure="Read the reply. If it is right, widen the scenario's matcher.",
    )
    ASSERTION_FAILED = Kind(
        "assertion-failed",
        "undecided",
        "error",
        meaning="A plain assertion in a Python test failed.",
        breaks="Whatever the assertion guards; no control weighs it.",
        cure="Read the assertion's message beside the reply.",
    )
