"""Secrets stay out of imported files, results, pages and bug reports, and no command writes over another's file."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.importing import OUT, imported, refused, saved
from support.server import Raw, Says, calls, refusal
from toolconform.cli import main
from toolconform.targets.redaction import Redaction

KEY = "sk-proj-" + "Zq81LmNpQr55TuVwXy12AbCd"
CARD = "4539578763621486"
PASSWORD = 'sword"fish'
SCHEMA = {"type": "object", "properties": {"user": {"type": "string"}, "password": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "login", "parameters": SCHEMA}}]


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def conversation(result, password=PASSWORD):
    function = {"name": "login", "arguments": json.dumps({"user": "ann", "password": password})}
    return [
        {"role": "user", "content": f"Log in as ann with {password}, please."},
        {"role": "assistant", "tool_calls": [{"id": "c1", "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": "c1", "content": result if isinstance(result, str) else json.dumps(result)},
    ]


def logged_result(result):
    (*_, last) = imported("logs", saved({"tools": TOOLS, "messages": conversation(result)})).scenarios.values()
    return last.opening.messages[-1].content


HIDDEN = [
    (KEY, {"stdout": f"key:\n{KEY}"}),
    (KEY, {"body": json.dumps({"stdout": f"a\t{KEY}"})}),
    (KEY, "Cut short: " + json.dumps({"stdout": f"key:\n{KEY}"})[:-2]),
    (CARD, {"paid_with": int(CARD)}),
    ("5787 6362", "Your card 4539 5787 6362 1486."),
    ("737", {"cvv": 737}),
    ("opensesame", {"credentials": "opensesame"}),
    ("open sesame", {"credentials": {"user": "ann", "phrase": "open sesame"}}),
    ("f00dcafe12", 'Got {"credentials": {"blob": "f00dcafe12"}} back'),
    ("f00dcafe12", {"cookie": "sid=f00dcafe12; theme=dark", "note": "Session f00dcafe12 is open."}),
    ("f00dcafe12", "HTTP/1.1 200 OK\nSet-Cookie: sid=f00dcafe12; Path=/"),
    ("plainword", {"env": [{"name": "DB_PASSWORD", "value": "plainword"}]}),
    ("plainword", "export DB_PASSWORD=plainword"),
    ("plainword", {"passwords": ["plainword"]}),
    ("plainword", "<db><password>plainword</password></db>"),
    ("plainword", "env:\n  - name: DB_PASSWORD\n    value: plainword"),
    ("plainword", '<add key="ApiKey" value="plainword"/>'),
    ("plainword", "password: |\n  plainword\n"),
    ("plainword", "['password' => 'plainword']"),
    ("plainword", 'password := "plainword"'),
    ("plainword", 'password: str | None = "plainword"'),
    ("plainword", 'os.environ["API_KEY"] = "plainword"'),
    ("hunter22", "user        = ann\npassword    = hunter22"),
    ("hunter22", "Password:\thunter22"),
    ("hunter22", "**Password:** `hunter22`, so type hunter22."),
    ("hunter22", "**Password**: hunter22"),
    ("hunter22", "My password is: hunter22"),
    ("hunter2", "The password is hunter2!x."),
    ("&3", "The password is Tr0ub4dor&3"),
    ("hunter2", "The password for the staging db was `hunter2!x`, I think."),
    ("hunter2", "Log in as bob with the password hunter2!x please."),
    ("hunter2", "Change my Wi-Fi password to hunter2!x"),
    ("hunter2", "Your password has been reset to **hunter2!x**."),
    ("hunter2", "Use hunter2!x as the password."),
    ("hunter2", "| Field | Value |\n|---|---|\n| **DB password** | hunter2!x |"),
    ("hunter2", "| user | password | role |\n|---|---|---|\n| ann | x | admin |\n| bob | hunter2!x | admin |"),
    ("hunter2", "| Setting | Value | Note |\n|---|---|---|\n| password | hunter2!x | new |"),
    ("hunter2", "<tr><th>Password</th><th>Who</th></tr>\n<tr>\n<td>hunter2!x</td>\n<td>bob</td>\n</tr>"),
    ("hunter2", "| user | Secret key | note |\n|---|---|---|\n| bob | hunter2!x | |"),
    ("hunter2", " user | password\n------+----------\n bob  | hunter2!x"),
    ("hunter2", "+---+---+\n| user | api_key |\n+---+---+\n| bob | hunter2x |\n+---+---+"),
    ("hunter2", "user,password,role\r\nbob,hunter2!x,admin\r\n"),
    ("hunter2", "user\tpassword\nbob\thunter2!x"),
    ("hunter2", "<table><tr>\n  <th>Password</th>\n  <td><b>hunter2!x</b></td>\n</tr></table>"),
    ("Zq81LmNp", "AWS_SECRET_ACCESS_KEY=/Zq81LmNp/Qr55TuVwXy12AbCd"),
    ("p%40ss", "postgres://me:p%40ss@db/x"),
    ("MIIEow", f"-----BEGIN PRIVATE KEY-----\n{'MIIEow/+' * 200}\n-----END PRIVATE KEY-----"),
    ("MIIEow", {"file": "-----BEGIN RSA PRIVATE KEY-----\nMIIEow\n-----END RSA PRIVATE KEY-----"}),
    *(("Ab1" * 12, f"Use {prefix}{'Ab1' * 12}.") for prefix in ("npm_", "ghp_", "ya29.", "whsec_", "hvs.", "SG.")),
]


@pytest.mark.parametrize(("secret", "result"), HIDDEN, ids=range(len(HIDDEN)))
def test_an_import_replaces(secret, result):
    content = logged_result(result)
    assert secret not in content and "[redacted]" in content
    assert "fish" not in OUT.read_text()
    assert isinstance(result, str) or json.loads(content).keys() == result.keys()


KEPT = [
    {"order_id": CARD, "at": 1799081899626747, "ratio": "0.4539578763621486", "tweet": 1445078208190291973},
    {"Key": "reports/2024/q1.pdf", "sort_key": "name", "next_page_token": "CiAKGjBpNDd2Nmp2", "max_tokens": 4096},
    {"id": "550e8400-e29b-41d4-a716-446655440000", "sha": "3f05ae54bb1f5e2a0216d3f05ae54bb1f5e2a021"},
    {"errors": {"password": "required"}, "api_key": "${API_KEY}", "pin": 13, "test": {"pass": "true"}},
    {"properties": {"password": {"type": "string", "title": "Your password", "minLength": 1000}}},
    "cookie = self.cookies.get(name)\nlogin(password=typed)\nsecret = os.environ['S3']\ngetpass('Password: ', 'a')",
    "PWD=/home/ann/shop\nGOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/sa2.json\nOpened /home/ann/shop/a.py",
    {"pwd": "C:\\shop", "credentials": "~/.aws/credentials"},
    "mongodb://ann:<password>@cluster0.example.net\nsecrets:\n  oauth2: {}\nall.map(secret => secret.id)",
    "def login(password: str = None, token: str = ''):\n**Password:** at least 8 letters\n`api_key`: `str`",
    "The password for user42 was changed! Send the password to user42. The password was sha256-hashed.",
    "The password for bob was 12-character. Reset the password to ann2@example.com, with the password file2.txt.",
    "Use oauth2x as the password grant. Argon2id is the password hash. Log in with password authentication.",
    "| password | string |\n| password | varchar(255) |\n| Password hint | street42 |\n| key | order123 |",
    "user,password_changed,password\nbob42x,build77a,2024-01-02T10:00:00Z\n\nsku,name,bin\n1,2,shelf12",
    "from keys import (\n    PrivateKey,\n    Ed25519PublicKey,\n)",
    'token_type: Literal["Bearer"] = "Bearer"',
    "The token is valid. Use task-management-dashboard-v2, or login(password=password). Order 4539578763621486.",
]


@pytest.mark.parametrize("result", KEPT, ids=range(len(KEPT)))
def test_an_import_keeps(result):
    assert logged_result(result) == (result if isinstance(result, str) else json.dumps(result))


@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(st.text("ab1 \"'\\/é\n%", max_size=6), st.integers(0, 2), st.booleans())
def test_a_known_secret_goes_however_it_is_escaped(middle, depth, is_quoted):
    secret = f"Zq7{middle}Xk9"
    text = f"before\n{secret} after"
    for _ in range(depth):
        text = json.dumps({"text": text})
    scrubbed = Redaction().scrub(["It said: " * is_quoted + text, {"password": secret}])
    assert "Zq7" not in str(scrubbed) and "after" in scrubbed[0]


def test_a_secret_that_only_a_later_record_marks():
    user, answer, _ = conversation("")
    asking = {"role": "assistant", "content": "Sure?"}
    first = {"request": {"tools": TOOLS, "messages": [user]}, "response": asking}
    later = {"request": {"tools": TOOLS, "messages": [user, asking, {"role": "user", "content": "Yes."}]}}
    assert len(imported("logs", saved([first, later | {"response": answer}])).scenarios) == 2
    assert "fish" not in OUT.read_text()


def test_a_call_that_no_placeholder_can_fit_is_not_expected():
    schema = {"type": "object", "properties": {"user": {}, "password": {"type": "string", "pattern": "^[a-z]+$"}}}
    log = {"tools": [{"name": "login", "parameters": schema}], "messages": conversation("", "swordfish")[:2]}
    (scenario,) = imported("logs", saved(log)).scenarios.values()
    assert scenario.probe.kind == "accepted"


@pytest.mark.parametrize("password", [PASSWORD, "model"])
def test_results_and_pages_lose_secrets_after_the_verdict(password, project, serve):
    history = conversation({"stdout": f"key:\n{KEY}", "card": CARD}, password)
    right = {"calls": [{"name": "login", "args": {"user": "ann", "password": password}}]}
    scenarios = [
        {"id": "right", "messages": history, "expect": right},
        {"id": "wrong", "messages": history, "expect": {"calls": []}},
    ]
    saved({"tools": TOOLS, "scenarios": scenarios}, "own.yaml")
    server = serve(lambda seen: calls("login", user="ann", password=password))
    for options in ((*server.arguments(), "--record"), ("--replay",)):
        assert "1 failed, 1 passed" in project.pytest("own.yaml", *options).output
        published = "".join(path.read_text() for path in Path("reports").rglob("*.*") if path.is_file())
        assert "ann with [redacted]" in published
        assert [secret for secret in (KEY[8:], CARD, "fish", "with model") if secret in published] == []
    assert main(["report"]) == 0


def test_a_report_loses_a_password_whose_call_was_shrunk_away(serve, capsys):
    server = serve(lambda seen: refusal(400, "No.") if "fish" in json.dumps(seen.body["messages"][:1]) else Says("Hi."))
    request = saved({"model": "m", "tools": TOOLS, "messages": conversation("Done.")})
    assert main(["explain", request, *server.arguments(), "--out", "bug.md", "--save", "bug.yaml"]) == 1
    for text in (capsys.readouterr().out, Path("bug.md").read_text(), Path("bug.yaml").read_text()):
        assert "[redacted]" in text and "fish" not in text


@pytest.mark.parametrize(
    "options",
    [
        "--out r.yaml",
        "--out ./r.yaml --force",
        "--out link.md --force",
        "--save r.yaml --force",
        "--out notes.md",
        "--out new.yaml --save new.yaml",
    ],
)
def test_explain_writes_over_no_input_and_no_other_file(options, serve):
    server = serve(lambda seen: refusal(400, "No."))
    saved({"model": "m", "messages": conversation("")}, "r.yaml")
    saved("Mine.", "notes.md")
    Path("link.md").symlink_to("r.yaml")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert main(["explain", "r.yaml", *server.arguments(), *options.split()]) == 2
    assert ({path: path.read_bytes() for path in Path().glob("*.*")}, server.requests) == (before, [])


def test_explain_replaces_its_own_report(serve):
    server = serve(lambda seen: refusal(400, "No."))
    command = ["explain", saved({"model": "m", "messages": conversation("")}), *server.arguments(), "--out", "bug.md"]
    assert [main(command), main(command)] == [1, 1]


def test_an_import_replaces_no_log_in_its_folder():
    log = {"tools": TOOLS, "messages": conversation("")}
    saved(log, str(OUT))
    assert "this is the source" in refused("logs", ".", "--force")
    OUT.rename("log.json")
    assert imported("logs", ".").scenarios.keys() == imported("logs", ".", "--force").scenarios.keys()


def test_a_report_replaces_no_page_of_the_users(project, serve):
    saved("<h1>Our site</h1>", "docs/index.html")
    saved({"scenarios": [{"id": "a", "prompt": "Hi", "expect": {"calls": []}}]}, "own.yaml")
    outcome = project.pytest("own.yaml", *serve(lambda seen: Says("Hi.")).arguments(), "--reports", "docs")
    assert "did not write this file" in outcome.output and "Traceback" not in outcome.output
    assert Path("docs/index.html").read_text() == "<h1>Our site</h1>"


def test_a_report_on_broken_arguments_loses_their_secret(serve, capsys):
    call = {"id": "c1", "type": "function", "function": {"name": "login", "arguments": '{"password": "swordfish", "u'}}
    choice = {"index": 0, "message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
    server = serve(lambda seen: Raw({"choices": [choice]}))
    request = {"model": "m", "tools": TOOLS, "messages": conversation("", "swordfish")[:1]}
    assert main(["explain", saved(request), *server.arguments()]) == 1
    assert main(["audit", saved({"request": request, "response": {"choices": [choice]}})]) in (0, 1)
    said = capsys.readouterr().out
    assert said.count("args-invalid-json") >= 2 and "fish" not in said
