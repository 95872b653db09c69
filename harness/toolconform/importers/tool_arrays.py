"""Finds the tools in a JSON file: a `tools` array in any dialect, alone or inside a saved request."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from toolconform.core.errors import InputError
from toolconform.core.wording import some_of
from toolconform.formats.jsonvalues import as_objects
from toolconform.importers.conversations import scenario_fields, with_legal_tool_names
from toolconform.importers.names import unused_name
from toolconform.importers.private_values import new_redaction
from toolconform.importers.source import Found, Notes, read_data
from toolconform.scenario.inline import scenario_problem
from toolconform.wire.request_reading import dialect_of, read_request
from toolconform.wire.tool_declarations import UnreadableTool, read_tools


def find_tools(source: str, notes: Notes) -> list[Found]:
    """Return the tools in the file `source`."""
    path = Path(source)
    return tools_in(read_data(path), path, "$", notes)


def request_scenarios(sources: Sequence[str], prefix: str, notes: Notes) -> Iterator[dict[str, Any]]:
    """Yield, for each whole request in the files, a scenario that sends its system prompt and messages again."""
    ids: set[str] = set()
    for source in sources:
        data = read_data(Path(source))
        for body in as_objects(data if isinstance(data, list) else [data]):
            dialect = dialect_of(body)
            request = read_request(dialect, body) if dialect else None
            if request is None or not (request.conversation.messages or request.conversation.system):
                continue
            notes += request.notes
            conversation = with_legal_tool_names(request.conversation)
            fields = scenario_fields(new_redaction().scrub(replace(conversation, tools=())))
            if problem := scenario_problem(fields, conversation.tools):
                notes.append(f"Left out the messages in {source}: {problem}. `import logs` takes transcripts.")
                continue
            name = unused_name("request", ids)
            ids.add(name)
            notes.append(f"The messages in {source} are in {prefix}.{name}. Its model and sampling are left out.")
            yield {"id": f"{prefix}.{name}", "probe": "accepted", **fields}


def tools_in(data: Any, file: str | Path, place: str, notes: Notes) -> list[Found]:
    """Return the tools in `data`, which stands at the JSON path `place`, and note each field that is not taken."""
    try:
        declared = list(read_tools(data, place, notes))
    except UnreadableTool as error:
        raise InputError(file, None, str(error)) from None
    for key in dict.fromkeys(key for each in declared for key in each.unread_keys):
        names = [each.tool.name for each in declared if key in each.unread_keys]
        notes.append(f"Left out `{key}`, which a scenario's tool has no place for, from: {some_of(names, 5)}.")
    return [Found(each.tool, strict=bool(each.strict)) for each in declared]
