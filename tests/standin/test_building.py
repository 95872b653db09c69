"""`toolconform standin`, from each kind of source."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.standins import END, JSON_CALL, JSON_TEMPLATE, MARKERS, TAGGED_TEMPLATE, THINKING_TEMPLATE, Model, template
from toolconform.cli import main
from toolconform.standin import sandbox
from toolconform.standin.family import read_manifest

CONTROL, USER_DEFINED = 3, 4


def build_from(project, capsys, text, *arguments):
    project.write("t.jinja", text)
    code = main(["standin", "t.jinja", "--out", "out", *(arguments or ("--eos", END))])
    return code, "".join(capsys.readouterr())


def write_model_folder(project):
    texts = {END: True, "<call>": True, "</call>": False, "<|spare_17|>": True, "<|stop|>": True}
    added = [{"id": place, "content": text, "special": special} for place, (text, special) in enumerate(texts.items())]
    templates = [{"name": "default", "template": "no calls"}, {"name": "tool_use", "template": JSON_TEMPLATE}]
    project.write("Maker-7B/tokenizer.json", json.dumps({"added_tokens": added}))
    project.write(
        "Maker-7B/tokenizer_config.json", json.dumps({"eos_token": {"content": END}, "chat_template": templates})
    )
    project.write("Maker-7B/generation_config.json", json.dumps({"eos_token_id": [0, 4]}))
    return project.root / "Maker-7B"


def test_it_writes_each_form_and_says_how_to_serve_it(project, capsys):
    code, output = build_from(project, capsys, THINKING_TEMPLATE)
    assert code == 0
    assert {"model.gguf", "model.safetensors", "Modelfile", "tokenizer.json"} <= {
        each.name for each in Path("out").iterdir()
    }
    for command in ("llama-server -m out/model.gguf --jinja", "ollama create out-standin -f", "vllm serve out"):
        assert command in output
    assert "{{ if .ToolCalls }}<call>{{ range .ToolCalls }}" in Path("out/Modelfile").read_text()


def test_a_parser_is_named_only_for_its_own_family(project, capsys):
    text = TAGGED_TEMPLATE.replace("call>", "tool_call>").replace("key>", "arg_key>").replace("value>", "arg_value>")
    output = build_from(project, capsys, text)[1]
    assert "--tool-call-parser" not in output and output.count("parser for this family is not known") == 2
    assert "--tool-call-parser glm47" in build_from(project, capsys, "[gMASK]" + text)[1]
    assert "PARSER glm-4.7\n" in Path("out/Modelfile").read_text()


def test_a_bare_template_needs_no_option_and_says_what_was_assumed(project, capsys):
    output = build_from(project, capsys, THINKING_TEMPLATE, "--name", "Toy")[1]
    family = read_manifest(Path("out")).family
    assert (family.ends, set(family.markers)) == ((END,), {END, *MARKERS})
    assert all(token in output.partition("Assumed")[2] for token in family.markers)


def test_the_settings_by_which_engines_choose_a_parser_are_kept(project):
    source = write_model_folder(project)
    settings = {"response_template": {"fields": {}}, "tool_parser_type": "json_tools"}
    config = json.loads((source / "tokenizer_config.json").read_text())
    (source / "tokenizer_config.json").write_text(json.dumps(config | settings))
    assert main(["standin", str(source), "--out", "out"]) == 0
    assert json.loads(Path("out/tokenizer_config.json").read_text()).items() >= settings.items()


def test_a_marker_is_special_only_in_the_form_whose_files_say_so(project):
    assert main(["standin", str(write_model_folder(project)), "--out", "out"]) == 0
    family = read_manifest(Path("out")).family
    assert (family.name, family.ends) == ("Maker-7B", (END, "<|stop|>"))
    added = json.loads(Path("out/tokenizer.json").read_text())["added_tokens"]
    special = {token["content"]: token["special"] for token in added}
    assert special == {END: True, "<call>": True, "</call>": False, "<|stop|>": True}
    model = Model("out/model.gguf")
    kinds = model.settings["tokenizer.ggml.token_type"]
    assert [kinds[model.ids[text]] for text in (END, "<call>")] == [CONTROL, USER_DEFINED]


def test_of_a_hub_id_no_weights_are_fetched(project, monkeypatch):
    asked = {}

    def download(repository, allow_patterns):
        asked[repository] = allow_patterns
        return write_model_folder(project)

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    assert main(["standin", "maker/Model-1", "--out", "out"]) == 0
    assert all(name.endswith((".json", ".jinja")) and "*" not in name for name in asked["maker/Model-1"])
    assert read_manifest(Path("out")).family.name == "Model-1"


def test_a_gguf_file_gives_its_template_and_markers(project, folder):
    assert main(["standin", str(folder / "model.gguf"), "--out", "out", "--name", "Again"]) == 0
    family, original = read_manifest(Path("out")).family, read_manifest(folder).family
    assert (family.name, family.template, family.markers) == ("Again", JSON_TEMPLATE, original.markers)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (template(""), "cannot write tool calls"),
        ("{% for m in messages %}\n{{ m.content }", "line 2"),
        ("{{ raise_exception('no tools here') }}", "no tools here"),
        ("{{ ''.__class__.__mro__[1].__subclasses__() }}", "unsafe"),
        ("{% include '/etc/passwd' %}", "cannot be rendered"),
        ("{{ 'x' * messages | length * 10**10 }}", "MiB"),
        (template(JSON_CALL, prompt_end="Sure! "), "do not continue its prompts"),
        ("", "no chat template"),
    ],
)
def test_a_template_that_cannot_serve_is_refused_with_the_cause(project, capsys, text, said):
    code, output = build_from(project, capsys, text)
    assert (code, output.startswith("t.jinja: "), Path("out").exists()) == (2, True, False)
    assert said in output


def test_an_endless_template_is_stopped(project, capsys, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.3)
    loop = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    code, output = build_from(project, capsys, loop)
    assert code == 2
    assert "more than 0.3 seconds" in output
    monkeypatch.setattr(sandbox, "SECONDS", 10)
    assert build_from(project, capsys, JSON_TEMPLATE)[0] == 0


def test_further_templates_start_no_further_process(project, capsys, monkeypatch):
    assert build_from(project, capsys, JSON_TEMPLATE)[0] == 0
    monkeypatch.delattr(sandbox.subprocess, "Popen")
    assert build_from(project, capsys, " " + JSON_TEMPLATE)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["t.jinja", "--eos", "</call>", "--out", "out"], "stands inside"),
        (["missing.jinja", "--out", "out"], "no such file"),
        (["cut.gguf", "--out", "out"], "not a whole GGUF file"),
        (["t.jinja", "--eos", END, "--out", "."], "holds other files"),
        (["t.jinja", "--eos", END, "--out", "t.jinja"], "cannot write"),
        (["t.jinja", "--eos", END, "--marker", " ", "--out", "out"], "cannot be a marker"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_lost(project, capsys, folder, arguments, said):
    project.write("t.jinja", JSON_TEMPLATE)
    Path("cut.gguf").write_bytes((folder / "model.gguf").read_bytes()[:5000])
    assert main(["standin", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert sorted(each.name for each in project.root.iterdir()) == ["cut.gguf", "t.jinja"]


def test_without_the_extra_it_says_what_to_install(project):
    program = "import sys; sys.modules['gguf'] = None; from toolconform.cli import main; sys.exit(main())"
    run = subprocess.run([sys.executable, "-c", program, "standin", "t", "--out", "o"], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (2, "Stand-ins need gguf: pip install 'toolconform[standin]'\n")
