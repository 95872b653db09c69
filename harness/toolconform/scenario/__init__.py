"""Scenario files: their data model, loader, matchers and tool schemas."""
