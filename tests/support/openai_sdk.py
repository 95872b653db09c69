"""OpenAI's own client on a mock transport: what it sends, and what it makes of a body."""

import httpx2
import openai

_transport = httpx2.MockTransport(lambda request: _answer(request))
client = openai.OpenAI(
    api_key="key", base_url="http://server.invalid/v1", http_client=httpx2.Client(transport=_transport), max_retries=0
)
requests = []
_bodies = [b"{}"]


def _answer(request):
    requests.append(request)
    kind = "text/event-stream" if _bodies[-1].startswith((b"data:", b"event:", b":")) else "application/json"
    return httpx2.Response(200, content=_bodies[-1], headers={"content-type": kind})


def serve(body):
    _bodies[:] = [body]


def chat_calls(body):
    """The id, name and argument text of each call, or None if the stream helper raises."""
    serve(body)
    try:
        with client.chat.completions.stream(model="m", messages=[]) as stream:
            calls = stream.get_final_completion().choices[0].message.tool_calls or []
            return [(call.id, call.function.name, call.function.arguments) for call in calls]
    except Exception:
        return None


def responses_calls(body):
    serve(body)
    try:
        with client.responses.stream(model="m", input="hi") as stream:
            list(stream)
            output = stream.get_final_response().output
            return [(item.call_id, item.name, item.arguments) for item in output if item.type == "function_call"]
    except Exception:
        return None
