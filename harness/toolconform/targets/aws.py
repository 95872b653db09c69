"""Signs requests with the AWS credential chain. botocore is slow to import, so it is loaded only when needed."""

from typing import Any

from toolconform.core.errors import ToolconformError
from toolconform.targets.environment import source_of

SERVICE = "bedrock"
_OR_KEY = "or set AWS_BEARER_TOKEN_BEDROCK to a Bedrock API key."


def _session() -> Any:
    from botocore.session import Session

    # botocore reads the real environment itself. This hands it what `.env` says when that is silent.
    source = source_of("AWS_ACCESS_KEY_ID", "AWS_PROFILE")
    key_id, secret, token, profile = (
        (source.get(f"AWS_{name}") or "").strip() or None
        for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN", "PROFILE")
    )
    session = Session(profile=profile)
    if key_id and secret:
        session.set_credentials(key_id, secret, token)
    return session


def profile_region() -> str:
    """Return the AWS profile's region, or an empty string if botocore or the profile is missing."""
    try:
        from botocore.exceptions import BotoCoreError
    except ImportError:
        return ""
    try:
        return str(_session().get_config_variable("region") or "")
    except BotoCoreError:
        return ""


class Signer:
    """Signs requests with AWS's Signature Version 4."""

    def __init__(self, region: str) -> None:
        self._region = region
        self._credentials: Any = None
        self.secrets: set[str] = set()  # grows, since temporary credentials are renewed during a run
        self._current()

    def _current(self) -> Any:
        try:
            from botocore.exceptions import BotoCoreError, ClientError
        except ImportError:
            raise ToolconformError(
                f"AWS credentials need botocore. Install toolconform's `aws` extra (pip install botocore), {_OR_KEY}"
            ) from None
        try:
            self._credentials = self._credentials or _session().get_credentials()
            current = self._credentials and self._credentials.get_frozen_credentials()
        except (BotoCoreError, ClientError, OSError, RuntimeError, ValueError) as error:
            # Only the kind: its text can hold what a credential process printed.
            raise ToolconformError(
                f"AWS credentials could not be loaded ({type(error).__name__}). Check them with "
                f"`aws sts get-caller-identity`, {_OR_KEY}"
            ) from None
        if not current:
            raise ToolconformError(f"No AWS credentials were found. Run `aws configure`, {_OR_KEY}")
        values = [value for value in (current.access_key, current.secret_key, current.token) if value]
        if not all(value.isascii() and value.isprintable() for value in values):
            raise ToolconformError("The AWS credentials hold a line break or a character outside ASCII.")
        self.secrets.update(values)
        return current

    def headers(self, url: str, body: bytes, others: dict[str, str]) -> dict[str, str]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        request = AWSRequest("POST", url, headers=others, data=body)
        SigV4Auth(self._current(), SERVICE, self._region).add_auth(request)
        return {name.lower(): value for name, value in request.headers.items()}
