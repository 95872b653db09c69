"""Runs the wire checks on recordings that other tools made."""
