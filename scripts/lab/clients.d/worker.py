"""The worker of the Python libraries: each line of input starts one session. It runs in the clients' environment."""

import asyncio
import json
import sys
from functools import cache
from pathlib import Path

_SYSTEM = "Be brief."
_SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}


def read_file(path: str) -> str:
    """Read a file."""
    return Path(path).read_text() if path in {file.name for file in Path().iterdir()} else "There is no such file."


@cache
def _openai(url):
    from openai import AsyncOpenAI

    return AsyncOpenAI(base_url=f"{url}/v1", max_retries=0)


@cache
def _anthropic(url):
    from anthropic import AsyncAnthropic

    return AsyncAnthropic(base_url=url, max_retries=0)


@cache
def _langchain_agent(dialect, url, model, stream):
    from langchain.agents import create_agent
    from langchain_ollama import ChatOllama
    from langchain_openai import ChatOpenAI

    if dialect == "ollama":
        chat = ChatOllama(model=model, base_url=url)
    else:
        options = {"use_responses_api": dialect == "openai-responses", "streaming": stream, "max_retries": 0}
        chat = ChatOpenAI(model=model, base_url=f"{url}/v1", **options)
    return create_agent(chat, [read_file], system_prompt=_SYSTEM)


async def langchain(dialect, url, model, stream, task):
    state = await _langchain_agent(dialect, url, model, stream).ainvoke({"messages": [("user", task)]})
    return state["messages"][-1].text


@cache
def _pydantic_agent(dialect, url, model):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    kind = OpenAIChatModel if dialect == "openai-chat" else OpenAIResponsesModel
    return Agent(
        kind(model, provider=OpenAIProvider(openai_client=_openai(url))), instructions=_SYSTEM, tools=[read_file]
    )


async def _drain(_, events):
    async for _ in events:
        pass


async def pydantic_ai(dialect, url, model, stream, task):
    result = await _pydantic_agent(dialect, url, model).run(task, event_stream_handler=_drain if stream else None)
    return result.output


@cache
def _agents_agent(dialect, url, model):
    import agents

    agents.set_tracing_disabled(True)
    kind = agents.OpenAIChatCompletionsModel if dialect == "openai-chat" else agents.OpenAIResponsesModel
    return agents.Agent(
        "a", instructions=_SYSTEM, model=kind(model, _openai(url)), tools=[agents.function_tool(read_file)]
    )


async def openai_agents(dialect, url, model, stream, task):
    from agents import Runner

    agent = _agents_agent(dialect, url, model)
    if not stream:
        return (await Runner.run(agent, task)).final_output
    result = Runner.run_streamed(agent, task)
    await _drain(None, result.stream_events())
    return result.final_output


async def openai_python(dialect, url, model, _, task):
    history, tool = [{"role": "user", "content": task}], {"name": "read_file", "parameters": _SCHEMA}
    while dialect == "openai-chat":
        options = {"tools": [{"type": "function", "function": tool}], "stream_options": {"include_usage": True}}
        async with _openai(url).chat.completions.stream(model=model, messages=history, **options) as stream:
            message = (await stream.get_final_completion()).choices[0].message
        if not message.tool_calls:
            return message.content
        history.append(message)
        for call in message.tool_calls:
            content = read_file(**json.loads(call.function.arguments))
            history.append({"role": "tool", "tool_call_id": call.id, "content": content})
    while True:
        async with _openai(url).responses.stream(
            model=model, input=history, tools=[{"type": "function", **tool}]
        ) as stream:
            response = await stream.get_final_response()
        calls = [item for item in response.output if item.type == "function_call"]
        if not calls:
            return response.output_text
        history += response.output
        for call in calls:
            output = read_file(**json.loads(call.arguments))
            history.append({"type": "function_call_output", "call_id": call.call_id, "output": output})


async def anthropic_python(_, url, model, __, task):
    history, tools = [{"role": "user", "content": task}], [{"name": "read_file", "input_schema": _SCHEMA}]
    while True:
        async with _anthropic(url).messages.stream(
            model=model, max_tokens=999, messages=history, tools=tools
        ) as stream:
            blocks = (await stream.get_final_message()).content
        calls = [block for block in blocks if block.type == "tool_use"]
        if not calls:
            return "".join(block.text for block in blocks if block.type == "text")
        results = [
            {"type": "tool_result", "tool_use_id": call.id, "content": read_file(**call.input)} for call in calls
        ]
        history += [{"role": "assistant", "content": blocks}, {"role": "user", "content": results}]


async def main():
    sessions = {
        each.__name__: each for each in (langchain, pydantic_ai, openai_agents, openai_python, anthropic_python)
    }
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        reader, dialect, url, model, stream, _, task = json.loads(line)
        try:
            ending = True, str(await sessions[reader.replace("-", "_")](dialect, url, model, stream, task))
        except Exception as error:
            ending = False, f"{type(error).__name__}: {error}"
        print(json.dumps(ending), file=answers, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
