"""What can be wrong with a reply, and whose fault it is before any control has run."""

from msgspec import Struct, field

from toolconform.core.codes import Blame, Code, Severity

EVIDENCE_LIMIT = 600
ONE_CALL_A_TURN = "the model takes one call a turn"  # the message for a refusal of a history with parallel calls


class Finding(Struct, frozen=True, omit_defaults=True):
    """One thing that is wrong with a reply, with its blame and its evidence."""

    code: Code
    blame: Blame
    severity: Severity
    message: str
    evidence: tuple[str, ...] = ()  # the offending bytes, then what each control showed
    path: str = ""  # where expected and actual differ, as in `add.a`
    # Replay lacks a control that the blame depends on; `--record` would add it.
    control_missing: bool = field(default=False, name="unsettled")
    cure: str = ""  # what to do about this very cause; where it is empty, the code's general cure applies
    topic: str = ""  # the cause, in words that hold for every case that shows it; set on a gateway's routes
    breaks: str = ""  # what it did to real clients; where that was not measured, the code's general text applies
    broken_clients: tuple[str, ...] = ()  # the keys of those clients

    @property
    def effect(self) -> str:
        """What the user of an agent would see."""
        return self.breaks or self.code.kind.breaks


# These say how an answer was wrong. Where one is the server's, another finding names the cause.
EFFECTS = frozenset(
    {code for code in Code if code.kind.blame == "model"} - {Code.GENERATION_REJECTED} | {Code.OUTPUT_CUT}
)


def finding(
    code: Code,
    message: str,
    *evidence: str,
    blame: Blame | None = None,
    severity: Severity | None = None,
    path: str = "",
    cure: str = "",
) -> Finding:
    """Return a finding, with the code's own blame and severity unless others are given."""
    kind = code.kind
    shown = tuple(item if len(item) <= EVIDENCE_LIMIT else item[:EVIDENCE_LIMIT] + "…" for item in evidence if item)
    return Finding(code, blame or kind.blame, severity or kind.severity, message, shown, path, cure=cure)


def is_server_error(found: Finding) -> bool:
    """Return whether a finding is an error that is blamed on the server."""
    return found.blame == "server" and found.severity == "error"
