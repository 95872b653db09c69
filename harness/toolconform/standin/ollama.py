"""Reads a family from a model that the user's Ollama has, and puts a stand-in on that server."""

import ast
import hashlib
import re
from pathlib import Path
from typing import Any

import httpx
from msgspec.structs import asdict

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.standin.family import AUTHOR, Family, OllamaSettings, gguf_tokens
from toolconform.standin.imitation import imitating_template
from toolconform.standin.serving import ollama_parameters
from toolconform.targets import address
from toolconform.targets.providers import PROVIDERS

_SECONDS = httpx.Timeout(600, connect=5)  # to render a prompt, Ollama first loads the model
_HARMONY_ARCHITECTURES = ("gptoss", "gpt-oss")  # Ollama gives these its Harmony parser, though no Modelfile names it


class Ollama:
    """The server that OLLAMA_HOST names, or the one on this machine."""

    def __init__(self) -> None:
        self._url = address.base_url(PROVIDERS["ollama"], "ollama", None, offline=False)

    def read_family(self, model: str) -> Family:
        shown = self._show(model, verbose=True)
        if shown is None:
            raise ToolconformError(
                f"{model} is no file or folder here, and the Ollama at {self._url} has no such model."
            )
        about = shown.get("model_info") or {}
        if not (about.get("tokenizer.ggml.tokens") and about.get("tokenizer.ggml.token_type")):
            raise ToolconformError(f"Ollama does not show the tokens of {model}. Give its Hugging Face id instead.")
        if "tools" not in shown.get("capabilities", ["tools"]):
            raise ToolconformError(f"Ollama offers no tools to {model}, so there is no parser to test.")
        markers, ends = gguf_tokens(about)
        thinks = "thinking" in shown.get("capabilities", ())
        template = imitating_template(lambda messages, tools: self._render(model, messages, tools), ends, thinks=thinks)
        return Family(model, "gguf", template, markers, ends, ollama=_settings(shown))

    def install(self, name: str, folder: Path, settings: OllamaSettings) -> None:
        """Create the stand-in under this name. Only an earlier stand-in is replaced."""
        earlier = self._show(name)
        if earlier is not None and (earlier.get("model_info") or {}).get("general.author") != AUTHOR:
            raise ToolconformError(f"Ollama already has another model called {name}. Remove it, or change --out.")
        weights = (folder / "model.gguf").read_bytes()
        digest = f"sha256:{hashlib.sha256(weights).hexdigest()}"
        self._checked(self._post(f"/api/blobs/{digest}", content=weights))
        named = {key: value for key, value in asdict(settings).items() if key != "stop" and value}
        model = {"model": name, "files": {"model.gguf": digest}, "parameters": ollama_parameters(settings)}
        self._checked(self._post("/api/create", json=model | named | {"stream": False}))

    def _show(self, model: str, *, verbose: bool = False) -> dict[str, Any] | None:
        response = self._post("/api/show", json={"model": model, "verbose": verbose})
        return None if response.status_code == httpx.codes.NOT_FOUND else self._checked(response)

    def _render(self, model: str, messages: list[Any], tools: list[Any]) -> str:
        request = {"model": model, "messages": messages, "tools": tools, "stream": False, "_debug_render_only": True}
        answer = self._checked(self._post("/api/chat", json=request | {"options": {"num_predict": 1}}))
        if "_debug_info" not in answer:
            raise ToolconformError("This Ollama does not show its prompts. Update it, or give a Hugging Face id.")
        return str(answer["_debug_info"].get("rendered_template", ""))

    def _post(self, path: str, **body: Any) -> httpx.Response:
        try:
            return httpx.post(self._url + path, timeout=_SECONDS, trust_env=not address.is_loopback(self._url), **body)
        except httpx.HTTPError as error:
            raise ToolconformError(
                f"Cannot reach Ollama at {self._url} ({error}). Start it with `ollama serve`, or set OLLAMA_HOST. "
                "A SOURCE that is no file, folder or Hugging Face id (OWNER/NAME) is taken for one of its models."
            ) from None

    def _checked(self, response: httpx.Response) -> dict[str, Any]:
        try:
            answer = dict(response.json()) if response.content else {}
        except (TypeError, ValueError):
            answer = {"error": "its answer is not Ollama's JSON"}
        if not response.is_success or "error" in answer:
            problem = one_line(str(answer.get("error", "")))[:300]
            raise ToolconformError(f"{response.request.url} failed with status {response.status_code}: {problem}")
        return answer


def _settings(shown: dict[str, Any]) -> OllamaSettings:
    template = shown.get("template", "")
    modelfile = shown.get("modelfile", "").replace(template, "")
    named = dict(re.findall(r"(?m)^(RENDERER|PARSER) +(\S+)$", modelfile))
    is_harmony = shown["model_info"].get("general.architecture") in _HARMONY_ARCHITECTURES
    return OllamaSettings(
        template=template,
        renderer=named.get("RENDERER", ""),
        parser=named.get("PARSER", "harmony" if is_harmony else ""),
        stop=tuple(map(ast.literal_eval, re.findall(r'(?m)^stop +(".*")$', shown.get("parameters", "")))),
    )
