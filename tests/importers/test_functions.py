import asyncio
import dataclasses
import datetime
import enum
import functools
import subprocess
import sys
from typing import Annotated, Literal

import pytest
from langchain_core.tools import Tool as SimpleTool
from langchain_core.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, Field, ValidationError

from toolconform.core.conversation import Call
from toolconform.core.errors import ToolconformError
from toolconform.importers.functions import function_tools, run_call


class Unit(enum.Enum):
    C = "celsius"
    F = "fahrenheit"


class Address(BaseModel):
    """Where to deliver."""

    title: str
    city: str = Field(description="The town")
    floor: int | None = None


class Node(BaseModel):
    label: str
    children: list["Node"] = []


@dataclasses.dataclass
class Point:
    x: float
    y: float = 0


def forecast(city: str, days: int = 3, unit: Unit = Unit.C) -> str:
    """Get the forecast.

    It comes from a model
    of the atmosphere.

    Args:
        city: The town, such as
            Oslo or Bergen: any will do.
        days (int): How far ahead.
        unit: The scale.

    Returns:
        A sentence.
    """
    return city, days, unit


def ship(to: Address, back: Address | None = None, stops: list[Address] = []):  # noqa: B006
    """Ship a parcel."""
    return to, back, stops


def no_hints(a, b=2):
    """Add two things."""
    return a + b


def no_docstring(title: str):
    return title


def no_parameters():
    """Tell the time."""


def annotated(
    query: Annotated[str, "What to look for"],
    limit: Annotated[int, Field(ge=1, le=50, description="At most so many")] = 10,
    order: Literal["new", "old"] = "new",
    page: int = Field(1, description="From 1"),
):
    """Search."""
    return query, limit, order, page


def rich(when: datetime.date, at: Point, pair: tuple[int, str], tags: set[str], *, extra: dict[str, float]):
    """Many types."""
    return when, at, pair, tags, extra


def tree(root: Node):
    """Draw a tree."""


def sphinx(city: str):
    """Look up a city.

    :param city: The town.
    """


def only_args(city: str):
    """
    Args:
        city: The town.
    """


async def later(seconds: float):
    """Wait a while."""
    await asyncio.sleep(0)
    return seconds


class Shop:
    def price(self, item: str):
        """Get a price."""
        return item.upper()


FUNCTIONS = [forecast, ship, no_hints, no_docstring, no_parameters, annotated, rich, tree, sphinx, only_args, later]
LANGCHAIN = [tool(forecast), tool(forecast, parse_docstring=True), tool(ship), SimpleTool("echo", str.upper, "Echo.")]


def run(function, arguments, context=None):
    return run_call(function, context, Call(function.tool.name, arguments))


def one(item):
    [made] = function_tools([item])
    return made


@pytest.mark.parametrize("item", [*FUNCTIONS, Shop().price, Address, Node, *LANGCHAIN])
def test_the_tool_is_what_langchain_sends(item):
    made = one(item).tool
    sent = convert_to_openai_tool(item)["function"]
    assert {"name": made.name, "description": made.description, "parameters": made.parameters} == sent


def test_arguments_become_the_types_that_the_function_takes():
    assert run(one(forecast), {"city": "Oslo", "unit": "fahrenheit"}) == ("Oslo", 3, Unit.F)
    address = {"title": "Ms", "city": "Oslo"}
    assert run(one(ship), {"to": address, "stops": [address]}) == (Address(**address), None, [Address(**address)])
    assert run(one(annotated), {"query": "q"}) == ("q", 10, "new", 1)
    assert run(one(rich), {"when": "2025-01-02", "at": {"x": 1}, "pair": [1, "a"], "tags": ["t"], "extra": {}}) == (
        datetime.date(2025, 1, 2),
        Point(1, 0),
        (1, "a"),
        {"t"},
        {},
    )
    assert run(one(no_hints), {"a": 1}) == 3
    assert run(one(Shop().price), {"item": "tea"}) == "TEA"
    assert run(one(Address), address) == Address(**address)


def test_wrong_arguments_never_reach_the_function():
    with pytest.raises(ValidationError, match="days"):
        run(one(forecast), {"city": "Oslo", "days": "many"})


def test_every_kind_of_parameter():
    def odd(first: int = 1, second: int = 2, /, *rest, schema: str, _id: int, model_config: str = "m", **more):
        return first, second, rest, schema, _id, model_config, more

    made = one(odd)
    assert list(made.tool.parameters["properties"]) == ["first", "second", "schema", "_id", "model_config"]
    assert run(made, {"second": 5, "schema": "s", "_id": 7, "x": 1}) == (1, 5, (), "s", 7, "m", {"x": 1})


def test_what_a_partial_binds_is_not_shown_to_the_model():
    def fetch(url: str, token: str):
        """Fetch a page."""
        return url, token

    made = one(functools.partial(fetch, token="hidden"))
    assert (made.tool.name, list(made.tool.parameters["properties"])) == ("fetch", ["url"])
    assert run(made, {"url": "u", "token": "other"}) == ("u", "hidden")


def test_decorated_functions_and_callable_objects():
    class Doubler:
        """Double a number."""

        def __call__(self, n: int) -> "OnlyForTypeCheckers":  # noqa: F821
            return 2 * n

    assert one(Doubler()).tool.parameters["properties"] == {"n": {"type": "integer"}}
    assert run(one(Doubler()), {"n": 2}) == 4
    assert one(functools.cache(forecast)).tool == one(forecast).tool


def test_async_functions_run_even_inside_a_loop():
    async def inside():
        return run(one(later), {"seconds": 2})

    assert run(one(later), {"seconds": 1}) == 1
    assert asyncio.run(inside()) == 2


def test_langchain_tools_run():
    assert run(one(tool(forecast)), {"city": "Oslo", "unit": "fahrenheit"}) == ("Oslo", 3, Unit.F)
    assert run(one(tool(later)), {"seconds": 1}) == 1
    assert run(one(LANGCHAIN[-1]), {"__arg1": "a"}) == "A"


def test_names_are_made_legal_and_each_runs_its_own_function():
    made = function_tools([lambda: 1, lambda: 2, tool("sky.now")(forecast)])
    assert [(m.tool.name, m.tool.original_name) for m in made] == [
        ("lambda", "<lambda>"),
        ("lambda_2", "<lambda>"),
        ("sky_now", "sky.now"),
    ]
    assert [run(m, {}) for m in made[:2]] == [1, 2]


def test_what_cannot_be_described_is_named():
    def opaque(shop: Shop): ...

    def unknown(a: "Missing"): ...  # noqa: F821

    for item, words in [(opaque, "'opaque'.*Shop"), (unknown, "'unknown'.*Missing"), (5, "type int is not a function")]:
        with pytest.raises(ToolconformError, match=words):
            function_tools([item])


def test_plain_functions_need_no_langchain():
    code = """
import sys
sys.modules["langchain_core"] = None
from toolconform.importers.functions import function_tools, run_call
from toolconform.core.conversation import Call
print(run_call(function_tools([lambda a: a + 1])[0], None, Call("f", {"a": 1})))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "2\n"


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "docstring_parser", None)
    with pytest.raises(ToolconformError, match=r"'python' extra.*pip install docstring-parser"):
        function_tools([forecast])
