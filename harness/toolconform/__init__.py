"""Tool-calling conformance tests that say whether the model or the server is at fault."""
