import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support.reporting import REFUSED, client_probes, lost, route
from support.results import EMPTY_ARGS, NO_INDEX, WRONG_VALUE, attempt, case, mixed, results, turn
from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Tool
from toolconform.core.findings import finding
from toolconform.report import page as rendering
from toolconform.report.publish import publish
from toolconform.results.model import Attempt, ControlRequest, SentMessage

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of some results. It must raise no error and ask for no other file."""
    page = browser.new_page(viewport={"width": 1280, "height": 720}, permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(30_000)
    address = (tmp_path / "index.html").as_uri()
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))

    def show(all_results, fragment=""):
        publish(tmp_path, all_results)
        page.goto("about:blank")
        page.goto(address + fragment)
        return page

    yield show
    page.close()
    assert problems == []


def cell(page, row, target):
    return page.locator("#tables").get_by_role("link", name=f"{row} on {target}:")


def targets(page, table="model"):
    heads = page.locator(f"#{table}-section .sticky-head th")
    return heads.evaluate_all("heads => heads.slice(1).map(head => head.innerText.split('\\n')[0])")


def wide():
    """Returns more targets and rows than a screen holds."""
    probes = [case(f"p{number:02}", capability="parallel-calls", probe="tools") for number in range(36)]
    return [results(f"vendor/model-{number:02}", case("s"), *probes) for number in range(20)]


def test_the_first_screen_answers_and_leads_from_a_fault_to_its_evidence_and_cure(show):
    altered = finding(Code.ARGS_VALUE_ALTERED, "add.a lost its CR", blame="server")
    written = attempt(altered, written="<function=add>\r\n")
    standin = results("acme/qc", case("crlf", attempts=[written]), standin="Qwen3-Coder", server="Acme 1.2")
    agents = client_probes("acme/agents", "openai-responses", "Acme 1.2", ["namespaced-tools", "image-in-result"])
    page = show([*mixed(), standin, agents])
    for name in ("#family-answer", "#client-answer", "#model-answer", ".fault >> nth=0"):
        expect(page.locator(name)).to_be_in_viewport(ratio=1)
    assert "acme/qc" not in page.locator(".ranking").inner_text()
    page.locator(".fault", has_text="A streamed call has no index.").filter(has_text="2 cases on Acme 1.2").click()
    expect(page.locator(".advice")).to_contain_text(Code.INDEX_MISSING.kind.cure.replace("`", ""))
    expect(page.locator(".case[open] .finding")).to_contain_text('{"id":"c1"}')
    page.keyboard.press("Escape")
    page.locator("#client-answer").get_by_role("link", name="Codex").click()
    expect(page.locator(".panel > ul li")).to_contain_text(["namespaced tools: lost", "images: lost"])
    page.keyboard.press("Escape")
    page.locator("#family-answer").get_by_role("link", name="Qwen3-Coder on acme/qc: 0/1").click()
    expect(page.locator(".top")).to_contain_text("Acme 1.2, stand-in for Qwen3-Coder")
    expect(page.locator(".sides > div")).to_have_text(
        [re.compile(r"The stand-in wrote<function=add>\\u000d"), re.compile("The server deliveredadd")]
    )


def test_a_server_is_green_only_if_it_lost_nothing_and_nothing_is_undecided(show):
    broken_json = finding(Code.ARGS_INVALID_JSON, "not JSON")
    refused_stream = Attempt(True, 1, "unsupported", [turn(REFUSED)])
    page = show(
        [
            results("sound", case("a"), case("b", WRONG_VALUE)),
            results("suspect", case("a"), case("b", broken_json)),
            results("unstreamed", case("a"), case("b", attempts=[attempt(), refused_stream])),
        ]
    )
    tiles = page.locator("#family-answer tr")
    expect(page.locator("#family-answer .cell.good")).to_have_count(1)
    expect(tiles.filter(has_text="suspect")).to_contain_text("failed 0 of 21 undecided")
    expect(tiles.filter(has_text="unstreamed")).to_contain_text("failed 1 of 2")


@pytest.mark.parametrize("width", [390, 1280])
def test_no_word_overflows_a_clients_tile(show, width):
    partly_run = [client_probes(name, "openai-responses", f"{name} 1") for name in "abcdefg"]
    for each in partly_run[:4]:
        del each.cases[1:]
    page = show(partly_run)
    page.set_viewport_size({"width": width, "height": 800})
    cells = page.locator("#client-answer .cell")
    expect(cells.first).to_contain_text("unconfirmed")
    assert cells.evaluate_all("cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)")


def test_a_blame_filter_opens_as_many_cases_as_the_cell_says(show):
    cases = [case("a", NO_INDEX), case("b", EMPTY_ARGS), case("c", EMPTY_ARGS, WRONG_VALUE)]
    page = show([results("t", *cases, case("d", NO_INDEX, WRONG_VALUE))])
    page.select_option("[name=blame]", "server")
    expect(cell(page, "all cases", "t").locator("small")).to_have_text("2 server")
    cell(page, "all cases", "t").click()
    expect(page.locator(".case .name b")).to_have_text(["a", "d"])


def test_the_address_names_the_open_case_and_attempt_or_says_what_has_gone(show):
    page = show(mixed())
    cell(page, "single-call", "acme/weak").click()
    expect(page.locator(".case .name b")).to_have_text(["s3", "s4", "s5", "s2", "s1", "s6"])
    expect(page.locator(".case[open] [aria-pressed=true]")).to_contain_text("Streamed: fail")
    page.locator(".case > summary", has_text="s2").click()
    page.locator(".case[open]").get_by_role("button", name="Streamed: fail", exact=True).click()
    page.locator(".case[open]").get_by_role("button", name="Copy a link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    fragment = "#" + page.url.partition("#")[2]
    page = show(mixed(), fragment)
    expect(page.locator(".case[open] .name b")).to_have_text("s2")
    expect(page.locator(".case[open] [aria-pressed=true]")).to_have_text("✕Streamed: fail")
    page.get_by_role("button", name="Close").click()
    page.wait_for_url(lambda url: "target" not in url.partition("#")[2])
    page.go_back()
    expect(page.locator("dialog")).to_be_visible()

    page = show(mixed(), fragment.replace("case=s2", "case=gone"))
    expect(page.locator("dialog .notice")).to_contain_text("The case “gone” is not in this report")
    expect(page.locator(".case[open]")).to_have_count(0)
    page = show(mixed(), "#table=constructor&row=x&target=y&sort=__proto__&blame=%&colour=red")
    expect(page.locator("#notice p")).to_contain_text(["sort=__proto__", "blame=%", "colour=red", "“x, y”"])
    expect(page.locator(".rank")).to_have_count(3)


def test_a_lost_keyword_shows_its_proof_its_own_schema_and_both_requests(show):
    def probe(maximum):
        tool = Tool("add", "Adds.", {"properties": {"a": {"maximum": maximum}}})
        played = attempt(lost("maximum"), calls=[], text="I", expected=None, curl="curl {a,maximum,b}")
        control = ControlRequest("without maximum", "curl {a,b}", 176)
        return case("bounds", attempts=[played], probe="schema", about=tool, control_requests=[control])

    page = show([results("t", probe(5)), results("u", probe(9007199254740993))])
    expect(page.locator("#tool-section tbody tr")).to_have_count(2)
    expect(cell(page, "bounds", "u")).to_have_text("✕maximum lost")
    cell(page, "bounds", "u").click()
    expect(page.locator(".schema mark")).to_have_text('"maximum": 9007199254740993')
    expect(page.locator(".difference del")).to_have_text("maximum,")
    text = page.locator(".case").text_content()
    assert all(part in text for part in ("maximum never reached the model", "curl {a,maximum,b}", "curl {a,b}"))
    assert "pass" not in text and "No call" not in text


def test_the_failing_turn_argument_and_event_are_marked_and_a_drag_selects_text(show):
    invisible = finding(Code.ARG_OFF_SCHEMA, '"eco\u200b" is not "eco"', path="add.b[1]")
    event = finding(Code.INDEX_MISSING, "no index", '{"id":"call_17"}')
    calls = [Call("add", {"a": 1, "b": ["x", "eco\u200b"]})]
    failing = turn(invisible, event, calls=calls, body='data: {}\ndata: {"id":"call_17"}\n')
    page = show([results("t", case("s", attempts=[Attempt(True, 1, "fail", [turn(), failing])]))])
    cell(page, "single-call", "t").click()
    expect(page.locator(".turn h3")).to_have_text(["Turn 1 of 2", "Turn 2 of 2failed here"])
    expect(page.locator(".turn mark")).to_have_text(['"eco\\u200b"', 'data: {"id":"call_17"}'])
    expect(page.locator(".message").first).to_have_text('"eco\\u200b" is not "eco"')
    page.get_by_text("The request, as a curl line").click()
    page.get_by_text("curl $BASE_URL").hover(position={"x": 200, "y": 14})
    page.mouse.down()
    page.mouse.move(20, page.get_by_text("curl $BASE_URL").bounding_box()["y"] + 14, steps=3)
    page.mouse.up()
    expect(page.locator("dialog")).to_be_visible()
    assert "BASE_URL" in page.evaluate("getSelection().toString()")
    page.mouse.click(20, 300)
    expect(page.locator("dialog")).to_be_hidden()


def test_filters_and_order_by_the_figures(show):
    def target(name, faults):
        return results(name, *(case(f"s{number}", *[NO_INDEX] * (number < faults)) for number in range(4)))

    page = show(
        [target("a/three", 3), target("b/one", 1), results("b/part", case("s0"), case("x", capability="other"))]
    )
    assert targets(page) == ["b/one", "a/three", "b/part"]
    page.select_option("[name=sort]", "name")
    assert targets(page) == ["a/three", "b/one", "b/part"]
    page.get_by_role("button", name="Sort by index-missing").click()
    assert targets(page, "wire") == ["b/part", "b/one", "a/three"]
    expect(page.locator("[name=sort]")).to_have_value("wire:index-missing")
    page.select_option("[name=provider]", "b")
    page.select_option("[name=capability]", "other")
    page.reload()
    assert targets(page) == ["b/part", "b/one"]
    expect(page.locator(".grid tbody th span")).to_have_text(["other"])


def test_the_keyboard_has_few_stops_and_its_focus_stays_in_sight(show):
    page = show(wide())
    assert page.locator(":is(a, button, select, summary):not([tabindex='-1'])").count() < 20
    page.locator("[name=capability]").focus()
    page.keyboard.type("single")
    expect(page.locator("[name=capability]")).to_have_value("single-call")
    page.select_option("[name=capability]", "")
    cell(page, "p30", "vendor/model-19").focus()
    is_uncovered = """() => {
        const { left, top } = document.activeElement.getBoundingClientRect();
        return document.activeElement.contains(document.elementFromPoint(left + 5, top + 5));
    }"""
    for key in ["ArrowUp"] * 15 + ["ArrowLeft"] * 19:
        page.keyboard.press(key)
    assert page.evaluate(is_uncovered)
    page.keyboard.press("Enter")
    expect(page.locator("#details-title")).to_have_text("p15 on vendor/model-00")
    page.keyboard.press("Escape")
    expect(cell(page, "p15", "vendor/model-00")).to_be_focused()


@pytest.mark.parametrize("width", [1280, 360])
def test_names_stay_above_their_cells_while_the_page_scrolls_to_the_last_row(show, width):
    page = show(wide())
    page.set_viewport_size({"width": width, "height": 720})
    last = cell(page, "p35", "vendor/model-19")
    last.scroll_into_view_if_needed()
    name = page.locator("#server-section .sticky-head th").last
    expect(name).to_be_in_viewport(ratio=0.9)
    assert abs(name.bounding_box()["x"] - last.bounding_box()["x"]) < 4
    assert page.evaluate(
        "[...document.querySelectorAll('.scroller')].every(one => one.scrollHeight <= one.clientHeight)"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == width
    last.click()
    expect(page.locator(".case[open]")).to_be_visible()
    assert page.evaluate("document.querySelector('dialog').scrollWidth") <= width


def test_the_theme_is_kept_and_the_notes_and_changes_are_shown(show, tmp_path):
    (tmp_path / "notes.md").write_text("Small <b>models</b>.")
    publish(tmp_path, [results("t", case("s", recorded="2027-01-01"), server="Acme 1")])
    page = show([results("t", case("s", NO_INDEX, recorded="2027-01-08"), server="Acme 2")])
    expect(page.locator("#notes")).to_have_text("Small <b>models</b>.")
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.get_by_role("button", name="Switch theme").click()
    page.reload()
    assert page.evaluate(background) != light
    expect(page.locator(".changes")).to_have_text("✕t (Acme 2): 1 case stopped passing since 2027-01-01, Acme 1")
    page.locator(".changes a").click()
    expect(page.locator(".case[open]")).to_contain_text("call 0 has no index")


def test_outside_text_stays_text_and_numbers_stay_exact(show):
    text = '</script><!--<script><img src=x> @matrix@ @script@ &amp; #"'
    failed = attempt(
        finding(Code.ARGS_EMPTY, text, text, severity="error", path=text),
        sent=[SentMessage("user", text)],
        calls=[Call(text, {"big": 2**63 + 1, "one": 1.0})],
        text=f"{text}\ud800\u202e",
        curl=text,
        body=text,
        seconds=2.0,
    )
    tool = Tool("f", text, {"title": text})
    odd = case(text, capability=f"{text}\ud800", attempts=[failed], about=tool, tools=[text])
    page = show([results(text, odd, server=text, provider="constructor")])
    page.locator("#model-section a.cell").click()
    page.reload()
    expect(page.locator("blockquote")).to_have_text(f"{text}\\ud800\\u202e")
    expect(page.locator(".sides pre").last).to_have_text(f'{text}({{ "big": 9223372036854775809, "one": 1.0 }})')
    expect(page.locator(".turn > .muted")).to_contain_text("2.00 s")
    assert page.locator("img").count() == 0


def test_a_large_report_is_compressed_and_drawn_a_part_at_a_time(show, monkeypatch, tmp_path):
    monkeypatch.setattr(rendering, "PLAIN_BYTES", 1000)
    cases = [case(f"s{n:03}", *[WRONG_VALUE, NO_INDEX] * (n == 99), about=Tool(f"tool{n:03}")) for n in range(310)]
    page = show([results("t", *cases)])
    assert "What is 1 plus 2?" not in (tmp_path / "index.html").read_text(encoding="utf-8")
    page.get_by_role("button", name="Show more (10 left)").click()
    expect(page.locator("#tool-section a.cell")).to_have_count(310)
    cell(page, "single-call", "t").click()
    expect(page.locator(".case")).to_have_count(50)
    expect(page.locator(".case[open]")).to_contain_text("s099")
    expect(page.locator(".case[open]")).to_contain_text("What is 1 plus 2?")


def test_a_stand_ins_cell_tells_its_faults_the_hang_first_and_how_to_repeat_a_case(show):
    hang = finding(Code.REQUEST_HANGS_SERVER, "it never ends")
    curl = "curl -d 'Go.\\n\u387f\u340a" + "·" * 200 + "'"
    cases = [*(case(name, NO_INDEX) for name in "abc"), case("z", attempts=[attempt(hang, curl=curl)])]
    page = show([results("ollama/qc", *cases, standin="Qwen3-Coder", model="qc-standin")])
    page.locator("#family-answer a").click()
    expect(page.locator(".problems li")).to_contain_text([hang.code.kind.meaning, "has no index. (3 cases)"])
    expect(page.locator(".case[open] > summary")).to_contain_text("zit never ends")
    expect(page.locator(".case[open]")).to_contain_text(
        "toolconform standin SOURCE --out qc-standin ollama create qc-standin -f qc-standin/Modelfile "
        "pytest --provider ollama --model qc-standin --dialect openai-chat --standin qc-standin -k 'z'"
    )
    request = page.locator(".raw", has_text="The request, as a curl line")
    request.locator("summary").click()
    expect(request.locator("pre")).to_have_text("curl -d 'Go.\\nthe cue'")
    request.get_by_role("button").click()
    expect(request.get_by_role("button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == curl
    page.locator(".problems li", has_text="has no index").get_by_role("button", name="Show a case").click()
    expect(page.locator(".case[open] .name b")).to_have_text("a")


def test_a_clients_cell_opens_the_case_that_it_names_and_keeps_its_reasons(show):
    broken = client_probes("a", "openai-responses", "Acme 1", ["tools-delivered", "image-in-result"])
    page = show([broken, client_probes("b", "openai-responses", "Zeta 2")], "#blame=server")
    codex = page.locator("#client-section").get_by_role("link", name="Codex CLI on a:")
    expect(codex).to_contain_text("breakstools: lost")
    codex.click()
    expect(page.locator(".case[open] .name b")).to_have_text("tools-delivered")
    expect(page.locator(".problems small")).to_contain_text(["It does not happen with Zeta."] * 2)
    assert "another of its APIs" not in page.locator("dialog").inner_text()
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator("#client-answer .problem").first).to_be_visible()


def test_a_filter_keeps_a_row_under_its_own_parent(show):
    chat = client_probes("b", "openai-chat", "Acme 1", ["tools-delivered"])
    responses = client_probes("a", "openai-responses", "Acme 1")
    page = show([responses, chat], "#blame=server")
    names = page.locator("#client-section tbody th").evaluate_all(
        "heads => heads.map(head => [head.parentNode.className, head.textContent])"
    )
    children = [(names[at - 1][1], name) for at, (kind, name) in enumerate(names) if kind == "child"]
    assert children and all(above.split()[0][:6] == name.split()[0][:6] for above, name in children)


def test_the_address_holds_the_model_and_a_shared_filter_is_in_view(show):
    page = show(mixed())
    page.get_by_label("Model", exact=True).select_option("acme/weak")
    page.goto("about:blank")
    page.go_back()
    expect(page.get_by_label("Model", exact=True)).to_have_value("acme/weak")
    expect(page.locator("#model-answer").get_by_role("link", name="single-call on acme/weak: 1/5")).to_be_visible()
    page = show(mixed(), "#provider=zeta")
    expect(page.locator("[name=provider]")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#filters")).to_be_in_viewport()
    expect(page.locator("#filters")).to_contain_text("Provider: zeta")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(".rank")).to_have_count(3)


def test_sorting_shows_the_row_and_puts_barely_tested_targets_last(show):
    many = [case(f"s{number}", *[WRONG_VALUE] * (number < 3), capability="zz") for number in range(8)]
    filler = [case(f"f{number}", capability=f"c{number}") for number in range(40)]
    page = show([results("one", case("s7", capability="zz"), *filler), results("eight", *many)])
    page.select_option("[name=sort]", "model:zz")
    assert targets(page) == ["eight", "one"]
    expect(page.locator("[data-sorted]")).to_contain_text("zz")
    expect(page.locator("[data-sorted]")).to_be_in_viewport(ratio=0.9)


def test_the_next_case_opens_at_its_heading(show):
    long = Attempt(False, 1, "fail", [turn(WRONG_VALUE)] * 6)
    page = show([results("t", case("a", attempts=[long]), case("b", attempts=[long]))])
    cell(page, "single-call", "t").click()
    page.locator(".case > summary").last.click()
    expect(page.locator(".case[open] .name b")).to_have_text("b")
    expect(page.locator(".case[open] > summary")).to_be_in_viewport(ratio=1)


def test_only_the_wrong_one_of_parallel_calls_is_marked_and_words_keep_their_joiners(show):
    expected = {"calls": [{"name": "add", "args": {"a": number}} for number in (1, 2, 3)]}
    calls = [Call("add", {"a": number}) for number in (3, 7, 2)]
    text = "\u2764\ufe0f \u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f469\u200d\U0001f4bb"
    played = attempt(WRONG_VALUE, expected=expected, calls=calls, text=f"{text} a\u200cb")
    page = show([results("t", case("s", attempts=[played]))])
    cell(page, "single-call", "t").click()
    expect(page.locator(".sides mark")).to_have_text(['"a": 7'])
    assert page.locator("blockquote").text_content() == f"{text} a\\u200cb"


def test_a_proof_shows_the_requests_whose_tokens_it_counts(show):
    evidence = "441 tokens in a control with a flag and 441 without a flag, so the model never saw it"
    sizes = {"a greeting": 31, "with a flag": 441, "without a flag": 441}
    controls = [ControlRequest(label, f"curl {label}", tokens) for label, tokens in sizes.items()]
    dropped = finding(Code.INPUT_DROPPED, "a flag never reached the model", evidence)
    page = show([results("t", case("p", dropped, probe="history", control_requests=controls))])
    cell(page, "p", "t").click()
    expect(page.locator(".proof summary")).to_contain_text(["“with a flag” (441", "“without a flag” (441"])
    expect(page.locator(".proof ins")).to_have_text("out")


def test_the_first_screen_says_which_gateway_carries_a_dialect_on_which_route(show):
    routes = route("one", "openai-chat", "gemini"), route("two", "openai-chat", "gemini", NO_INDEX)
    page = show([*mixed(), *routes, route("two", "anthropic", "bedrock")])
    card = page.locator("#gateway-answer")
    expect(card).to_be_in_viewport(ratio=1)
    card.locator("select").select_option("openai-chat")
    expect(card.locator("tbody tr")).to_have_text(["one✓1/1not run", "two✕0/1not run"])
    card.locator("a.bad").click()
    expect(page.locator(".problems")).to_contain_text("A streamed call has no index.")


def test_a_phone_shows_every_upstream_of_a_gateway_whole(show):
    upstreams = ("openai-chat", "openai-responses", "anthropic", "gemini", "bedrock", "ollama")
    page = show([*mixed(), *(route("a-gateway", "openai-chat", upstream) for upstream in upstreams)])
    page.set_viewport_size({"width": 390, "height": 720})
    page.locator("#gateway-answer").scroll_into_view_if_needed()
    expect(page.locator("#gateway-answer a.cell").nth(len(upstreams) - 1)).to_be_in_viewport(ratio=1)


def test_a_curl_line_says_what_its_variables_stand_for_and_evidence_hides_no_character(show):
    damage = finding(Code.CALL_ALTERED, "a value changed", "written: ab⟦\x7f\u2028⟧c")
    curl = """curl x -H "x-route: $X_ROUTE" -H "authorization: Bearer $KEY" -d '-H "a: $B"'"""
    played = route("box", "anthropic", "gemini")
    played.cases = [case("s", attempts=[attempt(damage, curl=curl)], upstream="gemini")]
    page = show([played])
    page.locator("#gateway-0-answer a.cell").click()
    expect(page.locator(".case[open]")).to_contain_text("configuration: $X_ROUTE for x-route, $KEY for authorization.")
    expect(page.locator(".finding mark")).to_have_text(r"⟦\u007f\u2028⟧")


def test_a_routes_cell_and_fault_name_the_scripted_upstream_and_lead_to_the_configuration(show, tmp_path):
    folder = tmp_path / "configurations" / "box"
    folder.mkdir(parents=True)
    (folder / "config.yaml").write_text("drop_params: <b>true</b>")
    (folder / ".env").write_text("KEY=hunter2")
    page = show([route("box", "anthropic", "gemini", NO_INDEX), route("other", "anthropic", "gemini")])
    assert "hunter2" not in page.content()
    expect(page.get_by_text("The configuration of")).to_have_text("The configuration of box")
    for link in ("#gateway-0-answer a.cell", "#faults-section .fault"):
        page.locator(link).click()
        expect(page.locator("dialog")).to_contain_text("scripted upstream")
        expect(page.locator(".case[open]")).to_contain_text("--upstream http://127.0.0.1:9000 -k 's'")
        page.locator("dialog").get_by_text("The configuration of box").click()
        expect(page.locator("dialog .others pre")).to_have_text("drop_params: <b>true</b>")
        page.keyboard.press("Escape")
    page.locator("#gateway-0-answer").get_by_text("Faults and warnings (1)").click()
    expect(page.locator("#gateway-0-answer .fault")).to_contain_text("1 case on box, anthropic → gemini")


def test_a_server_has_one_column_of_faults_whose_cases_name_their_targets(show):
    standins = [results(f"a/{name}", case("s", NO_INDEX), standin=name, server="Acme 1") for name in ("GLM", "Qwen")]
    all_results = [results("a/real", case("s"), server="Acme 1"), *standins, results("z", case("s"), server="Zeta 2")]
    page = show(all_results)
    assert targets(page, "wire") == ["Acme", "Zeta"]
    row = page.locator("#wire-section tbody tr", has_text="index-missing")
    expect(row.locator(".cell")).to_have_text(["✕2 cases2 with stand-ins", "partly run"])
    row.get_by_role("link").click()
    page.locator(".case > summary", has_text="stand-in for Qwen").click()
    page = show(all_results, "#" + page.url.partition("#")[2])
    expect(page.locator("#details-title")).to_have_text("index-missing on Acme 1")
    expect(page.locator(".case .name small")).to_contain_text(["a/Qwen", "a/GLM"])


def test_a_client_that_breaks_only_with_a_family_says_so_and_the_menu_shows_that_family(show):
    standin = client_probes("b", "anthropic", "Acme 1", ["tools-delivered"])
    standin.target.standin = "GLM"
    page = show([client_probes("a", "anthropic", "Acme 1"), standin])
    claude = page.locator("#client-answer").get_by_role("link", name="Claude Code")
    expect(claude).to_contain_text("worksbut breaks with 1 stand-in")
    claude.click()
    page.locator(".problems li", has_text="With the GLM stand-in, tools: lost").get_by_role("button").click()
    expect(page.locator(".top")).to_contain_text("stand-in for GLM")
    expect(page.locator(".case[open] .name b")).to_have_text("tools-delivered")
    page.keyboard.press("Escape")
    page.get_by_label("Family or gateway").select_option(label="With GLM stand-in")
    page.reload()
    expect(claude).to_contain_text("breakstools: lost")


def test_a_lost_joiner_shows_and_one_that_arrived_does_not(show):
    heart = "\u2764\ufe0f"
    messages = f'wrote "{heart}", and "\u2764" arrived', f'wrote "{heart} a", and "{heart}" arrived'
    page = show([results("t", case("s", *(finding(Code.TEXT_ALTERED, message) for message in messages)))])
    cell(page, "single-call", "t").click()
    expect(page.locator(".message")).to_have_text(['wrote "\u2764\\ufe0f", and "\u2764" arrived', messages[1]])


def test_the_screenshot_is_wider_than_it_is_high(tmp_path):
    publish(tmp_path, mixed())
    script = Path(__file__).parents[2] / "scripts" / "screenshot.py"
    subprocess.run([sys.executable, script, tmp_path / "index.html", tmp_path / "matrix.png"], check=True)
    header = (tmp_path / "matrix.png").read_bytes()[16:24]
    assert int.from_bytes(header[:4]) > int.from_bytes(header[4:]) > 300
