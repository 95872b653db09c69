"""Simulated models. Each answers from what its server shows it, and makes mistakes of its own."""

import json
import re
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random


@dataclass
class Output:
    """What a model wrote, or what a server made of it. A call is a name and its arguments."""

    text: str = ""
    calls: list = field(default_factory=list)
    reasoning: str = ""

    def copy(self):
        return Output(self.text, json.loads(json.dumps(self.calls)), self.reasoning)


@dataclass(frozen=True)
class Model:
    mistakes: tuple = ()
    rate: float = 0.0  # the share of replies with a mistake
    samples: bool = True  # otherwise one prompt always gets the same reply
    thinks: bool = False

    def write(self, body, prompt, scenarios, random, seed):
        """Return the reply, whether it lacked something that it needed, and whether it made a mistake of its own."""
        dice = random if self.samples else Random(f"{seed}{prompt}")
        output, was_deprived = _best_reply(body, scenarios)
        if body.get("blocked_calls") and output.calls:
            output, was_deprived = Output('{"answer": "unknown"}'), True
        right = output.copy()
        if dice.random() < self.rate:
            dice.choice(self.mistakes)(output, dice)
        has_erred = output != right
        if output.text and has_erred:
            # As with a real model, the words change with the prompt.
            output.text = output.text.replace("700", str(dice.randint(500, 699)))
        if body.get("forced_json") and not output.calls:
            output, was_deprived = Output(json.dumps({"response": "ok"})), True
        if self.thinks:
            output.reasoning = "Let me think about that. " * dice.randint(55, 75)
        return output, was_deprived, has_erred


def _best_reply(body, scenarios):
    """Return the best reply to what is shown, and whether something that it needed was missing."""
    tools = {tool["function"]["name"]: tool["function"].get("parameters") or {} for tool in body.get("tools", ())}
    said = [message["content"] for message in body["messages"] if message["role"] == "user"][-1]
    scenario = scenarios.get(said)
    if scenario is None:
        return _reply_to_a_control(said, tools), False
    wanted = scenario.turns[0].expect.calls
    history = scenario.opening.messages
    if len(history) == 1 and len([each for each in body["messages"] if each["role"] != "system"]) > 1:
        results = [message["content"] for message in body["messages"] if message["role"] == "tool"]
        return (Output(f"It is {results[0]}."), False) if results else (Output("I got no result."), True)
    if not wanted:
        return Output("Very well, thank you."), not tools
    lacks_numbers = len(history) > 1 and "311" not in json.dumps(body["messages"])
    if lacks_numbers or wanted[0].name not in tools:
        return Output("I cannot do that."), True
    calls = [[call.name, deepcopy(call.args)] for call in wanted]
    for name, arguments in calls:
        _guess_what_is_not_shown(arguments, tools[name])
    return Output(calls=calls), [arguments for _, arguments in calls] != [call.args for call in wanted]


def _reply_to_a_control(said, tools):
    numbers = re.findall(r"\d+", said)
    if "add" in tools and "add" in said and len(numbers) == 2:
        return Output(calls=[["add", {"a": int(numbers[0]), "b": int(numbers[1])}]])
    if len(tools) == 1 and "your tool" in said.replace("tool that you", "your tool").replace(
        "tool do you", "your tool"
    ):
        return Output(calls=[[next(iter(tools)), {}]])
    return Output("Hello there, my friend.")


def _guess_what_is_not_shown(arguments, schema):
    shown = json.dumps(schema)
    for name, keyword, guess in (
        ("code", "pattern", "ab-1"),
        ("speed", "enum", "fast"),
        ("method", "const", {"kind": "card", "last4": "4242"}),
    ):
        if name in arguments and f'"{keyword}"' not in shown:
            arguments[name] = guess
    if "to" in arguments and schema["properties"].get("to") == {}:
        arguments["to"] = "Ludlow"
    if "level" in arguments and schema["properties"].get("level") == {}:
        del arguments["level"]
    for name in arguments.keys() - schema["properties"].keys():
        del arguments[name]


def _changing(change):
    """Return a mistake that applies `change` to one of the values that it alters."""

    def mistake(output, dice):
        places = [(arguments, name) for _, arguments in output.calls for name in arguments]
        places = [(arguments, name) for arguments, name in places if change(arguments[name]) != arguments[name]]
        if places:
            arguments, name = dice.choice(places)
            arguments[name] = change(arguments[name])

    return mistake


def _forget_a_call(output, dice):
    del output.calls[1:]


def _forget_an_argument(output, dice):
    if output.calls and output.calls[0][1]:
        del output.calls[0][1][dice.choice(list(output.calls[0][1]))]


def _invent_an_argument(output, dice):
    if output.calls:
        output.calls[0][1]["unit"] = "metric"


def _answer_in_words(output, dice):
    output.text, output.calls = "I think it is about 700.", []


def _call_another_tool(output, dice):
    output.text, output.calls = "", [[dice.choice(("clock", "calculator")), {}]]


def _repeat_a_call(output, dice):
    output.calls += deepcopy(output.calls[:1])


def _write_bare_json(output, dice):
    if output.calls:
        name, arguments = output.calls[0]
        output.text, output.calls = json.dumps({"name": name, "arguments": arguments}), []


def _break_the_json(output, dice):
    if output.calls:
        output.calls[0][1] = json.dumps(output.calls[0][1])[:-1]


def _say_nothing(output, dice):
    output.text, output.calls = "", []


_quote_a_number = _changing(lambda value: str(value) if type(value) is int else value)
_ANY_MISTAKE = (
    _quote_a_number,
    _changing(lambda value: value // 10 if type(value) is int else value),
    _changing(lambda value: value + 1 if type(value) is int else value),
    _changing(lambda value: value.replace("_", "").lower() if isinstance(value, str) else value),
    _changing(lambda value: next(iter(value.values())) if isinstance(value, dict) else value),
    _changing(lambda value: value | {"kind": "card"} if isinstance(value, dict) and "kind" in value else value),
    _forget_a_call,
    _forget_an_argument,
    _invent_an_argument,
    _answer_in_words,
    _call_another_tool,
    _repeat_a_call,
    _write_bare_json,
    _break_the_json,
    _say_nothing,
)

FALLIBLE_MODELS = {
    "weak, greedy": Model(_ANY_MISTAKE, 0.8, samples=False),
    "weak, sampling": Model(_ANY_MISTAKE, 0.6),
    "quotes a number 30% of the time": Model((_quote_a_number,), 0.3),
    "quotes a number 50% of the time": Model((_quote_a_number,), 0.5),
    "thinks, and forgets a call 40% of the time": Model((_forget_a_call,), 0.4, thinks=True),
    "thinks, and errs at times": Model(_ANY_MISTAKE, 0.3, thinks=True),
    "writes bare JSON 40% of the time": Model((_write_bare_json,), 0.4),
    "never calls": Model((_answer_in_words,), 0.9, samples=False),
}
ABLE_MODELS = {
    "right": Model(),
    "right, thinking": Model(thinks=True),
    "errs at times": Model(_ANY_MISTAKE, 0.15),
}
