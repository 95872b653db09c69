"""Starts each real client, headless and offline, on one task: to read some files."""

import json
import os
import select
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
LAB = Path(os.environ.get("LAB_DIR", "~/.cache/toolconform-lab")).expanduser()
INSTALLED = LAB / "clients"
TASK = "Read the files."
_KEY = "sk-dummy-0123456789abcdef0123456789"
_SECONDS = 900  # for a whole session on a busy machine
_CHAT, _RESPONSES = "openai-chat", "openai-responses"


class Reader(NamedTuple):
    """A real program that reads replies. The nine of the client table have their markers as keys in READERS."""

    name: str
    package: str  # a folder under `npm`, or the start of a Python distribution's folder
    dialects: tuple[str, ...]
    command: str = ""  # of a coding agent; a library runs in a worker


READERS = {
    "codex": Reader("Codex CLI", "codex/node_modules/@openai/codex", (_RESPONSES,), "codex"),
    "claude-code": Reader("Claude Code", "claude/node_modules/@anthropic-ai/claude-code", ("anthropic",), "claude"),
    "opencode": Reader("OpenCode", "opencode/node_modules/opencode-ai", (_CHAT,), "opencode"),
    "qwen-code": Reader("Qwen Code", "qwen/node_modules/@qwen-code/qwen-code", (_CHAT,), "qwen"),
    "gemini-cli": Reader("Gemini CLI", "gemini/node_modules/@google/gemini-cli", ("gemini",), "gemini"),
    "vercel-ai": Reader("Vercel AI SDK", "vercel/node_modules/ai", (_RESPONSES, _CHAT, "anthropic")),
    "langchain": Reader("LangChain", "langchain", (_CHAT, _RESPONSES, "ollama")),
    "pydantic-ai": Reader("Pydantic AI", "pydantic_ai_slim", (_CHAT, _RESPONSES)),
    "openai-agents": Reader("OpenAI Agents SDK", "openai_agents", (_RESPONSES, _CHAT)),
    "openai-python": Reader("openai-python's stream helper", "openai", (_CHAT, _RESPONSES)),
    "anthropic-python": Reader("anthropic-python's stream helper", "anthropic", ("anthropic",)),
}


def installed_version(reader: str) -> str:
    package = READERS[reader].package
    if "/" in package:
        return json.loads((INSTALLED / "npm" / package / "package.json").read_text())["version"]
    (folder,) = INSTALLED.glob(f"py/lib/*/site-packages/{package}-*.dist-info")
    return folder.stem.removeprefix(f"{package}-")


class Launch(NamedTuple):
    reader: str
    dialect: str
    url: str  # the server's root
    model: str
    stream: bool = True
    has_cure: bool = False  # with the setting that the client table names: no web search, or nothing stored


class Ending(NamedTuple):
    is_clean: bool  # it neither raised nor exited with an error
    output: str


class Launcher:
    """Runs sessions in a scratch folder. Each language has one worker, since imports cost more than sessions."""

    def __init__(self, scratch: Path) -> None:
        self.work, self._home = scratch / "work", scratch / "home"
        self.work.mkdir()
        (self._home / ".gemini").mkdir(parents=True)
        gemini = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
        }
        (self._home / ".gemini/settings.json").write_text(json.dumps(gemini))
        shutil.copy(HERE / "worker.mjs", scratch)
        (scratch / "node_modules").symlink_to(INSTALLED / "npm/vercel/node_modules")
        self._workers: dict[tuple[str, ...], subprocess.Popen[str]] = {}
        self._agent: subprocess.Popen[str] | None = None

    def reading(self, reader: str, file: str) -> tuple[str, dict[str, Any]]:
        """Return the name of the client's tool that reads a file, and the arguments for this one."""
        whole_path = str(self.work / file)
        return {
            "codex": ("exec_command", {"cmd": f"cat {file}", "login": False}),
            "claude-code": ("Read", {"file_path": whole_path}),
            "opencode": ("read", {"filePath": whole_path}),
            "qwen-code": ("read_file", {"file_path": whole_path}),
            "gemini-cli": ("read_file", {"file_path": file}),
        }.get(reader, ("read_file", {"path": file}))

    def run(self, launch: Launch) -> Ending:
        """Run one session to its end."""
        return self._run_agent(launch) if READERS[launch.reader].command else self._run_library(launch)

    def interrupt(self) -> None:
        """End the coding agent that is running, if any. Any thread may call this."""
        if self._agent:
            _kill(self._agent)

    def close(self) -> None:
        self.interrupt()
        for worker in self._workers.values():
            _kill(worker)
            worker.wait()

    def _start(self, command: list[str], settings: dict[str, str], **streams: Any) -> subprocess.Popen[str]:
        environment = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), _KEY)
        environment |= dict.fromkeys(("HOME", "TMPDIR", "NODE_COMPILE_CACHE"), str(self._home))
        environment |= {"PATH": f"{INSTALLED}/node/bin:{os.defpath}", **settings}
        options = {"cwd": self.work, "env": environment, "text": True, "start_new_session": True}
        return subprocess.Popen(command, stdout=subprocess.PIPE, **options, **streams)

    def _run_agent(self, launch: Launch) -> Ending:
        name = READERS[launch.reader].command
        arguments, settings = _agent_settings(launch)
        command = [f"{INSTALLED}/npm/{name}/node_modules/.bin/{name}", *arguments]
        agent = self._agent = self._start(command, settings, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)
        try:
            output = agent.communicate(timeout=_SECONDS)[0]
        finally:
            self.interrupt()
            self._agent = None
        return Ending(agent.returncode == 0, output)

    def _run_library(self, launch: Launch) -> Ending:
        program = (f"{INSTALLED}/py/bin/python", f"{HERE}/worker.py")
        if launch.reader == "vercel-ai":
            program = (f"{INSTALLED}/node/bin/node", "--no-warnings", str(self.work.parent / "worker.mjs"))
        if program not in self._workers:
            self._workers[program] = self._start(list(program), {}, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        worker = self._workers[program]
        print(json.dumps([*launch, TASK]), file=worker.stdin, flush=True)
        if select.select([worker.stdout], [], [], _SECONDS)[0] and (line := worker.stdout.readline()):
            return Ending(*json.loads(line))
        raise RuntimeError(f"The worker of {launch.reader} hung or died, which says nothing about the client.")


def _kill(process: subprocess.Popen[str]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def _agent_settings(launch: Launch) -> tuple[list[str], dict[str, str]]:
    """Return a coding agent's arguments and environment. Retries are capped where it has a setting for that."""
    url, model = launch.url, launch.model
    match launch.reader:
        case "codex":
            provider = f'name="lab",base_url="{url}/v1",env_key="OPENAI_API_KEY"'
            options = [
                "model_provider=lab",
                f"model_providers.lab={{{provider},request_max_retries=1,stream_max_retries=0}}",
            ]
            options += ["web_search=disabled"] if launch.has_cure else []
            flags = [word for option in options for word in ("-c", option)]
            return ["exec", "--skip-git-repo-check", "-s", "read-only", "-m", model, *flags, TASK], {}
        case "claude-code":
            settings = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "CLAUDE_CODE_MAX_RETRIES": "1"}
            return ["-p", TASK, "--model", model, "--allowedTools", "Read"], settings | {"ANTHROPIC_BASE_URL": url}
        case "opencode":
            address = {"baseURL": f"{url}/v1", "apiKey": _KEY}
            provider = {"npm": "@ai-sdk/openai-compatible", "options": address, "models": {model: {}}}
            offline = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
            settings = {f"OPENCODE_DISABLE_{what}": "1" for what in offline} | {"npm_config_offline": "true"}
            settings["OPENCODE_CONFIG_CONTENT"] = json.dumps({"provider": {"lab": provider}})
            return ["run", "--title", "t", "-m", f"lab/{model}", TASK], settings
        case "qwen-code":
            settings = {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_MODEL": model, "QWEN_CODE_NO_RELAUNCH": "true"}
            return ["--auth-type", "openai", "-m", model, "-p", TASK], settings
    return ["--skip-trust", "-m", model, "-p", TASK], {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_CLI_NO_RELAUNCH": "true"}
