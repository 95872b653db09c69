"""Finds the HTTP exchanges in a cassette or a HAR file, whichever tool recorded it."""

import re
from typing import Any, NamedTuple

from toolconform.formats.jsonvalues import as_object, as_objects, as_text


class ForeignExchange(NamedTuple):
    """A request and its response, each still as the recorder stored it."""

    request: dict[str, Any]
    response: dict[str, Any]

    @property
    def method(self) -> str:
        return as_text(self.request.get("method")).upper()

    @property
    def url(self) -> str:
        return as_text(self.request.get("uri") or self.request.get("url"))

    @property
    def status(self) -> int:
        """Return the HTTP status, or 0 if no reply came."""
        nested = as_object(self.response.get("status"))
        for code in (side.get(key) for side in (nested, self.response) for key in ("code", "status_code", "status")):
            if isinstance(code, int | str) and re.fullmatch("[2-5][0-9][0-9]", str(code)):
                return int(code)
        return 0


def headers(side: dict[str, Any]) -> dict[str, str]:
    """Return the first value of each header of a request or response, by its name in lower case."""
    stored = side.get("headers")
    pairs = [*as_object(stored).items(), *((pair.get("name"), pair.get("value")) for pair in as_objects(stored))]
    firsts = ((name, value[0] if isinstance(value, list) and value else value) for name, value in pairs)
    return {
        as_text(name).lower(): value.decode("latin-1") if isinstance(value, bytes) else as_text(value)
        for name, value in firsts
    }


def exchanges_in(parsed: Any) -> list[ForeignExchange] | None:
    """Return the exchanges of a parsed recording, or None for any other data."""
    data = as_object(parsed)
    entries = data.get("interactions", data.get("http_interactions", as_object(data.get("log")).get("entries")))
    if not isinstance(entries, list):
        return None
    exchanges = [
        ForeignExchange(as_object(entry.get("request")), as_object(entry.get("response")))
        for entry in map(as_object, entries)
    ]
    return exchanges if not exchanges or any(exchange.url for exchange in exchanges) else None
