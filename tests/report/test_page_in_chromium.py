import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support.results import NO_INDEX, WRONG_VALUE, attempt, case, mixed, results
from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Tool
from toolconform.core.findings import finding
from toolconform.report import page as rendering
from toolconform.report.publish import publish
from toolconform.results.model import SentMessage

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of some results. It must raise no error and ask for no other file."""
    page = browser.new_page()
    address = (tmp_path / "index.html").as_uri()
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))

    def show(all_results, fragment=""):
        publish(tmp_path, all_results)
        page.goto(address + fragment)
        return page

    yield show
    page.close()
    assert problems == []


def cell(page, row, target):
    return page.get_by_role("link", name=f"{row} on {target}:")


def targets(page):
    return page.locator("#model-section thead tr:last-child th").all_text_contents()[1:]


def test_the_ranking_and_the_cells(show, tmp_path):
    (tmp_path / "notes.md").write_text("Small <b>models</b>.\n\nLocal servers.")
    page = show(mixed())
    assert page.locator("#notes p").all_text_contents() == ["Small <b>models</b>.", "Local servers."]
    assert page.locator(".rank").all_text_contents() == ["1", "2", "–"]
    assert page.locator(".ranking .group").all_text_contents() == ["ARan 10 scenarios", "BRan 2 of 10 scenarios"]
    expect(cell(page, "scenarios", "acme/weak").first).to_contain_text("10–70%")
    expect(cell(page, "single-call", "acme/weak")).to_have_text(
        "✕1/51 model 1 server 1 both 1 undecided 1 unsupported unstreamed 2/5 streamed 1/5"
    )
    expect(cell(page, "schema-pattern", "acme/weak")).to_have_text("⚠\ufe0edropped")
    expect(cell(page, "schema-const", "acme/weak")).to_have_text("inconclusive")


def test_a_cell_opens_down_to_the_bytes_and_can_be_linked_to(show):
    page = show(mixed())
    cell(page, "single-call", "acme/weak").click()
    expect(page.locator(".case .name b")).to_have_text(["s3", "s4", "s5", "s2", "s6", "s1"])
    opened = page.locator(".case[open]")
    expect(opened.locator("[aria-pressed=true]")).to_contain_text("Streamed: fail")
    expect(opened.locator(".said")).to_contain_text("What is 1 plus 2?")
    expect(opened.locator(".sides pre")).to_have_text(['add({ "a": 1, "b": 2 })'] * 2)
    expect(opened.locator(".finding")).to_have_text('index-missingservercall 0 has no index{"id":"c1"}')
    opened.get_by_text("Reproduce it with curl").click()
    expect(opened.get_by_text("curl $BASE_URL")).to_be_visible()
    page.locator(".case", has_text="s2").locator("summary").click()
    page.locator(".case", has_text="s2").get_by_text("Link to this case").click()
    page.reload()
    expect(page.locator(".case[open] .name b")).to_have_text("s2")
    page.get_by_role("button", name="Close").click()
    page.wait_for_url(lambda url: "target" not in url.partition("#")[2])
    page.go_back()
    expect(page.locator("dialog")).to_be_visible()


def test_a_wire_check_opens_the_attempt_that_shows_it(show):
    page = show([results("t", case("s", attempts=[attempt(WRONG_VALUE), attempt(NO_INDEX, stream=True)]))])
    cell(page, "index-missing", "t").click()
    expect(page.locator(".finding")).to_contain_text("call 0 has no index")


def test_filters_and_order(show):
    page = show(mixed())
    assert targets(page) == ["zeta/strong", "acme/weak", "acme/brief"]
    page.select_option("[name=sort]", "name")
    assert targets(page) == ["acme/weak", "zeta/strong", "acme/brief"]
    page.get_by_role("button", name="single-call").click()
    assert targets(page) == ["zeta/strong", "acme/weak", "acme/brief"]
    page.select_option("[name=provider]", "acme")
    page.select_option("[name=blame]", "model")
    page.reload()
    assert targets(page) == ["acme/weak", "acme/brief"]
    assert page.locator("#model-section tbody th").all_text_contents() == ["single-call", "All scenarios"]
    cell(page, "single-call", "acme/weak").click()
    expect(page.locator(".case .name b")).to_have_text(["s4", "s2"])
    page.keyboard.press("Escape")
    page.select_option("[name=blame]", "")
    page.select_option("[name=capability]", "tool-loop")
    assert page.locator(".grid tbody th").all_text_contents() == ["tool-loop"]


def test_the_keyboard_is_enough(show):
    page = show(mixed())
    page.get_by_role("button", name="single-call").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#details-title")).to_have_text("tool-loop on acme/weak")
    page.keyboard.press("Escape")
    expect(cell(page, "tool-loop", "acme/weak")).to_be_focused()


def test_a_phone_in_the_dark(show):
    page = show(mixed())
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.get_by_role("button", name="Switch theme").click()
    assert page.evaluate(background) == light
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("#model-section .scroll")).not_to_contain_class("fits")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    cell(page, "single-call", "acme/weak").click()
    expect(page.locator(".case[open]")).to_be_visible()
    assert page.evaluate("document.querySelector('dialog').scrollWidth") <= 360


def test_outside_text_stays_text_and_numbers_stay_exact(show):
    text = '</script><!--<script><img src=x> @matrix@ @script@ &amp; #"'
    call = Call(text, {"big": 2**63 + 1, "one": 1.0})
    failed = attempt(
        finding(Code("args-empty"), text, text, severity="error", path=text),
        sent=[SentMessage("user", text)],
        calls=[call],
        text=f"{text}\ud800\u202e",
        curl=text,
        body=text,
        seconds=2.0,
    )
    odd = case(
        text, capability=f"{text}\ud800", attempts=[failed], about=Tool("f", text, {"title": text}), tools=[text]
    )
    page = show([results(text, odd, server=text, provider="constructor")])
    page.locator("#model-section a.cell").click()
    expect(page.locator("blockquote")).to_have_text(f"{text}\\ud800\\u202e")
    expect(page.locator(".sides pre").last).to_have_text(f'{text}({{ "big": 9223372036854775809, "one": 1.0 }})')
    expect(page.locator(".turn > .muted")).to_contain_text("2.00 s")
    page.keyboard.press("Escape")
    page.locator("#tool-section a.cell").click()
    expect(page.locator(".panel > .tool")).to_contain_text(f"f {text}Schema")
    assert page.locator("img").count() == 0


def test_a_link_to_nothing_still_shows_the_page(show):
    page = show(mixed(), "#table=constructor&row=x&target=y&sort=__proto__&blame=%")
    assert page.locator(".rank").count() == 3
    expect(page.locator("dialog")).to_be_hidden()


def test_a_large_report_is_compressed_and_drawn_a_part_at_a_time(show, monkeypatch, tmp_path):
    monkeypatch.setattr(rendering, "PLAIN_BYTES", 1000)
    cases = [case(f"s{n:03}", *[WRONG_VALUE, NO_INDEX] * (n == 99), about=Tool(f"tool{n:03}")) for n in range(130)]
    page = show([results("t", *cases)])
    assert "What is 1 plus 2?" not in (tmp_path / "index.html").read_text(encoding="utf-8")
    expect(page.locator("#tool-section a.cell")).to_have_count(60)
    page.get_by_role("button", name="Show more (70 left)").click()
    expect(page.locator("#tool-section a.cell")).to_have_count(130)
    cell(page, "single-call", "t").click()
    expect(page.locator(".case")).to_have_count(50)
    expect(page.locator(".case[open]")).to_contain_text("s099")
    expect(page.locator(".case[open]")).to_contain_text("What is 1 plus 2?")


def test_the_screenshot_script(tmp_path):
    publish(tmp_path, mixed())
    script = Path(__file__).parents[2] / "scripts" / "screenshot.py"
    subprocess.run([sys.executable, script, tmp_path / "index.html", tmp_path / "matrix.png"], check=True)
    assert (tmp_path / "matrix.png").read_bytes().startswith(b"\x89PNG")
