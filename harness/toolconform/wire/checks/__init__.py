"""The table of checks that need one exchange and hold in every dialect.

A check takes the request's summary and the reply, and yields findings. It changes neither, and sees no other check's
findings, so the table's order only decides the order in which findings are shown.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial

from toolconform.core.findings import Finding
from toolconform.wire.checks import calls, endings, leaked_calls, tool_options
from toolconform.wire.dialect import Dialect
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

Check = Callable[[RequestSummary, Reply], Iterable[Finding]]


@cache
def checks_for(dialect: Dialect) -> tuple[Check, ...]:
    """Return every check, set up for one dialect's rules."""
    return (
        calls.check_argument_text,
        partial(calls.check_ids, dialect),
        calls.check_lost_characters,
        calls.check_phantom_calls,
        leaked_calls.check_text,
        leaked_calls.check_reasoning,
        endings.check_announced_call,
        partial(endings.check_unannounced_call, dialect.unannounced_call),
        endings.check_empty_reply,
        endings.check_token_limit,
        tool_options.check_tool_choice,
        tool_options.check_parallel_calls,
        tool_options.check_strict,
    )
