import csv
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from support.results import NO_INDEX, WRONG_VALUE, attempt, case, mixed, results
from toolconform.core.conversation import Tool
from toolconform.report import publish as publishing
from toolconform.report.publish import publish


def cells(folder):
    with (folder / "matrix.csv").open(encoding="utf-8", newline="") as file:
        return {(line["table"], line["row"], line["target"]): line for line in csv.DictReader(file)}


def nonzero(line, names):
    return {name: line[name] for name in names.split() if line[name] not in ("", "0")}


def markdown_tables(folder):
    """Each table as a reader sees it, and every kind of markup in the file."""
    tables, kinds, row = [], set(), None
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(read(folder / "matrix.md")):
        kinds |= {token.type, *(child.type for child in token.children or ())}
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append(row := [])
        elif token.type == "tr_close":
            row = None
        elif token.type == "inline" and row is not None:
            row.append("".join(child.content for child in token.children))
    return tables, kinds


def markdown_rows(folder):
    return {row[0]: row[1:] for table in markdown_tables(folder)[0] for row in table}


def ranks(folder):
    tables = [table for table in markdown_tables(folder)[0] if table[0][0] == "Rank"]
    return [[(row[0], row[1]) for row in table[1:]] for table in tables]


def read(path):
    return path.read_text(encoding="utf-8")


COUNTS = (
    "passed judged failed_model failed_server failed_both failed_undecided dropped inconclusive unsupported error "
    "not_run flaky wire_errors wire_warnings"
)


def test_a_cell_splits_failures_by_blame_and_keeps_the_rest_beside(tmp_path):
    publish(tmp_path, mixed())
    found = cells(tmp_path)
    weak = found["model", "single-call", "acme/weak"]
    failed = {f"failed_{blame}": "1" for blame in ("model", "server", "both", "undecided")}
    assert nonzero(weak, COUNTS) == {"passed": "1", "judged": "5", "unsupported": "1", **failed}
    assert [weak[name] for name in ("rate", "rate_low", "rate_high")] == ["0.2000", "0.0362", "0.6245"]
    assert (weak["unstreamed_passed"], weak["streamed_passed"], weak["streamed_judged"]) == ("2", "1", "5")
    brief = found["model", "single-call", "acme/brief"]
    assert nonzero(brief, COUNTS) == {"passed": "1", "judged": "1", "error": "1", "not_run": "4"}
    assert markdown_rows(tmp_path)["single-call"] == [
        "✅ 6/6",
        "❌ 1/5 (1 model, 1 server, 1 both, 1 undecided, 1 unsupported, unstreamed 2/5, streamed 1/5)",
        "✅ 1/1 (1 error, 4 not run)",
    ]


def test_probes_are_in_the_server_table_alone_and_a_lost_constraint_is_no_pass(tmp_path):
    publish(tmp_path, mixed())
    found, rows = cells(tmp_path), markdown_rows(tmp_path)
    assert ("model", "schema-keywords", "acme/weak") not in found
    weak = nonzero(found["server", "schema-keywords", "acme/weak"], COUNTS)
    assert weak == {"passed": "1", "judged": "2", "dropped": "1", "inconclusive": "1"}
    assert rows["schema-pattern"] == ["✅ pass", "⚠️ dropped", "not run"]
    assert rows["schema-const"] == ["✅ pass", "inconclusive", "not run"]


def test_wire_checks_count_cases_with_a_finding_blamed_on_the_server(tmp_path):
    publish(tmp_path, mixed())
    wire = {row: line for (table, row, name), line in cells(tmp_path).items() if (table, name) == ("wire", "acme/weak")}
    assert {row: nonzero(line, "wire_errors wire_warnings") for row, line in wire.items()} == {
        "index-missing": {"wire_errors": "2"},
        "args-empty": {"wire_warnings": "1"},
        "input-dropped": {"wire_warnings": "1"},
    }


def test_provenance(tmp_path):
    publish(tmp_path, mixed())
    head, *rows = markdown_tables(tmp_path)[0][-1]
    assert dict(zip(head, rows[1], strict=True)) == {
        "Target": "acme/weak",
        "Provider": "acme",
        "Server": "Acme 1.2",
        "Model": "one",
        "Quantisation": "Q4_K_M",
        "Dialect": "openai-chat",
        "Parameters": '{"temperature": 0}',
        "Recorded": "2027-01-02 to 2027-01-03",
        "Median reply": "500 ms",
        "Tokens": "2,000 in, 200 out",
    }


def test_ties_share_a_rank_refusals_gain_nothing_and_errors_leave_a_target_unranked(tmp_path):
    refused, down = {"verdict": "unsupported"}, {"verdict": "error"}
    publish(
        tmp_path,
        [
            results("picky", case("a"), case("b", **refused), case("c", **refused)),
            results("down", case("a"), case("b"), case("c", **down)),
            results("x", case("a"), case("b"), case("c", WRONG_VALUE)),
            results("y", case("a", WRONG_VALUE), case("b"), case("c")),
        ],
    )
    assert ranks(tmp_path) == [[("1", "x"), ("1", "y"), ("3", "picky"), ("-", "down")]]


def repeated(*failing):
    return [attempt(*[WRONG_VALUE] * (repeat in failing), repeat=repeat) for repeat in (1, 2, 3)]


@pytest.mark.parametrize(
    ("cases", "title"),
    [
        ([case("a")], "ran 1 of 2 scenarios"),
        ([case("a"), case("b", version="v2")], "ran 2 scenarios, 1 in another version"),
        ([case(name, attempts=[attempt()]) for name in "ab"], "ran 2 scenarios, unstreamed only"),
        ([case(name, attempts=repeated()) for name in "ab"], "ran 2 scenarios, unstreamed only, 3 times each"),
        ([case("a"), case("b", attempts=[attempt()])], "ran 2 scenarios, not all with the same --stream and --repeat"),
    ],
)
def test_a_target_that_ran_something_else_is_marked_and_not_ranked_with_the_rest(tmp_path, cases, title):
    usual = [results(name, case("a"), case("b", WRONG_VALUE)) for name in "xy"]
    publish(tmp_path, [results("other", *cases), *usual])
    assert ranks(tmp_path) == [[("1", "x"), ("1", "y")], [("-", "other")]]
    assert f"**Group B: {title}**" in read(tmp_path / "matrix.md")
    assert markdown_rows(tmp_path)["Capability"] == ["x (A)", "y (A)", "other (B)"]


def test_repeats_count_once_a_scenario_and_show_what_is_flaky(tmp_path):
    modes_differ = case("c", attempts=[*repeated(), attempt(NO_INDEX, stream=True)])
    publish(tmp_path, [results("t", case("a", attempts=repeated()), case("b", attempts=repeated(2)), modes_differ)])
    assert nonzero(cells(tmp_path)["total", "scenarios", "t"], "passed judged flaky") == {
        "passed": "1",
        "judged": "3",
        "flaky": "1",
    }
    head, row = markdown_tables(tmp_path)[0][-1]
    facts = dict(zip(head, row, strict=True))
    assert (facts["Passed every time"], facts["Attempts passed"]) == ("1/3, 33% (6-79%)", "8/10")
    assert "## Flaky cases\n\n- t: b\n" in read(tmp_path / "matrix.md")


def test_cases_about_a_tool_are_shown_by_tool(tmp_path):
    tool = Tool("get_forecast", "Tells the weather.", {"type": "object"}, original_name="Get forecast")
    publish(tmp_path, [results("t", case("a", about=tool), case("b", NO_INDEX, about=tool, probe="schema"), case("c"))])
    assert markdown_rows(tmp_path)["get_forecast"] == ["🔶 1/2 (1 server)"]
    described = '**get_forecast** (originally Get forecast): Tells the weather.\n\n```json\n{"type": "object"}\n```'
    assert described in read(tmp_path / "matrix.md")


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "@SUM(A1)",
        "- 1",
        "1. a",
        "# a",
        'a|b \\| "c", d',
        "<img src=x> &amp; ]]>",
        "![a](b) `c` *d* _e_ ~~f~~ <http://g>",
        "```",
    ],
)
def test_outside_text_stays_text(tmp_path, text):
    publish(tmp_path, [results("t", case("s", about=Tool("f", "d", {})))])
    (tmp_path / "notes.md").write_text(text)
    odd = case(text, capability=text, about=Tool("f", text, {text: text}))
    plain_kinds = markdown_tables(tmp_path)[1]
    publish(tmp_path, [results(text, odd, case(f"{text}2", capability=text, probe="tools"), server=text)])
    tables, kinds = markdown_tables(tmp_path)
    assert kinds - plain_kinds == {"blockquote_open", "blockquote_close"}
    assert tables[1][0] == ["Capability", text] and tables[1][1] == [text, "✅ 1/1"]
    quoted = f"'{text}" if text[0] in "=@-" else text
    assert cells(tmp_path)["model", quoted, quoted]["server"] == quoted
    [badge] = (tmp_path / "badges").iterdir()
    assert [node.text for node in ElementTree.parse(badge).iterfind(".//{*}text")] == [text, "tool calling 1/1"]


def test_characters_that_no_file_can_hold_are_escaped(tmp_path):
    name = "a\x1b[2J\ud800\uffff\r\nb"
    publish(tmp_path, [results(name, case("s", capability=name, about=Tool(name, name, {name: name})))])
    [badge] = (tmp_path / "badges").iterdir()
    assert ElementTree.parse(badge).find(".//{*}text").text == "a\\u001b[2J\\ud800\ufffd b"
    assert not any("\x1b" in read(tmp_path / file) for file in ("matrix.md", "matrix.csv", "index.html"))


def test_a_badge_owns_up_to_what_was_not_judged_and_goes_with_its_target(tmp_path):
    publish(tmp_path, mixed())
    [brief] = tmp_path.glob("badges/acme-brief*")
    assert ElementTree.parse(brief).find("{*}title").text == "acme/brief: tool calling 1/1, 1 error, 5 not run"
    (tmp_path / "badges" / "mine.svg").write_text("<svg/>")
    publish(tmp_path, [results("t", case("s"))])
    assert sorted(path.name for path in (tmp_path / "badges").iterdir()) == ["mine.svg", "t.svg"]


def test_notes_come_first(tmp_path):
    (tmp_path / "notes.md").write_bytes("\ufeffSmall models,\r\nlocal servers.\r\n\r\nSecond.\r\n".encode())
    publish(tmp_path, mixed())
    assert read(tmp_path / "matrix.md").split("\n\n")[2:4] == ["> Small models, local servers.", "> Second."]


def test_the_step_summary_is_added_to_and_stays_within_its_limit(tmp_path, monkeypatch):
    summary = tmp_path / "summary"
    summary.write_text("earlier\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    publish(tmp_path, mixed())
    assert read(summary) == "earlier\n\n" + read(tmp_path / "matrix.md")
    summary.write_text("")
    monkeypatch.setattr(publishing, "STEP_SUMMARY_BYTES", 2000)
    publish(tmp_path, mixed())
    assert summary.stat().st_size < 2000 and "zeta/strong" in read(summary)
