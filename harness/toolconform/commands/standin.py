"""`toolconform standin`: builds a stand-in for a model family, and prints how to serve it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.core.escaping import one_line, printable
from toolconform.standin.family import needing_extra


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="SOURCE", help="a Hugging Face id, a model's folder, a GGUF file or a chat template"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    parser.add_argument(
        "--eos", action="append", default=[], metavar="TOKEN", help="a token that ends a reply; a template needs one"
    )
    parser.add_argument(
        "--marker", action="append", default=[], metavar="TOKEN", help="a text that is one token, such as <tool_call>"
    )
    parser.add_argument("--name", help="the family's name in reports (default: the source's name)")


def main(arguments: Namespace) -> int:
    with needing_extra():
        from toolconform.standin.building import build_standin
        from toolconform.standin.serving import instructions
        from toolconform.standin.sources import read_family
        from toolconform.standin.turns import TurnWriter, Unwritable

    family = read_family(arguments.source, arguments.eos, arguments.marker)
    family = replace(family, name=one_line(arguments.name or family.name))
    folder = arguments.out.expanduser()
    try:
        turns = TurnWriter(family)
        build_standin(turns, folder)
    except Unwritable as error:
        raise InputError(arguments.source, None, str(error)) from None
    print(printable(f"Wrote a stand-in for {family.name} to {folder}. Serve and test it with one of these.\n"))
    print(printable(instructions(turns, folder)))
    if family.origin == "template" and not arguments.marker:
        print("\nNo --marker was given, so tags are written in pieces. Name each that is one token in the real model.")
    return 0
