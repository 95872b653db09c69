"""The manual's commands, run as written against a loopback server. Those of import.md have a test of their own."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from support.project import ADD_ONCE
from support.server import Says, calls, written
from toolconform.cli import main
from toolconform.plugin import options

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
TARGETS = "targets:\n- {provider: ollama, model: qwen3}\n- {provider: vllm, model: qwen3, base_url: '%s'}\n"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.S | re.M)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    return [shlex.split(line, comments=True) for line in lines if line.startswith(("pytest", "toolconform"))]


def model(seen):
    if "exec_command" in json.dumps(seen.body.get("tools")):
        is_answered = "function_call_output" in json.dumps(seen.body)
        reads = Says("I will read both.", [("exec_command", {"cmd": f"cat {name}.txt"}) for name in "ab"])
        return written("openai-responses", seen, Says("Done.") if is_answered else reads)
    if seen.path.endswith("/responses"):
        return written("openai-responses", seen, calls("add", a=11, b=22))
    if seen.results:
        return Says(f"It is {seen.results[0]}.")
    return calls("order_status", order_id=4821) if "order_status" in seen.tools else calls("add", a=11, b=22)


def prepare(page, project, server):
    """The files that the page's commands speak of."""
    examples = [re.match(r"# (\S+)\n", block) for language in ("yaml", "python") for block in blocks(page, language)]
    for example in filter(None, examples):
        project.write(example[1], example.string)
    project.write("scenarios/add.yaml", ADD_ONCE)
    project.write("my.yaml", ADD_ONCE)
    project.write("more/more.yaml", ADD_ONCE.replace("id: add", "id: more"))
    project.write("targets.yaml", TARGETS % server.url)
    if page == "explain.md":
        tools = [{"type": "function", "function": tool} for tool in yaml.safe_load(ADD_ONCE)["tools"]]
        messages = [{"role": "user", "content": "What is 11 plus 22?"}]
        project.write("request.json", json.dumps({"model": "qwen3", "messages": messages, "tools": tools}))
    if page in ("reports.md", "audit.md"):
        assert project.pytest("--targets", "targets.yaml", "--record").code == 0
        for folder in ("other", "last-week", "shard-1", "shard-2"):
            shutil.copytree("reports", folder)
        results = next(Path("reports/results").iterdir())
        shutil.copy(results, "old.json")
        shutil.copytree("cassettes", "tests/cassettes")
        project.write("session.har", json.dumps({"log": {"version": "1.2", "entries": []}}))
        return {"reports/results/new.json": str(results)}
    return {}


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page) and page != "import.md"])
def test_the_commands_work(page, project, serve, monkeypatch, capsys):
    server = serve(model)
    monkeypatch.setenv("OLLAMA_HOST", server.root)
    monkeypatch.setenv("MY_KEY", "a-made-up-key-123")
    renamed = prepare(page, project, server)
    for program, *words in commands(page):
        words = words[: words.index(">")] if ">" in words else words
        words = [server.url if "://" in word else renamed.get(word, word) for word in words]
        if program == "toolconform":
            assert main(words) == 0, (words, capsys.readouterr())
            continue
        if "my.yaml" in words or "--replay" not in words:
            assert "--provider" not in words or "ollama" in words or server.url in words, "this would leave loopback"
        outcome = project.spawn(*words, PYTEST_DISABLE_PLUGIN_AUTOLOAD="") if "-n" in words else project.pytest(*words)
        assert outcome.code == 0, (words, outcome.output)
        assert " passed" in outcome.output


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_links_lead_somewhere(page):
    file = ROOT / page if (ROOT / page).exists() else ROOT / "docs" / page
    for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", file.read_text("utf-8")):
        target = file.parent / (path or page)
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_the_manual_has_every_option():
    manual = "\n".join(PAGES.values())
    assert [name for name in options._OPTIONS if not re.search(rf"--{name}(?![\w-])", manual)] == []


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)\)", PAGES["README.md"])) == set(PAGES) - {"README.md"}
