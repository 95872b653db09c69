"""A target with everything decided: where requests go, what they carry and which key goes with them."""

import math
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct, structs

from toolconform.core.conversation import Conversation
from toolconform.core.errors import did_you_mean
from toolconform.core.escaping import one_line
from toolconform.formats.jsontext import brief
from toolconform.targets import address
from toolconform.targets.environment import variables
from toolconform.targets.params import parse_param, settings_for, thinking_budget
from toolconform.targets.providers import ANTHROPIC, PROVIDERS, Provider
from toolconform.targets.secrecy import REFERENCE, header_without_value, looks_like_key
from toolconform.targets.spec import PinnedDefaults, SpecError, TargetSpec
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.request import Request, Settings

__all__ = ["Target", "TargetSpec", "optional_fields", "parse_param", "public_params", "resolve", "stored_spec"]

HOSTED_MIN_MAX_TOKENS = 16
STANDIN_SILENCE_SECONDS = 60.0  # a stand-in answers at once, and some of its replies hang a server
STORED_UPSTREAM = "scripted"  # what recordings keep in place of the address, which replay does not need
AWS_CREDENTIALS = "AWS_ACCESS_KEY_ID"  # as `api_key_env`, it names the whole credential chain
_AWS_NAMES = (AWS_CREDENTIALS, "AWS_SECRET_ACCESS_KEY")


class TemplateGaps(Struct, frozen=True, omit_defaults=True):
    """What a family's own chat template does to one request, and so is no fault of an engine that does the same."""

    damage: dict[str, str] = {}  # `lost` or `altered`, by the address of each part that does not arrive whole
    refusals: tuple[str, ...] = ()  # the template's errors, if it takes the request in no form


class Target(Struct, frozen=True, eq=False):
    spec: TargetSpec
    name: str
    provider: Provider
    model: str
    dialect: Dialect
    base_url: str  # a request's path follows it directly
    public_base_url: str  # `$BASE_URL` where the host is private
    settings: Settings
    key_env: str | None  # the variable whose value is sent
    key_headers: dict[str, str]  # each header that carries the key, with what precedes the key in it
    signed: bool  # with AWS credentials, in place of a key
    tags: tuple[str, ...]
    concurrency: int
    timeout: float | None
    min_max_tokens: int  # the lowest output limit that the server accepts
    template_gaps: Callable[[Conversation], TemplateGaps] | None = None  # known only of a stand-in

    @property
    def root(self) -> str:
        """The server's address, without the dialect's own path."""
        return self.base_url.removesuffix(self.provider.paths[self.dialect.name])

    def url_of(self, request: Request) -> str:
        return (self.root if request.is_lookup else self.base_url) + request.path

    @property
    def replaces_key(self) -> bool:
        """Whether one of the target's own headers takes the key's usual place."""
        return next(iter(self.key_headers)) in map(str.lower, self.spec.headers)


def resolve(spec: TargetSpec, *, offline: bool = False) -> Target:
    """Check a spec and apply its preset. Offline, which is for replay, no variable or base URL is needed."""
    if spec.provider not in PROVIDERS:
        hint = did_you_mean(spec.provider.lower(), PROVIDERS) or f" The providers are {', '.join(PROVIDERS)}."
        raise SpecError(f"There is no provider {brief(spec.provider, 60)}.{hint}", "provider")
    provider = PROVIDERS[spec.provider]
    dialect = _dialect(provider, spec)
    _check_fields(spec)
    base_url = address.base_url(provider, dialect.name, spec.base_url, offline=offline)
    key_env = _key_env(spec, provider, base_url, offline=offline)
    signed = (provider.aws or dialect.name == "bedrock") and key_env in _AWS_NAMES
    settings = settings_for(spec, provider, dialect.name)
    accepted_by_server = 1 if provider.local or spec.standin else HOSTED_MIN_MAX_TOKENS
    lowest = max(dialect.min_max_tokens, accepted_by_server, thinking_budget(spec) + 1)
    suffix = "" if dialect.name == provider.first_dialect else f"@{dialect.name}"
    if spec.upstream is not None:
        # The same route may also be run with its real model, whose recordings and results must stay apart.
        suffix += "+upstream"
        spec = structs.replace(spec, upstream=_upstream_url(spec, offline=offline))
    return Target(
        spec=spec,
        name=one_line(spec.label) if spec.label else f"{provider.name}/{spec.model}{suffix}",
        provider=provider,
        model=spec.model,
        dialect=dialect,
        base_url=base_url,
        public_base_url=address.public_url(provider, base_url),
        settings=settings,
        key_env=None if signed else key_env,
        key_headers=_key_headers(provider, dialect),
        signed=signed,
        tags=tuple(spec.tags),
        concurrency=spec.concurrency or provider.concurrency,
        timeout=spec.timeout or (STANDIN_SILENCE_SECONDS if spec.standin or spec.upstream else None),
        min_max_tokens=spec.pinned.min_max_tokens if spec.pinned else lowest,
    )


def stored_spec(target: Target) -> TargetSpec:
    """Return the spec that a cassette folder keeps. It gives the same requests whatever the presets say later."""
    settings = target.settings
    return structs.replace(
        target.spec,
        label=target.name,
        dialect=target.dialect.name,
        base_url=address.as_typed(target.provider, target.dialect.name, target.base_url),
        api_key_env=AWS_CREDENTIALS if target.signed else target.key_env,
        params=dict(settings.params),
        headers={name: header_without_value(name, value) for name, value in target.spec.headers.items()},
        concurrency=None,
        requests_per_minute=None,
        timeout=None,
        upstream=target.spec.upstream and STORED_UPSTREAM,
        server=None,
        prices=None,
        pinned=PinnedDefaults(settings.max_tokens_field, settings.stream_usage, target.min_max_tokens),
    )


def optional_fields(target: Target) -> dict[str, Any]:
    """Return the body fields to send unless the server refuses them. The user's own setting of one wins."""
    fields = target.provider.optional_fields.get(target.dialect.name, {})
    own = {*target.settings.params, *target.settings.body}
    return {name: value for name, value in fields.items() if name not in own}


def public_params(target: Target) -> dict[str, Any]:
    """Return the parameters, with any extra body fields under `body`."""
    body = target.settings.body
    return {**target.settings.params, **({"body": dict(body)} if body else {})}


def _upstream_url(spec: TargetSpec, *, offline: bool) -> str:
    if spec.standin:
        raise SpecError("A stand-in and a scripted upstream both write the replies, so give only one.", "upstream")
    if offline and spec.upstream == STORED_UPSTREAM:
        return STORED_UPSTREAM
    url = address.checked_url(spec.upstream or "", "The upstream's address", field="upstream")
    return url.removesuffix(urlsplit(url).path)


def _key_headers(provider: Provider, dialect: Dialect) -> dict[str, str]:
    name, prefix = provider.key_headers.get(dialect.name, dialect.key_header)
    # Of the servers that speak Anthropic's dialect, some read only the bearer token and some only `x-api-key`.
    return {name: prefix, "x-api-key": ""} if dialect.name == ANTHROPIC else {name: prefix}


def _dialect(provider: Provider, spec: TargetSpec) -> Dialect:
    is_first_meant = address.names_endpoint(spec.base_url or "", provider.first_dialect)
    name = spec.dialect or (provider.first_dialect if is_first_meant else provider.dialect)
    if name in provider.paths:
        return DIALECTS[name]
    offered = f"The provider {provider.name} speaks {', '.join(provider.paths)}."
    if name in list(DIALECTS):
        raise SpecError(f"{offered} For {name}, use the provider openai-compatible with --base-url.", "dialect")
    close = did_you_mean(name.lower(), provider.paths) or did_you_mean(f"openai-{name.lower()}", provider.paths)
    raise SpecError(f"There is no dialect {brief(name, 60)}.{close} {offered}", "dialect")


def _check_fields(spec: TargetSpec) -> None:
    if not (spec.model.strip() and spec.model.isprintable()):
        raise SpecError("The model is empty, or holds a line break or another invisible character.", "model")
    if spec.label is not None and not (spec.label.strip() and one_line(spec.label).split() == spec.label.split()):
        raise SpecError("The label is empty, or holds a control character.", "label")
    for field in ("concurrency", "requests_per_minute", "timeout"):
        number = getattr(spec, field)
        if number is not None and not 0 < number < math.inf:
            raise SpecError(f"`{field}` must be a number above 0.", field)
    for name, value in spec.headers.items():
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", name):
            raise SpecError("A header's name takes only letters, digits and hyphens, and then ': '.", "headers", name)
        if name.lower() in ("host", "content-length", "transfer-encoding"):
            raise SpecError(f"The header {name} follows from the request, and cannot be set.", "headers", name)
        if not (value.isascii() and value.strip().isprintable()):
            raise SpecError(f"The header {name} must be one line of ASCII text.", "headers", name)
        if re.search(r"\$[{A-Z_]", REFERENCE.sub("", value)):
            raise SpecError(f"In the header {name}, write a variable as ${{NAME}}.", "headers", name)


def _key_env(spec: TargetSpec, provider: Provider, base_url: str, *, offline: bool) -> str | None:
    """Return the variable whose value is sent as the key. A preset's own goes only to the preset's own host."""
    if (name := spec.api_key_env) is not None:
        # It is surely a variable's name, and not the key itself, if it is in capitals or it is set.
        is_name = REFERENCE.fullmatch(f"${{{name}}}") and not looks_like_key(name)
        if is_name and (name.isupper() or offline or variables(name)):
            return name
        raise SpecError(
            "--api-key-env (`api_key_env`) takes the name of a variable that is set, such as MY_KEY, with no $. "
            "It was given something else, which is not shown in case it is the key itself.",
            "api_key_env",
        )
    own_origins = (*(provider.key_origins or [provider.root]), address.UNKNOWN_ROOT)
    if spec.base_url is not None or not provider.key_envs or not address.is_among(base_url, own_origins):
        return None
    if not offline and (found := variables(*provider.key_envs)):
        return next(iter(found))
    if provider.aws:
        return AWS_CREDENTIALS
    return provider.key_envs[0] if provider.key_needed else None
