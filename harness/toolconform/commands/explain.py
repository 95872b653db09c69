"""`toolconform explain`: shrinks a failing request to its cause, looks for a cure, and writes a bug report."""

import argparse
import os
import sys
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.errors import ToolconformError
from toolconform.core.escaping import one_line
from toolconform.core.wording import count, some_of
from toolconform.explain.bug_report import FOUND_BY, BugReport
from toolconform.explain.explanation import Explanation
from toolconform.explain.sending import MAX_REQUESTS, Sender
from toolconform.explain.sources import CaseId, find_scenario, read_saved_request
from toolconform.explain.start import NoFailure, explain_case, explain_request
from toolconform.formats.files import check_replaceable, write_atomically
from toolconform.importers.output import check_destination
from toolconform.importers.private_values import new_redaction
from toolconform.judge.requests import NoAnswer
from toolconform.targets.file import load_targets
from toolconform.targets.picking import picked_targets
from toolconform.targets.redaction import Redaction
from toolconform.targets.target import Target, TargetSpec, parse_param, resolve
from toolconform.traffic.folders import recorded_targets
from toolconform.traffic.runner import STREAM_CHOICES
from toolconform.wire.request import Inexpressible

_MOST_UNTESTED_SHOWN = 8


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a failing case's id, or a file: a JSON request body, a recording or a log")
    add("--provider", metavar="NAME", help="a preset such as ollama, or openai-compatible")
    add("--model", metavar="NAME", help="the model (default: the one that the request names)")
    add("--targets", metavar="FILE", type=Path, help="a targets file; --provider, --model or the case's id picks one")
    add("--base-url", metavar="URL", help="the server's address, in place of the preset's")
    add("--dialect", metavar="NAME", help="the wire format (default: that of the request)")
    add("--api-key-env", metavar="NAME", help="the environment variable that holds the key")
    add("--param", metavar="KEY=VALUE", action="append", default=[], help="a request parameter")
    add(
        "--stream",
        choices=STREAM_CHOICES,
        default="both",
        help="the modes to try (default: both for a case, and a request's own)",
    )
    add("--timeout", metavar="SECONDS", type=float, help="how long the server may be silent")
    add("--cassettes", metavar="DIR", type=Path, default=Path("cassettes"), help="where to find a case's target")
    add("--exchange", metavar="N", type=int, help="which exchange of a recording, numbered as `audit` numbers them")
    add("--out", metavar="FILE", type=Path, help="also write the bug report here")
    add("--save", metavar="FILE", type=Path, help="save the smallest case as a scenario file")
    add("--force", action="store_true", help="replace the file of --out or --save, unless it is an input")
    parser.epilog = (
        f"It sends at most {MAX_REQUESTS} requests. "
        "Exit status: 1 if it found a failure, 0 if it found none, and 2 if it could not look."
    )


def main(arguments: argparse.Namespace) -> int:
    redaction = new_redaction()
    try:
        if os.path.isfile(arguments.source):
            sender, explanation = _explain_file(arguments, redaction)
        else:
            sender, explanation = _explain_case(arguments, redaction)
    except (NoAnswer, Inexpressible) as error:
        raise ToolconformError(str(error)) from None
    if isinstance(explanation, NoFailure):
        print(one_line(f"{sender.target.name} shows no failure here, after {count(sender.sent, 'request')}."))
        if explanation.untested:
            names = some_of(explanation.untested, _MOST_UNTESTED_SHOWN)
            print(one_line(f"It was not shown whether these reach the model: {names}."))
        return 0
    report = BugReport(sender, explanation, redaction).text()
    print(report, end="")
    if arguments.out:
        write_atomically(arguments.out, report.encode())
    if arguments.save:
        from toolconform.explain.saving import save_scenario, saved_scenario_fails

        save_scenario(sender, explanation, redaction, arguments.save, force=arguments.force)
        if not saved_scenario_fails(sender, explanation, arguments.save):
            print(
                one_line(f"{arguments.save} was not seen to fail in the same way. Use the curl line."), file=sys.stderr
            )
    return 1


def _check_outputs(arguments: argparse.Namespace, source: Path) -> None:
    """Refuse, before anything is sent, to write over an input or over a file that is not an earlier report."""
    inputs = list(filter(None, (source, arguments.targets, arguments.cassettes, ".env")))
    if arguments.out and arguments.save and arguments.out.resolve() == arguments.save.resolve():
        raise ToolconformError("--out and --save name the same file.")
    if arguments.out:
        check_replaceable(arguments.out, inputs, force=arguments.force, own_mark=FOUND_BY.encode())
    if arguments.save:
        check_destination(arguments.save, inputs, force=arguments.force)


def _explain_file(arguments: argparse.Namespace, redaction: Redaction) -> tuple[Sender, Explanation | NoFailure]:
    _check_outputs(arguments, Path(arguments.source))
    saved = read_saved_request(Path(arguments.source), arguments.exchange, arguments.dialect)
    redaction.secrets.update(saved.secrets)
    spec = _chosen_spec(arguments, model=saved.summary.model)
    target = _resolved(replace(spec, dialect=arguments.dialect or saved.dialect.name), arguments)
    sender = Sender(target, saved.headers)
    stream = saved.summary.stream if arguments.stream == "both" else arguments.stream == "on"
    with sender.reserve(1 if arguments.save else 0):  # to check the saved scenario
        return sender, explain_request(sender, saved, stream)


def _explain_case(arguments: argparse.Namespace, redaction: Redaction) -> tuple[Sender, Explanation | NoFailure]:
    case = CaseId.parse(arguments.source)
    scenario = find_scenario(case)
    _check_outputs(arguments, scenario.file)
    redaction.learn([scenario.opening, scenario.turns])
    sender = Sender(_resolved(_chosen_spec(arguments, name=case.target), arguments))
    with sender.reserve(1 if arguments.save else 0):
        return sender, explain_case(sender, scenario, STREAM_CHOICES[arguments.stream])


def _chosen_spec(arguments: argparse.Namespace, *, model: str = "", name: str = "") -> TargetSpec:
    """Return the one target that the options name. `model` and `name` are what the source says of it.

    An address in a recording is never used, so that a file cannot choose where a key is sent.
    """
    model = arguments.model or model
    if arguments.provider and not arguments.targets and model:
        return TargetSpec(arguments.provider, model)
    if not (arguments.targets or name):
        lacking = "--provider" if model else "--provider and --model"
        raise ToolconformError(f"Name the server with {lacking}, or with --targets.")
    listed = load_targets(arguments.targets) if arguments.targets else recorded_targets(arguments.cassettes)
    where, models = arguments.targets or arguments.cassettes, [arguments.model] if arguments.model else []
    named = [spec for spec in listed if name in ("", resolve(spec, offline=True).name)]
    # With one target, `--dialect` replaces its own.
    fitting = picked_targets(named, where, arguments.provider, models, ())
    if len(fitting) > 1 and arguments.dialect:
        fitting = picked_targets(fitting, where, None, (), [arguments.dialect])
    if len(fitting) > 1:
        raise ToolconformError(f"{count(len(fitting), 'target')} in {where} fit. Name one with --provider and --model.")
    return fitting[0]


def _resolved(spec: TargetSpec, arguments: argparse.Namespace) -> Target:
    if spec.standin:
        raise ToolconformError("explain asks real models. A stand-in's failures are shrunk by --generate.")
    given = {name: getattr(arguments, name) for name in ("dialect", "base_url", "api_key_env", "timeout")}
    spec = replace(spec, **{name: value for name, value in given.items() if value is not None})
    return resolve(replace(spec, params={**spec.params, **dict(map(parse_param, arguments.param))}))
