"""Reads and writes files: strict JSON, YAML with line numbers, and atomic writes."""
