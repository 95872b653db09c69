"""A target as the user described it, before any preset or variable is applied."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.errors import ToolconformError


class PinnedDefaults(Struct, frozen=True):
    """The preset's settings at the time of a recording. Replay uses them in place of today's."""

    max_tokens_field: str
    stream_usage: bool
    min_max_tokens: int


class Prices(Struct, frozen=True):
    """What a million tokens cost, in any currency."""

    input: float
    output: float


class TargetSpec(Struct, frozen=True, omit_defaults=True):
    provider: str
    model: str
    dialect: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    label: str | None = None
    params: dict[str, Any] = {}
    body: dict[str, Any] = {}
    headers: dict[str, str] = {}
    tags: tuple[str, ...] = ()
    concurrency: int | None = None
    requests_per_minute: float | None = None
    timeout: float | None = None  # seconds of silence allowed
    standin: str | None = None  # the folder of the stand-in that plays the model
    upstream: str | None = None  # the address of the scripted upstream to which the gateway's route leads
    server: str | None = None  # its software and version, for a server that does not tell them
    prices: Prices | None = None
    pinned: PinnedDefaults | None = None  # only in a cassette folder's copy


def in_dialect(spec: TargetSpec, dialect: str) -> TargetSpec:
    """Return one of the targets that a spec stands for in several dialects. A label gains `@dialect`."""
    return replace(spec, dialect=dialect, label=spec.label and f"{spec.label}@{dialect}")


class SpecError(ToolconformError):
    """A fault in a target. `keys` lead to the field at fault, so that a targets file can show its line."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys
