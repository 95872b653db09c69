"""How to serve a stand-in on each engine.

llama.cpp and mlx-lm derive their parser from the template, as they do for the real model. The others must be told
theirs, and are told only the one that is known to be this family's.
"""

import json
import re
import shlex
from pathlib import Path

from toolconform.standin import cue
from toolconform.standin.family import OllamaSettings
from toolconform.standin.template import SAMPLE_CALL
from toolconform.standin.turns import TurnWriter

TRANSFORMERS_FOLDER = "transformers"  # a copy whose `model_type` is the family's, which other engines could not load
_BY_ARCHITECTURE = "It chooses this family's parser by the model's architecture, so a stand-in cannot test it."


def ollama_settings(turns: TurnWriter) -> OllamaSettings | None:
    """Return what Ollama needs to prompt and parse this family, or None if it is not known to have a parser for it."""
    if turns.family.ollama:
        return turns.family.ollama
    named = turns.known.ollama
    if named.renderer:
        return named
    call = _go_call(turns)
    return OllamaSettings(template=_go_template(turns, call), parser=named.parser) if call or named.parser else None


def ollama_parameters(settings: OllamaSettings) -> dict[str, object]:
    return {"num_ctx": cue.CONTEXT, "num_thread": 1, "stop": list(settings.stop)}


def modelfile(turns: TurnWriter) -> str:
    settings = ollama_settings(turns) or OllamaSettings()
    lines = ["FROM ./model.gguf", f"PARAMETER num_ctx {cue.CONTEXT}", "PARAMETER num_thread 1"]
    lines += [f'PARAMETER stop """{stop}"""' for stop in settings.stop]
    lines += [f"{key} {name}" for key, name in (("RENDERER", settings.renderer), ("PARSER", settings.parser)) if name]
    if settings.template:
        lines.append(f'TEMPLATE """{settings.template}"""')
    if settings == OllamaSettings():
        lines.append("# No Ollama parser is known for this family. If there is one, add its RENDERER and PARSER lines.")
    return "\n".join(lines) + "\n"


def _go_call(turns: TurnWriter) -> str:
    """Return the Go template of calls from which Ollama's general parser learns the markers, if calls are JSON."""
    as_json = json.dumps({"name": SAMPLE_CALL.name, "arguments": SAMPLE_CALL.arguments}).removesuffix("}")
    pattern = re.escape(as_json).replace("arguments", "(arguments|parameters)") + r'(?:, "id": "\w+")?\}'
    parts = re.split(pattern, turns.sample)
    if len(parts) != 3:
        return ""
    before, key, after = parts
    call = f'{{"name": "{{{{ .Function.Name }}}}", "{key}": {{{{ .Function.Arguments }}}}}}'
    return f"{_go_text(before)}{{{{ range .ToolCalls }}}}{call}{{{{ end }}}}{_go_text(after)}"


def _go_template(turns: TurnWriter, call: str) -> str:
    """Return a plain template whose prompts end as the family's do."""
    opening, closing = map(_go_text, turns.thinking or ("", ""))
    reasoning = f"{{{{ if .Thinking }}}}{opening}{{{{ .Thinking }}}}{closing}{{{{ end }}}}" if opening else ""
    call = call or "{{ range .ToolCalls }}{{ .Function.Name }} {{ .Function.Arguments }}{{ end }}"
    return (
        "{{ range .Tools }}{{ .Function }}\n{{ end }}{{ range .Messages }}\n{{ .Role }}: "
        f"{reasoning}{{{{ .Content }}}}{{{{ if .ToolCalls }}}}{call}{{{{ end }}}}{{{{ end }}}}"
        + _go_text(turns.tails[True])
    )


def _go_text(text: str) -> str:
    """Return a template's own text so that it can neither start an action nor end the Modelfile's string."""
    return re.sub(r'\{(?=\{)|"(?="")', lambda found: f"{{{{ `{found[0]}` }}}}", text)


def model_name(folder: Path) -> str:
    """Return the name under which the stand-in is served."""
    name = re.sub(r"[^a-z0-9._-]+", "-", folder.resolve().name.lower()).strip("._-")[:60]
    return name if "standin" in name else f"{name}-standin".lstrip("-")


def pytest_command(provider: str, model: str, folder: Path, port: int | None = None) -> str:
    address = f" --base-url http://127.0.0.1:{port}/v1" if port else ""
    return f"pytest --provider {provider} --model {shlex.quote(model)}{address} --standin {shlex.quote(str(folder))}"


def instructions(turns: TurnWriter, folder: Path) -> str:
    """Return, for each engine, the commands that serve the stand-in and test it, or why there are none."""
    engines = {"Ollama": _ollama(turns, folder)}
    if not turns.family.ollama:  # a family that was read from Ollama has a template that no other engine would use
        here, gguf = shlex.quote(str(folder)), shlex.quote(str(folder / "model.gguf"))
        engines |= {
            "llama.cpp": [f"llama-server -m {gguf} --jinja", pytest_command("llamacpp", model_name(folder), folder)],
            "vLLM": _vllm(turns, folder),
            "mlx-lm": [f"mlx_lm.server --model {here}", pytest_command("mlx", "default_model", folder)],
            "transformers": _transformers(turns, folder),
        }
    return "\n\n".join("\n  ".join((f"{title}:", *lines)) for title, lines in engines.items())


def _ollama(turns: TurnWriter, folder: Path) -> list[str]:
    if not ollama_settings(turns):
        return ["Its parser for this family is not known. If it has the model, build from that model's name instead."]
    name = model_name(folder)
    return [f"ollama create {name} -f {shlex.quote(str(folder / 'Modelfile'))}", pytest_command("ollama", name, folder)]


def _vllm(turns: TurnWriter, folder: Path) -> list[str]:
    parsers, name = turns.known.vllm, model_name(folder)
    if parsers.needs_architecture:
        return [_BY_ARCHITECTURE]
    serve = f"vllm serve {shlex.quote(str(folder))} --served-model-name {name} --enable-auto-tool-choice"
    test = pytest_command("vllm", name, folder)
    if not parsers.tools:
        advice = "Its parser for this family is not known. Add the parser options that you use for the real model."
        return [advice, serve, test]
    serve += f" --tool-call-parser {parsers.tools}"
    if parsers.reasoning and turns.thinking:
        serve += f" --reasoning-parser {parsers.reasoning}"
    return [serve, test]


def _transformers(turns: TurnWriter, folder: Path) -> list[str]:
    if "response_template" in turns.family.parser_settings:
        served = folder
    elif turns.known.model_type:
        served = folder / TRANSFORMERS_FOLDER
    else:
        return [f"{_BY_ARCHITECTURE} A model whose tokenizer has a `response_template` can be tested."]
    test = pytest_command("openai-compatible", str(served), folder, 8000)
    return [f"transformers serve {shlex.quote(str(served))}", test]
