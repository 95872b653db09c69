"""Renders a chat template, which is someone else's code, in Jinja's sandbox and in a process that has limits."""

import atexit
import faulthandler
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache
from typing import Any, NoReturn

SECONDS = 10
MEMORY_BYTES = 2**30
LONGEST_OUTPUT = 2**22

_lock = threading.Lock()


class RenderError(Exception):
    """The template raised an error for this conversation."""


class LimitExceeded(RenderError):
    """The template took too much time or memory."""


def render(template: str, variables: dict[str, Any], *, json_literals: bool = False) -> str:
    """Return the rendered text. With `json_literals`, Python's None, True and False are printed as JSON's."""
    with _lock:
        process, line = _process(), ""
        assert process.stdin and process.stdout
        try:
            print(json.dumps([template, variables, json_literals, SECONDS]), file=process.stdin, flush=True)
            line = process.stdout.readline()
        finally:
            if not line:  # it has ended, or would give this answer to the next request
                process.kill()
                _process.cache_clear()
    if not line:
        raise LimitExceeded(f"it takes more than {SECONDS} seconds or {MEMORY_BYTES // 2**20} MiB to render")
    text, problem = json.loads(line)
    if problem:
        raise RenderError(problem)
    return str(text)


@cache
def _process() -> subprocess.Popen[str]:
    """Return the one process that renders every template."""
    command = [sys.executable, "-P", __file__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(process.communicate)
    return process


@lru_cache
def _compile(template: str, json_literals: bool) -> Callable[[dict[str, Any]], str]:
    """Return a render function with the settings, filters and functions that `transformers` gives chat templates."""
    import re

    from jinja2.sandbox import SandboxedEnvironment

    def spelt(value: object) -> object:
        return json.dumps(value) if json_literals and (value is None or isinstance(value, bool)) else value

    def tojson(value: object, ensure_ascii: bool = False, **options: Any) -> str:
        return json.dumps(value, ensure_ascii=ensure_ascii, default=list, **options)  # `map` gives a generator

    def raise_exception(message: str) -> NoReturn:
        raise ValueError(message)

    environment = SandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"], finalize=spelt
    )
    environment.filters |= {"tojson": tojson, "from_json": json.loads, "string": lambda value: str(spelt(value))}
    environment.globals |= {"raise_exception": raise_exception, "strftime_now": date(2026, 1, 1).strftime}
    # The `generation` block marks text for training, and changes nothing in it.
    plain = re.sub(r"(\{%[-+]?\s*)(end)?generation(?=\s*[-+]?%\})", r"\1\2with", template)
    return environment.from_string(plain).render


def _serve() -> None:
    """Answer each line, which holds a template and its variables, with one that holds the text or the problem."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    with open(os.devnull, "w") as nowhere:
        for line in sys.stdin:
            template, variables, json_literals, seconds = json.loads(line)
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)  # ends even a loop inside C
            try:
                text, problem = _compile(template, json_literals)(variables), ""
            except MemoryError:
                return
            except Exception as error:
                where = f"line {error.lineno}: " if hasattr(error, "lineno") else ""
                text, problem = "", f"{where}{error or type(error).__name__}"[:300]
            faulthandler.cancel_dump_traceback_later()
            if len(text) > LONGEST_OUTPUT:
                text, problem = "", f"it writes more than {LONGEST_OUTPUT} characters"
            print(json.dumps([text, problem]), flush=True)


if __name__ == "__main__":
    _serve()
