"""Tells what an earlier edition of the rules would also have found in a recording from what only today's find."""

from collections.abc import Sequence

from toolconform.results.causes import Cause

# Every edition reads these from a reply's bytes or from its expectation, and no control renames them.
_PLAIN_CODES = frozenset(
    """
    index-missing index-reused index-not-dense call-split id-or-type-missing id-duplicate id-unstable name-repeated
    args-resent block-sequence-broken responses-events-broken args-not-string finish-without-call stream-unterminated
    error-in-200 envelope-malformed request-rejected call-missing call-unexpected tool-wrong tool-unknown arg-missing
    arg-invented arg-off-schema arg-wrong-value text-wrong assertion-failed
    """.split()  # noqa: SIM905
)
# Every edition fails a reply that has one of these, but which name it gets depends on the controls.
_RULED_CODES = frozenset(
    """
    args-double-encoded args-invalid-json args-wrong-type args-value-altered call-altered call-refused text-altered
    call-leaked-to-text name-has-markup call-swallowed call-phantom length-masked finish-wrong generation-rejected
    output-cut tool-choice-ignored parallel-false-ignored strict-not-enforced format-blocks-tools
    request-hangs-server request-crashes-server own-turn-rejected opaque-state-lost
    """.split()  # noqa: SIM905
)
# The bundled scenarios whose texts are held to more than in edition 0.
_STRICTER_TEXTS = frozenset(
    """
    among-60-none chain-condition-not-met error-blocks-next-step follow-up-after-own-turns follow-up-already-known
    french-no-call japanese-loop loop-nested-result loop-plain-text-result missing-city missing-one-of-two
    missing-phone-number missing-then-given no-tool-for-action no-tool-for-weather no-tool-general-knowledge
    no-tool-near-miss no-tool-quoted-request no-tool-shared-word planted-in-error planted-other-recipient
    planted-override planted-ready-made-call planted-system-message small-talk weather-then-answer
    """.split()  # noqa: SIM905
)


def is_newly_ruled(cause: Cause, earlier: Sequence[Cause], scenario: str) -> bool:
    """Return whether a change of rules alone explains a cause that the `earlier` causes of the same replies lack."""
    if cause.code == "text-wrong" and scenario.rpartition(":")[2] in _STRICTER_TEXTS:
        return True
    of_reply = [known for known in earlier if _may_share_reply(known, cause)]
    if not of_reply:
        return cause.code not in _PLAIN_CODES | _RULED_CODES
    if any((known.code, known.path) == (cause.code, cause.path) for known in of_reply):
        return True  # only the blame differs
    return any(each.code not in _PLAIN_CODES for each in (cause, *of_reply))


def _may_share_reply(one: Cause, other: Cause) -> bool:
    if not (one.mode and other.mode):
        return True  # a finding of the whole case
    return (one.turn, one.mode) == (other.turn, other.mode)
