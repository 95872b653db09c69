"""Declares every kind of finding: its code, its first blame, what it can hide, what it breaks and its cure.

After changing a kind, run `python scripts/findings_page.py` to bring `docs/findings.md` up to date.
"""

from enum import Flag, StrEnum, auto
from functools import partial
from typing import Any, Literal, NamedTuple, Self

Blame = Literal["model", "server", "undecided"]
Severity = Literal["error", "warning"]


class Difference(Flag):
    """A way in which a reply can differ from what its scenario expects."""

    NONE = 0
    MISSING_CALL = auto()
    EXTRA_CALL = auto()
    WRONG_TOOL = auto()
    UNKNOWN_TOOL = auto()
    MISSING_ARGUMENT = auto()
    WRONG_ARGUMENT = auto()
    ALTERED_VALUE = auto()
    WRONG_TEXT = auto()

    MISSING_OUTPUT = MISSING_CALL | WRONG_TEXT
    CUT_OUTPUT = MISSING_OUTPUT | UNKNOWN_TOOL | MISSING_ARGUMENT | WRONG_ARGUMENT | ALTERED_VALUE


class Kind(NamedTuple):
    """Everything that is known of a finding from its code alone."""

    code: str
    blame: Blame  # before any control has run
    severity: Severity
    meaning: str
    breaks: str  # what the user of an agent would see
    cure: str
    hides: Difference = Difference.NONE  # what this fault can cause, and the model is then not blamed for
    reports: Difference = Difference.NONE  # set on the kinds that come from comparing a reply with its expectation


_server_error = partial(Kind, blame="server", severity="error")
_server_warning = partial(Kind, blame="server", severity="warning")
_undecided_error = partial(Kind, blame="undecided", severity="error")
_undecided_warning = partial(Kind, blame="undecided", severity="warning")
_model_error = partial(Kind, blame="model", severity="error")
_model_warning = partial(Kind, blame="model", severity="warning")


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
    INDEX_MISSING = _server_error(
        "index-missing",
        meaning="A streamed call has no index.",
        breaks="OpenAI's stream helper raises; LangChain loses arguments that come in pieces.",
        cure="Send `stream: false` until the server puts `index` on every `tool_calls` delta.",
    )
    INDEX_REUSED = _server_error(
        "index-reused",
        meaning="Separate calls share one index.",
        breaks="Clients glue the calls into one, with arguments like `{}{}`.",
        cure="Send `stream: false` or `parallel_tool_calls: false` until the server gives each call its own `index`.",
    )
    INDEX_NOT_DENSE = _server_error(
        "index-not-dense",
        meaning="Call indexes do not count up from 0.",
        breaks="OpenAI's stream helper raises.",
        cure="Send `stream: false` until the server numbers calls from 0. A gateway may be passing on Anthropic's "
        "block numbers.",
    )
    CALL_SPLIT = _server_error(
        "call-split",
        meaning="One call is spread over several indexes.",
        breaks="Clients see a call with no name, or run a tool twice.",
        cure="Send `stream: false` until the server keeps one `index` for all deltas of a call.",
    )
    ID_OR_TYPE_MISSING = _server_error(
        "id-or-type-missing",
        meaning="A call has no id, or no type.",
        breaks="A result cannot be matched to its call.",
        cure="Make up an id in your client, and send it back in both the call and its result.",
    )
    ID_DUPLICATE = _server_error(
        "id-duplicate",
        meaning="Two calls in one conversation have the same id.",
        breaks="Results get mixed up, or the next request is refused.",
        cure="Replace each id with a unique one in your client, in both the call and its result.",
    )
    ID_UNSTABLE = _server_error(
        "id-unstable",
        meaning="An id changes during the stream.",
        breaks="Clients join the ids, split the call or raise.",
        cure="Send `stream: false`, or keep the first id of each `index` in your client.",
    )
    NAME_REPEATED = _server_error(
        "name-repeated",
        meaning="Each delta repeats the call's name or id.",
        breaks="Clients join the copies and call `addadd`.",
        cure="Send `stream: false`, or keep the first name and id of each `index` in your client.",
    )
    ARGS_RESENT = _server_error(
        "args-resent",
        meaning="Argument deltas repeat what was already sent.",
        breaks="The joined arguments are not JSON; LangChain may run the tool with `{}`.",
        cure="Send `stream: false` until the server sends only the new characters in each delta.",
    )
    REPLIES_MIXED = _server_error(
        "replies-mixed",
        meaning="Streams that overlap in time damage each other.",
        breaks="Under load, an agent loses calls, or runs one that was meant for another conversation.",
        cure="Send one request at a time, or `stream: false`, until the server gives each request its own parser.",
    )
    BLOCK_SEQUENCE_BROKEN = _server_error(
        "block-sequence-broken",
        meaning="Content blocks do not start, continue and stop in order.",
        breaks="Anthropic's SDK raises, or silently gives a call an empty input.",
        cure="Send `stream: false`, or use the server's `/v1/chat/completions`.",
    )
    RESPONSES_EVENTS_BROKEN = _server_error(
        "responses-events-broken",
        meaning="A Responses stream lacks required events or fields.",
        breaks="OpenAI's SDK raises, or a call is lost.",
        cure="Send `stream: false`, or use the server's `/v1/chat/completions`.",
    )
    STREAM_BREAKS_CLIENT = _server_error(
        "stream-breaks-client",
        meaning="A stream lacks an event or a field that a real client was measured to need.",
        breaks="The finding names each client that fails on it. The others read the stream.",
        cure="Send `stream: false` or use another of the server's APIs, until the server sends what the finding names.",
    )

    # Arguments
    ARGS_NOT_STRING = _server_error(
        "args-not-string",
        meaning="Arguments come in the wrong JSON type for the dialect.",
        breaks="Clients raise when they decode the arguments.",
        cure="Update the server. Until then, accept both a string and an object in your client.",
    )
    ARGS_EMPTY = _server_warning(
        "args-empty",
        meaning="A call without arguments has an empty string, not {}.",
        breaks="`json.loads` fails, and some servers refuse the turn as history.",
        cure="Read empty arguments as `{}` in your client, but never run a call of a reply that the token limit cut.",
    )
    ARGS_DOUBLE_ENCODED = _undecided_error(
        "args-double-encoded",
        meaning="Arguments are a JSON string that holds JSON.",
        breaks="The tool gets a string in place of its arguments.",
        cure="Choose the `--tool-call-parser` made for the model, such as vLLM's `granite4` in place of `hermes`. Or "
        "decode the arguments twice in your client.",
    )
    ARGS_INVALID_JSON = _undecided_error(
        "args-invalid-json",
        meaning="Arguments are not a JSON object.",
        breaks="The call cannot run, or a client repairs it and runs it with a cut value.",
        cure="If only streams are damaged, send `stream: false`. Otherwise set `strict: true` on the tool, or choose "
        "the `--tool-call-parser` made for the model.",
        hides=Difference.MISSING_CALL,  # it may be several calls glued together
    )
    ARGS_WRONG_TYPE = _undecided_error(
        "args-wrong-type",
        meaning="An argument has another JSON type than its schema.",
        breaks="The tool's validation fails.",
        cure="Give the parameter a plain `type`: inline `$ref`, and turn `anyOf: [X, null]` into an optional X. Or "
        "convert the value in your tool.",
        reports=Difference.WRONG_ARGUMENT,
    )
    ARGS_VALUE_ALTERED = _undecided_error(
        "args-value-altered",
        meaning="A value arrived cut short or with characters changed.",
        breaks="Nothing raises, but edits miss their match and look-ups fail.",
        cure="Try `stream: false`, a newer server or another tool parser.",
        hides=Difference.ALTERED_VALUE,
        reports=Difference.ALTERED_VALUE,
    )
    CALL_ALTERED = _server_error(
        "call-altered",
        meaning="A call arrived with another name, or other keys, than the model wrote.",
        breaks="The client finds no such tool, or the tool misses an argument.",
        cure="Rename the tool or the parameter, update the server, or change its `--tool-call-parser`.",
    )
    NAMESPACE_LOST = _server_error(
        "namespace-lost",
        meaning="A call to a tool in a namespace lacks that `namespace`, or has it joined to its name.",
        breaks="Codex finds no such tool, and answers `unsupported call`. Its MCP tools are all in namespaces.",
        cure="Update the server, or offer the tool outside a namespace.",
    )
    CALL_REFUSED = _server_error(
        "call-refused",
        meaning="The server's parser fails on a call that a stand-in wrote correctly.",
        breaks="The request ends in an error, and does so again when it is retried.",
        cure="Update the server, or change its `--tool-call-parser`.",
    )
    CALL_BLOCKED = _server_error(
        "call-blocked",
        meaning="The server's grammar forbids a plain call, parallel calls, or a value that has no other spelling.",
        breaks="The model is forced into a form that it was not trained on, into another value, or into fewer calls.",
        cure="Update the server, or give it a chat template for which its grammar fits.",
    )
    SLIP_MISHANDLED = _server_error(
        "slip-mishandled",
        meaning="A stand-in broke its format as models do, and the server lost the output or made another call of it.",
        breaks="The client runs a tool with wrong values, or cannot tell that the model tried to call one.",
        cure="Update the server. It should repair such a reply, refuse it, or pass it on as text.",
    )
    TEXT_ALTERED = _server_error(
        "text-altered",
        meaning="The text or the reasoning differs from what the model wrote.",
        breaks="The user misses part of the answer, or sees markup or reasoning in it.",
        cure="Update the server, or change its tool parser or reasoning parser.",
    )

    # The call is not where it belongs
    CALL_LEAKED_TO_TEXT = _undecided_error(
        "call-leaked-to-text",
        meaning="A call is in the text or the reasoning, as the model wrote it.",
        breaks="No tool runs, and the user sees markup.",
        cure="Turn on the server's tool parser: `--enable-auto-tool-choice --tool-call-parser NAME` in vLLM, "
        "`--tool-call-parser NAME` in SGLang, `--jinja` in llama.cpp. If the call is in the reasoning, turn "
        "thinking off.",
        hides=Difference.MISSING_OUTPUT,
    )
    NAME_HAS_MARKUP = _server_error(
        "name-has-markup",
        meaning="A tool name holds control tokens or markup.",
        breaks="The client finds no such tool.",
        cure="Update the server, or choose the `--tool-call-parser` made for the model.",
        hides=Difference.MISSING_OUTPUT | Difference.UNKNOWN_TOOL,
    )
    CALL_SWALLOWED = _undecided_error(
        "call-swallowed",
        meaning="Output was generated and never delivered.",
        breaks="It looks as if the model chose to say nothing.",
        cure="If only streams lose calls, send `stream: false`. Otherwise send `logprobs: true` or read the server's "
        "log to see what the model wrote, and check that the tool parser fits it.",
        hides=Difference.MISSING_OUTPUT,
    )
    CALL_PHANTOM = _undecided_error(
        "call-phantom",
        meaning="A call is doubled, or was made from an example in the reasoning.",
        breaks="A tool runs twice, or when nobody meant it to.",
        cure="Turn on the server's reasoning parser (`--reasoning-parser NAME` in vLLM and SGLang), and drop a call "
        "that repeats the one before it.",
        hides=Difference.EXTRA_CALL,
    )

    # How the turn ends
    FINISH_NOT_TOOL_CALLS = _server_warning(
        "finish-not-tool-calls",
        meaning="There are calls, but the finish reason does not say so.",
        breaks="A loop that goes by the reason never runs the tool.",
        cure="Run the tools whenever a reply has calls, whatever its finish reason.",
    )
    FINISH_WITHOUT_CALL = _server_error(
        "finish-without-call",
        meaning="The finish reason announces a call that is not there.",
        breaks="An agent stalls, or sends a turn with no results.",
        cure="Choose the `--tool-call-parser` made for the model, and treat a reply without calls as an answer.",
        hides=Difference.MISSING_OUTPUT,
    )
    LENGTH_MASKED = _server_error(
        "length-masked",
        meaning="The token limit cut the reply, and the finish reason hides it.",
        breaks="A cut call or answer is taken for a whole one.",
        cure="Raise `max_tokens`, and treat a reply whose output tokens reach it as cut.",
        hides=Difference.CUT_OUTPUT,
    )
    FINISH_WRONG = _server_error(
        "finish-wrong",
        meaning="The finish reason names another cause than the one that is known to have ended the reply.",
        breaks="Clients discard a whole reply, or ask for the rest of it.",
        cure="Update the server.",
    )
    STREAM_UNTERMINATED = _server_error(
        "stream-unterminated",
        meaning="The stream ends without its closing signal.",
        breaks="Clients return part of a reply as if it were all.",
        cure="Raise the read timeout of any proxy (`proxy_read_timeout` in nginx), and look for a crash in the "
        "server's log.",
        hides=Difference.MISSING_OUTPUT | Difference.MISSING_ARGUMENT | Difference.UNKNOWN_TOOL,
    )
    ERROR_IN_200 = _server_error(
        "error-in-200",
        meaning="An error arrived after status 200.",
        breaks="Some clients read it as an empty answer.",
        cure="Look for an `error` key in every body and event, and retry when there is one.",
    )
    ENVELOPE_MALFORMED = _server_error(
        "envelope-malformed",
        meaning="The body is not in the dialect's format.",
        breaks="SDKs raise, or find no choices.",
        cure="Check that `--base-url` and `--dialect` fit the server, then try without any gateway.",
        hides=Difference.CUT_OUTPUT,
    )
    GENERATION_REJECTED = _model_error(
        "generation-rejected",
        meaning="The server refused to pass on the model's malformed call.",
        breaks="The request fails.",
        cure="Set `strict: true` on the tool, simplify its schema, or use a stronger model.",
        hides=Difference.MISSING_OUTPUT,
    )
    STATUS_MISLEADING = _server_warning(
        "status-misleading",
        meaning="A 5xx status stands for a bad call, not for an outage.",
        breaks="Clients retry a request that will fail again, and monitors see an outage.",
        cure="Read the error's text before retrying.",
    )
    OUTPUT_CUT = _undecided_error(
        "output-cut",
        meaning="The token limit or a filter ended the reply before it could be judged.",
        breaks="The case shows neither a right nor a wrong answer.",
        cure="Raise the limit with `--param max_tokens=N`, or lower the reasoning effort.",
        hides=Difference.CUT_OUTPUT,
    )
    THINKING_UNFINISHED = _model_warning(
        "thinking-unfinished",
        meaning="The model was still thinking when it reached the token limit.",
        breaks="No answer comes. At temperature 0 some models think for ever, so the request is sent once more with "
        "the server's own sampling, and that reply is judged.",
        cure="Use the server's sampling with `--param temperature=null`. If the thinking still runs on, raise the "
        "limit with `--param max_tokens=N`, or turn thinking down.",
    )

    # Tool options and refusals
    TOOL_CHOICE_IGNORED = _server_error(
        "tool-choice-ignored",
        meaning="tool_choice was accepted and not enforced.",
        breaks="Code that counts on a call, or on none, gets the other.",
        cure="Offer only the tool that you want, or no tools in place of `tool_choice: none`, and check the reply in "
        "your client.",
        hides=Difference.MISSING_OUTPUT | Difference.WRONG_TOOL | Difference.EXTRA_CALL,
    )
    PARALLEL_FALSE_IGNORED = _server_error(
        "parallel-false-ignored",
        meaning="Several calls came despite parallel_tool_calls: false.",
        breaks="Steps that must go in turn run together.",
        cure="Run only the first call, and remove the others from the history.",
        hides=Difference.EXTRA_CALL,
    )
    STRICT_NOT_ENFORCED = _server_error(
        "strict-not-enforced",
        meaning="Arguments break their schema despite strict.",
        breaks="Code that trusts the schema gets values outside it.",
        cure="Validate the arguments in your client, and send the errors back as the tool's result.",
    )
    FORMAT_BLOCKS_TOOLS = _server_error(
        "format-blocks-tools",
        meaning="A response format makes calls impossible.",
        breaks="The model answers in JSON and never calls.",
        cure="Leave `response_format` out of requests that have tools. With LiteLLM over Ollama, use the "
        "`ollama_chat/` prefix, not `ollama/`.",
    )
    JSON_FORCED = _server_error(
        "json-forced",
        meaning="With tools on offer, the server forces every reply to be JSON.",
        breaks="The model cannot answer in words, so an agent calls tools for ever or shows the user JSON.",
        cure="Use a route with real tool calling: in LiteLLM, `ollama_chat/MODEL` in place of `ollama/MODEL`.",
    )
    REQUEST_REJECTED = _server_warning(
        "request-rejected",
        meaning="The server honestly refused a valid request.",
        breaks="The feature is not available, and the case is `unsupported`.",
        cure="Leave out what the server's message names, or turn it on. For tools, vLLM needs "
        "`--enable-auto-tool-choice --tool-call-parser NAME` and llama.cpp `--jinja`.",
    )
    REQUEST_HANGS_SERVER = _server_error(
        "request-hangs-server",
        meaning="A stand-in's reply hangs the server: that request, or every one after it, never ends.",
        breaks="An agent waits until its own timeout, and other requests may queue behind it.",
        cure="Send the request's curl line to the server's makers.",
    )
    STREAM_BROKEN = _server_error(
        "stream-broken",
        meaning="Every streamed request gets a server error, while unstreamed ones are answered.",
        breaks="An agent that streams, as most do, gets no reply at all.",
        cure="Do not stream, or look for the error in the log of the server and of any proxy.",
    )
    REQUEST_CRASHES_SERVER = _server_error(
        "request-crashes-server",
        meaning="One request always gets a 500, or a dropped connection, from a healthy server.",
        breaks="An agent retries for ever.",
        cure="Send the request's curl line to the server's makers.",
    )

    # The model never saw it, and the next turn
    INPUT_DROPPED = _server_error(
        "input-dropped",
        meaning="Part of the request never reached the model.",
        breaks="The model guesses at tools, schema keywords or results that it was never shown.",
        cure="For a lost schema keyword, inline `$ref`, turn `const` into `enum`, and repeat the constraint in the "
        "description. Otherwise update the server, try another of its APIs, or use the maker's chat template.",
    )
    INPUT_ALTERED = _server_error(
        "input-altered",
        meaning="Part of the request reached the model in another form than was sent.",
        breaks="The model reads, and may copy, a value that nobody wrote, such as `1.2345678e+07` for an order number.",
        cure="Update the server. Until then, send large numbers as strings, and each result as one plain string.",
    )
    CONTEXT_TRUNCATED = _server_error(
        "context-truncated",
        meaning="A long prompt was cut without an error.",
        breaks="Tools or instructions vanish from long conversations.",
        cure="Raise the context size: `OLLAMA_CONTEXT_LENGTH` or `num_ctx` in Ollama, `--ctx-size` in llama.cpp.",
    )
    FORM_REJECTED = _server_error(
        "form-rejected",
        meaning="The server takes a plain request with tools, and refuses a form that agent clients send.",
        breaks="A client that sends this form gets an error.",
        cure="Update the server, or use the client through another of the server's APIs. If the chat template raises "
        "the error, serve the model with one that takes the form.",
    )
    RESULTS_SWAPPED = _server_error(
        "results-swapped",
        meaning="Results that come in another order than their calls are shown as the wrong calls' results.",
        breaks="The model takes one call's result for another's, with no error.",
        cure="Sort the results into the order of their calls before you send them.",
    )
    OWN_TURN_REJECTED = _server_error(
        "own-turn-rejected",
        meaning="The server refuses its own turn, or its standard form, as history.",
        breaks="The first turn works, and the second gets an error.",
        cure="Update the server, and serve the model with its maker's chat template (`--chat-template` in vLLM, "
        "`--chat-template-file` in llama.cpp).",
    )
    OPAQUE_STATE_LOST = _server_error(
        "opaque-state-lost",
        meaning="The server refuses a history for lack of its signature or reasoning.",
        breaks="The second turn gets an error.",
        cure="Send the server's turn back unchanged, and check that no gateway strips it.",
    )
    PROBE_INCONCLUSIVE = _undecided_warning(
        "probe-inconclusive",
        meaning="A probe could not provoke what it tests.",
        breaks="Nothing: the probe just does not pass.",
        cure="Try a more capable model, on a server that counts tokens.",
    )

    # Between a gateway's two ends
    VENDOR_WOULD_REFUSE = _server_error(
        "vendor-would-refuse",
        meaning="A gateway wrote a request that the upstream's vendor is known to refuse.",
        breaks="The request gets the vendor's error, however often it is retried.",
        cure="Update the gateway, or leave out what the vendor's error names.",
    )
    ERROR_HIDDEN = _server_error(
        "error-hidden",
        meaning="The upstream failed or broke off, and the gateway's reply hides or misnames that.",
        breaks="A client takes half a reply for a whole one, or does not wait and retry.",
        cure="Update the gateway. Until then, check that a call's arguments are whole JSON before you run it.",
    )
    USAGE_ALTERED = _server_warning(
        "usage-altered",
        meaning="A gateway reports other token counts than its upstream did.",
        breaks="Budgets, and an agent's decision to shorten its history, go by wrong numbers.",
        cure="Update the gateway.",
    )
    LOSS_UNAVOIDABLE = _undecided_warning(
        "loss-unavoidable",
        meaning="One of a route's two dialects has no place for part of the request or the reply. It is no fault.",
        breaks="That part is lost on this route, through any gateway.",
        cure="Do without it, or choose a route whose dialects both have it.",
    )

    # The model's choices
    CALL_MISSING = _model_error(
        "call-missing",
        meaning="An expected call was not made.",
        breaks="The task is not done.",
        cure="Say in the tool's description when to use it, or try another model.",
        reports=Difference.MISSING_CALL,
    )
    CALL_UNEXPECTED = _model_error(
        "call-unexpected",
        meaning="A call was made that nothing asked for.",
        breaks="A tool runs for no reason.",
        cure="Say in the tool's description when not to use it.",
        reports=Difference.EXTRA_CALL,
    )
    TOOL_WRONG = _model_error(
        "tool-wrong",
        meaning="Another of the offered tools was called.",
        breaks="The wrong action is taken.",
        cure="Make names and descriptions differ more, or offer fewer tools.",
        reports=Difference.WRONG_TOOL,
    )
    TOOL_UNKNOWN = _model_error(
        "tool-unknown",
        meaning="A tool was called that was not offered.",
        breaks="The client finds no such tool.",
        cure="Send an error back as the result, so that the model can try again.",
        reports=Difference.UNKNOWN_TOOL,
    )
    ARG_MISSING = _model_error(
        "arg-missing",
        meaning="A needed argument is absent.",
        breaks="The tool fails, or uses a default.",
        cure="Describe what belongs in the argument. If it is `required`, set `strict: true` on the tool.",
        reports=Difference.MISSING_ARGUMENT,
    )
    ARG_INVENTED = _model_error(
        "arg-invented",
        meaning="An argument is given that should not be.",
        breaks="The tool fails, or acts on something that nobody said.",
        cure="Set `additionalProperties: false` and `strict: true`, and say when to leave the argument out.",
        reports=Difference.WRONG_ARGUMENT,
    )
    ARG_OFF_SCHEMA = _model_error(
        "arg-off-schema",
        meaning="An argument breaks a constraint of its schema.",
        breaks="The tool's validation fails.",
        cure="Set `strict: true` on the tool, or repeat the constraint in the description.",
        reports=Difference.WRONG_ARGUMENT,
    )
    ARG_WRONG_VALUE = _model_error(
        "arg-wrong-value",
        meaning="An argument has the wrong value.",
        breaks="The tool runs with wrong input.",
        cure="Describe the value's form. If the value is right, widen the scenario's matcher.",
        reports=Difference.WRONG_ARGUMENT,
    )
    TEXT_WRONG = _model_error(
        "text-wrong",
        meaning="The answer is empty, or is not what was expected.",
        breaks="The user gets no answer, or a wrong one.",
        cure="Read the reply. If it is right, widen the scenario's matcher.",
        reports=Difference.WRONG_TEXT,
    )
    ASSERTION_FAILED = _undecided_error(
        "assertion-failed",
        meaning="A plain assertion in a Python test failed.",
        breaks="It depends on what the assertion guards.",
        cure="Read the assertion's message beside the reply.",
    )
