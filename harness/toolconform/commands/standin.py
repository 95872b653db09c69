"""`toolconform standin`: builds a stand-in for a model family, and prints how to serve it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.core.escaping import one_line, printable
from toolconform.standin.family import needing_extra


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        help="a model that your Ollama has, a Hugging Face id, a model's folder, a GGUF file or a chat template",
    )
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    parser.add_argument("--install", action="store_true", help="also put the stand-in on your Ollama")
    parser.add_argument("--eos", action="append", default=[], metavar="TOKEN", help="a token that ends a reply")
    parser.add_argument(
        "--marker", action="append", default=[], metavar="TOKEN", help="a text that is one token, such as <tool_call>"
    )
    parser.add_argument("--name", help="the family's name in reports (default: the source's name)")


def main(arguments: Namespace) -> int:
    with needing_extra():
        from toolconform.standin import serving
        from toolconform.standin.assumptions import completed
        from toolconform.standin.building import build_standin
        from toolconform.standin.ollama import Ollama
        from toolconform.standin.sources import read_family
        from toolconform.standin.template import Unwritable
        from toolconform.standin.turns import TurnWriter

    folder = arguments.out.expanduser()
    try:
        family, assumed = completed(read_family(arguments.source), arguments.eos, arguments.marker)
        family = replace(family, name=one_line(arguments.name or family.name))
        turns = TurnWriter(family)
        build_standin(turns, folder)
    except Unwritable as error:
        raise InputError(arguments.source, None, str(error)) from None
    print(printable(f"Wrote a stand-in for {family.name} to {folder}.\n"))
    if assumed:
        print(printable("\n  ".join(("Assumed, since the source does not say:", *assumed))), end="\n\n")
    if not arguments.install:
        print(printable(serving.instructions(turns, folder)))
        return 0
    settings, name = serving.ollama_settings(turns), serving.model_name(folder)
    if settings is None:
        problem = "Ollama's parser for this family is not known. Give the name of its model on Ollama as SOURCE."
        raise InputError(arguments.source, None, problem)
    Ollama().install(name, folder, settings)
    print(printable(f"Ollama now has it as {name}. To test it:\n  {serving.pytest_command('ollama', name, folder)}"))
    print(f"To remove it:\n  ollama rm {name}")
    return 0
