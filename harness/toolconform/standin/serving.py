"""How to serve a stand-in on each engine.

llama.cpp derives its parser from the template. Ollama and vLLM must be told theirs by name, so the formats that they
have parsers for are listed here. A family in another format is built all the same.
"""

import json
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from toolconform.standin import cue
from toolconform.standin.turns import SAMPLE_CALL, TurnWriter


class Parsers(NamedTuple):
    """The engines' names for one format."""

    call: str  # a regular expression that is found in what the family writes for a call
    thinks: bool | None  # whether the family writes reasoning; None for either
    ollama: tuple[str, str] | None  # the renderer and the parser
    vllm_tools: str
    vllm_reasoning: str = ""


_PARSERS = (
    Parsers(r"<tool_call>\n<function=", False, ("qwen3-coder", "qwen3-coder"), "qwen3_coder"),
    Parsers(r"<tool_call>\n<function=", True, ("qwen3.5", "qwen3.5"), "qwen3_coder", "qwen3"),
    Parsers(r"<tool_call>\w+<arg_key>", None, ("glm-4.7", "glm-4.7"), "glm47", "glm47"),
    Parsers(r"<tool_call>\w+\n<arg_key>", None, None, "glm45", "glm45"),
    Parsers(r"<｜tool▁call▁begin｜>qztool", None, ("deepseek3.1", "deepseek3"), "deepseek_v31", "deepseek_v3"),
    Parsers(r"<｜DSML｜function_calls>", None, None, "deepseek_v32", "deepseek_v3"),
    Parsers(r"<｜DSML｜tool_calls>", None, None, "deepseek_v4", "deepseek_v4"),
    Parsers(r"<\|tool_call>call:", None, ("gemma4", "gemma4"), "gemma4", "gemma4"),
    Parsers(r"<\|tool_call_start\|>\[", None, ("lfm2", "lfm2"), "lfm2"),
    Parsers(r"<\|tool_calls_section_begin\|>", None, None, "kimi_k2", "kimi_k2"),
    Parsers(r"<minimax:tool_call>", None, None, "minimax_m2", "minimax_m2"),
    Parsers(r"<seed:tool_call>", None, None, "seed_oss", "seed_oss"),
    Parsers(r'<tool_call>\n\{"name"', None, None, "hermes", "qwen3"),
    Parsers(r'^\{"name": "\w+", "parameters"', None, None, "llama3_json"),
)
_UNKNOWN = Parsers("", None, None, "PARSER")


def _parsers(turns: TurnWriter) -> Parsers:
    thinks = turns.thinking is not None
    fitting = (each for each in _PARSERS if each.thinks in (None, thinks) and re.search(each.call, turns.sample))
    return next(fitting, _UNKNOWN)


def modelfile(turns: TurnWriter) -> str:
    lines = ["FROM ./model.gguf", f"PARAMETER num_ctx {cue.CONTEXT}", "PARAMETER num_thread 1"]
    if names := _parsers(turns).ollama:
        lines += [f"RENDERER {names[0]}", f"PARSER {names[1]}"]
    elif template := _go_template(turns):
        lines.append(f'TEMPLATE """{template}"""')
    else:
        lines.append("# No Ollama parser is known for this format. If there is one, add its RENDERER and PARSER lines.")
    return "\n".join(lines) + "\n"


def _go_template(turns: TurnWriter) -> str:
    """Return a template from which Ollama's general parser learns the markers, if the family writes calls as JSON."""
    as_json = json.dumps({"name": SAMPLE_CALL.name, "arguments": SAMPLE_CALL.arguments})
    pattern = re.escape(as_json).replace("arguments", "(?:arguments|parameters)")
    parts = re.split(pattern, turns.sample)
    opening, closing = turns.thinking or ("", "")
    if len(parts) != 2 or re.search(r'\{\{|"""', "".join((*parts, opening, closing, turns.tails[True]))):
        return ""
    call = '{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}'
    reasoning = f"{{{{ if .Thinking }}}}{opening}{{{{ .Thinking }}}}{closing}{{{{ end }}}}" if opening else ""
    return (
        "{{ range .Tools }}{{ .Function }}\n{{ end }}{{ range .Messages }}\n{{ .Role }}: "
        + reasoning
        + "{{ .Content }}{{ if .ToolCalls }}"
        + f"{parts[0]}{{{{ range .ToolCalls }}}}{call}{{{{ end }}}}{parts[1]}"
        + "{{ end }}{{ end }}"
        + turns.tails[True]
    )


def instructions(turns: TurnWriter, folder: Path) -> str:
    """Return the commands that serve the stand-in on each engine and test it."""
    parsers = _parsers(turns)
    name = re.sub(r"[^a-z0-9._-]+", "-", folder.resolve().name.lower()).strip("._-") or "standin"
    here, gguf, file = (shlex.quote(str(path)) for path in (folder, folder / "model.gguf", folder / "Modelfile"))
    vllm = f"vllm serve {here} --served-model-name {name} --enable-auto-tool-choice"
    vllm += f" --tool-call-parser {parsers.vllm_tools}"
    if parsers.vllm_reasoning and turns.thinking:
        vllm += f" --reasoning-parser {parsers.vllm_reasoning}"
    ollama = f"ollama create {name} -f {file}"
    if not (parsers.ollama or _go_template(turns)):
        ollama += "  # first name this format's RENDERER and PARSER in the Modelfile, if Ollama has them"
    engines = (
        ("llama.cpp", "llamacpp", f"llama-server -m {gguf} --jinja"),
        ("Ollama", "ollama", ollama),
        ("vLLM", "vllm", vllm),
    )
    return "\n\n".join(
        f"{title}:\n  {serve}\n  pytest --provider {provider} --model {name} --standin {here}"
        for title, provider, serve in engines
    )
