import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.server import Says, calls
from toolconform.scenario import regexes

SLOW = "'^(a|aa)+$'"
SCENARIOS = f"""
scenarios:
  - id: plain
    prompt: text
    expect: {{text: {{$regex: {SLOW}}}}}
  - id: negated
    prompt: text
    expect: {{text: {{$not: {{$regex: {SLOW}}}}}}}
  - id: in-a-schema
    prompt: call
    tools: [{{name: f, parameters: {{properties: {{s: {{not: {{pattern: {SLOW}}}}}}}}}}}]
    expect: {{calls: [{{name: f}}]}}
  - id: in-a-strict-schema
    prompt: call
    strict: true
    tools: [{{name: f, parameters: {{properties: {{s: {{pattern: {SLOW}}}}}}}}}]
    expect: {{calls: [{{name: f}}]}}
  - id: afterwards
    prompt: text
    expect: {{calls: []}}
"""


def test_a_search_that_cannot_finish_is_an_error(project, serve, monkeypatch):
    monkeypatch.setattr(regexes, "SEARCH_SECONDS", 0.05)
    text = "a" * 80 + "b"
    server = serve(lambda seen: Says(text) if seen.prompt == "text" else calls("f", s=text))
    outcome = project.pytest(project.write("slow.yaml", SCENARIOS), *server.arguments())
    assert outcome.code != 0
    cases = project.cases()
    assert cases.pop("afterwards")["verdict"] == "pass"
    assert [case["verdict"] for case in cases.values()] == ["error"] * 4
    assert all(case["reason"].startswith("the search for") for case in cases.values())


def test_a_schemas_escapes_and_nulls_blame_no_right_call(project, serve):
    text = r"""
tools:
  - name: f
    parameters:
      properties:
        tag: {pattern: '^\<\w+\>$'}
        spot: {allOf: [{$ref: '#/$defs/spot'}], nullable: true}
      $defs: {spot: {type: object}}
scenarios: [{id: right, prompt: call, expect: {calls: [{name: f, args: {tag: <b>, spot: null}}]}}]
"""
    server = serve(lambda seen: calls("f", tag="<b>", spot=None))
    assert project.pytest(project.write("own.yaml", text), *server.arguments()).code == 0


@pytest.mark.parametrize("expression", ["a{99999999}", "((a{999}){999}){999}", "[a", "(a", r"\x{zz}"])
def test_an_unusable_expression_is_refused_quickly(expression):
    assert "not a valid regular expression" in regexes.regex_problem(expression)


PIECES = [
    r"a",
    r"b",
    r"é",
    r"^",
    r"$",
    r".",
    r"\d",
    r"\w",
    r"\W",
    r"\s",
    r"\b",
    r"\p{L}",
    r"[ab]",
    r"[^a]",
    r"[\d$]",
    r"[\w-.]",
    r"a*",
    r"b+?",
    r"(a|b)",
    r"(?=a)",
    r"(?<!b)",
    r"a{2}",
    r"|",
    r"\$",
    r"\n",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from(["", "(?i)", "(?m)", "(?s)"]), st.lists(st.sampled_from(PIECES)), st.text("abAé3٣$. \n", max_size=5)
)
def test_the_syntax_means_what_it_does_on_an_independent_engine(flags, pieces, text):
    expression = flags + "".join(pieces[:4])
    options = jsonschema_rs.FancyRegexOptions(syntax="engine")
    other = jsonschema_rs.Draft202012Validator({"pattern": regexes.portable(expression)}, pattern_options=options)
    assert regexes.search(expression, text) == other.is_valid(text)
