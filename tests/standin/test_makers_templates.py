"""Builds from the makers' templates in llama.cpp's source, whose folder TOOLCONFORM_TEMPLATES names."""

import os
from pathlib import Path

import pytest

from toolconform.core.conversation import Call
from toolconform.standin.assumptions import completed
from toolconform.standin.family import recognise
from toolconform.standin.script import Intent
from toolconform.standin.sources import read_family
from toolconform.standin.template import SAMPLE_CALL, SAMPLE_TOOL
from toolconform.standin.turns import TurnWriter
from toolconform.standin.vocabulary import Vocabulary
from toolconform.standin.writing import Calibration, ScriptWriter

TEMPLATES = os.environ.get("TOOLCONFORM_TEMPLATES")
pytestmark = pytest.mark.skipif(not TEMPLATES, reason="needs the makers' templates")


def path_of(name):
    (path,) = Path(TEMPLATES).glob(f"*{name}.jinja")
    return path


def written(name, intent):
    family, _ = completed(read_family(str(path_of(name))), [], [])
    writer = ScriptWriter(TurnWriter(family), Vocabulary([], list(family.markers)))
    return writer.write(intent, [SAMPLE_TOOL], Calibration(0, thinks=True)).written


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("Apertus-8B-Instruct", "<|tools_prefix|>", "<|tools_suffix|><|assistant_end|>"),
        ("Apriel-1.6-15b-Thinker-fixed", "Fine.\n[BEGIN FINAL RESPONSE]", "</tool_calls><|end|>"),
        ("r-plus-tool_use", "\nAction:", "```\n<|END_OF_TURN_TOKEN|>"),
        ("GigaChat3-10B-A1.8B", "<|message_sep|>", "}}</s>"),
        ("Hermes-3-Llama-3.1-8B-tool_use", "<tool_call>", "</tool_call><|im_end|>"),
        ("Kimi-K2-Thinking", "<think>Fine.</think><|tool_calls_section_begin|>", "<|im_end|>"),
        ("LFM2-8B-A1B", '<|tool_call_start|>[qztool(qzkey="qzvalue")]', "<|im_end|>"),
        ("MiniMax-M2", "Fine.\n</think>", "</minimax:tool_call>[e~["),
        ("Ministral-3-14B-Reasoning-2512", "[THINK]Fine.[/THINK][TOOL_CALLS]", "}</s>"),
        ("Nemotron-Nano-v2", "Fine.\n</think>\n<TOOLCALL>", "<SPECIAL_12>"),
        ("Solar-Open-100B", "<|think|>Fine.<|end|>", "<|calls|>"),
    ],
)
def test_a_bare_template_gives_what_the_models_write(name, start, end):
    text = written(name, Intent((SAMPLE_CALL,)))
    assert (text[: len(start)], text[-len(end) :]) == (start, end)


def test_a_delimiter_that_is_no_tag_is_not_taken_for_its_first_character():
    assert "[a, b]]<]minimax[>[" in written("MiniMax-M3", Intent((Call(SAMPLE_TOOL.name, {"qzkey": "[a, b]"}),)))


def test_a_string_in_cdata_has_one_reading_unless_it_closes_the_section():
    def saving(text):
        return written("MiniCPM5-1B", Intent((Call(SAMPLE_TOOL.name, {"qzkey": text}),)))

    assert "<![CDATA[a </param> b]]></param>" in saving("a </param> b")
    assert saving("< ]]> b") == ""


def test_glm_may_end_a_reply_with_the_token_that_opens_a_result():
    assert written("GLM-4.6", Intent(raw="Text.<|observation|>")).endswith("Text.<|observation|>")


def test_text_beside_a_call_of_gpt_oss_is_commentary():
    assert "<|channel|>commentary<|message|>Saving.<|end|>" in written(
        "gpt-oss-120b", Intent((SAMPLE_CALL,), "Saving.")
    )


@pytest.mark.parametrize(
    ("name", "ollama", "vllm"),
    [
        ("Laguna-XS.2", "laguna", "poolside_v1"),
        ("Nemotron-3-Nano-30B-A3B-BF16", "nemotron-3-nano", "qwen3_coder"),
        ("StepFun3.5-Flash", "", "step3p5"),
        ("ling-3.0-flash", "", "ling3"),
        ("LFM2.5-8B-A1B", "lfm2-thinking", "lfm2"),
        ("granite-4.0", "", "granite4"),
        ("Qwen3.5-4B", "qwen3.5", "qwen3_coder"),
        ("Devstral-Small-2507", "ministral", "mistral"),
        ("Spark2.5", "", ""),
        ("Nemotron-Nano-v2", "", ""),
    ],
)
def test_a_family_gets_its_own_parsers_or_none(name, ollama, vllm):
    known = recognise(path_of(name).read_text("utf-8"))
    assert (known.ollama.parser, known.vllm.tools) == (ollama, vllm)
