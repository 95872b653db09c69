import re

from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.conversation import Tool
from toolconform.importers.names import with_legal_names


def legal(*names):
    return [tool.name for tool in with_legal_names([Tool(name) for name in names])]


def test_names_stay_readable():
    assert legal("Get forecast", "spotify.play", "météo", "天気", "3d") == [
        "Get_forecast",
        "spotify_play",
        "meteo",
        "tool",
        "_3d",
    ]


def test_a_legal_name_is_kept_even_when_it_comes_later():
    assert legal("a.b", "a b", "a_b", "a_b_2") == ["a_b_3", "a_b_4", "a_b", "a_b_2"]


def test_long_names_do_not_depend_on_order():
    first, second = "x" * 70 + "a", "x" * 70 + "b"
    assert legal(first, second) == legal(second, first)[::-1]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(max_size=4) | st.text("a._2", max_size=4) | st.text("a.", min_size=63, max_size=66)))
def test_any_names_become_legal_and_distinct_and_keep_the_original(names):
    tools = with_legal_names([Tool(name) for name in names])
    assert len({tool.name for tool in tools}) == len(names)
    for tool, name in zip(tools, names, strict=True):
        assert re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", tool.name)
        assert tool.original_name == ("" if tool.name == name else name)
