"""Findings and results that the tests of the report share."""

from support.results import case, results
from toolconform.core.codes import Code
from toolconform.core.findings import finding
from toolconform.scenario.clients import CLIENTS

REFUSED = finding(Code.REQUEST_REJECTED, "the server refused the request", "HTTP 400: no tools here")


def lost(keyword, severity="warning"):
    path = f"add#properties/a/{keyword}"
    return finding(Code.INPUT_DROPPED, f"{keyword} never reached the model", severity=severity, path=path)


def client_probes(name, dialect, server, broken=()):
    """Returns the results of a target that ran every client's probes in a dialect, and lost the input of some."""
    rows = [client.probes[dialect] for client in CLIENTS if dialect in client.probes]
    dropped = finding(Code.INPUT_DROPPED, "a part never reached the model")
    ids = sorted({probe for row in rows for probe in (*row.always, *row.sometimes)})
    cases = [case(probe, *[dropped] * (probe in broken), capability="clients", probe="parser") for probe in ids]
    return results(name, *cases, dialect=dialect, server=server)


def route(gateway, dialect, upstream, *findings, to=""):
    """Returns the results of one case on a gateway's route to the scripted upstream."""
    played = case("s", *findings, upstream=upstream)
    return results(f"{gateway}/{to or upstream}@{dialect}", played, dialect=dialect, upstream="scripted")
