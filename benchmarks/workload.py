"""The cases that the speed benchmarks ask, and what the fake server answers.

A case is known by its number, which its prompt holds. So no two prompts are the same, no harness can answer one from
another's cache entry, and the server needs no table.
"""

import re

FIRST = 1000
WRONG_EVERY = 10
NUMBER_IN_PROMPT = re.compile(rb"number (\d{4,})")
_CITIES = ("Oslo", "Lima", "Cairo", "Perth", "Quito", "Seoul", "Turin")


def _tool(name, description, **arguments):
    properties = {key: {"type": kind, "description": text} for key, (kind, text) in arguments.items()}
    parameters = {"type": "object", "properties": properties, "required": list(properties)}
    return {"name": name, "description": description, "parameters": parameters}


TOOLS = [
    _tool("track_order", "Track an order.", number=("integer", "The order."), city=("string", "Where it goes.")),
    _tool("extend_stay", "Extend a booking.", number=("integer", "The booking."), nights=("integer", "How many.")),
    _tool("close_ticket", "Close a ticket.", number=("integer", "The ticket."), notify=("boolean", "Tell its owner.")),
    _tool("pay_invoice", "Pay an invoice.", number=("integer", "The invoice."), euros=("number", "The amount.")),
]


def numbers(count):
    return range(FIRST, FIRST + count)


def case(number):
    """The prompt, and the name and arguments of the right call."""
    city, nights, euros = _CITIES[number % len(_CITIES)], number % 5 + 2, number % 90 + 10.5
    prompt, arguments = (
        (f"Track order number {number}, which goes to {city}.", {"city": city}),
        (f"Extend booking number {number} by {nights} nights.", {"nights": nights}),
        (f"Close ticket number {number} and notify its owner.", {"notify": True}),
        (f"Pay {euros} euros on invoice number {number}.", {"euros": euros}),
    )[number % len(TOOLS)]
    return prompt, TOOLS[number % len(TOOLS)]["name"], {"number": number, **arguments}


def is_wrong(number, wrong_every):
    return bool(wrong_every) and (number + 1) % wrong_every == 0


def answer(number, wrong_every):
    """The model's call, or None. Its mistakes take turns, and which tool each one hits varies too."""
    _, name, arguments = case(number)
    if not is_wrong(number, wrong_every):
        return name, arguments
    return (
        (name, arguments | {"number": number + 1}),
        case(number + 1)[1:],
        (name, {"number": number}),
        (name, arguments | {"number": 0}),
        None,
    )[number // wrong_every % 5]


def verdicts(count, wrong_every):
    return {number: "fail" if is_wrong(number, wrong_every) else "pass" for number in numbers(count)}


def scenario(number):
    prompt, name, arguments = case(number)
    return {"id": f"case-{number}", "prompt": prompt, "expect": {"calls": [{"name": name, "args": arguments}]}}


def scenario_file(count):
    return {"tools": TOOLS, "scenarios": [scenario(number) for number in numbers(count)]}
