import csv
from functools import partial
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from support.reporting import REFUSED, client_probes, lost, route
from support.results import EMPTY_ARGS, NO_INDEX, WRONG_VALUE, attempt, case, mixed, results, store
from toolconform.cli import main
from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.core.findings import finding
from toolconform.report import publish as publishing
from toolconform.report import words
from toolconform.report.publish import publish
from toolconform.scenario.clients import CLIENTS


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
    "passed out_of failed_model failed_server failed_both failed_undecided dropped inconclusive unsupported error "
    "inapplicable not_run flaky"
)


def test_a_cell_splits_failures_by_blame_and_leaves_out_only_what_does_not_apply(tmp_path):
    publish(tmp_path, mixed())
    found = cells(tmp_path)
    weak = found["model", "single-call", "acme/weak"]
    failed = {f"failed_{blame}": "1" for blame in ("model", "server", "both", "undecided")}
    assert nonzero(weak, COUNTS) == {"passed": "1", "out_of": "5", "inapplicable": "1", **failed}
    assert (weak["unstreamed_passed"], weak["streamed_passed"], weak["streamed_judged"]) == ("2", "1", "5")
    assert markdown_rows(tmp_path)["single-call"] == [
        "✅ 6/6",
        "❌ 1/5 (1 server, 1 both, 1 model, 1 undecided, 1 only if streamed)",
        "🔶 1/2 (1 unanswered, 4 not run)",
    ]


def test_a_target_has_one_figure_everywhere(tmp_path, capsys):
    passing = [case(f"s{number}") for number in range(8)]
    others = case("r", REFUSED, verdict="unsupported"), case("p", lost("pattern"), probe="schema")
    store(tmp_path, results("t", *passing, *others, case("q", probe="schema")))
    main(["report", "--reports", str(tmp_path)])
    assert " 9/11  82%" in capsys.readouterr().out
    main(["diff", "t", "t", "--reports", str(tmp_path)])
    assert "A 9/11" in capsys.readouterr().out
    total = cells(tmp_path)["total", "all cases", "t"]
    assert [total[name] for name in ("passed", "out_of", "rate")] == ["9", "11", "0.8182"]
    assert markdown_rows(tmp_path)["-"][2:4] == ["🟡 9/11 (1 server, 1 refused)", "82% (52-95%)"]
    assert "tool calling 9/11" in read(tmp_path / "badges" / "t.svg")
    assert '"text":"9/11"' in read(tmp_path / "index.html")


def test_every_lost_keyword_is_marked_lost_in_its_own_spelling_and_charged_to_its_own_server(tmp_path):
    def probes(*losses):
        return [case(f"p{at}", found, probe="schema") for at, found in enumerate(losses)]

    a = results("a", *probes(lost("$ref", "error"), lost("additionalProperties")), server="A 1")
    publish(tmp_path, [a, results("b", *probes(lost("allOf", "error")), server="B 2")])
    rows = markdown_rows(tmp_path)
    assert (rows["p0"], rows["p1"]) == (["❌ $ref lost", "❌ allOf lost"], ["❌ additionalProperties lost", "not run"])
    assert "additionalProperties.** 2 cases on A 1" in read(tmp_path / "matrix.md")
    assert "model: allOf.** 1 case on B 2" in read(tmp_path / "matrix.md")


def test_a_fault_is_not_seen_only_by_a_target_that_ran_what_shows_it(tmp_path):
    broken = case("a", attempts=[attempt(), attempt(NO_INDEX, stream=True)])
    publish(
        tmp_path,
        [
            results("broken", broken, case("b", EMPTY_ARGS)),
            results("sound", case("a"), case("b")),
            results("other-cases", case("b")),
            results("unstreamed", case("a", attempts=[attempt()])),
        ],
    )
    wire = {(row, name): line["text"] for (table, row, name), line in cells(tmp_path).items() if table == "wire"}
    names = ("broken", "sound", "other-cases", "unstreamed")
    assert [wire["index-missing", name] for name in names] == ["1 case", "not seen", "not run", "not run"]
    assert wire["args-empty", "broken"] == "1 warning"
    probes = [case(name, lost(name), probe="schema") for name in ("const", "pattern")]
    publish(tmp_path, [results("broken", *probes), results("one-probe", case("const", probe="schema"))])
    assert markdown_rows(tmp_path)["input-dropped"] == ["❌ 2 cases", "partly run"]


def test_a_server_is_not_cleared_by_leaving_out_its_stand_ins_or_a_dialect(tmp_path):
    events = finding(Code.RESPONSES_EVENTS_BROKEN, "no end", severity="error")
    standin = results("s", case("a", NO_INDEX), case("b", NO_INDEX), standin="GLM", server="A 1")
    responses = results("r", case("a", events), dialect="openai-responses", server="B 2")
    publish(tmp_path, [results("m", case("a"), server="A 1"), standin, responses])
    rows = markdown_rows(tmp_path)
    assert rows["Finding"] == ["A (1)", "B (2)"]
    assert rows["index-missing"] == ["❌ 2 cases (2 with stand-ins)", "other dialect"]
    assert rows["responses-events-broken"] == ["other dialect", "❌ 1 case"]
    assert rows["all faults"] == ["❌ failed 2 of 3", "❌ failed 1 of 1"]
    assert [cells(tmp_path)["wire", "index-missing", name]["cases"] for name in "ms"] == ["0", "2"]


def test_gateways_share_one_table_and_each_links_to_where_its_configuration_really_is(tmp_path):
    (tmp_path / "lab" / "my box").mkdir(parents=True)
    folder = tmp_path / "reports"
    folder.mkdir()
    (folder / "configurations").symlink_to("../lab")
    twice = route("my box", "anthropic", "gemini"), route("my box", "anthropic", "gemini", NO_INDEX, to="vertex")
    publish(folder, [*twice, route("other", "openai-chat", "bedrock")])
    assert markdown_tables(folder)[0][0] == [
        ["Gateway, client", "gemini", "bedrock"],
        ["my box anthropic", "✅ 1/1 (my box/gemini)", "not run"],
        ["my box anthropic (2)", "❌ 0/1 (my box/vertex, 1 fault)", "not run"],
        ["other openai-chat", "not run", "✅ 1/1"],
    ]
    text = read(folder / "matrix.md")
    assert "2 routes to the scripted upstream, with [this configuration](../lab/my%20box)." in text
    assert "1 route to the scripted upstream." in text


def test_the_stand_ins_of_a_server_with_no_version_share_a_column_and_do_not_multiply_a_faults_weight(tmp_path):
    standins = [results(f"mlx/{name}", case("a", NO_INDEX), standin=name) for name in "xyz"]
    repeated_name = finding(Code.NAME_REPEATED, "addadd")
    publish(tmp_path, [*standins, results("real", case("a", repeated_name), case("b", repeated_name))])
    assert markdown_rows(tmp_path)["Finding"] == ["mlx", "real"]
    text = read(tmp_path / "matrix.md")
    assert text.index("2 cases on real") < text.index("3 stand-in cases on mlx (")


def test_a_route_says_when_one_fault_explains_most_of_its_failures(tmp_path):
    played = route("box", "gemini", "anthropic", finding(Code.NAME_REPEATED, "addadd"))
    played.cases += [case(name, NO_INDEX, upstream="anthropic") for name in "abcd"]
    publish(tmp_path, [played])
    assert markdown_rows(tmp_path)["box gemini"] == ["❌ 0/5 (2 faults, one of them in 4 cases)"]


def test_a_routes_loss_is_not_said_to_break_what_other_losses_do(tmp_path):
    shared = replace(finding(Code.INPUT_ALTERED, "two calls share an id"), topic="calls come to share an id")
    publish(tmp_path, [route("box", "gemini", "anthropic", shared, NO_INDEX)])
    breaks = [line for line in read(tmp_path / "matrix.md").splitlines() if "Breaks:" in line]
    assert breaks == [f"  - Breaks: {Code.INDEX_MISSING.kind.breaks}"]


def test_a_fault_names_every_keyword_and_only_the_servers_that_fail_its_probe(tmp_path):
    keywords = [f"k{letter}" for letter in "abcdefghijklmn"]
    dropped = finding(Code.INPUT_DROPPED, "the tool never reached the model")
    a = results("a", case("all", *map(lost, keywords), probe="schema"), case("p", dropped, probe="tools"), server="A 1")
    publish(tmp_path, [a, results("b", case("q", dropped, probe="tools"), server="B 2")])
    text = read(tmp_path / "matrix.md")
    assert f"{', '.join(keywords)}.**" in text
    assert "model, in p.** 1 case on A 1 (" in text and "model, in q.** 1 case on B 2 (" in text


def test_what_a_model_cannot_do_is_no_fault_of_its_server(tmp_path):
    limit = finding(Code.REQUEST_REJECTED, "the model cannot think", blame="model")
    publish(tmp_path, [results("t", case("a"), case("b", limit, verdict="unsupported"))])
    assert "server faults" not in read(tmp_path / "matrix.md")
    assert markdown_rows(tmp_path)["-"][-1] == "✅ failed 0 of 2"


def test_stand_ins_have_a_table_of_their_own_and_a_label_everywhere(tmp_path):
    def standin(name, *findings, **fields):
        return results(name, case("a", *findings), standin="GLM", **fields)

    twice = standin("x", server="A 1"), standin("y", NO_INDEX, server="A 1", dialect="anthropic")
    publish(tmp_path, [results("real", case("a")), *twice, standin("z", server="B 2")])
    assert ranks(tmp_path) == [[("-", "real")]]
    assert markdown_tables(tmp_path)[0][0] == [
        ["Stand-in for", "A (1, anthropic)", "A (1, openai-chat)", "B (2)"],
        ["GLM", "❌ 0/1 (1 server). A streamed call has no index.", "✅ 1/1", "✅ 1/1"],
    ]
    assert "1 stand-in case on A 1" in read(tmp_path / "matrix.md")
    assert "z (B 2, stand-in for GLM)" in read(tmp_path / "badges" / "z.svg")
    assert cells(tmp_path)["total", "all cases", "z"]["standin"] == "GLM"


def test_a_client_row_names_its_version_and_the_first_thing_that_breaks(tmp_path):
    broken = client_probes("a", "openai-responses", "A 1", ["tools-delivered"])
    sound = client_probes("b", "openai-responses", "B 2")
    publish(tmp_path, [broken, sound, client_probes("c", "anthropic", "B 2")])
    codex, claude = CLIENTS[:2]
    rows = markdown_rows(tmp_path)
    breaks, works = rows[f"{codex.name} {codex.version}"]
    assert breaks.startswith("❌ breaks (tools: lost). The model never learns") and works == "✅ works"
    assert rows[f"{claude.name} {claude.version}"] == ["not run", "✅ works"]
    assert "The client itself was run only where" in read(tmp_path / "matrix.md")


def test_a_server_that_targets_share_shows_the_worst_of_them(tmp_path):
    broken = client_probes("b", "openai-responses", "A 1", ["tools-delivered"])
    publish(tmp_path, [client_probes("a", "openai-responses", "A 1"), broken])
    [cell] = markdown_rows(tmp_path)[f"{CLIENTS[0].name} {CLIENTS[0].version}"]
    assert cell.startswith("❌ breaks (tools: lost, on b)")


def test_a_client_that_breaks_is_pointed_to_a_dialect_that_works(tmp_path):
    broken = client_probes("a", "openai-responses", "A 1", ["history-standard"])
    publish(tmp_path, [broken, client_probes("b", "openai-chat", "A 1")])
    [cell] = next(cells for name, cells in markdown_rows(tmp_path).items() if name.startswith("Vercel AI SDK 7"))
    assert cell.startswith("❌ breaks (tool results: lost, works over openai-chat)")


def test_a_client_whose_images_are_unconfirmed_is_not_green(tmp_path):
    probed = client_probes("a", "openai-responses", "A 1")
    probed.cases = [one for one in probed.cases if one.scenario != "image-in-result"]
    publish(tmp_path, [probed])
    cells = markdown_rows(tmp_path)[f"{CLIENTS[0].name} {CLIENTS[0].version}"]
    assert cells == ["🟡 works (unconfirmed: images)"]


@pytest.mark.parametrize(
    ("turn", "lost_probe", "state"),
    [
        (case("opencode-turn", probe="turn"), "calls-in-history", "❌ breaks"),
        (case("opencode-turn", probe="turn", attempts=[], verdict="unsupported"), "calls-in-history", "unconfirmed"),
        (case("opencode-turn", probe="turn", attempts=[], verdict="unsupported"), "history-standard", "❌ breaks"),
        (case("opencode-turn", finding(Code.CALL_BLOCKED, "only one call"), probe="turn"), "", "unconfirmed"),
    ],
)
def test_a_client_does_not_break_on_parallel_calls_that_its_model_never_makes(tmp_path, turn, lost_probe, state):
    probed = client_probes("a", "openai-chat", "A 1", [lost_probe])
    probed.cases = [turn if one.scenario == turn.scenario else one for one in probed.cases]
    publish(tmp_path, [probed])
    assert markdown_rows(tmp_path)["OpenCode 1.19.5"][0].startswith(state)


@pytest.mark.parametrize(
    ("turn", "cell"),
    [
        (case("claude-code-turn", probe="turn", attempts=[], verdict="unsupported"), "unconfirmed (its turn)"),
        (
            case("claude-code-turn", finding(Code.CALL_BLOCKED, "only one call"), probe="turn"),
            "unconfirmed (its turn: call blocked)",
        ),
    ],
)
def test_an_unconfirmed_client_names_the_fault_that_stopped_its_turn(tmp_path, turn, cell):
    probed = client_probes("a", "anthropic", "A 1")
    probed.cases = [turn if one.scenario == turn.scenario else one for one in probed.cases]
    publish(tmp_path, [probed])
    assert markdown_rows(tmp_path)[f"{CLIENTS[1].name} {CLIENTS[1].version}"] == [cell]


def test_results_out_of_order_cannot_break_a_family_that_makes_one_call(tmp_path):
    turn = case("claude-code-turn", probe="turn", attempts=[], verdict="unsupported")
    changed = {one.scenario: one for one in (turn, case("results-reversed", REFUSED, probe="messages"))}
    probed = client_probes("a", "anthropic", "A 1")
    probed.cases = [changed.get(one.scenario, one) for one in probed.cases]
    publish(tmp_path, [probed])
    assert markdown_rows(tmp_path)[f"{CLIENTS[1].name} {CLIENTS[1].version}"] == ["unconfirmed (its turn)"]


def test_a_familys_caption_is_of_the_failures_in_its_figure(tmp_path):
    hang = case("p", finding(Code.REQUEST_HANGS_SERVER, "no reply"), probe="accepted")
    publish(
        tmp_path,
        [
            results(name, one, hang, standin=name, server="A 1")
            for name, one in (("x", case("a")), ("y", case("a", NO_INDEX)))
        ],
    )
    assert markdown_tables(tmp_path)[0][0][1:] == [
        ["x", "✅ 1/1"],
        ["y", "❌ 0/1 (1 server). A streamed call has no index."],
    ]


def test_a_stand_in_that_is_shown_no_tools_is_not_green(tmp_path):
    unseen = case("tools-delivered", finding(Code.INPUT_DROPPED, "the tools never reached the model"), probe="schema")
    publish(tmp_path, [results("a", case("s"), unseen, standin="GLM")])
    assert markdown_rows(tmp_path)["GLM"] == ["1/1 (no tools arrive)"]


def test_a_routes_fault_says_what_happened_and_calls_a_case_a_case(tmp_path):
    swallowed = finding(Code.CALL_SWALLOWED, "no call arrived", blame="server")
    publish(tmp_path, [route("a", "gemini", "anthropic", swallowed), route("b", "gemini", "anthropic", REFUSED)])
    text = read(tmp_path / "matrix.md")
    assert "A reply is damaged in the case s: no call arrived." in text
    assert "A request is refused in the case s: HTTP 400: no tools here." in text


def test_verdicts_that_outlived_an_outage_are_not_green(tmp_path):
    publish(tmp_path, [results("t", case("a"), case("b", later_error="HTTP 401"))])
    assert "| 2/2 (the latest run could not judge 1 case)" in read(tmp_path / "matrix.md")
    assert "could not judge" in read(tmp_path / "badges" / "t.svg")


def test_a_fault_that_is_undecided_on_a_target_is_not_called_unseen(tmp_path):
    suspected = finding(Code.INDEX_MISSING, "no index", blame="undecided")
    publish(tmp_path, [results("a", case("s", NO_INDEX)), results("b", case("s", suspected))])
    assert markdown_rows(tmp_path)["index-missing"] == ["❌ 1 case", "1 undecided"]


def changes_after(folder, *cases):
    publish(folder, [results("t", *cases)])
    return read(folder / "matrix.md").partition("## Since the previous run\n\n")[2].partition("\n\n")[0]


def test_a_second_run_on_one_day_ends_old_news_and_tells_of_a_new_blame(tmp_path):
    changes_after(tmp_path, case("a"))
    assert "stopped passing" in changes_after(tmp_path, case("a", attempts=[attempt(WRONG_VALUE, seconds=1)]))
    assert changes_after(tmp_path, case("a", attempts=[attempt(WRONG_VALUE, seconds=2)])) == words.NO_CHANGES
    assert "failed in a new way" in changes_after(tmp_path, case("a", attempts=[attempt(NO_INDEX, seconds=3)]))


def test_leaving_out_the_mode_that_fails_fixes_nothing(tmp_path):
    changes_after(tmp_path, case("a", attempts=[attempt(), attempt(NO_INDEX, stream=True)]))
    assert changes_after(tmp_path, case("a", attempts=[attempt()])) == "- t: 1 case went untested: a."


def test_changes_outlast_a_repeated_or_partial_run_and_end_with_the_next_recording(tmp_path):
    changes = partial(changes_after, tmp_path)
    first, second, third = ({"recorded": f"2027-01-0{day}"} for day in (1, 2, 3))
    assert changes(case("a", **first), case("b", NO_INDEX, **first), case("c", **first)) == ""
    broke, edited = case("a", NO_INDEX, **second), case("c", NO_INDEX, version="v2", **second)
    news = changes(broke, case("b", NO_INDEX, **first), edited)
    assert news == "- t: 2 cases stopped passing since 2027-01-01: a, c."
    both = changes(broke, case("b", **second), edited)
    assert both.splitlines()[1] == "- t: 1 case began to pass since 2027-01-01: b."
    files = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert changes(broke, case("b", **second), edited) == both
    assert files == {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert changes(case("a", NO_INDEX, **third), case("b", **third)) == words.NO_CHANGES
    assert changes(case("b", verdict="error")) == "- t: 1 case went untested since 2027-01-03: b."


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
            results("picky", case("a"), case("b", REFUSED, **refused), case("c", REFUSED, **refused)),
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
        ([case("a")], "Ran 1 scenario"),
        ([case("a"), case("b", version="v2")], "Ran 2 scenarios, 1 in another version"),
        ([case(name, attempts=[attempt()]) for name in "ab"], "Ran 2 scenarios, never streamed"),
        ([case(name, attempts=repeated()) for name in "ab"], "Ran 2 scenarios, never streamed, 3 times each"),
    ],
)
def test_a_target_that_ran_something_else_is_marked_and_not_ranked_with_the_rest(tmp_path, cases, title):
    usual = [results(name, case("a"), case("b", WRONG_VALUE)) for name in "xy"]
    publish(tmp_path, [results("other", *cases), *usual])
    assert ranks(tmp_path) == [[("1", "x"), ("1", "y")], [("-", "other")]]
    assert f"**{title}**" in read(tmp_path / "matrix.md")
    assert markdown_rows(tmp_path)["Capability"] == ["x", "y", "other"]


def test_repeats_count_once_a_scenario_and_show_what_is_flaky(tmp_path):
    modes_differ = case("c", attempts=[*repeated(), attempt(NO_INDEX, stream=True)])
    publish(tmp_path, [results("t", case("a", attempts=repeated()), case("b", attempts=repeated(2)), modes_differ)])
    assert nonzero(cells(tmp_path)["total", "scenarios", "t"], "passed out_of flaky") == {
        "passed": "1",
        "out_of": "3",
        "flaky": "1",
    }
    head, row = markdown_tables(tmp_path)[0][-1]
    facts = dict(zip(head, row, strict=True))
    assert facts["Attempts passed"] == "8/10"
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
    assert tables[1][0] == ["Capability", f"{text} ({text})"] and tables[1][1] == [text, "✅ 1/1"]
    quoted = f"'{text}" if text[0] in "=@-" else text
    assert cells(tmp_path)["model", quoted, quoted]["server"] == quoted
    [badge] = (tmp_path / "badges").iterdir()
    assert [node.text for node in ElementTree.parse(badge).iterfind(".//{*}text")] == [
        f"{text} ({text})",
        "tool calling 2/2",
    ]


def test_characters_that_no_file_can_hold_are_escaped(tmp_path):
    name = "a\x1b[2J\ud800\uffff\r\nb"
    publish(tmp_path, [results(name, case("s", capability=name, about=Tool(name, name, {name: name})))])
    [badge] = (tmp_path / "badges").iterdir()
    assert ElementTree.parse(badge).find(".//{*}text").text == "a\\u001b[2J\\ud800\ufffd b"
    assert not any("\x1b" in read(tmp_path / file) for file in ("matrix.md", "matrix.csv", "index.html"))


def test_a_badge_owns_up_to_what_was_not_judged_and_goes_with_its_target(tmp_path):
    publish(tmp_path, mixed())
    [brief] = tmp_path.glob("badges/acme-brief*")
    assert ElementTree.parse(brief).find("{*}title").text == "acme/brief: tool calling 1/2, 1 unanswered, 8 not run"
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
    monkeypatch.setattr(publishing, "STEP_SUMMARY_BYTES", 4000)
    publish(tmp_path, mixed())
    assert summary.stat().st_size < 4000 and "zeta/strong" in read(summary)


def test_results_from_before_the_turn_probes_confirm_no_client(tmp_path):
    probed = client_probes("a", "openai-chat", "A 1")
    probed.cases = [one for one in probed.cases if not one.scenario.endswith("-turn")]
    publish(tmp_path, [probed])
    [cell] = markdown_rows(tmp_path)["OpenCode 1.19.5"]
    assert "unconfirmed (its turn)" in cell
