"""Converts an OpenAPI document's schemas into JSON Schema that stands alone."""

import re
from typing import Any
from urllib.parse import unquote

from toolconform.formats.jsonvalues import as_list, as_object
from toolconform.importers.names import unused_name
from toolconform.importers.source import Unusable
from toolconform.scenario.foreign_schemas import from_openapi_keywords
from toolconform.scenario.subschemas import Schema, resolve, rewritten

# Every reference is rewritten, so what named or held a target in the document has no use in a tool.
_DROPPED = frozenset({"$id", "$schema", "$anchor", "$defs", "definitions", "externalDocs", "xml"})
# These say how a value is put into a request, which JSON Schema cannot.
_DROPPED_WITH_NOTE = ("discriminator", "collectionFormat")


class Schemas:
    """Follows one document's references, and converts its schemas."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._document = document
        self.dropped: dict[str, None] = {}  # keywords that were left out, in the order in which they were met
        self.read_only: dict[str, None] = {}  # names of properties that were left out
        self._names: dict[str, str] = {}
        self._definitions: dict[str, tuple[Any, list[str]]] = {}

    def follow(self, node: Any) -> Any:
        """Return what a reference object points to, with the fields beside `$ref` laid over it."""
        seen = []
        while isinstance(node, dict) and "$ref" in node:
            reference = node["$ref"]
            if reference in seen:
                raise Unusable(f"the reference {reference} leads only to itself")
            seen.append(reference)
            target = self._target(reference)
            beside = {key: value for key, value in node.items() if key != "$ref"}
            node = target | beside if isinstance(target, dict) else target
        return node

    def standalone(self, schema: Schema) -> Schema:
        """Return the converted schema, with everything that it refers to under its own `$defs`."""
        converted, wanted = self._convert(schema)
        definitions = {}
        for reference in wanted:  # grows as it goes
            if reference not in self._definitions:
                self.follow({"$ref": reference})  # this refuses a circle
                self._definitions[reference] = self._convert(self._target(reference))
            if (name := self._names[reference]) not in definitions:
                definitions[name], further = self._definitions[reference]
                wanted += further
        return {**converted, "$defs": definitions} if definitions else dict(converted)

    def _convert(self, schema: Any) -> tuple[Any, list[str]]:
        """Return the converted schema, and the references that it makes."""
        wanted: list[str] = []
        if isinstance(schema, dict):
            schema = rewritten(schema, lambda level: self._convert_level(level, wanted))
        return schema, wanted

    def _convert_level(self, given: Schema, wanted: list[str]) -> Schema:
        schema = {key: value for key, value in given.items() if key not in _DROPPED and not key.startswith("x-")}
        for keyword in _DROPPED_WITH_NOTE:
            if schema.pop(keyword, None) is not None:
                self.dropped[f"`{keyword}`"] = None
        if given.get("x-nullable") is True:  # Swagger 2.0 has no `nullable`
            schema["nullable"] = True
        if schema.get("type") == "file":
            schema |= {"type": "string", "format": "binary"}
        schema = from_openapi_keywords(schema)
        if isinstance(schema.get("required"), bool):  # a habit from Swagger's parameters
            del schema["required"]
        if read_only := self._read_only(schema):
            self.read_only |= dict.fromkeys(read_only)
            schema = _without(read_only, schema)
        if "$ref" in schema:
            self._target(reference := schema["$ref"])
            wanted.append(reference)
            if reference not in self._names:
                last = re.sub(r"[^A-Za-z0-9_.-]+", "_", unquote(reference.rpartition("/")[2]))
                self._names[reference] = unused_name(last or "schema", set(self._names.values()))
            schema["$ref"] = f"#/$defs/{self._names[reference]}"
        return schema

    def _read_only(self, schema: Schema) -> list[str]:
        """Return the properties that only responses carry, in the schema or in those that it builds on."""
        names = []
        parts = [schema]
        for part in parts:  # grows as it goes
            for name, inner in as_object(part.get("properties")).items():
                if isinstance(inner := self.follow(inner), dict) and inner.get("readOnly") is True:
                    names.append(name)
            bases = [*as_list(part.get("allOf")), *([self._target(part["$ref"])] if "$ref" in part else [])]
            parts += [base for base in bases if isinstance(base, dict) and all(base is not seen for seen in parts)]
        return names

    def _target(self, reference: Any) -> Any:
        if not isinstance(reference, str) or not reference.startswith("#"):
            raise Unusable(f"it refers to {reference}, outside this file. Bundle the spec into one file")
        if (target := resolve(self._document, reference)) is None:
            raise Unusable(f"the reference {reference} points to nothing")
        return target


def _without(names: list[str], given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    remaining = {
        "properties": {key: inner for key, inner in as_object(given.get("properties")).items() if key not in names},
        "required": [name for name in as_list(given.get("required")) if name not in names],
        "allOf": [_without(names, part) for part in as_list(given.get("allOf"))],
    }
    return given | {key: value for key, value in remaining.items() if isinstance(given.get(key), type(value))}
