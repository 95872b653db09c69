import pytest

from support.replies import chunk, completion, encoded, read, sse, verdicts
from toolconform.core.conversation import ToolChoice


def error(message, **fields):
    return {"error": {"message": message, **fields}}


def google_quota(quota_id):
    details = [{"violations": [{"quotaId": quota_id}]}]
    return error(
        "You exceeded your current quota, please check your plan and billing details. Please retry in 9s.",
        details=details,
    )


CASES = {
    "auth": [
        (401, "<html><title>401 Authorization Required</title></html>"),
        (400, {"code": "invalid-argument", "error": "Incorrect API key provided."}),
        (400, [error("API key not valid. Please pass a valid API key.")]),
        (403, {"Message": "The security token included in the request is expired"}),
        (403, {"message": "You don't have access to the model with the specified model ID."}),
    ],
    "quota": [
        (402, {"error": "Pay up"}),
        (402, error("This request requires more credits, or fewer max_tokens. You can only afford 0.")),
        (429, error("You exceeded your current quota.", code="insufficient_quota")),
        (429, google_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")),
        (400, error("Your credit balance is too low to access the API.")),
        (403, {"error": "Your team doesn't have any credits yet."}),
    ],
    "rate-limit": [
        (429, google_quota("GenerateRequestsPerMinutePerProjectPerModel")),
        (429, error("Rate limit reached on tokens per minute. Upgrade at https://example.com/settings/billing")),
        (429, {"message": "Too many tokens, please wait before trying again."}),
        (429, ""),
    ],
    "over-allowance": [
        (402, error("This request requires more credits, or fewer max_tokens. You can only afford 3919.")),
        (402, error("Prompt tokens limit exceeded: 230799 > 91442. Create a key with a higher monthly limit")),
        (413, error("Request too large for model `x` on tokens per minute (TPM): Limit 6000, Requested 9000.")),
        (429, error("Request too large for x on tokens per min (TPM): Limit 30000, Requested 40000.")),
    ],
    "model-unknown": [
        (404, {"message": "This model version has reached the end of its life."}),
        (400, error("The supported API model names are a, b, but you passed c.")),
        (400, error("Model Not Exist")),
        (404, {"error": "model 'llama3-groq-tool-use' not found"}),
        (404, error("The model `x` does not exist or you do not have access to it.")),
        (404, error("model: claude-x", type="not_found_error")),
        (404, error("The API deployment for this resource does not exist.", code="DeploymentNotFound")),
        (404, error("models/x is not found for API version v1beta, or is not supported for generateContent.")),
        (400, error("x/y is not a valid model ID")),
        (400, {"message": "The provided model identifier is invalid."}),
    ],
    "wrong-address": [
        (307, ""),
        (404, "404 page not found"),
        (404, {"detail": "Not Found"}),
        (404, error("File Not Found", type="not_found_error")),
        (404, error("Path /model/x/converse not found")),
        (405, ""),
        (200, {"error": "Unexpected endpoint or method. (POST /chat/completions)"}),
        (200, "<!DOCTYPE html><html><title>Chat</title></html>"),
    ],
    "outage": [
        (408, ""),
        (500, {"error": "model runner has unexpectedly stopped"}),
        (502, "<html>Bad Gateway</html>"),
        (503, error("Loading model")),
        (529, error("Overloaded")),
        (424, {"message": "The system encountered an unexpected error during processing."}),
        (200, error("Provider returned error", code=400)),
    ],
    "unsupported": [
        (400, {"error": "registry.example/library/gemma:2b does not support tools"}),
        (500, error("Cannot use tools with stream")),
        (500, error("tools param requires --jinja flag")),
        (400, {"message": '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'}),
        (400, {"error": "Invalid tool_choice type: 'object'. Supported string values: none, auto, required"}),
        (404, error("No endpoints found that support tool use.")),
        (400, {"message": "This model doesn't support the toolConfig.toolChoice.any field."}),
        (400, error("Thinking may not be enabled when tool_choice forces tool use.")),
        (400, error("Function calling is not enabled for models/gemma")),
        (400, error("Provider returned error", metadata={"raw": "parallel_tool_calls is unsupported"})),
    ],
    "too-long": [
        (400, error("This model's maximum context length is 8192 tokens.")),
        (400, error("prompt is too long: 210000 tokens > 200000 maximum")),
        (500, error("the request exceeds the available context size")),
        (413, ""),
    ],
    "opaque-state": [
        (400, error("Function call is missing a thought_signature in functionCall parts.")),
        (400, error("Missing `reasoning_content` field in the assistant message at message index 1.")),
        (400, error("The `reasoning_content` in the thinking mode must be passed back to the API.")),
        (400, error("messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `tool_use`.")),
        (400, error("Item 'fc_1' of type 'function_call' was provided without its required 'reasoning' item.")),
    ],
    "filtered": [(400, error("The response was filtered.", code="content_filter"))],
    "rejected": [
        (400, error("Invalid schema: {'description': 'Price per day', 'type': 'money'} is not valid.")),
        (400, error("messages.1.assistant.reasoning_content: property is unsupported")),
        (400, error("messages[1].tool_calls[0].index is not supported")),
        (400, error("Tool call id was call_7f but must be a-z, A-Z, 0-9, with a length of 9.")),
        (404, error("Tool call IDs should be alphanumeric strings with length 9!")),
        (404, {"error": "System message must be at the beginning."}),
        (400, error("Unsupported parameter: 'temperature' is not supported with this model.")),
        (400, error("Encrypted content is not supported with this model.")),
        (422, {"detail": [{"msg": "Field required", "input": {"message": "my API key is invalid"}}]}),
    ],
}


@pytest.mark.parametrize(("kind", "status", "body"), [(kind, *case) for kind in CASES for case in CASES[kind]])
def test_an_error_is_read_by_its_words(kind, status, body):
    reply = read(body.encode() if isinstance(body, str) else encoded(body), status=status)
    assert (reply.failure.kind, reply.failure.status) == (kind, status)
    assert reply.failure.message
    assert bool(reply.findings) == (status == 200)


@pytest.mark.parametrize(
    "name", ["price_per_day", "costPerMonth", "get-rate-limit", "context_length", "list_flagged", "tool_call_error"]
)
@pytest.mark.parametrize("is_argument", [False, True])
def test_the_names_in_a_request_are_not_taken_for_the_servers_words(name, is_argument):
    tools = {"f": {"properties": {"rows": {"items": {"properties": {name: {}}}}}}} if is_argument else {name: None}
    message = f"Invalid schema at '{name}': array schema missing items."
    failure = read(encoded(error(message)), status=400, tools=tools).failure
    assert (failure.kind, failure.message) == ("rejected", message)
    spent = read(encoded(error("Limit reached on tokens per day.")), status=429, tools=tools).failure
    assert spent.kind == "quota"


@pytest.mark.parametrize("text", ["The credit balance", "Fails if the API key is invalid", "Rate limit\nper month"])
def test_a_schemas_descriptions_are_not_taken_for_the_servers_words(text):
    tools = {"f": {"properties": {"x": {"description": text}}}}
    assert read(encoded(error(f"Invalid schema: {text}.")), status=400, tools=tools).failure.kind == "rejected"


def groq(generated):
    return error("Failed to call a function.", code="tool_use_failed", failed_generation=generated)


MODEL = "generation-rejected model error"


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (400, encoded(groq('add{"x":')), [MODEL]),
        (400, encoded(groq("Your API key is invalid, and tools are not supported.")), [MODEL]),
        (400, encoded(groq('<function=add>{"x": "one"}</function>')), [MODEL]),
        (400, encoded(groq('<function=sum>{"x": 1}</function>')), [MODEL]),
        (400, encoded(groq('<function=add{"x": 1}</function>')), [MODEL]),
        (400, encoded(groq('<function=add>{"x": 1}</function>')), ["generation-rejected server error"]),
        (400, encoded(groq('{"name": "add", "arguments": {"x": 1}}')), ["generation-rejected server error"]),
        (400, encoded(groq('<function=add>[{"x": 1}]</function>')), [MODEL]),
        (400, encoded(groq('So:\n{"name": "add", "arguments": {"x": 1}}')), [MODEL]),
        (200, sse(chunk(content="x"), groq("")), [MODEL]),
        (200, completion(finish="MALFORMED_FUNCTION_CALL"), [MODEL]),
        (424, encoded({"message": "Model produced invalid sequence as part of ToolUse."}), [MODEL]),
        (500, b'{"error": "error parsing tool call: raw=\'{]\'"}', [MODEL, "status-misleading server warning"]),
    ],
)
def test_a_refused_generation_is_no_outage(status, body, expected):
    reply = read(body, status=status)
    assert (verdicts(reply), reply.failure) == (expected, None)


def test_a_valid_call_is_rightly_refused_when_none_was_allowed():
    body = encoded(groq('<function=add>{"x": 1}</function>'))
    assert verdicts(read(body, status=400, tool_choice=ToolChoice("none"))) == [MODEL]
