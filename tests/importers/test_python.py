import pytest

from support.importing import OUT, imported, refused, saved

MODULE = '''
from __future__ import annotations
from os.path import join
from langchain_core.tools import tool
from pydantic import BaseModel

class Item(BaseModel):
    sku: str

def order(item: Item, count: int = 1):
    """Order an item.

    Args:
        count: How many.
    """
    raise AssertionError("an import never calls a tool")

@tool("stock.check")
def stock(sku: str) -> int:
    """Count the stock."""

def _helper(): ...

TOOLS = [stock, order]
'''


@pytest.mark.parametrize(
    ("sources", "names"),
    [
        (["shop:order"], ["order"]),
        (["shop:TOOLS"], ["stock_check", "order"]),
        (["shop"], ["order", "stock_check"]),
        (["shop.py"], ["order", "stock_check"]),
        (["./shop.py:stock", "shop:Item"], ["stock_check", "Item"]),
    ],
)
def test_ways_to_name_tools(sources, names):
    saved(MODULE, "shop.py")
    assert list(imported("python", *sources).tools) == names


def test_the_schema_comes_from_hints_and_the_docstring():
    saved(MODULE, "shop.py")
    assert imported("python", "shop:order").tools["order"].parameters == {
        "type": "object",
        "properties": {
            "item": {"type": "object", "properties": {"sku": {"type": "string"}}, "required": ["sku"]},
            "count": {"type": "integer", "default": 1, "description": "How many."},
        },
        "required": ["item"],
    }


def test_a_file_in_a_package():
    saved("", "src/store/__init__.py")
    saved("LIMIT = 5", "src/store/limits.py")
    source = saved("from .limits import LIMIT\ndef top(n: int = LIMIT): ...", "src/store/tools.py")
    assert imported("python", source).tools["top"].parameters["properties"]["n"]["default"] == 5


def test_a_function_without_a_schema_is_named():
    result = imported("python", saved("import socket\ndef a(s: socket.socket): ...\ndef b(x): ...", "shop.py"))
    assert list(result.tools) == ["b"]
    assert "Left out: cannot make a schema for 'a'" in result.output


@pytest.mark.parametrize(
    ("code", "source", "message"),
    [
        ("def order(): ...", "shop:ordr", "shop:ordr: there is no 'ordr' there. Did you mean 'order'?"),
        ("", "shopp:order", "No module named 'shopp'"),
        ("", "other.py", "other.py: there is no such file"),
        ("\ndef order(:", "shop", "shop.py:2: SyntaxError"),
        ("import os\nos.environ['NO_SUCH_NAME']", "shop", "shop.py:2: importing it raised KeyError"),
        ("raise SystemExit(0)", "shop", "shop.py:1: importing it raised SystemExit"),
        ("order = 5", "shop:order", "type int is not a function"),
    ],
)
def test_bad_sources_name_the_place(code, source, message):
    saved(code, "shop.py")
    assert message in refused("python", source)


def test_a_file_named_like_a_loaded_module_is_not_mistaken_for_it():
    assert "another module is called 'json'" in refused("python", saved("def mine(): ...", "json.py"))


SECRETS = '''
import os
from langchain_core.tools import tool
from pydantic import BaseModel

class Connection(BaseModel):
    url: str = f"https://{os.environ['SHOP_HOST']}/v1"

def order(to: Connection, pin: int = int(os.environ["SHOP_PIN"]), password: str = "hunter2", region: str = "north"):
    """Order with the key sk-abcdefghij0123456789abcd."""

@tool
def stock(tenant: str = os.environ["SHOP_TENANT"]):
    """Count."""
'''


def test_secrets_and_defaults_from_the_environment_stay_out(monkeypatch):
    private = {"SHOP_HOST": "db.corp.internal", "SHOP_PIN": "48213", "SHOP_TENANT": "acme"}
    for name, value in (private | {"UNRELATED": "north"}).items():
        monkeypatch.setenv(name, value)
    saved(SECRETS, "shop.py")
    result = imported("python", "shop")
    shown = OUT.read_text() + result.output
    assert [value for value in (*private.values(), "hunter2", "sk-abc") if value in shown] == []
    assert result.tools["order"].parameters["properties"]["region"]["default"] == "north"
    assert "Left out the default of tenant in 'stock'" in result.output


AGENTS = '''
from __future__ import annotations
import agents
from pydantic_ai import Agent, RunContext

agent = Agent("test")

@agent.tool
def balance(ctx: RunContext[dict], account: int) -> int:
    """Read a balance."""

@agents.function_tool
def refund(ctx: agents.RunContextWrapper[dict], order: str) -> str:
    """Refund an order."""

desk = agents.Agent(name="desk", tools=[refund, agents.WebSearchTool()])
'''


def test_pydantic_ai_and_openai_agents_tools():
    saved(AGENTS, "bank.py")
    result = imported("python", "bank")
    assert {name: (tool.description, list(tool.parameters["properties"])) for name, tool in result.tools.items()} == {
        "balance": ("Read a balance.", ["account"]),
        "refund": ("Refund an order.", ["order"]),
    }
    assert "WebSearchTool" in result.output
