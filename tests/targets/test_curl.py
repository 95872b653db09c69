import json
import os
import re
import shutil
import subprocess

import pytest

from support.capturing import serving
from toolconform.core.escaping import printable
from toolconform.formats import jsontext
from toolconform.targets.curl import curl_line
from toolconform.targets.target import TargetSpec, resolve
from toolconform.wire.request import Request

pytestmark = pytest.mark.skipif(not (shutil.which("bash") and shutil.which("curl")), reason="needs bash and curl")

HOSTILE = "'; touch ran; ' $(touch ran) `touch ran` ${HOME} \"q\" \\ !! @file %s * \n\r\t\x00 é 🙂"


@pytest.fixture
def server():
    with serving() as server:
        yield server


def run(line, server, **variables):
    assert "\n" not in line
    assert printable(line) == line
    subprocess.run(["bash"], input=line.encode(), env={"PATH": os.environ["PATH"], **variables}, check=True, timeout=60)
    assert not os.path.exists("ran")
    return server.path, server.headers, server.content


@pytest.mark.parametrize("text", [HOSTILE, HOSTILE * 3000], ids=["short", "longer than an argument may be"])
def test_the_line_sends_the_same_request(server, env, text):
    env(MINE="fake-key-1")
    target = resolve(TargetSpec("anthropic", "m", base_url=server.url, api_key_env="MINE"))
    request = Request("/v1/{a,b}[1-2]'$x?alt=sse&b=1", {"text": text}, {"anthropic-version": "2023-06-01"})
    line = curl_line(target, request)
    assert "fake-key-1" not in line
    path, headers, body = run(line, server, MINE="fake key; $(touch ran)")
    assert (path, body) == (request.path, jsontext.encode(request.body))
    assert headers["authorization"] == "Bearer fake key; $(touch ran)"
    assert (headers["anthropic-version"], headers["content-type"]) == ("2023-06-01", "application/json")


def test_what_could_steer_a_terminal_is_escaped_and_means_the_same(server):
    body = {"text": "\x1b[2J \x7f \x9b \u2028 \u202e \\\x85 \ud800"}
    line = curl_line(resolve(TargetSpec("vllm", "m", base_url=server.url)), Request("/x", body))
    assert json.loads(run(line, server)[2]) == body


def test_own_headers_show_variables_in_place_of_values(server):
    own = {"X-Title": "it's `touch ran` $(touch ran)", "X-Gate": "Bearer ${A}", "X-Api-Key": "hunter2"}
    target = resolve(TargetSpec("vllm", "m", base_url=server.url, headers=own))
    line = curl_line(target, Request("/x", {}))
    assert not re.search("hunter2|touch", line)
    headers = run(line, server, X_TITLE=own["X-Title"], A="1", X_API_KEY="3")[1]
    assert [headers[name] for name in own] == [own["X-Title"], "Bearer 1", "3"]


def test_the_line_hides_the_host_and_header_values(server):
    target = resolve(TargetSpec("vllm", "m", base_url="http://gpu.internal", headers={"X-Team": "skunkworks"}))
    line = curl_line(target, Request("/chat/completions", {}))
    assert not re.search("internal|skunkworks", line)
    path, headers, _ = run(line, server, BASE_URL=server.url + "/v1", X_TEAM="red")
    assert (path, headers["x-team"]) == ("/v1/chat/completions", "red")


def test_the_usual_line_is_plain():
    assert curl_line(resolve(TargetSpec("openai", "m")), Request("/responses", {"model": "m"})) == (
        "curl -sS https://api.openai.com/v1/responses -H 'content-type: application/json' "
        '-H "authorization: Bearer $OPENAI_API_KEY" -d \'{"model": "m"}\''
    )


@pytest.mark.parametrize("token", [None, "fake-session-1"])
def test_curls_aws_signature_is_valid(server, token):
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.credentials import Credentials

    target = resolve(TargetSpec("bedrock", "m", base_url=server.url, api_key_env="AWS_ACCESS_KEY_ID"))
    line = curl_line(target, Request("/model/vendor.model/converse", {"text": HOSTILE}))
    variables = {"AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": "FAKEID", "AWS_SECRET_ACCESS_KEY": "fake/secret"}
    path, headers, body = run(line, server, **variables, **({"AWS_SESSION_TOKEN": token} if token else {}))
    assert headers["x-amz-security-token"] == token

    names, signature = re.search(r"SignedHeaders=(\S+), Signature=(\w+)", headers["authorization"]).groups()
    received = AWSRequest("POST", server.url + path, {name: headers[name] for name in names.split(";")}, body)
    received.context["timestamp"] = headers["x-amz-date"]
    auth = SigV4Auth(Credentials("FAKEID", "fake/secret"), "bedrock", "eu-west-1")
    assert signature == auth.signature(auth.string_to_sign(received, auth.canonical_request(received)), received)
