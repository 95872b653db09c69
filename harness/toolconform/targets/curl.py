"""Writes a request as a curl command line. The line names variables, whose values are never read here."""

import re
from shlex import quote

from toolconform.core.escaping import printable
from toolconform.formats import jsontext
from toolconform.targets.address import HIDDEN
from toolconform.targets.aws import SERVICE, region_in
from toolconform.targets.secrecy import REFERENCE, header_without_value
from toolconform.targets.target import Target
from toolconform.wire.request import Request

_LONGEST_ARGUMENT = 100_000  # bytes; Linux refuses one of 128 KiB


def curl_line(target: Target, request: Request) -> str:
    """Return a line that repeats `request`. It may be published, so private hosts and header values are variables."""
    base = target.public_base_url
    path = request.path
    if request.is_lookup and base == HIDDEN:
        path = "/.." * target.base_url.removeprefix(target.root).count("/") + path
    elif request.is_lookup:
        base = target.root
    url = f'"{HIDDEN}"{quote(path)}' if base == HIDDEN else quote(base + path)
    words = ["curl", "-sS", *(["-g"] if re.search(r"[\[{]", url) else []), url]
    headers = {"content-type": "application/json"} | {name.lower(): value for name, value in request.headers.items()}
    if target.key_env and not target.replaces_key:
        headers |= {name: f"{prefix}${{{target.key_env}}}" for name, prefix in target.key_headers.items()}
    headers |= {name.lower(): header_without_value(name, value) for name, value in target.spec.headers.items()}
    for name, value in headers.items():
        words += ["-H", _expanding(f"{name}: {value}")]
    if target.signed:
        region = region_in(target.base_url) or "${AWS_REGION}"
        words += ["--aws-sigv4", _expanding(f"aws:amz:{region}:{SERVICE}")]
        words += ["--user", '"$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY"']
        # Only temporary credentials have a token, and older curls would sign an empty header without sending it.
        words.append('${AWS_SESSION_TOKEN:+"-Hx-amz-security-token: $AWS_SESSION_TOKEN"}')
    # The escapes that make it safe for a terminal are JSON's own, so the body means the same.
    body = quote(printable(jsontext.dump(request.body)))
    if len(body.encode()) > _LONGEST_ARGUMENT:
        return " ".join(["printf", "%s", body, "|", *words, "--data-binary", "@-"])
    return " ".join([*words, "-d", body])


def _expanding(template: str) -> str:
    """Quote `template` as one shell word in which only each `${NAME}` expands."""
    pieces = REFERENCE.split(template)
    if len(pieces) == 3 and not pieces[2] and re.fullmatch(r"[\w :.-]*", pieces[0]):
        return f'"{pieces[0]}${pieces[1]}"'
    return "".join(f'"${piece}"' if index % 2 else quote(piece) for index, piece in enumerate(pieces) if piece)
