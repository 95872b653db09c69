"""`toolconform upstream`: serves a scripted provider for a gateway to forward to."""

from argparse import ArgumentParser, Namespace

from toolconform.serving.listening import LOOPBACK, serve
from toolconform.serving.upstream import Upstream


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=9000, help="the port to listen on; 0 takes any (default: 9000)")
    parser.add_argument(
        "--host", default=LOOPBACK, help=f"the address to listen on; a container needs 0.0.0.0 (default: {LOOPBACK})"
    )


def main(arguments: Namespace) -> int:
    serve(Upstream().handle, arguments.host, arguments.port, _print_instructions)
    return 0


def _print_instructions(url: str) -> None:
    print(
        f"The scripted upstream is listening on {url}\n"
        "Point the gateway's providers at it, with any key and any model:\n"
        f"  OpenAI Chat and Responses      {url}/v1\n"
        f"  Gemini                         {url}/v1beta\n"
        f"  Anthropic, Bedrock and Ollama  {url}\n"
        f"Then run pytest against the gateway with --upstream {url}. Ctrl-C stops the upstream.",
        flush=True,
    )
