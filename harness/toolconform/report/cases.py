"""What the page shows of a case beyond its stored result: expectations in words, marks, and how to repeat it."""

import re
import shlex

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.formats.jsonfile import encode
from toolconform.formats.jsontext import brief
from toolconform.report import words
from toolconform.results.model import CaseResult, TargetInfo, TurnResult
from toolconform.scenario.matchers import mismatches
from toolconform.scenario.pairing import pair
from toolconform.scenario.regexes import SearchUnfinished

_QUOTED_CHARACTERS = 100  # of a call's arguments; no finding's evidence cuts them shorter
_SERVE = {
    "ollama": "ollama create {0} -f {0}/Modelfile",
    "llamacpp": "llama-server -m {0}/model.gguf --jinja",
    "vllm": "vllm serve {0} --served-model-name {0} --enable-auto-tool-choice --tool-call-parser PARSER",
    "mlx": "mlx_lm.server --model {0}",
}


def for_page(case: CaseResult, described: dict[bytes, list[str]]) -> CaseResult:
    """Return the case with `lines` of words and `marks` for each expectation. `described` keeps those worded."""

    def worded(turn: TurnResult) -> TurnResult:
        shown: dict[str, object] = {}
        if turn.expected is not None:
            key = encode(turn.expected)
            if key not in described:
                described[key] = words.expected_lines(turn.expected)
            shown["lines"] = described[key]
        if turn.findings and turn.calls:
            shown["marks"] = _marks(turn)
        return replace(turn, expected=shown or None)

    return replace(case, attempts=[replace(one, turns=list(map(worded, one.turns))) for one in case.attempts])


def _marks(turn: TurnResult) -> list[list[str]]:
    """Return the paths to mark in each call. A path names only a tool, which several calls may share."""
    calls = dict(enumerate(turn.calls))
    right = _calls_as_expected(turn)
    marks: list[list[str]] = [[] for _ in calls]
    for found in turn.findings:
        if not found.path or found.code == Code.CALL_MISSING:
            continue
        if found.code in (Code.TOOL_WRONG, Code.TOOL_UNKNOWN):  # the path is of the tool that was not called
            suspects = {at: call.name for at, call in calls.items() if f" {call.name} " in found.message}
        else:
            suspects = {at: found.path for at, call in calls.items() if found.path.startswith(call.name)}
        quote = "".join(found.evidence[:1])
        quoted = [at for at in suspects if brief(calls[at].arguments)[:_QUOTED_CHARACTERS] in quote] or list(suspects)
        for at in [at for at in quoted if at not in right] or quoted:
            marks[at].append(suspects[at])
    return marks


def _calls_as_expected(turn: TurnResult) -> set[int]:
    wanted = (turn.expected or {}).get("calls")
    if len(turn.calls) == 1 or not isinstance(wanted, list):
        return set()

    def fits(left: int, right: int) -> bool:
        call = turn.calls[right]
        if call.name != wanted[left]["name"] or call.arguments is None:
            return False
        schema = next((tool.parameters for tool in turn.tools if tool.name == call.name), None)
        try:
            return not mismatches(wanted[left].get("args"), call.arguments, schema)
        except SearchUnfinished:
            return False

    return set(pair(len(wanted), len(turn.calls), fits).values())


def route_commands(target: TargetInfo) -> str:
    """Return the commands that test a gateway's route. A case's id completes the last."""
    test = shlex.join(["pytest", "--provider", target.provider, "--model", target.model, "--dialect", target.dialect])
    return f"toolconform upstream --port 9000 &\n{test} --base-url GATEWAY --upstream http://127.0.0.1:9000 -k "


def standin_commands(target: TargetInfo) -> str:
    """Return the commands that build, serve and test a target's stand-in. A case's id completes the last."""
    # A stand-in is served under the name of its folder, so this keeps the name in the recorded curl lines.
    folder = target.model if re.fullmatch(r"[a-z0-9][a-z0-9._-]*standin", target.model) else "standin"
    serve = _SERVE.get(target.provider, "# Serve it as the first command says.").format(folder)
    model = "default_model" if target.provider == "mlx" else folder
    test = ["pytest", "--provider", target.provider, "--model", model, "--dialect", target.dialect, "--standin", folder]
    return f"toolconform standin SOURCE --out {folder}\n{serve}\n{shlex.join(test)} -k "
