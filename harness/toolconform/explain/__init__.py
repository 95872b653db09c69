"""Shrinks a failing request to its cause, looks for a cure, and writes a bug report."""
