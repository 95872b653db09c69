"""Tool-calling conformance tests that say whether the model or the server is at fault.

PYTEST_DONT_REWRITE: `toolconform run` imports this before pytest starts, which pytest would otherwise warn of.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toolconform.wire.exchange import check_exchange

__all__ = ["check_exchange"]


def __getattr__(name: str) -> object:
    """Import `check_exchange` on first use, since every pytest run imports this package."""
    if name == "check_exchange":
        from toolconform.wire.exchange import check_exchange

        return check_exchange
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
