"""Tool-calling conformance tests that say whether the model or the server is at fault.

PYTEST_DONT_REWRITE: `toolconform run` imports this before pytest starts, which pytest would otherwise warn of.
"""
