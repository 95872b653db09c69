"""`toolconform watch`: stands between an agent and its server, and checks each turn as it passes."""

import argparse
import sys
from pathlib import Path

from toolconform.core.errors import ToolconformError
from toolconform.core.wording import count
from toolconform.serving.listening import LOOPBACK, serve
from toolconform.serving.proxy import SERVER_OPTIONS, Proxy
from toolconform.targets.address import canonical_url, checked_url
from toolconform.watch.feed import CheckerFeed
from toolconform.watch.intake import Intake
from toolconform.watch.recording import create_cassette


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("url", metavar="URL", help="the server's address, such as http://127.0.0.1:11434")
    add("--port", metavar="N", type=int, default=9000, help="the port to listen on, or 0 for any (default: 9000)")
    add("--host", metavar="ADDRESS", default=LOOPBACK, help="the address to listen on (default: loopback)")
    add("--out", metavar="FILE", type=Path, help="record the session as a new cassette, for audit and explain")
    parser.epilog = (
        "Ctrl-C ends it with a diagnosis. Exit status: 1 if the server made an error; "
        "or else 2 if no turn was checked, or the checks or the recording missed some; or else 0."
    )


def main(arguments: argparse.Namespace) -> int:
    url = checked_url(arguments.url, "The server's address", "Give them to the agent, and watch passes them on.")
    if canonical_url(f"{url}/").startswith(f"http://{LOOPBACK}:{arguments.port}/"):
        raise ToolconformError(f"{url} is where watch itself would listen. Choose another --port.")
    feed = CheckerFeed()
    intake = Intake(url, arguments.out, feed.add)
    proxy = Proxy(url, intake.take)

    def start_checks(own_url: str) -> None:
        if arguments.out:
            create_cassette(arguments.out)
        feed.start(url, own_url)

    def tell_of_refusal(reason: str) -> None:
        feed.add(f"A request was not passed on: {reason}")

    serve(
        proxy.handle,
        arguments.host,
        arguments.port,
        start_checks,
        proxy.close,
        on_refusal=tell_of_refusal,
        **SERVER_OPTIONS,
    )
    status = feed.finish()
    if intake.cassette:
        intake.cassette.remove_if_empty()
    has_unchecked = feed.missed or status < 0
    if has_unchecked:
        missed = f"at least {count(feed.missed, 'turn')} passed unchecked"
        advice = " `toolconform audit` checks them in the recording." if arguments.out else ""
        print(f"The checks fell behind or stopped: {missed}.{advice}", file=sys.stderr)
    if status != 1 and (has_unchecked or intake.has_gap):
        return 2
    return status
