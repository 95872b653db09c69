"""Holds what stand-ins write against canitoolcall's fixtures, which were rendered from the makers' own files.

TOOLCONFORM_CANITOOLCALL names the unpacked wheel of canitoolcall 0.1.1, and TOOLCONFORM_TEMPLATES the folder
`models/templates` of llama.cpp's source.
"""

import json
import os
import re
from pathlib import Path

import pytest

from toolconform.core.conversation import Call, Tool
from toolconform.standin.assumptions import completed
from toolconform.standin.family import Family
from toolconform.standin.script import Intent
from toolconform.standin.turns import TurnWriter
from toolconform.standin.vocabulary import Vocabulary
from toolconform.standin.writing import Calibration, ScriptWriter

FIXTURES, TEMPLATES = os.environ.get("TOOLCONFORM_CANITOOLCALL"), os.environ.get("TOOLCONFORM_TEMPLATES")
pytestmark = pytest.mark.skipif(not (FIXTURES and TEMPLATES), reason="needs canitoolcall's fixtures and the templates")
# Here a fixture has what the template prints, and we have what a model writes: JSON's literals, and text before calls.
DELIBERATE = ("python-literals", "text-after-call", "text-after-call-thinking")
# These need two variations at once, or one that a stand-in does not have.
NOT_WRITTEN = ("harmony-compact-json", "no-content-type", "k3-empty-think")


@pytest.mark.parametrize(
    ("folder", "model", "template", "end"),
    [
        ("qwen3-hermes", "Qwen/Qwen3-0.6B", "Qwen-Qwen3-0.6B", "<|im_end|>"),
        ("qwen3-xml", "Qwen/Qwen3-Coder-30B-A3B-Instruct", "Qwen3-Coder", "<|im_end|>"),
        ("qwen3-xml", "Qwen/Qwen3.5-9B", "Qwen3.5-4B", "<|im_end|>"),
        ("glm", "zai-org/GLM-4.7", "GLM-4.7-Flash", "<|endoftext|>"),
        ("deepseek", "deepseek-ai/DeepSeek-V3.1", "deepseek-ai-DeepSeek-V3.1", "<｜end▁of▁sentence｜>"),
        ("gemma4", "google/gemma-4-31B-it", "google-gemma-4-31B-it", "<turn|>"),
        ("kimi", "moonshotai/Kimi-K2-Instruct", "Kimi-K2-Instruct", "<|im_end|>"),
        ("kimi", "moonshotai/Kimi-K3", "Kimi-K3", "<|end_of_msg|>"),
        (
            "deepseek",
            "deepseek-ai/DeepSeek-V3-0324",
            "deepseek-ai-DeepSeek-R1-Distill-Llama-8B",
            "<｜end▁of▁sentence｜>",
        ),
        ("gpt-oss", "openai/gpt-oss-20b", "openai-gpt-oss-120b", "<|return|>"),
        ("llama", "meta-llama/Llama-3.3-70B-Instruct", "meta-llama-Llama-3.3-70B-Instruct", "<|eot_id|>"),
    ],
)
def test_the_written_text_is_the_fixtures(folder, model, template, end):
    root = Path(FIXTURES, "canitoolcall/_data/fixtures", folder)
    markers = dict.fromkeys([*json.loads((root / "family.json").read_bytes())["markers"], end], False)
    text = Path(TEMPLATES, f"{template}.jinja").read_text("utf-8")
    turns = TurnWriter(completed(Family(template, "template", text, markers, (end,)), [], [])[0])
    writer = ScriptWriter(turns, Vocabulary([], list(turns.family.markers)))
    same, different = [], {}
    for line in (line for path in root.glob("*.jsonl") for line in path.read_bytes().splitlines()):
        fixture = json.loads(line)
        expected = fixture.get("expected")
        if model not in fixture["models"] or fixture["provenance"]["kind"] != "template_render" or not expected:
            continue
        if {"truncated", "malformed"} & set(fixture["tags"]):
            continue
        tools = [Tool(each["function"]["name"], "", each["function"].get("parameters")) for each in fixture["tools"]]
        calls = tuple(Call(call["name"], call["arguments"]) for call in expected["tool_calls"])
        intent = Intent(calls, expected["content"] or "", reasoning=expected["reasoning_content"] or "")
        script = writer.write(intent, tools, Calibration(0, thinks=bool(intent.reasoning)))
        written = script.written.removesuffix(turns.end(calls))
        in_forms = [re.sub(*rewrite, written) for rewrite in turns.known.forms.values()]
        if fixture["raw_output"] in (written, *in_forms):
            same.append(fixture["id"])
        elif not script.unsupported:
            different[fixture["id"]] = written, fixture["raw_output"]
    assert {name: texts for name, texts in different.items() if not name.endswith(DELIBERATE + NOT_WRITTEN)} == {}
    assert same
