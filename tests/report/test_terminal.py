import re

import pytest
from wcwidth import wcswidth

from support.project import ADD, ADD_ONCE
from support.reporting import REFUSED, client_probes
from support.results import INCONCLUSIVE, LEAK, NO_INDEX, WRONG_VALUE, attempt, case, mixed, results
from support.server import Raw, Says, calls, refusal
from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.core.findings import finding
from toolconform.report.layout import Style
from toolconform.report.matrix import Matrix
from toolconform.report.terminal import run_report

STREAM_WITHOUT_INDEX = (
    'data: {"id":"1","object":"chat.completion.chunk",'
    '"choices":[{"index":0,"delta":{"role":"assistant","tool_calls":[{"id":"c1","type":"function",'
    '"function":{"name":"add","arguments":"{\\"a\\":1,\\"b\\":2}"}}]}}]}\n\n'
    'data: {"id":"1","object":"chat.completion.chunk",'
    '"choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}\n\ndata: [DONE]\n\n'
)


def report(all_results, **style):
    return "\n".join(run_report(Matrix(all_results), all_results, Style(**{"width": 120} | style)).body)


def cells(text, label):
    [line] = [line.strip() for line in text.splitlines() if line.strip().startswith(f"{label}  ")]
    return re.split(r"\s{2,}", line)[1:]


def write_sums(project, number, expect="{calls: [{name: add, args: {a: 1, b: 2}}]}"):
    scenarios = [f"  - {{id: s{at}, prompt: 'Sum {at}: add 1 and 2.', expect: {expect}}}\n" for at in range(number)]
    project.write("scenarios/add.yaml", ADD + "scenarios:\n" + "".join(scenarios))


def leaves_out_the_index(seen):
    if seen.stream:
        return Raw(STREAM_WITHOUT_INDEX, headers={"content-type": "text/event-stream"})
    return calls("add", a=1, b=2)


def test_a_cause_that_many_cases_share_is_printed_once_with_its_cure(project, serve):
    write_sums(project, 30)
    outcome = project.pytest(*serve(leaves_out_the_index).arguments(), "--record", "--junitxml=junit.xml")
    assert (outcome.code, outcome.output.count("curl -sS")) == (1, 1)
    assert len(outcome.output.splitlines()) < 65
    assert "So do 28 more cases" in outcome.output and "30 failed" in outcome.output
    diagnosis = " ".join(outcome.output.partition("1 server fault\n")[2].split())
    kind = Code.INDEX_MISSING.kind
    assert all(part in diagnosis for part in (kind.meaning, "30 cases on", "Example: s0:", kind.cure))
    assert re.search(r"Breaks: .*openai-python.* Cure:", diagnosis)
    assert (project.root / "junit.xml").read_text().count("<failure") == 30
    assert project.pytest("--replay", "-v").output.count("curl -sS") == 30


@pytest.mark.parametrize("cases", [12, 150])
def test_a_run_prints_at_most_100_lines_and_ends_with_what_to_do(project, serve, cases):
    write_sums(project, cases)
    server = serve(lambda seen: calls("add", a=1, b=int(re.search(r"\d+", seen.prompt + " 0")[0]) + 5))
    lines = project.pytest(*server.arguments(), "--record", "--stream", "off").output.splitlines()
    assert 60 < len(lines) <= 100
    assert f"{cases} failed" in lines[-1] and any(line.startswith("Do this first") for line in lines[-4:])
    assert project.pytest("--replay", "-v").output.count("curl -sS") == cases


def test_marks_that_our_own_lines_break_count_towards_the_100(project, serve):
    write_sums(project, 12)

    def model(seen):
        wrong = calls("add", a=1, b=int(re.search(r"\d+", seen.prompt + " 0")[0]) + 5)
        return leaves_out_the_index(seen) if seen.prompt.startswith("Sum 5") else wrong

    models = [f"--model=m{number}" for number in range(3)]
    assert len(project.pytest(*serve(model).arguments(), *models).output.splitlines()) <= 100


def test_only_v_prints_a_curl_line_that_would_fill_the_screen(project, serve):
    project.write("scenarios/add.yaml", ADD_ONCE.replace("Add two integers.", "Add two integers. " * 300))
    output = project.pytest(*serve(lambda seen: calls("add", a=1, b=2)).arguments(), "--record").output
    assert "-v shows it" in output and max(map(len, output.splitlines())) < 1500
    assert "curl -sS" in project.pytest("--replay", "-v").output


def test_tb_and_q_are_honoured_and_expectations_read_as_words(project, serve):
    write_sums(project, 1, "{calls: [{name: add, args: {a: {$any_of: [5, 6]}, b: 2}}]}")
    full = project.pytest(*serve(lambda seen: calls("add", a=1, b=2)).arguments(), "--record", "--color=yes").output
    assert 'expected  add({"a": 5 or 6, "b": 2})' in full and "curl -sS" in full
    assert "Weak at:" in full and "Capability" in full and "\x1b[31m0/1" in full
    short = project.pytest("--replay", "--tb=short").output
    assert "finding   arg-wrong-value" in short and "curl" not in short
    line = project.pytest("--replay", "--tb=line").output
    [failure] = line.partition(" FAILURES ")[2].partition("\n=")[0].splitlines()[1:]
    assert re.fullmatch(r"s0\[.*\]: model: add.a: expected 5 or 6, got 1", failure)
    quiet = project.pytest("--replay", "-q", "--tb=no").output
    assert "Weak at:" in quiet and "Capability" not in quiet and "finding " not in quiet


def test_a_run_whose_faults_are_all_known_does_not_say_what_to_do_first(project, serve):
    write_sums(project, 1)
    assert "Do this first" in project.pytest(*serve(leaves_out_the_index).arguments(), "--record").output
    project.pytest("--replay", "--update-baseline")
    outcome = project.pytest("--replay")
    assert outcome.code == 0 and "1 server fault" in outcome.output and "Do this first" not in outcome.output


def test_a_wrong_model_name_prints_one_message_and_no_matrix(project, serve):
    write_sums(project, 20)
    output = project.pytest(*serve(lambda seen: refusal(404, "The model `m` does not exist.")).arguments()).output
    assert output.count("does not exist") == 1
    assert "Cases passed" not in output and len(output.splitlines()) < 30


def test_no_text_of_a_model_starts_a_line(project, serve):
    evil = "x\n::error::owned\r\n  ::warning::owned ##[error]owned " + "::error::owned " * 30
    write_sums(project, 1)
    output = project.pytest(*serve(lambda seen: Says(evil, [(evil, {}), ("add", {evil: evil})])).arguments()).output
    assert "owned" in output and "##[" not in output
    assert not [line for line in output.splitlines() if line.lstrip().startswith(("::", "owned"))]


def test_a_probe_shows_its_proof_and_no_reply(project, serve):
    server = serve(lambda seen: Says("I", prompt_tokens=len(str(seen.body["messages"]))))
    output = project.pytest(*server.arguments(), "-k", "tools-delivered").output
    assert "the tools never reached the model" in output
    assert "actual" not in output


def test_cells_have_words_and_ties_share_a_rank():
    text = report(mixed(), width=160)
    assert cells(text, "single-call")[1].startswith("1/5 (1 server, 1 both, 1 model, 1 undecided")
    assert cells(text, "schema-pattern") == ["pass", "lost"]
    assert "schema-enum" not in text
    tied = [results(name, case("a"), case("b", *faults)) for name, *faults in (("x",), ("y",), ("z", LEAK))]
    assert re.findall(r"^ (\S)  (\w) ", report(tied), re.MULTILINE) == [("1", "x"), ("1", "y"), ("3", "z")]


def test_a_server_that_proves_little_neither_ranks_best_nor_scores_100():
    def probes(each, number=12):
        return [each(f"p{at}") for at in range(number)]

    def passes(name, **fields):
        return case(name, probe="tools", **fields)

    silent = [attempt(calls=[]), attempt(calls=[], stream=True)]
    text = report(
        [
            results("honest", *probes(passes, 11), case("p11", NO_INDEX, probe="tools")),
            results("no-parser", *probes(lambda name: passes(name, attempts=silent))),
            results("refuses", passes("p0"), *probes(lambda name: case(name, REFUSED, verdict="unsupported"))[1:]),
            results("vague", passes("p0"), *probes(lambda name: case(name, INCONCLUSIVE, verdict="unsupported"))[1:]),
            results(
                "forced-only", *probes(passes, 11), case("p11", attempts=[attempt(LEAK, calls=[])], probe="parser")
            ),
            results("one-probe", passes("p0")),
        ]
    )
    assert "100%" not in text
    assert re.findall(r"^ 1  (\S+)", text, re.MULTILINE) == ["honest"]
    assert re.search(r"-  no-parser +12/12 +no call was tested", text)
    assert re.search(r"refuses +1/12 +8% +11 refused", text)


def published():
    """Returns results of the shape that is published: four servers, their dialects, and six stand-in families."""
    servers = {
        "ollama": "Ollama 0.24.0",
        "llamacpp": "llama.cpp b8600",
        "vllm": "vLLM 0.19.1",
        "litellm": "LiteLLM 1.83",
    }
    found = [results("ollama/smollm3", case("s0"), server=servers["ollama"])]
    for provider, server in servers.items():
        scenarios = [case(f"s{at}", *[WRONG_VALUE] * (at % 2), *[NO_INDEX] * (at == 3)) for at in range(20)]
        found.append(results(f"{provider}/granite-4.0-350m", *scenarios, server=server))
        for dialect in ("openai-chat", "openai-responses", "anthropic")[: 3 if provider == "ollama" else 2]:
            found.append(client_probes(f"{provider}/granite@{dialect}", dialect, server, ["namespaced-tools"]))
        for family in range(6 * (provider != "litellm")):
            found.append(results(f"{provider}/f{family}", case("crlf"), standin=f"Family{family}", server=server))
    return found


def test_the_published_matrix_is_short_and_keeps_stand_ins_apart():
    text = report(published(), width=80, verbosity=-1)
    assert len(text.splitlines()) <= 58
    assert cells(text, "Family3") == ["1/1"] * 3 and "/f3" not in text
    assert "stand-ins, not real models" in text and "it is not run" in text
    [codex] = [line for line in report(published(), width=400).splitlines() if line.startswith("Codex")]
    assert codex.count("limited (namespaced tools: lost") == 4


@pytest.mark.parametrize("width", [40, 80])
def test_many_wide_names_fit_and_lose_no_cell(width):
    def cases(skill):
        return [case(f"s{at}", *[WRONG_VALUE] * (at >= skill), capability="工具调用") for at in range(12)]

    targets = [results(f"openrouter/some-vendor/模型-with-a-long-name-70b@{n}", *cases(12 - n)) for n in range(12)]
    tables = report(targets, width=width, verbosity=1).partition("No fault")[0]
    assert max(map(wcswidth, tables.splitlines())) <= width
    assert re.findall(r"工具调用 +(\d+)/12", tables) == [str(12 - n) for n in range(12)]


def test_only_tools_in_trouble_are_listed():
    cases = [case(f"s{n}", *[WRONG_VALUE] * (n == 7), about=Tool(f"tool{n}")) for n in range(300)]
    text = report([results("t", *cases)])
    assert re.findall(r"tool\d+", text) == ["tool7"]
    assert "299 of 300 tools pass wherever they ran" in text


def test_outside_text_cannot_steer_the_terminal():
    name = "a\x1b[2J\x9b\r\n\u202e\ud800"
    found = finding(Code.INDEX_MISSING, f"{name}\u200b", name)
    text = report([results(name, case(name, found, WRONG_VALUE, capability=name, about=Tool(name)), server=name)])
    assert text.replace("\n", "").isprintable()
    assert "a\\u001b[2J" in text and "\\u200b" in text


def test_the_results_keep_the_schema_and_the_control_that_prove_a_lost_keyword(project, serve):
    def drops_patterns(seen):
        prompt = re.sub(r", 'pattern': '[^']*'", "", str([seen.body["messages"], seen.body.get("tools")]))
        return Says("I", prompt_tokens=len(prompt))

    project.pytest(*serve(drops_patterns).arguments(), "-k", "schema-pattern")
    probe = project.cases()["schema-pattern"]
    [turn] = probe["attempts"][0]["turns"]
    assert "pattern" in str(turn["tools"]) and '"pattern"' in turn["curl"]
    same_count = [one["curl"] for one in probe["control_requests"] if one["prompt_tokens"] == turn["usage"]["prompt"]]
    assert any('"set_code"' in curl and '"pattern"' not in curl for curl in same_count)


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("\u2764\ufe0f \u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f469\u200d\U0001f4bb 1\ufe0f\u20e3", None),
        ("a\u200cb a\ufe0f \u0645\u202e\u0631", "a\\u200cb a\\ufe0f \u0645\\u202e\u0631"),
        ('wrote "\u2764\ufe0f", and "\u2764" arrived', 'wrote "\u2764\\ufe0f", and "\u2764" arrived'),
    ],
    ids=["spelling", "out of place", "the difference"],
)
def test_an_invisible_character_is_escaped_unless_it_only_spells_a_word(message, shown):
    assert f"s: {shown or message}\n" in report([results("t", case("s", finding(Code.INDEX_MISSING, message)))])
