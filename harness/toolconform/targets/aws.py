"""Finds the AWS region, and signs requests. botocore is slow to import, so it is loaded only when needed."""

import re
from contextlib import suppress
from typing import Any

from toolconform.core.errors import ToolconformError
from toolconform.targets.environment import for_header, variable, variables

SERVICE = "bedrock"
_OR_KEY = "or set AWS_BEARER_TOKEN_BEDROCK to a Bedrock API key."


def region_in(url: str) -> str | None:
    """Return the AWS region that a URL names, if it names one."""
    found = re.search(r"\.([a-z]{2}(?:-[a-z]+)+-\d+)\.(?:vpce\.)?(?:amazonaws\.com|api\.aws)(?:[:/]|$)", url)
    return found[1] if found else None


def default_region() -> str:
    """Return the region from the environment or the profile, or raise an error if there is none."""
    region = variable("AWS_REGION", "AWS_DEFAULT_REGION")
    if not region:
        with suppress(Exception):  # botocore may be missing, and raises its own errors if the profile is
            region = _session().get_config_variable("region") or ""
    if not re.fullmatch(r"[a-z]+(-[a-z]+)+-\d+", region):
        raise ToolconformError("Bedrock needs a region. Set AWS_REGION to one, such as us-east-1.")
    return region


def _session() -> Any:
    from botocore.session import Session

    # botocore reads the real environment itself. This hands it what `.env` says when that is silent.
    key_id, secret, token, profile = "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_PROFILE"
    found = variables(key_id, secret, token, profile, chosen_by=(key_id, profile))
    session = Session(profile=found.get(profile))
    if key_id in found and secret in found:
        session.set_credentials(found[key_id], found[secret], found.get(token))
    return session


class Signer:
    """Signs requests to one address with AWS's Signature Version 4."""

    def __init__(self, base_url: str) -> None:
        self._region = region_in(base_url) or default_region()
        self._credentials: Any = None
        self.secrets: set[str] = set()  # grows, since temporary credentials are renewed during a run
        self._current()

    def _current(self) -> Any:
        try:
            self._credentials = self._credentials or _session().get_credentials()
            current = self._credentials and self._credentials.get_frozen_credentials()
        except ImportError:
            cure = f"Install toolconform's `aws` extra (pip install botocore), {_OR_KEY}"
            raise ToolconformError(f"AWS credentials need botocore. {cure}") from None
        except Exception as error:  # only its kind is shown, since its text can hold what a credential process printed
            cure = f"Check them with `aws sts get-caller-identity`, {_OR_KEY}"
            raise ToolconformError(f"AWS credentials could not be loaded ({type(error).__name__}). {cure}") from None
        if not current:
            raise ToolconformError(f"No AWS credentials were found. Run `aws configure`, {_OR_KEY}")
        for value in filter(None, (current.access_key, current.secret_key, current.token)):
            self.secrets.add(for_header("An AWS credential", value))
        return current

    def headers(self, url: str, body: bytes, others: dict[str, str]) -> dict[str, str]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        request = AWSRequest("POST", url, headers=others, data=body)
        SigV4Auth(self._current(), SERVICE, self._region).add_auth(request)
        return {name.lower(): value for name, value in request.headers.items()}
