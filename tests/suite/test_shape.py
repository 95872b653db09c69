import re
from collections import Counter

from support.suite import ANSWERS, MODEL_SCENARIOS, ROOT, SUITE
from toolconform.scenario.load import check_unique

SIZES = Counter(scenario.capability for scenario in SUITE)


def test_there_are_120_scenarios_or_more_with_five_in_each_capability():
    check_unique(SUITE)
    assert len(SUITE) >= 120
    assert [capability for capability, size in SIZES.items() if size < 5] == []


def test_each_capability_has_its_own_file_and_its_row_in_the_manual():
    assert all(scenario.capability == scenario.file.stem for scenario in SUITE)
    rows = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/suite.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(rows) == sorted(SIZES)


def test_smoke_is_at_most_22_scenarios_from_across_the_capabilities():
    smoke = [scenario for scenario in SUITE if "smoke" in scenario.tags]
    assert 12 <= len(smoke) <= 22
    assert len({scenario.capability for scenario in smoke}) >= 10


def test_no_probe_offers_an_object_without_properties_unless_that_is_what_it_tests():
    """OpenAI refuses such a schema, and would be accused of refusing whatever else the probe is about."""
    odd = {
        each.id
        for each in SUITE
        for tool in each.opening.tools
        if "properties" not in (tool.parameters or ["properties"])
    }
    assert odd == {"tool-without-parameters"}


def test_the_probes_and_nothing_else_are_tagged_server():
    assert {each.id for each in SUITE if "server" in each.tags} == {each.id for each in SUITE if each.probe}


def test_the_large_tool_sets_have_20_and_60_tools():
    assert {len(each.opening.tools) for each in SUITE if each.capability == "large-tool-sets"} == {20, 60}


def test_every_model_scenario_is_answered_in_each_style():
    for answers in ANSWERS.values():
        assert answers.keys() == MODEL_SCENARIOS.keys()
