"""Asks a local engine, for free, which parts of an agent's request never reached the model."""

import re
import time
from contextlib import suppress
from functools import partial
from typing import Any

from toolconform.audit.exchanges import Audited
from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.judge.prompt.delivery import cut_finding
from toolconform.judge.prompt.engines import ENGINES, Asking, Engine, Lookup, identify
from toolconform.judge.prompt.reading import what_never_arrived
from toolconform.judge.requests import drive
from toolconform.serving.copies import ExchangeCopy
from toolconform.targets.secrecy import is_secret_header
from toolconform.traffic import http
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Inexpressible, Settings
from toolconform.wire.request_reading import read_request

_LIMITS = http.TimeLimits(10.0, 10.0)
_ENDPOINT = re.compile(r"(/api/chat|(/v1)?/(chat/completions|responses|messages))/?$")
_MOST_MODELS = 64
_PAUSE_SECONDS = 60
# The same conversation in another dialect differs by a few tokens, so near the context's size one may fit and not both.
_SURELY_BELOW_CONTEXT = 0.97


class PromptChecks:
    """Looks at prompts on the server that the agent's request went to, with that request's key."""

    def __init__(self) -> None:
        self._engines: dict[tuple[str, str], Engine | None] = {}
        self._paused_until = 0.0

    @property
    def engine_name(self) -> str:
        """The name of the engine that has been recognised, which is also that of its preset."""
        return next((name for name, engine in ENGINES.items() if engine in self._engines.values()), "")

    def check(self, copy: ExchangeCopy, audited: Audited) -> list[Finding] | None:
        """Return what the prompt lacks, or None if it cannot be seen."""
        root, is_local_api = _ENDPOINT.subn("", copy.url.partition("?")[0])
        if not is_local_api or audited.reply.failure or time.monotonic() < self._paused_until:
            return None
        headers = {name.lower(): value for name, value in copy.headers if is_secret_header(name, value)}
        run = partial(drive, answer=partial(_look_up, root, headers))
        key = root, audited.model
        try:
            if key not in self._engines and len(self._engines) < _MOST_MODELS:
                self._engines[key] = run(identify(audited.model))
            engine = self._engines.get(key)
            return run(_findings(engine, audited)) if engine else None
        except TimeoutError:  # each would hold up the lines of later turns
            self._paused_until = time.monotonic() + _PAUSE_SECONDS
            return None
        except ConnectionError:
            return None


def _findings(engine: Engine, audited: Audited) -> Asking[list[Finding] | None]:
    body, count = audited.request or {}, audited.reply.usage.prompt
    context = yield from engine.context(audited.model)
    if not context:  # the model has been unloaded, and rendering would load it again
        return None
    request = read_request(DIALECTS[audited.dialect], body, audited.path)
    prompt = yield from engine.render(audited.dialect, body)
    if prompt is None:
        if not engine.cuts_to_fit:
            return None
        if count == context:
            return [cut_finding(f"the server cut the prompt to its context of {context:,} tokens")]
        # An agent that gives up on a slow server gets no count.
        if not count or count < context * _SURELY_BELOW_CONTEXT:
            return (yield from _cut_seen_in_chat(engine, request.conversation, audited.model))
        return None
    own_count = yield from engine.count(audited.dialect, body)
    if own_count and count and own_count != count:  # something between us and the engine changes the request
        return None
    overflows = yield from engine.overflows(audited.dialect, body)
    return what_never_arrived(request.conversation, prompt, overflows=overflows)


def _cut_seen_in_chat(engine: Engine, conversation: Conversation, model: str) -> Asking[list[Finding] | None]:
    """Return the cut that the same conversation gets in Chat, where the prompt can be seen, or else None."""
    chat = DIALECTS["openai-chat"]
    with suppress(Inexpressible):
        body = chat.build(conversation, Settings(model), stream=False).body
        if (yield from engine.overflows(chat.name, body)) and (prompt := (yield from engine.render(chat.name, body))):
            findings = what_never_arrived(conversation, prompt, overflows=True)
            return [found for found in findings if found.code == Code.CONTEXT_TRUNCATED]
    return None


def _look_up(root: str, headers: dict[str, str], lookup: Lookup) -> Any:
    """Return the server's answer to a look-up. Raises if the server is silent or gone."""
    http.close_clients()  # the server may be closing the last connection
    response = http.send(root + lookup.path, headers, jsontext.encode(lookup.body) if lookup.body else b"", _LIMITS)
    if response.trouble:
        raise TimeoutError if response.trouble == "timeout" else ConnectionError
    return lookup.reduce(response.json()) if lookup.reduce else response.json()
