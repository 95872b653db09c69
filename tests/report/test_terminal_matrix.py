import re

import pytest
from wcwidth import wcswidth

from support.results import LEAK, NO_INDEX, WRONG_VALUE, case, mixed, results
from toolconform.core.conversation import Tool
from toolconform.report.terminal import terminal_matrix


def rows(text, label):
    return [
        re.split(r"\s{2,}", line.strip())[1:] for line in text.splitlines() if line.strip().startswith(f"{label}  ")
    ]


def test_both_tables_and_the_key():
    text = terminal_matrix(mixed(), 100)
    assert rows(text, "single-call") == [["6/6", "1/5* 1m 1s 1b 1? 1u", "1/1 1e"]]
    assert rows(text, "not run") == [["5"]]
    assert rows(text, "schema-pattern") == [["pass", "drop", "-"]]
    assert rows(text, "schema-enum") == []
    assert rows(text, "index-missing") == [[".", "2E", "."]]
    assert re.search(r"#2 acme/weak +2/6 33% \(10-70%\)", text)
    assert "Group B: ran 2 of 10 scenarios" in text
    assert all(word in text for word in ("b=both", "?=undecided", "e=error", "drop=dropped", "inc.=inconclusive"))


@pytest.mark.parametrize("width", [40, 80, 200])
def test_a_dozen_targets_fit_and_lose_no_cell(width):
    def cases(skill):
        faults = [[] if at < skill else [(WRONG_VALUE, NO_INDEX, LEAK)[at % 3]] for at in range(12)]
        return [
            case(f"{row}{at}", *found, capability=row)
            for row in ("single-call", "a-capability-with-a-very-long-name-indeed", "工具调用")
            for at, found in enumerate(faults)
        ]

    targets = [results(f"openrouter/some-vendor/模型-with-a-long-name-70b@{n}", *cases(12 - n)) for n in range(12)]
    text = terminal_matrix(targets, width)
    assert max(map(wcswidth, text.splitlines())) <= width
    ratios = [cell.split()[0] for row in rows(text, "single-call") for cell in row]
    assert ratios == [f"{12 - n}/12" for n in range(12)]
    assert all(re.search(rf"#{n + 1} \S+@{n}\b", text) for n in range(12))


def test_only_tools_in_trouble_are_listed():
    cases = [case(f"s{n}", *[WRONG_VALUE] * (n == 7), about=Tool(f"tool{n}")) for n in range(300)]
    text = terminal_matrix([results("t", *cases)], 80)
    assert re.findall(r"tool\d+", text) == ["tool7"]
    assert "299 of 300 pass wherever they ran" in text


def test_outside_text_cannot_steer_the_terminal():
    name = "a\x1b[2J\x9b\r\n\u202e\ud800"
    text = terminal_matrix([results(name, case("s", WRONG_VALUE, capability=name, about=Tool(name)))], 120)
    assert text.replace("\n", "").isprintable()
    assert "a\\u001b[2J" in text


def test_a_target_that_judged_nothing_gets_no_rate():
    text = terminal_matrix([results("t", case("s", verdict="error"))], 80)
    assert "#1 t  nothing judged, 1 error" in text
